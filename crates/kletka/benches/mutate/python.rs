//! Has `trial.py` make and run the mutants of a Python solution, and checks outputs for it.
//!
//! The tests of a described problem were chosen with mutants of its Pascal solution, so these
//! mutants are independent of them. The script gets one line of JSON with the job. It then writes
//! lines of [`Request`], and reads `true` or `false` after each check.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use kletka_judge::{Judge, Verdict};
use kletka_problem::{Problem, TestData};
use serde::Deserialize;
use serde_json::json;

use crate::{Arguments, Mutant, fresh};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/mutate/trial.py");

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Request {
    Check { input: String, answer: String, output: String },
    Record(Mutant),
}

pub fn tried_mutants(judge: &Judge, problem: &Problem, arguments: &Arguments) -> Vec<Mutant> {
    let solution = problem.editorial_solutions().find(|it| it.path.ends_with(".py"));
    let solution = String::from_utf8_lossy(&solution.expect("a solution in Python").source);
    let tests: Vec<TestData> = problem.tests.iter().map(|it| it.load().expect("a test")).collect();
    let folder = tempfile::tempdir().expect("a temporary folder");
    for (index, test) in tests.iter().enumerate() {
        for (extension, data) in [("in", &test.input), ("ans", &test.answer)] {
            fs::write(folder.path().join(format!("{index}.{extension}")), data).expect("a file");
        }
    }
    let job = json!({
        "slug": problem.slug,
        "solution": solution,
        "is_example": problem.tests.iter().map(|test| test.is_sample()).collect::<Vec<_>>(),
        "fresh": fresh::inputs(problem, &solution, &tests, arguments.seed),
        "time_limit": problem.limits.cpu_time.as_secs_f64(),
        "arguments": arguments,
    });

    let mut command = Command::new("python3");
    command.args(["-B", "-X", "utf8", SCRIPT]).current_dir(folder.path());
    command.env("PYTHONHASHSEED", "0").env("PYTHONINTMAXSTRDIGITS", "0");
    let mut script = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("python3");
    let mut replies = script.stdin.take().expect("a pipe");
    let mut reply = |line: String| replies.write_all((line + "\n").as_bytes()).expect("a pipe");
    reply(job.to_string());
    let mut mutants = Vec::new();
    for line in BufReader::new(script.stdout.take().expect("a pipe")).lines() {
        match serde_json::from_str::<Request>(&line.expect("a pipe")).expect("a request") {
            Request::Check { input, answer, output } => {
                let check =
                    judge.check(problem, input.as_bytes(), answer.as_bytes(), output.as_bytes());
                reply((check.expect("a sandbox").verdict == Verdict::Accepted).to_string());
            }
            Request::Record(mutant) => mutants.push(mutant),
        }
    }
    assert!(script.wait().expect("python3").success(), "{}: the script failed", problem.slug);
    mutants
}
