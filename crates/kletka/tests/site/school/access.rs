//! Who may reach the school's routes.

use super::{assignment_form, confirm, create_class, enrol, give, last_part, list_form};
use crate::access::{Cast, LOG_IN, Names, Row};
use crate::site::{Site, submit};
use crate::visitor::Form;

const SHOWN: [u16; 5] = [LOG_IN, 403, 403, 200, 200];
const DONE: [u16; 5] = [LOG_IN, 403, 403, 303, 303];
/// The teacher has removed it before the administrator tries.
const REMOVED: [u16; 5] = [LOG_IN, 403, 403, 303, 404];
const PLAN: &str = "title=T&format=homework&zone=UTC&problem-life=on&class-{class}=on";

#[rustfmt::skip]
pub const ACCESS: &[Row] = &[
    ("GET /classes", "", SHOWN),
    ("POST /classes", "name=9Z", DONE),
    ("GET /classes/{id}", "", SHOWN),
    ("POST /classes/{id}/name", "name=7B", DONE),
    ("POST /classes/{id}/teacher", "teacher={teacher}", [LOG_IN, 403, 403, 403, 303]),
    ("POST /classes/{id}/colleagues", "teacher={teacher}", DONE),
    ("POST /classes/{id}/colleagues/{teacher}/remove", "", DONE),
    ("POST /classes/{id}/next-year", "name=7A", [LOG_IN, 403, 403, 409, 409]),
    ("GET /classes/{id}/register", "", SHOWN),
    ("POST /classes/{id}/register", "term=1999-1&pupil-{pupil}-=5", [LOG_IN, 403, 403, 404, 404]),
    ("GET /classes/{id}/register/{format}", "", SHOWN),
    ("POST /classes/{id}/terms", "starts=01.09 01.01", DONE),
    ("GET /marks", "", [LOG_IN, 200, 200, 200, 200]),
    ("POST /classes/{id}/code", "on=true", DONE),
    ("POST /classes/{id}/archive", "on=false", DONE),
    ("POST /classes/{id}/delete", "", [LOG_IN, 403, 403, 409, 409]),
    ("GET /classes/{id}/marks/{format}", "", SHOWN),
    ("POST /classes/{id}/preview", "multipart:file=@7b.txt:Kim Anna", SHOWN),
    ("POST /classes/{id}/pupils", "names=Kim Anna", DONE),
    ("GET /classes/{id}/pupils/{pupil}", "", SHOWN),
    ("POST /classes/{id}/pupils/{pupil}/password", "", SHOWN),
    ("POST /classes/{id}/pupils/{pupil}/unlock", "", DONE),
    ("POST /classes/{id}/pupils/{pupil}/name", "name=Kim Anya", DONE),
    ("POST /classes/{id}/pupils/{pupil}/move", "to={class}", DONE),
    ("POST /classes/{id}/passwords", "", SHOWN),
    ("POST /admin/time-zone", "zone=Asia/Omsk", [LOG_IN, 403, 403, 403, 303]),
    ("GET /join", "code={code}", [200; 5]),
    ("POST /join", "code=wrong&name=A&login=a", [404, 404, 404, 403, 403]),
    ("GET /assignments", "", [LOG_IN, 200, 200, 200, 200]),
    ("GET /assignments/new", "", SHOWN),
    ("POST /assignments/new", PLAN, DONE),
    ("GET /assignments/{id}", "", [LOG_IN, 404, 200, 200, 200]),
    // The stream of a class that has the assignment never ends.
    ("GET /assignments/{id}/events", "class=0", [LOG_IN, 403, 403, 404, 404]),
    ("GET /assignments/{id}/standings", "", [LOG_IN, 404, 200, 200, 200]),
    // These streams are tried on a test that is over, so that they end.
    ("GET /assignments/{id}/standings/events", "", [LOG_IN, 404, 200, 200, 200]),
    ("GET /assignments/{id}/news", "", [LOG_IN, 404, 200, 404, 404]),
    ("GET /assignments/{id}/jury/events", "", SHOWN),
    ("POST /assignments/{id}/start", "", [LOG_IN, 404, 303, 403, 403]),
    ("POST /assignments/{id}/questions", "text=Why", [401, 404, 303, 403, 403]),
    ("GET /assignments/{id}/jury", "", SHOWN),
    ("POST /assignments/{id}/questions/{question}", "text=Because", DONE),
    ("POST /assignments/{id}/announcements", "text=Hello", DONE),
    ("POST /assignments/{id}/freeze", "lifted=true", DONE),
    ("POST /assignments/{id}/guests", "on=true", DONE),
    ("GET /assignments/{id}/protocol", "", SHOWN),
    ("POST /assignments/{id}/protocol", "winner-7=90&prize-7=50", DONE),
    ("GET /assignments/{id}/protocol/{format}", "", SHOWN),
    ("GET /assignments/{id}/diplomas", "", SHOWN),
    ("POST /assignments/{id}/pupils/{pupil}/absence", "on=false", DONE),
    ("POST /assignments/{id}/pupils/{pupil}/grade", "grade=8", DONE),
    ("POST /assignments/{id}/pupils/{pupil}/disqualification", "grounds=Phone", DONE),
    ("GET /assignments/{id}/marks", "", SHOWN),
    ("POST /assignments/{id}/marks", "pupil-{pupil}=5", DONE),
    ("GET /assignments/{id}/marks/{format}", "", SHOWN),
    ("POST /assignments/{id}/thresholds", "three=1&four=2&five=3", DONE),
    ("GET /assignments/{id}/pupils/{pupil}", "", SHOWN),
    ("POST /assignments/{id}/pupils/{pupil}", "", DONE),
    ("POST /assignments/{id}/pupils/{pupil}/mark", "mark=4&reason=R", DONE),
    ("POST /assignments/{id}/pupils/{pupil}/deadline", "zone=UTC&due=2150-01-01T00:00", DONE),
    ("GET /assignments/{id}/edit", "", SHOWN),
    ("POST /assignments/{id}/edit", PLAN, DONE),
    ("POST /submissions/{id}/comments", "text=Why", [401, 404, 303, 303, 303]),
    ("POST /submissions/{id}/comments", "credited=true", [LOG_IN, 403, 403, 409, 409]),
    ("POST /assignments/{id}/delete", "", REMOVED),
    ("POST /classes/{id}/pupils/{pupil}/delete", "", REMOVED),
];

/// The teacher has the owner in one class, and in another a pupil whose password may be replaced.
/// Both classes write a test.
pub fn prepare(cast: &Cast) -> Names {
    let teacher = &cast.teacher;
    let (owners, class) = (create_class(teacher, "7A"), create_class(teacher, "7B"));
    let code = enrol(teacher, &owners, &cast.owner);
    let preview = teacher.send(&list_form(teacher, &class).with("text", "Kim Anna"));
    confirm(teacher, &class, &preview).is(200);
    let pupil = teacher.get(&class).between(&format!("href=\"{class}/pupils/"), "\"");
    let mut form = assignment_form(teacher, &class, "life").with("format", "points");
    for id in [last_part(&owners), last_part(&class)] {
        form =
            form.with(&format!("class-{id}"), "on").with(&format!("due-{id}"), "2100-01-01T00:00");
    }
    let form = form.with("standings", "on");
    let mut past = form.clone();
    for id in [last_part(&owners), last_part(&class)] {
        past = past.with(&format!("opens-{id}"), "2020-01-01T00:00");
        past = past.with(&format!("due-{id}"), "2020-01-02T00:00");
    }
    let (test, past) = (give(teacher, &form), give(teacher, &past));
    vec![
        ("/assignments/{id}/standings/events", format!("{past}/standings/events")),
        ("/assignments/{id}/news", format!("{past}/news")),
        ("/assignments/{id}/jury/events", format!("{past}/jury/events")),
        ("/assignments/{id}", test),
        ("{question}", "1".into()),
        ("{class}", last_part(&class).into()),
        ("/classes/{id}", class),
        ("{pupil}", pupil),
        ("{teacher}", last_part(&cast.site.page_of("olga")).into()),
        ("{code}", code),
        ("{format}", "csv".into()),
    ]
}

#[test]
fn another_teacher_finds_nothing_of_a_class() {
    let site = Site::without_judging();
    let (owner, teacher, other) =
        (site.pupil("owner"), site.staff("olga", "teacher"), site.staff("pavel", "teacher"));
    let submission = last_part(&submit(&owner, "life", "print('the_owners_words')")).to_owned();
    let cast = Cast { site, other, owner, teacher, submission };
    let mut names = prepare(&cast);
    names.push(("{id}", cast.submission.clone()));
    let fill = |text: &str| names.iter().fold(text.to_owned(), |text, (a, b)| text.replace(a, b));

    let elsewhere = [
        ("GET /submissions/{id}", ""),
        ("GET /submissions/{id}/source", ""),
        ("GET /submissions/{id}/events", ""),
        ("POST /submissions/{id}/rejudge", ""),
        ("GET /compare", "old={id}&new={id}"),
        ("GET /problems/life", "from={id}"),
        ("GET /problems/life", "input_from={id}"),
        ("POST /assignments/new", PLAN),
        ("GET /assignments/new", "copy=1"),
    ];
    let own = ACCESS.iter().map(|row| (row.0, row.1)).filter(|(call, _)| call.contains("{id}"));
    let pavel = &cast.other;
    for (call, data) in own.chain(elsewhere) {
        let (method, path) = call.split_once(' ').unwrap();
        let reply = if method == "GET" {
            pavel.get(&fill(&format!("{path}?{data}")))
        } else {
            let fields = serde_urlencoded::from_str(&fill(data)).unwrap();
            let is_multipart = data.starts_with("multipart:");
            let form = Form { action: fill(path), is_multipart, fields, ..Form::default() };
            pavel.send(&form.with("csrf", &pavel.cookie("kletka_csrf")))
        };
        reply.is(404).never_says("Kim An").never_says("the_owners_words");
    }
    for path in ["/", "/classes", "/assignments", "/submissions?everyone=1"] {
        pavel.get(path).is(200).never_says("7A").never_says("Grids").never_says("owner");
    }
    let token = cast.site.kletka.run(&["user", "token", "pavel"]).succeeds().stdout;
    let bearer = format!("Bearer {}", token.trim());
    let headers = [("authorization", bearer.as_str())];
    pavel.request("GET", &fill("/api/v1/submissions/{id}"), &headers, Vec::new()).is(404);
}

#[test]
fn a_new_password_from_the_teacher_ends_api_tokens() {
    let site = Site::without_judging();
    let (teacher, pupil) = (&site.admin, site.pupil("anna"));
    let class = create_class(teacher, "7A");
    enrol(teacher, &class, &pupil);
    let path = format!("/api/v1{}", submit(&pupil, "life", "print(1)"));
    let token = site.kletka.run(&["user", "token", "anna"]).succeeds().stdout;
    let bearer = format!("Bearer {}", token.trim());
    let read = || pupil.request("GET", &path, &[("authorization", bearer.as_str())], Vec::new());
    read().is(200);
    teacher.send(&teacher.get(&class).form(&format!("{class}/passwords"))).is(200);
    read().is(401);
}
