//! What it costs that a built-in described problem has seeds instead of stored tests.
//!
//! `cargo bench --bench seeded -- SLUG…` picks other problems.

mod measure;

use kletka_testing::{Kletka, course_file};
use measure::{chosen_words, median, timed};

/// Two with small tests, and two with large ones.
const PROBLEMS: [&str; 4] = ["snail", "second-largest", "best-segment", "range-sums"];
const ROUNDS: usize = 5;

fn main() {
    let cache = tempfile::tempdir().expect("a temporary folder");
    let kletka = Kletka::new().with_env("KLETKA_CACHE", &cache.path().display().to_string());
    // Finding a language is done once for a machine.
    kletka.run(&["judge", "sign", &course_file("sign/solution.pas")]).succeeds();
    let mut slugs = chosen_words();
    if slugs.is_empty() {
        slugs = PROBLEMS.map(str::to_owned).into();
    }
    println!("Seconds to a verdict in Pascal.");
    println!(
        "{:<18}{:>8}{:>8}{:>8}{:>18}",
        "problem", "first", "later", "stored", "later ÷ stored"
    );
    for slug in slugs {
        let solution = course_file(&format!("{slug}/solution.pas"));
        let seconds = |problem: &str| {
            timed(|| kletka.run(&["judge", problem, &solution]).succeeds()).1.as_secs_f64()
        };
        let first = seconds(&slug);
        kletka.run(&["export", &slug, "."]).succeeds();
        let rounds = [(); ROUNDS].map(|()| [seconds(&slug), seconds(&format!("./{slug}"))]);
        let [later, stored] = [0, 1].map(|column| median(rounds.map(|round| round[column])));
        println!("{slug:<18}{first:>8.2}{later:>8.2}{stored:>8.2}{:>18.2}", later / stored);
    }
}
