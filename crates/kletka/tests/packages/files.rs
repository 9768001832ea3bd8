//! Archives and contests as the command line names them.

use std::fs;

use kletka_testing::package::{Fixture, RIGHT, of_tests, summary, wrong_on, zip};
use kletka_testing::seven_zip::{SOLID, seven_zip};

#[test]
fn a_zip_is_judged_and_verified() {
    let fixture = Fixture::new("");
    fixture.kletka.file("p.ZIP", zip(&[("twice/1.in", "1\r\n"), ("twice/1.out", "2\r\n")]));
    let exacting =
        "import sys\nraw = sys.stdin.buffer.read()\nassert len(raw) == 2\nprint(2 * int(raw))";
    fixture.judge_at("p.ZIP", exacting).succeeds();
    fixture.run(&["verify", "p.ZIP"]).succeeds().prints("twice").prints("1.in: Test files");
}

#[test]
fn a_solid_archive_from_7_zip_is_judged() {
    let fixture = Fixture::new("");
    fixture.kletka.file("a/Тур.7Z", SOLID);
    let report = fixture.judge_at("a/Тур.7Z", &wrong_on(&[3])).json();
    assert_eq!(of_tests(&report, "verdict"), "AC AC WA");
    assert_eq!(fs::read_dir(fixture.kletka.folder().join("a")).unwrap().count(), 1);

    fixture.kletka.file("p.7z", SOLID);
    fixture.run(&["verify", "p.7z"]).succeeds().prints("dvazhdy");
}

#[test]
fn a_refused_archive_is_a_bad_input_and_nothing_is_written() {
    let files = [("1.in", "1\n"), ("1.out", "2\n"), ("2.in", "-> /2.in")];
    for (path, archive) in [("a/p.zip", zip(&files)), ("a/p.7z", seven_zip(&files))] {
        let fixture = Fixture::new("");
        fixture.kletka.file(path, archive);
        for command in [&["verify", path][..], &["export", path, "out"]] {
            fixture.run(command).exits(2).complains("does not lead to a place inside");
        }
        let count = |folder| fs::read_dir(fixture.kletka.folder().join(folder)).unwrap().count();
        assert_eq!((count("."), count("a")), (1, 1), "something was written");
    }
}

#[test]
fn a_folder_may_hold_a_whole_contest() {
    let fixture = Fixture::new("--- day2/b/problem.yaml\nname: B\n--- day2/b/.timelimit\n1")
        .with_pairs("day1/a/tests/#", "day1/a/tests/#.a", &[1])
        .with_pairs("day2/a/#.in", "day2/a/#.out", &[1])
        .with_pairs("day2/b/data/secret/#.in", "day2/b/data/secret/#.ans", &[1]);
    let found = fixture.run(&["verify", "./p", "--json"]).succeeds().json();
    let names: Vec<_> = found["problems"].as_array().unwrap().iter().map(|p| &p["name"]).collect();
    assert_eq!(names, ["day1-a", "day2-a", "b"]);
    fixture.is_refused("day1-a, day2-a, b");
    assert_eq!(summary(&fixture.judge_at("p/day2/b", RIGHT).json()), "AC 100/100");
}
