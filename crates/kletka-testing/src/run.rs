//! Assertions about a finished command. They chain, and a failure shows all that it printed.

use std::fmt;
use std::process::Output;

use super::mentions;

pub struct Run {
    call: String,
    /// `None` after a signal.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn new(arguments: &[&str], output: Output) -> Self {
        Self {
            call: format!("kletka {}", arguments.join(" ")),
            status: output.status.code(),
            stdout: String::from_utf8_lossy(&output.stdout).into(),
            stderr: String::from_utf8_lossy(&output.stderr).into(),
        }
    }

    #[track_caller]
    pub fn succeeds(self) -> Self {
        self.exits(0)
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert!(self.status == Some(status), "expected status {status} of {self}");
        self
    }

    /// Standard output holds `text`.
    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert!(mentions(&self.stdout, text), "expected {text:?} on stdout of {self}");
        self
    }

    #[track_caller]
    pub fn prints_exactly(self, text: &str) -> Self {
        assert!(self.stdout == text, "expected exactly {text:?} on stdout of {self}");
        self
    }

    /// Standard error holds `text`.
    #[track_caller]
    pub fn complains(self, text: &str) -> Self {
        assert!(mentions(&self.stderr, text), "expected {text:?} on stderr of {self}");
        self
    }

    /// Neither stream holds `text`.
    #[track_caller]
    pub fn never_says(self, text: &str) -> Self {
        let is_said = mentions(&self.stdout, text) || mentions(&self.stderr, text);
        assert!(!is_said, "did not expect {text:?} from {self}");
        self
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error} in {self}"))
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { call, status, stdout, stderr } = self;
        write!(f, "`{call}`: {status:?}\n--- stdout\n{stdout}\n--- stderr\n{stderr}")
    }
}
