//! 7z archives: read as zips are, and under the same limits.

use kletka_testing::package::Fixture;
use kletka_testing::seven_zip::{SOLID, seven_zip, seven_zip_claiming};

use crate::reading::{assert_archive_refused, problem_at, score, test_names};

#[track_caller]
fn assert_refused(archive: Vec<u8>, reason: &str) {
    assert_archive_refused("p.7z", &archive, reason);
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
    let problem = problem_at(&fixture.kletka.file("p.7z", seven_zip(&files)));
    assert_eq!(score(&problem, &[]), "AC 100/100");
    assert_eq!(test_names(&problem), "secret/1 secret/2");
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
