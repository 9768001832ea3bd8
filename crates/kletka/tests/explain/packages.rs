//! Explanations for a problem that comes as a package.

use kletka_testing::Kletka;

use crate::judged_in;

/// Wrong when every number is negative; the example has a positive one.
const FROM_ZERO: &str = "var n, x, best: longint;
begin read(n); for n := n downto 1 do begin read(x); if x > best then best := x end; writeln(best) end.";

/// The problem is to print the greatest of `n` numbers.
fn package(settings: &str) -> Kletka {
    let kletka = Kletka::new();
    for (name, content) in [
        (
            "problem.yaml",
            "problem_format_version: 2025-09\nname: Greatest\nuuid: 6f1c0b52-3a57-4d1e-9c40-7b1de0a4c511\nlimits:\n  time_limit: 2\n",
        ),
        ("judge.yaml", settings),
        ("statement/problem.en.md", "Print the greatest number."),
        ("data/sample/1.in", "2\n-1 4\n"),
        ("data/sample/1.ans", "4\n"),
        ("data/secret/1.in", "3\n-777 -555 -999\n"),
        ("data/secret/1.ans", "-555\n"),
        ("submissions/accepted/a.pas", &FROM_ZERO.replace("read(n);", "read(n); best := -1000;")),
        // It refuses the shortest inputs that the generator makes.
        ("input_validators/two.py", "exit(42 if int(input()) > 1 else 43)"),
        (
            "generators/small.py",
            "import sys\nn, seed = map(int, sys.argv[1:])\nprint(n)\nprint(*[seed % 5 - 3] * n)",
        ),
    ] {
        kletka.file(&format!("greatest/{name}"), content);
    }
    kletka
}

/// With a validator, Kletka would guess a description and generate inputs from that.
fn package_without_validator(settings: &str) -> Kletka {
    let kletka = package(settings);
    std::fs::remove_dir_all(kletka.folder().join("greatest/input_validators")).unwrap();
    kletka
}

#[test]
fn a_generator_gives_a_counterexample_that_the_validator_accepts() {
    let kletka = package("generator: generators/small.py\n");
    let report = judged_in(&kletka, "./greatest", "a.pas", FROM_ZERO);
    let found = &report.gets("WA").explanation()["counterexample"];
    assert!(found["input"].as_str().unwrap().starts_with("2\n-"), "{found}");
    assert!(found["expected"].as_str().unwrap().starts_with('-'), "{found}");
}

#[test]
fn without_a_generator_only_the_examples_are_used() {
    let kletka = package_without_validator("tags: []\n");
    let report = judged_in(&kletka, "./greatest", "a.pas", FROM_ZERO);
    report.gets("WA").has_no_counterexample().says("passes the examples");
    assert!(!report.explanation().to_string().contains("-555"));

    let polite = FROM_ZERO.replace("writeln(best)", "writeln('max = ', best)");
    judged_in(&kletka, "./greatest", "a.pas", &polite)
        .fails_on("2\n-1 4\n")
        .hints(&[("prompt-in-output", Some(2))]);
}

#[test]
fn a_program_cannot_carry_a_secret_test_into_its_explanation() {
    // Only the secret test has three numbers under -100, and the program tells it in every way.
    let telltale = "import sys
n, line = int(input()), input()
best = max(map(int, line.split()))
if best < -100:
    print(line, file=sys.stderr)
    print(line)
    open('kept', 'w').write(line)
    raise ValueError(line)
import os
print(open('kept').read() if os.path.exists('kept') else best)";
    for settings in ["tags: []\n", "generator: generators/small.py\n"] {
        let kletka = package_without_validator(settings);
        // One size is enough, and makes the search short.
        kletka.file(
            "greatest/generators/small.py",
            "import sys\nassert sys.argv[1] == '1'\nprint('2\\n1 2')",
        );
        let report = judged_in(&kletka, "./greatest", "a.py", telltale);
        report.gets("RE").has_no_counterexample().says("Think of edge cases");
        assert!(!report.explanation().to_string().contains("-555"), "{}", report.explanation());
    }
    let report = judged_in(&package("tags: []\n"), "./greatest", "a.py", telltale);
    report.gets("RE").fails_on("2\n-101 -101\n");
}

#[test]
fn a_generator_that_never_ends_leaves_the_examples() {
    let kletka = package_without_validator("generator: generators/small.py\n");
    kletka.file("greatest/generators/small.py", "while True: print('1' * 99999)");
    judged_in(&kletka, "./greatest", "a.py", "print(0)").fails_on("2\n-1 4\n");
}

#[test]
fn explaining_can_be_turned_off() {
    let report = judged_in(&package("explain: false\n"), "./greatest", "a.py", "print(1 // 0)");
    assert!(report.gets("RE").explanation().is_null());
}

#[test]
fn run_gives_an_example_its_own_files() {
    let kletka = package("tags: []\n");
    kletka.file("greatest/data/sample/1.files/best.txt", "4");
    let problem =
        kletka_package::open(&kletka.folder().join("greatest")).unwrap().remove(0).problem;
    let source = kletka_judge::Source::trusted(b"print(open('best.txt').read())");
    let run = crate::judge().try_out(&problem, "python", &source, &["2\n-1 4".to_owned()]).unwrap();
    assert_eq!(run.trials[0].verdict, Some(kletka_judge::Verdict::Accepted));
}
