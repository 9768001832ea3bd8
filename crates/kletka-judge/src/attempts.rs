//! Runs a compiler, and again with its language's fallbacks for as long as one of them is new.

use std::cmp::Reverse;

use kletka_kit::Message;
use kletka_sandbox::{File, Outcome};

use crate::compile::{log, succeeded};
use crate::explain::first_error_line;
use crate::language::{CompileCommand, Values};
use crate::sources::Sources;
use crate::toolchain::Toolchain;
use crate::{Error, Judge};

/// All that stays the same from one run of the compiler to the next.
pub(crate) struct Compilation<'a> {
    pub toolchain: &'a Toolchain,
    pub sources: &'a Sources,
    /// The language's `compile` command.
    pub template: &'a [String],
    /// The sources and the support files.
    pub files: &'a [File],
    /// Chooses the compiler's files that are brought back.
    pub collect: &'a dyn Fn(&str) -> bool,
}

impl Judge {
    /// The run that succeeded and its note, or else the failure that is of most use to the pupil.
    pub(crate) fn compile_with_fallbacks(
        &self,
        compilation: &Compilation,
        values: &Values,
    ) -> Result<(Outcome, Option<Message>), Error> {
        let &Compilation { toolchain, sources, template, files, collect } = compilation;
        let mut command = CompileCommand::new(template);
        for extra in sources.extras(&toolchain.language) {
            command.add(extra.flags.clone());
        }
        let run = |command: &CompileCommand| {
            let arguments = command.arguments(|template| values.fill(template));
            self.run_compiler(toolchain, &arguments, files, sources.limits, collect)
        };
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
            // The log that is shown stays the one about the dialect that we recommend.
            if command.dialect.is_none()
                && progress(&last_log, &sources.main) > progress(&log(&best), &sources.main)
            {
                best = outcome;
            }
        }
        Ok((best, None))
    }
}

/// Greater for a log whose first error comes later, and then for one with fewer errors. An error
/// on no line is the linker's, which comes after all others.
fn progress(log: &str, file: &str) -> (u32, Reverse<usize>) {
    let errors = log.lines().filter(|line| line.to_ascii_lowercase().contains("error: ")).count();
    let unresolved = log.matches("undefined reference").count();
    (first_error_line(log, file).unwrap_or(u32::MAX), Reverse(errors + unresolved))
}
