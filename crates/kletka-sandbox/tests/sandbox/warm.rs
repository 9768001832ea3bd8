//! A fork of the warm (already running) Python interpreter behaves like a newly started one. Its
//! isolation and limits are tested in the other modules, together with ordinary runs.

use std::collections::HashSet;
use std::time::Duration;

use bytesize::ByteSize;
use kletka_sandbox::{Ending, File, Level, Limits, Role, Run, Settings, Slot};

use crate::harness::{LIMITS, file, python};

/// Prints whether it runs in a fork. The only visible difference is that `ctypes` is already
/// imported.
const IS_WARM: &str = "import sys; print('ctypes' in sys.modules)";

fn slot() -> Slot {
    Slot::start(Level::Namespaces, &Settings::default()).unwrap()
}

fn run(
    slot: &mut Slot,
    flags: &str,
    source: &str,
    is_cpython: bool,
) -> (Ending, String, String, Vec<File>) {
    let customize = file("sitecustomize.py", "import sys; sys.setrecursionlimit(5000)");
    slot.stock(&[file("solution.py", source), customize]).unwrap();
    let command = python(flags);
    let run = Run {
        is_cpython,
        stdin: b"2 3\nlast",
        environment: &["PYTHONPATH=../shelf".into(), "PYTHONHASHSEED=0".into()],
        collect: &|name| name == "output.txt",
        ..Run::new(Role::Program, &command, LIMITS)
    };
    let outcome = slot.run(&run).unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (outcome.ending, text(outcome.stdout), text(outcome.stderr), outcome.files)
}

#[test]
fn a_fork_gives_what_a_fresh_start_gives() {
    let (mut warm, mut cold) = (slot(), slot());
    assert_eq!(run(&mut warm, "-sB", IS_WARM, true).1, "True\n");
    assert_eq!(run(&mut cold, "-sB", IS_WARM, false).1, "False\n");
    for source in [
        "print(sum(map(int, input().split()))); print(input()); input()",
        "print(open(0).read(), open('/dev/stdin').read())",
        "import sys; print(sys.stdin.buffer.read(), file=sys.stderr); exit(3)",
        "output = open('output.txt', 'w'); output.write('never closed')",
        "def f(): return [][0]\nf()",
        "print(",
        "import os; os.abort()",
        "print(1, end=''); import sys; print(2, end='', file=sys.stderr)",
        "import sys; print(1); sys.exit(4)",
        "raise SystemExit('bye')",
        "raise KeyboardInterrupt",
        "globals().clear(); raise SystemExit(5)",
        "import sys; sys.excepthook = lambda *_: None; 1 / 0",
        "import sys; sys.excepthook = lambda *_: sys.exit(6); 1 / 0",
        "import sys; print(1); sys.stdout.close()",
        "import os; print(1); os.close(1)",
        "import sys; sys.stdout = open('output.txt', 'w'); print(1)",
        "def f(): f.kept = [open('output.txt', 'w')]; print(1, file=f.kept[0])\nf()",
        "import gc; f = open('output.txt', 'w'); gc.freeze(); f.write('42')",
        "class A:\n def __del__(self): print('freed')\na = A()",
        "def f():\n try: yield\n finally: print('closed')\ng = f(); next(g)",
        "import ctypes; ctypes.CDLL(None).puts(b'from C')",
        "import atexit; atexit.register(print, 'last')",
        "import threading, time; threading.Thread(target=lambda: (time.sleep(0.01), print(1))).start()",
        "import os, sys; print(sorted(os.environ.items()), sys.path, sys.argv, sys.getrecursionlimit(), hash('a'), dir())",
    ] {
        assert_eq!(
            run(&mut warm, "-sB", source, true),
            run(&mut cold, "-sB", source, false),
            "{source}"
        );
    }
}

#[test]
fn a_fork_carries_nothing_to_the_next() {
    let source = "import builtins, os, sys
print(hasattr(builtins, 'note'), 'json' in sys.modules, os.getenv('NOTE'), os.getcwd(), os.umask(0), input())
import json
builtins.note = os.environ['NOTE'] = 'left'
os.chdir('/usr')";
    let mut slot = slot();
    for _ in 0..3 {
        assert_eq!(run(&mut slot, "-sB", source, true).1, "False False None /box/work 18 2 3\n");
    }
    let mut random = || run(&mut slot, "-sB", "import random; print(random.random())", true).1;
    assert_ne!(random(), random());
}

#[test]
fn forks_of_one_interpreter_have_their_own_limits_and_its_start_up_code() {
    let source = "import builtins, resource as r
print(*r.getrlimit(r.RLIMIT_CPU), *r.getrlimit(r.RLIMIT_FSIZE), builtins.started_as)";
    let mut slot = slot();
    slot.stock(&[file("solution.py", source)]).unwrap();
    let command = python("-sB");
    let start_up = "import builtins, os; builtins.started_as = os.urandom(8).hex()";
    let mut interpreters = HashSet::new();
    for (seconds, bytes) in [(1, 999), (5, 4999), (2, 1999)] {
        let (cpu_time, output) = (Duration::from_secs(seconds), ByteSize::b(bytes));
        let run = Run {
            is_cpython: true,
            trusted_sitecustomize: Some(start_up),
            ..Run::new(Role::Program, &command, Limits { cpu_time, output, ..LIMITS })
        };
        let printed = String::from_utf8(slot.run(&run).unwrap().stdout).unwrap();
        let (limits, interpreter) = printed.rsplit_once(' ').unwrap();
        assert_eq!(limits, format!("{0} {0} {1} {1}", seconds + 2, bytes + 1));
        interpreters.insert(interpreter.to_owned());
    }
    assert_eq!(interpreters.len(), 1);
}

#[test]
fn warm_and_cold_runs_can_take_turns() {
    let mut slot = slot();
    for is_warm in [true, false, true, true, false] {
        assert_eq!(
            run(&mut slot, "-sB", IS_WARM, is_warm).1.trim(),
            if is_warm { "True" } else { "False" }
        );
    }
}

#[test]
fn an_interpreter_that_cannot_be_held_is_started_cold() {
    assert_eq!(run(&mut slot(), "-I", IS_WARM, true).1, "False\n");
}
