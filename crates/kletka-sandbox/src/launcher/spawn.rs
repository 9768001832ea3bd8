//! Starts a program under its limits, and kills it together with any processes that it started.

use std::ffi::{CString, c_char, c_int, c_void};
use std::io;
use std::mem::MaybeUninit;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::time::{Duration, Instant};

use rustix::io::Errno;
use rustix::process::{Pid, Resource, Rlimit, Signal};

use super::checked;
use super::syscalls::{Profile, RunFilter};
use crate::Role;
use crate::protocol::Request;

const MIB: u64 = 1 << 20;

/// This also bounds the kernel memory used for pipe buffers, which is not counted in any process's
/// size.
const MAX_OPEN_FILES: u64 = 64;

/// A compiler's stack limit. It is kept small because it is also the default stack size of each
/// thread, and linkers start many threads.
const COMPILER_STACK_BYTES: u64 = 64 * MIB;

/// The stack limit exceeds the memory limit by this much, so that infinite recursion is reported as
/// exceeding the memory limit and not as a crash.
const STACK_SLACK_BYTES: u64 = 8 * MIB;

/// `RLIMIT_NPROC` exceeds the run's thread limit by this much. The kernel also counts the launcher
/// and its helpers, and a program must be able to exceed its own limit for that to be reported.
const TASK_SLACK: u64 = 8;

pub struct Spawner {
    ruleset: Option<OwnedFd>,
    /// Indexed by [`Profile`].
    filters: [RunFilter; 3],
    stack: Stack,
    /// Whether `RLIMIT_NPROC` counts only this box's tasks, and not all of the user's.
    can_limit_tasks: bool,
}

/// What the child needs between `clone` and `exec`, where it must not allocate.
struct Launch<'a> {
    arguments: &'a [*const c_char],
    environment: &'a [*const c_char],
    streams: &'a [OwnedFd; 3],
    limits: &'a [(Resource, u64)],
    ruleset: Option<&'a OwnedFd>,
    filter: &'a mut RunFilter,
    failure: Option<io::Error>,
}

impl Spawner {
    pub fn new(ruleset: Option<OwnedFd>, has_namespaces: bool) -> io::Result<Self> {
        // Adopt orphaned processes, so that the launcher can reap them and count their usage.
        rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
        // With huge pages, touching one byte of a large array would count as two megabytes.
        rustix::thread::disable_transparent_huge_pages(true)?;
        Ok(Self {
            ruleset,
            filters: [
                RunFilter::new(Profile::Program)?,
                RunFilter::new(Profile::Compiler)?,
                RunFilter::new(Profile::WarmInterpreter)?,
            ],
            stack: Stack::new(),
            can_limit_tasks: has_namespaces && kernel_version() >= vec![5, 14],
        })
    }

    /// After an error there may be a child left to reap.
    pub fn spawn(
        &mut self,
        request: &Request,
        profile: Profile,
        streams: [OwnedFd; 3],
    ) -> io::Result<Child> {
        let (arguments, environment) =
            (c_strings(&request.command)?, c_strings(&request.environment)?);
        let mut limits = self.inherited_limits(request);
        // A limit cannot be raised again, so the interpreter leaves these to each of its forks.
        if profile != Profile::WarmInterpreter {
            limits.extend(limits_of_one_run(request));
        }
        let mut launch = Launch {
            arguments: &pointers(&arguments),
            environment: &pointers(&environment),
            streams: &streams,
            limits: &limits,
            ruleset: self.ruleset.as_ref(),
            filter: &mut self.filters[profile as usize],
            failure: None,
        };
        // SAFETY: with CLONE_VFORK the launcher sleeps until the child has called `exec` or ended,
        // so the child has `launch` and the stack to itself for as long as it uses them.
        let child = unsafe {
            Child::start(
                become_program,
                (&raw mut launch).cast(),
                &mut self.stack,
                libc::CLONE_VM | libc::CLONE_VFORK,
            )
        }?;
        launch.failure.map_or(Ok(child), Err)
    }

    /// The limits that all forks of a warm interpreter share.
    fn inherited_limits(&self, request: &Request) -> Vec<(Resource, u64)> {
        let stack_bytes = match request.role {
            Role::Program => request.memory_bytes + STACK_SLACK_BYTES,
            Role::Compiler => COMPILER_STACK_BYTES,
        };
        let mut limits = vec![
            (Resource::Stack, stack_bytes),
            (Resource::Nofile, MAX_OPEN_FILES),
            (Resource::Sigpending, 64),
            // A limit of 1 disables core dumps. Unlike 0, it also stops the kernel from piping them
            // to the host's crash reporter.
            (Resource::Core, 1),
        ];
        limits.extend(request.address_space_bytes.map(|bytes| (Resource::As, bytes)));
        if self.can_limit_tasks {
            limits.push((Resource::Nproc, u64::from(request.threads) + TASK_SLACK));
        }
        limits
    }
}

/// The limits that differ between the forks of one warm interpreter.
pub fn limits_of_one_run(request: &Request) -> [(Resource, u64); 2] {
    [
        // A safety limit, in case the launcher stops enforcing the exact one.
        (Resource::Cpu, request.cpu_time.as_secs() + 2),
        (Resource::Fsize, request.file_bytes),
    ]
}

pub fn within_host_limit(resource: Resource, wanted: u64) -> u64 {
    wanted.min(rustix::process::getrlimit(resource).maximum.unwrap_or(wanted))
}

extern "C" fn become_program(launch: *mut c_void) -> c_int {
    // SAFETY: `spawn` passes a `Launch` that nothing else touches until this function is over.
    let launch = unsafe { &mut *launch.cast::<Launch>() };
    launch.failure = Some(launch.confine().map_or_else(|error| error, |()| launch.exec()));
    127
}

impl Launch<'_> {
    fn confine(&mut self) -> io::Result<()> {
        rustix::process::setsid()?;
        rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
        let [stdin, stdout, stderr] = self.streams;
        rustix::stdio::dup2_stdin(stdin)?;
        rustix::stdio::dup2_stdout(stdout)?;
        rustix::stdio::dup2_stderr(stderr)?;
        for &(resource, wanted) in self.limits {
            let value = Some(within_host_limit(resource, wanted));
            // Use `prlimit`: the launcher's seccomp filter ignores `setrlimit` for the stack.
            rustix::process::prlimit(None, resource, Rlimit { current: value, maximum: value })?;
        }
        if let Some(ruleset) = self.ruleset {
            // SAFETY: the call takes an open descriptor and no memory.
            checked(unsafe {
                libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0)
            })?;
        }
        self.filter.load()
    }

    fn exec(&self) -> io::Error {
        // Retry on `ETXTBSY`. If another thread of the caller forks while the executable is being
        // written, that child keeps the file open for writing until it calls `exec` itself.
        for _ in 0..500 {
            // SAFETY: both lists end in a null pointer, and their strings outlive the call.
            unsafe {
                libc::execve(self.arguments[0], self.arguments.as_ptr(), self.environment.as_ptr())
            };
            let error = io::Error::last_os_error();
            if error.kind() != io::ErrorKind::ExecutableFileBusy {
                return error;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        Errno::TXTBSY.into()
    }
}

/// The stack of a child that shares the launcher's memory.
pub struct Stack(&'static mut [MaybeUninit<u128>]);

impl Stack {
    pub fn new() -> Self {
        Self(Box::leak(Box::new_uninit_slice(64 * 1024 / size_of::<u128>())))
    }
}

pub struct Child {
    pub pid: Pid,
    pub pidfd: OwnedFd,
    pub started: Instant,
}

impl Child {
    /// Clones a child process that runs `entry(argument)`. `sharing` holds extra `CLONE_*` flags.
    ///
    /// # Safety
    ///
    /// It must be sound to run `entry` on `stack` while the child shares with the caller whatever
    /// `sharing` specifies, such as memory.
    pub unsafe fn start(
        entry: extern "C" fn(*mut c_void) -> c_int,
        argument: *mut c_void,
        stack: &mut Stack,
        sharing: c_int,
    ) -> io::Result<Self> {
        let started = Instant::now();
        let (top, mut pidfd) = (stack.0.as_mut_ptr_range().end.cast(), -1);
        let flags = sharing | libc::CLONE_PIDFD | libc::SIGCHLD;
        // SAFETY: the stack is aligned and grows down from `top`; the caller guarantees the rest.
        let pid = checked(unsafe { libc::clone(entry, top, flags, argument, &raw mut pidfd) })?;
        if pidfd < 0 {
            return Err(io::Error::other("Linux 5.3 or later is needed"));
        }
        // SAFETY: the kernel has just made this descriptor for us.
        let pidfd = unsafe { OwnedFd::from_raw_fd(pidfd) };
        Ok(Self {
            pid: Pid::from_raw(pid as i32).expect("a child's id is positive"),
            pidfd,
            started,
        })
    }

    pub fn signal(&self, signal: Signal) -> io::Result<()> {
        ignore_if_exited(rustix::process::pidfd_send_signal(&self.pidfd, signal))
    }

    /// Kills the program and all that it started.
    pub fn kill(&self) -> io::Result<()> {
        self.signal(Signal::KILL)?;
        // The group's id cannot be reused by an unrelated process until its leader is reaped.
        ignore_if_exited(rustix::process::kill_process_group(self.pid, Signal::KILL))
    }
}

fn ignore_if_exited(signalled: rustix::io::Result<()>) -> io::Result<()> {
    Ok(signalled.or_else(|error| if error == Errno::SRCH { Ok(()) } else { Err(error) })?)
}

fn c_strings(words: &[String]) -> io::Result<Vec<CString>> {
    words.iter().map(|word| Ok(CString::new(word.as_str())?)).collect()
}

fn pointers(words: &[CString]) -> Vec<*const c_char> {
    words.iter().map(|word| word.as_ptr()).chain([std::ptr::null()]).collect()
}

fn kernel_version() -> Vec<u32> {
    let system = rustix::system::uname();
    let release = system.release().to_string_lossy();
    release.split(['.', '-']).map_while(|number| number.parse().ok()).collect()
}
