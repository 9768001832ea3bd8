//! Validates an input, computes its answer and checks an output, by the problem's rules.

use std::panic::{AssertUnwindSafe, catch_unwind};

use kletka_kit::Message;
use kletka_problem::{
    CheckError, Checker, Model, Problem, Referee, SAMPLE_GROUP, Test, TestData, with_staff_detail,
    without_staff_detail,
};

use crate::{Error, Failure, Judge, Setback, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    /// `AC`, `WA`, or `JE` if the checker failed.
    pub verdict: Verdict,
    pub message: Option<Message>,
    /// What the checker awarded, where it gives points.
    pub points: Option<f64>,
    /// The checker's `judgemessage.txt`. An example solution may require certain text in it.
    pub(crate) judge_message: String,
}

impl Check {
    pub(crate) const ACCEPTED: Self = Self {
        verdict: Verdict::Accepted,
        message: None,
        points: None,
        judge_message: String::new(),
    };

    /// Whether the output was accepted without the checker awarding specific points.
    pub(crate) fn is_plain_acceptance(&self) -> bool {
        self.verdict == Verdict::Accepted && self.points.is_none()
    }

    /// A `JE` result, for a failure caused by the problem's author.
    pub(crate) fn fault(message: Message) -> Self {
        Failure { verdict: Verdict::JudgeError, message }.into()
    }
}

impl From<Failure> for Check {
    fn from(Failure { verdict, message }: Failure) -> Self {
        Self { verdict, message: Some(message), ..Self::ACCEPTED }
    }
}

impl Judge {
    /// Checks `output`; `answer` is a correct answer. The message may be shown to a pupil who knows
    /// the input.
    pub fn check(
        &self,
        problem: &Problem,
        input: &[u8],
        answer: &[u8],
        output: &[u8],
    ) -> Result<Check, Error> {
        let check = self.check_for_staff(problem, input, answer, output)?;
        Ok(Check { message: check.message.map(without_staff_detail), ..check })
    }

    /// Like [`Self::check`], but keeps the checker's comments that only staff may see.
    pub fn check_for_staff(
        &self,
        problem: &Problem,
        input: &[u8],
        answer: &[u8],
        output: &[u8],
    ) -> Result<Check, Error> {
        if problem.interactor.is_some() {
            return Ok(Check::fault(Message::new("judge-needs-dialogue")));
        }
        self.check_test(problem, &test_for_custom_input(problem), input, answer, output)
    }

    /// If the input is invalid, returns [`Setback::Refused`] with the reason.
    pub fn validate(&self, problem: &Problem, input: &[u8]) -> Result<(), Setback> {
        if let Some(format) = &problem.input_format {
            let checked = catch_panic(|| format.validate(&String::from_utf8_lossy(input)));
            checked.flatten().map_err(Setback::Refused)?;
        }
        let test = test_for_custom_input(problem);
        for validator in &problem.input_validators {
            self.run_validator(problem, validator, &test, input)?;
        }
        Ok(())
    }

    /// Computes a correct answer. If there is none, as for an invalid input, returns
    /// [`Setback::Refused`] with the reason.
    pub fn solve(&self, problem: &Problem, input: &[u8]) -> Result<Vec<u8>, Setback> {
        if let Some(Model::Native(solver)) = &problem.model {
            let answer = catch_panic(|| solver.solve(&String::from_utf8_lossy(input)));
            return answer.flatten().map(Vec::from).map_err(Setback::Refused);
        }
        if problem.interactor.is_some() {
            return Err(Setback::Refused(Message::new("judge-needs-dialogue")));
        }
        self.validate(problem, input)?;
        let data = TestData { input: input.to_vec(), answer: Vec::new() };
        self.model_answer(problem, &test_for_custom_input(problem), &data)
    }

    pub(crate) fn check_test(
        &self,
        problem: &Problem,
        test: &Test,
        input: &[u8],
        answer: &[u8],
        output: &[u8],
    ) -> Result<Check, Error> {
        if let Checker::Programs(checkers) = &problem.checker {
            return self.run_checkers(problem, checkers, test, [input, answer, output]);
        }
        Ok(match catch_panic(|| problem.compare(test, input, answer, output)) {
            Ok(Some(Ok(()))) => Check::ACCEPTED,
            Ok(Some(Err(CheckError::WrongOutput(message)))) => {
                // A Robot problem gives half of a test's points for a nearly right field.
                let is_nearly_right = problem.robot.as_ref().is_some_and(|task| {
                    let [input, answer, output] =
                        [input, answer, output].map(String::from_utf8_lossy);
                    task.is_nearly_right(&input, &answer, &output)
                });
                let points = (is_nearly_right && test.points > 0.0).then_some(test.points / 2.0);
                Check { points, ..Failure { verdict: Verdict::WrongAnswer, message }.into() }
            }
            Ok(Some(Err(CheckError::BadInput(why)))) | Err(why) => Check::fault(why),
            Ok(None) => Check::fault(Message::new("judge-no-checker")),
        })
    }

    fn run_checkers(
        &self,
        problem: &Problem,
        checkers: &[Referee],
        test: &Test,
        files: [&[u8]; 3],
    ) -> Result<Check, Error> {
        let mut check = Check::ACCEPTED;
        for checker in checkers {
            let next = self.run_checker(problem, checker, test, files)?;
            if next.verdict != Verdict::Accepted {
                return Ok(next);
            }
            // Often one of several checkers gives the points and the others only accept.
            check = Check { points: next.points.or(check.points), ..next };
        }
        Ok(check)
    }
}

/// The settings for an input that is not among the tests: those of the last test, whose group
/// usually has the widest limits.
fn test_for_custom_input(problem: &Problem) -> Test {
    let blank =
        || Test::new(String::new(), SAMPLE_GROUP.into(), || Err(Message::new("judge-no-tests")));
    let mut test = problem.tests.last().cloned().unwrap_or_else(blank);
    // These files belong to a secret test, so they must not reach a run on another input.
    test.files.clear();
    test
}

/// Calls a built-in problem's code. A panic is the author's fault and must not kill the worker.
pub(crate) fn catch_panic<T>(code: impl FnOnce() -> T) -> Result<T, Message> {
    catch_unwind(AssertUnwindSafe(code)).map_err(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or_else(|| panic.downcast_ref::<&str>().copied());
        with_staff_detail(Message::new("judge-problem-panicked"), text.unwrap_or_default())
    })
}
