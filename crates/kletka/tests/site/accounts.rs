//! Registering, logging in, the profile and the administrator's pages.

use std::thread;

use kletka_testing::Kletka;

use crate::site::{PASSWORD, Site, create_account, log_in};
use crate::visitor::{Form, Reply, Visitor};

/// The second click leaves before the first one's reply comes.
pub fn double_click(visitor: &Visitor, form: &Form) -> [Reply; 2] {
    let twin = visitor.twin();
    thread::scope(|scope| {
        let second = scope.spawn(|| twin.send(form));
        [visitor.send(form), second.join().unwrap()]
    })
}

#[test]
fn on_a_new_site_guests_read_and_only_a_class_code_makes_an_account() {
    let kletka = Kletka::new();
    let mut server = kletka.serve(&["--workers", "0"]);
    let setup = server.first_account_link().replace(&server.url, "");
    let [admin, guest] = [(); 2].map(|()| Visitor::new(&server.url));
    guest.get("/register").is(403);
    admin.get(&setup).says("Let anybody register").never_says(" checked");
    create_account(&admin, &setup, "admin", "").goes_to("/?done=setup");

    guest.get("/register").is(403);
    guest.get("/problems/cities").is(200);
    guest.get("/login").says("Ask your teacher").says("href=\"/join\"").never_says("/register");

    let new_class = admin.get("/classes").form("/classes").with("name", "7A");
    let class = admin.send(&new_class).header("location");
    admin.send(&admin.get(&class).form(&format!("{class}/code"))).is(303);
    let code = admin.get(&class).between("id=\"code\">", "<");
    let join = guest.get(&format!("/join?code={code}")).form("/join");
    let join = join.with("login", "petya").with("name", "Петя").with("password", PASSWORD);
    guest.send(&join.with("password_again", PASSWORD)).goes_to("/assignments?done=school-joined");
}

#[test]
fn refused_forms_keep_what_was_typed_and_names_stay_text() {
    let site = Site::without_judging();
    let guest = site.guest();
    let add = site.admin.get("/admin/people").form("/admin/people");
    site.admin.send(&add.with("login", "taken").with("role", "pupil")).is(200);
    let name = "<i>Петя</i> \"Иванов\"";
    create_account(&guest, "/register", "taken", name)
        .is(409)
        .says("&#60;i&#62;Петя")
        .never_says(PASSWORD);
    let form =
        guest.get("/register").form("/register").with("login", "petya").with("password", PASSWORD);
    guest.send(&form.with("password_again", "x")).is(400).says("differ").says("value=\"petya\"");
    create_account(&guest, "/register", "petya", name).goes_to("/");
    for (visitor, path) in [(&guest, "/profile"), (&site.admin, "/admin/people")] {
        visitor.get(path).says("&#60;i&#62;Петя").never_says("<i>");
    }

    let other = site.guest();
    let page = other.get("/login?next=/problems/cities");
    let wrong = page.form("/login").with("login", "petya").with("password", "not this one");
    log_in(&other, &other.send(&wrong).is(401).says("value=\"petya\""), "petya")
        .goes_to("/problems/cities");
    other.get("/login?next=https://127.0.0.1/").goes_to("/");
    let before = other.twin();
    other.send(&other.get("/").form("/logout")).goes_to("/");
    before.get("/profile").goes_to("/login?next=%2Fprofile");

    let mut guesses = (0..40).map(|_| other.send(&wrong));
    let limited = guesses.find(|reply| reply.status != 401).unwrap().is(429);
    assert!(!limited.says("value=\"petya\"").header("retry-after").is_empty());
}

#[test]
fn a_double_click_makes_one_record_and_no_error() {
    let site = Site::without_judging();
    let admin = &site.admin;
    let add = admin
        .get("/admin/people")
        .form("/admin/people")
        .with("login", "olga")
        .with("role", "teacher");
    let [first, second] =
        double_click(admin, &add).map(|page| page.is(200).between("id=\"secret\">", "<"));
    assert_eq!(first, second);
    let olga = site.guest();
    olga.send(&olga.get("/login").form("/login").with("login", "olga").with("password", &first))
        .goes_to("/");

    let change =
        olga.get("/profile").says("Teacher").form("/profile/password").with("old_password", &first);
    let change = change.with("password", PASSWORD).with("password_again", PASSWORD);
    for reply in double_click(&olga, &change) {
        reply.goes_to("/profile?done=password");
    }
    let elsewhere = site.guest();
    log_in(&elsewhere, &elsewhere.get("/login"), "olga").goes_to("/");

    let create = olga.get("/profile").form("/profile/tokens").with("name", "laptop");
    let [token, again] =
        double_click(&olga, &create).map(|page| page.between("id=\"secret\">", "<"));
    assert_eq!(token, again);
    let bearer = format!("Bearer {token}");
    let call = || {
        site.guest().request("GET", "/api/v1/problems", &[("authorization", &bearer)], Vec::new())
    };
    call().is(200);
    let profile = olga.get("/profile").never_says(&token);
    let [id] = &profile.all_between("action=\"/profile/tokens/", "/")[..] else {
        panic!("not one token")
    };
    let mut meddling = admin.get("/").form("/logout");
    meddling.action = format!("/profile/tokens/{id}/revoke");
    admin.send(&meddling).is(303);
    call().is(200);
    for reply in double_click(&olga, &profile.form(&format!("/profile/tokens/{id}/revoke"))) {
        reply.goes_to("/profile?done=revoked");
    }
    call().is(401);
}

#[test]
fn an_administrator_closes_registration_and_resets_a_password() {
    let site = Site::without_judging();
    let (admin, pupil, late) = (&site.admin, site.pupil("petya"), site.guest());
    let form = late.get("/register").form("/register").with("login", "late");
    admin.send(&admin.get("/admin/people").form("/admin/registration")).is(303);
    late.get("/login").never_says("/register");
    late.get("/register").is(403).says("Registration is closed");
    late.send(&form.with("password", PASSWORD).with("password_again", PASSWORD)).is(403);

    let page = site.page_of("petya");
    let reset = admin.send(&admin.get(&page).form(&format!("{page}/password"))).is(200);
    pupil.get("/profile").is(303);
    let form = pupil.get("/login").form("/login").with("login", "petya");
    pupil.send(&form.with("password", &reset.between("id=\"secret\">", "<"))).goes_to("/");

    let own = site.page_of("admin");
    let step_down = admin.get(&own).form(&format!("{own}/role")).with("role", "pupil");
    admin.send(&step_down).is(409).says("role=\"alert\"");
}
