//! `kletka verify` on packages with faults, and `kletka new`, whose package has none.

use kletka_testing::Kletka;
use kletka_testing::package::examples::{current_subtasks, legacy_subtasks};
use kletka_testing::package::{CURRENT, Fixture, RIGHT, assert_holds, wrong_on};
use serde_json::json;

/// Right, after this much CPU time.
fn taking(seconds: f64) -> String {
    format!("import time\nwhile time.process_time() < {seconds}: pass\n{RIGHT}")
}

#[test]
fn every_fault_is_reported_in_one_run() {
    let fixture = current_subtasks()
        .with("judge.yaml", "tags: [a]\nrateing: 800")
        .with("data/secret/c/7.in", "7\n")
        .with(
            "input_validators/small.py",
            "import sys\nassert int(input()) != 4, 'no fours'\nsys.exit(42)",
        )
        .with("submissions/accepted/right.py", RIGHT)
        .with("submissions/accepted/wrong.py", wrong_on(&[5]))
        .with("submissions/accepted/broken.pas", "begin")
        .with("submissions/accepted/other.kt", "fun main() {}");
    let (errors, warnings) = fixture.faults();
    let expected = [
        "judge.yaml:2: Unknown key “rateing”. The keys are:",
        "data/secret/c/7.in: This input has no answer: data/secret/c/7.ans is missing. Add it",
        "data/secret/b/4.in: ",
        "no fours",
        "accepted/wrong.py: Test secret/c/5 gives WA",
        "accepted/broken.pas does not compile",
    ];
    assert_holds(&errors, &expected);
    assert!(!errors.contains("right.py"), "{errors}");
    assert_holds(&warnings, &["accepted/other.kt: This solution is not run"]);
    fixture.verify().exits(1);
}

#[test]
fn solutions_are_held_to_their_rules_and_shown_against_the_groups() {
    let rules = "wrong_answer/*:\n  score: 75\nwrong_answer/{early,other}.py:\n  secret/a: {permitted: [AC]}";
    let fixture = current_subtasks()
        .with("submissions/submissions.yaml", rules)
        .with("submissions/accepted/right.py", RIGHT)
        .with("submissions/wrong_answer/early.py", wrong_on(&[2]))
        .with("submissions/wrong_answer/late.py", wrong_on(&[6]));
    let found = fixture.run(&["verify", "./p", "--json"]).exits(1).json();
    let row = |index: usize| {
        let row = &found["problems"][0]["submissions"][index];
        json!([row["path"], row["verdict"], row["score"], row["as_expected"]])
    };
    assert_eq!(row(0), json!(["accepted/right.py", "AC", 100, true]));
    assert_eq!(row(1), json!(["wrong_answer/early.py", "WA", 50, false]));
    assert_eq!(row(2), json!(["wrong_answer/late.py", "WA", 75, true]));
    let errors = found["problems"][0]["errors"].to_string();
    assert_holds(
        &errors,
        &["The score is 50; expected: 75.", "secret/a: Test secret/a/2 gives WA"],
    );
    let table = fixture.verify().stdout;
    let cells = |start: &str| -> Vec<&str> {
        let line = table.lines().find(|line| line.contains(start)).unwrap();
        line.split_whitespace().rev().take(4).collect()
    };
    assert_eq!(
        (cells("Solution"), cells("late.py")),
        (vec!["c", "b", "a", "sample"], vec!["WA", "AC", "AC", "AC"])
    );
}

#[test]
fn legacy_folders_name_the_verdict_of_the_whole() {
    let fixture = legacy_subtasks()
        .with("submissions/accepted/a.py", RIGHT)
        .with("submissions/partially_accepted/b.py", wrong_on(&[4]))
        .with("submissions/wrong_answer/c.py", wrong_on(&[3]))
        .with("submissions/runtime_error/d.py", "1 / 0")
        .with("submissions/mixed/e.py", "1 / 0  # @EXPECTED_RESULTS@: WRONG-ANSWER, RUN-ERROR");
    fixture.verify().succeeds().prints("runtime_error/d.py").prints("mixed/e.py");
    fixture.put("submissions/wrong_answer/c.py", wrong_on(&[4]));
    assert_holds(
        &fixture.faults().0,
        &["c.py: The verdict by the package's rules is AC; expected: WA."],
    );
}

#[test]
fn a_tight_limit_is_reported_with_a_better_one() {
    let limits = "limits: {time_limit: 2, time_multipliers: {ac_to_time_limit: 10}}";
    let fixture =
        Fixture::new("").with("problem.yaml", CURRENT.replace("limits: {time_limit: 2}", limits));
    let fixture =
        fixture.with_data("secret", &[1]).with("submissions/accepted/slow.py", taking(0.25));
    assert_holds(
        &fixture.faults().1,
        &["accepted/slow.py: The time limit is tight", "Raise the limit"],
    );
}

#[test]
fn a_solution_gets_the_conditions_that_its_author_s_tools_allow() {
    let for_pypy = format!("import sys\nwhile sys.implementation.name != 'pypy': pass\n{RIGHT}");
    let fixture =
        Fixture::new("--- problem.yaml\nlimits: {time_safety_margin: 4}\n--- .timelimit\n0.6")
            .with_data("secret", &[1])
            .with("submissions/accepted/pypy.py", for_pypy)
            .with(
                "submissions/wrong_answer/slow.c",
                "#include <time.h>\nint main() { while (clock() < 800000); }",
            );
    let (errors, warnings) = fixture.faults();
    assert_eq!(errors, "");
    assert_holds(
        &warnings,
        &[
            "pypy.py: This solution gets its expected result only under PyPy",
            "slow.c: This solution gets its expected result only with more time: 2",
        ],
    );
}

#[test]
fn a_flood_of_output_may_stand_for_a_timeout_or_a_wrong_answer() {
    let flood = "while True: print('5' * 9999)";
    let fixture = Fixture::new("--- problem.yaml\nlimits: {output: 1}\n--- .timelimit\n5")
        .with_data("secret", &[1])
        .with("submissions/time_limit_exceeded/a.py", flood)
        .with("submissions/wrong_answer/b.py", flood)
        .with("submissions/accepted/c.py", flood);
    let (errors, warnings) = fixture.faults();
    assert!(errors.starts_with("accepted/c.py") && !errors.contains('\n'), "{errors}");
    assert_holds(&warnings, &["a.py: This solution is stopped", "b.py: This solution is stopped"]);
}

#[test]
fn a_checker_that_never_rejects_is_an_error() {
    let by_print = "import sys\nprint(int(open(sys.argv[2]).read() == open(sys.argv[3]).read()))";
    let fixture = Fixture::new("").with("check.py", by_print).with_pairs("#.in", "#.out", &[1, 2]);
    assert_holds(&fixture.faults().0, &["check.py: The checker accepts", "exit code"]);
    fixture.put("check.py", by_print.replace("print(int(", "sys.exit(not ("));
    assert_eq!(fixture.faults().0, "");
}

#[test]
fn a_new_package_verifies_as_it_stands() {
    let kletka = Kletka::new();
    for (locale, title) in [("en", "The greatest number"), ("ru", "Наибольшее число")]
    {
        kletka
            .run(&["new", locale, "--locale", locale])
            .succeeds()
            .prints(&format!("kletka verify ./{locale}"));
        let found = kletka.run(&["verify", &format!("./{locale}"), "--json"]).succeeds().json();
        assert_eq!(found["problems"][0]["warnings"], json!([]));
        assert_eq!(found["problems"][0]["submissions"][1]["verdict"], "WA");
        kletka.run(&["show", &format!("./{locale}")]).prints(title);
    }
}

#[test]
fn a_new_package_overwrites_nothing() {
    let kletka = Kletka::new();
    let kept = kletka.file("full/problem.yaml", "mine");
    kletka.run(&["new", "full"]).exits(2).complains("not an empty folder");
    assert_eq!(std::fs::read_to_string(kept).unwrap(), "mine");
    std::fs::create_dir(kletka.folder().join("empty")).unwrap();
    kletka.run(&["new", "empty"]).succeeds();
    assert_eq!(std::fs::read_dir(kletka.folder().join("empty")).unwrap().count(), 6);
}
