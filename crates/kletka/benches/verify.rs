//! `kletka verify` against Kattis's `verifyproblem`, on the same exported packages.
//!
//! Both check the settings, validate every input and run every example solution, on all cores.
//! `cargo bench --bench verify -- SLUG…` picks other problems.

mod measure;

use std::process::Command;
use std::thread::available_parallelism;

use kletka_testing::Kletka;
use measure::{chosen_words, timed};

/// One with groups and a checker of its own, and one with neither.
const PROBLEMS: [&str; 2] = ["cities", "perimeter"];

fn main() {
    let cache = tempfile::tempdir().expect("a temporary folder");
    let kletka = Kletka::new().with_env("KLETKA_CACHE", &cache.path().display().to_string());
    let cores = available_parallelism().map_or(1, usize::from).to_string();
    let mut slugs = chosen_words();
    if slugs.is_empty() {
        slugs = PROBLEMS.map(str::to_owned).into();
    }
    println!(
        "Seconds, and the ratio to verifyproblem -j {cores}. A first run builds the validators."
    );
    println!(
        "{:<14}{:>14}{:>18}{:>18}",
        "problem", "verifyproblem", "kletka, first", "kletka, again"
    );
    for slug in slugs {
        kletka.run(&["export", &slug, ".", "--format", "legacy"]).succeeds();
        // Finding the languages and precompiling headers is done once for a machine.
        kletka.run(&["verify", &slug]).succeeds();
        let path = format!("./{slug}");
        let mut command = Command::new("verifyproblem");
        command.args([&path, "-j", &cores, "-p", "config", "data", "submissions"]);
        let (output, theirs) = timed(|| command.current_dir(kletka.folder()).output());
        let output = output.expect("verifyproblem must be on the PATH: pip install problemtools");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
        let [first, again] = [(); 2].map(|()| {
            let ours = timed(|| kletka.run(&["verify", &path]).succeeds()).1;
            format!("{:.2} ({:.2})", ours.as_secs_f64(), ours.div_duration_f64(theirs))
        });
        println!("{slug:<14}{:>14.2}{first:>18}{again:>18}", theirs.as_secs_f64());
    }
}
