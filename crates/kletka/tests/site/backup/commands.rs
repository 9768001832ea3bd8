//! `kletka backup` and `kletka restore`.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::sync::atomic::{AtomicBool, Ordering};

use kletka_testing::{Database, Kletka};
use serde_json::{Value, json};
use sqlx::Row;

use super::press_the_button;
use crate::api::Client;
use crate::site::{Site, log_in, solution};
use crate::visitor::Visitor;

const NO_JUDGING: &[&str] = &["--workers", "0"];

fn program(source: &str) -> Value {
    json!({"problem": "perimeter", "language": "python", "source": source})
}

/// Gives the file's full path.
fn back_up(kletka: &Kletka) -> String {
    kletka.run(&["backup", "копия 1.kletka"]).succeeds().prints("Saved");
    kletka.folder().join("копия 1.kletka").display().to_string()
}

fn number(path: &str) -> i64 {
    path.rsplit('/').next().unwrap().parse().unwrap()
}

#[test]
fn a_running_site_moves_to_postgres_and_back_with_every_row() {
    let first = Database::sqlite();
    let site = Site::with(first.machine(), NO_JUDGING);
    site.staff("olga", "teacher");
    site.kletka.file("7a.txt", "Клеткина Алёна\nСтрокин Лев\n");
    site.kletka.file("sum/1.in", "1 2\n");
    site.kletka.file("sum/1.out", "3\n");
    site.kletka.run(&["import", "./sum"]).succeeds();
    site.kletka.run(&["class", "import", "7А", "7a.txt", "--teacher", "olga"]).succeeds();
    let pupil = Client::new(&site.kletka, &site.server, "pupil", "pupil");
    pupil.submit(&json!({"problem": "rotate-by-hand", "answer": "1\0'\\\n"}));
    let variant = pupil.json("/api/v1/problems/rotate-by-hand")["variant"].take();
    let waiting = pupil.submit(&program(&solution("perimeter", "solution.py")));
    let deleted = pupil.submit(&program("print(1)"));
    first.run(&format!(
        "PRAGMA foreign_keys = ON; DELETE FROM submissions WHERE id = {};
         UPDATE standings SET best_score = 100.0 / 9",
        number(&deleted)
    ));
    let download = site.admin.get(&press_the_button(&site)).is(200);
    assert!(download.header("content-disposition").ends_with(".kletka"));

    let postgres = Database::postgres();
    postgres.run("CREATE TABLE somebody_elses (id BIGINT); INSERT INTO somebody_elses VALUES (1)");
    postgres.kletka.file("site.kletka", download.bytes);
    postgres.kletka.run(&["restore", "site.kletka"]).succeeds().prints("submissions: 2");
    let last = Database::sqlite();
    last.kletka.run(&["restore", &back_up(&postgres.kletka)]).succeeds();
    let attach = format!("ATTACH '{}' AS first;", first.sqlite_file().display());
    for row in first.run("SELECT name FROM sqlite_schema WHERE type = 'table'") {
        let table: String = row.get(0);
        // Times of upgrading differ, and the running site goes on fitting its ratings.
        if ["migrations", "site", "problems", "levels"].contains(&table.as_str()) {
            continue;
        }
        for (from, to) in [("first", "main"), ("main", "first")] {
            let lost = format!("SELECT * FROM {from}.{table} EXCEPT SELECT * FROM {to}.{table}");
            assert_eq!(
                last.number(&format!("{attach} SELECT COUNT(*) FROM ({lost})")),
                0,
                "{lost}"
            );
        }
    }

    postgres.kletka.run(&["restore", "site.kletka", "--force"]).succeeds();
    assert_eq!(postgres.count("somebody_elses"), 1);
    let server = postgres.kletka.serve(&["--workers", "1"]);
    let (pupil, olga) = (pupil.at(&server), Visitor::new(&server.url));
    log_in(&olga, &olga.get("/login"), "olga").is(303);
    assert_eq!(pupil.json("/api/v1/problems/rotate-by-hand")["variant"], variant);
    assert_eq!(pupil.settled(&waiting)["report"]["verdict"], "AC");
    assert!(number(&pupil.submit(&program("print(2)"))) > number(&deleted));
    postgres
        .machine()
        .run(&["restore", &back_up(&last.kletka), "--force"])
        .exits(2)
        .complains("in use");
}

#[test]
fn a_backup_under_load_is_of_one_moment() {
    for database in [Database::sqlite(), Database::postgres()] {
        let server = database.kletka.serve(NO_JUDGING);
        let pupil = Client::new(&database.kletka, &server, "pupil", "pupil");
        pupil.submit(&program("print(0)"));
        let is_done = AtomicBool::new(false);
        let file = std::thread::scope(|scope| {
            scope.spawn(|| {
                while !is_done.load(Ordering::Relaxed) {
                    // Without this the pupil's place in the queue would soon be full.
                    database.run("DELETE FROM jobs");
                    pupil.submit(&program("print(1)"));
                }
            });
            let run = database.kletka.run(&["backup", "busy.kletka"]);
            is_done.store(true, Ordering::Relaxed);
            run.succeeds();
            database.kletka.folder().join("busy.kletka")
        });
        let copy = Database::sqlite();
        copy.kletka.run(&["restore", file.to_str().unwrap()]).succeeds();
        assert!(copy.count("submissions") > 0);
        assert_eq!(copy.count("submissions"), copy.count("submission_bodies"));
    }
}

#[test]
fn nothing_is_overwritten_unasked_or_by_a_damaged_file() {
    let kletka = Kletka::new();
    kletka.run(&["backup", "a.kletka"]).exits(2).complains("no site");
    kletka.run(&["user", "add", "early"]).succeeds();
    let file = back_up(&kletka);
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);
    kletka.file("marks.txt", "5");
    for (path, cause) in
        [("marks.txt", "not a backup"), (".", "not a backup"), ("no/a", "no such folder")]
    {
        kletka.run(&["backup", path]).exits(2).complains(cause);
    }

    let (whole, empty) = (fs::read(&file).unwrap(), Kletka::new());
    let flipped = |at: usize| [&whole[..at], &[whole[at] ^ 1], &whole[at + 1..]].concat();
    for (bytes, cause) in [
        (Vec::new(), "not a Kletka backup"),
        (b"SQLite format 3\0".to_vec(), "not a Kletka backup"),
        (whole[..20].to_vec(), "damaged"),
        (whole[..whole.len() - 1].to_vec(), "damaged"),
        ([&whole[..], b"\n"].concat(), "damaged"),
        (flipped(14), "damaged"),
        (flipped(21), "damaged"),
        (flipped(whole.len() / 2), "damaged"),
    ] {
        empty.file("bad.kletka", bytes);
        empty.run(&["restore", "bad.kletka", "--force"]).exits(2).complains(cause);
    }
    empty
        .run(&["restore", "lost.kletka", "--locale", "ru"])
        .exits(2)
        .complains("Файла lost.kletka нет");
    empty.run(&["restore", &file, "--check"]).succeeds().prints("accounts: 1");
    assert!(!empty.data().exists());

    let server = kletka.serve(NO_JUDGING);
    let sent = Client::new(&kletka, &server, "late", "pupil").submit(&program("print(1)"));
    kletka.run(&["restore", &file]).exits(2).complains("--force");
    kletka.run(&["restore", &file, "--force"]).exits(2).complains("in use");
    drop(server);
    let said = kletka.run(&["restore", &file, "--force"]).succeeds().stdout;
    kletka.run(&["user", "list"]).prints("early").never_says("late");
    let replaced = said.rsplit_once("saved in ").unwrap().1.trim_end().trim_end_matches('.');
    kletka.run(&["restore", replaced, "--check"]).succeeds().prints("accounts: 2, submissions: 1");
    let server = kletka.serve(NO_JUDGING);
    let next = Client::new(&kletka, &server, "later", "pupil").submit(&program("print(1)"));
    assert!(number(&next) > number(&sent));
}

/// The file is what `kletka backup` wrote of a site with one pupil and two submissions. Schools
/// have such files, so it is never made anew.
#[test]
fn a_backup_by_the_first_release_restores() {
    let kletka = Kletka::new();
    kletka.file("old.kletka", include_bytes!("schema-3.kletka"));
    kletka.run(&["restore", "old.kletka"]).succeeds().prints("accounts: 1, submissions: 2");
    let server = kletka.serve(NO_JUDGING);
    let pupil = Visitor::new(&server.url);
    log_in(&pupil, &pupil.get("/login"), "pupil").is(303);
    pupil.get("/submissions/2/source").says("print(8)  # восемь");
    let pupil = Client::of(&kletka, &server, "pupil");
    assert_eq!(pupil.json("/api/v1/submissions/1")["report"]["verdict"], "WA");
    assert_eq!(pupil.json("/api/v1/submissions/2")["status"], "queued");
}
