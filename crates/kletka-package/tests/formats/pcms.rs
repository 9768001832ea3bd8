//! Folders with the `problem.xml` of PCMS and IJE.

use kletka_problem::Locale;
use kletka_testing::package::{Fixture, assert_holds};

use crate::reading::{ReadFixture, file_names, limits};

const FILES: &str = r###"input-href="##" answer-href="##.a""###;

fn xml(script: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="windows-1251"?>
<problem id=" "><name value="Twice"/><judging><script type="%ioi">
{script}
</script></judging></problem>"#
    )
}

fn with_tests(script: &str, numbers: &[i32]) -> Fixture {
    Fixture::new("").with("PROBLEM.xml", xml(script)).with_pairs("0#", "0#.A", numbers)
}

#[test]
fn limits_file_names_and_points_are_read() {
    let fixture = with_tests(
        &format!(
            r#"<testset {FILES} input-name="two.in" output-name="two.out"
                time-limit="1500ms" memory-limit="64Mb">
            <test points="0"/><test points="30"/><test points="20"/></testset>"#
        ),
        &[1, 2, 3],
    );
    let problem = fixture.problem();
    assert_eq!(problem.title.text(Locale::En), "Twice");
    assert_eq!([limits(&problem), file_names(&problem)], ["1.5 s, 64 MiB", "two.in two.out"]);
    fixture.scores(&[], "AC 50/50").scores(&[1, 2], "WA 20/50");
    assert_eq!(fixture.test_names(), "sample/01 secret/02 secret/03");

    fixture.put("judge.yaml", "groups: {all: {tests: 1-, points: 7}}").scores(&[], "AC 7/7");
}

#[test]
fn groups_keep_their_rules_bonuses_and_dependencies() {
    let fixture = with_tests(
        &format!(
            r#"<testset name="main" {FILES} input-name="*" time-limit="2.0s" memory-limit="268435456">
            <test-group scoring="sum"><test/></test-group>
            <test-group scoring="group" group-bonus="30" require-groups="1 "><test/><test/></test-group>
            <test-group scoring="sum" group-bonus="10" require-groups="2">
              <test points="25"/><test points="35"/>
            </test-group></testset>"#
        ),
        &[1, 2, 3, 4, 5],
    );
    fixture.scores(&[], "AC 100/100").scores(&[4], "WA 65/100");
    fixture.scores(&[3], "WA 0/100").scores(&[1], "WA 0/100");
}

#[test]
fn a_problem_without_points_is_solved_or_not() {
    let script = r#"<testset input-href="my\t#.q" answer-href="my\t#.z" test-count="2"/>"#;
    let fixture = Fixture::new("").with("problem.xml", xml(script));
    let fixture = fixture.with_pairs("My/t#.q", "My/t#.z", &[1, 2]);
    fixture.scores(&[], "AC 100/100").scores(&[2], "WA 0/100");
}

#[test]
fn problems_in_a_folder_called_tests_are_told_apart_and_the_blank_one_is_left_out() {
    let blank = xml(&format!(r#"<testset {FILES}><test points="1"/></testset>"#));
    let fixture = Fixture::new("")
        .with("tests/0/PROBLEM.xml", &blank)
        .with("tests/P1/PROBLEM.xml", &blank)
        .with("tests/Z1/problem.XML", &blank)
        .with_pairs("tests/P1/0#", "tests/P1/0#.a", &[1])
        .with_pairs("tests/Z1/0#", "tests/Z1/0#.a", &[1]);
    let packages = kletka_package::open(&fixture.path()).unwrap();
    let found: Vec<_> = packages.iter().map(|it| (&*it.slug, it.problem.max_score())).collect();
    assert_eq!(found, [("p1", 1.0), ("z1", 1.0)]);
}

#[test]
fn faults_and_programs_that_are_not_run_are_named_with_their_lines() {
    let script = format!(
        r#"<verifier type="%testlib"><binary href="test.exe"/></verifier>
        <evaluator type="%ije"><binary href="eval.exe"/></evaluator>
        <testset {FILES} time-limit="soon"><test points="1"/><test points="1"/></testset>"#
    );
    let (errors, warnings) = with_tests(&script, &[1]).diagnostics();
    assert_holds(&errors, &["PROBLEM.xml:5: “time-limit” cannot be “soon”", "02 is missing"]);
    assert_holds(&warnings, &["PROBLEM.xml:3: The source", "PROBLEM.xml:4: This program"]);
}
