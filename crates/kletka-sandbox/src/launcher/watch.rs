//! Polls a running program's resource usage and detects when it exceeds a limit.

use std::io;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec};

use super::reap::Reaped;
use super::sampler::{Sample, Sampler};
use super::spawn::Child;
use crate::folder::Folder;
use crate::protocol::{Channel, Reply, Request, Usage};
use crate::{Ending, Exceeded};

/// The time between samples. It is short enough that a program can exceed its memory limit by only
/// a few tens of megabytes before that is noticed.
const PERIOD: Duration = Duration::from_millis(10);

/// A run is abandoned as starved of CPU if, after this many times its wall time limit in real time,
/// it has neither ended nor exceeded a limit.
const STARVATION_FACTOR: u32 = 20;
const MIN_STARVATION_TIME: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Watched {
    exceeded: Option<Exceeded>,
    is_starved: bool,
    cpu_time: Duration,
    asleep: Duration,
    elapsed: Duration,
    peak_memory_bytes: u64,
}

/// Returns when the program exits, exceeds a limit or is starved of CPU. It does not kill it.
pub fn until_it_ends(
    child: &Child,
    request: &Request,
    sampler: &mut Sampler,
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
        // Cap the interval that one sample stands for. If the launcher itself was delayed, the
        // program may not have been in the sampled state for all that time.
        watched.record(
            &sampler.sample(child, request, work)?,
            since.elapsed().min(5 * PERIOD),
            request,
        );
    }
    Ok(watched)
}

impl Watched {
    fn record(&mut self, sample: &Sample, interval: Duration, request: &Request) {
        self.cpu_time = self.cpu_time.max(sample.cpu_time);
        self.peak_memory_bytes = self.peak_memory_bytes.max(sample.memory_bytes);
        if !sample.is_busy {
            self.asleep += interval;
        }
        // Cap at the elapsed time, because the CPU time of parallel threads can add up to more.
        let wall_time = (self.cpu_time + self.asleep).min(self.elapsed);
        let is_overfull = sample.folder.is_none_or(|size| size.bytes > request.folder_bytes);
        self.exceeded = self.exceeded_memory_or_cpu(request).or_else(|| {
            first([
                (is_overfull, Exceeded::Files),
                (sample.threads > u64::from(request.threads), Exceeded::Threads),
                (wall_time > request.wall_time, Exceeded::WallTime),
            ])
        });
        self.is_starved =
            self.elapsed > (STARVATION_FACTOR * request.wall_time).max(MIN_STARVATION_TIME);
    }

    fn exceeded_memory_or_cpu(&self, request: &Request) -> Option<Exceeded> {
        first([
            (self.peak_memory_bytes > request.memory_bytes, Exceeded::Memory),
            (self.cpu_time > request.cpu_time, Exceeded::CpuTime),
        ])
    }

    /// Builds the reply from the samples and from the kernel's totals at exit, which also cover
    /// what happened between samples.
    pub fn reply(mut self, reaped: &Reaped, request: &Request) -> Reply {
        let Some(ending) = reaped.ending else {
            return Reply::Failed("the program was lost".into());
        };
        self.cpu_time = self.cpu_time.max(reaped.cpu_time);
        self.peak_memory_bytes = self.peak_memory_bytes.max(reaped.peak_memory_bytes);
        let overlong = (ending == Ending::Signalled(libc::SIGXFSZ)).then_some(Exceeded::Output);
        let exceeded = self.exceeded.or(overlong).or(self.exceeded_memory_or_cpu(request));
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
