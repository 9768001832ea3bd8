//! The two helper processes behind a [`Slot`](crate::Slot): the supervisor, which stays outside the
//! sandbox, and its child the launcher, which sets the sandbox up and starts each program.
//!
//! Both are always single-threaded. The `unsafe` code in these modules relies on that.

mod access;
mod identity;
mod mounts;
mod namespaces;
mod reap;
mod sampler;
mod spawn;
mod supervisor;
mod syscalls;
mod warm;
mod watch;

use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::path::Path;

use rustix::fs::{Mode, OFlags};
use rustix::process::Pid;

use self::namespaces::RunNamespaces;
use self::reap::Reaped;
use self::sampler::Sampler;
use self::spawn::{Child, Spawner};
use self::syscalls::Profile;
use self::warm::Interpreter;
use crate::Role;
use crate::error::During;
use crate::folder::Folder;
use crate::protocol::{self, Channel, Reply, Request, SUPERVISOR_VARIABLE, Start, Started};
use crate::view::View;

pub use access::landlock_abi;

/// Runs before `main` in every executable that links this crate, so that any of them, including a
/// test binary, can re-execute itself as the supervisor.
#[used]
// SAFETY: the C runtime calls each entry of this section as a function before `main`, and an entry
// may ignore its arguments. The parts of `std` that this one uses work before `main` has started.
#[unsafe(link_section = ".init_array")]
static BEFORE_MAIN: extern "C" fn() = {
    extern "C" fn become_supervisor_if_asked() {
        if std::env::var_os(SUPERVISOR_VARIABLE).is_some() {
            std::process::exit(i32::from(supervisor::run().is_err()));
        }
    }
    become_supervisor_if_asked
};

struct Launcher {
    work: Folder,
    sampler: Sampler,
    spawner: Spawner,
    /// `None` at the Landlock level.
    namespaces: Option<RunNamespaces>,
    interpreter: Option<Interpreter>,
}

/// The launcher's main loop: sets up the box, then handles requests until the caller disconnects.
///
/// At the Landlock level, `scratch` is the temporary folder that holds the box's folders. At the
/// namespace level it is `None`, and this process has just been created in new namespaces.
fn serve(channel: &mut Channel, view: &View, scratch: Option<&Path>) -> io::Result<()> {
    let (mut launcher, shelf) = Launcher::build(view, scratch)?;
    channel.send(&Started::Ok(()), &[launcher.work.as_fd(), shelf.as_fd()])?;
    drop(shelf);
    loop {
        // Prepare the next run now, while the caller handles the previous outcome, so that the next
        // request does not have to wait for it.
        launcher.prepare()?;
        let (request, streams) = channel.receive()?;
        let reply = launcher.handle_request(&request, streams, channel);
        channel.send(&reply.unwrap_or_else(|error| Reply::Failed(error.to_string())), &[])?;
    }
}

impl Launcher {
    fn build(view: &View, scratch: Option<&Path>) -> io::Result<(Self, Folder)> {
        let proc = open_folder(Path::new("/proc"))?;
        let namespaces = scratch.is_none().then(RunNamespaces::new).transpose()?;
        let shelf = match scratch {
            Some(scratch) => open_folder(&scratch.join("shelf"))?,
            None => mounts::enter_new_root(view)?,
        };
        let root = scratch.unwrap_or(Path::new(mounts::BOX));
        let work = open_folder(&root.join("work"))?;
        rustix::process::fchdir(&work)?;
        let ruleset = access::ruleset(view, root)?;
        identity::give_up_privileges(namespaces.is_some())?;
        let sampler = Sampler::new(proc, namespaces.is_some(), &work, root)?;
        let spawner = Spawner::new(ruleset, namespaces.is_some())?;
        syscalls::confine_launcher()?;
        Ok((Self { work, sampler, spawner, namespaces, interpreter: None }, shelf))
    }

    fn handle_request(
        &mut self,
        request: &Request,
        streams: Vec<OwnedFd>,
        caller: &Channel,
    ) -> io::Result<Reply> {
        if let Some(interpreter) = &self.interpreter {
            if request.start == Start::Warm {
                let child = interpreter.fork(request)?;
                return self.watch_and_reap(&child, request, caller);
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
        let profile = match request.role {
            Role::Program => Profile::Program,
            Role::Compiler => Profile::Compiler,
        };
        match self.spawner.spawn(request, profile, protocol::exactly(streams)?) {
            Ok(child) => self.watch_and_reap(&child, request, caller),
            Err(error) => {
                self.clear(None)?;
                Ok(Reply::CannotStart { errno: error.raw_os_error().unwrap_or(libc::EINVAL) })
            }
        }
    }

    fn watch_and_reap(
        &mut self,
        child: &Child,
        request: &Request,
        caller: &Channel,
    ) -> io::Result<Reply> {
        let watched = watch::until_it_ends(child, request, &mut self.sampler, &self.work, caller);
        // Kill the program even if watching it failed: no process may outlive its run.
        child.kill()?;
        // A program cannot start processes, so it is the only child to reap. Its namespaces, and
        // the warm interpreter if there is one, then serve the next run.
        let reaped = match request.role {
            Role::Program => reap::only(child.pid)?,
            Role::Compiler => self.clear(Some(child.pid))?,
        };
        Ok(watched?.reply(&reaped, request))
    }

    fn prepare(&mut self) -> io::Result<()> {
        self.namespaces.as_mut().map_or(Ok(()), RunNamespaces::prepare)
    }

    /// Reaps all of the launcher's children. At the namespace level it first kills any that are
    /// still running, including the warm interpreter.
    fn clear(&mut self, program: Option<Pid>) -> io::Result<Reaped> {
        self.interpreter = None;
        self.namespaces
            .as_mut()
            .map_or_else(|| reap::all(program), |namespaces| namespaces.clear(program))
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
