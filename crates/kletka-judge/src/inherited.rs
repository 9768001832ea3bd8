//! Limits that Kletka itself was started under, such as a `ulimit -s` in a shell's profile.
//!
//! A process cannot raise these limits, so a run may get less than the problem promises. A
//! successful run is still valid. A failed run may have been caused by the limit, so it gives an
//! error instead of a verdict.

use bytesize::ByteSize;
use kletka_sandbox::{Ending, Limits, Outcome};
use rustix::process::{Resource, getrlimit};

use crate::Error;

/// Returns an error if the run failed while an inherited limit was too low. For solutions and
/// compilers, where any non-zero exit status is a failure.
pub fn rule_out_for_failure(
    outcome: &Outcome,
    limits: Limits,
    stack: ByteSize,
) -> Result<(), Error> {
    if outcome.exceeded.is_some() || outcome.ending == Ending::Exited(0) {
        return Ok(());
    }
    too_low_ulimit_option(limits, stack).map_or(Ok(()), |option| Err(Error::InheritedLimit(option)))
}

/// The same, but only for a crash: a checker or validator reports its result by exit status.
pub fn rule_out_for_crash(outcome: &Outcome, limits: Limits, stack: ByteSize) -> Result<(), Error> {
    match outcome.ending {
        Ending::Exited(_) => Ok(()),
        Ending::Signalled(_) => rule_out_for_failure(outcome, limits, stack),
    }
}

/// The `ulimit` option that is set below what the run needs, if any.
fn too_low_ulimit_option(limits: Limits, stack: ByteSize) -> Option<&'static str> {
    let address_space_bytes = limits.address_space.map_or(u64::MAX, |size| size.as_u64());
    // The sandbox can raise a limit that it sets up to the hard limit. Others stay at the soft
    // limit.
    let rlimit_as = getrlimit(Resource::As);
    let rlimit_as =
        if limits.address_space.is_some() { rlimit_as.maximum } else { rlimit_as.current };
    [
        ("-s", getrlimit(Resource::Stack).maximum, stack.as_u64()),
        ("-v", rlimit_as, address_space_bytes),
        ("-d", getrlimit(Resource::Data).current, address_space_bytes),
        ("-f", getrlimit(Resource::Fsize).maximum, limits.output.as_u64() + 1),
        ("-t", getrlimit(Resource::Cpu).maximum, limits.cpu_time.as_secs() + 1),
    ]
    .into_iter()
    .find_map(|(option, allowed, needed)| (allowed? < needed).then_some(option))
}
