//! Holds a running program to its limits.

use std::io;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec};

use super::census::{Census, Count};
use super::reap::Reaped;
use super::spawn::Child;
use crate::folder::Folder;
use crate::protocol::{Channel, Reply, Request, Usage};
use crate::{Ending, Exceeded};

/// In this time a program can take only a few tens of megabytes more than it may.
const PERIOD: Duration = Duration::from_millis(10);

/// A run that has not had its time after this many wall limits by the clock is given up.
const PATIENCE: u32 = 20;
const LEAST_PATIENCE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Watched {
    exceeded: Option<Exceeded>,
    is_starved: bool,
    cpu_time: Duration,
    asleep: Duration,
    elapsed: Duration,
    peak_memory_bytes: u64,
}

/// Returns when the program has ended or must be ended.
pub fn until_it_ends(
    child: &Child,
    request: &Request,
    census: &mut Census,
    work: &Folder,
    caller: &Channel,
) -> io::Result<Watched> {
    let period = Timespec::try_from(PERIOD).expect("a short time");
    let mut watched = Watched::default();
    while watched.exceeded.is_none() && !watched.is_starved {
        let since = Instant::now();
        let mut events =
            [PollFd::new(&child.pidfd, PollFlags::IN), PollFd::new(&caller.socket, PollFlags::IN)];
        rustix::io::retry_on_intr(|| rustix::event::poll(&mut events, Some(&period)))?;
        watched.elapsed = child.started.elapsed();
        if !events[1].revents().is_empty() {
            return Err(io::Error::other("the caller is gone"));
        }
        if !events[0].revents().is_empty() {
            break;
        }
        // One look vouches for a short while only: the launcher may have been held up itself.
        watched.note(&census.take(child, request, work)?, since.elapsed().min(5 * PERIOD), request);
    }
    Ok(watched)
}

impl Watched {
    fn note(&mut self, count: &Count, interval: Duration, request: &Request) {
        self.cpu_time = self.cpu_time.max(count.cpu_time);
        self.peak_memory_bytes = self.peak_memory_bytes.max(count.memory_bytes);
        if !count.is_busy {
            self.asleep += interval;
        }
        // Several threads together can use more CPU time than the clock shows.
        let wall_time = (self.cpu_time + self.asleep).min(self.elapsed);
        let is_overfull = count.folder.is_none_or(|size| size.bytes > request.folder_bytes);
        self.exceeded = self.spent(request).or_else(|| {
            first([
                (is_overfull, Exceeded::Files),
                (count.threads > u64::from(request.threads), Exceeded::Threads),
                (wall_time > request.wall_time, Exceeded::WallTime),
            ])
        });
        self.is_starved = self.elapsed > (PATIENCE * request.wall_time).max(LEAST_PATIENCE);
    }

    fn spent(&self, request: &Request) -> Option<Exceeded> {
        first([
            (self.peak_memory_bytes > request.memory_bytes, Exceeded::Memory),
            (self.cpu_time > request.cpu_time, Exceeded::CpuTime),
        ])
    }

    /// Adds the kernel's totals, which also cover what happened between two looks.
    pub fn reply(mut self, reaped: &Reaped, request: &Request) -> Reply {
        let Some(ending) = reaped.ending else {
            return Reply::Failed("the program was lost".into());
        };
        self.cpu_time = self.cpu_time.max(reaped.cpu_time);
        self.peak_memory_bytes = self.peak_memory_bytes.max(reaped.peak_memory_bytes);
        let overlong = (ending == Ending::Signalled(libc::SIGXFSZ)).then_some(Exceeded::Output);
        let exceeded = self.exceeded.or(overlong).or(self.spent(request));
        if self.is_starved && exceeded.is_none() {
            return Reply::Starved;
        }
        Reply::Ended(Usage {
            ending,
            exceeded,
            cpu_time: self.cpu_time,
            wall_time: self.elapsed,
            peak_memory_bytes: self.peak_memory_bytes,
        })
    }
}

fn first<const N: usize>(limits: [(bool, Exceeded); N]) -> Option<Exceeded> {
    limits.into_iter().find_map(|(is_exceeded, limit)| is_exceeded.then_some(limit))
}
