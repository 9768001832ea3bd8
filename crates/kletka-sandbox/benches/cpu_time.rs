//! Compares the CPU time that the sandbox reports with what the same program uses outside it.

use std::fs;
use std::process::Command;
use std::time::Duration;

use bytesize::ByteSize;
use kletka_sandbox::{Ending, File, Level, Limits, Role, Run, SHELF, Settings, Slot};

const ROUNDS: usize = 15;

const LIMITS: Limits = Limits {
    cpu_time: Duration::from_secs(20),
    wall_time: Duration::from_secs(40),
    memory: ByteSize::mib(256),
    address_space: Some(ByteSize::gib(8)),
    output: ByteSize::mib(8),
    threads: 16,
};

// Each test program computes, prints a lot, and finally prints the CPU seconds that it has used.
const C: &str = r#"#include <stdio.h>
#include <time.h>
static unsigned a[1 << 22];
int main(void) {
    unsigned x = 1;
    for (int i = 0; i < 1 << 26; i++) x = x * 1664525 + 1013904223, a[(i + (x >> 24)) & 0x3fffff] += x;
    for (int i = 0; i < 200000; i++) printf("%u\n", a[i]);
    printf("%f\n", (double)clock() / CLOCKS_PER_SEC);
}"#;
const PYTHON: &str = "import time
for row in range(3000):
    print(*[row * column % 7 for column in range(300)])
print(time.process_time())";

fn main() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.c"), C).unwrap();
    fs::write(folder.path().join("a.py"), PYTHON).unwrap();
    let compiled =
        Command::new("gcc").args(["-O2", "-static", "a.c"]).current_dir(&folder).status();
    assert!(compiled.unwrap().success());

    println!("{:<8} {:<12} {:>14} {:>14}", "", "", "unconfined, ms", "sandbox / that");
    for (name, interpreter) in [("a.out", None), ("a.py", Some("/usr/bin/python3"))] {
        let words = |folder: &str| -> Vec<_> {
            interpreter.map(String::from).into_iter().chain([format!("{folder}/{name}")]).collect()
        };
        let (outside, inside) = (words(folder.path().to_str().unwrap()), words(SHELF));
        let run =
            Run { is_cpython: interpreter.is_some(), ..Run::new(Role::Program, &inside, LIMITS) };
        for level in Level::ALL {
            let mut slot = Slot::start(level, &Settings::default()).unwrap();
            let content = fs::read(folder.path().join(name)).unwrap();
            slot.stock(&[File { name: name.into(), content }]).unwrap();
            let round = |_| {
                let (own, outcome) = (unconfined_seconds(&outside), slot.run(&run).unwrap());
                assert_eq!(outcome.ending, Ending::Exited(0));
                (outcome.cpu_time.as_secs_f64() / own, own)
            };
            let mut rounds: Vec<_> = (0..ROUNDS).map(round).collect();
            rounds.sort_by(|a, b| a.0.total_cmp(&b.0));
            let (ratio, own) = rounds[ROUNDS / 2];
            println!("{name:<8} {:<12} {:>14.0} {ratio:>14.2}", level.code(), own * 1e3);
        }
    }
}

fn unconfined_seconds(command: &[String]) -> f64 {
    let output = tempfile::NamedTempFile::new().unwrap();
    let mut program = Command::new(&command[0]);
    program.args(&command[1..]).env_clear().stdout(output.reopen().unwrap());
    assert!(program.status().unwrap().success());
    fs::read_to_string(output.path()).unwrap().lines().last().unwrap().parse().unwrap()
}
