//! Time to a verdict on the courses' right solutions, beside a judge with no sandbox.
//!
//! `cargo bench --bench verdict -- [SECTION…] [LANGUAGE…] [SLUG…]`. Without a section it runs all but
//! `limits`. Language ids narrow a section, and slugs replace its problems.
//!
//! | Section | Measures |
//! |---|---|
//! | `mirror` | `kletka judge` from start to exit on one small problem, in many rounds |
//! | `judge` | The same on each problem in Rust |
//! | `site` | One program at a time through the API of a running site, from sending to the verdict, on a seeded sample with five problems of each course that has all three languages |
//! | `burst` | Ten programs in each language, sent to the site at once, until the last verdict |
//! | `limits` | Each problem's Python solution, once. It lists those whose slowest test takes over half the time limit |
//!
//! The baseline compiles with the same compiler and runs the tests of `kletka export` in turn. The
//! two sides take turns. Precompiled headers and generated tests are in Kletka's cache, and no
//! result is: every source ends with a new comment. A site is polled every 4 ms at first, and later
//! every 2% of the time waited.

mod baseline;
#[path = "../classroom/mod.rs"]
mod classroom;
#[path = "../measure/mod.rs"]
mod measure;
#[path = "../program/mod.rs"]
mod program;

use std::time::Duration;

use baseline::Baseline;
use classroom::Classroom;
use kletka_kit::Choices;
use kletka_problem::{Kind, Problem};
use kletka_testing::{Kletka, Run};
use measure::{chosen_words, median, milliseconds, timed};
use program::{PATH, Program};

const SECTIONS: [&str; 5] = ["mirror", "judge", "site", "burst", "limits"];
const MIRROR_ROUNDS_FACTOR: usize = 7;
const PROBLEMS_PER_COURSE: usize = 5;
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
static LANGUAGES: [Language; 3] = [
    Language { id: "python", extension: "py", compile: &[], interpreter: Some("python3"), rounds: 1 },
    Language { id: "pascal", extension: "pas", compile: &["fpc", "-Mdelphi", "-O2", "-FE.", "-osolution"], interpreter: None, rounds: 5 },
    Language { id: "cpp", extension: "cpp", compile: &["g++", "-std=gnu++20", "-O2", "-o", "solution"], interpreter: None, rounds: 1 },
];

fn language(id: &str) -> &'static Language {
    LANGUAGES.iter().find(|language| language.id == id).unwrap()
}

struct Bench {
    kletka: Kletka,
    languages: Vec<&'static Language>,
    slugs: Vec<String>,
}

fn main() {
    let (mut sections, words): (Vec<_>, Vec<_>) =
        chosen_words().into_iter().partition(|word| SECTIONS.contains(&word.as_str()));
    let (ids, slugs): (Vec<_>, Vec<_>) =
        words.into_iter().partition(|word| LANGUAGES.iter().any(|it| it.id == word));
    if sections.is_empty() {
        sections = ["mirror", "judge", "site", "burst"].map(str::to_owned).into();
    }
    let is_wanted = |it: &&Language| ids.is_empty() || ids.iter().any(|id| id == it.id);
    let languages = LANGUAGES.iter().filter(is_wanted).collect();
    let bench = Bench { kletka: Kletka::new().with_env("PATH", PATH), languages, slugs };
    for section in sections {
        println!("\n{section}");
        match section.as_str() {
            "mirror" => bench.command(&[load("mirror")], MIRROR_ROUNDS_FACTOR),
            "judge" => bench.command(&bench.named_or(in_rust), 1),
            "site" => bench.site(&bench.named_or(|| bench.sample_of_all_courses())),
            "burst" => bench.burst(&bench.named_or(spread_over_those_in_rust)),
            _ => bench.limits(&bench.named_or(|| bench.all())),
        }
    }
}

fn load(slug: &str) -> Problem {
    kletka_course::find(slug).unwrap_or_else(|| panic!("no section or problem {slug}")).load()
}

fn in_rust() -> Vec<Problem> {
    kletka_course::natives().filter(|it| it.kind == Kind::Code).map(|it| it.load()).collect()
}

fn spread_over_those_in_rust() -> Vec<Problem> {
    let all = in_rust();
    (0..BURST_PROBLEMS).map(|n| all[n * all.len() / BURST_PROBLEMS].clone()).collect()
}

fn right(problem: &Problem, language: &str) -> Program {
    Program::right(problem, language).expect("a solution in this language").unseen()
}

impl Bench {
    fn named_or(&self, usual: impl FnOnce() -> Vec<Problem>) -> Vec<Problem> {
        if self.slugs.is_empty() { usual() } else { self.slugs.iter().map(|it| load(it)).collect() }
    }

    /// The measured binary may be an earlier release, with fewer problems.
    fn has(&self, problem: &Problem) -> bool {
        self.kletka.run(&["show", &problem.slug]).status == Some(0)
    }

    fn all(&self) -> Vec<Problem> {
        let all = kletka_course::all().filter(|it| it.kind == Kind::Code).map(|it| it.load());
        all.filter(|problem| self.has(problem)).collect()
    }

    fn sample_of_all_courses(&self) -> Vec<Problem> {
        let has_all_languages = |it: &Problem| {
            LANGUAGES.iter().all(|language| Program::right(it, language.id).is_some())
        };
        let mut sample: Vec<Problem> = Vec::new();
        for course in kletka_course::library().courses() {
            let mut slugs: Vec<_> = course.units.iter().flat_map(|unit| &unit.problems).collect();
            slugs.retain(|&slug| sample.iter().all(|problem| problem.slug != *slug));
            Choices::seeded(0).shuffle(&mut slugs);
            let fitting = slugs.into_iter().map(|slug| load(slug));
            let fitting = fitting.filter(|it| it.kind == Kind::Code && has_all_languages(it));
            sample.extend(fitting.filter(|it| self.has(it)).take(PROBLEMS_PER_COURSE));
        }
        sample
    }

    fn judge(&self, program: &Program, options: &[&str]) -> (Run, Duration) {
        let file = format!("solution.{}", language(&program.language).extension);
        self.kletka.file(&file, &program.source);
        timed(|| self.kletka.run(&[&["judge", &program.problem, &file], options].concat()))
    }

    fn command(&self, problems: &[Problem], rounds_factor: usize) {
        self.compare(problems, rounds_factor, |program| {
            let (run, time) = self.judge(&program, &[]);
            run.succeeds();
            time
        });
    }

    fn site(&self, problems: &[Problem]) {
        let site = Classroom::open(&self.kletka, 1);
        self.compare(problems, 1, |program| site.accept(&[program]));
    }

    /// Prints a table for each language. `time_of` has Kletka judge a right program.
    fn compare(
        &self,
        problems: &[Problem],
        rounds_factor: usize,
        time_of: impl Fn(Program) -> Duration,
    ) {
        let baselines: Vec<_> =
            problems.iter().map(|problem| Baseline::new(&self.kletka, &problem.slug)).collect();
        for problem in problems {
            time_of(right(problem, "pascal"));
        }
        for language in &self.languages {
            println!("\n{:<28} tests  kletka, ms  baseline, ms  ratio", language.id);
            time_of(right(&problems[0], language.id));
            let measure = |(problem, baseline): (&Problem, &Baseline)| {
                let program = || right(problem, language.id);
                let round = |_| (time_of(program()), baseline.time(&program()));
                let rounds = 0..language.rounds * rounds_factor;
                let (ours, theirs): (Vec<_>, Vec<_>) = rounds.map(round).unzip();
                let [ours, theirs] = [ours, theirs].map(median).map(milliseconds);
                let (slug, tests, ratio) = (&problem.slug, baseline.test_count(), ours / theirs);
                println!("{slug:<28} {tests:>5} {ours:>11.0} {theirs:>13.0} {ratio:>6.2}");
                [ours, theirs, ratio]
            };
            let rows: Vec<_> = problems.iter().zip(&baselines).map(measure).collect();
            if rows.len() > 1 {
                let [ours, theirs, ratio] =
                    [0, 1, 2].map(|column| median(rows.iter().map(|row| row[column])));
                println!("{:<34} {ours:>11.0} {theirs:>13.0} {ratio:>6.2}", "median");
            }
        }
    }

    fn burst(&self, problems: &[Problem]) {
        let programs_of = |problem: &Problem| -> Vec<_> {
            self.languages.iter().map(|language| right(problem, language.id)).collect()
        };
        let programs = || problems.iter().flat_map(programs_of).collect::<Vec<_>>();
        let count = programs().len();
        let site = Classroom::open(&self.kletka, count);
        site.accept(&programs());
        let ours = median((0..3).map(|_| site.accept(&programs())));
        let in_turn = |problem: &Problem| -> Duration {
            let baseline = Baseline::new(&self.kletka, &problem.slug);
            programs_of(problem).iter().map(|program| baseline.time(program)).sum()
        };
        let [ours, theirs] = [ours, problems.iter().map(in_turn).sum()].map(milliseconds);
        let ratio = ours / theirs;
        println!(
            "{count} programs at once: {ours:.0} ms; baseline {theirs:.0} ms; ratio {ratio:.2}"
        );
    }

    fn limits(&self, problems: &[Problem]) {
        let mut shares = Vec::new();
        for problem in problems {
            let Some(program) = Program::right(problem, "python") else { continue };
            let report = self.judge(&program, &["--json", "--no-explain"]).0.json();
            let times = report["tests"].as_array().unwrap().iter();
            let slowest = times.filter_map(|test| test["cpu_ms"].as_f64()).fold(0.0, f64::max);
            let (slug, limit) = (&problem.slug, milliseconds(problem.limits.cpu_time));
            let verdict = report["verdict"].as_str().unwrap();
            if slowest > limit / 2.0 || verdict != "AC" {
                println!("{slug:<28} {verdict:<3} {slowest:>6.0} ms of {limit:.0}");
            }
            shares.push(slowest / limit);
        }
        let over_half = shares.iter().filter(|&&share| share > 0.5).count();
        println!(
            "{over_half} of {} Python solutions take over half the time limit; the slowest takes {:.0}%",
            shares.len(),
            shares.iter().copied().fold(0.0, f64::max) * 100.0,
        );
    }
}
