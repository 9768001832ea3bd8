//! A PostgreSQL server that one test may crash. It listens only on a socket in its own folder.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use tempfile::TempDir;

pub struct Postgres {
    folder: TempDir,
    fsync: bool,
}

impl Postgres {
    /// Without `fsync` it still survives its own crash, though not the machine's.
    pub fn start(fsync: bool) -> Self {
        let server = Self { folder: TempDir::with_prefix("kletka-postgresql-").unwrap(), fsync };
        if is_root() {
            check(
                Command::new("chown").arg("postgres").arg(server.folder.path()).output().unwrap(),
            );
        }
        let options =
            ["--no-sync", "--encoding=UTF8", "--locale=C", "--auth=trust", "-U", "kletka"];
        check(server.tool("initdb", &options));
        server.control(&["start"]);
        server
    }

    pub fn url(&self) -> String {
        let socket = self.folder.path().to_str().unwrap().replace('/', "%2F");
        format!("postgres://kletka@{socket}:5432/postgres")
    }

    /// With no checkpoint and no word to its clients, as in a crash.
    pub fn crash_and_restart(&self) {
        self.control(&["restart", "--mode=immediate"]);
    }

    fn control(&self, action: &[&str]) {
        let options =
            format!("-h '' -p 5432 -k {} -c fsync={}", self.folder.path().display(), self.fsync);
        let arguments = ["--log=log", "--timeout=170", "--options", &options];
        check(self.tool("pg_ctl", &[action, &arguments].concat()));
    }

    fn tool(&self, name: &str, arguments: &[&str]) -> Output {
        // PostgreSQL refuses to run as root.
        let mut command = Command::new(if is_root() { "runuser" } else { "env" });
        if is_root() {
            command.args(["-u", "postgres", "--"]);
        }
        command.arg(find(name)).args(["--pgdata", "data"]).args(arguments);
        command.current_dir(self.folder.path()).output().unwrap()
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.tool("pg_ctl", &["stop", "--mode=immediate"]);
    }
}

fn is_root() -> bool {
    rustix::process::geteuid().is_root()
}

/// Debian keeps these programs off the `PATH`.
fn find(name: &str) -> PathBuf {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let found = versions.map(|it| it.path().join("bin").join(name)).filter(|it| it.exists());
    found.max().unwrap_or_else(|| name.into())
}

#[track_caller]
fn check(output: Output) {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
