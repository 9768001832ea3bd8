//! The process's file descriptors, which connections, sandboxes, the database and backups share.

use std::fs;

use rustix::io::Errno;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// The soft limit is raised this far, if the hard one allows.
const WANTED_LIMIT: u64 = 65_536;
/// For the database's connections, locks, logs and a backup.
const RESERVE_FOR_SITE: usize = 64;
/// For one job: its sandboxes, running and idle, with their streams and files.
const RESERVE_PER_SLOT: usize = 64;

/// Raises the soft limit, which is 1,024 on most machines. Programs in the sandbox have a limit of
/// their own, so they see no change.
pub fn raise_limit() {
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let wanted = maximum.unwrap_or(u64::MAX).min(WANTED_LIMIT);
    if current.is_some_and(|current| current < wanted)
        && let Err(error) = setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), maximum })
    {
        tracing::warn!("cannot raise the limit of open files: {error}");
    }
}

/// How many descriptors remain for visitors' connections after reserving enough for the site itself
/// and for `slots` judging slots.
pub fn beyond_reserve(slots: usize) -> usize {
    soft_limit().saturating_sub(RESERVE_FOR_SITE + slots * RESERVE_PER_SLOT)
}

/// Whether the process is close to its descriptor limit, which may be why a job failed. The job's
/// error need not show it: a descriptor that did not arrive from a sandbox, or a file that could
/// not be inspected, looks like any other failure.
pub(crate) fn are_scarce() -> bool {
    match fs::read_dir("/proc/self/fd") {
        Ok(open) => open.count() + RESERVE_PER_SLOT > soft_limit(),
        Err(error) => matches!(Errno::from_io_error(&error), Some(Errno::MFILE | Errno::NFILE)),
    }
}

fn soft_limit() -> usize {
    let limit = getrlimit(Resource::Nofile).current;
    limit.and_then(|limit| limit.try_into().ok()).unwrap_or(usize::MAX)
}
