//! Groups, their prerequisites and their points.

use std::fs;

use kletka_testing::{Kletka, course_file};

use crate::fixture::{PASCAL_SUM, Report, Sum};

/// `a` is worth 20, `b` 30, and `c`, which requires `a`, 50. Test k begins with the number k.
fn three_groups() -> Sum {
    let mut sum = Sum::bare("type: scoring\nlimits: {time_limit: 5}")
        .file("data/secret/a/test_group.yaml", "max_score: 20")
        .file("data/secret/b/test_group.yaml", "max_score: 30")
        .file("data/secret/c/test_group.yaml", "max_score: 50\nrequire_pass: [secret/a]");
    for (number, group) in (1..).zip("aaabbcc".chars()) {
        sum = sum.test(&format!("secret/{group}/{number}"), number, 0);
    }
    sum
}

fn pascal(faults: &str) -> String {
    format!("var a: integer; begin read(a); {faults}; writeln(a) end.")
}

#[test]
fn a_failed_group_stops_and_an_independent_one_still_runs() {
    let (sum, source) = (three_groups(), pascal("if a = 2 then a := 0"));
    sum.judge("a.pas", &source).is("WA").scores(30.0).has_tests("AC WA SKIP AC AC SKIP SKIP");
    let all = sum.judge_with("a.pas", &source, &["--all-tests"]);
    all.is("WA").scores(30.0).has_tests("AC WA AC AC AC AC AC");
}

#[test]
fn the_verdict_is_that_of_the_first_failure_in_test_order() {
    // The later failure is known sooner.
    let source = format!(
        "uses sysutils; {}",
        pascal("if a = 4 then begin sleep(200); halt(1) end; if a > 4 then a := 0")
    );
    three_groups()
        .judge("a.pas", source)
        .is("RE")
        .scores(20.0)
        .has_tests("AC AC AC RE SKIP WA SKIP");
}

#[test]
fn nine_equal_tests_make_exactly_100() {
    let sum = Sum::bare("type: scoring\nlimits: {time_limit: 5}");
    let sum = (1..=9).fold(sum, |sum, number| sum.test(&format!("secret/{number}"), number, 1));
    sum.judge("a.pas", PASCAL_SUM).is("AC").scores(100.0);
}

#[test]
fn cities_gives_100_40_or_0() {
    let kletka = Kletka::new();
    let judge = |path: &str| {
        let source = fs::read(course_file(&format!("cities/{path}"))).unwrap();
        Report::of(&kletka, "cities", path, source, &[])
    };
    judge("solution.pas").is("AC").scores(100.0);
    judge("wrong/two_cities.py").is("WA").scores(40.0);
    Report::of(&kletka, "cities", "a.pas", "begin end.", &[]).is("WA").scores(0.0);
}
