//! `kletka verify` finds every fault in one run.

use serde_json::Value;

use crate::fixture::{PASCAL_SUM, Sum};

const VALIDATOR: &str =
    "import sys\nassert all(int(x) >= 0 for x in input().split()), 'negative'\nsys.exit(42)";

fn package() -> Sum {
    Sum::with_limits(0.3, 64)
        .test("sample/1", 0, 0)
        .test("secret/2", 4, 4)
        .file("input_validators/validate.py", VALIDATOR)
        .file("submissions/accepted/sum.pas", PASCAL_SUM)
}

#[track_caller]
fn assert_names(diagnostics: &Value, words: &[&str]) {
    let mut texts = diagnostics.as_array().unwrap().iter().map(Value::to_string);
    assert!(
        texts.any(|text| words.iter().all(|it| text.contains(it))),
        "no {words:?} in {diagnostics:#}"
    );
}

fn row<'a>(problem: &'a Value, path: &str) -> &'a Value {
    problem["submissions"].as_array().unwrap().iter().find(|row| row["path"] == path).unwrap()
}

#[test]
fn a_sound_package_passes() {
    let (run, problem) = package()
        .file(
            "submissions/wrong_answer/double.pas",
            "var a: integer; begin read(a); write(2 * a) end.",
        )
        .file("submissions/time_limit_exceeded/endless.pas", "begin while true do end.")
        .file("submissions/run_time_error/halts.pas", "begin halt(1) end.")
        .verify();
    run.succeeds();
    let expected = [
        ("accepted/sum.pas", "AC"),
        ("wrong_answer/double.pas", "WA"),
        ("time_limit_exceeded/endless.pas", "TLE"),
    ];
    for (path, verdict) in expected {
        assert_eq!(row(&problem, path)["verdict"], verdict);
        assert_eq!(row(&problem, path)["as_expected"], true);
    }
}

#[test]
fn all_faults_come_at_once() {
    let only_examples = "var a, b: integer; begin read(a, b); write(a + b + ord(a = 0)) end.";
    let (run, problem) = package()
        .test("secret/3", -1, 1)
        .file("submissions/accepted/five.pas", "begin write(5) end.")
        .file("submissions/accepted/broken.pas", "begin oops end.")
        .file("submissions/accepted/sum.hs", "main = print 5")
        .file("submissions/wrong_answer/right.pas", PASCAL_SUM)
        .file("submissions/wrong_answer/zero.pas", only_examples)
        .verify();
    run.exits(1);
    assert_names(&problem["errors"], &["secret/3.in", "negative"]);
    assert_names(&problem["errors"], &["five.pas", "sample/1"]);
    assert_names(&problem["errors"], &["broken.pas", "does not compile"]);
    assert_names(&problem["errors"], &["right.pas", "Add a secret test"]);
    assert_names(&problem["warnings"], &["zero.pas", "Only the examples"]);
    assert_names(&problem["warnings"], &["sum.hs", "haskell"]);
    assert_eq!(row(&problem, "accepted/sum.hs")["verdict"], "SKIP");
    assert_eq!(row(&problem, "accepted/sum.hs")["as_expected"], false);
}

#[test]
fn a_tight_limit_is_a_warning() {
    let slow = "#include <stdio.h>\n#include <time.h>
                int main() { while (clock() < 0.55 * CLOCKS_PER_SEC); puts(\"5\"); }";
    let (run, problem) =
        Sum::with_limits(1.0, 64).file("submissions/accepted/slow.c", slow).verify();
    run.succeeds();
    assert_names(&problem["warnings"], &["slow.c", "tight", "Raise the limit"]);
}
