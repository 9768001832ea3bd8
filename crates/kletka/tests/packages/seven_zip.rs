//! 7z archives: read as zips are, and under the same limits.

use std::fs;

use kletka_testing::seven_zip::{SOLID, seven_zip, seven_zip_claiming};

use crate::fixture::{Fixture, RIGHT, of_tests, summary, wrong_on};

#[track_caller]
fn assert_refused(archive: Vec<u8>, reason: &str) {
    let fixture = Fixture::new("");
    fixture.kletka.file("a/p.7z", archive);
    fixture.run(&["verify", "a/p.7z"]).exits(2).complains(reason);
    let count = |folder: &str| fs::read_dir(fixture.kletka.folder().join(folder)).unwrap().count();
    assert_eq!((count("."), count("a")), (1, 1), "something was written");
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
fn links_backslashes_and_litter_are_read_as_in_a_zip() {
    let files = [
        ("p/1.in", "1\n"),
        ("p\\1.out", "2\n"),
        ("__MACOSX/p/._3.in", "litter"),
        ("p/2.in", "-> 1.in"),
        ("p/2.out", "2\n"),
    ];
    let fixture = Fixture::new("");
    fixture.kletka.file("p.7z", seven_zip(&files));
    let report = fixture.judge_at("p.7z", RIGHT).json();
    assert_eq!(summary(&report), "AC 100/100");
    assert_eq!(of_tests(&report, "name"), "secret/1 secret/2");
}

#[test]
fn an_archive_that_leads_outside_is_refused() {
    for member in [
        ("../2.in", "2\n"),
        ("/2.in", "2\n"),
        ("C:\\2.in", "2\n"),
        ("2.in", "-> ../p.7z"),
        ("2.in", "-> 2.in"),
    ] {
        let archive = seven_zip(&[("1.in", "1\n"), ("1.out", "2\n"), member]);
        assert_refused(archive, "does not lead to a place inside");
    }
}

#[test]
fn an_archive_past_a_limit_is_refused_before_it_is_unpacked() {
    let five = ["1.in", "1.out", "2.in", "2.out", "3.in"].map(|name| (name, "1\n"));
    assert_refused(seven_zip_claiming(&five, Some(500 << 20)), "at most 2 GiB");
    assert_refused(seven_zip_claiming(&five[..1], Some(600 << 20)), "larger than 512 MiB");
    let deep = format!("{}1.in", "a/".repeat(40));
    assert_refused(seven_zip(&[(&deep, "1\n")]), "more than 32 deep");
}

#[test]
fn a_damaged_or_locked_archive_is_named_so() {
    assert_refused(SOLID[..SOLID.len() / 2].to_vec(), "damaged");
    let mut changed = SOLID.to_vec();
    changed[45] ^= 0xff;
    assert_refused(changed, "damaged");
    assert_refused(seven_zip_claiming(&[("1.in", "1\n")], Some(100)), "damaged");
    assert_refused(kletka_testing::seven_zip::LOCKED.to_vec(), "has a password");
}
