//! Kletka under a `ulimit` that leaves a program less than its problem promises.

use std::process::Command;

use kletka_testing::{Run, binary};

use crate::fixture::{PYTHON_SUM, Sum};

/// Takes some 40 MiB of stack.
const DEEP: &str = "#include <cstdio>
    int down(int n) { volatile char pad[1024]; pad[0] = 0; return n ? down(n - 1) + pad[0] : 5; }
    int main() { printf(\"%d\", down(40000)); }";

fn judge_under(limit: &str, sum: &Sum, name: &str, source: &str) -> Run {
    sum.kletka.file(name, source);
    let arguments = ["judge", "./sum", name, "--json", "--no-explain"];
    let plain = sum.kletka.command(&arguments);
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit {limit} && exec \"$@\""), "sh", binary()]).args(arguments);
    for (variable, value) in plain.get_envs() {
        match value {
            Some(value) => shell.env(variable, value),
            None => shell.env_remove(variable),
        };
    }
    Run::new(&arguments, shell.current_dir(sum.kletka.folder()).output().unwrap())
}

#[test]
fn a_right_program_is_not_failed_for_a_limit_of_kletkas_own() {
    let large = format!("room = bytearray(200 << 20)\n{PYTHON_SUM}");
    let untouched = format!("room = bytes(1 << 30)\n{PYTHON_SUM}");
    let wordy = format!("{PYTHON_SUM}\nprint(' ' * 2_000_000)");
    let slow = format!("import time\nwhile time.process_time() < 2.5: pass\n{PYTHON_SUM}");
    for (limit, name, source) in [
        ("-s 8192", "a.cpp", DEEP),
        ("-v 1000000", "a.py", &untouched),
        ("-d 180000", "a.py", &large),
        ("-f 1024", "a.py", &wordy),
        ("-t 2", "a.py", &slow),
    ] {
        let sum = Sum::new();
        sum.judge(name, source).is("AC");
        judge_under(limit, &sum, name, source)
            .exits(3)
            .complains(&format!("ulimit {}", &limit[..2]));
    }
}

#[test]
fn a_verdict_that_the_limit_cannot_have_changed_stands() {
    let sum = Sum::new();
    for (limit, name, source, verdict) in [
        ("-s 8192", "a.py", PYTHON_SUM, "AC"),
        ("-s 8192", "a.py", "print(6)", "WA"),
        ("-s 8192", "a.cpp", "int main(", "CE"),
        ("-S -s 8192", "a.cpp", DEEP, "AC"),
        ("-s 262144", "a.cpp", DEEP, "AC"),
        ("-s 262144", "a.py", "print(1 // 0)", "RE"),
    ] {
        assert_eq!(judge_under(limit, &sum, name, source).json()["verdict"], verdict, "{limit}");
    }
}
