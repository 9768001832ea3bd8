//! Runs that something outside the sandbox cut short: a shutdown's signal to every process, or the
//! kernel when the whole machine is out of memory. Neither says anything about the program.

use std::{fs, io};

use kletka_sandbox::{self as sandbox, Ending, Outcome, Role};
use rustix::process::Signal;

use crate::compile::succeeded;

const ENDING_SIGNALS: [Signal; 4] = [Signal::HUP, Signal::INT, Signal::KILL, Signal::TERM];

/// Runs again if the first run was cut short or its slot broke. A program can signal itself too,
/// so a second such end is its own, unless the kernel has killed for memory meanwhile.
pub fn undisturbed<T>(
    role: Role,
    outcomes: impl Fn(&T) -> Vec<&Outcome>,
    before_retry: impl FnOnce(),
    run: impl Fn() -> Result<T, sandbox::Error>,
) -> Result<T, sandbox::Error> {
    // A compiler outlives its killed child and reports an error. Counting is too dear for tests.
    let kills = (role == Role::Compiler).then(memory_kills).flatten();
    let was_killed_since = |kills: Option<u64>, outcome: &Outcome| {
        let is_suspect = was_signalled(outcome)
            || role == Role::Compiler && outcome.exceeded.is_none() && !succeeded(outcome);
        is_suspect && kills.is_some() && memory_kills() > kills
    };
    let is_cut_short =
        |outcome: &Outcome| was_signalled(outcome) || was_killed_since(kills, outcome);
    match run() {
        Ok(first) if !outcomes(&first).into_iter().any(is_cut_short) => return Ok(first),
        Ok(_) | Err(sandbox::Error::Io(_) | sandbox::Error::Stale) => before_retry(),
        Err(error) => return Err(error),
    }
    let kills = memory_kills();
    let second = run()?;
    if outcomes(&second).into_iter().any(|outcome| was_killed_since(kills, outcome)) {
        return Err(io::Error::other("the machine is out of memory").into());
    }
    Ok(second)
}

fn was_signalled(outcome: &Outcome) -> bool {
    let is_ending = |signal: &Signal| outcome.ending == Ending::Signalled(signal.as_raw());
    outcome.exceeded.is_none() && ENDING_SIGNALS.iter().any(is_ending)
}

/// How many processes the kernel has killed for memory since the machine started.
fn memory_kills() -> Option<u64> {
    let counters = fs::read_to_string("/proc/vmstat").ok()?;
    counters.lines().find_map(|line| line.strip_prefix("oom_kill "))?.parse().ok()
}
