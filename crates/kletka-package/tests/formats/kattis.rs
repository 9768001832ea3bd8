//! The Problem Package Format: legacy, the draft and 2025-09.

use kletka_testing::package::examples::{current_subtasks, legacy_subtasks};
use kletka_testing::package::{CURRENT, Fixture, RIGHT, assert_holds};

use crate::reading::ReadFixture;

#[test]
fn legacy_subtasks_are_scored_by_the_default_grader() {
    let fixture = legacy_subtasks();
    fixture.scores(&[], "AC 100/100").scores(&[4], "WA 30/100");
    fixture.scores(&[3], "WA 0/100").scores(&[1], "AC 100/100");
}

#[test]
fn legacy_graders_can_average_and_take_the_best() {
    let fixture = legacy_subtasks();
    fixture.put("data/secret/testdata.yaml", "grader_flags: max always_accept");
    fixture.put(
        "data/secret/g2/testdata.yaml",
        "{grader_flags: avg, accept_score: 90, reject_score: 9}",
    );
    fixture.scores(&[], "AC 90/90").scores(&[4], "WA 63/90");
}

#[test]
fn a_package_without_its_config_is_read_by_its_other_files() {
    let fixture = legacy_subtasks().with("submissions/accepted/a.py", RIGHT);
    std::fs::remove_file(fixture.kletka.folder().join("p/problem.yaml")).unwrap();
    fixture.scores(&[4], "WA 30/100");
    assert_holds(
        &fixture.diagnostics().1,
        &["problem.yaml: This file is missing", "type: scoring"],
    );
}

#[test]
fn current_groups_have_sums_and_dependencies() {
    let fixture = current_subtasks();
    fixture.scores(&[], "AC 100/100").scores(&[5], "WA 75/100");
    fixture.scores(&[3], "WA 50/100").scores(&[1], "WA 70/100");
}

#[test]
fn the_draft_may_mix_both_generations() {
    let config = "{problem_format_version: 2023-07-draft, type: scoring, limits: {time_limit: 1}}";
    legacy_subtasks().with("problem.yaml", config).scores(&[4], "WA 30/100");
}

#[test]
fn the_oldest_packages_keep_their_grading_in_problem_yaml() {
    let config = "type: scoring\ngrading: {on_reject: grade, accept_score: 25, range: 0 100}";
    let fixture = Fixture::new("--- .timelimit\n2").with("problem.yaml", config);
    fixture.with_data("secret", &[1, 2, 3, 4]).scores(&[1], "WA 75/100");
}

#[test]
fn a_feature_that_we_lack_is_refused_by_name() {
    let current = |more: &str| format!("{CURRENT}{more}");
    for (path, content, feature) in [
        ("problem.yaml", current("type: [scoring, multi-pass]"), "multi-pass"),
        ("problem.yaml", current("type: submit-answer"), "submit-answer"),
        ("problem.yaml", "problem_format_version: 2031-01".into(), "2031-01"),
        ("static_validator/v.py", String::new(), "static_validator"),
        ("data/secret/a/test_group.yaml", "max_score: unbounded".into(), "max_score: unbounded"),
    ] {
        current_subtasks().with(path, content).is_unreadable(feature);
    }
    let minimising = "{type: scoring, grading: {objective: min}}";
    legacy_subtasks().with("problem.yaml", minimising).is_unreadable("objective: min");
}

#[test]
fn a_package_whose_tests_were_never_generated_says_so() {
    Fixture::new("--- problem.yaml\nname: A")
        .with_data("sample", &[1])
        .is_unreadable("run its script");
}

#[test]
fn a_file_with_a_forbidden_name_counts_as_absent() {
    let fixture = Fixture::new("--- data/secret/1 (copy).in\n5\n--- data/secret/-old/1.in\n5")
        .with("problem.yaml", CURRENT)
        .with_data("secret", &[1]);
    fixture.put("submissions/accepted/a.py", RIGHT).put("submissions/accepted/a (2).py", "1 / 0");
    assert_eq!(fixture.test_names(), "secret/1");
    assert_eq!(fixture.problem().solutions.len(), 1);
    let (errors, warnings) = fixture.diagnostics();
    assert_eq!(errors, "");
    assert_holds(&warnings, &["1 (copy).in: This is ignored", "a (2).py: This is ignored"]);

    let in_russian = Fixture::new("").with("problem.yaml", CURRENT);
    in_russian
        .with_pairs("data/secret/тест#.in", "data/secret/тест#.ans", &[1])
        .scores(&[], "AC 100/100");
}
