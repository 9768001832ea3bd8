//! Helper programs: a package's generator, its wrong solutions, and `addr2line`.

use std::path::Path;
use std::time::Duration;

use kletka_problem::{self as problem, Solution, text};

use super::faults::number_after;
use super::lab::{Halt, Lab};
use crate::sources::Sources;
use crate::{Error, Judge, Program, Source};

const ADDR2LINE: [&str; 2] = ["/usr/bin/addr2line", "/bin/addr2line"];

/// What compilers and tracebacks call the pupil's source.
pub(super) fn source_name(judge: &Judge, language: &str, source: &Source) -> Result<String, Error> {
    Ok(Sources::single(judge.language(language)?, source.text()).main)
}

/// `None` if it cannot be built here; the author hears of that from verifying.
pub(super) fn build_solution(lab: &Lab, solution: &Solution) -> Result<Option<Program>, Halt> {
    lab.proceed()?;
    match lab.judge.compile_solution(lab.problem, solution) {
        Err(Error::UnknownLanguage(_) | Error::LanguageUnavailable(_)) => Ok(None),
        compiled => Ok(compiled?.program),
    }
}

/// What `PROGRAM size seed` prints. A generator that fails, or hangs, uses up the allowance fast.
pub(super) fn generate(
    lab: &mut Lab,
    generator: &problem::Program,
    size: i32,
    seed: u64,
) -> Result<Option<String>, Halt> {
    let arguments = [size.to_string(), seed.to_string()];
    let printed = lab.judge.ask(lab.problem, generator, &arguments, &[], None)?;
    lab.charge(if printed.is_ok() { Duration::ZERO } else { Duration::from_secs(1) });
    Ok(printed.ok().map(|input| text::decode(&input)))
}

/// The line in `file` of the first of `addresses` that has one. The executable was made from a
/// pupil's source, so it is read inside the sandbox.
pub(super) fn line_of_addresses(
    lab: &Lab,
    program: &Program,
    file: &str,
    addresses: &[u64],
) -> Result<Option<u32>, Halt> {
    lab.proceed()?;
    let tool = ADDR2LINE.into_iter().find(|path| Path::new(path).exists());
    let (Some(tool), Some(executable)) = (tool, program.files().first()) else { return Ok(None) };
    let mut command = [tool, "--inlines", "--exe", &executable.name].map(str::to_owned).to_vec();
    command.extend(addresses.iter().map(|address| format!("{address:#x}")));
    let outcome =
        lab.judge.run_tool(&program.0.toolchain, &command, program.files(), &|_| false)?;
    Ok(number_after(&String::from_utf8_lossy(&outcome.stdout), &format!("{file}:")))
}
