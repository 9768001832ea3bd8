//! Decides when a slot needs a new warm interpreter.

use crate::{Limits, Run};

/// The interpreter's own CPU time counts towards the kernel's backstop, so it is not kept for ever.
const MAX_FORKS: u32 = 500;

pub enum Warmth {
    /// This slot cannot keep an interpreter, or has tried and failed.
    Never,
    Cold,
    /// A fork inherits all three, so it serves only runs that have the same.
    Warm {
        command: Vec<String>,
        environment: Vec<String>,
        limits: Limits,
        forks: u32,
    },
}

impl Warmth {
    pub fn started_for(run: &Run) -> Self {
        Self::Warm {
            command: run.command.to_vec(),
            environment: run.environment.to_vec(),
            limits: run.limits,
            forks: 1,
        }
    }

    /// Whether the interpreter can be forked for this run, which then counts as done.
    pub fn serves(&mut self, run: &Run) -> bool {
        let Self::Warm { command, environment, limits, forks } = self else { return false };
        *forks += 1;
        *forks <= MAX_FORKS
            && command == run.command
            && environment == run.environment
            && *limits == run.limits
    }
}
