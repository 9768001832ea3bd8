//! Records a program's run step by step.
//!
//! The traced program is a second build, run in the sandbox like any other, and it writes its own
//! steps to a file. The verdict and the output that count always come from the ordinary build, so
//! tracing cannot change them. A trace is made only on an input that the caller hands in.

mod written;

use bytesize::ByteSize;
use kletka_kit::Message;
use kletka_kumir::robot::WALK_FILE;
use kletka_problem::text::{self, Encoding, UTF_8, WINDOWS_1251};
use kletka_problem::{Limits, Problem, Step, Trace};

use crate::letters::EncodingCandidates;
use crate::outcome::printable;
use crate::run::Launch;
use crate::try_out::{MAX_SHOWN_BYTES, like_a_test};
use crate::{Build, Error, Execution, Judge, Program, Source, Verdict};

/// The output limit also caps the trace's file, so it is raised to at least this.
const MIN_FILE_LIMIT: ByteSize = ByteSize::mib(16);
/// A traced program writes out its variables at every step, so it gets this many times longer.
const TIME_LIMIT_FACTOR: u32 = 2;

/// What the ordinary build did on the input that is traced.
#[derive(Clone, Copy)]
pub struct PlainRun<'a> {
    /// As it is shown to the pupil.
    pub output: &'a str,
    /// Whether it crashed or was stopped.
    pub has_failed: bool,
}

/// The steps that were read from a trace's file.
#[derive(Default)]
struct Recording {
    steps: Vec<Step>,
    is_cut: bool,
}

impl Judge {
    /// Compiles the traced build, so that this can overlap with the ordinary run. Tracing then finds
    /// it among the recent programs, and reports any error.
    pub fn prepare_trace(&self, problem: &Problem, language: &str, source: &Source) {
        if let Ok(known) = self.language(language) {
            let likelier = EncodingCandidates::of(known, source.text(), WINDOWS_1251).likelier;
            let _ = self.compile(problem, language, source, Build::Traced, likelier);
        }
    }

    /// Traces a program on an input that a pupil typed.
    pub fn trace(
        &self,
        problem: &Problem,
        language: &str,
        source: &Source,
        input: &str,
        plain: PlainRun,
    ) -> Result<Trace, Error> {
        let inputs = [like_a_test(input)];
        let encoding = self.compile_for_run(problem, language, source, &inputs)?.encoding;
        let launch = Launch { input: &inputs[0], ..Launch::new(problem.limits) };
        self.trace_in(encoding, problem, language, source, launch, plain)
    }

    pub(crate) fn trace_in(
        &self,
        encoding: &'static Encoding,
        problem: &Problem,
        language: &str,
        source: &Source,
        launch: Launch,
        plain: PlainRun,
    ) -> Result<Trace, Error> {
        let without_steps = |code| Trace { note: Some(Message::new(code)), ..Trace::default() };
        if !self.language(language)?.can_be_traced() {
            return Ok(without_steps("trace-no-language"));
        }
        // The steps would show the variables of the author's code, which may be secret.
        if !problem.included_files(language).is_empty() {
            return Ok(without_steps("trace-included-files"));
        }
        let compiled = self.compile(problem, language, source, Build::Traced, encoding)?;
        let Some(program) = compiled.program else { return Ok(without_steps("trace-failed")) };
        // A dialect may have taken the program over from the language that was chosen.
        if !program.language().can_be_traced() {
            return Ok(without_steps("trace-no-language"));
        }
        let input = launch.input;
        let (mut execution, recording) = self.record(problem, &program, launch)?;
        if recording.steps.is_empty() && execution.failure.is_some() {
            return Ok(without_steps("trace-failed"));
        }
        if problem.output_file.as_deref() == Some(WALK_FILE) {
            // The steps count what the program printed, and not the record of the Robot's walk.
            // The field's text is left out too, since it means nothing to a pupil.
            execution.take_walk();
            let printed = printable(&execution.output, MAX_SHOWN_BYTES);
            return Ok(assemble(
                recording,
                &execution,
                program.encoding,
                &[],
                PlainRun { output: &printed, ..plain },
            ));
        }
        Ok(assemble(recording, &execution, program.encoding, input, plain))
    }

    fn record(
        &self,
        problem: &Problem,
        program: &Program,
        launch: Launch,
    ) -> Result<(Execution, Recording), Error> {
        let limits = Limits {
            cpu_time: problem.limits.cpu_time.max(Limits::default().cpu_time) * TIME_LIMIT_FACTOR,
            memory: problem.limits.memory.max(Limits::default().memory),
            output: problem.limits.output.max(MIN_FILE_LIMIT),
        };
        let launch = Launch { limits, ..launch };
        let execution = self.run_solution(problem, program, launch)?;
        let recording = written::read(&execution.trace_file);
        Ok((execution, recording))
    }
}

fn assemble(
    recording: Recording,
    execution: &Execution,
    encoding: &'static Encoding,
    input: &[u8],
    plain: PlainRun,
) -> Trace {
    let Recording { mut steps, is_cut } = recording;
    let verdict = execution.failure.as_ref().map(|failure| failure.verdict);
    let truncated = is_cut || verdict.is_some_and(|verdict| verdict != Verdict::RuntimeError);
    if truncated {
        steps.pop_if(|step| step.is_ending());
    } else if let Some(last) = steps.last().filter(|step| !step.is_ending()) {
        // After a crash, the output may end with the runtime's report, which is not the program's.
        let printed = if verdict.is_some() { last.printed } else { usize::MAX };
        steps.push(Step { depth: last.depth, read: last.read, printed, ..Step::default() });
    }
    let input_ends = character_ends(input, encoding);
    let output_ends = character_ends(&execution.output, encoding);
    for step in &mut steps {
        step.read = input_ends.partition_point(|&end| end <= step.read);
        step.printed = output_ends.partition_point(|&end| end <= step.printed);
    }
    let output = printable(&execution.output, MAX_SHOWN_BYTES);
    let is_same = if truncated || verdict.is_some() {
        // A program that was stopped may not have written out all that it had printed.
        let printed = steps.last().map_or(0, |last| last.printed);
        output.chars().zip(plain.output.chars()).take(printed).all(|(own, other)| own == other)
    } else {
        output == plain.output
    };
    let is_same = is_same && (truncated || verdict.is_some() == plain.has_failed);
    let note = (!is_same).then(|| Message::new("trace-other-output"));
    Trace { steps, truncated, input: printable(input, MAX_SHOWN_BYTES), output, note }
}

/// For each character of the text as it is shown, where it ends in the bytes that the program saw.
fn character_ends(utf8: &[u8], encoding: &'static Encoding) -> Vec<usize> {
    let shown = String::from_utf8_lossy(&utf8[..utf8.len().min(MAX_SHOWN_BYTES)]);
    let is_one_byte = encoding != UTF_8 && text::encode(encoding, &shown).is_some();
    let (mut ends, mut end) = (Vec::new(), 0);
    for (index, character) in shown.char_indices() {
        end += if is_one_byte { 1 } else { character.len_utf8() };
        if !shown[index..].starts_with("\r\n") {
            ends.push(end);
        }
    }
    ends
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_are_counted_in_the_programs_encoding() {
        assert_eq!(character_ends("я1\r\n".as_bytes(), UTF_8), [2, 3, 5]);
        assert_eq!(character_ends("я1\r\n".as_bytes(), WINDOWS_1251), [1, 2, 4]);
    }
}
