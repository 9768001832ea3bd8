//! Runs a [`Program`] on one input and names the way in which it failed, if it did.

use std::time::Duration;

use bytesize::ByteSize;
use kletka_kit::Message;
use kletka_problem::{Limits, Problem, Trace};
use kletka_sandbox::{self as sandbox, Ending, Exceeded, File, Outcome, Role, Run, SHELF};

use crate::language::support;
use crate::machine::machine_memory;
use crate::{
    Build, Error, Family, Judge, Program, Verdict, data_files, faults, inherited, letters,
};

pub(crate) const INPUT_FILE: &str = "input.txt";
pub(crate) const OUTPUT_FILE: &str = "output.txt";
const MAX_THREADS: u32 = 64;
/// The memory limit applies to pages in use. The address space limit only stops absurd requests.
const SPARE_ADDRESS_SPACE: ByteSize = ByteSize::gib(4);
/// How much of the end of the output is searched for a runtime's out-of-memory message.
const OUTPUT_TAIL_BYTES: usize = 4096;
const SIGSEGV: i32 = 11;

#[derive(Clone, Debug)]
pub struct Execution {
    /// The output file if the program wrote a non-empty one, or else its standard output.
    pub output: Vec<u8>,
    /// Its standard output if `output` came from a file, and otherwise empty.
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// `None` if it ended by itself with status 0 within its limits.
    pub failure: Option<Failure>,
    pub ending: Ending,
    pub cpu_time: Duration,
    pub memory: ByteSize,
    /// What a traced build wrote about its steps.
    pub(crate) trace_file: Vec<u8>,
}

impl Execution {
    /// For a run of Kumir's Robot: takes the record of its moves out of `output`, and leaves there
    /// what the program printed. A run that was killed has no record.
    pub(crate) fn take_walk(&mut self) -> Vec<u8> {
        if matches!(self.ending, Ending::Signalled(_)) {
            return Vec::new();
        }
        std::mem::replace(&mut self.output, std::mem::take(&mut self.stdout))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    pub verdict: Verdict,
    pub message: Message,
}

/// Everything about a run but the program.
pub(crate) struct Launch<'a> {
    pub limits: Limits,
    /// Added to the real-time limit.
    pub extra_wait: Duration,
    pub arguments: &'a [String],
    pub input: &'a [u8],
    /// The names under which the input is also a file.
    pub input_names: &'a [String],
    pub files: &'a [File],
    /// The files to collect, in any letter case. The first non-empty one is taken as the output.
    pub output_names: &'a [&'a str],
}

impl Launch<'_> {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            extra_wait: Duration::ZERO,
            arguments: &[],
            input: &[],
            input_names: &[],
            files: &[],
            output_names: &[],
        }
    }
}

impl Judge {
    /// Runs a solution under the problem's limits.
    pub fn run(
        &self,
        problem: &Problem,
        program: &Program,
        input: &[u8],
    ) -> Result<Execution, Error> {
        self.run_within(problem, program, input, problem.limits)
    }

    pub fn run_within(
        &self,
        problem: &Problem,
        program: &Program,
        input: &[u8],
        limits: Limits,
    ) -> Result<Execution, Error> {
        self.run_solution(problem, program, Launch { input, ..Launch::new(limits) })
    }

    /// Offers the input and takes the output under every name that the problem allows.
    pub(crate) fn run_solution(
        &self,
        problem: &Problem,
        program: &Program,
        launch: Launch,
    ) -> Result<Execution, Error> {
        let files = &data_files::with_included(problem, Some(program.language()), launch.files)?;
        let launch = Launch { files, ..launch };
        let inputs = problem.input_file.as_deref().into_iter().chain([INPUT_FILE]);
        let mut input_names = spellings(inputs, &program.parts.source_text);
        input_names.retain(|name| launch.files.iter().all(|file| file.name != *name));
        let input_names = &input_names;
        let outputs = problem.output_file.as_deref().into_iter().chain([OUTPUT_FILE]);
        let output_names = &outputs.collect::<Vec<_>>();
        self.launch(program, &Launch { input_names, output_names, ..launch })
    }

    pub(crate) fn launch(&self, program: &Program, launch: &Launch) -> Result<Execution, Error> {
        let outcome = self.launch_raw(program, launch)?;
        execution(program, launch, outcome)
    }

    pub(crate) fn launch_raw(&self, program: &Program, launch: &Launch) -> Result<Outcome, Error> {
        let parts = &program.parts;
        let run = |run: &Run| self.pool.run(&parts.toolchain.view, &parts.shelf, run);
        match describe(program, launch, run) {
            Err(sandbox::Error::CannotStart { .. }) if cannot_be_mapped(program, launch.limits) => {
                Ok(Outcome {
                    ending: Ending::Signalled(SIGSEGV),
                    exceeded: Some(Exceeded::Memory),
                    cpu_time: Duration::ZERO,
                    wall_time: Duration::ZERO,
                    peak_memory: ByteSize::b(0),
                    stdout: Vec::new(),
                    stderr: Vec::new(),
                    files: Vec::new(),
                })
            }
            outcome => {
                let outcome = error_if_host_limit_caused_crash(program, launch, outcome?)?;
                Ok(letters::from_program(program.encoding, outcome))
            }
        }
    }
}

/// Converts `launch` to a sandbox [`Run`] and passes it to `start`.
pub(crate) fn describe<T>(program: &Program, launch: &Launch, start: impl FnOnce(&Run) -> T) -> T {
    let parts = &program.parts;
    let memory_kib = launch.limits.memory.as_u64() >> 10;
    // A runtime that checks its own stack needs a size below the kernel's limit. The JVM accepts at
    // most 1 GiB.
    let stack_kib = (memory_kib / 8 * 7).clamp(1 << 10, 1 << 20);
    let values = (parts.toolchain.found.values())
        .word("source", &parts.source_name)
        .word("main_class", &parts.main_class)
        .word("memory_mib", (memory_kib >> 10).max(16))
        .word("stack_mib", stack_kib >> 10)
        .word("stack_kib", stack_kib)
        .word("trace_file", Trace::FILE_NAME)
        .word("max_steps", Trace::MAX_STEPS)
        .word("max_trace_bytes", Trace::MAX_BYTES);
    let special = parts.toolchain.recipe().special_build(parts.build);
    let special_command = special.and_then(|special| special.run.as_ref());
    let mut command = values.fill(special_command.unwrap_or(&parts.toolchain.recipe().run));
    command.extend_from_slice(launch.arguments);
    let starts_processes = parts.toolchain.recipe().starts_processes;
    let role = if starts_processes { Role::Compiler } else { Role::Program };
    let mut limits = sandbox_limits(program, launch.limits);
    limits.wall_time += launch.extra_wait;
    let mut environment = parts.toolchain.environment.clone();
    environment.extend(special.iter().flat_map(|special| special.environment.clone()));
    start(&Run {
        environment: &environment,
        stdin: &letters::to_program(program.encoding, launch.input),
        stdin_names: launch.input_names,
        files: &letters::files_to_program(program.encoding, launch.files),
        is_cpython: parts.toolchain.recipe().cpython,
        trusted_sitecustomize: own_sitecustomize(program),
        collect: &|name| {
            launch.output_names.iter().any(|wanted| is_same_name(wanted, name))
                || (parts.build == Build::Traced && name == Trace::FILE_NAME)
        },
        ..Run::new(role, &command, limits)
    })
}

/// Kletka's start-up module for Python, if that is the one which this program will import.
fn own_sitecustomize(program: &Program) -> Option<&'static str> {
    const NAME: &str = "sitecustomize.py";
    let text = support::text(NAME)?;
    let is_ours = |file: &File| file.name == NAME && file.content == text.as_bytes();
    let is_on_path = |variable: &String| variable.strip_prefix("PYTHONPATH=") == Some(SHELF);
    let environment = &program.parts.toolchain.environment;
    (program.files().iter().any(is_ours) && environment.iter().any(is_on_path)).then_some(text)
}

fn sandbox_limits(program: &Program, limits: Limits) -> sandbox::Limits {
    let recipe = program.parts.toolchain.recipe();
    let memory = limits.memory + ByteSize::mib(recipe.runtime_memory_mib.into());
    let limits_address_space =
        recipe.limit_address_space.unwrap_or(true) && program.parts.build != Build::Checked;
    sandbox::Limits {
        cpu_time: limits.cpu_time,
        wall_time: limits.cpu_time * 2 + Duration::from_secs(1),
        memory,
        address_space: limits_address_space.then(|| memory * 2_u32 + SPARE_ADDRESS_SPACE),
        output: limits.output,
        threads: MAX_THREADS,
    }
}

/// Returns the outcome, or an error if it is a crash that Kletka's own `ulimit` may have caused.
pub(crate) fn error_if_host_limit_caused_crash(
    program: &Program,
    launch: &Launch,
    outcome: Outcome,
) -> Result<Outcome, Error> {
    let limits = sandbox_limits(program, launch.limits);
    inherited::rule_out_for_crash(&outcome, limits, launch.limits.memory).map(|()| outcome)
}

pub(crate) fn execution(
    program: &Program,
    launch: &Launch,
    outcome: Outcome,
) -> Result<Execution, Error> {
    let limits = sandbox_limits(program, launch.limits);
    inherited::rule_out_for_failure(&outcome, limits, launch.limits.memory)?;
    let failure = failure(program, launch.limits, &outcome);
    let Outcome { ending, cpu_time, peak_memory, stdout, stderr, mut files, .. } = outcome;
    files.retain(|file| !file.content.trim_ascii().is_empty());
    let place = |wanted| files.iter().position(|file| is_same_name(wanted, &file.name));
    let (output, stdout) = match launch.output_names.iter().copied().find_map(place) {
        Some(index) => (files.swap_remove(index).content, stdout),
        None => (stdout, Vec::new()),
    };
    let trace_file = files.into_iter().find(|file| file.name == Trace::FILE_NAME);
    let trace_file = trace_file.map(|file| file.content).unwrap_or_default();
    let memory = peak_memory;
    Ok(Execution { output, stdout, stderr, failure, ending, cpu_time, memory, trace_file })
}

pub(crate) fn failure(program: &Program, limits: Limits, outcome: &Outcome) -> Option<Failure> {
    let mib = |size: ByteSize| size.as_u64() >> 20;
    let exceeded = outcome.exceeded.or_else(|| {
        let has_crashed = outcome.ending != Ending::Exited(0);
        (has_crashed && was_refused_memory(program, limits, outcome)).then_some(Exceeded::Memory)
    });
    let (verdict, message) = match (exceeded, outcome.ending) {
        (None, Ending::Exited(0)) => return None,
        (None, Ending::Exited(_)) if program.language().family() == Family::Kumir => {
            (Verdict::RuntimeError, faults::kumir::kind_of_failure(&outcome.stderr))
        }
        (None, Ending::Exited(code)) => {
            (Verdict::RuntimeError, Message::new("judge-exit-code").with("code", code))
        }
        (None, Ending::Signalled(signal)) => {
            (Verdict::RuntimeError, Message::new("judge-signal").with("signal", signal))
        }
        (Some(Exceeded::CpuTime), _) => {
            let limit = milliseconds(limits.cpu_time);
            (Verdict::TimeLimit, Message::new("judge-time-limit").with("ms", limit))
        }
        (Some(Exceeded::WallTime), _) => (Verdict::TimeLimit, Message::new("judge-idle")),
        (Some(Exceeded::Memory), _) => {
            let limit = mib(limits.memory);
            (Verdict::MemoryLimit, Message::new("judge-memory-limit").with("mib", limit))
        }
        (Some(Exceeded::Output), _) => {
            let limit = mib(limits.output);
            (Verdict::OutputLimit, Message::new("judge-output-limit").with("mib", limit))
        }
        (Some(Exceeded::Files), _) => (Verdict::OutputLimit, Message::new("judge-files-limit")),
        (Some(Exceeded::Threads), _) => {
            (Verdict::RuntimeError, Message::new("judge-threads-limit").with("limit", MAX_THREADS))
        }
    };
    Some(Failure { verdict, message })
}

/// Whether a crash came from asking for more memory than could be given at all.
fn was_refused_memory(program: &Program, limits: Limits, outcome: &Outcome) -> bool {
    let reports_out_of_memory = |stream: &Vec<u8>| {
        let tail = &stream[stream.len().saturating_sub(OUTPUT_TAIL_BYTES)..];
        let pattern = program.parts.toolchain.recipe().out_of_memory.as_ref();
        pattern.is_some_and(|pattern| pattern.is_in(&String::from_utf8_lossy(tail)))
    };
    [&outcome.stderr, &outcome.stdout].into_iter().any(reports_out_of_memory)
        || cannot_be_mapped(program, limits)
}

/// Whether the program's globals exceed the memory limit, and are too large for it even to start.
fn cannot_be_mapped(program: &Program, limits: Limits) -> bool {
    let size = program.static_size();
    let address_space = sandbox_limits(program, limits).address_space;
    size > limits.memory && (size > machine_memory() || address_space.is_some_and(|it| size > it))
}

/// The spellings under which to create each file, since Windows programs use any letter case: the
/// given one, upper case, lower case, and those found in the source.
fn spellings<'a>(names: impl Iterator<Item = &'a str>, source: &str) -> Vec<String> {
    const MAX_FOUND: usize = 16;
    let lower_source = source.to_ascii_lowercase();
    let mut spellings = Vec::new();
    for name in names {
        let lower = name.to_ascii_lowercase();
        let found = lower_source.match_indices(&lower).map(|(at, _)| &source[at..at + name.len()]);
        spellings.extend(found.take(MAX_FOUND).map(str::to_owned));
        spellings.extend([name.to_owned(), name.to_ascii_uppercase(), lower]);
    }
    spellings.sort();
    spellings.dedup();
    spellings
}

fn is_same_name(one: &str, other: &str) -> bool {
    one.eq_ignore_ascii_case(other)
}

pub(crate) fn milliseconds(time: Duration) -> u64 {
    u64::try_from(time.as_millis()).unwrap_or(u64::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_offered_as_the_source_spells_it() {
        let names = spellings(["input.txt"].into_iter(), "{ ввод } assign(f, 'Input.TXT')");
        assert_eq!(names, ["INPUT.TXT", "Input.TXT", "input.txt"]);
    }
}
