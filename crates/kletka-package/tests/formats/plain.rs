//! Plain folders of tests, and what `judge.yaml` adds to them.

use kletka_problem::{Locale, Problem};
use kletka_testing::package::examples::SHORT_FOLDER;
use kletka_testing::package::{Fixture, assert_holds};

use crate::reading::{ReadFixture, examples, file_names, limits, verdicts};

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
        assert_eq!(fixture.test_names(), names, "{input}");
        assert_eq!(verdicts(&fixture.problem(), &[10]), "AC AC WA", "{input}");
    }
}

#[test]
fn an_input_without_its_answer_is_named() {
    let fixture = Fixture::new("--- 7.in\n7").with_pairs("#.in", "#.ans", &[1, 10]);
    fixture.is_unreadable("7.in: This input has no answer: 7.ans is missing.");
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
    assert_eq!(fixture.problem().tests.len(), 9);
    fixture.scores(&[], "AC 100/100").scores(&[1, 2, 3, 4, 5, 6], "WA 33.333333/100");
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
    fixture.scores(&[5], "WA 80/100").scores(&[2], "WA 40/100");
    assert_eq!(verdicts(&fixture.problem(), &[2]), "AC WA SKIP SKIP AC AC");
}

#[test]
fn file_names_are_taken_from_the_jury_s_solution() {
    let by_files = "print(2 * int(open('hall.in').read()), file=open('hall.out', 'w'))";
    let fixture = Fixture::new("").with("hall_jury.py", by_files);
    let fixture = fixture.with_pairs("tests/#", "tests/#.a", &[1]);
    assert_eq!(file_names(&fixture.scores(&[], "AC 100/100").problem()), "hall.in hall.out");
}

#[test]
fn a_jury_s_pascal_unit_is_no_solution() {
    let fixture = Fixture::new("--- util.pas\n{$N+} Unit util; interface implementation end.");
    assert!(fixture.with_pairs("#.in", "#.out", &[1]).problem().solutions.is_empty());
}

#[test]
fn a_slip_in_the_settings_is_an_error_with_its_line() {
    let fixture = Fixture::new("--- judge.yaml\ntitle: A\ntimelimit: 1\nmemory_limit: lots");
    let errors = fixture.with_pairs("#.in", "#.out", &[1]).diagnostics().0;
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
    let problem = fixture.problem();
    assert_eq!([problem.title.text(Locale::Ru), &limits(&problem)], ["Задача #1", "1.5 s, 64 MiB"]);
    fixture.scores(&[5], "WA 12.5/100");

    fixture.put("judge.yaml", "title: Ноты #до\ntime_limit: 1 мин");
    let (errors, warnings) = fixture.diagnostics();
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
        Fixture::new("")
            .with(path, content)
            .with_pairs("#.in", "#.out", &[1])
            .is_unreadable(reason);
    }
}

#[test]
fn file_names_are_found_behind_a_macro_and_in_the_jury_s_folder() {
    let by_files = "print(2 * int(open('hall.in').read()), file=open('hall.out', 'w'))";
    let jury = "#define TASK \"hall\"\nint main() { freopen(TASK \".in\", \"r\", stdin); }";
    let fixture = Fixture::new("").with("jury/sol.cpp", jury);
    let fixture = fixture.with_pairs("jury/#", "jury/#.a", &[1]);
    assert_eq!(file_names(&fixture.scores(&[], "AC 100/100").problem()), "hall.in hall.out");

    let fixture = Fixture::new("").with("checkers/checkers_jury.py", by_files);
    let fixture = fixture.with_pairs("checkers/#.in", "checkers/#.out", &[1]);
    assert_eq!(file_names(&fixture.scores(&[], "AC 100/100").problem()), "hall.in hall.out");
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
    let settings = |problem: &Problem| [file_names(problem), limits(problem), examples(problem)];
    let problem = fixture.scores(&[], "AC 100/100").problem();
    assert_eq!(problem.title.text(Locale::Ru), "Дважды");
    assert_holds(problem.statement.text(Locale::Ru), &["Удвойте число."]);
    assert_eq!(settings(&problem), ["two_x.in two_x.out", "1.5 s, 64 MiB", "321 642"]);

    let editorial = fixture.kletka.file("p/Разбор.pdf", "%PDF-1.4");
    assert!(fixture.problem().statement_pdf.ru.is_none());
    std::fs::rename(&editorial, editorial.with_file_name("printed.pdf")).unwrap();
    let problem = fixture.problem();
    assert!(problem.statement.ru.is_some() && problem.statement_pdf.ru.is_some());

    fixture.put("statement/problem.ru.md", "Новое условие.").put("judge.yaml", "memory_limit: 32");
    let problem = fixture.problem();
    assert_holds(problem.statement.text(Locale::Ru), &["Новое условие."]);
    assert_eq!(settings(&problem), ["two_x.in two_x.out", "1.5 s, 32 MiB", "321 642"]);
}

#[test]
fn a_slip_that_does_not_fit_its_solution_is_named() {
    let fixture = Fixture::new(SHORT_FOLDER).with("solution.py", "n = int(input())\nprint(n + n)");
    assert_holds(&fixture.diagnostics().0, &["judge.yaml:6", "2 * int(input())", "solution.py"]);
}
