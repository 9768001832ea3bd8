//! Tracks a slot's warm interpreter (a Python process that is started once and forked for each
//! run), to decide when a new one is needed.

use crate::{Limits, Run};

/// The interpreter is replaced after this many runs. Each fork costs it some CPU time, and the
/// kernel would kill it once the total reached its `RLIMIT_CPU`.
const MAX_FORKS: u32 = 500;

pub enum InterpreterState {
    /// The slot's isolation level does not support a warm interpreter, or starting one has failed.
    Unavailable,
    NotStarted,
    /// A fork inherits the interpreter's command, environment and limits, so the interpreter can be
    /// reused only for runs in which all three are the same.
    Running {
        command: Vec<String>,
        environment: Vec<String>,
        limits: Limits,
        forks: u32,
    },
}

impl InterpreterState {
    pub fn started_for(run: &Run) -> Self {
        Self::Running {
            command: run.command.to_vec(),
            environment: run.environment.to_vec(),
            limits: run.limits,
            forks: 1,
        }
    }

    /// Returns whether the running interpreter can be forked for `run`, and counts that fork.
    pub fn try_reuse(&mut self, run: &Run) -> bool {
        let Self::Running { command, environment, limits, forks } = self else { return false };
        *forks += 1;
        *forks <= MAX_FORKS
            && command == run.command
            && environment == run.environment
            && *limits == run.limits
    }
}
