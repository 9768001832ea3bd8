//! Limits that Kletka itself was started under, such as a `ulimit -s` in a shell's profile.
//!
//! A process cannot raise them, so a run may get less than its problem promises. One that ends well
//! has lost nothing by that. One that fails may have failed for it, and gets no verdict.

use bytesize::ByteSize;
use kletka_sandbox::{Ending, Limits, Outcome};
use rustix::process::{Resource, getrlimit};

use crate::Error;

/// For a solution or a compiler, whose every exit status but 0 is a failure.
pub fn rule_out_for_failure(
    outcome: &Outcome,
    limits: Limits,
    stack: ByteSize,
) -> Result<(), Error> {
    if outcome.exceeded.is_some() || outcome.ending == Ending::Exited(0) {
        return Ok(());
    }
    too_low(limits, stack).map_or(Ok(()), |option| Err(Error::InheritedLimit(option)))
}

/// For a program of the jury, which answers by its exit status.
pub fn rule_out_for_crash(outcome: &Outcome, limits: Limits, stack: ByteSize) -> Result<(), Error> {
    match outcome.ending {
        Ending::Exited(_) => Ok(()),
        Ending::Signalled(_) => rule_out_for_failure(outcome, limits, stack),
    }
}

/// The option of `ulimit` that keeps a run from having all of this.
fn too_low(limits: Limits, stack: ByteSize) -> Option<&'static str> {
    let space_bytes = limits.address_space.map_or(u64::MAX, |size| size.as_u64());
    // What the sandbox sets can go up to the hard limit. What it does not set stays at the soft one.
    let space = getrlimit(Resource::As);
    let space = if limits.address_space.is_some() { space.maximum } else { space.current };
    [
        ("-s", getrlimit(Resource::Stack).maximum, stack.as_u64()),
        ("-v", space, space_bytes),
        ("-d", getrlimit(Resource::Data).current, space_bytes),
        ("-f", getrlimit(Resource::Fsize).maximum, limits.output.as_u64() + 1),
        ("-t", getrlimit(Resource::Cpu).maximum, limits.cpu_time.as_secs() + 1),
    ]
    .into_iter()
    .find_map(|(option, allowed, needed)| (allowed? < needed).then_some(option))
}
