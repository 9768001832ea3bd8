//! Samples the current resource usage of a running program and its children from the host's
//! `/proc`.

use std::collections::HashSet;
use std::ffi::CString;
use std::io;
use std::os::fd::AsRawFd;
use std::path::Path;
use std::time::Duration;

use rustix::fs::AtFlags;

use super::spawn::Child;
use crate::Role;
use crate::folder::{Folder, Size, is_file};
use crate::protocol::Request;

pub struct Sampler {
    proc: Folder,
    has_namespaces: bool,
    work_path: String,
    work_device: u64,
    /// Read at start-up, because the launcher's seccomp filter later blocks the call that reads it.
    ticks_per_second: u64,
    /// The names and inodes of the `/proc` entries already known not to belong to a run. A reused
    /// pid gets a new inode, so it is checked again.
    unrelated_entries: HashSet<(CString, u64)>,
}

#[derive(Default)]
pub struct Sample {
    pub cpu_time: Duration,
    /// Resident pages, swapped pages and page tables. Page tables are included because a sparse
    /// mapping can make them huge.
    pub memory_bytes: u64,
    pub threads: u64,
    /// Whether any thread is running, or waiting for a core or the disk.
    pub is_busy: bool,
    /// The size of the working folder. `None` if it cannot be measured, because it is nested too
    /// deeply, has too many entries or is unreadable.
    pub folder: Option<Size>,
}

impl Sampler {
    pub fn new(proc: Folder, has_namespaces: bool, work: &Folder, root: &Path) -> io::Result<Self> {
        let work_path = root.join("work").to_string_lossy().into_owned();
        let work_device = rustix::fs::fstat(work)?.st_dev;
        let ticks_per_second = rustix::param::clock_ticks_per_second();
        Ok(Self {
            proc,
            has_namespaces,
            work_path,
            work_device,
            ticks_per_second,
            unrelated_entries: HashSet::new(),
        })
    }

    pub fn sample(
        &mut self,
        child: &Child,
        request: &Request,
        work: &Folder,
    ) -> io::Result<Sample> {
        let leader = self.id_in_proc(child)?;
        let members = match request.role {
            Role::Program => vec![leader],
            Role::Compiler => self.session(&leader)?,
        };
        let mut sample = Sample { folder: self.folder_size(work, request)?, ..Sample::default() };
        for member in members {
            self.add_process(&member, request, &mut sample);
        }
        Ok(sample)
    }

    /// The child's pid in the host's `/proc`. At the namespace level this differs from `child.pid`,
    /// which is its pid in the launcher's PID namespace.
    fn id_in_proc(&self, child: &Child) -> io::Result<String> {
        if !self.has_namespaces {
            return Ok(child.pid.as_raw_nonzero().to_string());
        }
        let info = self.text(&format!("self/fdinfo/{}", child.pidfd.as_raw_fd()));
        let id = info.as_deref().and_then(|info| field(info, "Pid:"));
        id.map(|id| id.to_string()).ok_or_else(|| io::Error::other("the program is not in /proc"))
    }

    /// The pids of all processes in `leader`'s session. Not every kernel lists a process's
    /// children, so this scans all of `/proc`, remembering unrelated processes so as to read each
    /// only once.
    fn session(&mut self, leader: &str) -> io::Result<Vec<String>> {
        let mut members = Vec::new();
        let known = std::mem::take(&mut self.unrelated_entries);
        for entry in self.proc.entries()? {
            let id = entry.0.to_string_lossy().into_owned();
            let is_new = id.starts_with(|c: char| c.is_ascii_digit()) && !known.contains(&entry);
            if is_new && self.stat(&id).is_some_and(|stat| stat.session == leader) {
                members.push(id);
            } else {
                self.unrelated_entries.insert(entry);
            }
        }
        Ok(members)
    }

    /// Adds one process's usage to `sample`. A process or thread that has just exited is skipped.
    fn add_process(&self, id: &str, request: &Request, sample: &mut Sample) {
        let Some(stat) = self.stat(id) else { return };
        sample.cpu_time += stat.cpu_time;
        sample.threads += stat.threads;
        sample.is_busy |= stat.is_busy;
        // If the main thread has exited, the process's memory and files appear only under its other
        // threads, so list those too.
        let mut threads = vec![id.to_owned()];
        if stat.threads > 1 {
            let entries = self.entries(&format!("{id}/task"));
            threads.extend(entries.map(|thread| format!("{id}/task/{thread}")));
            sample.is_busy = sample.is_busy
                || threads.iter().any(|thread| self.stat(thread).is_some_and(|stat| stat.is_busy));
        }
        let memory_kib = |thread: &String| {
            let status = self.text(&format!("{thread}/status"))?;
            ["VmRSS:", "VmSwap:", "VmPTE:"]
                .into_iter()
                .map(|name| field(&status, name))
                .sum::<Option<u64>>()
        };
        if let Some((thread, kib)) =
            threads.iter().find_map(|thread| Some((thread, memory_kib(thread)?)))
        {
            sample.memory_bytes += kib * 1024;
            if let (Some(folder), false) = (&mut sample.folder, self.has_namespaces) {
                folder.bytes += self.deleted_bytes(thread, request);
            }
        }
    }

    fn folder_size(&self, work: &Folder, request: &Request) -> io::Result<Option<Size>> {
        let mut size = Size::default();
        let is_whole = work.walk(&mut |_, _, _, stat| {
            size.add(stat);
            Ok(size.entries <= request.folder_entries)
        })?;
        if self.has_namespaces {
            // The folder is a separate tmpfs, whose usage also includes files that are deleted but
            // still open. A tmpfs rounds each file up to whole pages, so subtract a page per entry.
            let usage = rustix::fs::fstatvfs(work)?;
            let pages = (usage.f_blocks - usage.f_bfree).saturating_sub(size.entries);
            size.bytes = size.bytes.max(pages * usage.f_frsize);
        }
        Ok(is_whole.then_some(size))
    }

    /// The total size of the files that a process has deleted but still has open or mapped.
    fn deleted_bytes(&self, thread: &str, request: &Request) -> u64 {
        let mut inodes = HashSet::new();
        let open = self.entries(&format!("{thread}/fd")).filter_map(|descriptor| {
            rustix::fs::statat(&self.proc, format!("{thread}/fd/{descriptor}"), AtFlags::empty())
                .ok()
        });
        let open_bytes: u64 = open
            .filter(|stat| is_file(stat) && stat.st_nlink == 0 && stat.st_dev == self.work_device)
            .filter(|stat| inodes.insert(stat.st_ino))
            .map(|stat| stat.st_size as u64)
            .sum();
        // `maps` does not give a file's size, so count each file as the largest size allowed.
        let maps = self.text(&format!("{thread}/maps")).unwrap_or_default();
        let mapped = maps
            .lines()
            .filter(|line| line.ends_with(" (deleted)") && line.contains(&self.work_path))
            .filter_map(|line| line.split_ascii_whitespace().nth(4)?.parse().ok())
            .filter(|&inode| inodes.insert(inode));
        open_bytes + mapped.count() as u64 * request.file_bytes
    }

    fn stat(&self, id: &str) -> Option<Stat> {
        let text = self.text(&format!("{id}/stat"))?;
        // Skip to the last bracket: the process name before it is chosen by the program, and may
        // contain spaces and brackets.
        let fields: Vec<&str> = text.rsplit_once(") ")?.1.split(' ').collect();
        // User and system time, then the same for reaped children.
        let ticks: u64 = fields.get(11..15)?.iter().flat_map(|ticks| ticks.parse::<u64>()).sum();
        Some(Stat {
            is_busy: matches!(fields[0], "R" | "D"),
            session: fields[3].to_owned(),
            cpu_time: Duration::from_millis(ticks * 1000 / self.ticks_per_second),
            threads: fields.get(17)?.parse().ok()?,
        })
    }

    fn entries(&self, path: &str) -> impl Iterator<Item = String> + use<> {
        let entries = self.proc.enter(path).ok().and_then(|folder| folder.entries().ok());
        entries.into_iter().flatten().map(|(name, _)| name.to_string_lossy().into_owned())
    }

    fn text(&self, path: &str) -> Option<String> {
        self.proc.read(path).ok().map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
    }
}

struct Stat {
    is_busy: bool,
    session: String,
    cpu_time: Duration,
    threads: u64,
}

/// The number on the line that starts with `name`.
fn field(text: &str, name: &str) -> Option<u64> {
    text.lines()
        .find_map(|line| line.strip_prefix(name))?
        .split_ascii_whitespace()
        .next()?
        .parse()
        .ok()
}
