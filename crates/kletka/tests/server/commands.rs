//! `serve` and `user`, as an administrator types them.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use kletka_archive::Role;
use kletka_testing::{Kletka, Server};
use rustix::process::Signal;
use serde_json::json;

use crate::support::{Client, Database, Store, wait_until};

on_both!(accounts_are_managed_from_the_command_line);

fn accounts_are_managed_from_the_command_line(database: &Database) {
    let kletka = &database.kletka;
    let add = ["user", "add", "Ольга", "--role", "admin", "--name", "Ольга Петровна"];
    let added = kletka.run(&add).succeeds();
    let password = added.stdout.split_once("Password: ").unwrap().1.trim();
    kletka.run(&["user", "add", "ОЛЬГА"]).exits(2).complains("is taken");
    kletka
        .run(&["user", "token", "nobody", "--locale", "ru"])
        .exits(2)
        .complains("Нет пользователя");
    kletka.run(&["user", "role", "ольга", "pupil"]).exits(2).complains("only administrator");
    let listed = json!({"items": [{"login": "Ольга", "name": "Ольга Петровна", "role": "admin"}]});
    assert_eq!(kletka.run(&["user", "list", "--json"]).json(), listed);

    let site = Store::open(database);
    let session = site.ok(site.log_in("ольга", password, ""));
    let token = kletka.run(&["user", "token", "ольга"]).succeeds().stdout;
    assert!(site.ok(site.token_viewer(token.strip_suffix('\n').unwrap())).is_admin());

    let reset = ["user", "password", "ольга", "--password-stdin"];
    kletka.run_with_input(&reset, "short\n").exits(2).complains("too short");
    kletka.run_with_input(&reset, "\u{feff}новый пароль\r\n").succeeds().never_says("новый");
    assert_eq!(site.ok(site.log_in("ольга", "новый пароль", "")).person.role, Role::Admin);
    assert!(site.ok(site.session_viewer(&session.token)).person().is_none());
}

#[test]
fn a_new_site_is_private_and_prints_its_link_until_there_is_an_administrator() {
    let kletka = Kletka::new();
    let mut server = kletka.serve(&["--workers", "0"]);
    let link = server.first_account_link();
    for path in [kletka.data(), kletka.data().join("kletka.sqlite")] {
        assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o077, 0);
    }
    let address = server.url.strip_prefix("http://").unwrap();
    kletka.run(&["serve", "--listen", address]).exits(2).complains("is in use");
    assert_eq!(Client::with_token("").get(&link).unwrap().0, 200);

    let admin = Client::new(&kletka, "olga", "admin");
    assert_eq!(admin.get(&link).unwrap().0, 404);
    drop(server);
    let server = kletka.serve(&["--workers", "0"]);
    assert_eq!(admin.get(&format!("{}/healthz", server.url)).unwrap().0, 200);
    assert!(!server.log().contains("/setup/"));
}

#[test]
fn a_command_that_has_lost_the_site_s_database_says_so() {
    let database = Database::postgres();
    let forgetful = Kletka::new().with_env("KLETKA_DATA", database.kletka.data().to_str().unwrap());
    let mut worker = Server::spawn(forgetful.command(&["worker", "--workers", "1"]));
    wait_until("the greeting", || worker.log().contains("Waiting for programs"));
    assert!(worker.log().contains("KLETKA_DATABASE"));
    worker.signal(Signal::TERM);
    assert_eq!(worker.exit_status(), Some(0));

    forgetful.run(&["user", "list"]).succeeds();
    drop(database.kletka.serve(&["--workers", "0"]));
    forgetful.run(&["user", "list"]).exits(2).complains("is on PostgreSQL");
}

#[test]
fn bad_settings_are_named() {
    let kletka = Kletka::new();
    kletka.run(&["serve", "--listen", "8080"]).exits(2).complains("not an address with a port");
    kletka.run(&["worker", "--workers", "0"]).exits(2);
    let nowhere =
        format!("postgres://kletka:secret@localhost/kletka?host={}", kletka.folder().display());
    let refused = kletka.run(&["user", "list", "--database", &nowhere]).exits(3);
    refused.complains("Cannot open the database").never_says("secret");

    let rubbish = "These are somebody's notes. ".repeat(100);
    let file = kletka.file("kletka-data/kletka.sqlite", &rubbish);
    kletka.run(&["user", "list"]).exits(3).complains("kletka.sqlite");
    assert_eq!(fs::read_to_string(file).unwrap(), rubbish);
}
