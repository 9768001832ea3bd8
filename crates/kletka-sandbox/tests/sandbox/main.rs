//! The sandbox from outside, at both levels and in both roles.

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

use harness::{Outside, is_root, plain_cells};

/// An id that owns nothing on the machine.
const ORDINARY_USER: u32 = 65533;

/// Root takes other paths through the launcher than anyone else, so as root this test runs all the
/// others again as an ordinary user.
#[test]
fn programs_are_unprivileged_whoever_starts_them() {
    for mut cell in plain_cells() {
        cell.refuses("is-root", "");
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
