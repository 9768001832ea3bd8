//! Getting in, and staying out.

use kletka_archive::{FormKey, NewAccount, Role, Viewer};

use crate::support::{Database, OPERATOR, PASSWORD, Puppet, Store, account, refusal};

on_both! {
    a_new_site_is_closed_to_strangers_until_its_administrator_opens_it,
    only_the_latest_link_makes_an_administrator_and_only_one,
    a_double_click_registers_once,
    sessions_and_tokens_end,
    guessing_is_limited_for_one_account_alone,
    an_account_knows_a_limited_number_of_browsers,
    a_renamed_account_keeps_its_password_and_frees_its_login,
    a_blocked_account_is_out_until_it_is_unblocked,
    one_administrator_always_remains,
}

fn a_new_site_is_closed_to_strangers_until_its_administrator_opens_it(database: &Database) {
    let site = Store::open(database);
    assert_eq!(site.refuses(site.register(&account("early"), None)), "archive-registration-closed");
    let link = site.ok(site.new_setup_token(OPERATOR)).unwrap();
    site.ok(site.complete_setup(&link, &account("olga"), true, None));
    site.ok(site.register(&account("anna"), None));
}

fn only_the_latest_link_makes_an_administrator_and_only_one(database: &Database) {
    let site = Store::open(database);
    let [old, link] = [(); 2].map(|()| site.ok(site.new_setup_token(OPERATOR)).unwrap());
    assert_eq!(
        site.refuses(site.complete_setup(&old, &account("eve"), false, None)),
        "archive-bad-setup-link"
    );

    let (anna, boris) = (account("anna"), account("boris"));
    let both = async {
        tokio::join!(
            site.complete_setup(&link, &anna, false, None),
            site.complete_setup(&link, &boris, false, None)
        )
    };
    let (first, second) = site.wait(both);
    assert!(first.is_ok() != second.is_ok());
    let admin = first.or(second).unwrap().person;
    assert_eq!((admin.role, database.count("people")), (Role::Admin, 1));
    assert_eq!(site.ok(site.new_setup_token(OPERATOR)), None);
    assert_eq!(site.refuses(site.set_role(OPERATOR, admin.id, Role::Pupil)), "archive-last-admin");
}

fn a_double_click_registers_once(database: &Database) {
    let site = Store::open(database);
    site.ok(site.set_registration_open(OPERATOR, true));
    let form = account("Ёжик");
    let key = |once: &str| FormKey { once: once.into(), session_token: String::new() };
    let (own_form, other_form) = (key("own"), key("other"));
    let click = || site.register(&form, Some(&own_form));
    let (first, second) = site.wait(async { tokio::join!(click(), click()) });
    assert_eq!(first.unwrap().person, second.unwrap().person);

    // Another pupil has thought of the same login and the same password.
    let twin = NewAccount { name: "Петя".into(), ..form.clone() };
    for (account, key) in [(&twin, Some(&own_form)), (&form, Some(&other_form)), (&form, None)] {
        assert_eq!(site.refuses(site.register(account, key)), "archive-login-taken");
    }

    let namesake = NewAccount { password: "another password".into(), ..account("ЕЖИК") };
    assert_eq!(site.refuses(site.register(&namesake, None)), "archive-login-taken");
    assert_eq!(site.refuses(site.register(&account("ежиk"), None)), "archive-mixed-login");
    assert_eq!(site.refuses(site.register(&account("a'--\0"), None)), "archive-bad-login");
    site.ok(site.set_registration_open(OPERATOR, false));
    assert_eq!(site.refuses(site.register(&account("late"), None)), "archive-registration-closed");
    assert_eq!(database.count("people"), 1);
}

fn sessions_and_tokens_end(database: &Database) {
    let site = Store::open(database);
    let at_school = site.logged_in("anna", Role::Pupil);
    let at_home = site.ok(site.log_in(" ANNA ", PASSWORD, ""));
    let anna = site.ok(site.session_viewer(&at_home.token));
    let token = site.ok(site.create_token(&anna, "laptop", None));
    assert_eq!(site.ok(site.token_viewer(&token)), anna);
    assert_eq!(database.count(&format!("sessions WHERE hash = '{}'", at_home.token)), 0);
    assert_eq!(database.count(&format!("tokens WHERE hash = '{token}'")), 0);
    assert_eq!(database.count("passwords WHERE hash LIKE '$argon2id$%'"), 1);

    site.ok(site.change_password(&anna, &at_home.token, PASSWORD, "a new password"));
    assert_eq!(site.ok(site.session_viewer(&at_school.token)), Viewer::Guest);
    assert_eq!(site.ok(site.session_viewer(&at_home.token)), anna);
    assert_eq!(site.refuses(site.log_in("anna", PASSWORD, "")), "archive-wrong-password");

    database.run("UPDATE sessions SET expires_at = 1");
    assert_eq!(site.ok(site.session_viewer(&at_home.token)), Viewer::Guest);
    site.ok(site.prune());
    assert_eq!(database.count("sessions"), 0);

    let id = site.ok(site.tokens(&anna))[0].id;
    let [boris] = site.pupils(["boris"]);
    site.ok(site.revoke_token(&boris, id));
    site.ok(site.token_viewer(&token));
    site.ok(site.revoke_token(&anna, id));
    assert_eq!(site.refuses(site.token_viewer(&token)), "archive-bad-token");
}

fn guessing_is_limited_for_one_account_alone(database: &Database) {
    let site = Store::open(database);
    let [anna, boris] = ["anna", "boris"].map(|login| site.logged_in(login, Role::Pupil));
    let boris_browser = site.ok(site.remember_device(&boris, ""));
    let shared_browser = site.ok(site.remember_device(&anna, &boris_browser));
    let home_browser = site.ok(site.remember_device(&anna, ""));
    let guess_until_locked_out = |login, cookie| {
        let guess = |_| refusal(site.wait(site.log_in(login, "a guess", cookie)));
        let allowed = (0..30).map(guess).take_while(|code| code == "archive-wrong-password");
        allowed.count()
    };
    // A try comes back every 30 s, so a slow machine gets in a few more.
    for login in ["anna", "nobody"] {
        assert!((10..15).contains(&guess_until_locked_out(login, "")));
    }
    site.ok(site.log_in("boris", PASSWORD, ""));
    site.ok(site.log_in("anna", PASSWORD, &shared_browser));
    for cookie in ["", &boris_browser, "made-up-by-boris"] {
        assert!(guess_until_locked_out("ANNA", cookie) < 3, "no new allowance for {cookie:?}");
    }
    assert!((10..15).contains(&guess_until_locked_out("anna", &shared_browser)));
    site.ok(site.log_in("anna", PASSWORD, &home_browser));

    // The lock-out is lifted, and the password replaced, by another process.
    database.kletka.run(&["user", "unblock", "anna"]).succeeds();
    site.ok(site.log_in("anna", PASSWORD, &shared_browser));
    assert!((10..15).contains(&guess_until_locked_out("anna", "")));
    let reset = ["user", "password", "anna", "--password-stdin"];
    database.kletka.run_with_input(&reset, "a new password").succeeds();
    site.ok(site.log_in("anna", "a new password", ""));
    guess_until_locked_out("anna", "");
    site.ok(site.log_in("anna", "a new password", &home_browser));
}

fn an_account_knows_a_limited_number_of_browsers(database: &Database) {
    let site = Store::open(database);
    let anna = site.logged_in("anna", Role::Pupil);
    let cookie = site.ok(site.remember_device(&anna, ""));
    assert_eq!(site.ok(site.remember_device(&anna, &cookie)), cookie);
    assert_eq!(database.count(&format!("devices WHERE hash <> '{cookie}'")), 1);
    for _ in 0..35 {
        site.ok(site.remember_device(&anna, ""));
    }
    assert_eq!(database.count("devices"), 30);
    database.run("UPDATE devices SET used_at = 1");
    site.ok(site.prune());
    assert_eq!(database.count("devices"), 0);
}

fn a_renamed_account_keeps_its_password_and_frees_its_login(database: &Database) {
    let site = Store::open(database);
    let anna = site.logged_in("anna", Role::Pupil);
    site.pupils(["boris"]);
    let rename =
        |arguments: &[&str]| database.kletka.run(&[&["user", "rename"], arguments].concat());
    let names = || {
        let viewer = site.ok(site.session_viewer(&anna.token));
        viewer.person().map(|it| format!("{}: {}", it.login, it.name)).unwrap()
    };
    rename(&["anna"]).exits(2);
    rename(&["anna", "BORIS"]).exits(2).complains("is taken");
    rename(&["anna", "two words"]).exits(2);
    rename(&["anna", "kim.a"]).succeeds();
    assert_eq!(names(), "kim.a: kim.a");
    rename(&["kim.a", "--name", "Ким Анна"]).succeeds();
    rename(&["kim.a", "Kim.A"]).succeeds();
    assert_eq!(names(), "Kim.A: Ким Анна");
    assert_eq!(site.ok(site.archive.people(OPERATOR, "КИМ", 1)).total, 1);
    site.ok(site.log_in("kim.a", PASSWORD, ""));
    assert_ne!(site.logged_in("anna", Role::Pupil).person.id, anna.person.id);
}

fn a_blocked_account_is_out_until_it_is_unblocked(database: &Database) {
    let (site, kletka) = (Store::open(database), &database.kletka);
    let session = site.logged_in("anna", Role::Pupil);
    let anna = Viewer::Person(session.person);
    let token = site.ok(site.create_token(&anna, "", None));
    let waiting = site.send(&anna, "life", "AC");

    kletka.run(&["user", "block", "anna"]).succeeds();
    assert_eq!(site.refuses(site.log_in("anna", PASSWORD, "")), "archive-blocked");
    assert_eq!(site.refuses(site.log_in("anna", "a guess", "")), "archive-wrong-password");
    kletka.run(&["user", "token", "anna"]).exits(2).complains("blocked");
    assert_eq!(kletka.run(&["user", "list", "--json"]).json()["items"][0]["blocked"], true);
    site.hire(Puppet::default());
    assert_eq!(site.verdict(waiting), "AC");

    kletka.run(&["user", "unblock", "anna"]).succeeds();
    site.ok(site.log_in("anna", PASSWORD, ""));
    assert_eq!(site.ok(site.session_viewer(&session.token)), Viewer::Guest);
    assert_eq!(site.refuses(site.token_viewer(&token)), "archive-bad-token");
}

fn one_administrator_always_remains(database: &Database) {
    let site = Store::open(database);
    let admins = site.people(&["olga", "pavel"], "admin");
    let [olga, pavel] = [0, 1].map(|index| admins[index].person().unwrap().id);
    let (first, second) = site.wait(async {
        tokio::join!(site.block_person(&admins[0], pavel), site.block_person(&admins[1], olga))
    });
    assert!(first.is_ok() != second.is_ok());
    let (last, blocked) = if first.is_ok() { (olga, pavel) } else { (pavel, olga) };
    assert_eq!(site.refuses(site.delete_person(OPERATOR, last)), "archive-last-admin");
    assert_eq!(site.refuses(site.set_role(OPERATOR, last, Role::Teacher)), "archive-last-admin");
    site.ok(site.delete_person(OPERATOR, blocked));
}
