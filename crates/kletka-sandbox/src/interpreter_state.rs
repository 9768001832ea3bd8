//! Tracks a slot's warm interpreter (a Python process that is started once and forked for each
//! run), to decide when a new one is needed.

use bytesize::ByteSize;

use crate::Run;

/// The interpreter is replaced after this many runs. Each fork costs it some CPU time, and the host
/// may limit the CPU time of a process.
const MAX_FORKS: u32 = 2000;

pub enum InterpreterState {
    /// The slot's isolation level does not support a warm interpreter, or starting one has failed.
    Unavailable,
    NotStarted,
    Running {
        inherited: Inherited,
        forks: u32,
    },
}

/// What a fork takes from its interpreter, and so must be the same in all of its runs. A fork sets
/// its own limits on time and output.
pub struct Inherited {
    command: Vec<String>,
    environment: Vec<String>,
    sitecustomize: Option<&'static str>,
    memory: ByteSize,
    address_space: Option<ByteSize>,
    threads: u32,
}

impl Inherited {
    fn suits(&self, run: &Run) -> bool {
        self.command == run.command
            && self.environment == run.environment
            && self.sitecustomize == run.trusted_sitecustomize
            && self.memory == run.limits.memory
            && self.address_space == run.limits.address_space
            && self.threads == run.limits.threads
    }
}

impl InterpreterState {
    pub fn started_for(run: &Run) -> Self {
        let inherited = Inherited {
            command: run.command.to_vec(),
            environment: run.environment.to_vec(),
            sitecustomize: run.trusted_sitecustomize,
            memory: run.limits.memory,
            address_space: run.limits.address_space,
            threads: run.limits.threads,
        };
        Self::Running { inherited, forks: 0 }
    }

    pub fn can_fork_for(&self, run: &Run) -> bool {
        let Self::Running { inherited, forks } = self else { return false };
        *forks < MAX_FORKS && inherited.suits(run)
    }
}
