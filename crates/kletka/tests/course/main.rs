//! The built-in content through the real binary, with one test for each problem and each lesson.

mod lessons;

use kletka_testing::Kletka;
use libtest_mimic::{Arguments, Trial};

fn main() {
    let trial = |slug: String| {
        Trial::test(slug.clone(), move || {
            passes_verification(&slug);
            Ok(())
        })
    };
    let trials: Vec<Trial> = slugs().into_iter().map(trial).chain(lessons::trials()).collect();
    assert!(!trials.is_empty());
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

/// Read from the source folder, so that a problem which no unit lists fails its test.
fn slugs() -> Vec<String> {
    let folders = std::fs::read_dir(kletka_testing::course_file("")).unwrap();
    let mut slugs: Vec<_> =
        folders.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    slugs.sort();
    slugs
}

/// `verify` also checks the tests' hashes, and that no wrong solution fails on the examples alone.
fn passes_verification(slug: &str) {
    let report = Kletka::new().run(&["verify", slug, "--json"]).succeeds().json();
    let found = &report["problems"][0];
    assert_eq!(found["name"], slug);
    // A solution whose language is missing is only a warning, but here every one must run.
    let solutions = found["submissions"].as_array().unwrap();
    assert!(solutions.iter().all(|solution| solution["as_expected"] == true), "{found}");
}
