//! Compares the time of one sandboxed run of a trivial static program with a plain spawn, with
//! bubblewrap and, if it is on the PATH, with isolate. They are timed in turns, so that load on the
//! machine slows them all equally.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use bytesize::ByteSize;
use kletka_sandbox::{Ending, File, Level, Limits, Role, Run, SHELF, Settings, Slot};

const ROUNDS: usize = 40;

/// Runs are timed in batches, so that a slot's preparation between two runs is counted too.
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

/// A box of ioi/isolate that holds the program. Only its `--run` is timed.
struct IsolateBox;

impl IsolateBox {
    fn command(action: &str) -> Command {
        let mut command = Command::new("isolate");
        command.args(["--box-id=77", "--silent", "--time=2", "--wall-time=5", action]);
        command
    }

    fn holding(program: &Path) -> Option<Self> {
        let made = Self::command("--init").output().ok()?;
        assert!(made.status.success(), "isolate: {}", String::from_utf8_lossy(&made.stderr));
        let root = String::from_utf8(made.stdout).unwrap();
        fs::copy(program, Path::new(root.trim()).join("box/trivial")).unwrap();
        Some(Self)
    }

    fn contender(&self) -> Contender {
        let mut run = Self::command("--run");
        run.args(["--", "trivial"]);
        spawning("isolate", run)
    }
}

impl Drop for IsolateBox {
    fn drop(&mut self) {
        let _ = Self::command("--cleanup").status();
    }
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
    let isolate = IsolateBox::holding(&program);
    contenders.extend(isolate.as_ref().map(IsolateBox::contender));
    let rivals = contenders.len();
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
    let headings =
        contenders[..rivals].iter().map(|(name, _)| format!("{:>14}", format!("/ {name}")));
    println!("{:<12} {:>10}{}", "", "median, µs", headings.collect::<String>());
    for ((name, _), median) in contenders.iter().zip(&medians) {
        let ratios = medians[..rivals].iter().map(|rival| format!("{:>14.2}", median / rival));
        println!("{name:<12} {:>10.0}{}", median * 1e6, ratios.collect::<String>());
    }
}
