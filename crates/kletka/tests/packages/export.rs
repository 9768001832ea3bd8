//! `kletka export`: what is read back gives the same verdicts and scores.

use std::fs;

use kletka_testing::package::examples::{
    current_subtasks, full_with_groups, legacy_subtasks, standard,
};
use kletka_testing::package::{Fixture, RIGHT, assert_holds, summary, wrong_on};

use crate::interactive::{kattis_dialogue, polygon_dialogue};

const FORMATS: [&str; 2] = ["2025-09", "legacy"];

/// Judges the export without its `judge.yaml`, as another system would, and then with it.
#[track_caller]
fn assert_round_trip(fixture: &Fixture, failing: &[&[i32]]) {
    let sources: Vec<String> = failing.iter().map(|inputs| wrong_on(inputs)).collect();
    let results = |path: &str, sources: &[String]| -> Vec<String> {
        sources.iter().map(|source| summary(&fixture.judge_at(path, source).json())).collect()
    };
    let expected = results("./p", &sources);
    for format in FORMATS {
        let path = format!("{format}/p");
        fixture.run(&["export", "./p", format, "--format", format]).succeeds().prints(&path);
        fixture.run(&["verify", &path]).succeeds();
        assert_eq!(results(&path, &sources[..1]), expected[..1], "{format}");
        let _ = fs::remove_file(fixture.kletka.folder().join(&path).join("judge.yaml"));
        assert_eq!(results(&path, &sources), expected, "{format} alone");
    }
}

fn read(fixture: &Fixture, path: &str) -> String {
    fs::read_to_string(fixture.kletka.folder().join(path)).unwrap()
}

#[test]
fn current_groups_survive_both_formats() {
    let fixture = current_subtasks()
        .with("submissions/accepted/a.py", RIGHT)
        .with("submissions/wrong_answer/b.py", wrong_on(&[5]))
        .with("submissions/rejected/c.py", "1 / 0");
    assert_round_trip(&fixture, &[&[5]]);
    for path in ["partially_accepted/b.py", "run_time_error/c.py"] {
        read(&fixture, &format!("legacy/p/submissions/{path}"));
    }
}

#[test]
fn legacy_subtasks_survive_with_their_credits() {
    let fixture = legacy_subtasks().with("submissions/partially_accepted/b.py", wrong_on(&[4]));
    assert_round_trip(&fixture, &[&[4]]);
    assert_holds(&read(&fixture, "2025-09/p/problem.yaml"), &["license: cc0", "A. Author"]);
    assert_eq!(read(&fixture, "legacy/p/problem.yaml"), read(&fixture, "p/problem.yaml"));
}

#[test]
fn polygon_s_groups_survive() {
    assert_round_trip(&full_with_groups(), &[&[4]]);
}

#[test]
fn generated_tests_go_out_as_files() {
    let fixture = standard();
    assert_round_trip(&fixture, &[&[7], &[]]);
    assert_eq!(read(&fixture, "legacy/p/data/secret/03.ans"), "14\n");
}

#[test]
fn interactors_survive() {
    assert_round_trip(&kattis_dialogue(), &[&[3], &[]]);
    assert_round_trip(&polygon_dialogue(), &[&[1], &[]]);
}

#[test]
fn a_pascal_checker_takes_its_unit_along() {
    let checker =
        "uses testlib; begin if ouf.ReadLongint < 0 then Quit(_WA, ''); Quit(_OK, '') end.";
    let fixture = Fixture::new("").with("check.dpr", checker).with_pairs("#", "#.a", &[2, 10]);
    fixture.put("jury.dpr", "var n: integer; begin read(n); writeln(2 * n) end.");
    fixture.put("old.pas", "var n: integer; begin for n := 1 to 1 do read(n); writeln(0) end.");
    assert_round_trip(&fixture, &[&[10], &[]]);
    assert!(read(&fixture, "legacy/p/submissions/accepted/jury.pas").starts_with("{$mode delphi}"));
}

#[test]
fn a_checker_by_lines_goes_out_as_a_program() {
    let fixture = Fixture::new("--- judge.yaml\nchecker: lcmp").with_pairs("#", "#.a", &[1]);
    assert_round_trip(&fixture, &[&[1], &[]]);
    assert_eq!(summary(&fixture.judge_at("legacy/p", "print()\nprint(2)").json()), "WA 0/100");
}

#[test]
fn a_failed_export_names_the_cause_and_leaves_nothing() {
    let fixture = legacy_subtasks().with("data/secret/testdata.yaml", "grader_flags: max");
    fixture
        .run(&["export", "./p", "out"])
        .exits(2)
        .complains("2025-09 cannot express this way of adding up");
    fixture.run(&["export", "life-by-hand", "out"]).exits(2).complains("solved by a program");
    fixture
        .run(&["export", "./p", "out", "--format", "polygon"])
        .exits(2)
        .complains("2025-09, legacy");
    assert_eq!(fs::read_dir(fixture.kletka.folder().join("out")).unwrap().count(), 0);
    fixture.run(&["export", "./p", "."]).exits(2).complains("not an empty folder");
}

#[test]
fn a_built_in_problem_needs_only_rustc() {
    let fixture = Fixture::new("");
    let rows = |name: &str| {
        let found = fixture.run(&["verify", name, "--json"]).succeeds().json();
        let rows = found["problems"][0]["submissions"].as_array().unwrap().iter().map(|row| {
            let name = row["path"].as_str().unwrap().rsplit('/').next().unwrap();
            format!("{name} {} {}", row["verdict"], row["score"])
        });
        rows.collect::<std::collections::BTreeSet<_>>()
    };
    let expected = rows("cities");
    assert!(expected.contains(r#"two_cities.py "WA" 40"#), "{expected:?}");
    for format in FORMATS {
        fixture
            .run(&["export", "cities", format, "--format", format])
            .succeeds()
            .complains("needs rustc");
        assert_eq!(rows(&format!("{format}/cities")), expected, "{format}");
    }
    assert!(!read(&fixture, "2025-09/cities/statement/problem.ru.md").contains("figure:"));
}
