//! `kletka solve` against the editorial's C++, on each problem's largest test.
//!
//! The two take turns, and each time is the median of whole runs, start-up included. The target is
//! the C++ time plus 10 ms, or half the C++ time where that exceeds 50 ms, and under 64 MB.
//! Needs `g++`, and GNU `time` for the peak memory. Slugs as arguments choose the problems.

mod measure;

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use kletka_problem::{Kind, Problem, TestData};
use measure::{chosen_words, median, milliseconds, timed};

const ALLOWANCE: Duration = Duration::from_millis(10);
const SLOW: Duration = Duration::from_millis(50);
const MAX_MEMORY_MB: f64 = 64.0;

fn main() -> Result<ExitCode> {
    // Without `--bench` this is a smoke test of an unoptimised build, whose times mean nothing.
    let is_measured = std::env::args().any(|argument| argument == "--bench");
    let mut slugs = chosen_words();
    if slugs.is_empty() && !is_measured {
        slugs.push("perimeter".to_owned());
    }
    let rounds = if is_measured { 31 } else { 1 };
    let chosen =
        kletka_course::natives().filter(|p| slugs.is_empty() || slugs.iter().any(|s| s == p.slug));

    println!("problem       input, B  kletka, ms   C++, ms  ratio  peak, MB  target");
    let mut all_met = true;
    for problem in chosen.map(|problem| problem.load()).filter(|p| p.kind == Kind::Code) {
        all_met &= compare(&problem, rounds).context(problem.slug.clone())?;
    }
    Ok(if all_met || !is_measured { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Prints the problem's row, and tells whether it meets the target.
fn compare(problem: &Problem, rounds: usize) -> Result<bool> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    let test = largest_test(problem)?;
    fs::write(folder.join("input"), &test.input)?;
    let editorial = compile_editorial(problem, folder)?;
    let ours = [kletka_testing::binary(), "solve", &problem.slug];

    let mut times = [Vec::new(), Vec::new()];
    for round in 0..rounds {
        for (command, times) in [&ours[..], &[&editorial]].into_iter().zip(&mut times) {
            times.push(run(command, folder)?);
            if round == 0 {
                check(problem, &test, &fs::read_to_string(folder.join("output"))?)?;
            }
        }
    }
    let [time, editorial_time] = times.map(median);
    let memory_mb = peak_memory_mb(&ours, folder)?;
    let target =
        if editorial_time > SLOW { editorial_time / 2 } else { editorial_time + ALLOWANCE };
    let is_met = time <= target && memory_mb < MAX_MEMORY_MB;
    println!(
        "{:<12} {:>9} {:>11.2} {:>9.2} {:>6.2} {memory_mb:>9.1}  {}",
        problem.slug,
        test.input.len(),
        milliseconds(time),
        milliseconds(editorial_time),
        time.div_duration_f64(editorial_time),
        if is_met { "met" } else { "MISSED" },
    );
    Ok(is_met)
}

/// The answer counts too: some problems take a few numbers and print a large table.
fn largest_test(problem: &Problem) -> Result<TestData> {
    let tests = problem.tests.iter().map(|test| test.load().map_err(|error| anyhow!("{error:?}")));
    let tests = tests.collect::<Result<Vec<_>>>()?;
    tests.into_iter().max_by_key(|test| test.input.len() + test.answer.len()).context("no tests")
}

/// Static, as the judge builds it: that starts sooner, which makes the comparison harder for us.
fn compile_editorial(problem: &Problem, folder: &Path) -> Result<String> {
    let solution = problem.editorial_solutions().find(|solution| solution.path.ends_with(".cpp"));
    fs::write(folder.join("editorial.cpp"), &solution.context("no C++ solution")?.source)?;
    let arguments = ["-O2", "-static", "-o", "editorial", "editorial.cpp"];
    let status = Command::new("g++").args(arguments).current_dir(folder).status();
    ensure!(status.context("cannot start g++")?.success(), "g++ failed");
    Ok(folder.join("editorial").display().to_string())
}

fn run(command: &[&str], folder: &Path) -> Result<Duration> {
    let mut process = Command::new(command[0]);
    process.args(&command[1..]).stdin(File::open(folder.join("input"))?);
    process.stdout(Stdio::from(File::create(folder.join("output"))?));
    let (status, time) = timed(|| process.status());
    let status = status.with_context(|| format!("cannot start {}", command[0]))?;
    ensure!(status.success(), "{} ended with {status}", command[0]);
    Ok(time)
}

fn check(problem: &Problem, test: &TestData, output: &str) -> Result<()> {
    let (input, answer) = (str::from_utf8(&test.input)?, str::from_utf8(&test.answer)?);
    let ruling = kletka_course::find(&problem.slug)
        .and_then(|it| it.logic())
        .context("not native")?
        .check(input, answer, output);
    ruling.map_err(|error| anyhow!("wrong output: {error:?}"))
}

/// A child's peak starts at its parent's size, so the small `time` has to be the parent.
fn peak_memory_mb(command: &[&str], folder: &Path) -> Result<f64> {
    let report = folder.join("memory").display().to_string();
    run(&[&["time", "--format=%M", "--output", &report], command].concat(), folder)?;
    Ok(fs::read_to_string(report)?.trim().parse::<f64>()? * 1024.0 / 1e6)
}
