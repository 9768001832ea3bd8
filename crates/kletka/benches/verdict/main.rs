//! Time to a verdict on the course's right solutions, beside a judge with no sandbox.
//!
//! Precompiled headers and generated tests are in the cache, and no result is. Slugs and language
//! ids as arguments narrow the first table; `burst` runs only the second.

mod baseline;
mod burst;
#[path = "../measure/mod.rs"]
mod measure;

use std::fs;
use std::path::Path;
use std::time::Duration;

use baseline::Baseline;
use burst::{Program, Site};
use kletka_problem::Kind;
use kletka_testing::{Kletka, course_file};
use measure::{chosen_words, median, milliseconds, timed};

/// The distribution's compilers for both sides, whatever else is installed.
const PATH: &str = "/usr/bin:/bin";
const BURST_PROBLEMS: usize = 10;

struct Language {
    id: &'static str,
    extension: &'static str,
    compile: &'static [&'static str],
    interpreter: Option<&'static str>,
    /// Of each measurement; the slow language is the steady one.
    rounds: usize,
}

#[rustfmt::skip]
const LANGUAGES: [Language; 3] = [
    Language { id: "cpp", extension: "cpp", compile: &["g++", "-std=gnu++20", "-O2", "-o", "solution"], interpreter: None, rounds: 1 },
    Language { id: "python", extension: "py", compile: &[], interpreter: Some("python3"), rounds: 1 },
    Language { id: "pascal", extension: "pas", compile: &["fpc", "-Mdelphi", "-O2", "-FE.", "-osolution"], interpreter: None, rounds: 5 },
];

fn main() {
    let words = chosen_words();
    let kletka = Kletka::new().with_env("PATH", PATH);
    let problems = kletka_course::natives().map(|problem| problem.load());
    let problems: Vec<_> = problems.filter(|it| it.kind == Kind::Code).map(Baseline::new).collect();
    if words != ["burst"] {
        let problems = chosen(&problems, &words, |it| &it.problem.slug);
        for language in chosen(&LANGUAGES, &words, |it| it.id) {
            one_at_a_time(&kletka, language, &problems);
        }
    }
    if words.is_empty() || words == ["burst"] {
        // Spread over the course, from its first unit to its last.
        let spread = (0..BURST_PROBLEMS).map(|n| &problems[n * problems.len() / BURST_PROBLEMS]);
        all_at_once(&kletka, &spread.collect::<Vec<_>>());
    }
}

/// Those that are named, or all if none is.
fn chosen<'a, T>(all: &'a [T], words: &[String], name: fn(&T) -> &str) -> Vec<&'a T> {
    let named: Vec<_> = all.iter().filter(|it| words.iter().any(|word| word == name(it))).collect();
    if named.is_empty() { all.iter().collect() } else { named }
}

fn solution(problem: &Baseline, language: &Language) -> String {
    let slug = &problem.problem.slug;
    course_file(&format!("{slug}/solution.{}", language.extension))
}

fn judge(kletka: &Kletka, problem: &Baseline, language: &Language) {
    kletka.run(&["judge", &problem.problem.slug, &solution(problem, language)]).succeeds();
}

fn time_of_baseline(problem: &Baseline, language: &Language) -> Duration {
    timed(|| problem.judge(language, Path::new(&solution(problem, language)))).1
}

fn one_at_a_time(kletka: &Kletka, language: &Language, problems: &[&Baseline]) {
    println!("\n{:<14} tests  kletka, ms  baseline, ms  ratio", language.id);
    judge(kletka, problems[0], language);
    let measure = |problem: &&Baseline| {
        judge(kletka, problem, &LANGUAGES[2]);
        let round =
            |_| (timed(|| judge(kletka, problem, language)).1, time_of_baseline(problem, language));
        let (ours, theirs): (Vec<_>, Vec<_>) = (0..language.rounds).map(round).unzip();
        let [ours, theirs] = [ours, theirs].map(median).map(milliseconds);
        let (slug, tests) = (&problem.problem.slug, problem.problem.tests.len());
        println!("{slug:<14} {tests:>5} {ours:>11.0} {theirs:>13.0} {:>6.2}", ours / theirs);
        [ours, theirs, ours / theirs]
    };
    let rows: Vec<_> = problems.iter().map(measure).collect();
    let [ours, theirs, ratio] = [0, 1, 2].map(|column| median(rows.iter().map(|row| row[column])));
    println!("{:<20} {ours:>11.0} {theirs:>13.0} {ratio:>6.2}", "median");
}

fn all_at_once(kletka: &Kletka, problems: &[&Baseline]) {
    let pairs =
        || problems.iter().flat_map(|it| LANGUAGES.iter().map(move |language| (*it, language)));
    // The server remembers what it has compiled, so each round's sources end differently.
    let programs = |round: usize| -> Vec<_> {
        pairs()
            .map(|(problem, language)| Program {
                problem: &problem.problem.slug,
                language: language.id,
                source: fs::read_to_string(solution(problem, language)).unwrap()
                    + &"\n".repeat(round),
            })
            .collect()
    };
    let site = Site::with_pupils(kletka, pairs().count());
    site.judge(&programs(0));
    let ours = median((1..=3).map(programs).map(|programs| timed(|| site.judge(&programs)).1));
    let theirs: Duration =
        pairs().map(|(problem, language)| time_of_baseline(problem, language)).sum();
    let [ours, theirs] = [ours, theirs].map(milliseconds);
    println!(
        "\n{} programs at once {ours:>12.0} {theirs:>13.0} {:>6.2}",
        pairs().count(),
        ours / theirs
    );
}
