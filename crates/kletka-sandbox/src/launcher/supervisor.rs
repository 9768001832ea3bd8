//! The supervisor process. It stays outside the sandbox, starts the launcher (the process that sets
//! the sandbox up and runs programs), and deletes the temporary folder when the launcher exits.

use std::fs::{self, Permissions};
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, AsRawFd, RawFd};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;

use rustix::fs::{Mode, StatVfsMountFlags};
use rustix::process::{Pid, WaitOptions};
use tempfile::TempDir;

use super::{checked, identity, landlock_abi, open_folder};
use crate::Level;
use crate::error::During;
use crate::protocol::{Channel, Setup, Started};

const NAMESPACES: i32 = libc::CLONE_NEWUSER
    | libc::CLONE_NEWNS
    | libc::CLONE_NEWNET
    | libc::CLONE_NEWPID
    | libc::CLONE_NEWIPC
    | libc::CLONE_NEWUTS;

pub fn run() -> io::Result<()> {
    reset_inherited_state()?;
    let mut channel = Channel::new(io::stdin().as_fd().try_clone_to_owned()?);
    let (setup, _) = channel.receive()?;
    // `start_launcher` forks, so it returns in both the supervisor and the launcher, and both may
    // send an error. The caller reads only the first.
    start_launcher(&mut channel, &setup)
        .or_else(|error| channel.send(&Started::Err(error.to_string()), &[]))
}

/// Resets the descriptors, signal settings and umask inherited from the caller through `exec`, so
/// that sandboxed programs do not inherit them in turn.
fn reset_inherited_state() -> io::Result<()> {
    let open = open_folder(Path::new("/proc/self/fd"))?.entries()?;
    for descriptor in open.iter().filter_map(|(name, _)| name.to_str().ok()?.parse::<RawFd>().ok())
    {
        if descriptor > io::stderr().as_raw_fd() {
            // SAFETY: `main` has not run and the folder that was listed above is already closed, so
            // no Rust value owns this descriptor.
            unsafe { libc::close(descriptor) };
        }
    }
    for signal in 1..=libc::SIGRTMAX() {
        // SAFETY: the default action runs none of our code. A signal that cannot be set is skipped.
        unsafe { libc::signal(signal, libc::SIG_DFL) };
    }
    // SAFETY: all zeros is the empty signal set, and the call only reads it.
    checked(unsafe {
        libc::sigprocmask(libc::SIG_SETMASK, &std::mem::zeroed(), std::ptr::null_mut())
    })?;
    rustix::process::umask(Mode::WGRP | Mode::WOTH);
    Ok(())
}

fn start_launcher(channel: &mut Channel, setup: &Setup) -> io::Result<()> {
    let (scratch, namespaces) = match setup.level {
        Level::Namespaces => (None, NAMESPACES),
        Level::Landlock if landlock_abi().is_some() => (Some(scratch_folder(setup)?), 0),
        Level::Landlock => {
            return Err(io::Error::other("this kernel has no Landlock, or has it turned off"));
        }
    };
    // The launcher blocks on this pipe until the supervisor has mapped its user ids.
    let (mut ready_reader, mut ready_writer) = io::pipe()?;
    // SAFETY: with no new stack and no shared memory, this `clone` acts as `fork`, which is sound
    // in a single-threaded process. The C library's cached thread id is wrong in the child, but
    // nothing here uses it.
    let forked = unsafe {
        libc::syscall(libc::SYS_clone, i64::from(namespaces | libc::SIGCHLD), 0, 0, 0, 0)
    };
    let Some(launcher) = Pid::from_raw(checked(forked).during("creating namespaces")? as i32)
    else {
        // This is the launcher. It must not delete the temporary folder: the supervisor does that.
        let scratch = scratch.map(TempDir::keep);
        drop(ready_writer);
        if ready_reader.read(&mut [0])? == 0 {
            return Ok(());
        }
        return super::serve(channel, &setup.view, scratch.as_deref());
    };
    if scratch.is_none() {
        identity::map_ids(launcher).during("mapping user ids")?;
    }
    // Make the kernel's out-of-memory killer choose a sandboxed program before the server. Some
    // containers forbid this write; isolation does not depend on it, so an error is ignored.
    let _ = fs::write(format!("/proc/{}/oom_score_adj", launcher.as_raw_nonzero()), "1000");
    ready_writer.write_all(&[1])?;
    rustix::io::retry_on_intr(|| rustix::process::waitpid(Some(launcher), WaitOptions::empty()))?;
    scratch.map_or(Ok(()), |scratch| open_folder(scratch.path())?.clear())
}

/// Creates a private temporary folder with the subfolders `work` and `shelf`.
fn scratch_folder(setup: &Setup) -> io::Result<TempDir> {
    let candidates = setup.temporary_folders.iter().flat_map(|folder| folder.canonicalize());
    // Skip folders that programs can see, or a program could read another box's files.
    let scratch = candidates
        .filter(|folder| can_execute_from(folder) && !setup.view.shows(folder))
        .find_map(|folder| {
            let mut builder = tempfile::Builder::new();
            builder
                .prefix("kletka-box-")
                .permissions(Permissions::from_mode(0o700))
                .tempdir_in(folder)
                .ok()
        })
        .ok_or_else(|| {
            io::Error::other("no temporary folder allows running programs; set TMPDIR")
        })?;
    for name in ["work", "shelf"] {
        fs::create_dir(scratch.path().join(name))?;
        identity::chown_to_program_user(&scratch.path().join(name))?;
    }
    identity::chown_to_program_user(scratch.path())?;
    Ok(scratch)
}

/// Whether programs can be executed from `folder`: it is not mounted `noexec` and, if they will run
/// as `nobody`, that user can reach it.
fn can_execute_from(folder: &Path) -> bool {
    let is_open_to_all =
        |above: &Path| above.metadata().is_ok_and(|found| found.mode() & 0o001 != 0);
    rustix::fs::statvfs(folder).is_ok_and(|mount| !mount.f_flag.contains(StatVfsMountFlags::NOEXEC))
        && (!identity::is_root() || folder.ancestors().all(is_open_to_all))
}
