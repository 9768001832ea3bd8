//! Helper programs: a package's generator, its wrong solutions, and `addr2line`.

use std::path::Path;
use std::time::Duration;

use bytesize::ByteSize;
use kletka_problem::{self as problem, Limits, Solution, text};

use super::runner::{Halt, Runner};
use crate::faults::number_after;
use crate::run::Launch;
use crate::{Error, Program, Setback};

/// Kept short, because explaining yields to a waiting submission only between runs.
const GENERATOR_LIMITS: Limits = Limits {
    cpu_time: Duration::from_secs(2),
    memory: ByteSize::gib(1),
    output: ByteSize::mib(64),
};

const ADDR2LINE: [&str; 2] = ["/usr/bin/addr2line", "/bin/addr2line"];

/// `None` if it cannot be compiled here. Verification reports that to the author.
pub(super) fn build_solution(
    runner: &Runner,
    solution: &Solution,
) -> Result<Option<Program>, Halt> {
    runner.proceed()?;
    match runner.judge.compile_solution(runner.problem, solution) {
        Err(Error::UnknownLanguage(_) | Error::LanguageUnavailable(_)) => Ok(None),
        compiled => Ok(compiled?.program),
    }
}

/// The output of `PROGRAM size seed`. A failed run is charged its whole time limit, so that a
/// broken generator exhausts the budget quickly.
pub(super) fn generate(
    runner: &mut Runner,
    generator: &problem::Program,
    size: i32,
    seed: u64,
) -> Result<Option<String>, Halt> {
    let built = runner.judge.build_jury(runner.problem, generator);
    let Some(program) = Setback::none_if_refused(built)? else {
        return Err(Halt::OutOfBudget);
    };
    let arguments = &[size.to_string(), seed.to_string()];
    let run =
        runner.judge.launch(&program, &Launch { arguments, ..Launch::new(GENERATOR_LIMITS) })?;
    runner.charge(if run.failure.is_none() { run.cpu_time } else { GENERATOR_LIMITS.cpu_time });
    let mut input = run.output;
    text::end_last_line(&mut input);
    Ok(run.failure.is_none().then(|| text::decode_owned(input)))
}

/// The line in `file` of the first of `addresses` that has one. The executable was made from a
/// pupil's source, so it is read inside the sandbox.
pub(super) fn line_of_addresses(
    runner: &Runner,
    program: &Program,
    file: &str,
    addresses: &[u64],
) -> Result<Option<u32>, Halt> {
    runner.proceed()?;
    let tool = ADDR2LINE.into_iter().find(|path| Path::new(path).exists());
    let (Some(tool), Some(executable)) = (tool, program.files().first()) else { return Ok(None) };
    let mut command = [tool, "--inlines", "--exe", &executable.name].map(str::to_owned).to_vec();
    command.extend(addresses.iter().map(|address| format!("{address:#x}")));
    let outcome =
        runner.judge.run_tool(&program.parts.toolchain, &command, program.files(), &|_| false)?;
    Ok(number_after(&String::from_utf8_lossy(&outcome.stdout), &format!("{file}:")))
}
