//! Runs a compiler. If it fails, retries with the language's fallbacks until none is left to try.

use std::cmp::Reverse;

use kletka_kit::Message;
use kletka_sandbox::{File, Outcome};

use crate::faults::compiler::first_error_line;
use crate::language::{CompileCommand, Values};
use crate::outcome::{log, succeeded};
use crate::sources::Sources;
use crate::toolchain::Toolchain;
use crate::{Error, Judge};

/// The settings that all attempts to compile one program share.
pub(crate) struct Compilation<'a> {
    pub toolchain: &'a Toolchain,
    pub sources: &'a Sources,
    /// The language's `compile` command.
    pub template: &'a [String],
    /// The sources and the support files.
    pub files: &'a [File],
    /// Selects, by name, the output files to collect from the sandbox.
    pub collect: &'a dyn Fn(&str) -> bool,
}

impl Judge {
    /// Returns the successful attempt, with a note for the pupil if it needed another dialect. If
    /// all attempts fail, returns the one whose log is most useful.
    pub(crate) fn compile_with_fallbacks(
        &self,
        compilation: &Compilation,
        values: &Values,
    ) -> Result<(Outcome, Option<Message>), Error> {
        let &Compilation { toolchain, sources, .. } = compilation;
        let mut command = compilation.first_command();
        let run = |command: &CompileCommand| self.run_compilation(compilation, command, values);
        let mut best = run(&command)?;
        if succeeded(&best) || best.exceeded.is_some() {
            return Ok((best, None));
        }
        let (mut last_log, mut spent) = (log(&best), best.cpu_time);
        while spent < sources.limits.cpu_time
            && command.adapt_to(&last_log, &toolchain.recipe().fallback)
        {
            let outcome = run(&command)?;
            if succeeded(&outcome) {
                let note = command.dialect.and_then(|dialect| dialect.note.as_deref());
                return Ok((outcome, note.map(Message::new)));
            }
            if outcome.exceeded.is_some() {
                break;
            }
            spent += outcome.cpu_time;
            last_log = log(&outcome);
            // Never show the log of a fallback dialect: errors should refer to the recommended one.
            if command.dialect.is_none()
                && failure_rank(&last_log, &sources.main) > failure_rank(&log(&best), &sources.main)
            {
                best = outcome;
            }
        }
        Ok((best, None))
    }

    pub(crate) fn compile_without_fallbacks(
        &self,
        compilation: &Compilation,
        values: &Values,
    ) -> Result<Outcome, Error> {
        self.run_compilation(compilation, &compilation.first_command(), values)
    }

    fn run_compilation(
        &self,
        compilation: &Compilation,
        command: &CompileCommand,
        values: &Values,
    ) -> Result<Outcome, Error> {
        let &Compilation { toolchain, sources, files, collect, .. } = compilation;
        let arguments = command.arguments(|template| values.fill(template));
        self.run_compiler(toolchain, &arguments, files, sources.limits, collect)
    }
}

impl<'a> Compilation<'a> {
    fn first_command(&self) -> CompileCommand<'a> {
        let mut command = CompileCommand::new(self.template);
        for extra in self.sources.extras(&self.toolchain.language) {
            command.add(extra.flags.clone());
        }
        command
    }
}

/// Ranks failed compilations: a later first error is better, and then fewer errors. An error
/// without a line number comes from the linker, so it counts as the latest.
fn failure_rank(log: &str, file: &str) -> (u32, Reverse<usize>) {
    let errors = log.lines().filter(|line| line.to_ascii_lowercase().contains("error: ")).count();
    let unresolved = log.matches("undefined reference").count();
    (first_error_line(log, file).unwrap_or(u32::MAX), Reverse(errors + unresolved))
}
