//! The programs of the Problem Package Format: graders, checkers and included files.

use std::os::unix::fs::symlink;

use kletka_testing::package::examples::{current_subtasks, legacy_subtasks};
use kletka_testing::package::{CURRENT, Fixture, RIGHT, of_tests, wrong_on};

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
