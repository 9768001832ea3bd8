//! Many runs leak no resources, and no process survives when the caller is killed.
//!
//! Each test measures a whole process tree, so it re-executes itself in a separate process.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use crate::harness::{Sandbox, default_sandboxes};

const ALONE: &str = "KLETKA_TEST_ALONE";

/// A command that runs only `test` from this test binary.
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

/// The pids of `root` and all its descendants.
fn process_tree(root: u32) -> Vec<u32> {
    let entries = fs::read_dir("/proc").unwrap().flatten();
    let pids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let parents: Vec<(u32, u32)> =
        pids.filter_map(|pid| Some((pid, status_field(pid, "PPid")?.parse().ok()?))).collect();
    let (mut process_tree, mut next) = (vec![root], 0);
    while let Some(&parent) = process_tree.get(next) {
        process_tree.extend(parents.iter().filter(|it| it.1 == parent).map(|it| it.0));
        next += 1;
    }
    process_tree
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
struct ResourceUsage {
    processes: usize,
    descriptors: usize,
    mounts: usize,
    memory_kib: usize,
}

impl ResourceUsage {
    fn now() -> Self {
        let process_tree = process_tree(std::process::id());
        let sum = |count: fn(u32) -> Option<usize>| {
            process_tree.iter().filter_map(|&pid| count(pid)).sum()
        };
        Self {
            processes: process_tree.len(),
            descriptors: sum(|pid| Some(fs::read_dir(format!("/proc/{pid}/fd")).ok()?.count())),
            mounts: sum(|pid| {
                Some(fs::read_to_string(format!("/proc/{pid}/mounts")).ok()?.lines().count())
            }),
            memory_kib: sum(|pid| status_field(pid, "RssAnon")?.parse().ok()),
        }
    }
}

fn exercise(sandboxes: &mut [Sandbox], runs: usize) {
    let actions = [("exit", 0), ("abort", 0), ("litter", 0), ("touch", 1), ("fork", 0)];
    for &(action, argument) in actions.iter().cycle().take(runs / sandboxes.len()) {
        sandboxes.iter_mut().for_each(|sandbox| drop(sandbox.run(action, argument)));
    }
}

/// `KLETKA_TEST_RUNS=100000` makes it a soak test.
#[test]
fn many_runs_leak_nothing() {
    if env::var_os(ALONE).is_none() {
        let run = alone("many_runs_leak_nothing", "1").stdout(Stdio::null()).output().unwrap();
        let said = String::from_utf8_lossy(&run.stderr);
        eprintln!("{said}");
        return assert!(run.status.success() && said.contains("ResourceUsage"));
    }
    let mut sandboxes = default_sandboxes();
    exercise(&mut sandboxes, 50);
    // The launcher prepares the next run after it replies, so give it time to finish that.
    thread::sleep(Duration::from_secs(1));
    let before = ResourceUsage::now();
    exercise(
        &mut sandboxes,
        env::var("KLETKA_TEST_RUNS").map_or(500, |runs| runs.parse().unwrap()),
    );
    eprintln!("before: {before:?}\nafter: {:?}", ResourceUsage::now());
    eventually(|| {
        let after = ResourceUsage::now();
        after.processes <= before.processes
            && after.descriptors <= before.descriptors
            && after.mounts <= before.mounts
            && after.memory_kib <= before.memory_kib + 1024
    });
    drop(sandboxes);
    eventually(|| ResourceUsage::now().processes == 1);
}

#[test]
fn a_killed_caller_takes_its_program_along() {
    if let Ok(index) = env::var(ALONE) {
        default_sandboxes().swap_remove(index.parse().unwrap()).run("sleep", 0);
        return;
    }
    let is_alive = |&pid: &u32| status_field(pid, "State").is_some_and(|state| state != "Z");
    for index in 0..default_sandboxes().len() {
        let mut caller = alone("a_killed_caller_takes_its_program_along", &index.to_string());
        let mut caller = caller.stdout(Stdio::null()).spawn().unwrap();
        let is_probe = |&pid: &u32| status_field(pid, "Name").is_some_and(|name| name == "probe");
        eventually(|| process_tree(caller.id()).iter().any(is_probe));
        let (process_tree, killed) = (process_tree(caller.id()), Instant::now());
        caller.kill().and_then(|()| caller.wait()).unwrap();
        eventually(|| !process_tree.iter().any(is_alive));
        assert!(killed.elapsed() < crate::harness::LIMITS.wall_time, "only its limit ended it");
    }
}
