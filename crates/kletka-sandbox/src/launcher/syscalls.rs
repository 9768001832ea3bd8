//! The seccomp filters, the same at both levels.
//!
//! Loading a long filter costs more than starting a program, so the launcher loads the allow-list
//! once and every run inherits it. A short filter for each run then takes away what only the
//! launcher needs. A call that is not on the list gets `ENOSYS`, as on an older kernel.
//!
//! Left out on purpose: sockets; changes to modes, owners, times and attributes; links and special
//! files; locks; calls that name another process; and memory that a process's size does not show
//! (memfd, System V IPC, io_uring, shared anonymous and huge-page mappings).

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
    // Paths; the mounts and Landlock decide which.
    SYS_newfstatat, SYS_statx, SYS_statfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat,
    SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat, SYS_renameat, SYS_umask,
    SYS_execve,
    // Memory.
    SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_membarrier,
    // Threads and waiting.
    SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_sched_yield, SYS_ppoll,
    SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2, SYS_wait4,
    SYS_waitid, SYS_exit, SYS_exit_group, SYS_restart_syscall,
    // Signals; the filter of each run narrows the last two.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_kill, SYS_tgkill,
    // Time.
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday,
    SYS_times, SYS_getitimer, SYS_setitimer,
    // Questions.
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

/// Without `setsid` a run cannot leave its process group, so one signal ends all of it.
#[rustfmt::skip]
const LAUNCHER_ONLY: &[c_long] = &[
    SYS_recvmsg, SYS_sendmsg, SYS_unshare, SYS_setns, SYS_setsid, SYS_pidfd_send_signal,
    SYS_pidfd_open, SYS_setsockopt, SYS_landlock_restrict_self, SYS_seccomp,
];

/// Stands for the program's process id until it has one. No real id is this large.
pub const OWN_PID: u32 = 0x7ead_beef;

/// For each call, alternatives that are each a list of tests; no alternatives means "always".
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
    // Before Linux 6.2, Landlock lets a file that is opened for reading be truncated.
    let opening = |flags: u8| {
        let writing = |mode| vec![masked(flags, O_ACCMODE, mode)];
        vec![vec![masked(flags, O_TRUNC, 0)], writing(O_WRONLY), writing(O_RDWR)]
    };
    rules.insert(SYS_openat, opening(2));
    #[cfg(target_arch = "x86_64")]
    rules.insert(SYS_open, opening(1));
    let mapping = |without| vec![masked(3, MAP_HUGETLB | without, 0)];
    rules.insert(SYS_mmap, vec![mapping(MAP_SHARED), mapping(MAP_ANONYMOUS)]);
    // A thread shares its descriptors, so that one look at a process finds them all.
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
    // Java opens no file without one. It is no more than a pipe, as it cannot be connected anew.
    rules.insert(SYS_socketpair, vec![vec![(0, Dword, Eq, AF_UNIX), masked(1, 0xf, SOCK_STREAM)]]);
    rules.insert(SYS_prlimit64, one_of(0, &[0]));
    rules.insert(SYS_setrlimit, vec![vec![(0, Dword, Ne, RLIMIT_CORE as c_int)]]);
    rules
}

/// How much of the allow-list a process keeps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Freedom {
    Program,
    Compiler,
    /// Enough to fork a child for the launcher, and for that child to confine itself as a program.
    WarmInterpreter,
}

fn taken_away(freedom: Freedom) -> Rules {
    let mut rules = always(LAUNCHER_ONLY);
    // Only the exact limit that it starts with keeps a crash from starting the machine's handler.
    rules
        .insert(SYS_prlimit64, vec![vec![(1, Dword, Eq, RLIMIT_CORE as c_int), (2, Qword, Ne, 0)]]);
    if freedom == Freedom::WarmInterpreter {
        rules.retain(|call, _| ![SYS_setsid, SYS_seccomp].contains(call));
        return rules;
    }
    for call in [SYS_kill, SYS_tgkill] {
        rules.insert(call, vec![vec![(0, Dword, Ne, OWN_PID as c_int)]]);
    }
    rules.insert(SYS_prctl, one_of(0, &[PR_SET_PDEATHSIG]));
    let mut clones = vec![vec![masked(0, CLONE_PARENT, CLONE_PARENT)]];
    if freedom == Freedom::Program {
        rules.extend(always(FORKS));
        clones.push(vec![masked(0, CLONE_THREAD, 0)]);
    }
    rules.insert(SYS_clone, clones);
    rules
}

/// Also kills a process that uses another architecture's calls.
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

/// Programs ask for an endless stack before they recurse, and some give up when that is refused.
/// Theirs may already fill their memory, so the request succeeds and changes nothing. A call that
/// also asks for the old limit goes through: that is how the launcher sets it.
fn pretended() -> Rules {
    let stack = RLIMIT_STACK as c_int;
    let prlimit = vec![(0, Dword, Eq, 0), (1, Dword, Eq, stack), (3, Qword, Eq, 0)];
    Rules::from([(SYS_prlimit64, vec![prlimit]), (SYS_setrlimit, one_of(0, &[stack]))])
}

pub fn confine_launcher() -> io::Result<()> {
    let filter = compile(pretended(), SeccompAction::Errno(0), SeccompAction::Allow)?;
    load(&filter).during("loading the seccomp filter")?;
    let filter = compile(allowed(), SeccompAction::Allow, SeccompAction::Errno(ENOSYS as u32))?;
    load(&filter).during("loading the seccomp filter")
}

pub struct RunFilter {
    filter: BpfProgram,
    /// The instructions that hold the process id.
    own_pid_at: Vec<usize>,
}

impl RunFilter {
    pub fn new(freedom: Freedom) -> io::Result<Self> {
        let filter =
            compile(taken_away(freedom), SeccompAction::Errno(EPERM as u32), SeccompAction::Allow)?;
        let own_pid_at = (0..filter.len()).filter(|&at| filter[at].k == OWN_PID).collect();
        Ok(Self { filter, own_pid_at })
    }

    /// The instructions as the kernel takes them, with [`OWN_PID`] still to be replaced.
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
