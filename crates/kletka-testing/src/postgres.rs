//! A PostgreSQL server that one test may crash or set up in its own way. It listens on a socket in
//! its own folder, and on a port only if asked to.

use std::fs;
use std::net::TcpListener;
use std::path::PathBuf;
use std::process::{Command, Output};

use tempfile::TempDir;

pub struct Postgres {
    folder: TempDir,
    fsync: bool,
    /// Further options of the server, which override the usual ones.
    overrides: String,
}

impl Postgres {
    /// Without `fsync` it still survives its own crash, though not the machine's.
    pub fn start(fsync: bool) -> Self {
        let folder = TempDir::with_prefix("kletka-postgresql-").unwrap();
        let server = Self { folder, fsync, overrides: String::new() };
        if is_root() {
            check(
                Command::new("chown").arg("postgres").arg(server.folder.path()).output().unwrap(),
            );
        }
        let options = [
            "--no-sync",
            "--encoding=UTF8",
            "--locale=C",
            "--auth-local=trust",
            "--auth-host=password",
            "-U",
            "kletka",
        ];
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

    /// Restarts on a free port of 127.0.0.1, which it gives. `options` go to the server.
    pub fn restart_on_a_port(&mut self, options: &str) -> u16 {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        self.overrides = format!("-h 127.0.0.1 -p {port} {options}");
        self.control(&["restart"]);
        port
    }

    /// Makes the self-signed certificate that `ssl=on` uses, as the manual does. Gives its file.
    pub fn make_certificate(&self, host: &str) -> PathBuf {
        let arguments = format!(
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 3650 \
             -subj /CN={host} -addext subjectAltName=DNS:{host} -addext basicConstraints=CA:FALSE \
             -keyout data/server.key -out data/server.crt"
        );
        check(self.as_owner().arg("openssl").args(arguments.split(' ')).output().unwrap());
        self.folder.path().join("data/server.crt")
    }

    fn control(&self, action: &[&str]) {
        let Self { folder, fsync, overrides } = self;
        let options =
            format!("-h '' -p 5432 -k {} -c fsync={fsync} {overrides}", folder.path().display());
        let arguments = ["--log=log", "--timeout=170", "--options", &options];
        check(self.tool("pg_ctl", &[action, &arguments].concat()));
    }

    fn tool(&self, name: &str, arguments: &[&str]) -> Output {
        self.as_owner().arg(find(name)).args(["--pgdata", "data"]).args(arguments).output().unwrap()
    }

    fn as_owner(&self) -> Command {
        // PostgreSQL refuses to run as root.
        let mut command = Command::new(if is_root() { "runuser" } else { "env" });
        if is_root() {
            command.args(["-u", "postgres", "--"]);
        }
        command.current_dir(self.folder.path());
        command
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
