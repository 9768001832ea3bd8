//! Detects runs that were killed from outside the sandbox: by a signal at shutdown, or by the
//! kernel when the whole machine is out of memory. Such a run must not decide a verdict.

use std::{fs, io};

use kletka_sandbox::{self as sandbox, Ending, Outcome, Role};
use rustix::process::Signal;

use crate::outcome::succeeded;

const TERMINATION_SIGNALS: [Signal; 4] = [Signal::HUP, Signal::INT, Signal::KILL, Signal::TERM];

/// Retries once if the run was killed from outside or its slot broke. A program can also signal
/// itself, so a second signal counts as its own failure, unless the kernel has killed a process for
/// lack of memory in the meantime.
pub fn retry_if_interrupted<T>(
    role: Role,
    outcomes: impl Fn(&T) -> Vec<&Outcome>,
    before_retry: impl FnOnce(),
    run: impl Fn() -> Result<T, sandbox::Error>,
) -> Result<T, sandbox::Error> {
    // When a compiler's child is killed, the compiler exits with an ordinary error, so only the
    // kernel's kill counter reveals it. Reading the counter is too slow to do for every test.
    let kills_before = (role == Role::Compiler).then(oom_kill_count).flatten();
    let was_oom_killed_since = |kills_before: Option<u64>, outcome: &Outcome| {
        let is_suspect = was_signalled(outcome)
            || role == Role::Compiler && outcome.exceeded.is_none() && !succeeded(outcome);
        is_suspect && kills_before.is_some() && oom_kill_count() > kills_before
    };
    let was_interrupted =
        |outcome: &Outcome| was_signalled(outcome) || was_oom_killed_since(kills_before, outcome);
    match run() {
        Ok(first) if !outcomes(&first).into_iter().any(was_interrupted) => return Ok(first),
        Ok(_) | Err(sandbox::Error::Io(_) | sandbox::Error::Stale) => before_retry(),
        Err(error) => return Err(error),
    }
    let kills_before = oom_kill_count();
    let second = run()?;
    if outcomes(&second).into_iter().any(|outcome| was_oom_killed_since(kills_before, outcome)) {
        return Err(io::Error::other("the machine is out of memory").into());
    }
    Ok(second)
}

fn was_signalled(outcome: &Outcome) -> bool {
    let is_ending = |signal: &Signal| outcome.ending == Ending::Signalled(signal.as_raw());
    outcome.exceeded.is_none() && TERMINATION_SIGNALS.iter().any(is_ending)
}

/// How many processes the kernel has killed for memory since the machine started.
fn oom_kill_count() -> Option<u64> {
    let counters = fs::read_to_string("/proc/vmstat").ok()?;
    counters.lines().find_map(|line| line.strip_prefix("oom_kill "))?.parse().ok()
}
