//! Creates the PID and IPC namespaces of runs. They are replaced after a run that may have started
//! processes.
//!
//! The program must not be PID 1: the kernel ignores the signals that PID 1 sends to itself, so
//! `abort()` would not work. An idle placeholder process is PID 1 instead. Killing it also kills
//! every other process in the namespace.

use std::ffi::{c_int, c_void};
use std::os::fd::AsFd;
use std::{fs, io};

use rustix::process::{Pid, Signal};
use rustix::thread::{LinkNameSpaceType, UnshareFlags};

use super::reap::{self, Reaped};
use super::spawn::{Child, Stack};
use crate::error::During;

pub struct RunNamespaces {
    /// The launcher's own PID namespace. The launcher has to re-enter it before creating a new one.
    launcher_namespace: fs::File,
    stack: Stack,
    placeholder: Option<Child>,
}

impl RunNamespaces {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            launcher_namespace: fs::File::open("/proc/self/ns/pid")?,
            stack: Stack::new(),
            placeholder: None,
        })
    }

    /// Creates the namespaces and starts the placeholder, so that the launcher's next children
    /// start in them. Does nothing if a placeholder is already running.
    pub fn prepare(&mut self) -> io::Result<()> {
        if self.placeholder.is_some() {
            return Ok(());
        }
        rustix::thread::move_into_link_name_space(
            self.launcher_namespace.as_fd(),
            Some(LinkNameSpaceType::ProcessID),
        )?;
        // SAFETY: the call is unsafe only if it unshares the descriptor table, which these flags do
        // not do.
        unsafe { rustix::thread::unshare_unsafe(UnshareFlags::NEWPID | UnshareFlags::NEWIPC) }
            .during("creating a process namespace")?;
        let sharing = libc::CLONE_VM | libc::CLONE_FILES | libc::CLONE_FS;
        // SAFETY: `idle` touches nothing but its stack. That stack is never freed, and is not
        // reused until `clear` has reaped the placeholder.
        self.placeholder =
            Some(unsafe { Child::start(idle, std::ptr::null_mut(), &mut self.stack, sharing) }?);
        Ok(())
    }

    /// Kills every process in the namespace and reaps all of the launcher's children.
    pub fn clear(&mut self, program: Option<Pid>) -> io::Result<Reaped> {
        if let Some(placeholder) = &self.placeholder {
            placeholder.signal(Signal::KILL)?;
        }
        let reaped = reap::all(program)?;
        self.placeholder = None;
        Ok(reaped)
    }
}

extern "C" fn idle(_: *mut c_void) -> c_int {
    loop {
        // This process shares the launcher's memory, including `errno`. rustix makes the system
        // call directly, so it does not overwrite `errno`.
        rustix::event::pause();
    }
}
