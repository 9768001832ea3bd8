//! Makes variants of a problem whose answer is typed in: each is a random input with its answer.

use kletka_input::{Hints, Recipe};
use kletka_kit::Message;
use kletka_problem::{Generator, MAX_VARIANT_BYTES, Problem, Solution, Variant, text};

use crate::jury::build::usable;
use crate::jury::failed;
use crate::outcome::printable;
use crate::{Judge, Program, Setback};

/// How many inputs are tried for one variant. A solution rejects an input by printing nothing.
const MAX_DRAWS: u64 = 50;
/// The seeds of one variant's draws are this far apart, so that neighbouring variants share none.
const SEED_STEP: u64 = 1_000_003;
/// The size that is passed to a generator program, unless `variant_size` says otherwise.
const DEFAULT_GENERATOR_SIZE: i32 = 10;
const MAX_ANSWER_BYTES: usize = 4096;
const MAX_QUOTED_INPUT_BYTES: usize = 200;

/// A right solution, compiled.
pub(crate) struct Answerer<'a> {
    pub solution: &'a Solution,
    program: Program,
}

impl Judge {
    /// A seed always gives the same variant.
    pub fn make_variant(&self, problem: &Problem, seed: u64) -> Result<Variant, Setback> {
        self.variant_by(problem, &self.model_answerer(problem)?, seed)
    }

    /// The variant with an input that was drawn for an earlier version of the problem.
    pub fn answer_variant(&self, problem: &Problem, input: String) -> Result<Variant, Setback> {
        self.validate(problem, input.as_bytes())?;
        match self.answer_by(problem, &self.model_answerer(problem)?, &input)? {
            Some(answer) => Ok(Variant { input, answer }),
            None => Err(Setback::Refused(Message::new("answers-turned-down"))),
        }
    }

    /// Any right solution of a built-in problem will do, since a school may lack a compiler.
    fn model_answerer<'a>(&self, problem: &'a Problem) -> Result<Answerer<'a>, Setback> {
        let others = problem.solutions.iter().filter(|it| it.expected.is_accepted());
        let others = others.filter(|_| problem.is_built_in());
        let mut candidates = problem.model_solution().into_iter().chain(others);
        let runnable = candidates.find(|it| self.toolchain_of_solution(it).is_ok());
        match runnable.or(problem.model_solution()) {
            Some(solution) => self.answerer(problem, solution),
            None => Err(Setback::Refused(Message::new("judge-no-reference"))),
        }
    }

    pub(crate) fn answerer<'a>(
        &self,
        problem: &Problem,
        solution: &'a Solution,
    ) -> Result<Answerer<'a>, Setback> {
        let program = usable(&solution.path, self.compile_solution(problem, solution))?;
        Ok(Answerer { solution, program })
    }

    pub(crate) fn variant_by(
        &self,
        problem: &Problem,
        answerer: &Answerer,
        seed: u64,
    ) -> Result<Variant, Setback> {
        for draw in 0..MAX_DRAWS {
            let input = self.variant_input(problem, seed.wrapping_add(draw * SEED_STEP))?;
            if input.len() > MAX_VARIANT_BYTES {
                let fault =
                    Message::new("answers-large-input").with("mib", MAX_VARIANT_BYTES >> 20);
                return Err(Setback::Refused(fault));
            }
            if let Some(answer) = self.answer_by(problem, answerer, &input)? {
                return Ok(Variant { input, answer });
            }
        }
        Err(Setback::Refused(Message::new("answers-all-turned-down").with("count", MAX_DRAWS)))
    }

    fn variant_input(&self, problem: &Problem, seed: u64) -> Result<String, Setback> {
        let Some(generator) = problem.generator.as_ref().and_then(Generator::program) else {
            let Some(description) = &problem.description else {
                return Err(Setback::Refused(Message::new("judge-verify-no-answer")));
            };
            let drawn = description.generate(&Recipe::variant(seed), &Hints::default());
            let drawn = drawn.map_err(|fault| Setback::Refused(fault.placed_message()))?;
            return Ok(description.write(&drawn));
        };
        let size = problem.variant_size.unwrap_or(DEFAULT_GENERATOR_SIZE);
        // The seed fits a 32-bit integer in any language.
        let arguments = [size.to_string(), (seed % (1 << 31)).to_string()];
        let mut input =
            text::decode(&self.run_jury_program(problem, generator, &arguments, &[], None)?);
        if !input.ends_with('\n') {
            input.push('\n');
        }
        if let Err(setback) = self.validate(problem, input.as_bytes()) {
            let fault = Message::new("answers-bad-input").with("reason", setback.refusal()?);
            return Err(Setback::Refused(fault.with("input", quoted(&input))));
        }
        Ok(input)
    }

    /// Runs the solution as a pupil's program is run, with the input on standard input as well.
    /// `None` if it prints nothing.
    pub(crate) fn answer_by(
        &self,
        problem: &Problem,
        answerer: &Answerer,
        input: &str,
    ) -> Result<Option<String>, Setback> {
        let with_files =
            problem.with_data_files(Some(input)).map_err(Setback::of_unreadable_file)?;
        let run = self.run(&with_files, &answerer.program, input.as_bytes())?;
        let answer = text::decode(&run.output).trim().to_owned();
        let reason = match run.failure {
            Some(failure) => failure.message,
            None if answer.is_empty() => return Ok(None),
            None if answer.len() > MAX_ANSWER_BYTES => {
                Message::new("answers-long-answer").with("most", MAX_ANSWER_BYTES)
            }
            None => match problem.answer_parts(&answer).map(drop) {
                Ok(()) => return Ok(Some(answer)),
                Err(why) => Message::new("answers-bad-own-answer").with("reason", why),
            },
        };
        let fault = failed(&answerer.solution.path, Some(reason), &run.stderr);
        Err(Setback::Refused(on_input(fault, input)))
    }
}

pub(crate) fn on_input(fault: Message, input: &str) -> Message {
    Message::new("answers-on-input").with("fault", fault).with("input", quoted(input))
}

fn quoted(input: &str) -> String {
    printable(input.trim_end().as_bytes(), MAX_QUOTED_INPUT_BYTES)
}
