//! Calls a checker by its protocol and reads its ruling. An interactor is read the same way.

use kletka_kit::Message;
use kletka_problem::with_staff_detail;
use kletka_problem::{Limits, Problem, Protocol, Referee, RefereeRun, Ruling, Test, text};
use kletka_sandbox::{Ending, File, Outcome};

use super::{MAX_QUOTED_BYTES, comment_text, failed, failure_message, referee_limits};
use crate::outcome::printable;
use crate::run::Launch;
use crate::{Check, Error, Judge, Program, Verdict, data_files};

pub(super) const OUTPUT: &str = "output";
const SCORE_FILE: &str = "feedback/score.txt";
const MULTIPLIER_FILE: &str = "feedback/score_multiplier.txt";
const PUPIL_MESSAGE_FILE: &str = "feedback/teammessage.txt";
const STAFF_MESSAGE_FILE: &str = "feedback/judgemessage.txt";
pub(super) const FEEDBACK: [&str; 4] =
    [SCORE_FILE, MULTIPLIER_FILE, PUPIL_MESSAGE_FILE, STAFF_MESSAGE_FILE];
/// How much of `judgemessage.txt` is kept. It is held for every test until verification ends.
const MAX_JUDGE_MESSAGE_BYTES: usize = 16 << 10;

impl Judge {
    pub(crate) fn run_checker(
        &self,
        problem: &Problem,
        checker: &Referee,
        test: &Test,
        [input, answer, output]: [&[u8]; 3],
    ) -> Result<Check, Error> {
        let program = match self.build_jury(problem, &checker.program) {
            Ok(program) => program,
            Err(setback) => return Ok(Check::fault(setback.refusal()?)),
        };
        let (mut arguments, files) = call(problem, checker.protocol, test, input, answer)?;
        if checker.protocol != Protocol::Kattis {
            arguments.extend_from_slice(test.testlib_args());
        }
        let run_on_output = |output: &[u8]| {
            let limits = referee_limits(problem, input.len() + answer.len() + output.len());
            let launch = Launch {
                arguments: &arguments,
                files: &files,
                input: output,
                input_names: &[OUTPUT.to_owned()],
                output_names: &FEEDBACK,
                ..Launch::new(limits)
            };
            let outcome = self.launch_raw(&program, &launch)?;
            Ok::<_, Error>(Reply::read(problem, checker, test, &program, limits, &outcome))
        };
        let mut reply = run_on_output(output)?;
        if let Ruling::Unmeasured(points) = reply.ruling {
            let jury_ruling =
                if output == answer { reply.ruling.clone() } else { run_on_output(answer)?.ruling };
            reply.ruling = problem.compared_with_jury(test, points, Some(&jury_ruling));
        }
        Ok(reply.into_check())
    }
}

/// The arguments of a checker or an interactor, and the files of its working folder.
pub(super) fn call(
    problem: &Problem,
    protocol: Protocol,
    test: &Test,
    input: &[u8],
    answer: &[u8],
) -> Result<(Vec<String>, Vec<File>), Error> {
    let (paths, flags) = match protocol {
        Protocol::Kattis => (["input", "answer", "feedback/"], &test.checker_args[..]),
        Protocol::Testlib | Protocol::Ejudge => (["input", OUTPUT, "answer"], &[][..]),
    };
    let files = [("input", input), ("answer", answer), ("feedback/.keep", &[])];
    let files = files.map(|(name, content)| File { name: name.into(), content: content.into() });
    let mut files = data_files::with_included(problem, None, &files)?.into_owned();
    files.retain(|file| file.name != OUTPUT);
    Ok(([&paths.map(String::from), flags].concat(), files))
}

/// What a checker or an interactor decided, and what it said about it.
pub(super) struct Reply {
    pub ruling: Ruling,
    for_pupil: String,
    for_staff: String,
    judge_message: String,
}

impl Reply {
    pub fn read(
        problem: &Problem,
        referee: &Referee,
        test: &Test,
        program: &Program,
        limits: Limits,
        outcome: &Outcome,
    ) -> Self {
        let (None, Ending::Exited(exit_code)) = (outcome.exceeded, outcome.ending) else {
            let why = failure_message(&referee.program, program, limits, outcome);
            return Self::fault(why.unwrap_or_else(|| failed(&referee.program.path, None, &[])));
        };
        let file = |name| {
            let file = outcome.files.iter().find(|file| file.name == name)?;
            Some(text::decode(&file.content))
        };
        let (stderr, stdout) = (text::decode(&outcome.stderr), text::decode(&outcome.stdout));
        let (score, multiplier, judge_message) =
            (file(SCORE_FILE), file(MULTIPLIER_FILE), file(STAFF_MESSAGE_FILE));
        let run = RefereeRun {
            exit_code,
            stderr: stderr.trim(),
            stdout: stdout.trim(),
            score: score.as_deref(),
            score_multiplier: multiplier.as_deref(),
        };
        let ruling = problem.ruling(test, referee.protocol, &run);
        let for_staff = judge_message.as_deref().unwrap_or(run.stderr);
        if let Ruling::Fault(why) = ruling {
            return Self::fault(failed(&referee.program.path, Some(why), for_staff.as_bytes()));
        }
        let team_message = file(PUPIL_MESSAGE_FILE).unwrap_or_default();
        let (for_pupil, for_staff) = match referee.protocol {
            Protocol::Kattis => (&*team_message, for_staff),
            // Older Pascal checkers comment on standard output.
            _ if run.stderr.is_empty() => (run.stdout, ""),
            // Drop a long log, or truncation would cut off the comment itself.
            _ if run.stderr.len() > MAX_QUOTED_BYTES => (run.without_log(), ""),
            _ => (run.stderr, ""),
        };
        let [for_pupil, for_staff] =
            [for_pupil, for_staff].map(|text| comment_text(text.as_bytes()));
        let judge_message =
            printable(judge_message.unwrap_or_default().as_bytes(), MAX_JUDGE_MESSAGE_BYTES);
        Self { ruling, for_pupil, for_staff, judge_message }
    }

    fn fault(why: Message) -> Self {
        let [for_pupil, for_staff, judge_message] = Default::default();
        Self { ruling: Ruling::Fault(why), for_pupil, for_staff, judge_message }
    }

    pub fn into_check(self) -> Check {
        let accepted = Check { judge_message: self.judge_message, ..Check::ACCEPTED };
        let (points, default_message) = match self.ruling {
            Ruling::Fault(why) => return Check::fault(why),
            Ruling::Accepted => return accepted,
            Ruling::Scored(points) | Ruling::Unmeasured(points) => {
                return Check { points: Some(points), ..accepted };
            }
            Ruling::Partial(points) => {
                let message = Message::new("judge-partial-points");
                (Some(points), message.with("points", points.to_string()))
            }
            Ruling::Wrong => (None, Message::new("judge-output-rejected")),
        };
        let message = match self.for_pupil.is_empty() {
            true => default_message,
            false => Message::new("judge-checker-says").with("said", self.for_pupil),
        };
        let message = Some(with_staff_detail(message, self.for_staff));
        Check { verdict: Verdict::WrongAnswer, message, points, ..accepted }
    }
}
