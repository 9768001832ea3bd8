//! A program cannot connect to sockets, interfere with other processes, or outlive its run.

use std::io::{self, Read};
use std::net::{TcpListener, UdpSocket};
use std::os::fd::AsFd;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener};
use std::process::{Child, Stdio};

use kletka_sandbox::{Ending, Role, Run, Settings};

use crate::harness::{
    LIMITS, Outside, chown_to_program_user, command, default_sandboxes, sandboxes,
};

#[test]
fn listeners_cannot_be_reached() {
    let outside = Outside::new();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    outside.canary("shown/file");
    let path = outside.path("shown/socket");
    let _by_path = UnixListener::bind(&path).unwrap();
    let _by_name =
        UnixListener::bind_addr(&SocketAddr::from_abstract_name(&path).unwrap()).unwrap();
    chown_to_program_user(path.as_ref());
    let attempts = [
        ("tcp", tcp.local_addr().unwrap().port().to_string()),
        ("udp", udp.local_addr().unwrap().port().to_string()),
        ("unix", path.clone()),
        ("abstract", path),
    ];
    for mut sandbox in
        sandboxes(&Settings { readable: vec![outside.path("shown").into()], hidden: vec![] })
    {
        attempts.iter().for_each(|(action, address)| sandbox.refuses(action, address));
    }
    tcp.set_nonblocking(true).unwrap();
    assert_eq!(tcp.accept().unwrap_err().kind(), io::ErrorKind::WouldBlock);
    attempts.iter().for_each(|(action, address)| outside.allows(action, address));
}

struct Bystander(Child);

impl Drop for Bystander {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
fn another_process_of_the_same_user_cannot_be_touched() {
    let outside = Outside::new();
    let mut bystander =
        Bystander(outside.unconfined("bystander", "").stdout(Stdio::piped()).spawn().unwrap());
    bystander.0.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let pid = bystander.0.id();
    let touches =
        ["signal", "signal-thread", "signal-by-file", "pidfd", "trace", "renice", "pin", "limit"];
    let mut attempts = touches.map(|action| (action, pid.to_string())).to_vec();
    attempts.extend(
        ["environ", "cmdline", "cwd/probe"].map(|file| ("read", format!("/proc/{pid}/{file}"))),
    );
    attempts.push(("allow-core", String::new()));
    for mut sandbox in default_sandboxes() {
        attempts.iter().for_each(|(action, argument)| sandbox.refuses(action, argument));
        sandbox.refuses("signal-parent", "");
    }
    attempts.iter().for_each(|(action, argument)| outside.allows(action, argument));
}

#[test]
fn only_a_compiler_starts_processes() {
    Outside::new().allows("fork", "");
    for mut sandbox in default_sandboxes() {
        let status = i32::from(sandbox.role == Role::Program);
        assert_eq!(sandbox.run("fork", "").ending, Ending::Exited(status));
    }
}

/// Whether any process still has the pipe's write end open after `seconds`, which reveals a probe
/// that is still alive. The wait is needed because another test's child may briefly hold that end
/// between `fork` and `exec`; it is much shorter than the time for which the probe stays alive.
fn is_still_held(output: &io::PipeReader, seconds: i64) -> bool {
    let mut events = [rustix::event::PollFd::new(output, rustix::event::PollFlags::IN)];
    rustix::event::poll(&mut events, Some(&rustix::event::Timespec { tv_sec: seconds, tv_nsec: 0 }))
        .unwrap()
        == 0
}

#[test]
fn nothing_outlives_its_run() {
    let (input, _open_until_the_end) = io::pipe().unwrap();
    let (output, theirs) = io::pipe().unwrap();
    let outside = Outside::new();
    let control =
        outside.unconfined("linger", "").stdin(input.try_clone().unwrap()).stdout(theirs).status();
    assert!(control.unwrap().success() && is_still_held(&output, 1));

    for mut sandbox in default_sandboxes() {
        let (output, theirs) = io::pipe().unwrap();
        let command = command("linger", "");
        let outcome = sandbox.slot.run_with_streams(
            &Run::new(sandbox.role, &command, LIMITS),
            input.as_fd(),
            theirs.into(),
        );
        assert_eq!(outcome.unwrap().ending, Ending::Exited(0));
        assert!(!is_still_held(&output, 10));
    }
}
