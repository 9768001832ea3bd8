//! Tests of the sandbox's public interface, at both isolation levels, for programs and compilers.

mod files;
mod harness;
mod leaks;
mod limits;
mod neighbours;
mod runs;
mod warm;

use std::os::unix::process::CommandExt;
use std::process::Command;
use std::{env, fs};

use harness::{Outside, default_sandboxes, is_root};

/// A user id that owns no files on the machine.
const ORDINARY_USER: u32 = 65533;

/// The launcher runs different code for root than for other users. So when this test runs as root,
/// it also reruns all the tests as an ordinary user.
#[test]
fn programs_are_unprivileged_whoever_starts_them() {
    for mut sandbox in default_sandboxes() {
        sandbox.refuses("is-root", "");
    }
    if is_root() {
        let outside = Outside::new();
        let tests = outside.file("tests", &fs::read(env::current_exe().unwrap()).unwrap(), 0o755);
        let mut again = Command::new(tests);
        again.uid(ORDINARY_USER).gid(ORDINARY_USER).current_dir("/").env("TMPDIR", "/tmp");
        let again = again.output().unwrap();
        assert!(again.status.success(), "{}", String::from_utf8_lossy(&again.stdout));
    }
}
