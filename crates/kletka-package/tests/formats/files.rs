//! Zips, links, encodings and limits: what holds for a package of any format.

use std::os::unix::fs::symlink;

use kletka_testing::package::{Fixture, assert_holds, zip};

use crate::reading::{
    ReadFixture, assert_archive_refused, in_english, package_at, problem_at, score, test_names,
};

/// Where a file's unpacked size stands in its entry of a zip's directory.
const SIZE_OFFSET: usize = 24;

fn places(bytes: &[u8], part: &[u8]) -> Vec<usize> {
    (0..bytes.len()).filter(|&at| bytes[at..].starts_with(part)).collect()
}

/// The same zip with another name of the same length, which a writer would not have stored.
fn renamed(mut zip: Vec<u8>, old: &str, new: &[u8]) -> Vec<u8> {
    for at in places(&zip, old.as_bytes()) {
        zip[at..at + old.len()].copy_from_slice(new);
    }
    zip
}

fn claiming(mut zip: Vec<u8>, bytes_each: u32) -> Vec<u8> {
    for at in places(&zip, b"PK\x01\x02") {
        zip[at + SIZE_OFFSET..][..4].copy_from_slice(&bytes_each.to_le_bytes());
    }
    zip
}

#[track_caller]
fn assert_refused(zip: Vec<u8>, reason: &str) {
    assert_archive_refused("p.zip", &zip, reason);
}

#[test]
fn tests_saved_on_windows_are_normalised_with_a_notice() {
    let utf16 =
        |text: &str| -> Vec<u8> { text.encode_utf16().flat_map(u16::to_le_bytes).collect() };
    let fixture = Fixture::new("")
        .with("1.in", "1\r\n")
        .with("1.out", "2\r\n")
        .with("2.in", "\u{feff}2\n")
        .with("2.out", "\u{feff}4\n")
        .with("3.in", utf16("\u{feff}3\r\n"))
        .with("3.out", utf16("\u{feff}6\r\n"))
        .with("4.in", "4\r\n\x1a")
        .with("4.out", "8\r\n\x1a");
    let inputs: Vec<_> =
        fixture.problem().tests.iter().map(|it| it.load().unwrap().input).collect();
    assert_eq!(inputs, [b"1\n", b"2\n", b"3\n", b"4\n"]);
    fixture.scores(&[], "AC 100/100");
    assert_holds(&fixture.diagnostics().1, &["1.in: Test files with Windows line ends", ": 8."]);
}

#[test]
fn a_zip_is_read_as_its_author_meant() {
    let fixture = Fixture::new("");
    let files = [
        ("@@@@@@/#####/1.in", "1\n"),
        ("@@@@@@/#####/1.out", "2\n"),
        ("@@@@@@\\#####\\2.in", "-> 1.in"),
        ("@@@@@@/#####/2.out", "2\n"),
        ("@@@@@@/#####/._3.in", "litter"),
        ("__MACOSX/@@@@@@/#####/._1.in", "litter"),
    ];
    // «Задача» and «тесты» in CP866.
    let packed = renamed(zip(&files), "@@@@@@", b"\x87\xa0\xa4\xa0\xe7\xa0");
    let path = fixture.kletka.file("p.ZIP", renamed(packed, "#####", b"\xe2\xa5\xe1\xe2\xeb"));
    let problem = problem_at(&path);
    assert_eq!([test_names(&problem), score(&problem, &[])], ["secret/1 secret/2", "AC 100/100"]);
    assert_eq!(problem.slug, "zadacha");
}

#[test]
fn a_zip_that_leads_outside_is_refused() {
    let with = |name, content| zip(&[("1.in", "1\n"), ("1.out", "2\n"), (name, content)]);
    let outside = "does not lead to a place inside";
    assert_refused(renamed(with("@@/2.in", "2\n"), "@@", b".."), outside);
    assert_refused(renamed(with("@tmp/2.in", "2\n"), "@tmp", b"/tmp"), outside);
    assert_refused(renamed(with("@@@2.in", "2\n"), "@@@", b"C:\\"), outside);
    assert_refused(with("2.in", "-> ../p.zip"), outside);
    assert_refused(with("2.in", "-> /2.in"), outside);
    assert_refused(with("2.in", "-> 2.in"), outside);
}

#[test]
fn a_folder_with_a_link_that_leaves_it_is_refused() {
    let fixture = Fixture::new("").with_pairs("#.in", "#.out", &[1]).with("2.out", "4\n");
    let canary = fixture.kletka.file("canary", "2\n");
    symlink(canary, fixture.kletka.folder().join("p/2.in")).unwrap();
    fixture.is_unreadable("2.in does not lead to a place inside");
}

#[test]
fn a_package_past_a_limit_is_refused() {
    let five = ["1.in", "1.out", "2.in", "2.out", "3.in"].map(|name| (name, "1\n"));
    assert_refused(claiming(zip(&five), 500 << 20), "at most 2 GiB");
    assert_refused(claiming(zip(&five[..1]), 600 << 20), "1.in is larger than 512 MiB");
    assert_refused(zip(&[(&format!("{}1.in", "a/".repeat(40)), "1\n")]), "more than 32 deep");

    // Each of six folders links ten times to the next, which makes a million files.
    let links =
        (0..60).map(|n| (format!("{}/{}", n / 10, n % 10), format!("-> ../{}", n / 10 + 1)));
    let links: Vec<(String, String)> = links.chain([("6/1.in".into(), "1\n".into())]).collect();
    let links: Vec<(&str, &str)> = links.iter().map(|(name, to)| (&**name, &**to)).collect();
    assert_refused(zip(&links), "files and folders");
}

#[test]
fn a_file_that_is_longer_than_its_zip_says_is_not_read_past_that() {
    let fixture = Fixture::new("");
    let long = "1\n".repeat(100_000);
    let path = fixture.kletka.file("p.zip", claiming(zip(&[("1.in", &long), ("1.out", &long)]), 2));
    let refusal = package_at(&path).into_problem().and_then(|problem| problem.tests[0].load());
    assert_holds(&in_english(&refusal.unwrap_err()), &["Cannot read 1.in"]);
}

#[test]
fn what_is_no_package_is_named_so() {
    assert_refused(b"Rar!\x1a\x07\x00".to_vec(), "not a zip archive");
    assert_refused(Vec::new(), "not a zip archive");
    assert_refused(zip(&[("notes.txt", "nothing")]), "No problem was found");
}
