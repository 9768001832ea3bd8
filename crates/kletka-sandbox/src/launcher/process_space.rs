//! Fresh process and IPC namespaces for each run.
//!
//! Process 1 of a namespace is deaf to its own signals, so `abort()` would not work there. An idle
//! placeholder takes that number, and ending it ends whatever is left in the namespace.

use std::ffi::{c_int, c_void};
use std::os::fd::AsFd;
use std::{fs, io};

use rustix::process::{Pid, Signal};
use rustix::thread::{LinkNameSpaceType, UnshareFlags};

use super::reap::{self, Reaped};
use super::spawn::{Child, Stack};
use crate::error::During;

pub struct ProcessSpaces {
    /// The launcher's own namespace. A new one can be made only from there.
    home: fs::File,
    stack: Stack,
    placeholder: Option<Child>,
}

impl ProcessSpaces {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            home: fs::File::open("/proc/self/ns/pid")?,
            stack: Stack::new(),
            placeholder: None,
        })
    }

    /// Makes the launcher's next child process 2 of a new namespace, unless one is in use.
    pub fn prepare(&mut self) -> io::Result<()> {
        if self.placeholder.is_some() {
            return Ok(());
        }
        rustix::thread::move_into_link_name_space(
            self.home.as_fd(),
            Some(LinkNameSpaceType::ProcessID),
        )?;
        // SAFETY: these flags leave the descriptor table shared, which is the call's only hazard.
        unsafe { rustix::thread::unshare_unsafe(UnshareFlags::NEWPID | UnshareFlags::NEWIPC) }
            .during("creating a process namespace")?;
        let sharing = libc::CLONE_VM | libc::CLONE_FILES | libc::CLONE_FS;
        // SAFETY: `idle` touches nothing but its stack. That stack is not used again until
        // `clear` has reaped it, and is never freed while the launcher goes on.
        self.placeholder =
            Some(unsafe { Child::start(idle, std::ptr::null_mut(), &mut self.stack, sharing) }?);
        Ok(())
    }

    /// Ends the namespace and reaps all of the launcher's children.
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
        // rustix calls the kernel directly, so the launcher's `errno` is left alone.
        rustix::event::pause();
    }
}
