//! Databases of other releases.
//!
//! `fixtures/` has a small site of each release, named after its database's format: the SQLite file,
//! and the backup, from which the same site is made on PostgreSQL. Every later release must open
//! them, so they are never made anew.

use std::fs;

use kletka_archive::{SubmissionQuery, Viewer};
use kletka_testing::Server;

use crate::support::{Database, Store, sum};

on_both! {
    a_site_of_the_first_release_opens_and_works,
    a_site_of_the_second_release_opens_and_works,
    stored_problems_keep_the_meaning_that_the_first_release_gave_them,
    processes_that_start_together_make_one_schema_and_refuse_a_newer_one,
}

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/server/fixtures");

fn put_in_place(fixture: &str, database: &Database) {
    if database.url.is_some() {
        database.kletka.run(&["restore", &format!("{FIXTURES}/{fixture}.kletka")]).succeeds();
    } else {
        let bytes = fs::read(format!("{FIXTURES}/{fixture}.sqlite")).unwrap();
        database.kletka.file("kletka-data/kletka.sqlite", bytes);
    }
}

fn a_site_of_the_first_release_opens_and_works(database: &Database) {
    put_in_place("format-3", database);
    let site = Store::open(database);
    let olga = Viewer::Person(site.ok(site.log_in("olga", "четыре клетки", "")).person);
    assert!(site.ok(site.registration_open()), "only a new site starts closed");
    assert_eq!(site.ok(site.classes(&olga))[0].name, "7А");
    let assignment = site.ok(site.assignments(&olga))[0].id;
    let sheet = site.ok(site.sheet(&olga, assignment, None));
    let results: Vec<_> = sheet.lines.iter().map(|it| (&*it.pupil.name, it.points())).collect();
    assert_eq!(results, [("Первая Анна", Some(100.0)), ("Второй Борис", None)]);
    assert_eq!(sheet.lines[0].given.as_ref().unwrap().mark, 4);

    let everyone = SubmissionQuery { everyone: true, ..Default::default() };
    let sent = site.ok(site.submissions(&olga, &everyone)).items;
    let verdicts: Vec<_> = sent.iter().map(|it| it.verdict.map(|it| it.code())).collect();
    assert_eq!(verdicts, [None, Some("AC"), Some("WA"), Some("AC")]);
    let explanation = site.settled(sent[2].id).report.unwrap().explanation.unwrap();
    assert!(explanation.counterexample.is_some());
    let comment = site.ok(site.comments(&olga, sent[2].id)).remove(0);
    assert_eq!(comment.text, "Посмотри на контрпример.");
    assert_eq!(comment.author_name.as_ref(), olga.person().map(|olga| &olga.name));

    // The program that was waiting is judged on the imported problem's stored tests.
    let _worker = Server::spawn(database.kletka.command(&["worker", "--workers", "1"]));
    assert_eq!(site.verdict(sent[0].id), "AC");
    assert!(site.send(&olga, sum::SLUG, sum::RIGHT) > sent[0].id);
    assert_eq!(site.entry(&olga, "perimeter").rejected, 1);
}

#[test]
fn a_refused_restore_does_not_upgrade_the_site() {
    let database = &Database::sqlite();
    put_in_place("format-3", database);
    let restore = ["restore", &format!("{FIXTURES}/format-14.kletka")];
    database.kletka.run(&restore).exits(2).complains("nothing was changed");
    assert_eq!(database.count("migrations"), 3);
    database.kletka.run(&[restore[0], restore[1], "--force"]).succeeds();
    assert_eq!(database.count("assignments"), 2);
}

fn a_site_of_the_second_release_opens_and_works(database: &Database) {
    put_in_place("format-14", database);
    let site = Store::open(database);
    let olga = Viewer::Person(site.ok(site.log_in("olga", "четыре клетки", "")).person);
    let anna = site.ok(site.log_in("pervaya.a", "vuhi-xutu-huhe-89", "")).person;
    let anna = Viewer::Person(anna);
    let mut assignments: Vec<_> = site.ok(site.assignments(&olga)).iter().map(|it| it.id).collect();
    assignments.sort_by_key(ToString::to_string);
    let [homework, olympiad] = assignments[..] else { panic!("{assignments:?}") };
    let points = |assignment| -> Vec<_> {
        site.ok(site.sheet(&olga, assignment, None)).lines.iter().map(|it| it.points()).collect()
    };
    assert_eq!(points(homework), [Some(100.0), None]);
    assert_eq!(points(olympiad), [None, Some(100.0)]);
    let question = site.ok(site.jury_messages(&olga, olympiad)).remove(0).question;
    assert_eq!(question.as_deref(), Some("Год положителен?"));
    let course = site.ok(site.courses(&anna)).remove(0);
    assert_eq!((course.units.len(), course.solved, course.total), (1, 1, 2));
    assert_eq!(site.ok(site.kept_programs(&anna)).len(), 1);
    let tables = ["marks", "term_marks", "variants", "submissions WHERE frozen = 1"];
    assert_eq!(tables.map(|table| database.count(table)), [1; 4]);

    let sent = site.ok(site.submissions(&anna, &SubmissionQuery::default())).items;
    let verdicts: Vec<_> = sent.iter().map(|it| it.verdict.unwrap().code()).collect();
    assert_eq!(verdicts, ["WA", "WA", "AC", "WA"]);
    let explanation = site.settled(sent[3].id).report.unwrap().explanation.unwrap();
    assert_eq!(explanation.counterexample.unwrap().input, "1\n-1\n");

    // The teacher's described problem is judged on the tests that were chosen for it then.
    let _worker = Server::spawn(database.kletka.command(&["worker", "--workers", "1"]));
    let right = "input()\nprint(max(map(int, input().split())))";
    let report = site.settled(site.send(&anna, "naibolshee-chislo", right)).report.unwrap();
    assert_eq!((report.verdict.code(), report.tests.len()), ("AC", 82));
}

/// The first release kept verifications and previews in a queue of their own.
#[test]
fn the_jobs_of_both_old_queues_survive_the_upgrade() {
    let database = Database::sqlite();
    put_in_place("format-3", &database);
    database.run(
        "UPDATE problem_versions SET findings = NULL;
         INSERT INTO author_jobs (version_id, goal) SELECT MAX(id), 'verify' FROM problem_versions;
         INSERT INTO author_jobs (submission_id, problem_id, problem_version, language)
         SELECT submissions.id, problem_id, version, language FROM submissions
         JOIN problems ON problems.id = problem_id WHERE verdict = 'AC' AND slug = 'sum' LIMIT 1",
    );
    let site = Store::open(&database);
    assert_eq!(database.count("jobs"), 3);
    let _worker = Server::spawn(database.kletka.command(&["worker", "--workers", "1"]));
    site.wait_for_empty_queue();
    assert_eq!(database.count("problem_versions WHERE findings IS NOT NULL"), 1);
    assert_eq!(database.count("rejudge_previews WHERE verdict = 'AC'"), 1);
    assert_eq!(database.count("submissions WHERE verdict IS NULL"), 0);
}

/// The backup has three problems, stored as the first release stored them: with no record of what
/// was inferred. `pcms` has the tests 1 and 2 and a `PROBLEM.xml` with 1 s, 64 MiB
/// and points. `folders` has `01/sum.in` and `02/sum.in`, which were read as subtasks. `comma` has
/// one group with `points: 1,5` between braces, which was read as 1.
fn stored_problems_keep_the_meaning_that_the_first_release_gave_them(database: &Database) {
    let kletka = &database.kletka;
    kletka.run(&["restore", &format!("{FIXTURES}/unrecorded-problems.kletka")]).succeeds();
    kletka.file("half.py", "input()\nprint(2)\n");
    let score = |slug| {
        let report = kletka.run(&["judge", slug, "half.py", "--no-explain", "--json"]).json();
        format!("{}/{}", report["score"], report["max_score"])
    };
    assert_eq!(["pcms", "folders", "comma"].map(score), ["0/100", "50/100", "1/1"]);
    kletka.run(&["show", "pcms"]).prints("2 s").prints("256 ");

    // Importing is what gives a problem today's reading.
    let xml = r###"<problem><testset input-href="##" answer-href="##.a" time-limit="1000ms">
        <test points="3"/><test points="4"/></testset></problem>"###;
    for (name, text) in
        [("PROBLEM.xml", xml), ("01", "1"), ("01.a", "2"), ("02", "2"), ("02.a", "4")]
    {
        kletka.file(&format!("pcms/{name}"), text);
    }
    kletka.run(&["import", "pcms", "--update"]).succeeds();
    assert_eq!(score("pcms"), "3/7");
    kletka.run(&["show", "pcms"]).prints("1 s");
}

fn processes_that_start_together_make_one_schema_and_refuse_a_newer_one(database: &Database) {
    let add = |login| Server::spawn(database.kletka.command(&["user", "add", login]));
    for mut process in ["anna", "boris", "clara"].map(add) {
        assert_eq!(process.exit_status(), Some(0));
    }
    assert_eq!(database.count("people"), 3);

    database.run("INSERT INTO migrations VALUES (1000, 0)");
    database.kletka.run(&["user", "add", "dina"]).exits(2).complains("newer Kletka");
    assert_eq!(database.count("people"), 3);
}
