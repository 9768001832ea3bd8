//! A signal from outside the sandbox is not the program's fault, and one from inside is.

use std::fs;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::fixture::{Report, Sum};

/// The name and the parent of a process.
fn process(pid: u32) -> Option<(String, u32)> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let field = |name| status.lines().find_map(|line| line.strip_prefix(name)).map(str::trim);
    Some((field("Name:")?.to_owned(), field("PPid:")?.parse().ok()?))
}

fn descendant_named(name: &str, ancestor: u32) -> Option<Pid> {
    let pids = fs::read_dir("/proc").unwrap().flatten();
    let mut pids = pids.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let found = pids.find(|&pid| {
        let mut line = std::iter::successors(Some(pid), |&pid| Some(process(pid)?.1));
        process(pid).is_some_and(|it| it.0 == name) && line.any(|pid| pid == ancestor)
    });
    Pid::from_raw(found? as i32)
}

#[test]
fn a_program_that_is_signalled_from_outside_is_run_again() {
    let sum = Sum::new();
    let source = "#include <stdio.h>\n#include <sys/prctl.h>\n#include <unistd.h>
                  int main() { prctl(PR_SET_NAME, \"sleeper\"); sleep(3); puts(\"5\"); }";
    sum.kletka.file("a.c", source);
    for signal in [Signal::TERM, Signal::KILL] {
        let mut command = sum.kletka.command(&["judge", "./sum", "a.c", "--json"]);
        let mut judge = command.stdout(Stdio::piped()).spawn().unwrap();
        let sleeper = loop {
            if let Some(pid) = descendant_named("sleeper", judge.id()) {
                break pid;
            }
            assert!(judge.try_wait().unwrap().is_none(), "the program was never seen");
            sleep(Duration::from_millis(20));
        };
        kill_process(sleeper, signal).unwrap();
        Report(serde_json::from_slice(&judge.wait_with_output().unwrap().stdout).unwrap()).is("AC");
    }
}

#[test]
fn a_program_that_signals_itself_is_re() {
    let source = "import os\nprint(5, flush=True)\nos.kill(os.getpid(), 15)";
    Sum::new().judge("a.py", source).is("RE").says("signal 15");
}
