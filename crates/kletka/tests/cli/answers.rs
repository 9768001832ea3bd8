//! `solve` and `check`.

use std::fs::File;
use std::io::Write;
use std::process::Stdio;

use kletka_testing::{Kletka, Run};

const DOMINO: &str = "2\n1 1\n1 2\n";

#[test]
fn solve_reads_a_file_or_standard_input() {
    let kletka = Kletka::new();
    kletka.file("in.txt", DOMINO);
    kletka.run(&["solve", "perimeter", "in.txt"]).succeeds().prints_exactly("6\n");
    kletka.run_with_input(&["solve", "perimeter"], DOMINO).succeeds().prints_exactly("6\n");
    kletka.run_with_input(&["solve", "38194", "-"], DOMINO).succeeds().prints_exactly("6\n");
    assert!(!kletka.data().exists(), "a built-in problem needs no data folder");
}

#[test]
fn how_a_file_was_saved_does_not_matter() {
    let kletka = Kletka::new();
    let ways: [fn(&str) -> Vec<u8>; 5] = [
        |text| format!("\u{feff}{}\x1a", text.replace('\n', "\r\n")).into(),
        |text| text.replace('\n', "\r").into(),
        |text| format!("\n {}", text.replace('\n', " \t\n")).trim_end().into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for saved in ways {
        kletka.file("in", saved(DOMINO));
        kletka.file("out", saved("6\n"));
        kletka.run(&["solve", "perimeter", "in"]).succeeds().prints_exactly("6\n");
        kletka.run(&["check", "perimeter", "in", "out"]).succeeds().prints("The answer is right");
    }
    kletka.file("out", b"\xce\xf2\xe2\xe5\xf2: 6");
    kletka.run(&["check", "perimeter", "in", "out"]).exits(1).prints("“Ответ:”");
}

#[test]
fn a_bad_input_is_blamed_by_line_and_limit() {
    let kletka = Kletka::new();
    kletka.file("in", "2\n1 1\n1 9\n");
    kletka.file("out", "6");
    for call in [&["solve", "perimeter", "in"][..], &["check", "perimeter", "in", "out"]] {
        let run = kletka.run(call).exits(2).prints_exactly("");
        run.complains("Line 3: c should be from 1 to 8, not 9");
    }
    kletka.run(&["solve", "perimeter"]).exits(2).complains("Line 1");
    kletka.run(&["solve", "perimeter", "lost"]).exits(2).complains("no file or folder lost");
    kletka.run(&["solve", "perimeter", "."]).exits(2).complains("is a folder");
    kletka.run(&["check", "perimeter", "-", "-"]).exits(2).complains("Only one");
}

#[test]
fn oversized_and_endless_input_is_refused() {
    let kletka = Kletka::new();
    File::create(kletka.folder().join("huge")).unwrap().set_len(1 << 32).unwrap();
    kletka.run(&["solve", "perimeter", "huge"]).exits(2).complains("64 MiB");

    let mut command = kletka.command(&["solve", "perimeter"]);
    let mut child = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stdin, chunk) = (child.stdin.take().unwrap(), vec![b' '; 1 << 20]);
    let accepted = (0..200).take_while(|_| stdin.write_all(&chunk).is_ok()).count();
    drop(stdin);
    Run::new(&["solve"], child.wait_with_output().unwrap()).exits(2).complains("64 MiB");
    assert!(accepted <= 66, "{accepted} MiB were read");
}

#[test]
fn a_closed_pipe_is_normal() {
    let kletka = Kletka::new();
    kletka.file("in", DOMINO);
    for call in [&["solve", "perimeter", "in"][..], &["show", "cities"], &["--help"]] {
        let (_, writer) = std::io::pipe().unwrap();
        let output = kletka.command(call).stdout(writer).output().unwrap();
        assert_eq!(Run::new(call, output).succeeds().stderr, "");
    }
}

#[test]
fn check_takes_any_right_answer_and_marks_a_wrong_one() {
    let kletka = Kletka::new();
    kletka.file("in", "2\nCC\nCC\n");
    let check = |output: &str| kletka.run_with_input(&["check", "cities", "in", "-"], output);
    check("11\n22\n").succeeds();
    check("21\n21\n").succeeds();
    let torn = check("12\n21\n").exits(1).prints("The answer is wrong").prints("[1C]");
    let titles = torn.stdout.lines().find(|line| line.contains("Input")).unwrap();
    assert!(titles.contains("A right answer") && titles.contains("Your answer"), "{torn}");
    check("").exits(1).prints("(nothing)");
    check("\x1b[2J\x07\u{202e}")
        .exits(1)
        .never_says("\x1b")
        .never_says("\x07")
        .never_says("\u{202e}");
}

#[test]
fn solve_names_the_line_and_the_broken_limit() {
    let kletka = Kletka::new();
    for (slug, input, line, limit) in [
        ("rotate", "2\n1 2\n3 256\n", "Line 3", "255"),
        ("cows", "2\n0 0\n5 1001\n", "Line 3", "1000"),
        ("annihilation", "2\n1 2\n3 4\n5 -1001\n7 8\n", "Line 4", "-1000"),
        ("magicsquare", "4\n", "Line 1", "odd"),
    ] {
        let run = kletka.run_with_input(&["solve", slug], input);
        run.exits(2).prints_exactly("").complains(line).complains(limit);
    }
}
