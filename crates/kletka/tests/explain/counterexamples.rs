//! The smallest failing input is found, and none is ever made up.

use std::sync::atomic::{AtomicUsize, Ordering};

use kletka_judge::{Error, Options, Source};
use kletka_kit::Point;
use kletka_problem::{Origin, TestData};
use kletka_testing::Kletka;

use crate::{READ_TABLE, judge, judged};

/// A Pascal program for `matrixsum` with this type of sum and this statement for each `x`.
fn sum_in_pascal(kind: &str, step: &str) -> String {
    format!(
        "var n, m, i, j, x: longint; s: {kind};
begin
  read(n, m); s := 0;
  for i := 1 to n do for j := 1 to m do begin read(x);
    {step}
  end;
  writeln(s)
end."
    )
}

#[test]
fn an_overflow_shrinks_to_the_first_value_that_does_not_fit() {
    let source = sum_in_pascal("smallint", "s := s + x");
    let first = judged("matrixsum", "a.pas", &source);
    first.gets("WA").fails_on("1 1\n32768\n").at_line(5).says("Overflow");
    let found = &first.explanation()["counterexample"];
    assert_eq!([&found["expected"], &found["actual"]], ["32768\n", "-32768\n"]);
    assert_eq!(judged("matrixsum", "a.pas", &source).explanation(), first.explanation());
}

#[test]
fn a_mistake_at_the_largest_size_is_reached() {
    judged("matrixsum", "a.pas", &sum_in_pascal("longint", "if j < 100 then s := s + x"))
        .fails_on(&format!("1 100\n{}1\n", "1 ".repeat(99)))
        .hints(&[]);
}

#[test]
fn a_mistake_at_the_far_edge_is_reached() {
    let source = "var a: array[-2..1002, -2..1002] of byte; n, i, x, y, s: longint;
function ok(x, y: longint): longint;
begin ok := ord((a[x, y] = 1) and (a[x-1, y] + a[x+1, y] + a[x, y-1] + a[x, y+1] = 3)) end;
function near: longint;
begin near := ok(x, y) + ok(x-1, y) + ok(x+1, y) + ok(x, y-1) + ok(x, y+1) end;
begin
  read(n);
  for i := 1 to n do begin
    read(x, y); s := s - near; if y < 1000 then a[x, y] := 1; s := s + near; writeln(s)
  end
end.";
    let report = judged("cows", "a.pas", source);
    let input = report.gets("WA").explanation()["counterexample"]["input"].as_str().unwrap();
    assert!(input.contains(" 1000\n") && input.lines().count() <= 6, "{input}");
}

#[test]
fn a_built_in_test_that_chance_does_not_find_is_shrunk() {
    let without_last_queen = "var x, y: array[1..8] of longint; i, j: longint; hit: boolean;
begin
  for i := 1 to 8 do read(x[i], y[i]);
  for i := 1 to 7 do for j := i + 1 to 7 do
    if (x[i] = x[j]) or (y[i] = y[j]) or (abs(x[i] - x[j]) = abs(y[i] - y[j])) then hit := true;
  if hit then writeln('YES') else writeln('NO')
end.";
    let report = judged("eight-queens", "a.pas", without_last_queen);
    let found = &report.gets("WA").explanation()["counterexample"];
    assert_eq!([&found["expected"], &found["actual"]], ["YES\n", "NO\n"]);

    // A problem in Rust has no description, and a test has no draws to edit.
    let (judge, mut problem) = (judge(), kletka_course::find("matrixsum").unwrap().load());
    let data = TestData { input: b"2 3\n5 6 7\n8 31415 9\n".into(), answer: b"31450\n".into() };
    problem.tests_sha256 = None;
    problem.tests.last_mut().unwrap().complete(move || Ok(data.clone()));
    let source = sum_in_pascal("longint", "if (x <> 31415) or (n * m > 6) then s := s + x");
    let source = Source::trusted(source.as_bytes());
    let report = judge.judge(&problem, "pascal", &source, &Options::default(), |_| {}).unwrap();
    let why = judge.explain(&problem, "pascal", &source, &report, &|| false).unwrap().unwrap();
    assert_eq!(why.counterexample.unwrap().input, "1 1\n31415\n");
}

#[test]
fn copying_the_example_fails_on_a_real_input() {
    let kletka = Kletka::new();
    let answer = kletka_testing::course_file("transpose/data/sample/1.ans");
    let source = format!("begin write('{}') end.", answer.replace('\n', " "));
    let report = judged("transpose", "a.pas", &source);
    let found = &report.fails_on("1 1\n1\n").hints(&[]).explanation()["counterexample"];
    kletka.file("in", found["input"].as_str().unwrap());
    kletka.file("out", found["actual"].as_str().unwrap());
    kletka.run(&["check", "transpose", "in", "out"]).exits(1);
}

#[test]
fn a_program_that_fails_by_chance_gets_no_counterexample() {
    let source = "#include <stdio.h>
int main(void) {
    int n, m, x, s = 0, coin = fgetc(fopen(\"/dev/urandom\", \"r\")) % 3 == 0;
    scanf(\"%d %d\", &n, &m);
    while (scanf(\"%d\", &x) == 1) s += x;
    printf(\"%d\\n\", s + (coin || n * m > 2000));
}";
    judged("matrixsum", "a.c", source).has_no_counterexample().hints(&[("unstable", None)]);
}

#[test]
fn a_printed_address_is_not_taken_for_chance() {
    for (name, source) in [
        ("a.py", "print(map(int, input().split()))"),
        ("a.cpp", "#include <iostream>\nint main() { int sum[1] = {}; std::cout << sum; }"),
    ] {
        let explanation = judged("matrixsum", name, source).explanation().to_string();
        assert!(explanation.contains("0x") && !explanation.contains("unstable"), "{explanation}");
    }
}

#[test]
fn a_hang_is_told_from_slowness() {
    let hang = sum_in_pascal("longint", "s := s + x; while j > 1 do x := 0");
    judged("matrixsum", "a.pas", &hang)
        .gets("TLE")
        .fails_on("1 2\n1 1\n")
        .hints(&[("endless-loop", None)]);
    let slow = sum_in_pascal("longint", "s := s + x; while i * j > 400 do x := 0");
    judged("matrixsum", "a.pas", &slow)
        .gets("TLE")
        .has_no_counterexample()
        .hints(&[("too-slow", None)]);
}

#[test]
fn a_crash_is_explained_by_a_crash_though_a_smaller_input_gives_a_wrong_answer() {
    let source = format!("{READ_TABLE}print(a[0][0] + 1 if n < 3 else a[n])");
    judged("matrixsum", "a.py", &source).gets("RE").fails_on("3 1\n1\n1\n1\n").at_line(3);
}

#[test]
fn a_search_that_finds_nothing_ends_and_says_what_it_tried() {
    let (judge, problem) = (judge(), kletka_course::find("matrixsum").unwrap().load());
    let verdict_of = |text: &str| {
        let source = Source::trusted(text.as_bytes());
        (judge.judge(&problem, "pascal", &source, &Options::default(), |_| {}).unwrap(), source)
    };
    // Under another program's verdict, a right one stands for a mistake that we cannot reach.
    let (report, _) = verdict_of("begin end.");
    let (_, right) = verdict_of(&sum_in_pascal("longint", "s := s + x"));
    let steps = AtomicUsize::new(0);
    let is_runaway = || steps.fetch_add(1, Ordering::Relaxed) > 8000;
    let why = judge.explain(&problem, "pascal", &right, &report, &is_runaway).unwrap().unwrap();
    assert_eq!((why.counterexample, why.line, why.hints), (None, None, Vec::new()));
    kletka_testing::load_phrases();
    let words = kletka_render::say(kletka_problem::Locale::En, &why.search.unwrap());
    assert!(words.contains("inputs that we made up") && words.contains("fit its type"), "{words}");
}

#[test]
fn a_right_program_needs_no_explanation() {
    let source = format!("{READ_TABLE}print(sum(map(sum, a)))");
    assert!(judged("matrixsum", "a.py", &source).gets("AC").explanation().is_null());
}

#[test]
fn wrong_cells_are_marked_without_reading_a_secret_test_and_stopping_is_obeyed() {
    let judge = judge();
    let mut problem = kletka_course::find("cities").unwrap().load();
    let source = Source::trusted(b"begin writeln('12'); writeln('21') end.");
    let report = judge.judge(&problem, "pascal", &source, &Options::default(), |_| {}).unwrap();
    problem.origin = Origin::Package;
    for test in problem.tests.iter_mut().filter(|test| !test.is_sample()) {
        test.complete(|| panic!("a secret test was read"));
    }
    let explain = |problem: &_, stop| judge.explain(problem, "pascal", &source, &report, &|| stop);

    let found = explain(&problem, false).unwrap().unwrap().counterexample.unwrap();
    assert_eq!((&*found.input, &*found.message.code), ("2\nCC\nDD\n", "cities-in-pieces"));
    assert_eq!(found.actual_picture.unwrap().boards[0].marks, [Point::new(1, 1)]);

    assert!(matches!(explain(&problem, true), Err(Error::Stopped)));
    problem.explain = false;
    assert_eq!(explain(&problem, false).unwrap(), None);
}
