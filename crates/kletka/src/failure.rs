//! Exit statuses and errors of commands.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use kletka_judge::{Error, Verdict};
use kletka_kit::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Success = 0,
    /// The program, output or package that was checked is wrong.
    Wrong = 1,
    /// Invalid arguments or input.
    BadCall = 2,
    OurFailure = 3,
}

pub type Outcome = Result<Status, Failure>;

/// Why a command could not do its work. `?` converts any other error into an internal failure.
#[derive(Debug)]
pub struct Failure {
    pub status: Status,
    pub messages: Vec<Message>,
}

impl Status {
    /// `Success` if what was checked is right, otherwise `Wrong`.
    pub fn of(is_right: bool) -> Self {
        if is_right { Self::Success } else { Self::Wrong }
    }

    /// The status for a verdict code. `JE` is the judge's failure, so it is not [`Self::Wrong`].
    pub fn of_verdict(code: &str) -> Self {
        if code == Verdict::JudgeError.code() {
            return Self::OurFailure;
        }
        Self::of(code == Verdict::Accepted.code())
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

impl Failure {
    pub fn bad_call(message: Message) -> Self {
        Self { status: Status::BadCall, messages: vec![message] }
    }

    pub fn ours(message: Message) -> Self {
        Self { status: Status::OurFailure, messages: vec![message] }
    }

    /// A file or folder that the user named cannot be used.
    pub fn of_file(path: &Path, error: &io::Error) -> Self {
        let message = match error.kind() {
            io::ErrorKind::NotFound => Message::new("cli-file-missing"),
            io::ErrorKind::PermissionDenied => Message::new("cli-file-forbidden"),
            io::ErrorKind::IsADirectory => Message::new("cli-file-is-folder"),
            _ => Message::new("cli-file-failed").with("detail", error.to_string()),
        };
        Self::bad_call(message.with("file", path.display().to_string()))
    }

    pub fn of_judge(error: Error) -> Self {
        match error {
            Error::BadSetting(_) | Error::UnknownLanguage(_) => Self::bad_call(error.message()),
            _ => Self::ours(error.message()),
        }
    }

    /// Adds a line: a detail, or what to do.
    #[must_use]
    pub fn and(mut self, message: Message) -> Self {
        self.messages.push(message);
        self
    }
}

impl<E: Into<anyhow::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::ours(Message::new("cli-failed").with("detail", format!("{:#}", error.into())))
    }
}
