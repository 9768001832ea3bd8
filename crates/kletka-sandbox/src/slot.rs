//! The caller's side of a box: files in, one run, files out.

use std::io::{self, Read, Seek};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use bytesize::ByteSize;
use rustix::fs::Mode;
use rustix::net::{AddressFamily, Shutdown, SocketFlags, SocketType};
use serde::{Deserialize, Serialize};

use crate::error::During;
use crate::folder::{Folder, Size, is_file};
use crate::protocol::{self, Channel, PORTER_VARIABLE, Reply, Request, Setup, Start, Started};
use crate::view::{Holes, View};
use crate::warmth::Warmth;
use crate::{Ending, Error, Exceeded, File, Outcome, Role, Run};

/// Where a run finds what [`Slot::stock`] put there, from its working folder.
pub const SHELF: &str = "../shelf";

/// The files behind the standard streams, in the working folder.
pub(crate) const STREAMS: [&str; 3] = [".stdin", ".stdout", ".stderr"];

/// How many times the limit for one file a run may write in all.
const FILES_AT_FULL_SIZE: u64 = 4;
const MAX_NEW_ENTRIES: u64 = 1024;
/// A disk with less room than this may have refused a write.
const LEAST_ROOM: ByteSize = ByteSize::mib(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// User, mount, network, process and IPC namespaces, seccomp, and Landlock if there is one.
    Namespaces,
    /// Landlock and seccomp, for machines that refuse user namespaces.
    Landlock,
}

impl Level {
    /// The strongest first.
    pub const ALL: [Self; 2] = [Self::Namespaces, Self::Landlock];

    pub fn code(self) -> &'static str {
        match self {
            Self::Namespaces => "namespaces",
            Self::Landlock => "landlock",
        }
    }
}

/// The deepest of these paths decides whether a file is visible.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// What programs may read and execute besides the system's programs and libraries.
    pub readable: Vec<PathBuf>,
    /// What they may not, besides this executable and any `kletka` in a visible `bin` folder.
    pub hidden: Vec<PathBuf>,
}

/// A box that takes one run at a time. After an error, drop it and start another.
pub struct Slot {
    level: Level,
    porter: Porter,
    work: Folder,
    shelf: Folder,
    holes: Holes,
    warmth: Warmth,
}

struct Porter {
    process: Child,
    channel: Channel,
}

impl Slot {
    pub fn start(level: Level, settings: &Settings) -> Result<Self, Error> {
        // First, so that it loads on another core while the view is worked out.
        let mut porter = Porter::start()?;
        let view = View::new(settings);
        let holes = Holes::of(&view);
        let temporary_folders = vec![env::temp_dir(), "/tmp".into(), "/var/tmp".into()];
        porter.channel.send(&Setup { level, view, temporary_folders }, &[])?;
        let (started, folders) = porter.channel.receive::<Started>()?;
        started.map_err(|detail| Error::Unavailable { level, detail })?;
        let [work, shelf] = protocol::exactly(folders)?.map(Folder);
        let warmth = if level == Level::Namespaces { Warmth::Cold } else { Warmth::Never };
        Ok(Self { level, porter, work, shelf, holes, warmth })
    }

    /// Drops slots in the time that one takes.
    pub fn end_together(slots: Vec<Self>) {
        for slot in &slots {
            slot.porter.dismiss();
        }
        drop(slots);
    }

    /// Replaces what stands on the [`SHELF`]. Runs can read and execute it, but not change it.
    pub fn stock(&mut self, files: &[File]) -> Result<(), Error> {
        self.shelf.empty()?;
        for file in files {
            self.shelf.create(&file.name, &file.content, 0o755)?;
        }
        Ok(())
    }

    pub fn run(&mut self, run: &Run) -> Result<Outcome, Error> {
        self.run_and_tidy(run, None)
    }

    /// Connects standard input and output to the caller's pipes, for an interactive problem.
    ///
    /// `stdout` is closed here as soon as the program has it. A caller that keeps a copy can learn
    /// how this run ended before the other side can react to that.
    pub fn run_with_streams(
        &mut self,
        run: &Run,
        stdin: BorrowedFd,
        stdout: OwnedFd,
    ) -> Result<Outcome, Error> {
        self.run_and_tidy(run, Some((stdin, stdout)))
    }

    fn run_and_tidy(
        &mut self,
        run: &Run,
        pipes: Option<(BorrowedFd, OwnedFd)>,
    ) -> Result<Outcome, Error> {
        if !self.holes.are_unchanged() {
            return Err(Error::Stale);
        }
        let outcome = self.run_in_empty_folder(run, pipes);
        let tidied = self.work.empty().during("emptying the working folder");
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
        let [stdin, mut stdout, mut stderr] = self.fill(run)?;
        let [input, output] = match &pipes {
            Some((input, output)) => [*input, output.as_fd()],
            None => [stdin.as_fd(), stdout.as_fd()],
        };
        let streams: &[_] =
            if request.start == Start::Cold { &[input, output, stderr.as_fd()] } else { &[] };
        self.porter.channel.send(&request, streams)?;
        drop(pipes);
        let usage = match self.porter.channel.receive()?.0 {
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
        let (files, overfull) = self.gather(run, &request)?;
        let (stdout, stderr) = (read_back(&mut stdout)?, read_back(&mut stderr)?);
        let is_too_long = stdout.len().max(stderr.len()) as u64 > run.limits.output.as_u64();
        // A program that ignores its failed writes goes on to break other limits too.
        let exceeded = is_too_long.then_some(Exceeded::Output).or(overfull).or(usage.exceeded);
        if exceeded.is_none() && self.may_have_lacked_room(run, usage.ending)? {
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

    /// Without namespaces the box lies on the machine's own disk, and a run that it refused a
    /// write says nothing about the program. Many programs do not even notice.
    fn may_have_lacked_room(&self, run: &Run, ending: Ending) -> io::Result<bool> {
        if self.level == Level::Namespaces {
            return Ok(false);
        }
        // A compiler that fails deletes what it could not finish.
        let has_tidied = run.role == Role::Compiler && ending != Ending::Exited(0);
        let needed = if has_tidied { run.limits.output } else { LEAST_ROOM };
        let disk = rustix::fs::fstatvfs(&self.work)?;
        // Some file systems count no blocks or no inodes.
        Ok(disk.f_blocks > 0 && disk.f_bavail.saturating_mul(disk.f_frsize) < needed.as_u64()
            || disk.f_files > 0 && disk.f_favail == 0)
    }

    /// Warms an interpreter up if one is wanted. The working folder is still empty.
    fn choose_start(&mut self, run: &Run, may_fork: bool) -> io::Result<Start> {
        if matches!(self.warmth, Warmth::Never) {
            return Ok(Start::Cold);
        }
        if !may_fork {
            self.warmth = Warmth::Cold;
        } else if !self.warmth.serves(run) {
            self.warmth = if self.warm_up(run)? { Warmth::started_for(run) } else { Warmth::Never };
        }
        Ok(if matches!(self.warmth, Warmth::Warm { .. }) { Start::Warm } else { Start::Cold })
    }

    fn warm_up(&mut self, run: &Run) -> io::Result<bool> {
        let nowhere = fs::File::options().read(true).write(true).open("/dev/null")?;
        // An interpreter that does not stop where it should must find no script to run.
        rustix::fs::fchmod(&self.shelf, Mode::empty())?;
        self.porter.channel.send(&request(run, Start::WarmUp), &[nowhere.as_fd(); 2])?;
        let reply = self.porter.channel.receive()?.0;
        rustix::fs::fchmod(&self.shelf, Mode::from_raw_mode(0o755))?;
        Ok(matches!(reply, Reply::WarmedUp(true)))
    }

    /// Puts a run's files in place and returns its standard streams.
    fn fill(&self, run: &Run) -> io::Result<[fs::File; 3]> {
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

    /// Reads the files that the caller asked for, and says whether the folder broke a limit.
    fn gather(&self, run: &Run, request: &Request) -> io::Result<(Vec<File>, Option<Exceeded>)> {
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
                    // The program made it unreadable, which is as good as not making it.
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
    // One byte of slack tells a file that broke the limit from one that just fits.
    let file_bytes = limits.output.as_u64() + 1;
    Request {
        start,
        role: run.role,
        command: run.command.to_vec(),
        environment: run.environment.to_vec(),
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

impl Porter {
    fn start() -> io::Result<Self> {
        let (ours, theirs) = rustix::net::socketpair(
            AddressFamily::UNIX,
            SocketType::SEQPACKET,
            SocketFlags::CLOEXEC,
            None,
        )?;
        // This path still leads to our own code after an upgrade has replaced the file.
        let process = Command::new("/proc/self/exe")
            .arg0("kletka-launcher")
            .env_clear()
            .env(PORTER_VARIABLE, "1")
            .current_dir("/")
            .process_group(0)
            .stdin(theirs)
            .stdout(Stdio::null())
            .spawn()
            .during("starting the launcher")?;
        Ok(Self { process, channel: Channel::new(ours) })
    }

    /// Fails only if the porter is gone already, which is all that is wanted.
    fn dismiss(&self) {
        let _ = rustix::net::shutdown(&self.channel.socket, Shutdown::Both);
    }
}

impl Drop for Porter {
    fn drop(&mut self) {
        self.dismiss();
        let _ = self.process.wait();
    }
}
