//! Getting in, and staying out.

use kletka_archive::{NewAccount, Role, Viewer};

use crate::support::{Database, OPERATOR, PASSWORD, Store, account, refusal};

on_both! {
    a_new_site_is_closed_to_strangers_until_its_administrator_opens_it,
    only_the_latest_link_makes_an_administrator_and_only_one,
    a_double_click_registers_once,
    sessions_and_tokens_end,
    guessing_is_limited_for_one_account_alone,
}

fn a_new_site_is_closed_to_strangers_until_its_administrator_opens_it(database: &Database) {
    let site = Store::open(database);
    assert_eq!(site.refuses(site.register(&account("early"))), "archive-registration-closed");
    let link = site.ok(site.new_setup_token(OPERATOR)).unwrap();
    site.ok(site.complete_setup(&link, &account("olga"), true));
    site.ok(site.register(&account("anna")));
}

fn only_the_latest_link_makes_an_administrator_and_only_one(database: &Database) {
    let site = Store::open(database);
    let [old, link] = [(); 2].map(|()| site.ok(site.new_setup_token(OPERATOR)).unwrap());
    assert_eq!(
        site.refuses(site.complete_setup(&old, &account("eve"), false)),
        "archive-bad-setup-link"
    );

    let (anna, boris) = (account("anna"), account("boris"));
    let both = async {
        tokio::join!(
            site.complete_setup(&link, &anna, false),
            site.complete_setup(&link, &boris, false)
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
    let (first, second) =
        site.wait(async { tokio::join!(site.register(&form), site.register(&form)) });
    assert_eq!(first.unwrap().person, second.unwrap().person);

    let namesake = NewAccount { password: "another password".into(), ..account("ЕЖИК") };
    assert_eq!(site.refuses(site.register(&namesake)), "archive-login-taken");
    assert_eq!(site.refuses(site.register(&account("ежиk"))), "archive-mixed-login");
    assert_eq!(site.refuses(site.register(&account("a'--\0"))), "archive-bad-login");
    site.ok(site.set_registration_open(OPERATOR, false));
    assert_eq!(site.refuses(site.register(&account("late"))), "archive-registration-closed");
    assert_eq!(database.count("people"), 1);
}

fn sessions_and_tokens_end(database: &Database) {
    let site = Store::open(database);
    let at_school = site.logged_in("anna", Role::Pupil);
    let at_home = site.ok(site.log_in(" ANNA ", PASSWORD));
    let anna = site.ok(site.session_viewer(&at_home.token));
    let token = site.ok(site.create_token(&anna, "laptop", None));
    assert_eq!(site.ok(site.token_viewer(&token)), anna);
    assert_eq!(database.count(&format!("sessions WHERE hash = '{}'", at_home.token)), 0);
    assert_eq!(database.count(&format!("tokens WHERE hash = '{token}'")), 0);
    assert_eq!(database.count("passwords WHERE hash LIKE '$argon2id$%'"), 1);

    site.ok(site.change_password(&anna, &at_home.token, PASSWORD, "a new password"));
    assert_eq!(site.ok(site.session_viewer(&at_school.token)), Viewer::Guest);
    assert_eq!(site.ok(site.session_viewer(&at_home.token)), anna);
    assert_eq!(site.refuses(site.log_in("anna", PASSWORD)), "archive-wrong-password");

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
    let anna = site.logged_in("anna", Role::Pupil).person;
    site.logged_in("boris", Role::Pupil);
    let guess = |_| refusal(site.wait(site.log_in("anna", "a guess")));
    let allowed = (0..30).map(guess).take_while(|code| code == "archive-wrong-password").count();
    assert!((10..15).contains(&allowed), "{allowed}");
    site.ok(site.log_in("boris", PASSWORD));

    let password = site.ok(site.reset_password(OPERATOR, anna.id));
    site.ok(site.log_in("anna", &password));
}
