//! Nothing piles up over many runs, and nothing is left when the caller is killed.
//!
//! Each test counts what belongs to its process, so it runs in a process of its own.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use crate::harness::{Cell, plain_cells};

const ALONE: &str = "KLETKA_TEST_ALONE";

/// This executable, running one test and no other.
fn alone(test: &str, value: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--exact", &format!("leaks::{test}"), "--nocapture"]).env(ALONE, value);
    command
}

fn status_field(pid: u32, name: &str) -> Option<String> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let value = status.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':'))?;
    value.split_whitespace().next().map(str::to_owned)
}

/// The process and all below it.
fn family(root: u32) -> Vec<u32> {
    let entries = fs::read_dir("/proc").unwrap().flatten();
    let pids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let parents: Vec<(u32, u32)> =
        pids.filter_map(|pid| Some((pid, status_field(pid, "PPid")?.parse().ok()?))).collect();
    let (mut family, mut next) = (vec![root], 0);
    while let Some(&parent) = family.get(next) {
        family.extend(parents.iter().filter(|it| it.1 == parent).map(|it| it.0));
        next += 1;
    }
    family
}

#[track_caller]
fn eventually(mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < Duration::from_secs(15), "it never happened");
        thread::sleep(Duration::from_millis(20));
    }
}

#[derive(Debug)]
struct Holdings {
    processes: usize,
    descriptors: usize,
    mounts: usize,
    memory_kib: usize,
}

impl Holdings {
    fn now() -> Self {
        let family = family(std::process::id());
        let sum =
            |count: fn(u32) -> Option<usize>| family.iter().filter_map(|&pid| count(pid)).sum();
        Self {
            processes: family.len(),
            descriptors: sum(|pid| Some(fs::read_dir(format!("/proc/{pid}/fd")).ok()?.count())),
            mounts: sum(|pid| {
                Some(fs::read_to_string(format!("/proc/{pid}/mounts")).ok()?.lines().count())
            }),
            memory_kib: sum(|pid| status_field(pid, "RssAnon")?.parse().ok()),
        }
    }
}

fn exercise(cells: &mut [Cell], runs: usize) {
    let actions = [("exit", 0), ("abort", 0), ("litter", 0), ("touch", 1), ("fork", 0)];
    for &(action, argument) in actions.iter().cycle().take(runs / cells.len()) {
        cells.iter_mut().for_each(|cell| drop(cell.run(action, argument)));
    }
}

/// `KLETKA_TEST_RUNS=100000` makes it a soak test.
#[test]
fn many_runs_leak_nothing() {
    if env::var_os(ALONE).is_none() {
        let run = alone("many_runs_leak_nothing", "1").stdout(Stdio::null()).output().unwrap();
        let said = String::from_utf8_lossy(&run.stderr);
        eprintln!("{said}");
        return assert!(run.status.success() && said.contains("Holdings"));
    }
    let mut cells = plain_cells();
    exercise(&mut cells, 50);
    // A launcher prepares the next run after it has answered.
    thread::sleep(Duration::from_secs(1));
    let before = Holdings::now();
    exercise(&mut cells, env::var("KLETKA_TEST_RUNS").map_or(500, |runs| runs.parse().unwrap()));
    eprintln!("before: {before:?}\nafter: {:?}", Holdings::now());
    eventually(|| {
        let after = Holdings::now();
        after.processes <= before.processes
            && after.descriptors <= before.descriptors
            && after.mounts <= before.mounts
            && after.memory_kib <= before.memory_kib + 1024
    });
    drop(cells);
    eventually(|| Holdings::now().processes == 1);
}

#[test]
fn a_killed_caller_takes_its_program_along() {
    if let Ok(index) = env::var(ALONE) {
        plain_cells().swap_remove(index.parse().unwrap()).run("sleep", 0);
        return;
    }
    let is_alive = |&pid: &u32| status_field(pid, "State").is_some_and(|state| state != "Z");
    for index in 0..plain_cells().len() {
        let mut caller = alone("a_killed_caller_takes_its_program_along", &index.to_string());
        let mut caller = caller.stdout(Stdio::null()).spawn().unwrap();
        let is_probe = |&pid: &u32| status_field(pid, "Name").is_some_and(|name| name == "probe");
        eventually(|| family(caller.id()).iter().any(is_probe));
        let (family, killed) = (family(caller.id()), Instant::now());
        caller.kill().and_then(|()| caller.wait()).unwrap();
        eventually(|| !family.iter().any(is_alive));
        assert!(killed.elapsed() < crate::harness::LIMITS.wall_time, "only its limit ended it");
    }
}
