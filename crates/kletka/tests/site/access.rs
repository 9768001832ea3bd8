//! Every route against every role. A route that is in no table fails the test.

use std::collections::BTreeSet;

use crate::site::{Site, submit};
use crate::visitor::{Form, Reply, Visitor};
use crate::{api, authoring, backup, copying, courses, school};

/// Method and route; the query, form or JSON; then the status for a guest, another pupil, the
/// pupil whose submission `{id}` is, a teacher and an administrator.
///
/// A form that starts with `multipart:` is sent so, and its `field=@name:content` is a file.
pub type Row = (&'static str, &'static str, [u16; 5]);

/// A redirect to the log-in form.
pub const LOG_IN: u16 = 0;

/// Replacements for an area's routes and data, such as `("/classes/{id}", "/classes/7")`. They
/// are made in order, before the common ones.
pub type Names = Vec<(&'static str, String)>;

/// Who is on the site when an area prepares its records. Nothing is judging.
pub struct Cast {
    pub site: Site,
    /// The pupil `other`.
    pub other: Visitor,
    /// The pupil `owner`.
    pub owner: Visitor,
    /// The teacher `olga`.
    pub teacher: Visitor,
    /// The id of the owner's program for `cities`.
    pub submission: String,
}

#[rustfmt::skip]
const ACCESS: &[Row] = &[
    ("GET /", "", [200; 5]),
    ("GET /course/{unit}", "", [200; 5]),
    ("GET /courses/{course}", "", [200; 5]),
    ("GET /courses/{course}/units/{unit}", "", [200; 5]),
    ("GET /courses/{course}/units/{unit}/files/{name}", "", [404; 5]),
    ("GET /problems", "", [200; 5]),
    ("GET /problems/{slug}", "", [200; 5]),
    ("GET /problems/{slug}", "from={id}", [200, 404, 200, 200, 200]),
    ("GET /problems/{slug}", "input_from={id}", [200, 404, 200, 200, 200]),
    ("POST /problems/{slug}", "multipart:language=python&source=print(1)", [401, 303, 303, 303, 303]),
    ("POST /problems/{slug}/draft", "language=python&source=x", [401, 204, 204, 204, 204]),
    ("POST /problems/{slug}/hints", "number=1", [LOG_IN, 303, 303, 303, 303]),
    ("GET /problems/{slug}/editorial", "", [LOG_IN, 200, 200, 200, 200]),
    ("POST /problems/{slug}/editorial", "", [LOG_IN, 303, 303, 303, 303]),
    ("GET /problems/{slug}/files/{*name}", "", [404; 5]),
    ("POST /problems/{slug}/visibility", "hidden=false", [LOG_IN, 403, 403, 303, 303]),
    ("POST /run", "language=python&source=", [LOG_IN, 400, 400, 400, 400]),
    ("GET /playground", "", [LOG_IN, 303, 303, 303, 303]),
    ("GET /playground/new", "", [LOG_IN, 303, 303, 303, 303]),
    ("GET /playground/{number}", "", [LOG_IN, 200, 200, 200, 200]),
    ("POST /playground/{number}", "multipart:language=python&source=x", [401, 303, 303, 303, 303]),
    ("POST /playground/{number}/draft", "language=python&source=x", [401, 204, 204, 204, 204]),
    ("POST /submissions/{id}/trace", "", [LOG_IN, 404, 400, 400, 400]),
    ("POST /problems/{slug}/failed-tests", "shown=false", [LOG_IN, 403, 403, 303, 303]),
    ("GET /submissions/{id}/failed-test", "", [LOG_IN, 404, 403, 403, 403]),
    ("GET /submissions", "", [LOG_IN, 200, 200, 200, 200]),
    ("GET /submissions", "everyone=1", [LOG_IN, 403, 403, 200, 200]),
    ("GET /submissions/{id}", "", [LOG_IN, 404, 200, 200, 200]),
    ("GET /submissions/{id}/events", "", [LOG_IN, 404, 200, 200, 200]),
    ("GET /submissions/{id}/source", "", [LOG_IN, 404, 200, 200, 200]),
    ("GET /compare", "old={id}&new={id}", [LOG_IN, 404, 200, 200, 200]),
    ("GET /login", "", [200, 303, 303, 303, 303]),
    ("POST /login", "login=nobody&password=x", [401; 5]),
    ("GET /register", "", [200, 303, 303, 303, 303]),
    ("POST /register", "login=", [400; 5]),
    ("GET /setup/{token}", "", [404; 5]),
    ("POST /setup/{token}", "", [404; 5]),
    ("GET /profile", "", [LOG_IN, 200, 200, 200, 200]),
    ("POST /profile/password", "old_password=a&password=b&password_again=c", [LOG_IN, 400, 400, 400, 400]),
    ("POST /profile/tokens", "name=laptop", [LOG_IN, 200, 200, 200, 200]),
    ("GET /admin/people", "", [LOG_IN, 403, 403, 403, 200]),
    ("POST /admin/people", "login=new&role=admin", [LOG_IN, 403, 403, 403, 200]),
    ("GET /admin/people/{id}", "", [LOG_IN, 403, 403, 403, 200]),
    ("POST /admin/people/{id}/role", "role=teacher", [LOG_IN, 403, 403, 403, 303]),
    ("POST /admin/people/{id}/password", "", [LOG_IN, 403, 403, 403, 200]),
    ("POST /admin/people/{id}/name", "login=renamed", [LOG_IN, 403, 403, 403, 303]),
    ("POST /admin/people/{id}/unlock", "", [LOG_IN, 403, 403, 403, 303]),
    ("POST /admin/people/{id}/block", "", [LOG_IN, 403, 403, 403, 303]),
    ("POST /admin/people/{id}/unblock", "", [LOG_IN, 403, 403, 403, 303]),
    ("POST /admin/people/{id}/delete", "", [LOG_IN, 403, 403, 403, 303]),
    ("POST /admin/registration", "open=true", [LOG_IN, 403, 403, 403, 303]),
    ("GET /admin/queue", "", [LOG_IN, 403, 403, 403, 200]),
    ("GET /language/{code}", "", [303; 5]),
    ("GET /assets/{version}/{name}", "", [200; 5]),
];

/// These come last, because they take away what the others need.
const FAREWELLS: &[Row] = &[
    ("POST /submissions/{id}/locate", "", [LOG_IN, 404, 409, 409, 409]),
    ("POST /submissions/{id}/rejudge", "", [LOG_IN, 403, 403, 303, 303]),
    ("POST /profile/tokens/{id}/revoke", "", [LOG_IN, 303, 303, 303, 303]),
    ("POST /logout", "", [303; 5]),
];

fn prepare(cast: &Cast) -> Names {
    let Cast { site, owner, .. } = cast;
    site.pupil("bystander");
    // An answer is judged at once, so its event stream ends.
    let by_hand = "/problems/rotate-by-hand";
    let back = owner.send(&owner.get(by_hand).form(by_hand).with("answer", "1")).header("location");
    let answer = back.split(['=', '#']).nth(1).unwrap();
    let token = owner.get("/profile").between("action=\"/profile/tokens/", "/");
    vec![
        ("/admin/people/{id}", site.page_of("bystander")),
        ("/profile/tokens/{id}", format!("/profile/tokens/{token}")),
        ("{id}/events", format!("{answer}/events")),
        ("{unit}/files/{name}", "walk/files/unit.yaml".into()),
        ("{course}", "data".into()),
        ("{unit}", "walk".into()),
        ("/playground/{number}", "/playground/1".into()),
        ("{code}", "en".into()),
        ("{version}/{name}", "0/site.css".into()),
        ("{*name}", "submissions/accepted/solution.py".into()),
        ("{token}", "spent".into()),
    ]
}

struct Role {
    visitor: Visitor,
    bearer: Option<String>,
}

impl Role {
    fn new(visitor: Visitor) -> Self {
        let profile = visitor.get("/profile");
        let bearer = (profile.status == 200).then(|| {
            let page = visitor.send(&profile.form("/profile/tokens").with("name", "table"));
            format!("Bearer {}", page.between("id=\"secret\">", "<"))
        });
        Self { visitor, bearer }
    }

    fn call_api(&self, method: &str, path: &str, json: &str) -> Reply {
        let mut headers = vec![("content-type", "application/json")];
        headers.extend(self.bearer.as_deref().map(|bearer| ("authorization", bearer)));
        self.visitor.request(method, path, &headers, json.into())
    }

    /// Forgeries go first, so that a form which they got through would show in the real one's reply.
    fn post(&self, path: &str, data: &str) -> Reply {
        let multipart = data.strip_prefix("multipart:");
        let mut form =
            Form { action: path.to_owned(), is_multipart: multipart.is_some(), ..Form::default() };
        let fields: Vec<(String, String)> =
            serde_urlencoded::from_str(multipart.unwrap_or(data)).unwrap();
        for (field, value) in &fields {
            form = match value.strip_prefix('@').and_then(|file| file.split_once(':')) {
                Some((name, content)) => form.attaching_as(field, name, content.as_bytes()),
                None => form.also(field, value),
            };
        }
        let tokenless = self.visitor.send(&form);
        let is_refused = [LOG_IN, 401, 403, 404].contains(&status(&tokenless));
        assert!(is_refused, "{path} gives {} without a token", tokenless.status);
        let form = form.with("csrf", &self.visitor.cookie("kletka_csrf"));
        for header in [("origin", "http://127.0.0.1:1"), ("sec-fetch-site", "same-site")] {
            self.visitor.send_with(&form, &[header]).is(403).says("another site");
        }
        self.visitor.send(&form)
    }
}

fn status(reply: &Reply) -> u16 {
    if reply.header("location").starts_with("/login") { LOG_IN } else { reply.status }
}

#[test]
fn every_route_gives_each_role_its_due() {
    let site = Site::without_judging();
    let (other, owner) = (site.pupil("other"), site.pupil("owner"));
    let teacher = site.staff("olga", "teacher");
    let submission =
        submit(&owner, "cities", "print('the_owners_words')").replace("/submissions/", "");
    school::enrol(&teacher, &school::create_class(&teacher, "Club"), &owner);
    let cast = Cast { site, other, owner, teacher, submission };
    let people = [&cast.site.guest(), &cast.other, &cast.owner, &cast.teacher, &cast.site.admin];
    let roles = people.map(|person| Role::new(person.twin()));
    let own = prepare(&cast);
    let tables = [
        (ACCESS, own.clone()),
        (api::ACCESS, api::prepare(&cast)),
        (school::ACCESS, school::prepare(&cast)),
        (authoring::ACCESS, authoring::prepare(&cast)),
        (copying::ACCESS, copying::prepare(&cast)),
        (backup::ACCESS, backup::prepare(&cast)),
        (courses::ACCESS, courses::prepare(&cast)),
        (FAREWELLS, own),
    ];

    let api_routes = api::routes(&cast);
    let pages =
        kletka_web::page_routes().into_iter().map(|(method, path)| format!("{method} {path}"));
    let routes: BTreeSet<_> = pages.chain(api_routes.clone()).collect();
    let listed = tables.iter().flat_map(|(rows, _)| *rows).map(|row| row.0.to_owned()).collect();
    let unmatched = routes.symmetric_difference(&listed);
    let mut surprises: Vec<_> =
        unmatched.map(|call| format!("{call}: a route or a row, but not both")).collect();

    for (rows, mut names) in tables {
        names.extend([("{id}", cast.submission.clone()), ("{slug}", "cities".into())]);
        let fill = |text: &str| {
            names.iter().fold(text.to_owned(), |text, (name, value)| text.replace(name, value))
        };
        for &(call, data, expected) in rows {
            let (method, route) = call.split_once(' ').unwrap();
            let (path, data) = (fill(route), fill(data));
            let found = roles.each_ref().map(|role| {
                let reply = match method {
                    _ if api_routes.iter().any(|route| route == call) => {
                        role.call_api(method, &path, &data)
                    }
                    "GET" => role.visitor.get(&format!("{path}?{data}")),
                    _ => role.post(&path, &data),
                };
                let is_stranger = roles[..2].iter().any(|stranger| stranger.bearer == role.bearer);
                status(&if is_stranger { reply.never_says("the_owners_words") } else { reply })
            });
            if found != expected {
                surprises.push(format!("{call} {data}: {found:?} for {expected:?}"));
            }
        }
    }
    assert!(surprises.is_empty(), "{surprises:#?}");
}
