//! The seccomp filters, which are the same at both isolation levels.
//!
//! Loading a long filter takes longer than starting a program, so the launcher loads the allow-list
//! once and every run inherits it. Each run then adds a short filter that denies the calls that
//! only the launcher needs. A call that is not on the allow-list fails with `ENOSYS`, as if the
//! kernel were too old to have it.
//!
//! Left out on purpose: sockets; changing a file's mode, owner, times or attributes; creating links
//! and special files; file locks; calls that act on another process; and ways to hold memory that
//! is not counted in a process's size (memfd, System V IPC, io_uring, shared anonymous and
//! huge-page mappings).

use std::collections::BTreeMap;
use std::io;

use libc::*;
use seccompiler::SeccompCmpArgLen::{Dword, Qword};
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::checked;
use crate::error::During;

#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    // Open files.
    SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_write, SYS_writev, SYS_pwrite64, SYS_pwritev,
    SYS_lseek, SYS_close, SYS_dup, SYS_dup3, SYS_pipe2, SYS_ftruncate, SYS_fsync,
    SYS_fdatasync, SYS_fstat, SYS_fstatfs, SYS_getdents64,
    // Calls that take a path. The mounts and Landlock decide which paths are accessible.
    SYS_newfstatat, SYS_statx, SYS_statfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat,
    SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat, SYS_renameat, SYS_umask,
    SYS_execve,
    // Memory.
    SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_membarrier,
    // Threads and waiting.
    SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_sched_yield, SYS_ppoll,
    SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2, SYS_wait4,
    SYS_waitid, SYS_exit, SYS_exit_group, SYS_restart_syscall,
    // Signals. Each run's filter restricts `kill` and `tgkill` to the program's own process.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_kill, SYS_tgkill,
    // Time.
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday,
    SYS_times, SYS_getitimer, SYS_setitimer,
    // Information about the process and the system.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_getrusage, SYS_getrlimit, SYS_getrandom,
    SYS_getcpu, SYS_sched_getaffinity, SYS_sysinfo, SYS_uname,
];

/// Older forms of the calls above. Free Pascal's run-time library uses them.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const HARMLESS_OLD: &[c_long] = &[
    SYS_dup2, SYS_pipe, SYS_getdents, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_mkdir,
    SYS_rmdir, SYS_unlink, SYS_rename, SYS_creat, SYS_poll, SYS_select, SYS_epoll_create,
    SYS_epoll_wait, SYS_pause, SYS_alarm, SYS_time, SYS_getpgrp, SYS_arch_prctl,
];
#[cfg(not(target_arch = "x86_64"))]
const HARMLESS_OLD: &[c_long] = &[];

#[cfg(target_arch = "x86_64")]
const FORKS: &[c_long] = &[SYS_fork, SYS_vfork];
#[cfg(not(target_arch = "x86_64"))]
const FORKS: &[c_long] = &[];

/// Calls that the launcher needs and that each run's filter denies. Denying `setsid` keeps a run in
/// one process group, so that a single signal kills all of its processes.
#[rustfmt::skip]
const LAUNCHER_ONLY: &[c_long] = &[
    SYS_recvmsg, SYS_sendmsg, SYS_unshare, SYS_setns, SYS_setsid, SYS_pidfd_send_signal,
    SYS_pidfd_open, SYS_setsockopt, SYS_landlock_restrict_self, SYS_seccomp,
];

/// A placeholder for the program's pid in a compiled filter, replaced when the filter is loaded. No
/// real pid is this large.
pub const OWN_PID: u32 = 0x7ead_beef;

/// Maps a system call to lists of tests on its arguments. The call matches if it passes every test
/// in any one list. A call with no lists always matches.
type Rules = BTreeMap<c_long, Vec<Vec<Test>>>;

/// An argument's position, its width, a comparison and a value.
type Test = (u8, SeccompCmpArgLen, SeccompCmpOp, c_int);

fn masked(argument: u8, mask: c_int, value: c_int) -> Test {
    (argument, Dword, MaskedEq(u64::from(mask as u32)), value)
}

fn one_of(argument: u8, values: &[c_int]) -> Vec<Vec<Test>> {
    values.iter().map(|&value| vec![(argument, Dword, Eq, value)]).collect()
}

fn always<'a>(calls: impl IntoIterator<Item = &'a c_long>) -> Rules {
    calls.into_iter().map(|&call| (call, Vec::new())).collect()
}

fn allowed() -> Rules {
    let mut rules = always([HARMLESS, HARMLESS_OLD, FORKS, LAUNCHER_ONLY].into_iter().flatten());
    // Allow `O_TRUNC` only with write access: before Linux 6.2, Landlock does not stop a file from
    // being truncated by opening it read-only with that flag.
    let opening = |flags: u8| {
        let writing = |mode| vec![masked(flags, O_ACCMODE, mode)];
        vec![vec![masked(flags, O_TRUNC, 0)], writing(O_WRONLY), writing(O_RDWR)]
    };
    rules.insert(SYS_openat, opening(2));
    #[cfg(target_arch = "x86_64")]
    rules.insert(SYS_open, opening(1));
    let mapping = |without| vec![masked(3, MAP_HUGETLB | without, 0)];
    rules.insert(SYS_mmap, vec![mapping(MAP_SHARED), mapping(MAP_ANONYMOUS)]);
    // Forbid new namespaces. Also require threads to share the descriptor table, so that the
    // launcher can find all of a process's open files by inspecting one thread.
    let never = CLONE_NEWUSER
        | CLONE_NEWNS
        | CLONE_NEWNET
        | CLONE_NEWPID
        | CLONE_NEWIPC
        | CLONE_NEWUTS
        | CLONE_NEWCGROUP;
    let thread = CLONE_THREAD | CLONE_FILES;
    rules.insert(
        SYS_clone,
        vec![vec![masked(0, never | CLONE_THREAD, 0)], vec![masked(0, never | thread, thread)]],
    );
    let requests = [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
    rules.insert(SYS_ioctl, one_of(1, &requests.map(|request| request as c_int)));
    rules.insert(
        SYS_fcntl,
        one_of(1, &[F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL]),
    );
    rules.insert(SYS_prctl, one_of(0, &[PR_GET_NAME, PR_SET_NAME, PR_SET_PDEATHSIG]));
    // Java needs a socket pair before it can open any file. A stream pair is as harmless as a pipe,
    // because it cannot be reconnected to another address.
    rules.insert(SYS_socketpair, vec![vec![(0, Dword, Eq, AF_UNIX), masked(1, 0xf, SOCK_STREAM)]]);
    rules.insert(SYS_prlimit64, one_of(0, &[0]));
    rules.insert(SYS_setrlimit, vec![vec![(0, Dword, Ne, RLIMIT_CORE as c_int)]]);
    rules
}

/// The kind of process that a run's filter is for, which decides the calls that it denies.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    Program,
    Compiler,
    /// A Python interpreter that is forked for each run. It may fork a child on the launcher's
    /// behalf, and that child may make the calls that confine it as a program.
    WarmInterpreter,
}

fn denied_calls(profile: Profile) -> Rules {
    let mut rules = always(LAUNCHER_ONLY);
    // Forbid changing `RLIMIT_CORE`: only its initial value of 1 stops the kernel from starting the
    // host's crash handler when a program crashes.
    rules
        .insert(SYS_prlimit64, vec![vec![(1, Dword, Eq, RLIMIT_CORE as c_int), (2, Qword, Ne, 0)]]);
    if profile == Profile::WarmInterpreter {
        rules.retain(|call, _| ![SYS_setsid, SYS_seccomp].contains(call));
        return rules;
    }
    for call in [SYS_kill, SYS_tgkill] {
        rules.insert(call, vec![vec![(0, Dword, Ne, OWN_PID as c_int)]]);
    }
    rules.insert(SYS_prctl, one_of(0, &[PR_SET_PDEATHSIG]));
    let mut clones = vec![vec![masked(0, CLONE_PARENT, CLONE_PARENT)]];
    if profile == Profile::Program {
        rules.extend(always(FORKS));
        clones.push(vec![masked(0, CLONE_THREAD, 0)]);
    }
    rules.insert(SYS_clone, clones);
    rules
}

/// Compiles `rules` to BPF. The filter also kills a process that makes a system call of another
/// architecture.
fn compile(
    rules: Rules,
    on_match: SeccompAction,
    otherwise: SeccompAction,
) -> io::Result<BpfProgram> {
    let condition = |(argument, width, comparison, value): Test| {
        SeccompCondition::new(argument, width, comparison, u64::from(value as u32))
    };
    let rule = |tests: Vec<Test>| {
        SeccompRule::new(tests.into_iter().map(condition).collect::<Result<_, _>>()?)
    };
    let build = || {
        let rules = rules.into_iter().map(|(call, alternatives)| {
            Ok((call, alternatives.into_iter().map(rule).collect::<Result<_, _>>()?))
        });
        let architecture = std::env::consts::ARCH.try_into()?;
        SeccompFilter::new(rules.collect::<Result<_, _>>()?, otherwise, on_match, architecture)?
            .try_into()
    };
    build().map_err(|error: seccompiler::BackendError| io::Error::other(error))
}

fn load(filter: &BpfProgram) -> io::Result<()> {
    let program =
        sock_fprog { len: filter.len() as u16, filter: filter.as_ptr().cast_mut().cast() };
    // SAFETY: seccompiler's instructions have the kernel's layout, and the kernel only copies them.
    checked(unsafe { syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, 0, &raw const program) })
        .map(drop)
}

/// Requests to change the stack limit, which are made to succeed without doing anything.
///
/// Programs often ask for an unlimited stack before deep recursion, and some exit if that fails.
/// Their stack can already use the whole memory limit, so the request is safe to ignore. A
/// `prlimit` call that also reads the old limit does take effect: the launcher sets the limit that
/// way.
fn ignored_calls() -> Rules {
    let stack = RLIMIT_STACK as c_int;
    let prlimit = vec![(0, Dword, Eq, 0), (1, Dword, Eq, stack), (3, Qword, Eq, 0)];
    Rules::from([(SYS_prlimit64, vec![prlimit]), (SYS_setrlimit, one_of(0, &[stack]))])
}

pub fn confine_launcher() -> io::Result<()> {
    let filter = compile(ignored_calls(), SeccompAction::Errno(0), SeccompAction::Allow)?;
    load(&filter).during("loading the seccomp filter")?;
    let filter = compile(allowed(), SeccompAction::Allow, SeccompAction::Errno(ENOSYS as u32))?;
    load(&filter).during("loading the seccomp filter")
}

pub struct RunFilter {
    filter: BpfProgram,
    /// The indices of the instructions that contain [`OWN_PID`].
    own_pid_at: Vec<usize>,
}

impl RunFilter {
    pub fn new(profile: Profile) -> io::Result<Self> {
        let filter = compile(
            denied_calls(profile),
            SeccompAction::Errno(EPERM as u32),
            SeccompAction::Allow,
        )?;
        let own_pid_at = (0..filter.len()).filter(|&at| filter[at].k == OWN_PID).collect();
        Ok(Self { filter, own_pid_at })
    }

    /// The instructions in the kernel's binary layout, as hex, with [`OWN_PID`] not yet replaced.
    pub fn to_hex(&self) -> String {
        let bytes = self.filter.iter().flat_map(|step| {
            [&step.code.to_ne_bytes()[..], &[step.jt, step.jf], &step.k.to_ne_bytes()].concat()
        });
        bytes.map(|byte| format!("{byte:02x}")).collect()
    }

    /// Confines the calling process. It does not allocate.
    pub fn load(&mut self) -> io::Result<()> {
        let pid = rustix::process::getpid().as_raw_nonzero().get() as u32;
        for &at in &self.own_pid_at {
            self.filter[at].k = pid;
        }
        load(&self.filter)
    }
}
