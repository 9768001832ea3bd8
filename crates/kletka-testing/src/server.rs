//! A running `kletka serve` or `kletka worker`, killed when it is dropped.

use std::fs;
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::NamedTempFile;

/// Generous, because the machine may be busy with other tests.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Server {
    /// `http://127.0.0.1:PORT`, with no slash at the end.
    pub url: String,
    child: Child,
    log: NamedTempFile,
}

impl Server {
    /// Does not wait for it to start, and leaves `url` empty.
    pub fn spawn(mut command: Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        let stream = || fs::File::options().append(true).open(log.path()).unwrap();
        let child = command.stdout(stream()).stderr(stream()).spawn().unwrap();
        Self { url: String::new(), child, log }
    }

    pub fn start(command: Command) -> Self {
        let mut server = Self::spawn(command);
        let link = server.wait_for(|word| word.starts_with("http://127.0.0.1:"));
        server.url = link.split('/').take(3).collect::<Vec<_>>().join("/");
        server
    }

    /// The link that makes the first account: the first one printed that has a path.
    pub fn first_account_link(&mut self) -> String {
        let start = format!("{}/", self.url);
        self.wait_for(|word| word.strip_prefix(&start).is_some_and(|path| !path.is_empty()))
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Waits for it to end. `None` if a signal ended it.
    pub fn exit_status(&mut self) -> Option<i32> {
        let start = Instant::now();
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status.code();
            }
            assert!(start.elapsed() < PATIENCE, "it does not stop");
            sleep(Duration::from_millis(20));
        }
    }

    /// All that it has printed on either stream.
    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.log.path()).unwrap()).into()
    }

    fn wait_for(&mut self, is_wanted: impl Fn(&str) -> bool) -> String {
        let start = Instant::now();
        loop {
            let log = self.log();
            let whole_lines = log.rsplit_once('\n').map_or("", |(lines, _)| lines);
            if let Some(word) = whole_lines.split_whitespace().find(|word| is_wanted(word)) {
                return word.to_owned();
            }
            let is_alive = self.child.try_wait().unwrap().is_none();
            assert!(is_alive && start.elapsed() < PATIENCE, "no link in:\n{}", self.log());
            sleep(Duration::from_millis(5));
        }
    }
}

impl Drop for Server {
    /// Sends SIGKILL, so dropping a server also stands for a crash.
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        if std::thread::panicking() {
            eprintln!("--- the server's log\n{}", self.log());
        }
    }
}
