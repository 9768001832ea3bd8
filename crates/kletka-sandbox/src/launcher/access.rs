//! The Landlock rules: the only wall round files at the second level, and a second one at the first.

use std::os::fd::OwnedFd;
use std::path::Path;
use std::{fs, io};

use landlock::{
    ABI, Access, AccessFs, AccessNet, BitFlags, PathBeneath, PathFd, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, Scope, make_bitflags,
};

use crate::view::{DEVICES, View};

/// The newest version whose rights have been thought through. An older kernel enforces what it has.
const KNOWN: ABI = ABI::V6;

const READ: BitFlags<AccessFs> = make_bitflags!(AccessFs::{ReadFile | ReadDir | Execute});
const WORK: BitFlags<AccessFs> = make_bitflags!(AccessFs::{
    ReadFile | ReadDir | WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer
});

/// The kernel's version of Landlock, if it has it turned on.
pub fn landlock_abi() -> Option<u32> {
    const ASK_VERSION: u32 = 1;
    // SAFETY: with this flag the call takes no memory and returns a plain number.
    let version =
        unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0_usize, 0_usize, ASK_VERSION) };
    u32::try_from(version).ok()
}

/// `None` where the kernel has no Landlock. `root` holds `work` and `shelf`.
pub fn ruleset(view: &View, root: &Path) -> io::Result<Option<OwnedFd>> {
    let mut rules = Ruleset::default()
        .handle_access(AccessFs::from_all(KNOWN))
        .and_then(|rules| rules.handle_access(AccessNet::from_all(KNOWN)))
        .and_then(|rules| rules.scope(Scope::from_all(KNOWN)))
        .and_then(Ruleset::create)
        .map_err(io::Error::other)?;
    let holes: Vec<&Path> = view.holes().filter(|hole| hole.exists()).collect();
    for (path, _) in view.changes().filter(|&(_, is_shown)| is_shown) {
        allow_around(&mut rules, path, &holes)?;
    }
    for device in DEVICES.map(Path::new) {
        allow(&mut rules, device, AccessFs::ReadFile.into())?;
    }
    allow(&mut rules, Path::new("/dev/null"), AccessFs::WriteFile | AccessFs::Truncate)?;
    allow(&mut rules, &root.join("shelf"), READ)?;
    allow(&mut rules, &root.join("warm"), READ)?;
    allow(&mut rules, &root.join("work"), WORK)?;
    let ruleset = Option::<OwnedFd>::from(rules);
    if ruleset.is_none() && landlock_abi().is_some() {
        return Err(io::Error::other("the Landlock rules were not accepted"));
    }
    Ok(ruleset)
}

/// Landlock can only allow, so a folder with a hole in it is allowed entry by entry.
fn allow_around(rules: &mut RulesetCreated, path: &Path, holes: &[&Path]) -> io::Result<()> {
    let inside: Vec<&Path> = holes.iter().copied().filter(|hole| hole.starts_with(path)).collect();
    if inside.is_empty() {
        return allow(rules, path, READ);
    }
    if inside.contains(&path) {
        return Ok(());
    }
    // The right to list passes down to every folder below, a hidden one too.
    if !inside.iter().any(|hole| hole.is_dir()) {
        allow(rules, path, AccessFs::ReadDir.into())?;
    }
    for entry in fs::read_dir(path)? {
        let entry = entry?;
        // A rule for a link would apply to wherever it leads.
        if !entry.file_type()?.is_symlink() {
            allow_around(rules, &entry.path(), &inside)?;
        }
    }
    Ok(())
}

fn allow(rules: &mut RulesetCreated, path: &Path, access: BitFlags<AccessFs>) -> io::Result<()> {
    // What cannot be opened stays forbidden.
    let Ok(target) = PathFd::new(path) else { return Ok(()) };
    let access = if path.is_dir() { access } else { access & AccessFs::from_file(KNOWN) };
    rules.add_rule(PathBeneath::new(target, access)).map(drop).map_err(io::Error::other)
}
