//! The user that sandboxed programs run as: the caller's own user, or `nobody` if that is root.

use std::path::Path;
use std::{fs, io};

use rustix::process::{DumpableBehavior, Gid, Pid, Uid, getegid, geteuid};
use rustix::thread::{CapabilitySet, CapabilitySets};

use crate::error::During;

const NOBODY: u32 = 65534;

pub fn is_root() -> bool {
    geteuid().is_root()
}

/// Maps each id in the launcher's user namespace to itself. Root maps them all, so that the
/// launcher can reach a toolchain in any home folder; anyone else may map only their own.
pub fn map_ids(launcher: Pid) -> io::Result<()> {
    let file = |name: &str| format!("/proc/{}/{name}", launcher.as_raw_nonzero());
    if !is_root() {
        fs::write(file("setgroups"), "deny")?;
        fs::write(file("uid_map"), format!("{0} {0} 1", geteuid().as_raw()))?;
        return fs::write(file("gid_map"), format!("{0} {0} 1", getegid().as_raw()));
    }
    for name in ["uid_map", "gid_map"] {
        let ours = fs::read_to_string(format!("/proc/self/{name}"))?;
        let ranges = ours.lines().filter_map(|line| {
            let mut words = line.split_whitespace();
            Some(format!("{0} {0} {1}\n", words.next()?, words.next_back()?))
        });
        fs::write(file(name), ranges.collect::<String>())?;
    }
    Ok(())
}

/// Makes the user that programs run as the owner of `folder`.
pub fn chown_to_program_user(folder: &Path) -> io::Result<()> {
    let owner = is_root().then_some(NOBODY);
    std::os::unix::fs::chown(folder, owner, owner).during("giving a folder to the user nobody")
}

/// Switches from root to `nobody` and drops capabilities.
///
/// At the namespace level the launcher keeps `CAP_SYS_ADMIN`, which it needs to create namespaces
/// for each run. A program loses that capability at `exec`, as every non-root process does.
pub fn give_up_privileges(has_namespaces: bool) -> io::Result<()> {
    if is_root() {
        let (user, group) = (Uid::from_raw(NOBODY), Gid::from_raw(NOBODY));
        rustix::thread::set_keep_capabilities(has_namespaces)
            .and_then(|()| rustix::thread::set_thread_groups(&[]))
            .and_then(|()| rustix::thread::set_thread_res_gid(group, group, group))
            .and_then(|()| rustix::thread::set_thread_res_uid(user, user, user))
            .during("becoming the user nobody")?;
    }
    // Programs must not be able to inspect the launcher. If it keeps a capability, the kernel
    // already prevents that. Otherwise it has to be made non-dumpable. That also denies it access
    // to its own `/proc` entry, but it needs that only at the namespace level.
    let (kept, dumpable) = if has_namespaces {
        (CapabilitySet::SYS_ADMIN, DumpableBehavior::Dumpable)
    } else {
        (CapabilitySet::empty(), DumpableBehavior::NotDumpable)
    };
    let sets =
        CapabilitySets { effective: kept, permitted: kept, inheritable: CapabilitySet::empty() };
    rustix::thread::set_capabilities(None, sets).during("dropping capabilities")?;
    rustix::process::set_dumpable_behavior(dumpable)?;
    Ok(rustix::thread::set_no_new_privs(true)?)
}
