//! Bringing a site back after its database is lost or damaged.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use kletka_testing::{Kletka, Server};
use rustix::process::Signal;

use crate::support::{Database, wait_until};

on_both! {
    a_backup_brings_added_languages_to_another_machine,
    a_restore_notices_a_server_without_workers,
    an_empty_database_beside_backups_stops_the_start,
    a_database_that_lacks_a_table_is_set_aside,
    a_killed_backup_leaves_no_file,
}

const NIGHTLY: &str = "kletka-data/backups/nightly-2030-01-01-030000Z.kletka";
const NO_JUDGING: &[&str] = &["--workers", "0"];

/// Makes a site with one account, and a nightly backup of it.
fn site_with_backup(kletka: &Kletka) {
    kletka.run(&["user", "add", "anna"]).succeeds();
    kletka.file(NIGHTLY, "");
    kletka.run(&["backup", NIGHTLY]).succeeds();
}

#[track_caller]
fn assert_start_is_refused(kletka: &Kletka, cause: &str) {
    let serve = kletka.command(&["serve", "--listen", "127.0.0.1:0", "--workers", "0"]);
    let mut server = Server::spawn(serve);
    assert_eq!(server.exit_status(), Some(3));
    for advice in [cause, "kletka restore", NIGHTLY] {
        assert!(server.log().contains(advice), "{advice}");
    }
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    files.sort();
    files
}

fn a_backup_brings_added_languages_to_another_machine(database: &Database) {
    let old = Kletka::new();
    // The name is in CP1251.
    let pypy = b"like = 'python'\r\nname = '\xcf\xe0\xe9'\r\n";
    old.file("kletka-data/languages/pypy.toml", pypy);
    old.file("kletka-data/languages/GO.TOML", "old");
    old.file("kletka-data/languages/notes.txt", "");
    site_with_backup(&old);

    let kletka = &database.kletka;
    kletka.file("kletka-data/languages/GO.TOML", "new");
    let backup = old.folder().join(NIGHTLY);
    kletka.run(&["restore", backup.to_str().unwrap()]).succeeds().prints("pypy.toml");
    let files = files_in(&kletka.data().join("languages"));
    let contents: Vec<_> = files.iter().map(|path| fs::read(path).unwrap()).collect();
    assert_eq!(contents, [&b"old"[..], b"new", pypy]);
    assert!(files[1].ends_with("GO.TOML.replaced"));
}

fn a_restore_notices_a_server_without_workers(database: &Database) {
    let kletka = &database.kletka;
    site_with_backup(kletka);
    let machine = database.machine();
    let server = machine.serve(NO_JUDGING);
    kletka.run(&["restore", NIGHTLY, "--force"]).exits(2).complains("in use");
    database.run("DROP TABLE help_taken");
    kletka.run(&["restore", NIGHTLY, "--force"]).exits(2).complains("in use");
    drop(server);
    kletka.run(&["restore", NIGHTLY, "--force"]).succeeds();
}

fn an_empty_database_beside_backups_stops_the_start(database: &Database) {
    let kletka = &database.kletka;
    site_with_backup(kletka);
    let losses: &[&dyn Fn()] = match database.url {
        Some(_) => &[&|| drop(database.run("DROP SCHEMA public CASCADE; CREATE SCHEMA public"))],
        None => &[
            &|| fs::remove_file(database.sqlite_file()).unwrap(),
            &|| fs::write(database.sqlite_file(), "").unwrap(),
            &|| drop(database.run("DELETE FROM people")),
        ],
    };
    for lose in losses {
        lose();
        assert_start_is_refused(kletka, "empty or missing");
        // An account would make it look like a site.
        kletka.run(&["user", "add", "boris", "--locale", "ru"]).exits(3).complains("пуста");
        kletka.run(&["restore", NIGHTLY]).succeeds();
        assert_eq!(database.count("people"), 1);
    }
    kletka.serve(NO_JUDGING);
}

fn a_database_that_lacks_a_table_is_set_aside(database: &Database) {
    let kletka = &database.kletka;
    site_with_backup(kletka);
    kletka.run(&["user", "add", "boris"]).succeeds();
    database.run("DROP TABLE help_taken");
    assert_start_is_refused(kletka, "damaged");
    let said = kletka.run(&["restore", NIGHTLY, "--force"]).succeeds().stderr;
    assert_eq!((database.count("people"), database.count("help_taken")), (1, 0));
    let place = said.trim_end().trim_end_matches('.').rsplit(' ').next().unwrap();
    let kept = match database.url {
        Some(_) => database.count(&format!("{place}.people")),
        None => database.number(&format!(
            "ATTACH '{place}/kletka.sqlite' AS old; SELECT COUNT(*) FROM old.people"
        )) as usize,
    };
    assert_eq!(kept, 2);
}

#[test]
fn a_damaged_sqlite_file_stops_the_start_and_is_kept_by_a_forced_restore() {
    const PAGE: usize = 4096;
    let damages: [fn(&mut Vec<u8>); 4] = [
        |bytes| bytes[..100].fill(b'x'),
        |bytes| bytes[100..PAGE].fill(0),
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| bytes[20 * PAGE..22 * PAGE].fill(0),
    ];
    for damage in damages {
        let database = Database::sqlite();
        let kletka = &database.kletka;
        site_with_backup(kletka);
        let mut bytes = fs::read(database.sqlite_file()).unwrap();
        damage(&mut bytes);
        fs::write(database.sqlite_file(), &bytes).unwrap();

        assert_start_is_refused(kletka, "damaged");
        kletka.run(&["restore", NIGHTLY]).exits(2).complains("--force");
        kletka.run(&["restore", NIGHTLY, "--force"]).succeeds().complains("is moved to");
        kletka.run(&["user", "list"]).succeeds().prints("anna");
        let mut kept = files_in(&kletka.data()).into_iter();
        assert!(kept.any(|it| fs::read(it.join("kletka.sqlite")).is_ok_and(|it| it == bytes)));
    }
}

fn a_killed_backup_leaves_no_file(database: &Database) {
    let kletka = &database.kletka;
    site_with_backup(kletka);
    let folder = kletka.data().join("backups").canonicalize().unwrap();
    let earlier = fs::read(kletka.folder().join(NIGHTLY)).unwrap();
    // So much that the backup is still being written when the signal comes.
    database.run(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 100000)
         INSERT INTO secrets SELECT 'filler ' || n, '' FROM numbers",
    );
    let mut backup = Server::spawn(kletka.command(&["backup", NIGHTLY]));
    wait_until("the backup to begin", || {
        let open = files_in(Path::new(&format!("/proc/{}/fd", backup.pid())));
        let is_unfinished =
            |file: PathBuf| file.parent() == Some(folder.as_path()) && !file.ends_with(NIGHTLY);
        open.iter().any(|it| fs::read_link(it).is_ok_and(is_unfinished))
    });
    backup.signal(Signal::KILL);
    assert_eq!(backup.exit_status(), None);
    assert_eq!(files_in(&folder).len(), 1);
    assert_eq!(fs::read(kletka.folder().join(NIGHTLY)).unwrap(), earlier);
}

/// On a file system that needs every file to have a name, a killed backup does leave one.
#[test]
fn the_next_backup_deletes_unfinished_files_that_nobody_is_writing() {
    let kletka = Kletka::new();
    let abandoned = kletka.file("kletka-data/backups/.kletka-unfinished-a", "");
    let in_use = kletka.file("kletka-data/backups/.kletka-unfinished-b", "");
    let writer = File::open(&in_use).unwrap();
    writer.lock().unwrap();
    site_with_backup(&kletka);
    assert!(!abandoned.exists() && in_use.exists());
}
