//! Mutation testing of the built-in code problems.
//!
//! A *mutant* is a problem's solution with one slip. Each runs on the problem's tests, and one that
//! passes them runs on *fresh* inputs, which the tests were not chosen from. The benchmark fails if
//! such an input shows that an accepted mutant is wrong. With `--explain` it also counts how many
//! rejected mutants get a counterexample from `kletka judge`.

mod fresh;
mod python;
mod robot;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use clap::Parser;
use kletka_judge::{Judge, Settings, Verdict};
use kletka_problem::Kind;
use serde::{Deserialize, Serialize};

#[derive(Parser, Serialize)]
struct Arguments {
    /// The problems' slugs; by default all.
    problems: Vec<String>,
    /// Try at most this many mutants of each solution.
    #[arg(long, default_value_t = 100)]
    mutants: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The processor time that a problem's slow tests may take on mutants not known to be wrong.
    #[arg(long, default_value_t = 1.0)]
    slow_seconds: f64,
    /// Explain this many rejected mutants of each problem, first those that pass the examples.
    #[arg(long, default_value_t = 0)]
    explain: usize,
    /// Where to leave the wrong mutants that were accepted, and those that were explained.
    #[arg(long, default_value = concat!(env!("CARGO_TARGET_TMPDIR"), "/mutants"))]
    keep: PathBuf,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Deserialize)]
struct Mutant {
    /// The line and what became of it.
    change: String,
    source: String,
    fate: Fate,
    /// The fresh input on which it is wrong.
    witness: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
enum Fate {
    FailsExample,
    FailsSecretTest,
    /// It was stopped on a test, far slower than the solution.
    CutShort,
    /// Right on the quick tests and the fresh inputs; there was no time for the slow tests.
    Unfinished,
    Survives,
    WrongButAccepted,
}

impl Fate {
    const ALL: [Self; 6] = [
        Self::FailsExample,
        Self::FailsSecretTest,
        Self::CutShort,
        Self::Unfinished,
        Self::Survives,
        Self::WrongButAccepted,
    ];
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    fs::create_dir_all(&arguments.keep).expect("a folder for mutants");
    let judge = Judge::new(Settings::default()).expect("a sandbox");
    let (mut fates, mut explained) = (Vec::new(), Vec::new());
    println!("Mutants by fate: {:?}", Fate::ALL);
    for built_in in kletka_course::all() {
        let slug = built_in.slug;
        if !arguments.problems.is_empty() && !arguments.problems.iter().any(|it| it == slug) {
            continue;
        }
        let mut problem = built_in.load();
        if problem.kind != Kind::Code {
            continue;
        }
        let faults = judge.prepare(&mut problem).expect("a sandbox");
        assert!(!faults.iter().any(|fault| fault.is_error()), "{slug}: {faults:?}");
        let (extension, mutants) = match &problem.robot {
            Some(task) => ("kum", robot::tried_mutants(&judge, &problem, task, &arguments)),
            None => ("py", python::tried_mutants(&judge, &problem, &arguments)),
        };
        let own_fates: Vec<Fate> = mutants.iter().map(|mutant| mutant.fate).collect();
        println!("{slug:32}{}", counts(&own_fates));
        fates.extend(own_fates);

        let with_fate = |fate| mutants.iter().enumerate().filter(move |(_, it)| it.fate == fate);
        let kept = |(number, mutant): (usize, &Mutant)| {
            let path = arguments.keep.join(format!("{slug}.{number}.{extension}"));
            fs::write(&path, &mutant.source).expect("a file for a mutant");
            path
        };
        for (number, mutant) in with_fate(Fate::WrongButAccepted) {
            let (path, witness) = (kept((number, mutant)), mutant.witness.as_deref());
            let witness = witness.unwrap_or_default();
            println!("  WRONG {}, {}, on {witness:?}", path.display(), mutant.change);
        }
        let rejected = with_fate(Fate::FailsSecretTest).chain(with_fate(Fate::FailsExample));
        let lengths = rejected.filter_map(|mutant| counterexample_bytes(slug, &kept(mutant)));
        explained.extend(lengths.take(arguments.explain));
    }
    println!("{:32}{}", "all", counts(&fates));
    print_explained(&explained);
    if fates.contains(&Fate::WrongButAccepted) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

fn counts(fates: &[Fate]) -> String {
    let count = |wanted| format!("{:6}", fates.iter().filter(|&&fate| fate == wanted).count());
    Fate::ALL.map(count).concat()
}

/// `None` unless the verdict is `WA` or `RE`, and `Some(None)` if there is no counterexample.
fn counterexample_bytes(slug: &str, program: &Path) -> Option<Option<usize>> {
    let mut command = Command::new(kletka_testing::binary());
    let output = command.args(["judge", "--json", slug]).arg(program).output().expect("kletka");
    let json: serde_json::Value = serde_json::from_slice(&output.stdout).expect("a report");
    let verdict = Verdict::deserialize(&json["verdict"]).expect("a verdict");
    if !matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        return None;
    }
    let bytes = json["explanation"]["counterexample"]["input"].as_str().map(str::len);
    match bytes {
        Some(bytes) => println!("  explained {}, {bytes} bytes", program.display()),
        None => println!("  UNEXPLAINED {}", program.display()),
    }
    Some(bytes)
}

fn print_explained(explained: &[Option<usize>]) {
    let mut lengths: Vec<usize> = explained.iter().flatten().copied().collect();
    lengths.sort_unstable();
    if !lengths.is_empty() {
        println!(
            "With a counterexample: {} of {}. Bytes: median {}, 90th percentile {}",
            lengths.len(),
            explained.len(),
            lengths[lengths.len() / 2],
            lengths[lengths.len() * 9 / 10],
        );
    }
}
