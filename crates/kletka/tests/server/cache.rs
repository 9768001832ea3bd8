//! Damage to a machine's copies of stored tests.

use std::fs;

use crate::support::{Client, Database, sum};

on_both!(a_damaged_copy_of_a_test_heals_and_changes_no_verdict);

fn a_damaged_copy_of_a_test_heals_and_changes_no_verdict(database: &Database) {
    sum::import(&database.kletka);
    let anna = Client::new(&database.kletka, "anna", "pupil");
    let server = database.kletka.serve(&["--workers", "1"]);
    let judge = |source| anna.verdict(&server.url, &anna.submit(&server.url, sum::SLUG, source));
    assert_eq!(judge(sum::RIGHT), "AC");

    let copies = fs::read_dir(database.kletka.data().join("cache/blobs")).unwrap();
    let copies: Vec<_> = copies.map(|entry| entry.unwrap().path()).collect();
    let answer = copies.iter().find(|path| fs::read(path).unwrap() == b"2\n").unwrap();
    // Each keeps the length. The second is what the wrong program prints, cut to that length.
    for damaged in [b"\0\0", b"12"] {
        for (source, verdict) in &sum::PROGRAMS[..2] {
            fs::write(answer, damaged).unwrap();
            assert_eq!(judge(source), *verdict);
            assert_eq!(fs::read(answer).unwrap(), b"2\n");
        }
    }

    // A new process reads the settings and the statement from the cache too.
    for path in &copies {
        fs::write(path, vec![0; fs::read(path).unwrap().len()]).unwrap();
    }
    database.kletka.file("right.py", sum::RIGHT);
    database.kletka.run(&["judge", sum::SLUG, "right.py"]).succeeds();
    database.kletka.run(&["show", sum::SLUG]).succeeds().prints("Print the sum");
}
