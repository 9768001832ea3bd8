//! The warm interpreter: a Python process that is started once and forked for each run, to save its
//! start-up time. Used only at the `namespaces` isolation level.
//!
//! The interpreter has about the same restrictions as a compiler and no capabilities. It starts
//! while the folder with the script is unreadable, so it never runs or reads anything untrusted.
//! Each fork becomes a direct child of the launcher, and loads the seccomp filter for programs
//! before it opens the script. `warm.py` is the code that runs inside the interpreter.

use std::io::{self, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::OwnedFd;
use std::time::Instant;

use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::net::{
    self, AddressFamily, RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SocketFlags,
    SocketType,
};
use rustix::process::{Pid, PidfdFlags};

use super::spawn::{Child, Spawner, limits_of_one_run, within_host_limit};
use super::syscalls::{OWN_PID, Profile, RunFilter};
use crate::protocol::Request;

pub const FOLDER: &str = "/box/warm";
pub const MODULE: (&str, &str) = ("sitecustomize.py", include_str!("warm.py"));

const ANSWER_TIME: Timespec = Timespec { tv_sec: 60, tv_nsec: 0 };

pub struct Interpreter {
    socket: OwnedFd,
}

impl Interpreter {
    /// After an error there may be a child left to reap.
    pub fn start(
        spawner: &mut Spawner,
        request: &Request,
        [stdin, stdout]: [OwnedFd; 2],
    ) -> io::Result<Self> {
        let (socket, theirs) =
            net::socketpair(AddressFamily::UNIX, SocketType::STREAM, SocketFlags::CLOEXEC, None)?;
        net::sockopt::set_socket_passcred(&socket, true)?;
        let request = Request { environment: environment(request)?, ..request.clone() };
        spawner.spawn(&request, Profile::WarmInterpreter, [stdin, stdout, theirs])?;
        let interpreter = Self { socket };
        interpreter.wait_for_byte(b'R').map(|_| interpreter)
    }

    pub fn fork(&self, request: &Request) -> io::Result<Child> {
        let started = Instant::now();
        // Each limit goes as its resource's number and then as the kernel's `rlimit64`.
        let limits = limits_of_one_run(request).map(|(resource, wanted)| {
            let value = within_host_limit(resource, wanted);
            [resource as u64, value, value].map(u64::to_ne_bytes).concat()
        });
        rustix::io::write(&self.socket, &limits.concat())?;
        let pid = self.wait_for_byte(b'C')?;
        // The fork is our child and has not been reaped, so its pid cannot have been reused.
        Ok(Child { pid, pidfd: rustix::process::pidfd_open(pid, PidfdFlags::empty())?, started })
    }

    /// Waits for the byte `expected`, and returns the sender's pid. The kernel supplies the pid, so
    /// the sender cannot forge it.
    fn wait_for_byte(&self, expected: u8) -> io::Result<Pid> {
        let mut events = [PollFd::new(&self.socket, PollFlags::IN)];
        rustix::io::retry_on_intr(|| rustix::event::poll(&mut events, Some(&ANSWER_TIME)))?;
        let mut received = [0; 2];
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmCredentials(1))];
        let mut control = RecvAncillaryBuffer::new(&mut space);
        net::recvmsg(
            &self.socket,
            &mut [IoSliceMut::new(&mut received)],
            &mut control,
            RecvFlags::DONTWAIT,
        )?;
        match (received == [expected, 0]).then(|| control.drain().next()).flatten() {
            Some(RecvAncillaryMessage::ScmCredentials(sender)) => Ok(sender.pid),
            _ => Err(io::Error::other("the warm interpreter does not answer")),
        }
    }
}

/// The run's environment, changed so that Python imports `warm.py` at start-up, plus the values
/// that `warm.py` needs: the original `PYTHONPATH`, the caller's start-up code, system call
/// numbers and the seccomp filter.
fn environment(request: &Request) -> io::Result<Vec<String>> {
    let of_run = &request.environment;
    let own_path = of_run.iter().find_map(|variable| variable.strip_prefix("PYTHONPATH="));
    let filter = RunFilter::new(Profile::Program)?.to_hex();
    let calls = [libc::SYS_clone, libc::SYS_prctl, libc::SYS_prlimit64, libc::SYS_seccomp];
    let calls = calls.map(|number| number.to_string()).join(" ");
    let ours = [
        format!("PYTHONPATH={FOLDER}"),
        format!("KLETKA_WARM_PYTHONPATH={}", own_path.unwrap_or_default()),
        format!("KLETKA_WARM_SITECUSTOMIZE={}", request.sitecustomize.as_deref().unwrap_or("")),
        format!("KLETKA_WARM={calls} {OWN_PID} {filter}"),
    ];
    let others = of_run.iter().filter(|variable| !variable.starts_with("PYTHONPATH="));
    Ok(others.cloned().chain(ours).collect())
}
