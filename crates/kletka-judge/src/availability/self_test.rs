//! Tests a toolchain by compiling and running a program that adds two numbers in the sandbox.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use bytesize::ByteSize;
use kletka_kit::Message;
use kletka_problem::Limits;
use kletka_sandbox as sandbox;

use crate::outcome::printable;
use crate::run::Launch;
use crate::sources::Sources;
use crate::toolchain::{Found, Toolchain, Unavailable, find};
use crate::{Build, Error, Judge, Language, Setback, distribution};

const LIMITS: Limits = Limits {
    cpu_time: Duration::from_secs(10),
    memory: ByteSize::mib(256),
    output: ByteSize::mib(1),
};
const MAX_DETAIL_BYTES: usize = 600;

/// The result of one step of the self-test. If the toolchain fails it, `Refused` holds its output.
type TestStep<T> = Result<T, Setback<String>>;

impl Judge {
    pub(super) fn first_that_works(
        &self,
        language: &Language,
        candidates: &[PathBuf],
    ) -> Result<Found, Setback<Box<Unavailable>>> {
        let recipe = &language.recipe;
        let mut cause = None;
        let locate = recipe.locate.as_deref();
        // An embedded tool is a part of Kletka, so there is nothing to look for.
        let executable_paths = |candidate: &PathBuf| match recipe.embedded {
            true => vec![candidate.clone()],
            false => find::executable_paths(candidate, locate),
        };
        for tool in candidates.iter().flat_map(executable_paths) {
            match self.test_tool(language, &tool) {
                Ok(found) => return Ok(found),
                Err(setback) => {
                    let detail = setback.refusal()?;
                    tracing::debug!(?tool, detail, "a toolchain failed its self-test");
                    let failed = Message::new("judge-self-test-failed").with("detail", detail);
                    cause.get_or_insert(failed.with("path", tool.display().to_string()));
                }
            }
        }
        let compiler = find::missing_compiler(recipe).map(|path| path.display().to_string());
        let program = compiler.as_ref().unwrap_or(&recipe.programs[0]);
        let remedy = match &recipe.package {
            Some(packages) => distribution::how_to_install(packages),
            None => Message::new("judge-install-program").with("program", program),
        };
        let remedy = match &recipe.remedy {
            Some(code) => Message::new(code.as_str()).with("install", remedy),
            None => remedy,
        };
        let not_found = || Message::new("judge-not-installed").with("program", program);
        Err(Setback::Refused(Box::new(Unavailable {
            cause: cause.unwrap_or_else(not_found),
            remedy,
        })))
    }

    fn test_tool(&self, language: &Language, tool: &Path) -> TestStep<Found> {
        let with_flags = |preferred: &[String]| {
            let (stamp, preferred) = (find::stamp(tool), preferred.to_vec());
            let found = Found { tool: tool.to_owned(), stamp, version: String::new(), preferred };
            Arc::new(Toolchain::new(language, found, self.cache.headers_dir()))
        };
        let optional_flags = &language.recipe.preferred;
        let mut toolchain = with_flags(optional_flags);
        let version = fail_test_if_cannot_start(self.version(&toolchain))?;
        if let Err(setback) = fail_test_if_cannot_start(self.run_addition_test(&toolchain)) {
            let detail = setback.refusal()?;
            // Retry with fewer preferred flags. Usually just one fails, such as one for a missing
            // linker.
            let without = |index| [&optional_flags[..index], &optional_flags[index + 1..]].concat();
            let mut flag_subsets: Vec<_> = (0..optional_flags.len()).rev().map(without).collect();
            flag_subsets.extend(
                (0..optional_flags.len().saturating_sub(1))
                    .rev()
                    .map(|n| optional_flags[..n].to_vec()),
            );
            let mut flag_subsets = flag_subsets.iter().map(|preferred| with_flags(preferred));
            toolchain = loop {
                let Some(next) = flag_subsets.next() else { return Err(Setback::Refused(detail)) };
                if Setback::none_if_refused(fail_test_if_cannot_start(
                    self.run_addition_test(&next),
                ))?
                .is_some()
                {
                    break next;
                }
            };
        }
        Ok(Found { version, ..toolchain.found.clone() })
    }

    fn version(&self, toolchain: &Toolchain) -> TestStep<String> {
        let mut command = vec![toolchain.found.tool.display().to_string()];
        command.extend_from_slice(&toolchain.recipe().version);
        let keep_no_files = &|_: &str| false;
        let outcome = self.run_tool(toolchain, &command, &[], keep_no_files)?;
        let said = printable(&[outcome.stdout, outcome.stderr].concat(), MAX_DETAIL_BYTES);
        let mut numbers = said.split(|c: char| !c.is_ascii_digit() && c != '.');
        let version = numbers.find(|it| it.starts_with(|c: char| c.is_ascii_digit()));
        Ok(version.unwrap_or("?").to_owned())
    }

    fn run_addition_test(&self, toolchain: &Arc<Toolchain>) -> TestStep<()> {
        let sources = Sources::single(&toolchain.language, &toolchain.recipe().self_test.source);
        let compiled = self.compile_anew(toolchain, &sources, Build::Plain)?;
        let Some(program) = compiled.program else {
            return Err(Setback::Refused(printable(
                compiled.log.trim().as_bytes(),
                MAX_DETAIL_BYTES,
            )));
        };
        let run = self.launch(&program, &Launch { input: b"2 3\n", ..Launch::new(LIMITS) })?;
        if run.failure.is_none() && run.output.trim_ascii() == b"5" {
            return Ok(());
        }
        let said = printable([run.output, run.stderr].concat().trim_ascii(), MAX_DETAIL_BYTES);
        Err(Setback::Refused(format!("{:?} {said}", run.ending)))
    }
}

/// A tool that cannot be started has failed its test; any other error is ours.
fn fail_test_if_cannot_start<T>(step: TestStep<T>) -> TestStep<T> {
    match step {
        Err(Setback::Failed(Error::Sandbox(error @ sandbox::Error::CannotStart { .. }))) => {
            Err(Setback::Refused(error.to_string()))
        }
        step => step,
    }
}
