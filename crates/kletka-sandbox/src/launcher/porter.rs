//! The porter starts the launcher from outside the box and tidies up when it ends.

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
    forget_the_caller()?;
    let mut channel = Channel::new(io::stdin().as_fd().try_clone_to_owned()?);
    let (setup, _) = channel.receive()?;
    // Both the porter and the launcher return here. Only the first report is read.
    start_launcher(&mut channel, &setup)
        .or_else(|error| channel.send(&Started::Err(error.to_string()), &[]))
}

/// Drops what `exec` lets a process inherit, so that no program inherits it in turn.
fn forget_the_caller() -> io::Result<()> {
    let open = open_folder(Path::new("/proc/self/fd"))?.entries()?;
    for descriptor in open.iter().filter_map(|(name, _)| name.to_str().ok()?.parse::<RawFd>().ok())
    {
        if descriptor > io::stderr().as_raw_fd() {
            // SAFETY: `main` has not run and the listing is closed, so no value owns a descriptor.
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
    let (mut gate, mut opener) = io::pipe()?;
    // SAFETY: with no stack and no shared memory this is `fork`, which is sound in a process with
    // one thread. The C library's own copy of the thread id goes stale, and nothing here uses it.
    let forked = unsafe {
        libc::syscall(libc::SYS_clone, i64::from(namespaces | libc::SIGCHLD), 0, 0, 0, 0)
    };
    let Some(launcher) = Pid::from_raw(checked(forked).during("creating namespaces")? as i32)
    else {
        // The folder is the porter's to remove.
        let scratch = scratch.map(TempDir::keep);
        drop(opener);
        if gate.read(&mut [0])? == 0 {
            return Ok(());
        }
        return super::serve(channel, &setup.view, scratch.as_deref());
    };
    if scratch.is_none() {
        identity::map_ids(launcher).during("mapping user ids")?;
    }
    // When the machine runs out of memory, a program should go before the server does. Some
    // containers refuse this, and the box is no weaker for it.
    let _ = fs::write(format!("/proc/{}/oom_score_adj", launcher.as_raw_nonzero()), "1000");
    opener.write_all(&[1])?;
    rustix::io::retry_on_intr(|| rustix::process::waitpid(Some(launcher), WaitOptions::empty()))?;
    scratch.map_or(Ok(()), |scratch| open_folder(scratch.path())?.empty())
}

/// A private folder with `work` and `shelf` inside.
fn scratch_folder(setup: &Setup) -> io::Result<TempDir> {
    let candidates = setup.temporary_folders.iter().flat_map(|folder| folder.canonicalize());
    // Under a shown folder, one box could read another.
    let scratch = candidates
        .filter(|folder| suits_programs(folder) && !setup.view.shows(folder))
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
        identity::hand_over(&scratch.path().join(name))?;
    }
    identity::hand_over(scratch.path())?;
    Ok(scratch)
}

fn suits_programs(folder: &Path) -> bool {
    let is_open_to_all =
        |above: &Path| above.metadata().is_ok_and(|found| found.mode() & 0o001 != 0);
    rustix::fs::statvfs(folder).is_ok_and(|mount| !mount.f_flag.contains(StatVfsMountFlags::NOEXEC))
        && (!identity::is_root() || folder.ancestors().all(is_open_to_all))
}
