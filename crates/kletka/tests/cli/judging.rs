//! `judge`, `verify` and `doctor`: what they print and how they end. The judge's own tests cover
//! verdicts.

use kletka_testing::{Kletka, course_file};
use serde_json::json;

/// Right for one cell, and wrong as soon as two touch.
const FOUR_EACH: &str = "print(4 * int(input()))\n";

/// A package that doubles a number, with a right solution and one that is declared wrong.
fn doubling(kletka: &Kletka, declared_wrong: &str) {
    for (path, content) in [
        (
            "problem.yaml",
            "problem_format_version: 2025-09\nname: Double\nlimits: {time_limit: 5}\n",
        ),
        ("statement/problem.en.md", "Print $2n$.\n"),
        ("data/sample/1.in", "2\n"),
        ("data/sample/1.ans", "4\n"),
        ("data/secret/1.in", "5\n"),
        ("data/secret/1.ans", "10\n"),
        ("submissions/accepted/twice.py", "print(2 * int(input()))\n"),
        ("submissions/wrong_answer/square.py", declared_wrong),
    ] {
        kletka.file(&format!("double/{path}"), content);
    }
}

#[test]
fn a_right_program_is_accepted() {
    let kletka = Kletka::new();
    let file = course_file("perimeter/solution.pas");
    let run = kletka.run(&["judge", "perimeter", &file]).succeeds().prints("sample/1");
    assert_eq!(run.prints("✓ Accepted (AC). Points: 100 of 100.").stderr, "");
    assert!(!kletka.data().exists());
}

#[test]
fn a_wrong_program_gets_its_verdict_and_then_the_reason() {
    let kletka = Kletka::new();
    kletka.file("a.py", FOUR_EACH);
    let run = kletka.run(&["judge", "perimeter", "a.py"]).exits(1).prints("were not run");
    let (_, explanation) = run.stdout.split_once("✗ Wrong answer (WA)").unwrap();
    assert!(explanation.contains("A small input") && explanation.contains("found “8”"), "{run}");

    let report = kletka.run(&["judge", "perimeter", "a.py", "--json"]).exits(1).json();
    assert_eq!((&report["verdict"], &report["score"]), (&json!("WA"), &json!(0)));
    let found = &report["explanation"]["counterexample"];
    assert_eq!((&found["expected"], &found["actual"]), (&json!("6\n"), &json!("8\n")));

    let call = ["judge", "perimeter", "a.py", "--json", "--no-explain", "--all-tests"];
    let report = kletka.run(&call).exits(1).never_says("SKIP").json();
    assert_eq!(report.get("explanation"), Some(&json!(null)));
}

#[test]
fn the_line_at_fault_is_marked_and_cannot_drive_the_terminal() {
    let kletka = Kletka::new();
    kletka.file("a.py", "a = []  # \x1b[2J\nprint(a[0])\n");
    let run = kletka.with_env("CLICOLOR_FORCE", "1").run(&["judge", "perimeter", "a.py"]);
    run.exits(1).prints("(RE)").prints("> 2 │ print(a[0])").never_says("\x1b[2J");
}

#[test]
fn a_compilation_error_shows_the_log() {
    let kletka = Kletka::new();
    kletka.file("A.PAS", "begin\n  writeln(total)\nend.\n");
    let run = kletka.run(&["judge", "perimeter", "A.PAS", "--locale", "ru"]).exits(1);
    run.prints("Identifier not found").prints("Ошибка компиляции (CE)").prints("> 2 │");
}

#[test]
fn what_cannot_be_judged_is_a_bad_call() {
    let kletka = Kletka::new();
    kletka.file("a.txt", FOUR_EACH);
    kletka.file("empty.py", "");
    kletka.file("long.py", "#".repeat(300_000));
    for (call, cause) in [
        ("perimeter a.txt", "Add --language"),
        ("perimeter a.txt --language basic", "pascal"),
        ("perimeter empty.py", "empty"),
        ("perimeter long.py", "256"),
        ("perimeter lost.py", "no file or folder lost.py"),
        ("./lost a.txt", "no file or folder ./lost"),
        ("life-by-hand a.txt", "by hand"),
    ] {
        let call: Vec<&str> = ["judge"].into_iter().chain(call.split(' ')).collect();
        kletka.run(&call).exits(2).complains(cause).prints_exactly("");
    }
}

#[test]
fn a_package_works_by_its_path() {
    let kletka = Kletka::new();
    doubling(&kletka, "print(int(input()) ** 2)\n");
    kletka.file("in", "21\n");
    kletka.run(&["show", "./double"]).succeeds().prints("Print 2n.");
    kletka.run(&["show", "double"]).exits(2).complains("./double");
    kletka.run(&["solve", "./double", "in"]).succeeds().prints_exactly("42\n");
    kletka.run_with_input(&["check", "./double", "in", "-"], "42").succeeds();
    kletka.run_with_input(&["check", "./double", "in", "-"], "41").exits(1).prints("found “41”");
    kletka.run(&["judge", "double/", "double/submissions/accepted/twice.py"]).succeeds();
    assert!(!kletka.data().exists());
}

#[test]
fn verify_tells_a_solution_that_breaks_its_promise() {
    let kletka = Kletka::new();
    doubling(&kletka, "print(int(input()) ** 2)\n");
    kletka.run(&["verify", "./double"]).succeeds().prints("✓ wrong_answer/square.py");

    doubling(&kletka, "print(int(input()) * 2)\n");
    kletka
        .run(&["verify", "./double"])
        .exits(1)
        .prints("✗ wrong_answer/square.py")
        .prints("Error:");
    let problem = &kletka.run(&["verify", "./double", "--json"]).exits(1).json()["problems"][0];
    assert_eq!(problem["name"], "double");
    assert!(problem["errors"][0].is_string() && problem["warnings"].is_array(), "{problem}");
    let square = &problem["submissions"][1];
    assert_eq!(square["path"], "wrong_answer/square.py");
    assert_eq!((&square["verdict"], &square["as_expected"]), (&json!("AC"), &json!(false)));
}

#[test]
fn a_broken_package_is_reported_and_not_judged() {
    let kletka = Kletka::new();
    doubling(&kletka, "print(0)\n");
    kletka.file("double/data/secret/2.in", "7\n");
    kletka.run(&["verify", "./double"]).exits(1).prints("✗ double").prints("2.in");
    let call = ["judge", "./double", "double/submissions/accepted/twice.py"];
    kletka.run(&call).exits(2).complains("2.in");
    kletka.run(&["show", "./double"]).succeeds();
}

#[test]
fn doctor_names_what_works_and_how_to_mend_the_rest() {
    let kletka = Kletka::new();
    let found = kletka.run(&["doctor", "--json"]).succeeds().json();
    assert!(["namespaces", "landlock"].contains(&found["isolation"].as_str().unwrap()));
    let languages = found["languages"].as_array().unwrap();
    let python = languages.iter().find(|language| language["id"] == "python").unwrap();
    assert_eq!(python["available"], true);
    kletka.run(&["doctor"]).succeeds().prints("Isolation").prints("✓ pascal");
}
