//! Each limit is enforced, is reported as the right limit, and does not affect a program within it.

use std::time::Duration;

use bytesize::ByteSize;
use kletka_sandbox::{Ending, Exceeded, Limits, Role};

use crate::harness::{LIMITS, Outside, default_sandboxes};

const MOMENT: Duration = Duration::from_millis(100);

#[track_caller]
fn exceeds(limit: Exceeded, limits: Limits, attempts: &[(&str, u64)]) {
    for mut sandbox in default_sandboxes() {
        for &(action, argument) in attempts {
            if sandbox.role == Role::Compiler || !action.ends_with("-in-children") {
                assert_eq!(sandbox.run_within(limits, action, argument).exceeded, Some(limit));
            }
        }
    }
}

#[test]
fn cpu_time() {
    exceeds(
        Exceeded::CpuTime,
        Limits { cpu_time: MOMENT, ..LIMITS },
        &[("spin", 20_000), ("spin-in-children", 60)],
    );
    for mut sandbox in default_sandboxes() {
        assert!(sandbox.allows("spin", 30).cpu_time >= Duration::from_millis(30));
    }
}

#[test]
fn wall_time() {
    exceeds(Exceeded::WallTime, Limits { wall_time: MOMENT, ..LIMITS }, &[("sleep", 0)]);
}

#[test]
fn memory() {
    let attempts = [
        ("touch", 70),
        ("touch", 800),
        ("recurse", 20_000_000),
        ("hold-in-last-thread", 70),
        ("hold-in-children", 20),
    ];
    exceeds(Exceeded::Memory, LIMITS, &attempts);
    exceeds(
        Exceeded::Memory,
        Limits { memory: ByteSize::mib(16), ..LIMITS },
        &[("page-tables", 20)],
    );
}

#[test]
fn only_memory_that_is_used_counts() {
    // The caller's own memory must not be counted in the program's peak.
    let _ballast = std::hint::black_box(vec![1_u8; 80 << 20]);
    for mut sandbox in default_sandboxes() {
        assert!(sandbox.allows("reserve", 1000).peak_memory < ByteSize::mib(20));
        assert!(sandbox.allows("touch", 40).peak_memory > ByteSize::mib(39));
        sandbox.allows("recurse", 500_000);
    }
}

#[test]
fn memory_that_cannot_be_counted_is_refused() {
    let outside = Outside::new();
    for mut sandbox in default_sandboxes() {
        for action in ["memfd", "shared-mapping", "shared-zero", "system-v"] {
            outside.allows(action, "");
            sandbox.refuses(action, "");
        }
    }
}

#[test]
fn output() {
    exceeds(
        Exceeded::Output,
        LIMITS,
        &[("print-deafly", 1), ("print-deafly", 2), ("long-file", 0)],
    );
    let limits = Limits { output: ByteSize(1000), ..LIMITS };
    exceeds(Exceeded::Output, limits, &[("print", 1001)]);
    for mut sandbox in default_sandboxes() {
        let outcome = sandbox.run_within(limits, "print", 1000);
        assert_eq!(
            (outcome.ending, outcome.exceeded, outcome.stdout.len()),
            (Ending::Exited(0), None, 1000)
        );
    }
}

#[test]
fn files() {
    let attempts = [
        ("many-files", 1100),
        ("litter", 30),
        ("big-files", 5),
        ("deleted-files", 8),
        ("mapped-files", 8),
    ];
    exceeds(Exceeded::Files, LIMITS, &attempts);
    for mut sandbox in default_sandboxes() {
        sandbox.allows("big-files", 4);
    }
}

#[test]
fn threads() {
    exceeds(Exceeded::Threads, LIMITS, &[("threads", 40)]);
    for mut sandbox in default_sandboxes() {
        sandbox.allows("threads", 8);
    }
}
