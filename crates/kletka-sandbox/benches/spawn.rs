//! The cost of one sandboxed run of a trivial static program, beside a bare spawn and bubblewrap.
//! The contenders take turns, so that a busy machine slows them all alike.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use bytesize::ByteSize;
use kletka_sandbox::{Ending, File, Level, Limits, Role, Run, SHELF, Settings, Slot};

const ROUNDS: usize = 40;

/// Back to back, so that what a slot prepares between two runs is counted too.
const RUNS_PER_ROUND: u32 = 25;

const LIMITS: Limits = Limits {
    cpu_time: Duration::from_secs(2),
    wall_time: Duration::from_secs(5),
    memory: ByteSize::mib(256),
    address_space: Some(ByteSize::gib(8)),
    output: ByteSize::mib(8),
    threads: 16,
};

type Contender = (&'static str, Box<dyn FnMut()>);

fn spawning(name: &'static str, mut command: Command) -> Contender {
    (name, Box::new(move || assert!(command.status().expect(name).success(), "{name} failed")))
}

fn sandboxed(level: Level, program: &Path) -> Contender {
    let mut slot = Slot::start(level, &Settings::default()).unwrap();
    slot.stock(&[File { name: "trivial".into(), content: fs::read(program).unwrap() }]).unwrap();
    let command = [format!("{SHELF}/trivial")];
    let run = move || {
        let outcome = slot.run(&Run::new(Role::Program, &command, LIMITS)).unwrap();
        assert_eq!(outcome.ending, Ending::Exited(0));
    };
    (level.code(), Box::new(run))
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("a.out");
    fs::write(folder.path().join("trivial.c"), "int main(void) { return 0; }").unwrap();
    let compiled =
        Command::new("gcc").args(["-O2", "-static", "trivial.c"]).current_dir(&folder).status();
    assert!(compiled.unwrap().success());

    let mut bubblewrap = Command::new("bwrap");
    bubblewrap.args(["--unshare-all", "--die-with-parent", "--ro-bind", "/usr", "/usr"]);
    bubblewrap.args(["--tmpfs", "/work", "--ro-bind"]).arg(&program).args(["/trivial", "/trivial"]);
    let mut contenders =
        vec![spawning("bare spawn", Command::new(&program)), spawning("bubblewrap", bubblewrap)];
    contenders.extend(Level::ALL.map(|level| sandboxed(level, &program)));

    let mut times = vec![Vec::new(); contenders.len()];
    for _ in 0..ROUNDS {
        for ((_, run), times) in contenders.iter_mut().zip(&mut times) {
            let start = Instant::now();
            (0..RUNS_PER_ROUND).for_each(|_| run());
            times.push(start.elapsed() / RUNS_PER_ROUND);
        }
    }
    times.iter_mut().for_each(|times| times.sort());
    let medians: Vec<f64> = times.iter().map(|times| times[ROUNDS / 2].as_secs_f64()).collect();
    println!("{:<12} {:>10} {:>8} {:>14}", "", "median, µs", "/ bare", "/ bubblewrap");
    for ((name, _), median) in contenders.iter().zip(&medians) {
        println!(
            "{name:<12} {:>10.0} {:>8.2} {:>14.2}",
            median * 1e6,
            median / medians[0],
            median / medians[1]
        );
    }
}
