//! The finer points of the Problem Package Format: names, working folders, limits and self-tests.

use kletka_testing::package::{CURRENT, Fixture, RIGHT, assert_holds};

fn package(tree: &str) -> Fixture {
    Fixture::new(tree).with("problem.yaml", CURRENT).with_data("secret", &[1])
}

/// A program that uses this much processor time and then prints `number`.
fn busy(seconds: f64, number: i32) -> String {
    format!("import time\nwhile time.process_time() < {seconds}: pass\nprint({number})")
}

#[test]
fn included_data_is_in_the_working_folder() {
    let fixture = package("--- include/default/words.txt\n2");
    let reads = "print(open('words.txt').read())";
    fixture.gives(reads, "AC 100/100");
    fixture.kletka.file("a.pas", "var f: text; n: integer; begin assign(f, 'words.txt'); reset(f); read(f, n); write(n) end.");
    fixture.run(&["judge", "./p", "a.pas"]).succeeds();
    fixture.put("data/secret/1.files/words.txt", "3").gives(reads, "WA 0/100");
    fixture.put("output_validator/v.py", "exit(42 if open('words.txt').read() == '2\\n' else 43)");
    fixture.gives(reads, "AC 100/100");
}

#[test]
fn an_input_validator_gets_the_test_s_arguments_and_files() {
    let fixture = package(
        "--- data/secret/1.yaml
{args: [own], input_validator_args: [first]}
--- data/secret/1.files/extra.txt
7
--- input_validators/v/most.txt
7
--- input_validators/v/main.py
import sys
assert sys.argv[1:] == ['first', 'own']
assert int(open('extra.txt').read()) <= int(open('most.txt').read())
sys.exit(42)",
    );
    assert_eq!(fixture.faults().0, "");
    fixture.put("data/secret/1.files/extra.txt", "8");
    assert_holds(&fixture.faults().0, &["data/secret/1.in", "AssertionError"]);
}

#[test]
fn stated_limits_hold_for_the_source_and_the_checker() {
    let fixture = package(
        "--- output_validator/v.py\nimport time\nwait = float(input()) - 2\nwhile time.process_time() < wait: pass\nexit(42)",
    );
    let limits =
        "problem_format_version: 2025-09\nlimits: {time_limit: 2, code: 1, validation_time: 1}";
    fixture.put("problem.yaml", limits);
    let padded = |size: usize| format!("{RIGHT}{}", "#".repeat(size - RIGHT.len()));
    fixture.gives(&padded(1024), "AC 100/100").gives(&padded(1025), "CE 0/100");
    fixture.gives("print(6)", "JE 0/100");
}

#[test]
fn the_time_limit_leaves_room_for_wrong_solutions_unless_they_opt_out() {
    let config = "problem_format_version: 2025-09\nlimits: {time_resolution: 0.5}";
    let fixture = package("--- submissions/accepted/a.pas\nbegin writeln(2) end.");
    fixture.put("problem.yaml", config).put("submissions/wrong_answer/slow.py", busy(0.6, 0));
    fixture.gives(&busy(0.8, 2), "AC 100/100");
    fixture.put("submissions/submissions.yaml", "wrong_answer/*: {use_for_time_limit: false}");
    fixture.gives(&busy(0.8, 2), "TLE 0/100");
}

#[test]
fn a_solution_that_should_be_too_slow_must_miss_by_the_margin() {
    let config = "problem_format_version: 2025-09\n\
                  limits: {time_limit: 0.2, time_multipliers: {time_limit_to_tle: 10}}";
    let fixture = package("").with("problem.yaml", config);
    fixture.put("submissions/time_limit_exceeded/a.py", busy(0.5, 2));
    assert_holds(&fixture.faults().1, &["a.py", "finishes within 2000 ms"]);
}

#[test]
fn verifying_runs_the_validators_own_cases_and_looks_for_messages() {
    let fixture = package(
        "--- input_validators/v.py
exit(42 if int(input()) > 0 else 43)
--- output_validator/v.py
import sys
said = input()
open(sys.argv[3] + 'judgemessage.txt', 'w').write('saw ' + said)
exit(42 if said == open(sys.argv[2]).read().strip() else 43)
--- submissions/submissions.yaml
accepted/*: {message: saw 2}
--- data/invalid_input/a.in
0
--- data/invalid_output/1.out
3
--- data/valid_output/1.out
2",
    );
    let fixture = fixture.with("submissions/accepted/a.py", RIGHT);
    let fixture = fixture.with_data("invalid_output", &[1]).with_data("valid_output", &[1]);
    assert_eq!(fixture.faults().0, "");
    fixture.put("data/invalid_input/a.in", "1").put("data/invalid_output/1.out", "2");
    fixture.put("data/valid_output/1.out", "3");
    fixture.put("submissions/submissions.yaml", "accepted/*: {message: saw 9}");
    let expected = ["no validator refuses", "checker accepts it", "checker rejects it", "“saw 9”"];
    assert_holds(&fixture.faults().0, &expected);
}
