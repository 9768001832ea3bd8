//! Runs a program on inputs of the pupil's choice. Nothing is scored and no secret test is used.

use kletka_kit::Message;
use kletka_problem::Problem;
use kletka_problem::text::{self, WINDOWS_1251};
use kletka_problem::without_staff_detail;
use serde::{Deserialize, Serialize};

use crate::encoding_choice::Probe;
use crate::letters::EncodingCandidates;
use crate::outcome::printable;
use crate::run::milliseconds;
use crate::{Build, Compiled, Error, Judge, Program, Setback, Source, Verdict};

pub(crate) const MAX_SHOWN_BYTES: usize = 16 * 1024;
/// The record of the moves of Kumir's Robot is replayed, so it must not be cut. The interpreter
/// allows 50,000 actions, and each takes at most 8 bytes.
const MAX_WALK_BYTES: usize = 512 * 1024;

/// Stored as JSON, so a field can be added but never changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TryOut {
    pub compiled: bool,
    pub compile_log: String,
    pub notes: Vec<Message>,
    pub trials: Vec<Trial>,
}

/// The run on one input. Long texts are truncated.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub input: String,
    pub output: String,
    pub stderr: String,
    /// `None` if the program ran well but there is no answer to compare with.
    pub verdict: Option<Verdict>,
    /// Why it failed, or why there is no answer.
    pub message: Option<Message>,
    pub expected: Option<String>,
    pub cpu_ms: u64,
    pub memory_kib: u64,
}

impl Judge {
    pub fn try_out(
        &self,
        problem: &Problem,
        language: &str,
        source: &Source,
        inputs: &[String],
    ) -> Result<TryOut, Error> {
        let inputs: Vec<_> = inputs.iter().map(|typed| like_a_test(typed)).collect();
        let compiled = self.compile_for_run(problem, language, source, &inputs)?;
        let trials = match &compiled.program {
            Some(program) => {
                inputs.iter().map(|input| self.trial(problem, program, input)).collect()
            }
            None => Ok(Vec::new()),
        }?;
        Ok(TryOut {
            compiled: compiled.program.is_some(),
            compile_log: compiled.log,
            notes: compiled.notes,
            trials,
        })
    }

    /// Compiles for the encoding (see [`crate::letters`]) in which the program would be judged. The
    /// secret tests are not used for this, or a pupil could learn about them without submitting.
    pub(crate) fn compile_for_run(
        &self,
        problem: &Problem,
        language: &str,
        source: &Source,
        inputs: &[Vec<u8>],
    ) -> Result<Compiled, Error> {
        let encodings =
            EncodingCandidates::of(self.language(language)?, source.text(), WINDOWS_1251);
        let compile = |encoding| self.compile(problem, language, source, Build::Plain, encoding);
        let mut pupil_probes = Vec::new();
        for input in inputs.iter().filter(|input| encodings.other.is_some() && !input.is_ascii()) {
            let answer = if problem.explain {
                Setback::none_if_refused(self.solve(problem, input))?
            } else {
                None
            };
            pupil_probes.push(Probe { input: input.clone(), answer });
        }
        let probes = || Probe::of_examples(problem).chain(pupil_probes.iter().cloned());
        self.compile_for_better_encoding(problem, &encodings, compile, probes)
    }

    fn trial(&self, problem: &Problem, program: &Program, input: &[u8]) -> Result<Trial, Error> {
        let mut samples = problem.samples().filter_map(|test| Some((test, test.load().ok()?)));
        let sample = samples.find(|(_, data)| data.input == input && problem.interactor.is_none());
        let answer = match &sample {
            _ if problem.interactor.is_some() => Err(Message::new("judge-needs-dialogue")),
            Some((_, data)) => Ok(data.answer.clone()),
            None if problem
                .robot
                .as_ref()
                .is_some_and(|it| !it.knows(&String::from_utf8_lossy(input))) =>
            {
                Err(Message::new("robot-own-field"))
            }
            None if has_reference(problem) => match self.solve(problem, input) {
                Ok(answer) => Ok(answer),
                Err(setback) => Err(without_staff_detail(setback.refusal()?)),
            },
            None => Err(Message::new("judge-not-compared")),
        };
        // An example may have files, arguments and checker flags of its own.
        let as_test = sample
            .as_ref()
            .map(|(test, data)| self.run_on_test(problem, program, test, data, problem.limits));
        let run = match Setback::none_if_refused(as_test.transpose())?.flatten() {
            Some((run, _)) => run,
            None => self.run(problem, program, input)?,
        };
        let (verdict, message) = match (run.failure, &answer) {
            (Some(failure), _) => (Some(failure.verdict), Some(failure.message)),
            (None, Ok(answer)) => {
                let check = match &sample {
                    Some((test, _)) => {
                        self.check_test(problem, test, input, answer, &run.output)?
                    }
                    None => self.check(problem, input, answer, &run.output)?,
                };
                (Some(check.verdict), check.message.map(without_staff_detail))
            }
            (None, Err(why)) => (None, Some(why.clone())),
        };
        let printed_beside_walk = if problem.robot.is_some() { &run.stdout[..] } else { &[] };
        let shown = |bytes: &[u8]| printable(bytes, MAX_SHOWN_BYTES);
        let max_bytes = if problem.robot.is_some() { MAX_WALK_BYTES } else { MAX_SHOWN_BYTES };
        let shown_or_replayed = |bytes: &[u8]| printable(bytes, max_bytes);
        Ok(Trial {
            input: shown_or_replayed(input),
            output: shown_or_replayed(&run.output),
            stderr: shown(&[printed_beside_walk, &run.stderr].concat()),
            verdict,
            message,
            expected: answer.ok().map(|answer| shown_or_replayed(&answer)),
            cpu_ms: milliseconds(run.cpu_time),
            memory_kib: run.memory.as_u64() >> 10,
        })
    }
}

/// Whether to show the model's answer to a pupil's input. It needs validation, since an invalid
/// input has no meaningful answer, and explanations turned on, since an author who turns them off
/// does not want answers revealed.
pub(crate) fn has_reference(problem: &Problem) -> bool {
    problem.explain && problem.can_validate()
}

/// Gives typed input LF line ends and a final line break, as tests have. Otherwise programs that
/// read to the end of a line or file, as Pascal's do, would behave differently.
pub(crate) fn like_a_test(typed: &str) -> Vec<u8> {
    let mut input = text::decode(typed.as_bytes()).into_bytes();
    text::end_last_line(&mut input);
    input
}
