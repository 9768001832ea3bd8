//! A folder with a description of its input and one solution is a whole problem.

use kletka_testing::package::{Fixture, RIGHT, assert_holds, summary, wrong_on};
use serde_json::Value;

fn described(input: &str, solution: &str, more_settings: &str) -> Fixture {
    let input = input.replace('\n', "\n  ");
    let settings = format!("solution: solution.py\ninput: |\n  {input}\n{more_settings}");
    Fixture::new("").with("judge.yaml", settings).with("solution.py", solution)
}

fn explained(fixture: &Fixture, file: &str, source: &str) -> Value {
    fixture.kletka.file(file, source);
    fixture.run(&["judge", "./p", file, "--json"]).json()
}

#[track_caller]
fn counterexample(fixture: &Fixture, source: &str) -> String {
    let report = explained(fixture, "attempt.py", source);
    let input = report["explanation"]["counterexample"]["input"].as_str();
    input.unwrap_or_else(|| panic!("no counterexample in {report:#}")).to_owned()
}

#[test]
fn a_description_and_a_solution_give_tests_a_validator_and_counterexamples() {
    let read = "n = int(input())\na = list(map(int, input().split()))\n";
    let right = format!("{read}print(max(a), sum(a))");
    let fixture = described("n: 1..200\na[n]: -10^9..10^9", &right, "")
        .with("statement.ru.md", "Найдите максимум и сумму.\n\n## Выходные данные\n\nДва числа.");
    fixture.gives(&right, "AC 100/100");
    assert_eq!(fixture.faults().0, "");

    assert_eq!(counterexample(&fixture, &format!("{read}print(max(a + [0]), sum(a))")), "1\n-1\n");
    let unlucky = format!("{read}print(max(a), sum(a) if n < 200 else 0)");
    assert!(counterexample(&fixture, &unlucky).starts_with("200\n"));
    let overflowing = "{$R-}{$Q-} var n, i, x, best, sum: longint; begin read(n); best := -maxlongint;
        for i := 1 to n do begin read(x); inc(sum, x); if x > best then best := x end; writeln(best, ' ', sum) end.";
    let report = explained(&fixture, "a.pas", overflowing);
    assert!(
        report["explanation"]["counterexample"]["input"].as_str().unwrap().starts_with("3\n"),
        "{report:#}"
    );

    fixture.kletka.file("short.txt", "3\n1 2\n");
    fixture.run(&["solve", "./p", "short.txt"]).exits(2).complains("should be 3, not 2");
    let shown = fixture.run(&["show", "./p", "--locale", "ru"]).succeeds().stdout;
    let places = ["Входные данные", "целое число n", "Выходные данные", "Пример"]
        .map(|part| shown.find(part));
    assert!(places[0].is_some() && places.is_sorted(), "{shown}");
    fixture.run(&["describe", "./p"]).prints_exactly("n: 1..200\na[n]: -10^9..10^9\n");
}

#[test]
fn tests_catch_what_chance_does_not() {
    let program =
        |condition: &str| format!("y = int(input())\nprint('YES' if {condition} else 'NO')");
    let fixture = described(
        "y: 1..10^9",
        &program("y % 4 == 0 and y % 100 != 0 or y % 400 == 0 or y < 1582"),
        "",
    );
    for (slip, input) in [
        ("y % 4 == 0 or y < 1582", "1700\n"),
        ("y % 4 == 0 and y % 100 != 0 or y < 1582", "1600\n"),
        ("y % 4 == 0 and y % 100 != 0 or y % 400 == 0 or y <= 1582", "1582\n"),
    ] {
        let found = counterexample(&fixture, &program(slip));
        assert_eq!(found.len(), input.len(), "{slip}: {found}");
    }
}

#[test]
fn real_answers_get_a_tolerance_and_russian_text_is_made_of_letters() {
    let fixture = described("n: 1..30", "print(int(input()) / 7)", "");
    fixture.gives("print('%.7f' % (int(input()) / 7))", "AC 100/100");
    fixture.gives("print('%.3f' % (int(input()) / 7))", "WA 0/100");

    let fixture = Fixture::new("--- judge.yaml\nsolution: a.pas\ninput: 's: /[аё]{1,3}/'")
        .with("a.pas", "var s: string; begin readln(s); writeln(length(s)) end.");
    fixture.gives("print(len(input()))", "AC 100/100");
}

#[test]
fn typed_inputs_are_added_and_groups_narrow_the_limits() {
    let settings = "examples: [21]\nextra_tests: [77777]\ngroups:
  small: {points: 30, limits: 'n: 1..9'}\n  all: {points: 70}";
    let fixture = described("n: 1..10^5", RIGHT, settings);
    fixture.gives(RIGHT, "AC 100/100").gives(&wrong_on(&[77777]), "WA 30/100");
    fixture.gives("print(2 * (int(input()) % 10))", "WA 30/100");
    fixture.run(&["show", "./p"]).prints("21").prints("42");
    let only_on_typed = "var n: longint; begin read(n); writeln(2 * n + ord(n - 77000 = 777)) end.";
    let report = explained(&fixture, "a.pas", only_on_typed);
    assert_eq!(summary(&report), "WA 30/100");
    assert!(report["explanation"]["counterexample"].is_null(), "{report:#}");

    described("n: 1..9", RIGHT, "extra_tests: [5, 10]").is_refused("Input 2 under “extra_tests”");
    described("n: 1..9", RIGHT, "extra_tests: [5]\ngroups: {a: {points: 1, limits: 'n: 1..2'}}")
        .is_refused("from 1 to 2, not 5");
    let with_file = described("n: 1..9", RIGHT, "").with_pairs("#.in", "#.out", &[10]);
    assert_holds(&with_file.faults().0, &["1", "should be from 1 to 9, not 10"]);
}

#[test]
fn an_authors_mistake_is_named_with_its_place() {
    described("n: 1..9\nk: 1..m", RIGHT, "")
        .is_refused("line 2, column 7")
        .is_refused("known here are: n");
    described("n: 1..9\nwhere n > 9", RIGHT, "").is_refused("no input was found");
    described("n: 1..10^9\na[n]: 0..9", RIGHT, "").is_refused("more than 16 MiB");
    described("n: 0..9", "print(1 // int(input()))", "")
        .is_refused("allows: 0.")
        .is_refused("ZeroDivisionError");
    Fixture::new("--- judge.yaml\ninput: 'n: 1..9'").is_refused("solution: solution.py");
}

#[test]
fn a_package_keeps_its_tests_and_gains_counterexamples_from_a_description() {
    let fixture =
        Fixture::new("").with_pairs("#.in", "#.out", &[1, 500, 1000]).with("main/a.py", RIGHT);
    let description = fixture.run(&["describe", "./p"]).prints_exactly("a: 1..1000\n").stdout;
    fixture.put("judge.yaml", format!("input: '{}'", description.trim()));
    assert_eq!(fixture.report(RIGHT)["tests"].as_array().unwrap().len(), 3);
    assert_eq!(
        counterexample(&fixture, "n = int(input())\nprint(2 * n if n < 300 else 0)"),
        "300\n"
    );
}

#[test]
fn a_guessed_description_serves_only_inputs_that_the_validator_accepts() {
    let fixture = Fixture::new(
        "--- problem.yaml\nproblem_format_version: 2025-09\nlimits: {time_limit: 2}
--- input_validators/even.py\nexit(43 if int(input()) % 2 else 42)",
    );
    let fixture =
        fixture.with_data("secret", &[2, 500, 1000]).with("submissions/accepted/a.py", RIGHT);
    assert_eq!(counterexample(&fixture, "n = int(input())\nprint(2 * n if n < 7 else 0)"), "8\n");
}

#[test]
fn a_failure_by_chance_does_not_hide_a_steady_one() {
    let fixture = described("n: 1..9", RIGHT, "");
    let flaky = "import os\nn = int(input())\nprint(0 if n > 2 or n == 1 and os.urandom(1)[0] % 2 else 2 * n)";
    let found = counterexample(&fixture, flaky);
    assert!(found.as_str() > "2\n", "{found}");
}

#[test]
fn a_graph_is_shrunk_and_drawn() {
    let degree = |ends: &str| {
        format!(
            "n = int(input())\nd = [0] * (n + 1)\nfor _ in range(n - 1):\n    for v in input().split(){ends}: d[int(v)] += 1\nprint(max(d))"
        )
    };
    let fixture = described("n: 1..50\nrepeat n-1: u: 1..n, v: 1..n tree", &degree(""), "");
    let report = explained(&fixture, "attempt.py", &degree("[:1]"));
    assert_eq!(summary(&report), "WA 0/100");
    assert!(report["explanation"]["counterexample"]["input"].as_str().unwrap().starts_with("3\n"));
    fixture.run(&["judge", "./p", "attempt.py"]).prints("1 — ").prints("3 — ");
}
