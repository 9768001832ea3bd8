//! The Problem Package Format: legacy, the draft and 2025-09.

use std::os::unix::fs::symlink;

use crate::fixture::{CURRENT, Fixture, RIGHT, assert_holds, of_tests, wrong_on};

/// The usual recipe for subtasks in the legacy format.
pub fn legacy_subtasks() -> Fixture {
    Fixture::new(
        "--- problem.yaml
type: scoring
author: A. Author
license: cc0
--- .timelimit
2
--- data/testdata.yaml
on_reject: continue
grader_flags: ignore_sample
range: 0 100
--- data/secret/testdata.yaml
grader_flags: first_error accept_if_any_accepted
--- data/secret/g1/testdata.yaml
{on_reject: break, grader_flags: min, accept_score: 30, range: 0 30}
--- data/secret/g2/testdata.yaml
{on_reject: break, grader_flags: min, accept_score: 70, range: 0 70}",
    )
    .with_data("sample", &[1])
    .with_data("secret/g1", &[2, 3])
    .with_data("secret/g2", &[3, 4, 5])
}

pub fn current_subtasks() -> Fixture {
    Fixture::new(
        "--- data/secret/a/test_group.yaml
max_score: 20
--- data/secret/b/test_group.yaml
{max_score: 30, require_pass: [sample, secret/a]}
--- data/secret/c/test_group.yaml
{max_score: 50, score_aggregation: sum}",
    )
    .with("problem.yaml", format!("{CURRENT}type: scoring"))
    .with_data("sample", &[1])
    .with_data("secret/a", &[2, 3])
    .with_data("secret/b", &[4])
    .with_data("secret/c", &[5, 6])
}

#[test]
fn legacy_subtasks_are_scored_by_the_default_grader() {
    let fixture = legacy_subtasks();
    fixture.gives(RIGHT, "AC 100/100").gives(&wrong_on(&[4]), "WA 30/100");
    fixture.gives(&wrong_on(&[3]), "WA 0/100").gives(&wrong_on(&[1]), "AC 100/100");
}

#[test]
fn legacy_graders_can_average_and_take_the_best() {
    let fixture = legacy_subtasks();
    fixture.put("data/secret/testdata.yaml", "grader_flags: max always_accept");
    fixture.put(
        "data/secret/g2/testdata.yaml",
        "{grader_flags: avg, accept_score: 90, reject_score: 9}",
    );
    fixture.gives(RIGHT, "AC 90/90").gives(&wrong_on(&[4]), "WA 63/90");
}

#[test]
fn a_custom_grader_turns_the_checker_s_scores_into_points() {
    let fixture = Fixture::new(
        "--- problem.yaml
{type: scoring, validation: custom score}
--- .timelimit
2
--- data/secret/testdata.yaml
{grading: custom, grader_flags: '50', range: 0 50}
--- output_validators/v.py
import sys
open(sys.argv[3] + 'score.txt', 'w').write(input())
sys.exit(42)
--- graders/g.py
import sys
print('AC', int(sys.argv[1]) - max(float(line.split()[1]) for line in sys.stdin))",
    )
    .with_data("secret", &[1, 4]);
    fixture.gives(RIGHT, "AC 42/50");
    fixture.put("graders/g.py", "print('fine')").gives(RIGHT, "JE 0/50");
}

#[test]
fn a_package_without_its_config_is_read_by_its_other_files() {
    let fixture = legacy_subtasks().with("submissions/accepted/a.py", RIGHT);
    std::fs::remove_file(fixture.kletka.folder().join("p/problem.yaml")).unwrap();
    fixture.gives(&wrong_on(&[4]), "WA 30/100");
    assert_holds(&fixture.faults().1, &["problem.yaml: This file is missing", "type: scoring"]);
}

#[test]
fn a_test_that_groups_share_is_run_once() {
    let fixture = legacy_subtasks().with("problem.yaml", "{type: scoring, validation: custom}");
    let checker = "import os, sys\nopen(sys.argv[3] + 'teammessage.txt', 'w').write(os.urandom(8).hex())\n\
                   sys.exit(43 if input() == '-1' else 42)";
    fixture.put("output_validators/v.py", checker);
    for end in ["in", "ans"] {
        let link = fixture.kletka.folder().join(format!("p/data/secret/g2/0.{end}"));
        symlink(format!("../g1/2.{end}"), link).unwrap();
    }
    let report = fixture.report(&wrong_on(&[2]));
    assert_eq!(of_tests(&report, "verdict"), "AC WA SKIP WA SKIP SKIP SKIP");
    assert_eq!(report["tests"][3]["name"], "secret/g2/0");
    assert_eq!(report["tests"][3]["message"], report["tests"][1]["message"]);
}

#[test]
fn current_groups_have_sums_and_dependencies() {
    let fixture = current_subtasks();
    fixture.gives(RIGHT, "AC 100/100").gives(&wrong_on(&[5]), "WA 75/100");
    fixture.gives(&wrong_on(&[3]), "WA 50/100").gives(&wrong_on(&[1]), "WA 70/100");
}

#[test]
fn a_checker_gives_a_test_part_of_its_points() {
    let checker = |file: &str, score: &str| {
        format!(
            "import sys\nif input() == '10':\n open(sys.argv[3] + '{file}', 'w').write('{score}')\nsys.exit(42)"
        )
    };
    let fixture = current_subtasks();
    for (file, score, expected) in [
        ("score_multiplier.txt", "0.2", "WA 80/100"),
        ("score.txt", "10", "WA 85/100"),
        ("score.txt", "26", "JE 75/100"),
    ] {
        fixture.put("output_validator/v.py", checker(file, score)).gives(RIGHT, expected);
    }
}

#[test]
fn the_draft_may_mix_both_generations() {
    let config = "{problem_format_version: 2023-07-draft, type: scoring, limits: {time_limit: 1}}";
    legacy_subtasks().with("problem.yaml", config).gives(&wrong_on(&[4]), "WA 30/100");
}

#[test]
fn tests_have_arguments_files_and_flags_of_their_own() {
    let fixture = Fixture::new(
        "--- data/secret/test_group.yaml
args: ['{{factor}}']
--- data/secret/1.yaml
output_validator_args: [float_tolerance, 0.5]
--- data/secret/1.files/offset.txt
0.25
--- data/secret/2.files/offset.txt
0",
    )
    .with("problem.yaml", format!("{CURRENT}constants: {{factor: 2}}"))
    .with_data("secret", &[1, 2]);
    let source =
        "import sys\nprint(int(sys.argv[1]) * int(input()) + eval(open('offset.txt').read()))";
    fixture.gives(source, "AC 100/100");
}

#[test]
fn included_files_join_the_submission() {
    let fixture = Fixture::new(
        "--- include/python3/library.py
def double(n): return 2 * n
--- include/c/driver.c
#include <stdio.h>
int twice(int);
int main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", twice(n)); }",
    );
    let fixture = fixture.with("problem.yaml", CURRENT).with_data("secret", &[3]);
    fixture.gives("import library\nprint(library.double(int(input())))", "AC 100/100");
    fixture.kletka.file("twice.c", "int twice(int n) { return 2 * n; }");
    fixture.run(&["judge", "./p", "twice.c"]).succeeds();
}

#[test]
fn a_python_driver_imports_the_submission_by_its_author_s_name() {
    let fixture = Fixture::new(
        "--- include/python3/grader.py
import sys, doubling
print(doubling.twice(int(sys.stdin.read())))
--- submissions/accepted/doubling.py
def twice(n): return 2 * n",
    );
    let fixture = fixture.with("problem.yaml", CURRENT).with_data("secret", &[3]);
    fixture.gives("twice = lambda n: n + n", "AC 100/100").gives("twice = abs", "WA 0/100");
}

#[test]
fn a_python_submission_takes_no_name_that_means_something_else() {
    for (included, text, program) in [
        ("grader.py", "from solution import queue\nprint(queue())", "def queue(): return 6"),
        ("grader.py", "import queue, solution\nqueue.Queue()", "print(6)"),
        ("library.py", "from queue import Queue", "import library\nprint(6)"),
    ] {
        let fixture = Fixture::new("--- .timelimit\n2").with("problem.yaml", "name: Queue");
        let fixture = fixture.with(&format!("include/python3/{included}"), text);
        let fixture = fixture.with("submissions/accepted/queue.py", program);
        fixture.with_data("secret", &[3]).gives(program, "AC 100/100");
    }
}

#[test]
fn the_oldest_packages_keep_their_grading_in_problem_yaml() {
    let config = "type: scoring\ngrading: {on_reject: grade, accept_score: 25, range: 0 100}";
    let fixture = Fixture::new("--- .timelimit\n2").with("problem.yaml", config);
    fixture.with_data("secret", &[1, 2, 3, 4]).gives(&wrong_on(&[1]), "WA 75/100");
}

#[test]
fn a_time_limit_is_inferred_from_the_accepted_solutions() {
    let fixture = Fixture::new(
        "--- problem.yaml
problem_format_version: 2025-09
limits: {time_resolution: 0.25}
--- submissions/accepted/a.pas
var n: integer; begin read(n); writeln(2 * n) end.",
    )
    .with_data("secret", &[1]);
    let slow = "import time\nwhile time.process_time() < 0.9: pass\nprint(2)";
    fixture.gives(slow, "TLE 0/100");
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
        current_subtasks().with(path, content).is_refused(feature);
    }
    let minimising = "{type: scoring, grading: {objective: min}}";
    legacy_subtasks().with("problem.yaml", minimising).is_refused("objective: min");
}

#[test]
fn a_package_whose_tests_were_never_generated_says_so() {
    Fixture::new("--- problem.yaml\nname: A")
        .with_data("sample", &[1])
        .is_refused("run its script");
}
