//! The processor time and memory of a process and of all that it has started, from `/proc`.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

struct Process {
    id: u32,
    parent: u32,
    /// Its own, and those of the children that it has waited for.
    clock_ticks: u64,
}

impl Process {
    fn read(id: u32) -> Option<Self> {
        let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
        // The name before the bracket may hold spaces. These start at field 3 of proc_pid_stat(5).
        let fields: Vec<&str> = stat.rsplit_once(')')?.1.split_whitespace().collect();
        let clock_ticks = fields[11..15].iter().map(|it| it.parse::<u64>().unwrap()).sum();
        Some(Self { id, parent: fields[1].parse().unwrap(), clock_ticks })
    }
}

fn with_descendants(root: u32) -> Vec<Process> {
    let entries = fs::read_dir("/proc").unwrap().flatten();
    let ids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let (mut tree, mut others): (Vec<_>, Vec<_>) =
        ids.filter_map(Process::read).partition(|process| process.id == root);
    let mut next = 0;
    while let Some(parent) = tree.get(next).map(|process| process.id) {
        tree.extend(others.extract_if(.., |process| process.parent == parent));
        next += 1;
    }
    tree
}

/// With its descendants, living and dead.
pub fn processor_time(root: u32) -> Duration {
    let ticks: u64 = with_descendants(root).iter().map(|process| process.clock_ticks).sum();
    Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second())
}

/// Waits out work in the background, such as a new server's self-tests of the compilers.
pub fn wait_until_idle(root: u32) {
    let start = Instant::now();
    loop {
        let before = processor_time(root);
        sleep(Duration::from_millis(500));
        if processor_time(root).abs_diff(before) <= Duration::from_millis(20) {
            return;
        }
        assert!(start.elapsed() < Duration::from_secs(300), "the server never becomes idle");
    }
}

/// Proportional set sizes: a page that several processes share is divided among them.
#[derive(Clone, Copy)]
pub struct Memory {
    pub own_mb: f64,
    pub with_descendants_mb: f64,
}

pub fn memory(root: u32) -> Memory {
    let of_each = with_descendants(root).into_iter().filter_map(|process| pss_mb(process.id));
    Memory { own_mb: pss_mb(root).expect("a living server"), with_descendants_mb: of_each.sum() }
}

/// `None` if the process has just ended, or if the kernel hides its memory from this user.
fn pss_mb(id: u32) -> Option<f64> {
    let sizes = fs::read_to_string(format!("/proc/{id}/smaps_rollup")).ok()?;
    let size = sizes.lines().find_map(|line| line.strip_prefix("Pss:"))?;
    Some(size.trim_end_matches("kB").trim().parse::<f64>().unwrap() * 1024.0 / 1e6)
}
