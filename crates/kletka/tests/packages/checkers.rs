//! The default validator, stock checkers, and checkers that are programs.

use kletka_testing::package::{CURRENT, Fixture, RIGHT, assert_holds, of_tests, wrong_on};

/// Asks `kletka check` about each output, which runs no solution.
#[track_caller]
fn assert_rulings(settings: &str, answer: &str, right: &[&str], wrong: &[&str]) {
    let fixture = Fixture::new("--- 1.in\n1").with("1.out", answer);
    fixture.put("judge.yaml", format!("{settings}\nsolution: jury.py"));
    fixture.put("jury.py", format!("print({answer:?}, end='')"));
    for (outputs, status) in [(right, 0), (wrong, 1)] {
        for output in outputs {
            let run = fixture.kletka.run_with_input(&["check", "./p", "p/1.in", "-"], output);
            assert_eq!(run.status, Some(status), "{settings}: {output:?} gives {run}");
        }
    }
}

#[test]
fn the_settings_choose_how_outputs_are_compared() {
    assert_rulings("checker: default", "Yes 1\n", &["yES\n\n1"], &["Yes 1.0"]);
    assert_rulings("checker_args: float_tolerance 1e-3", "1.5\n", &["1.5004"], &["1.6"]);
    assert_rulings("checker: fcmp", "a b\n", &["a b\r\n"], &["a  b"]);
}

#[test]
fn a_custom_validator_speaks_through_its_feedback_folder() {
    let fixture = Fixture::new(
        "--- output_validator/v.py
import sys
if input() == open(sys.argv[2]).read().strip():
    sys.exit(42)
open(sys.argv[3] + 'teammessage.txt', 'w').write('Not twice ' + open(sys.argv[1]).read())
sys.exit(43)",
    );
    let fixture = fixture.with("problem.yaml", CURRENT).with_data("secret", &[7]);
    fixture.gives(RIGHT, "AC 100/100");
    assert_holds(&of_tests(&fixture.report("print(0)"), "message"), &["Not twice 7"]);
    // Success of the usual kind is no ruling in this protocol.
    fixture.put("output_validator/v.py", "pass").gives(RIGHT, "JE 0/100");
}

#[test]
fn a_validator_may_bring_build_and_run_scripts() {
    let fixture = Fixture::new(
        "--- output_validator/build
#!/bin/sh
echo 6 > expected
--- output_validator/run
#!/bin/sh
read found
[ \"$found\" = \"$(cat \"$(dirname \"$0\")/expected\")\" ] && exit 42
exit 43",
    );
    let fixture = fixture.with("problem.yaml", CURRENT).with_data("secret", &[3]);
    fixture.gives(RIGHT, "AC 100/100").gives("print(7)", "WA 0/100");
}

#[test]
fn testlib_s_exit_codes_become_verdicts_and_points() {
    // The program under test tells this checker what to say.
    let fixture = Fixture::new(
        "--- judge.yaml
groups: {all: {tests: 1, points: 10, each_test: true}}
--- check
#!/usr/bin/python3
import sys
code, _, said = open(sys.argv[2]).read().partition(' ')
sys.stderr.write(said)
sys.exit(int(code))",
    )
    .with_pairs("#.dat", "#.ans", &[1]);
    for (said, expected) in [
        ("0 ok", "AC 10/10"),
        ("1 wrong answer", "WA 0/10"),
        ("2 wrong output format", "WA 0/10"),
        ("5 ejudge", "WA 0/10"),
        ("3 FAIL", "JE 0/10"),
        ("7 points 2.5", "WA 2.5/10"),
        ("7 points 25", "AC 10/10"),
        ("2 Runtime error 2 at $00401", "JE 0/10"),
        ("3 partially correct (3)", "WA 0.3/10"),
        ("1 partially correct (100)", "WA 0/10"),
        ("0 reading\npartially correct (0)", "WA 0/10"),
        ("50 reading... partially correct (50) half", "WA 5/10"),
        ("100 ok so far\npartially correct (50)", "WA 5/10"),
        ("1 wrong answer found 'partially correct (1)'", "WA 0/10"),
        ("0 partially correct (0) was the default\nok all", "AC 10/10"),
        (format!("7 points 9 so far\n{}points 4", "log\n".repeat(500)).as_str(), "WA 4/10"),
        ("1 reading\nTraceback (most recent call last):", "JE 0/10"),
        ("1 wrong answer found\nTraceback (most recent call last):", "WA 0/10"),
    ] {
        fixture.gives(&format!("print({said:?})"), expected);
    }
}

#[test]
fn a_cpp_checker_uses_the_package_s_own_header() {
    let fixture = Fixture::new(
        "--- lib/testlib.h
#include <cstdio>
inline int number(const char* path) { int n = 0; std::fscanf(std::fopen(path, \"r\"), \"%d\", &n); return n; }
--- check.cpp
#include \"..\\lib\\testlib.h\"
int main(int, char** paths) { return number(paths[2]) < number(paths[3]); }",
    )
    .with_pairs("tests/#", "tests/#.a", &[1]);
    fixture.gives("print(5)", "AC 100/100").gives("print(1)", "WA 0/100");
}

#[test]
fn a_comment_in_cp1251_is_readable() {
    let checker =
        "import sys\nsys.stderr.buffer.write('Неверный ответ'.encode('cp1251'))\nsys.exit(1)";
    let fixture = Fixture::new("").with("check.py", checker).with_pairs("#.in", "#.out", &[1]);
    assert_holds(&of_tests(&fixture.report(RIGHT), "message"), &["Неверный ответ"]);
}

#[test]
fn a_checker_that_crashes_or_hangs_is_the_judge_s_error() {
    let fixture = Fixture::new(
        "--- judge.yaml
time_limit: 0.5
--- check.py
import os, sys
output = open(sys.argv[2]).read().strip()
while output == 'hang': pass
if output == 'abort': os.abort()
sys.exit(int(output) != 2)",
    )
    .with_pairs("#.in", "#.out", &[1]);
    for word in ["abort", "exception", "hang"] {
        let run = fixture.judge_at("./p", &format!("print('{word}')")).exits(3);
        assert_eq!(run.json()["verdict"], "JE", "{word}");
    }
    fixture.gives(RIGHT, "AC 100/100").gives(&wrong_on(&[1]), "WA 0/100");
}

/// Gives a right output the points that the input names, or simply accepts it.
const PAYING_CHECKER: &str = "uses testlib; var n: integer;
begin
  n := inf.readlongint;
  if ouf.readlongint <> 2 * n then quit(_wa, '') else if n = 1 then quit(_ok, '') else quitp(n)
end.";

#[test]
fn where_no_points_are_stated_the_checker_s_own_are_added_up() {
    let fixture = Fixture::new("").with("check.dpr", PAYING_CHECKER);
    let fixture = fixture.with_pairs("#.in", "#.out", &[1, 5, 30, 40]);
    fixture.gives(RIGHT, "AC 100/100").gives(&wrong_on(&[5]), "WA 95/100");
    fixture.gives(&wrong_on(&[1]), "WA 75/100");
    let fixture = fixture.with("main/jury.py", RIGHT).with_pairs("#.in", "#.out", &[50]);
    // The jury's answers now earn 145, which is scaled to 100.
    fixture.gives(RIGHT, "AC 100/100").gives(&wrong_on(&[30]), "WA 79.310345/100");
    fixture.verify().succeeds();
}

#[test]
fn fewer_points_than_the_jury_s_answer_gets_are_a_wrong_answer() {
    for (for_right, for_other, expected) in [
        ("quitp(50)", "quitp(20)", "WA 70/100"),
        ("quit(_ok, '')", "quitp(20)", "WA 70/100"),
        ("quit(_ok, '')", "quitp(50)", "AC 100/100"),
        ("quit(_ok, '')", "quitp(90)", "WA 95/100"),
    ] {
        let checker = format!(
            "uses testlib;
            begin if ouf.readlongint = ans.readlongint then {for_right} else {for_other} end."
        );
        let fixture = Fixture::new("").with("check.dpr", &checker);
        let fixture = fixture.with_pairs("#.in", "#.out", &[1, 2]);
        fixture.gives(RIGHT, "AC 100/100").gives(&wrong_on(&[2]), expected);
    }
}

#[test]
fn a_test_in_two_subtasks_earns_its_share_in_each() {
    let checker = "uses testlib;
        begin if inf.readlongint = 0 then quitp(1) else quitwithpc('', 50) end.";
    let fixture = Fixture::new("").with("check.dpr", checker);
    let fixture = fixture.with_pairs("subtask1/#.in", "subtask1/#.out", &[1]);
    fixture.with_pairs("subtask2/#.in", "subtask2/#.out", &[1, 2]).gives(RIGHT, "WA 50/100");
}

#[test]
fn no_points_on_an_example_is_no_rejection() {
    let settings = "samples: 1\ngroups: {all: {tests: 2, points: 10, requires: [sample]}}";
    let fixture = Fixture::new("").with("check.dpr", PAYING_CHECKER).with("judge.yaml", settings);
    let fixture = fixture.with_pairs("#.in", "#.out", &[0, 10]);
    fixture.gives(RIGHT, "AC 10/10").gives(&wrong_on(&[0]), "WA 0/10");
    // Here the answer gets more, so 0 is a rejection.
    fixture.put("check.dpr", "uses testlib; begin quitp(10 * ord(ouf.readlongint >= 0)) end.");
    fixture.gives(RIGHT, "AC 10/10").gives(&wrong_on(&[0]), "WA 0/10");
}

#[test]
fn a_pascal_checker_that_crashes_is_the_judge_s_error() {
    let checker = "var f: text; begin assign(f, 'absent.txt'); reset(f) end.";
    let fixture = Fixture::new("").with("check.pas", checker).with_pairs("#.in", "#.out", &[1]);
    fixture.gives(RIGHT, "JE 0/100");
}

#[test]
fn a_checker_takes_utf8_for_an_answer_in_a_code_page() {
    for mode in ["rb", "r"] {
        let texts = format!("{{open(path, '{mode}').read() for path in sys.argv[2:]}}");
        let checker = format!("import sys\nsys.exit(len({texts}) - 1)");
        let fixture = Fixture::new("--- 1.in\n1").with("check.py", &checker);
        fixture.put("1.out", b"\xe4\xe0 \xe8\xeb\xe8 \xed\xe5\xf2\n");
        fixture.gives("print('да или нет')", "AC 100/100").gives("print('нет')", "WA 0/100");
    }
}
