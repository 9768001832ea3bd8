//! Which databases and data folders Kletka agrees to open, and what it does to them.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use kletka_archive::backup::Occasion;
use kletka_testing::{Database, Kletka};

use crate::support::{OPERATOR, Postgres, Puppet, Store, sum};

on_both! {
    a_data_folder_that_exists_keeps_its_mode_and_all_in_it_is_private,
}

#[test]
fn postgres_on_another_machine_must_prove_who_it_is() {
    let mut server = Postgres::start(false);
    let password = kletka_archive::random_token();
    Database::at(&server.url()).run(&format!("ALTER ROLE kletka PASSWORD '{password}'"));
    let trusted = format!("&sslrootcert={}", server.make_certificate("db.test").display());
    // The host is only a name here: `hostaddr` sends every connection to this test's own server.
    let list_users = |host: &str, port: u16, parameters: &str| {
        let place = format!("{host}:{port}/postgres?hostaddr=127.0.0.1{parameters}");
        let url = format!("postgres://kletka:{password}@{place}");
        Kletka::new().run(&["user", "list", "--database", &url]).never_says(&password)
    };

    let port = server.restart_on_a_port("");
    list_users("db.test", port, "").exits(3).complains("sslrootcert");
    list_users("db.test", port, "&sslmode=prefer").succeeds();
    list_users("localhost", port, "").succeeds();

    let port = server.restart_on_a_port("-c ssl=on");
    list_users("db.test", port, "").exits(3).complains("sslrootcert");
    list_users("other.test", port, &trusted).exits(3).complains("other.test");
    list_users("db.test", port, &trusted).succeeds();
    list_users("db.test", port, "&sslmode=require").succeeds();
}

#[test]
fn a_database_that_is_not_utf_8_is_refused_untouched() {
    for encoding in ["WIN1251", "SQL_ASCII"] {
        let options = format!("ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0");
        let database = Database::postgres_with(&options);
        database.kletka.run(&["user", "add", "anna"]).exits(2).complains(encoding);
        assert_eq!(database.count("pg_tables WHERE schemaname = 'public'"), 0);
    }
}

#[test]
fn after_a_move_to_postgres_a_command_without_the_url_refuses() {
    let database = Database::postgres();
    let (kletka, data) = (&database.kletka, database.kletka.data());
    let forgetful = Kletka::new().with_env("KLETKA_DATA", data.to_str().unwrap());
    let file = kletka.folder().join("site.kletka");
    let backup = file.to_str().unwrap();
    forgetful.run(&["user", "add", "anna"]).succeeds();
    forgetful.run(&["backup", backup]).succeeds();
    kletka.run(&["restore", backup]).succeeds();
    kletka.run(&["user", "add", "boris"]).succeeds();
    kletka.run(&["backup", backup]).succeeds();

    let good = fs::read(backup).unwrap();
    for command in [
        &["backup", backup][..],
        &["restore", backup, "--force"],
        &["user", "list"],
        &["serve", "--listen", "127.0.0.1:0"],
        &["worker"],
    ] {
        forgetful.run(command).exits(2).complains("is on PostgreSQL");
    }
    assert!(fs::read(backup).unwrap() == good);

    // The way back that the refusal names.
    fs::remove_file(data.join("on-postgresql")).unwrap();
    forgetful.run(&["restore", backup, "--force"]).succeeds();
    forgetful.run(&["user", "list"]).succeeds().prints("boris");
}

fn a_data_folder_that_exists_keeps_its_mode_and_all_in_it_is_private(database: &Database) {
    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    let data = database.kletka.data();
    fs::create_dir_all(&data).unwrap();
    fs::set_permissions(&data, Permissions::from_mode(0o755)).unwrap();

    sum::import(&database.kletka);
    let site = Store::open(database);
    site.hire(Puppet::default());
    site.ok(site.keep_backup(OPERATOR, Occasion::Manual));
    site.note_move_if_on_postgres().unwrap();

    assert_eq!(mode(&data), 0o755);
    assert!(data.join("backups").exists() && data.join("workers").exists());
    for entry in fs::read_dir(&data).unwrap() {
        let path = entry.unwrap().path();
        assert_eq!(mode(&path) & 0o077, 0, "{path:?}");
    }
}
