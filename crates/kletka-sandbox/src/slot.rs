//! The caller's handle to a sandbox: it writes a run's input files, asks the launcher process to
//! run the program, and reads the results back.

use std::io::{self, Read, Seek};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use bytesize::ByteSize;
use rustix::fs::Mode;
use rustix::net::{AddressFamily, Shutdown, SocketFlags, SocketType};

use crate::error::During;
use crate::folder::{Folder, Size, is_file};
use crate::interpreter_state::InterpreterState;
use crate::protocol::{self, Channel, Reply, Request, SUPERVISOR_VARIABLE, Setup, Start, Started};
use crate::view::{HiddenInodes, View};
use crate::{Ending, Error, Exceeded, File, Level, Outcome, Role, Run, Settings};

/// The path, relative to a run's working folder, of the shelf: a read-only folder for the program's
/// own files, which [`Slot::stock`] fills and which is kept between runs.
pub const SHELF: &str = "../shelf";

/// The files in the working folder that hold standard input, output and error.
pub(crate) const STREAMS: [&str; 3] = [".stdin", ".stdout", ".stderr"];

/// A run may write this many times the limit for one file, over all its files.
const FILES_AT_FULL_SIZE: u64 = 4;
const MAX_NEW_ENTRIES: u64 = 1024;
/// If less space than this is free after a run, one of its writes may have failed.
const MIN_FREE_SPACE: ByteSize = ByteSize::mib(1);

/// A sandbox that runs one program at a time. After an error, drop it and start another.
pub struct Slot {
    level: Level,
    supervisor: Supervisor,
    work: Folder,
    shelf: Folder,
    hidden_inodes: HiddenInodes,
    interpreter_state: InterpreterState,
}

/// The supervisor process, and the socket that it shares with its child, the launcher.
struct Supervisor {
    process: Child,
    channel: Channel,
}

impl Slot {
    pub fn start(level: Level, settings: &Settings) -> Result<Self, Error> {
        // Start the process first, so that it loads on another core while the view is computed.
        let mut supervisor = Supervisor::start()?;
        let view = View::new(settings);
        let hidden_inodes = HiddenInodes::of(&view);
        let temporary_folders = vec![env::temp_dir(), "/tmp".into(), "/var/tmp".into()];
        supervisor.channel.send(&Setup { level, view, temporary_folders }, &[])?;
        let (started, folders) = supervisor.channel.receive::<Started>()?;
        started.map_err(|detail| Error::Unavailable { level, detail })?;
        let [work, shelf] = protocol::exactly(folders)?.map(Folder);
        let interpreter_state = if level == Level::Namespaces {
            InterpreterState::NotStarted
        } else {
            InterpreterState::Unavailable
        };
        Ok(Self { level, supervisor, work, shelf, hidden_inodes, interpreter_state })
    }

    /// Drops several slots in parallel: all are told to exit before any is waited for.
    pub fn end_together(slots: Vec<Self>) {
        for slot in &slots {
            slot.supervisor.disconnect();
        }
        drop(slots);
    }

    /// Replaces the files in the [`SHELF`] folder. Runs can read and execute them, but cannot
    /// change them.
    pub fn stock(&mut self, files: &[File]) -> Result<(), Error> {
        self.shelf.clear()?;
        for file in files {
            self.shelf.create(&file.name, &file.content, 0o755)?;
        }
        Ok(())
    }

    /// Whether this slot has a Python interpreter that `run` can be forked from.
    pub fn is_warm_for(&self, run: &Run) -> bool {
        run.is_cpython && self.interpreter_state.can_fork_for(run)
    }

    pub fn run(&mut self, run: &Run) -> Result<Outcome, Error> {
        self.run_and_clean_up(run, None)
    }

    /// Like [`Self::run`], but connects standard input and output to the caller's pipes, for an
    /// interactive problem.
    ///
    /// `stdout` is closed here as soon as it has been sent to the launcher. A caller that keeps a
    /// duplicate of it can learn how this run ended before the pipe's reader sees end of file.
    pub fn run_with_streams(
        &mut self,
        run: &Run,
        stdin: BorrowedFd,
        stdout: OwnedFd,
    ) -> Result<Outcome, Error> {
        self.run_and_clean_up(run, Some((stdin, stdout)))
    }

    fn run_and_clean_up(
        &mut self,
        run: &Run,
        pipes: Option<(BorrowedFd, OwnedFd)>,
    ) -> Result<Outcome, Error> {
        if !self.hidden_inodes.are_unchanged() {
            return Err(Error::Stale);
        }
        let outcome = self.run_in_empty_folder(run, pipes);
        let tidied = self.work.clear().during("emptying the working folder");
        let outcome = outcome?;
        tidied?;
        Ok(outcome)
    }

    fn run_in_empty_folder(
        &mut self,
        run: &Run,
        pipes: Option<(BorrowedFd, OwnedFd)>,
    ) -> Result<Outcome, Error> {
        let may_fork = run.is_cpython && run.role == Role::Program && pipes.is_none();
        let request = request(run, self.choose_start(run, may_fork)?);
        let [stdin, mut stdout, mut stderr] = self.create_run_files(run)?;
        let [input, output] = match &pipes {
            Some((input, output)) => [*input, output.as_fd()],
            None => [stdin.as_fd(), stdout.as_fd()],
        };
        let streams: &[_] =
            if request.start == Start::Cold { &[input, output, stderr.as_fd()] } else { &[] };
        self.supervisor.channel.send(&request, streams)?;
        drop(pipes);
        let usage = match self.supervisor.channel.receive()?.0 {
            Reply::Ended(usage) => usage,
            Reply::CannotStart { errno } => {
                let program = run.command.first().cloned().unwrap_or_default();
                return Err(Error::CannotStart {
                    program,
                    source: io::Error::from_raw_os_error(errno),
                });
            }
            Reply::WarmedUp(_) => unreachable!("only a warm-up is answered so"),
            Reply::Starved => return Err(Error::Starved),
            Reply::Failed(reason) => return Err(io::Error::other(reason).into()),
        };
        let (files, overfull) = self.collect_files(run, &request)?;
        let (stdout, stderr) = (read_back(&mut stdout)?, read_back(&mut stderr)?);
        let is_too_long = stdout.len().max(stderr.len()) as u64 > run.limits.output.as_u64();
        // The output limit takes priority, because a program that ignores its failed writes often
        // goes on to exceed other limits too.
        let exceeded = is_too_long.then_some(Exceeded::Output).or(overfull).or(usage.exceeded);
        if exceeded.is_none() && self.disk_may_have_been_full(run, usage.ending)? {
            return Err(Error::NoRoom);
        }
        Ok(Outcome {
            ending: usage.ending,
            exceeded,
            cpu_time: usage.cpu_time,
            wall_time: usage.wall_time,
            peak_memory: ByteSize(usage.peak_memory_bytes),
            stdout,
            stderr,
            files,
        })
    }

    /// Whether a full disk may have made one of the run's writes fail.
    ///
    /// At the Landlock level the working folder is on the host's disk. If that fills up, the
    /// outcome is not the program's fault and must be discarded. Many programs ignore failed
    /// writes, so the exit status does not reveal it.
    fn disk_may_have_been_full(&self, run: &Run, ending: Ending) -> io::Result<bool> {
        if self.level == Level::Namespaces {
            return Ok(false);
        }
        // A failed compiler deletes its unfinished output, which frees space again. So the disk is
        // ruled out only if it has room for the largest output allowed.
        let is_failed_compiler = run.role == Role::Compiler && ending != Ending::Exited(0);
        let needed = if is_failed_compiler { run.limits.output } else { MIN_FREE_SPACE };
        let disk = rustix::fs::fstatvfs(&self.work)?;
        // Some file systems report a total of zero blocks or inodes, meaning "not counted".
        Ok(disk.f_blocks > 0 && disk.f_bavail.saturating_mul(disk.f_frsize) < needed.as_u64()
            || disk.f_files > 0 && disk.f_favail == 0)
    }

    /// Chooses between a new process and a fork of the warm Python interpreter, and starts that
    /// interpreter if needed. Called while the working folder is still empty.
    fn choose_start(&mut self, run: &Run, may_fork: bool) -> io::Result<Start> {
        if matches!(self.interpreter_state, InterpreterState::Unavailable) {
            return Ok(Start::Cold);
        }
        if !may_fork {
            self.interpreter_state = InterpreterState::NotStarted;
        } else if !self.interpreter_state.can_fork_for(run) {
            self.interpreter_state = if self.warm_up(run)? {
                InterpreterState::started_for(run)
            } else {
                InterpreterState::Unavailable
            };
        }
        let InterpreterState::Running { forks, .. } = &mut self.interpreter_state else {
            return Ok(Start::Cold);
        };
        *forks += 1;
        Ok(Start::Warm)
    }

    fn warm_up(&mut self, run: &Run) -> io::Result<bool> {
        let nowhere = fs::File::options().read(true).write(true).open("/dev/null")?;
        // Make the shelf unreadable meanwhile. The interpreter is less confined than a program, so
        // if it fails to pause before opening the script, it must be unable to run it.
        rustix::fs::fchmod(&self.shelf, Mode::empty())?;
        let sitecustomize = run.trusted_sitecustomize.map(str::to_owned);
        let request = Request { sitecustomize, ..request(run, Start::WarmUp) };
        self.supervisor.channel.send(&request, &[nowhere.as_fd(); 2])?;
        let reply = self.supervisor.channel.receive()?.0;
        rustix::fs::fchmod(&self.shelf, Mode::from_raw_mode(0o755))?;
        Ok(matches!(reply, Reply::WarmedUp(true)))
    }

    /// Creates a run's files in the working folder, and returns its standard input, output and
    /// error.
    fn create_run_files(&self, run: &Run) -> io::Result<[fs::File; 3]> {
        let [stdin, stdout, stderr] = STREAMS;
        for file in run.files {
            self.work.create(&file.name, &file.content, 0o666)?;
        }
        // Writable, because C++'s `fstream` opens even an input for writing.
        self.work.create(stdin, run.stdin, 0o666)?;
        for name in run.stdin_names {
            self.work.link(stdin, name)?;
        }
        let output = |name| self.work.create(name, &[], 0o666);
        Ok([self.work.open(stdin)?, output(stdout)?, output(stderr)?])
    }

    /// Reads the files that the caller asked for, and returns any limit on files that was exceeded.
    fn collect_files(
        &self,
        run: &Run,
        request: &Request,
    ) -> io::Result<(Vec<File>, Option<Exceeded>)> {
        let given_sizes =
            || run.files.iter().map(|file| file.content.len()).chain([run.stdin.len()]);
        let mut files = Vec::new();
        let mut size = Size::default();
        let mut is_too_long = false;
        let is_whole = self.work.walk(&mut |parent, name, path, stat| {
            size.add(stat);
            if size.bytes > request.folder_bytes || size.entries > request.folder_entries {
                return Ok(false);
            }
            if !is_file(stat) || STREAMS.contains(&path) {
                return Ok(true);
            }
            let len = stat.st_size as usize;
            is_too_long |=
                len as u64 == request.file_bytes && given_sizes().all(|given| given != len);
            if (run.collect)(path) {
                match parent.read(name) {
                    Ok(content) => files.push(File { name: path.to_owned(), content }),
                    // Treat a file that the program made unreadable as missing.
                    Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {}
                    Err(error) => return Err(error),
                }
            }
            Ok(true)
        })?;
        files.sort_by(|a, b| a.name.cmp(&b.name));
        let overfull = (!is_whole).then_some(Exceeded::Files);
        Ok((files, is_too_long.then_some(Exceeded::Output).or(overfull)))
    }
}

fn request(run: &Run, start: Start) -> Request {
    let limits = run.limits;
    let given_bytes =
        run.files.iter().map(|file| file.content.len()).sum::<usize>() + run.stdin.len();
    let given_entries: usize = run.files.iter().map(|file| file.name.split('/').count()).sum();
    // Allow one extra byte, to tell a file that exceeded the limit from one that exactly fits.
    let file_bytes = limits.output.as_u64() + 1;
    Request {
        start,
        role: run.role,
        command: run.command.to_vec(),
        environment: run.environment.to_vec(),
        sitecustomize: None,
        cpu_time: limits.cpu_time,
        wall_time: limits.wall_time,
        memory_bytes: limits.memory.as_u64(),
        address_space_bytes: limits.address_space.map(|size| size.as_u64()),
        file_bytes,
        folder_bytes: given_bytes as u64 + FILES_AT_FULL_SIZE * file_bytes,
        folder_entries: (given_entries + run.stdin_names.len()) as u64 + MAX_NEW_ENTRIES,
        threads: limits.threads,
    }
}

fn read_back(stream: &mut fs::File) -> io::Result<Vec<u8>> {
    let mut content = Vec::new();
    stream.rewind()?;
    stream.read_to_end(&mut content).map(|_| content)
}

impl Supervisor {
    fn start() -> io::Result<Self> {
        let (ours, theirs) = rustix::net::socketpair(
            AddressFamily::UNIX,
            SocketType::SEQPACKET,
            SocketFlags::CLOEXEC,
            None,
        )?;
        // `/proc/self/exe` is this same binary even after an upgrade has replaced the file on disk.
        let process = Command::new("/proc/self/exe")
            .arg0("kletka-launcher")
            .env_clear()
            .env(SUPERVISOR_VARIABLE, "1")
            .current_dir("/")
            .process_group(0)
            .stdin(theirs)
            .stdout(Stdio::null())
            .spawn()
            .during("starting the launcher")?;
        Ok(Self { process, channel: Channel::new(ours) })
    }

    /// Shuts the socket down, which makes the launcher and the supervisor exit. An error is
    /// ignored, because it only means that they have already exited.
    fn disconnect(&self) {
        let _ = rustix::net::shutdown(&self.channel.socket, Shutdown::Both);
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        self.disconnect();
        let _ = self.process.wait();
    }
}
