//! Makes the mutants of a Robot's program, and runs them in the sandbox.

use std::time::Duration;

use kletka_judge::{Build, Judge, Source, Verdict};
use kletka_kit::Choices;
use kletka_problem::text::UTF_8;
use kletka_problem::{Limits, Problem, ROBOT_LANGUAGE, RobotTask, TestData};

use crate::{Arguments, Fate, Mutant};

/// A right walk takes a few milliseconds.
const BRIEF_TIME: Duration = Duration::from_millis(60);
/// Runs in the sandbox are slower than those of `trial.py`, so fewer mutants are tried.
const SHARE_OF_MUTANTS: usize = 4;
const FRESH_FIELDS: usize = 100;

/// Any word of a row may be typed for another.
const CONFUSED: [&[&str]; 5] = [
    &["вверх", "вниз", "влево", "вправо"],
    &["сверху", "снизу", "слева", "справа"],
    &["стена", "свободно"],
    &["закрашена", "чистая"],
    &["и", "или"],
];

pub fn tried_mutants(
    judge: &Judge,
    problem: &Problem,
    task: &RobotTask,
    arguments: &Arguments,
) -> Vec<Mutant> {
    let solution = problem.editorial_solutions().next().expect("a solution");
    let mut choices = Choices::seeded(arguments.seed);
    let mut sources = mutants(&String::from_utf8_lossy(&solution.source));
    choices.shuffle(&mut sources);

    let mut cases = Vec::new();
    for test in &problem.tests {
        let fate = if test.is_sample() { Fate::FailsExample } else { Fate::FailsSecretTest };
        cases.push((test.load().expect("a test"), fate));
    }
    let mut fields: Vec<&[u8]> = task.known_fields().iter().map(|it| it.input.as_bytes()).collect();
    fields.retain(|field| cases.iter().all(|(test, _)| test.input != *field));
    choices.shuffle(&mut fields);
    for field in fields.into_iter().take(FRESH_FIELDS) {
        let answer = judge.solve(problem, field).expect("a walk");
        cases.push((TestData { input: field.to_vec(), answer }, Fate::WrongButAccepted));
    }
    let tried = sources.into_iter().filter_map(|(change, source)| {
        let (fate, witness) = fate_of(judge, problem, &source, &cases)?;
        Some(Mutant { change, source, fate, witness })
    });
    tried.take(arguments.mutants.div_ceil(SHARE_OF_MUTANTS)).collect()
}

/// `None` if the source does not compile. Each case comes with the fate of a mutant that fails it.
fn fate_of(
    judge: &Judge,
    problem: &Problem,
    source: &str,
    cases: &[(TestData, Fate)],
) -> Option<(Fate, Option<String>)> {
    let source = Source::trusted(source.as_bytes());
    let compiled = judge.compile(problem, ROBOT_LANGUAGE, &source, Build::Plain, UTF_8);
    let program = compiled.expect("a sandbox").program?;
    let limits = Limits { cpu_time: BRIEF_TIME, ..problem.limits };
    for (TestData { input, answer }, fate) in cases {
        let run = judge.run_within(problem, &program, input, limits).expect("a sandbox");
        let verdict = match run.failure {
            Some(failure) => failure.verdict,
            None => judge.check(problem, input, answer, &run.output).expect("a sandbox").verdict,
        };
        if verdict == Verdict::TimeLimit && *fate != Fate::WrongButAccepted {
            return Some((Fate::CutShort, None));
        }
        if verdict != Verdict::Accepted {
            return Some((*fate, Some(String::from_utf8_lossy(input).into_owned())));
        }
    }
    Some((Fate::Survives, None))
}

/// Each has the change and the source. Some will not compile.
fn mutants(source: &str) -> Vec<(String, String)> {
    let lines: Vec<&str> = source.lines().map(str::trim).collect();
    let mut mutants = Vec::new();
    for (at, &line) in lines.iter().enumerate().filter(|(_, line)| !line.is_empty()) {
        let mut edit = |replaced: usize, text: String| {
            let edited = [&lines[..at], &[text.as_str()], &lines[at + replaced..]].concat();
            mutants.push((format!("{}: {line} → {text:?}", at + 1), edited.join("\n") + "\n"));
        };
        edit(1, String::new());
        if let Some(next) = lines.get(at + 1).filter(|&&next| next != line) {
            edit(2, format!("{next}\n{line}"));
        }
        let words: Vec<&str> = line.split(' ').collect();
        for (index, word) in words.iter().enumerate() {
            for slip in slips(word) {
                edit(
                    1,
                    [&words[..index], &[slip.as_str()], &words[index + 1..]].concat().join(" "),
                );
            }
        }
        // A loop is replaced by the number of steps that it makes on some field.
        if line.starts_with("нц пока") {
            (1..=3).for_each(|count| edit(1, format!("нц {count} раз")));
        }
    }
    mutants
}

fn slips(word: &str) -> Vec<String> {
    if let Ok(number) = word.parse::<i32>() {
        return vec![(number - 1).to_string(), (number + 1).to_string()];
    }
    let row = CONFUSED.into_iter().find(|row| row.contains(&word)).unwrap_or_default();
    row.iter().filter(|&&other| other != word).map(|&other| other.to_owned()).collect()
}
