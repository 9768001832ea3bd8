//! The porter and the launcher: the processes on the far side of a [`Slot`](crate::Slot).
//!
//! Both are single-threaded from start to end. The `unsafe` code below relies on that.

mod access;
mod census;
mod identity;
mod mounts;
mod porter;
mod process_space;
mod reap;
mod spawn;
mod syscalls;
mod warm;
mod watch;

use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::path::Path;

use rustix::fs::{Mode, OFlags};
use rustix::process::Pid;

use self::census::Census;
use self::process_space::ProcessSpaces;
use self::reap::Reaped;
use self::spawn::{Child, Spawner};
use self::syscalls::Freedom;
use self::warm::Interpreter;
use crate::Role;
use crate::error::During;
use crate::folder::Folder;
use crate::protocol::{self, Channel, PORTER_VARIABLE, Reply, Request, Start, Started};
use crate::view::View;

pub use access::landlock_abi;

/// Runs before `main` in whatever executable links this crate, so that each one, tests included,
/// can be its own launcher.
#[used]
// SAFETY: the C runtime calls each entry of this section as a function before `main`, and an entry
// may ignore its arguments. What this one uses of `std` needs no set-up by `main`.
#[unsafe(link_section = ".init_array")]
static BEFORE_MAIN: extern "C" fn() = {
    extern "C" fn become_porter_if_asked() {
        if std::env::var_os(PORTER_VARIABLE).is_some() {
            std::process::exit(i32::from(porter::run().is_err()));
        }
    }
    become_porter_if_asked
};

struct Launcher {
    work: Folder,
    census: Census,
    spawner: Spawner,
    /// `None` at the Landlock level.
    spaces: Option<ProcessSpaces>,
    interpreter: Option<Interpreter>,
}

/// Builds the box and serves runs until the caller goes away. `scratch` holds the box's folders at
/// the Landlock level; without it the process has just been given new namespaces.
fn serve(channel: &mut Channel, view: &View, scratch: Option<&Path>) -> io::Result<()> {
    let (mut launcher, shelf) = Launcher::build(view, scratch)?;
    channel.send(&Started::Ok(()), &[launcher.work.as_fd(), shelf.as_fd()])?;
    drop(shelf);
    loop {
        // Done while the caller is busy with the last outcome, not while it waits for the next.
        launcher.prepare()?;
        let (request, streams) = channel.receive()?;
        let reply = launcher.obey(&request, streams, channel);
        channel.send(&reply.unwrap_or_else(|error| Reply::Failed(error.to_string())), &[])?;
    }
}

impl Launcher {
    fn build(view: &View, scratch: Option<&Path>) -> io::Result<(Self, Folder)> {
        let proc = open_folder(Path::new("/proc"))?;
        let spaces = scratch.is_none().then(ProcessSpaces::new).transpose()?;
        let shelf = match scratch {
            Some(scratch) => open_folder(&scratch.join("shelf"))?,
            None => mounts::enter_new_root(view)?,
        };
        let root = scratch.unwrap_or(Path::new(mounts::BOX));
        let work = open_folder(&root.join("work"))?;
        rustix::process::fchdir(&work)?;
        let ruleset = access::ruleset(view, root)?;
        identity::give_up_privileges(spaces.is_some())?;
        let census = Census::new(proc, spaces.is_some(), &work, root)?;
        let spawner = Spawner::new(ruleset, spaces.is_some())?;
        syscalls::confine_launcher()?;
        Ok((Self { work, census, spawner, spaces, interpreter: None }, shelf))
    }

    fn obey(
        &mut self,
        request: &Request,
        streams: Vec<OwnedFd>,
        caller: &Channel,
    ) -> io::Result<Reply> {
        if let Some(interpreter) = &self.interpreter {
            if request.start == Start::Warm {
                let child = interpreter.fork()?;
                return self.follow(&child, request, caller);
            }
            self.clear(None)?;
            self.prepare()?;
        }
        if request.start == Start::WarmUp {
            self.interpreter =
                Interpreter::start(&mut self.spawner, request, protocol::exactly(streams)?).ok();
            if self.interpreter.is_none() {
                self.clear(None)?;
            }
            return Ok(Reply::WarmedUp(self.interpreter.is_some()));
        }
        let freedom = match request.role {
            Role::Program => Freedom::Program,
            Role::Compiler => Freedom::Compiler,
        };
        match self.spawner.spawn(request, freedom, protocol::exactly(streams)?) {
            Ok(child) => self.follow(&child, request, caller),
            Err(error) => {
                self.clear(None)?;
                Ok(Reply::CannotStart { errno: error.raw_os_error().unwrap_or(libc::EINVAL) })
            }
        }
    }

    fn follow(&mut self, child: &Child, request: &Request, caller: &Channel) -> io::Result<Reply> {
        let watched = watch::until_it_ends(child, request, &mut self.census, &self.work, caller);
        // Even if watching failed: nothing may outlive its run.
        child.kill()?;
        // A fork of the interpreter can have started no process.
        let reaped = match self.interpreter {
            Some(_) => reap::only(child.pid)?,
            None => self.clear(Some(child.pid))?,
        };
        Ok(watched?.reply(&reaped, request))
    }

    fn prepare(&mut self) -> io::Result<()> {
        self.spaces.as_mut().map_or(Ok(()), ProcessSpaces::prepare)
    }

    /// Leaves the launcher with no children.
    fn clear(&mut self, program: Option<Pid>) -> io::Result<Reaped> {
        self.interpreter = None;
        self.spaces.as_mut().map_or_else(|| reap::all(program), |spaces| spaces.clear(program))
    }
}

fn open_folder(path: &Path) -> io::Result<Folder> {
    let flags = OFlags::RDONLY | OFlags::DIRECTORY | OFlags::CLOEXEC;
    rustix::fs::open(path, flags, Mode::empty()).map(Folder).during(path.display())
}

/// Turns the C convention of -1 and `errno` into a result.
fn checked(result: impl Into<i64>) -> io::Result<i64> {
    match result.into() {
        -1 => Err(io::Error::last_os_error()),
        value => Ok(value),
    }
}
