//! Which files of a plain folder are tests, and which folders are problems.

use std::sync::Arc;

use kletka_package::{Package, find_packages};
use kletka_problem::MemoryFolder;
use kletka_testing::package::{Fixture, assert_holds};

use crate::reading::{ReadFixture, verdicts};

/// Each file holds its own path.
fn packages(paths: &[&str]) -> Vec<Package> {
    let folder: MemoryFolder = paths.iter().map(|&path| (path, format!("{path}\n"))).collect();
    find_packages("p", Arc::new(folder)).unwrap_or_default()
}

fn files_of_tests(package: &Package) -> Vec<String> {
    let tests = package.problem.tests.iter().map(|test| test.load().unwrap());
    let files = tests.flat_map(|data| [data.input, data.answer]);
    files.map(|bytes| String::from_utf8(bytes).unwrap().trim().to_owned()).collect()
}

#[test]
fn inputs_and_answers_are_paired_wherever_the_telling_word_stands() {
    for (input, answer) in [
        ("0#/input.txt", "0#/output.txt"),
        ("tests/#/input.txt", "tests/#/answer.txt"),
        ("TEST0#/SUM.INP", "TEST0#/SUM.OUT"),
        ("0#/sum.in", "0#/sum.out"),
        ("Тест #/Ввод.txt", "Тест #/Вывод.txt"),
        ("test#/#.in", "test#/#.out"),
        ("dat/#.dat", "ans/#.ans"),
        ("tests/DAT/#.txt", "tests/ANS/#.txt"),
        ("tests/#.in", "answers/#.out"),
        ("Входные данные/#.txt", "Выходные данные/#.txt"),
        ("#", "#.clue"),
        ("#", "#.etalon"),
        ("вход#.txt", "выход#.txt"),
        ("Тест #.txt", "Ответ #.txt"),
        ("#_input.txt", "#_expected.txt"),
        ("z2_#.txt", "z2_#a.txt"),
        ("in#.dat", "out#.dat"),
        ("SUM#.TST", "SUM#.REZ"),
    ] {
        let numbered = |n: &str| [input, answer].map(|name| name.replace('#', n));
        let paths = ["1", "2", "10"].map(numbered).concat();
        let found = packages(&paths.iter().map(String::as_str).collect::<Vec<_>>());
        assert_eq!(found.len(), 1, "{input}");
        assert!(!found[0].has_errors(), "{input}: {:?}", found[0].diagnostics);
        assert_eq!(files_of_tests(&found[0]), paths, "{input}");
        assert_eq!(found[0].problem.groups.len(), 2, "{input}: no subtasks");

        let incomplete = packages(&paths[..5].iter().map(String::as_str).collect::<Vec<_>>());
        let faults = format!("{:?}", incomplete[0].diagnostics).to_lowercase();
        assert_holds(&faults, &["package-no-answer", &paths[4].to_lowercase()]);
    }
}

#[test]
fn problems_and_other_files_are_not_taken_for_tests() {
    for (paths, slugs) in [
        ("a/1.in a/1.out i/1.in i/1.out", "a i"),
        ("task1/sum.in task1/sum.out task2/hall.in task2/hall.out", "task1 task2"),
        ("task1/1.in task1/1.out task2/1.in task2/1.out", "task1 task2"),
        ("z1/a.in z1/a.out z1/a.py z2/a.in z2/a.out z2/a.py", "z1 z2"),
        ("a/01/input.txt a/01/output.txt b/1 b/1.clue input.txt output.txt", "a b"),
        ("1.pdf 1.docx 2.png 2.jpg gen1 gen1.cpp notes1.txt notes1.text", ""),
    ] {
        let found = packages(&paths.split(' ').collect::<Vec<_>>());
        let found: Vec<&str> = found.iter().map(|package| package.slug.as_str()).collect();
        assert_eq!(found.join(" "), slugs, "{paths}");
    }
    let stray = packages(&["tests/1", "tests/1.a", "tests/2", "tests/2.a", "answers/2.txt"]);
    assert_eq!(files_of_tests(&stray[0]), ["tests/1", "tests/1.a", "tests/2", "tests/2.a"]);
}

#[test]
fn tests_in_a_folder_each_take_examples_and_groups() {
    let fixture = Fixture::new("--- judge.yaml\nsamples: 1\ngroups: {a: {tests: 2-, points: 9}}")
        .with_pairs("TEST0#/SUM.INP", "TEST0#/SUM.OUT", &[1, 2, 3]);
    fixture.scores(&[], "AC 9/9");
    assert_eq!(fixture.test_names(), "sample/test01 secret/a/test02 secret/a/test03");
    assert_eq!(verdicts(&fixture.problem(), &[3]), "AC AC WA");
}

#[test]
fn an_answer_that_no_word_marks_is_named_in_a_warning() {
    let warnings = Fixture::new("").with_pairs("#", "#.etalon", &[1]).diagnostics().1;
    assert_holds(&warnings, &["1.etalon is taken to be the answer"]);
}
