//! A program cannot read or change what is outside its box.

use std::os::fd::AsRawFd;
use std::os::unix::fs::MetadataExt;
use std::{env, fs};

use bytesize::ByteSize;
use kletka_sandbox::{Ending, Error, Level, Limits, Role, Run, Settings};

use crate::harness::{LIMITS, Outside, command, default_sandboxes, sandboxes};

const CHANGES: [&str; 10] = [
    "write",
    "truncate",
    "truncate-by-opening",
    "delete",
    "rename",
    "link",
    "chmod",
    "fchmod",
    "utime",
    "futimens",
];

fn state(path: &str) -> (Vec<u8>, u32, i64, u64) {
    let metadata = fs::metadata(path).unwrap();
    (fs::read(path).unwrap(), metadata.mode(), metadata.mtime(), metadata.nlink())
}

fn showing(outside: &Outside, readable: &[&str], hidden: &[&str]) -> Settings {
    let paths = |names: &[&str]| names.iter().map(|name| outside.path(name).into()).collect();
    Settings { readable: paths(readable), hidden: paths(hidden) }
}

#[test]
fn a_file_outside_cannot_be_read() {
    let outside = Outside::new();
    let canary = outside.canary("answers/1.ans");
    let attempts = [
        ("read", canary.clone()),
        ("read", format!("../../..{canary}")),
        ("list", outside.path("answers")),
        ("symlink", canary),
    ];
    for (action, path) in &attempts {
        outside.allows(action, path);
    }
    for mut sandbox in default_sandboxes() {
        attempts.iter().for_each(|(action, path)| sandbox.refuses(action, path));
    }
}

#[test]
fn a_file_outside_cannot_be_changed_even_if_it_is_readable() {
    let outside = Outside::new();
    let canaries = [outside.canary("secret"), outside.canary("toolchain/library")];
    let before = canaries.each_ref().map(|canary| state(canary));
    for mut sandbox in sandboxes(&showing(&outside, &["toolchain"], &[])) {
        assert_eq!(sandbox.allows("read", &canaries[1]).stdout, b"canary");
        for path in canaries.iter().map(String::as_str).chain(["../shelf/probe"]) {
            CHANGES.iter().for_each(|change| sandbox.refuses(change, path));
            sandbox.refuses("create", format!("{path}-new"));
        }
        sandbox.refuses("create", "../new");
    }
    assert_eq!(canaries.each_ref().map(|canary| state(canary)), before);
    for change in CHANGES {
        let canary = outside.canary(change);
        let before = state(&canary);
        outside.allows(change, &canary);
        assert!(!fs::exists(&canary).unwrap() || state(&canary) != before, "{change} did nothing");
    }
    outside.allows("create", outside.path("toolchain/new"));
}

#[test]
fn the_deepest_rule_decides_what_is_visible() {
    let outside = Outside::new();
    let [library, database, header] = ["a b/library", "a b/data/database", "a b/data/cache/header"]
        .map(|name| outside.canary(name));
    std::os::unix::fs::symlink(&database, outside.path("a b/shortcut")).unwrap();
    outside.allows("read", outside.path("a b/shortcut"));
    for mut sandbox in sandboxes(&showing(&outside, &["a b", "a b/data/cache"], &["a b/data"])) {
        sandbox.allows("read", &library);
        sandbox.allows("read", &header);
        sandbox.refuses("write", &header);
        sandbox.refuses("read", &database);
        sandbox.refuses("read", outside.path("a b/shortcut"));
    }
}

#[test]
fn kletka_cannot_be_read_or_run_even_beside_a_compiler() {
    let outside = Outside::new();
    let ourselves = env::current_exe().unwrap();
    let compiler = outside.file("toolchain/bin/rustc", &fs::read("/bin/true").unwrap(), 0o755);
    let copy = outside.file("toolchain/bin/kletka", &fs::read("/bin/true").unwrap(), 0o755);
    outside.allows("execute", &copy);
    outside.allows("read", &copy);
    let mut settings = showing(&outside, &["toolchain"], &[]);
    settings.readable.push(ourselves.parent().unwrap().into());
    let launchers = ["/proc/1/exe".to_owned(), format!("/proc/{}/exe", std::process::id())];
    for mut sandbox in sandboxes(&settings) {
        sandbox.allows("execute", &compiler);
        for path in [&copy, &ourselves.to_str().unwrap().to_owned()].into_iter().chain(&launchers) {
            sandbox.refuses("execute", path);
            assert_eq!(sandbox.run("read", path).stdout, b"");
        }
    }
}

#[test]
fn a_slot_retires_when_an_upgrade_replaces_kletka() {
    let outside = Outside::new();
    let copy = outside.program("bin/kletka");
    for mut sandbox in sandboxes(&showing(&outside, &["bin"], &[])) {
        fs::rename(outside.program("bin/newer"), &copy).unwrap();
        let outcome = sandbox.slot.run(&Run::new(sandbox.role, &command("read", &copy), LIMITS));
        assert!(matches!(outcome, Err(Error::Stale)), "{outcome:?}");
    }
}

#[test]
fn the_callers_environment_and_open_files_stay_outside() {
    let outside = Outside::new();
    let canary = fs::File::open(outside.canary("secret")).unwrap();
    // Leak a descriptor: without close-on-exec, and numbered above any that the probe opens.
    let leaked = rustix::io::fcntl_dupfd_cloexec(&canary, 40).unwrap();
    rustix::io::fcntl_setfd(&leaked, rustix::io::FdFlags::empty()).unwrap();
    let attempts =
        [("variable", "PATH".to_owned()), ("descriptor", leaked.as_raw_fd().to_string())];
    for mut sandbox in default_sandboxes() {
        for (action, argument) in &attempts {
            outside.allows(action, argument);
            sandbox.refuses(action, argument);
        }
        (3..16).for_each(|descriptor| sandbox.refuses("descriptor", descriptor));
    }
}

#[test]
fn nothing_is_left_for_the_next_run() {
    let outside = Outside::new();
    outside.allows("create", "note");
    outside.allows("read", "note");
    outside.allows("litter", 3);
    for mut sandbox in default_sandboxes() {
        sandbox.allows("create", "note");
        sandbox.refuses("read", "note");
        sandbox.run("litter", 300);
        sandbox.refuses("list", "deep");
        sandbox.refuses("write", "closed/file");
        sandbox.allows("create", "closed");
    }
}

#[test]
fn a_failure_that_a_full_disk_could_explain_is_not_the_compiler_s() {
    let limits = Limits { output: ByteSize::pib(1), ..LIMITS };
    let failing = command("read", "no-such-file");
    for mut sandbox in default_sandboxes() {
        let outcome = sandbox.slot.run(&Run::new(sandbox.role, &failing, limits));
        if (sandbox.level, sandbox.role) == (Level::Landlock, Role::Compiler) {
            assert!(matches!(outcome, Err(Error::NoRoom)), "{outcome:?}");
        } else {
            assert_eq!(outcome.unwrap().ending, Ending::Exited(1));
        }
    }
}
