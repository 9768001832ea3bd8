//! Calls a checker by its protocol and reads its ruling. An interactor is read the same way.

use kletka_kit::Message;
use kletka_problem::with_detail;
use kletka_problem::{Limits, Problem, Protocol, Referee, RefereeRun, Ruling, Test, is_partial};
use kletka_sandbox::{Ending, File, Outcome};

use super::{breakdown, failed, limits, words};
use crate::run::Launch;
use crate::{Check, Error, Judge, Program, Verdict};

pub(super) const OUTPUT: &str = "output";
const SCORE: &str = "feedback/score.txt";
const MULTIPLIER: &str = "feedback/score_multiplier.txt";
const FOR_PUPIL: &str = "feedback/teammessage.txt";
const FOR_STAFF: &str = "feedback/judgemessage.txt";
pub(super) const FEEDBACK: [&str; 4] = [SCORE, MULTIPLIER, FOR_PUPIL, FOR_STAFF];

impl Judge {
    pub(crate) fn run_checker(
        &self,
        problem: &Problem,
        checker: &Referee,
        test: &Test,
        [input, answer, output]: [&[u8]; 3],
    ) -> Result<Check, Error> {
        let ask = |output| self.ask_checker(problem, checker, test, [input, answer, output]);
        let check = ask(output)?;
        let (Verdict::Accepted, Some(points)) = (check.verdict, check.points) else {
            return Ok(check);
        };
        // Where a test's points are not stated, or are none, only the jury's answer shows whether
        // these are all that could be had.
        let is_unclear = points == 0.0 || test.points.is_infinite();
        if checker.protocol == Protocol::Kattis || !is_unclear {
            return Ok(check);
        }
        let jury = ask(answer)?;
        Ok(match (jury.verdict, jury.points) {
            (Verdict::Accepted, Some(most)) if is_partial(points, most) => {
                falls_short(Some(points))
            }
            // More than the test is worth is on some scale of the checker's own.
            (Verdict::Accepted, None) => {
                falls_short(is_partial(points, problem.worth(test)).then_some(points))
            }
            _ => check,
        })
    }

    fn ask_checker(
        &self,
        problem: &Problem,
        checker: &Referee,
        test: &Test,
        [input, answer, output]: [&[u8]; 3],
    ) -> Result<Check, Error> {
        let program = match self.build_jury(problem, &checker.program)? {
            Ok(program) => program,
            Err(why) => return Ok(Check::fault(why)),
        };
        let limits = limits(problem, input.len() + answer.len() + output.len());
        let (arguments, files) = &call(checker.protocol, test, input, answer);
        let launch = Launch {
            arguments,
            files,
            input: output,
            input_names: &[OUTPUT.to_owned()],
            output_names: &FEEDBACK,
            ..Launch::new(limits)
        };
        let outcome = self.launch_raw(&program, &launch)?;
        Ok(read_ruling(problem, checker, test, &program, limits, &outcome))
    }
}

/// An output that is wrong, or with `points` right in part.
pub(super) fn falls_short(points: Option<f64>) -> Check {
    let message = match points {
        Some(points) => Message::new("judge-partial-points").with("points", points.to_string()),
        None => Message::new("judge-output-rejected"),
    };
    Check { verdict: Verdict::WrongAnswer, message: Some(message), points }
}

/// The arguments of a checker or an interactor, and the files that they name.
pub(super) fn call(
    protocol: Protocol,
    test: &Test,
    input: &[u8],
    answer: &[u8],
) -> (Vec<String>, Vec<File>) {
    let (paths, flags) = match protocol {
        Protocol::Kattis => (["input", "answer", "feedback/"], &test.checker_args[..]),
        Protocol::Testlib | Protocol::Ejudge => (["input", OUTPUT, "answer"], &[][..]),
    };
    let files = [("input", input), ("answer", answer), ("feedback/.keep", &[])];
    let files = files.map(|(name, content)| File { name: name.into(), content: content.into() });
    ([&paths.map(String::from), flags].concat(), files.into())
}

pub(super) fn read_ruling(
    problem: &Problem,
    referee: &Referee,
    test: &Test,
    program: &Program,
    limits: Limits,
    outcome: &Outcome,
) -> Check {
    let (None, Ending::Exited(exit_code)) = (outcome.exceeded, outcome.ending) else {
        let message = breakdown(&referee.program, program, limits, outcome);
        return Check { verdict: Verdict::JudgeError, message, points: None };
    };
    let file = |name| outcome.files.iter().find(|it| it.name == name).map(|it| words(&it.content));
    let (stderr, score, multiplier) = (words(&outcome.stderr), file(SCORE), file(MULTIPLIER));
    let stdout = words(&outcome.stdout);
    let run = RefereeRun {
        exit_code,
        stderr: &stderr,
        stdout: &stdout,
        score: score.as_deref(),
        score_multiplier: multiplier.as_deref(),
    };
    let check = match problem.ruling(test, referee.protocol, &run) {
        Ruling::Accepted => return Check::ACCEPTED,
        Ruling::Scored(points) => return Check { points: Some(points), ..Check::ACCEPTED },
        Ruling::Partial(points) => falls_short(Some(points)),
        Ruling::Wrong => falls_short(None),
        Ruling::Fault(why) => {
            let said = file(FOR_STAFF).map_or(outcome.stderr.clone(), String::into_bytes);
            return Check::fault(failed(&referee.program.path, Some(why), &said));
        }
    };
    let (for_pupil, for_staff) = match referee.protocol {
        Protocol::Kattis => {
            (file(FOR_PUPIL).unwrap_or_default(), file(FOR_STAFF).unwrap_or(stderr))
        }
        // Older Pascal checkers comment on standard output.
        _ if stderr.is_empty() => (stdout, String::new()),
        _ => (stderr, String::new()),
    };
    let said =
        (!for_pupil.is_empty()).then(|| Message::new("judge-checker-says").with("said", for_pupil));
    Check { message: said.or(check.message).map(|it| with_detail(it, for_staff)), ..check }
}
