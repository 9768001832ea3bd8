//! A server that is killed, asked to stop, or out of disk.

use std::fs;
use std::process::Command;

use kletka_testing::{Server, binary};
use rustix::process::{Pid, Resource, Rlimit, Signal, prlimit};

use crate::support::{Client, Database, sum, wait_until};

on_both! {
    what_was_acknowledged_survives_a_kill_and_is_judged_once,
    sigterm_finishes_what_is_running_and_leaves_the_rest_queued,
    a_full_disk_refuses_new_work_and_loses_nothing,
    a_test_that_a_worker_cannot_fetch_makes_the_program_wait,
}

/// A server that is in the middle of the first of three programs.
fn busy_server(database: &Database) -> (Server, Client, [String; 3]) {
    let anna = Client::new(&database.kletka, "anna", "pupil");
    let server = database.kletka.serve(&["--workers", "1"]);
    let slow = format!("import time\ntime.sleep(0.4)\n{}", sum::RIGHT);
    let sources = [&slow, sum::PROGRAMS[1].0, sum::RIGHT];
    let ids = sources.map(|source| anna.submit(&server.url, sum::SLUG, source));
    wait_until("judging", || anna.submission(&server.url, &ids[0]).unwrap()["status"] != "queued");
    (server, anna, ids)
}

fn what_was_acknowledged_survives_a_kill_and_is_judged_once(database: &Database) {
    sum::import(&database.kletka);
    drop(database.kletka.serve(&["--workers", "0"]));
    let before = database.results_revision();
    let (server, anna, ids) = busy_server(database);
    drop(server);
    // So the job goes on only if the new server sees for itself that the old one is dead.
    database.run("UPDATE jobs SET lease_until = lease_until * 2");

    let server = database.kletka.serve(&["--workers", "1"]);
    assert_eq!(ids.map(|id| anna.verdict(&server.url, &id)), ["AC", "WA", "AC"]);
    assert_eq!(database.results_revision() - before, 3);
    database.assert_counters_are_right();
}

fn sigterm_finishes_what_is_running_and_leaves_the_rest_queued(database: &Database) {
    sum::import(&database.kletka);
    let (mut server, _, ids) = busy_server(database);
    server.signal(Signal::TERM);
    assert_eq!(server.exit_status(), Some(0));
    assert_eq!(database.count(&format!("submissions WHERE id = {} AND verdict = 'AC'", ids[0])), 1);
    let untouched = database.count("jobs WHERE attempts = 0 AND token IS NULL");
    assert_eq!(untouched, database.count("submissions WHERE verdict IS NULL"));
    assert_eq!(database.count("workers WHERE stopped = 0"), 0);
}

/// SQLite's files are kept from growing. PostgreSQL is made to give the error of a full disk.
fn set_full(database: &Database, server: &Server, is_full: bool) {
    if database.url.is_none() {
        let log = fs::metadata(database.sqlite_file().with_extension("sqlite-wal")).unwrap();
        let limit = Rlimit { current: is_full.then_some(log.len() + 10_000), maximum: None };
        prlimit(Pid::from_raw(server.pid() as i32), Resource::Fsize, limit).unwrap();
    } else if is_full {
        database.run(
            "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
             CREATE TRIGGER no_room BEFORE INSERT ON workers EXECUTE FUNCTION no_room();
             CREATE TRIGGER no_room BEFORE INSERT OR UPDATE ON jobs EXECUTE FUNCTION no_room()",
        );
    } else {
        database.run("DROP FUNCTION no_room CASCADE");
    }
}

fn a_full_disk_refuses_new_work_and_loses_nothing(database: &Database) {
    sum::import(&database.kletka);
    let anna = Client::new(&database.kletka, "anna", "pupil");
    let serve = database.kletka.command(&[]);
    // With the signal ignored, a write past the limit fails as it does on a full disk.
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        "trap '' XFSZ; exec \"$0\" serve --listen 127.0.0.1:0 --workers 0",
        binary(),
    ]);
    for (name, value) in serve.get_envs() {
        shell.env(name, value.unwrap_or_default());
    }
    let server = Server::start(shell);
    let earlier = anna.submit(&server.url, sum::SLUG, sum::RIGHT);

    set_full(database, &server, true);
    let send = || anna.try_submit(&server.url, sum::SLUG, sum::RIGHT, "key").unwrap();
    let (status, body) = send();
    assert!(status == 503 && body.to_string().contains("disk is full"), "{status} {body}");
    assert_eq!(anna.submission(&server.url, &earlier).unwrap()["place"], 1);

    if database.url.is_some() {
        let restarted = database.kletka.serve(&["--workers", "1"]);
        assert!(anna.submission(&restarted.url, &earlier).is_some());
    }

    set_full(database, &server, false);
    let (status, body) = send();
    assert_eq!((status, database.count("submissions")), (201, 2));
    let _worker = Server::spawn(database.kletka.command(&["worker", "--workers", "1"]));
    for id in [&earlier, body["id"].as_str().unwrap()] {
        assert_eq!(anna.verdict(&server.url, id), "AC");
    }
}

fn a_test_that_a_worker_cannot_fetch_makes_the_program_wait(database: &Database) {
    sum::import(&database.kletka);
    let anna = Client::new(&database.kletka, "anna", "pupil");
    let server = database.kletka.serve(&["--workers", "1"]);
    let send = || anna.submit(&server.url, sum::SLUG, sum::RIGHT);
    assert_eq!(anna.verdict(&server.url, &send()), "AC");

    // The problem stays in memory, but no test can be copied to the disk.
    let cache = database.kletka.data().join("cache");
    fs::remove_dir_all(&cache).unwrap();
    fs::write(&cache, "").unwrap();
    let id = send();
    wait_until("a try", || server.log().contains("has to wait"));
    assert_eq!(database.count("jobs WHERE failures = 0"), 1);
    fs::remove_file(cache).unwrap();
    assert_eq!(anna.verdict(&server.url, &id), "AC");
}
