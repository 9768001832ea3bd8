//! A school of the first release, in which pupils had been moved, gets their results back.

use kletka_archive::school::Line;
use kletka_archive::{SubmissionQuery, Viewer};
use kletka_problem::Locale;

use crate::support::school::id;
use crate::support::{Database, OPERATOR, Store};

on_both! {
    an_old_database_gets_enrolments_and_windows,
    an_old_backup_gets_them_too_and_a_new_backup_keeps_them,
}

const SCHEMA_3: [&str; 3] = [
    include_str!("../../../../kletka-archive/migrations/0001_start.sql"),
    include_str!("../../../../kletka-archive/migrations/0002_authoring.sql"),
    include_str!("../../../../kletka-archive/migrations/0003_school.sql"),
];
const SCHOOL: &str = include_str!("../fixtures/moved-pupils.sql");
const BACKUP: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/server/fixtures/moved-pupils.kletka");

// The ids in the fixture.
const SEVEN_A: &str = "1";
const SEVEN_B: &str = "2";
const TEST: &str = "1";
const HOMEWORK: &str = "2";

fn an_old_database_gets_enrolments_and_windows(database: &Database) {
    let spellings = if database.url.is_some() {
        ["BIGSERIAL PRIMARY KEY", "BYTEA", "TEXT COLLATE \"C\"", ""]
    } else {
        database.kletka.file("kletka-data/kletka.sqlite", "");
        ["INTEGER PRIMARY KEY AUTOINCREMENT", "BLOB", "TEXT", "WITHOUT ROWID"]
    };
    let mut script = format!(
        "BEGIN;
         CREATE TABLE migrations (version BIGINT PRIMARY KEY, applied_at BIGINT);
         INSERT INTO migrations VALUES (1, 0), (2, 0), (3, 0);
         {} {SCHOOL} COMMIT;",
        SCHEMA_3.concat(),
    );
    for (word, spelling) in ["{id}", "{blob}", "{sorted_text}", "{clustered}"].iter().zip(spellings)
    {
        script = script.replace(word, spelling);
    }
    database.run(&script);

    let site = Store::open(database);
    assert_results_are_where_they_were_earned(&site);
    let (olga, boris) = (person(&site, "olga"), person(&site, "boris"));
    let [from, to] = [SEVEN_A, SEVEN_B].map(|class| class.parse().unwrap());
    site.ok(site.move_pupil(&olga, from, id(&boris), Some(to)));
    assert_eq!(results(&site, TEST)[1], "boris 7A (left) 70");
}

fn an_old_backup_gets_them_too_and_a_new_backup_keeps_them(database: &Database) {
    let kletka = &database.kletka;
    kletka.run(&["restore", BACKUP]).succeeds();
    assert_results_are_where_they_were_earned(&Store::open(database));

    kletka.run(&["backup", "new.kletka"]).succeeds();
    database.run("DELETE FROM participants; DELETE FROM enrolments");
    kletka.run(&["restore", "new.kletka", "--force"]).succeeds();
    assert_results_are_where_they_were_earned(&Store::open(database));
}

fn person(site: &Store, login: &str) -> Viewer {
    Viewer::Person(site.ok(site.person_by_login(OPERATOR, login)))
}

fn results(site: &Store, assignment: &str) -> Vec<String> {
    let describe = |line: &Line| {
        let left = if line.has_left { " (left)" } else { "" };
        let points = line.points().map_or("-".to_owned(), |points| points.to_string());
        format!("{} {}{left} {points}", line.pupil.login, line.handout.class_name)
    };
    site.ok(site.sheet(OPERATOR, assignment.parse().unwrap(), None))
        .lines
        .iter()
        .map(describe)
        .collect()
}

fn assert_results_are_where_they_were_earned(site: &Store) {
    assert_eq!(
        results(site, TEST),
        ["boris 7A 70", "anna 7A (left) 100", "gleb 7A (left) 40", "dina 7B 50"]
    );
    assert_eq!(results(site, HOMEWORK), ["boris 7A -", "vera 7A (left) 100"]);

    let (olga, pavel) = (person(site, "olga"), person(site, "pavel"));
    let all_marks = |class: &str| {
        let class = class.parse().unwrap();
        let csv = site.ok(site.class_marks(&olga, class, Locale::En)).csv().unwrap();
        String::from_utf8(csv).unwrap().lines().skip(1).map(str::to_owned).collect::<Vec<_>>()
    };
    assert_eq!(all_marks(SEVEN_A), ["1;boris;;", ";anna;5;", ";gleb;3;"]);
    assert_eq!(all_marks(SEVEN_B), ["1;dina;", "2;anna;"]);
    let glebs = site.ok(site.own_sheet(&person(site, "gleb"), TEST.parse().unwrap()));
    assert_eq!(glebs.lines[0].given.as_ref().unwrap().mark, 3);

    let everyone = SubmissionQuery { everyone: true, ..SubmissionQuery::default() };
    let readable_by = |teacher| {
        let entries = site.ok(site.submissions(teacher, &everyone)).items;
        entries.iter().map(|entry| entry.id.to_string()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(readable_by(&olga), "5 4 3 2 1");
    assert_eq!(readable_by(&pavel), "8 6 5");
}
