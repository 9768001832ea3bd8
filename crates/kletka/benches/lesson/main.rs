//! A class sends wrong programs all at once: how long the last pupil waits for an explanation.
//!
//! `cargo bench --bench lesson -- [OLD_BINARY] [--languages python,cpp]`; `--help` has the rest.
//!
//! The programs are a seeded choice among the wrong solutions of the problems in Rust, and among
//! slips in the right ones where a language has too few. All get `WA` or `RE`, at most a fifth
//! the latter. Each goes through the API from its own pupil, to a site with default settings that
//! has already judged every problem and explained a few programs. Then the same pupils send right
//! programs for the same problems. Every source ends with a new comment, so none is compiled or
//! judged from memory.
//!
//! Two builds get the same programs, in turns, and each has a cache of its own. A figure is the
//! median of the rounds. Polling makes a time up to 25 ms too long.

#[path = "../classroom/mod.rs"]
mod classroom;
#[path = "../measure/mod.rs"]
mod measure;
#[path = "../explain/mutants.rs"]
mod mutants;
#[path = "../program/mod.rs"]
mod program;
mod wrong;

use std::path::PathBuf;
use std::time::Duration;

use clap::Parser;
use classroom::{Classroom, Outcome, Watch};
use kletka_problem::{Kind, Problem};
use kletka_testing::Kletka;
use measure::median;
use measure::processes::{processor_time, wait_until_idle};
use program::{PATH, Program};
use wrong::Wrong;

/// Explained before each round, since an idle site gives up its sandboxes.
const WARMING_PROGRAMS: usize = 2;
/// Each with its number of decimals.
const MEASURES: [(&str, usize); 8] = [
    ("last verdict, s", 2),
    ("last explanation, s", 2),
    ("processor time of the site, s", 2),
    ("wrong answers", 0),
    ("crashes", 0),
    ("counterexamples", 0),
    ("median counterexample, bytes", 0),
    ("last verdict of right programs, s", 2),
];

#[derive(Parser)]
struct Arguments {
    /// Another build of Kletka to compare with.
    old_binary: Option<PathBuf>,
    #[arg(long, value_delimiter = ',', default_value = "python,pascal,cpp")]
    languages: Vec<String>,
    #[arg(long, default_value_t = 30)]
    pupils: usize,
    #[arg(long, default_value_t = 3)]
    rounds: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Print each submission's times. This polls much more, which slows the site.
    #[arg(long)]
    each: bool,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let arguments = Arguments::parse();
    let this = || Kletka::new().with_env("PATH", PATH);
    let mut builds = vec![this()];
    builds.extend(arguments.old_binary.as_ref().map(|path| this().with_binary(path)));
    let problems = kletka_course::natives().map(|problem| problem.load());
    let problems: Vec<_> = problems.filter(|problem| problem.kind == Kind::Code).collect();
    let sites: Vec<_> = builds.iter().map(|it| warmed(it, &problems, arguments.pupils)).collect();
    let watch = if arguments.each { Watch::Each } else { Watch::Last };

    for language in &arguments.languages {
        // The old build chooses, so that the choice stays the same while this one changes.
        let chooser = builds.last().unwrap();
        let class = wrong::choose(chooser, &problems, language, arguments.pupils, arguments.seed);
        let rounds: Vec<Vec<_>> = (0..arguments.rounds)
            .map(|_| sites.iter().map(|site| round(site, &class, watch)).collect())
            .collect();
        print_table(language, &rounds);
    }
}

/// A site that has loaded the tests of every problem.
fn warmed(kletka: &Kletka, problems: &[Problem], pupils: usize) -> Classroom {
    let site = Classroom::open(kletka, pupils);
    let right: Vec<_> = problems.iter().filter_map(|it| Program::right(it, "pascal")).collect();
    for programs in right.chunks(pupils) {
        site.accept(programs);
    }
    site
}

fn round(site: &Classroom, class: &[Wrong], watch: Watch) -> [f64; MEASURES.len()] {
    let wrong = || class.iter().map(|it| it.program.unseen());
    let server = site.server.pid();
    site.burst(&wrong().take(WARMING_PROGRAMS).collect::<Vec<_>>(), Watch::Last);
    wait_until_idle(server);

    let used_before = processor_time(server);
    let outcomes = site.burst(&wrong().collect::<Vec<_>>(), watch);
    let used = processor_time(server).saturating_sub(used_before);
    let right = site.accept(&class.iter().map(|it| it.right.unseen()).collect::<Vec<_>>());
    if watch == Watch::Each {
        print_each(class, &outcomes);
    }

    let last = |time: fn(&Outcome) -> Duration| outcomes.iter().map(time).max().unwrap();
    let count =
        |verdict: &str| outcomes.iter().filter(|it| it.report["verdict"] == verdict).count();
    let sizes: Vec<_> = outcomes.iter().filter_map(counterexample_bytes).collect();
    assert!(!sizes.is_empty(), "no program got a counterexample");
    [
        last(|it| it.verdict_after).as_secs_f64(),
        last(|it| it.explanation_after).as_secs_f64(),
        used.as_secs_f64(),
        count("WA") as f64,
        count("RE") as f64,
        sizes.len() as f64,
        median(sizes) as f64,
        right.as_secs_f64(),
    ]
}

fn counterexample_bytes(outcome: &Outcome) -> Option<usize> {
    outcome.report["explanation"]["counterexample"]["input"].as_str().map(str::len)
}

fn print_each(class: &[Wrong], outcomes: &[Outcome]) {
    println!("\n{:<48} verdict, s  explanation, s  counterexample, bytes", "program");
    let mut rows: Vec<_> = class.iter().zip(outcomes).collect();
    rows.sort_by_key(|(_, outcome)| outcome.explanation_after);
    for (Wrong { name, program, .. }, outcome) in rows {
        println!(
            "{:<13}{name:<32}{:<3} {:>10.2} {:>15.2} {:>22}",
            program.problem,
            outcome.report["verdict"].as_str().unwrap(),
            outcome.verdict_after.as_secs_f64(),
            outcome.explanation_after.as_secs_f64(),
            counterexample_bytes(outcome).map_or("none".to_owned(), |size| size.to_string()),
        );
    }
}

/// Each round has the figures of this build, and perhaps those of the old one.
fn print_table(language: &str, rounds: &[Vec<[f64; MEASURES.len()]>]) {
    let has_old = rounds[0].len() > 1;
    println!("\n{language:<36}{:>9}{}", "this", if has_old { "      old  ratio" } else { "" });
    for (index, &(name, decimals)) in MEASURES.iter().enumerate() {
        let of_build = |build: usize| median(rounds.iter().map(|round| round[build][index]));
        print!("{name:<36}{:>9.decimals$}", of_build(0));
        if has_old {
            print!("{:>9.decimals$}{:>7.2}", of_build(1), of_build(0) / of_build(1));
        }
        println!();
    }
}
