//! Waits for the launcher's children to exit, and collects their CPU time and peak memory.

use std::io;
use std::mem::MaybeUninit;
use std::time::Duration;

use rustix::process::Pid;

use super::checked;
use crate::Ending;

#[derive(Default)]
pub struct Reaped {
    /// How the program itself ended. `None` if it was not among the reaped children.
    pub ending: Option<Ending>,
    pub cpu_time: Duration,
    pub peak_memory_bytes: u64,
}

/// Waits until the launcher has no children left.
pub fn all(program: Option<Pid>) -> io::Result<Reaped> {
    wait_for_children(-1, program)
}

pub fn only(program: Pid) -> io::Result<Reaped> {
    wait_for_children(program.as_raw_nonzero().get(), Some(program))
}

fn wait_for_children(wanted: libc::pid_t, program: Option<Pid>) -> io::Result<Reaped> {
    let mut reaped = Reaped::default();
    loop {
        let (mut status, mut usage) = (0, MaybeUninit::<libc::rusage>::uninit());
        // SAFETY: both pointers are valid for the kernel to write through.
        let waited =
            unsafe { libc::wait4(wanted, &raw mut status, libc::__WALL, usage.as_mut_ptr()) };
        let pid = match checked(waited) {
            Ok(pid) => Pid::from_raw(pid as i32),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(error) if error.raw_os_error() == Some(libc::ECHILD) => return Ok(reaped),
            Err(error) => return Err(error),
        };
        // SAFETY: a successful `wait4` has filled it in.
        let usage = unsafe { usage.assume_init() };
        reaped.cpu_time += duration(usage.ru_utime) + duration(usage.ru_stime);
        reaped.peak_memory_bytes = reaped.peak_memory_bytes.max(usage.ru_maxrss as u64 * 1024);
        if pid == program {
            reaped.ending = Some(if libc::WIFEXITED(status) {
                Ending::Exited(libc::WEXITSTATUS(status))
            } else {
                Ending::Signalled(libc::WTERMSIG(status))
            });
        }
    }
}

fn duration(time: libc::timeval) -> Duration {
    Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000)
}
