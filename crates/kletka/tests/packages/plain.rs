//! Plain folders of tests, and what `judge.yaml` adds to them.

use crate::fixture::{Fixture, RIGHT, assert_holds, of_tests, wrong_on};

#[test]
fn tests_are_found_under_their_usual_names_in_numeric_order() {
    for (input, answer, names) in [
        ("tests/#", "tests/#.a", "secret/1 secret/2 secret/10"),
        ("#.in", "#.out", "secret/1 secret/2 secret/10"),
        ("Tests/0#.DAT", "Tests/0#.ANS", "secret/01 secret/02 secret/010"),
        ("input#.txt", "output#.txt", "secret/1 secret/2 secret/10"),
        ("I.#", "O.#", "secret/1 secret/2 secret/10"),
        ("input/#.txt", "output/#.txt", "secret/1 secret/2 secret/10"),
    ] {
        let fixture = Fixture::new("").with_pairs(input, answer, &[10, 2, 1]);
        let report = fixture.report(&wrong_on(&[10]));
        assert_eq!(of_tests(&report, "name"), names, "{input}");
        assert_eq!(of_tests(&report, "verdict"), "AC AC WA", "{input}");
    }
}

#[test]
fn an_input_without_its_answer_is_named() {
    let fixture = Fixture::new("--- 7.in\n7").with_pairs("#.in", "#.ans", &[1, 10]);
    fixture.is_refused("7.in: This input has no answer: 7.ans is missing.");
}

#[test]
fn a_named_solution_makes_the_missing_answers() {
    let fixture = Fixture::new("--- judge.yaml\nsolution: jury.py\n--- 1.in\n1\n--- 2.in\n2");
    fixture.put("jury.py", RIGHT).gives(RIGHT, "AC 100/100").gives(&wrong_on(&[2]), "WA 0/100");
}

#[test]
fn nine_equal_groups_make_exactly_a_hundred() {
    let add = |fixture: Fixture, n| {
        let input = format!("tests/subtask{n}/#");
        fixture.with_pairs(&input, &format!("{input}.a"), &[n])
    };
    // Juries keep a flat copy beside the subtasks.
    let fixture =
        (1..=9).fold(Fixture::new(""), add).with_pairs("tests/#", "tests/#.a", &[1, 2, 3]);
    assert_eq!(fixture.report(RIGHT)["tests"].as_array().unwrap().len(), 9);
    fixture.gives(RIGHT, "AC 100/100").gives(&wrong_on(&[1, 2, 3, 4, 5, 6]), "WA 33.333333/100");
}

#[test]
fn the_settings_give_examples_groups_and_dependencies() {
    let fixture = Fixture::new(
        "--- judge.yaml
samples: 1
groups:
  small: {tests: 2-3, points: 30}
  large: {tests: 4, points: 30, requires: [small]}
  each: {tests: 5-, points: 40, each_test: true}",
    )
    .with_pairs("#.in", "#.out", &[1, 2, 3, 4, 5, 6]);
    fixture.gives(&wrong_on(&[5]), "WA 80/100").gives(&wrong_on(&[2]), "WA 40/100");
    assert_eq!(of_tests(&fixture.report(&wrong_on(&[2])), "verdict"), "AC WA SKIP SKIP AC AC");
}

#[test]
fn the_settings_give_limits_and_file_names() {
    let settings = "title: Дважды\ntime_limit:\u{a0}0.5\nmemory_limit: 64\ninput_file: two.in\noutput_file: two.out";
    let fixture = Fixture::new("--- statement.md\nDouble it.").with("judge.yaml", settings);
    let fixture = fixture.with_pairs("#.in", "#.out", &[1]);
    fixture.run(&["show", "./p"]).prints("Дважды").prints("0.5").prints("64").prints("Double it.");
    let by_files = "print(2 * int(open('two.in').read()), file=open('two.out', 'w'))";
    fixture.gives(by_files, "AC 100/100").gives(RIGHT, "AC 100/100");
    fixture.gives("x = b'x' * (100 << 20)\nprint(2)", "MLE 0/100");
}

#[test]
fn file_names_are_taken_from_the_jury_s_solution() {
    let by_files = "print(2 * int(open('hall.in').read()), file=open('hall.out', 'w'))";
    let fixture = Fixture::new("").with("hall_jury.py", by_files);
    fixture.with_pairs("tests/#", "tests/#.a", &[1]).gives(by_files, "AC 100/100");
}

#[test]
fn a_jury_s_pascal_unit_is_no_solution() {
    let fixture = Fixture::new("--- util.pas\n{$N+} Unit util; interface implementation end.");
    assert_eq!(fixture.with_pairs("#.in", "#.out", &[1]).faults().0, "");
}

#[test]
fn a_slip_in_the_settings_is_an_error_with_its_line() {
    let fixture = Fixture::new("--- judge.yaml\ntitle: A\ntimelimit: 1\nmemory_limit: lots");
    let errors = fixture.with_pairs("#.in", "#.out", &[1]).faults().0;
    assert_holds(
        &errors,
        &["judge.yaml:2: Unknown key “timelimit”", "time_limit", "judge.yaml:3:"],
    );
}

#[test]
fn the_settings_are_taken_as_teachers_type_them() {
    let fixture = Fixture::new(
        "--- judge.yaml
title: Задача #1
time_limit: 1,5
memory_limit: 64 МБ
groups:
  small: {tests: 1–3, points: 12,5}
  large: {tests: 4,5, points: 87,5}",
    )
    .with_pairs("#.in", "#.out", &[1, 2, 3, 4, 5]);
    fixture.run(&["show", "./p"]).prints("Задача #1").prints("1.5").prints("64 ");
    fixture.gives(&wrong_on(&[5]), "WA 12.5/100");

    fixture.put("judge.yaml", "title: Ноты #до\ntime_limit: 1 мин");
    let (errors, warnings) = fixture.faults();
    assert_holds(&errors, &["judge.yaml:2:", "Write it like this: time_limit: 1.5"]);
    assert_holds(&warnings, &["judge.yaml:1: “#до” is taken as a comment"]);
}

#[test]
fn what_cannot_be_judged_rightly_is_refused_by_name() {
    for (path, content, reason) in [
        ("check.exe", "MZ", "only a compiled program"),
        ("check", "\x7fELF", "only a compiled program"),
        ("valuer.cfg", "group 0 {}", "ejudge valuer.cfg"),
        ("check.c", "#include \"checker.h\"", "libchecker"),
        ("Check.java", "import ru.ifmo.testlib.*;", "testlib for Java"),
        ("check.cpp", "#include \"testlib.h\"", "Put your copy at testlib.h"),
    ] {
        Fixture::new("").with(path, content).with_pairs("#.in", "#.out", &[1]).is_refused(reason);
    }
}

#[test]
fn a_checker_is_known_under_the_jury_s_own_name() {
    let at_least =
        "import sys\nsys.exit(int(open(sys.argv[2]).read()) < int(open(sys.argv[3]).read()))";
    let on_testlib = "uses testlib; begin if ouf.readlongint < 2 then quit(_wa, '') end.";
    for (path, source) in [
        ("chk.py", at_least),
        ("twice_check.py", at_least),
        ("check/checker.py", at_least),
        ("tester.dpr", on_testlib),
        ("chk.py", "import sys\ni, o, a = sys.argv[1:]\nsys.exit(int(open(o).read()) < 2)"),
    ] {
        let fixture = Fixture::new("").with(path, source).with_pairs("#.in", "#.out", &[1]);
        fixture.gives("print(7)", "AC 100/100").gives("print(1)", "WA 0/100");
    }
    let fixture = Fixture::new("--- check_tests.py\nimport sys\nfor path in sys.argv[1:]: pass");
    let fixture = fixture.with_pairs("#.in", "#.out", &[1]);
    assert_holds(&fixture.gives("print(7)", "WA 0/100").faults().1, &["check_tests.py: This"]);
    fixture.put("check_a.py", at_least).put("check_b.py", at_least);
    fixture.is_refused("which of these is the checker: check_a.py, check_b.py");
}

#[test]
fn file_names_are_found_behind_a_macro_and_in_the_jury_s_folder() {
    let by_files = "print(2 * int(open('hall.in').read()), file=open('hall.out', 'w'))";
    let jury = "#define TASK \"hall\"\nint main() { freopen(TASK \".in\", \"r\", stdin); }";
    let fixture = Fixture::new("").with("jury/sol.cpp", jury);
    fixture.with_pairs("jury/#", "jury/#.a", &[1]).gives(by_files, "AC 100/100");

    let fixture = Fixture::new("").with("checkers/checkers_jury.py", by_files);
    let fixture = fixture.with_pairs("checkers/#.in", "checkers/#.out", &[1]);
    fixture.gives(by_files, "AC 100/100");
}

#[test]
fn a_statement_for_olymp_sty_gives_files_limits_and_examples() {
    let fixture = Fixture::new(
        r"--- statement/twice.tex
\begin{problem}{Дважды}{two\_x.in}{two\_x.out}{1,5 секунды}{64 мегабайта}
Удвойте число.
\begin{example}
\exmp{
321
}{
642
}%
\end{example}
\end{problem}",
    )
    .with_pairs("#.in", "#.out", &[1]);
    let by_files = "print(2 * int(open('two_x.in').read()), file=open('two_x.out', 'w'))";
    let shown = fixture.gives(by_files, "AC 100/100").run(&["show", "./p"]).stdout;
    assert_holds(&shown, &["Дважды", "Удвойте число.", "1.5", "64 ", "321", "642"]);

    let read =
        || kletka_package::open(&fixture.kletka.folder().join("p")).unwrap().remove(0).problem;
    let editorial = fixture.kletka.file("p/Разбор.pdf", "%PDF-1.4");
    assert!(read().statement_pdf.ru.is_none());
    std::fs::rename(&editorial, editorial.with_file_name("printed.pdf")).unwrap();
    let problem = read();
    assert!(problem.statement.ru.is_some() && problem.statement_pdf.ru.is_some());

    fixture.put("statement/problem.ru.md", "Новое условие.").put("judge.yaml", "memory_limit: 32");
    let shown = fixture.run(&["show", "./p"]).stdout;
    assert_holds(&shown, &["Новое условие.", "two_x.in", "1.5", "32 ", "321"]);
}
