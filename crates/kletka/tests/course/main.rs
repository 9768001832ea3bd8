//! The built-in course, through the real binary.

#[path = "../common/mod.rs"]
mod common;

use common::Kletka;

/// `verify` also checks the tests' hashes, and that no wrong solution fails on the examples alone.
#[test]
fn every_problem_passes_verification() {
    let report = Kletka::new().run(&["verify", "--json"]).succeeds().json();
    let verified = report["problems"].as_array().unwrap();
    assert_eq!(verified.len(), kletka_course::all().count());
    for (found, built_in) in verified.iter().zip(kletka_course::all()) {
        assert_eq!(found["name"], built_in.slug);
        // A solution whose language is missing is only a warning, but here every one must run.
        let solutions = found["submissions"].as_array().unwrap();
        assert_eq!(solutions.len(), built_in.load().solutions.len(), "{found}");
        assert!(solutions.iter().all(|solution| solution["as_expected"] == true), "{found}");
    }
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
