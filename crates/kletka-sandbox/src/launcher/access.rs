//! The Landlock rules. At the Landlock level they are the only restriction on file access; at the
//! namespace level they are a second layer of defence behind the mounts.

use std::os::fd::OwnedFd;
use std::path::Path;
use std::{fs, io};

use landlock::{
    ABI, Access, AccessFs, AccessNet, BitFlags, PathBeneath, PathFd, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, Scope, make_bitflags,
};

use crate::view::{DEVICES, View};

/// The newest Landlock ABI that these rules were written for. An older kernel enforces the part
/// that it supports.
const TARGET_ABI: ABI = ABI::V6;

const READ: BitFlags<AccessFs> = make_bitflags!(AccessFs::{ReadFile | ReadDir | Execute});
const WORK: BitFlags<AccessFs> = make_bitflags!(AccessFs::{
    ReadFile | ReadDir | WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer
});

/// The kernel's Landlock ABI version, or `None` if Landlock is missing or turned off.
pub fn landlock_abi() -> Option<u32> {
    const ASK_VERSION: u32 = 1;
    // SAFETY: with this flag the call takes no memory and returns a plain number.
    let version =
        unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0_usize, 0_usize, ASK_VERSION) };
    u32::try_from(version).ok()
}

/// Builds the ruleset for programs, or returns `None` if the kernel has no Landlock. `root` is the
/// parent of the box's `work` and `shelf` folders.
pub fn ruleset(view: &View, root: &Path) -> io::Result<Option<OwnedFd>> {
    let mut rules = Ruleset::default()
        .handle_access(AccessFs::from_all(TARGET_ABI))
        .and_then(|rules| rules.handle_access(AccessNet::from_all(TARGET_ABI)))
        .and_then(|rules| rules.scope(Scope::from_all(TARGET_ABI)))
        .and_then(Ruleset::create)
        .map_err(io::Error::other)?;
    let hidden: Vec<&Path> = view.hidden_paths().filter(|entry| entry.exists()).collect();
    for (path, _) in view.changes().filter(|&(_, is_shown)| is_shown) {
        allow_except(&mut rules, path, &hidden)?;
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

/// Allows reading everything under `path` except the `hidden` paths. Landlock has no deny rules, so
/// a folder that contains a hidden path is allowed one entry at a time.
fn allow_except(rules: &mut RulesetCreated, path: &Path, hidden: &[&Path]) -> io::Result<()> {
    let inside: Vec<&Path> =
        hidden.iter().copied().filter(|entry| entry.starts_with(path)).collect();
    if inside.is_empty() {
        return allow(rules, path, READ);
    }
    if inside.contains(&path) {
        return Ok(());
    }
    // The right to list a folder applies to all its subfolders, so grant it only if none is hidden.
    if !inside.iter().any(|entry| entry.is_dir()) {
        allow(rules, path, AccessFs::ReadDir.into())?;
    }
    for entry in fs::read_dir(path)? {
        let entry = entry?;
        // Skip symbolic links, because a rule for one would allow access to its target.
        if !entry.file_type()?.is_symlink() {
            allow_except(rules, &entry.path(), &inside)?;
        }
    }
    Ok(())
}

fn allow(rules: &mut RulesetCreated, path: &Path, access: BitFlags<AccessFs>) -> io::Result<()> {
    // A path that cannot be opened gets no rule, so it stays forbidden.
    let Ok(target) = PathFd::new(path) else { return Ok(()) };
    let access = if path.is_dir() { access } else { access & AccessFs::from_file(TARGET_ABI) };
    rules.add_rule(PathBeneath::new(target, access)).map(drop).map_err(io::Error::other)
}
