//! Servers and workers that share PostgreSQL and no files.

use kletka_archive::{NewRun, Role, Work};
use kletka_testing::Server;
use rustix::process::Signal;
use sqlx::Row;

use crate::support::{Client, Database, Store, program, sum, wait_for, wait_until};

#[test]
fn a_restricted_worker_judges_and_another_server_shows_it_live() {
    let database = Database::postgres();
    sum::import(&database.kletka);
    let machines = [database.machine(), database.machine()];
    let [first, second] = machines.each_ref().map(|machine| machine.serve(&["--workers", "0"]));
    let site = Store::open(&database);
    let session = site.logged_in("anna", Role::Pupil).token;
    let viewer = site.ok(site.session_viewer(&session));
    let anna = Client::with_token(&site.ok(site.create_token(&viewer, "", None)));

    let id = anna.submit(&first.url, sum::SLUG, sum::RIGHT);
    let mut live = anna.page(&format!("{}/submissions/{id}/events", second.url), &session);
    assert!(live.any(|line| line.contains("queue")));

    let (role, as_worker) = database.new_role();
    database.kletka.run(&["database", "grant-worker", &role]).succeeds();
    let mut worker = Server::spawn(as_worker.kletka.command(&["worker", "--workers", "1"]));
    assert!(live.any(|line| line.contains("Accepted")));
    assert!(live.any(|line| line == "event: end"));

    // The other kinds of job: an explanation, a search for the line and a trial run.
    let wrong = site.settled(site.send(&viewer, "perimeter", "print("));
    assert!(wrong.report.unwrap().explanation.is_some());
    let slip = "import sys\ninput()\nprint(sum(map(int, sys.stdin.read().split())) + 1)";
    let slip = site.settled(site.send(&viewer, "matrixsum", slip));
    site.ok(site.locate(&viewer, slip.entry.id));
    let located = site.settled(slip.entry.id).report.unwrap().explanation.unwrap().location;
    assert_eq!(located.unwrap().line, Some(3));
    let Work::Program(program) = program("", sum::RIGHT).work else { unreachable!() };
    let run = NewRun {
        problem: Some(sum::SLUG.into()),
        program,
        input: Some("20 22".into()),
        is_traced: false,
    };
    let run = site.ok(site.start_run(&viewer, run));
    assert_eq!(
        wait_for("a run", || site.ok(site.run(&viewer, run)).outcome).cases[0].output,
        "42\n"
    );
    database.assert_counters_are_right();

    worker.signal(Signal::TERM);
    assert_eq!(worker.exit_status(), Some(0));
    assert!(!worker.log().contains("denied"));
}

#[test]
fn a_worker_role_reaches_no_credentials_and_no_people() {
    let database = Database::postgres();
    let (role, as_worker) = database.new_role();
    let grant = |role: &str| database.kletka.run(&["database", "grant-worker", role]);
    grant("nobody\"; --").exits(2).complains("has no role");
    as_worker.kletka.run(&["worker"]).exits(3).complains("grant-worker");
    database.run(&format!("GRANT SELECT ON passwords TO {role}"));
    grant(&role).succeeds();

    as_worker.run("SELECT 1 FROM jobs");
    let closed = ["passwords", "secrets", "sessions", "tokens", "class_codes", "people", "drafts"];
    let reads = closed.map(|table| format!("SELECT 1 FROM {table}"));
    let writes = ["UPDATE people SET role = 'admin'", "DELETE FROM submissions"];
    for statement in reads.iter().map(String::as_str).chain(writes) {
        let error = as_worker.try_run(statement).err().expect(statement).to_string();
        assert!(error.contains("permission denied"), "{statement}: {error}");
    }
    as_worker.kletka.run(&["user", "add", "eve", "--role", "admin"]).exits(3);

    grant(&database.run("SELECT CAST(current_user AS TEXT)")[0].get::<String, _>(0)).exits(2);
    database.run("GRANT SELECT ON tokens TO PUBLIC");
    grant(&role).exits(2).complains("could still reach");
}

#[test]
fn a_change_wakes_the_other_servers() {
    let database = Database::postgres();
    let (first, second) = (Store::open(&database), Store::open(&database));
    let [anna] = first.pupils(["anna"]);
    let mut changes = second.wait(async { second.changes() });
    wait_until("a listener", || {
        database
            .count("pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'")
            == 1
    });
    // Polling takes two seconds, so only a notification can end so short a wait.
    let soon = std::time::Duration::from_millis(300);
    let mut is_woken =
        || second.wait(async { tokio::time::timeout(soon, changes.next()).await.is_ok() });
    wait_until("quiet", || !is_woken());
    first.send(&anna, "cities", "AC");
    wait_until("a notification", is_woken);
}
