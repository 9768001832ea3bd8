//! Failures that say nothing about the program that was sent: our own, and those of a problem.

use kletka_kit::Message;
use kletka_sandbox as sandbox;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("this machine allows no sandbox: {:?}", .0.arguments)]
    NoIsolation(Message),
    #[error("a setting is wrong: {:?}", .0.arguments)]
    BadSetting(Message),
    #[error("there is no language `{0}`")]
    UnknownLanguage(String),
    #[error("a language does not work on this machine: {:?}", .0.arguments)]
    LanguageUnavailable(Message),
    #[error("the sandbox failed: {0}")]
    Sandbox(#[from] sandbox::Error),
    #[error("cannot keep generated tests: {0}")]
    Storage(#[from] std::io::Error),
    #[error("a file of the problem cannot be had just now: {:?}", .0.arguments)]
    FileUnavailable(Message),
    #[error("a run failed, and `ulimit {0}` gave it less than it was promised")]
    InheritedLimit(&'static str),
    #[error("stopped on request")]
    Stopped,
}

/// Why a problem's own parts, such as its validator or its model solution, gave no result.
#[derive(Debug)]
pub enum Setback<Reason = Message> {
    /// They refused the input or are broken themselves. Trying again would give the same.
    Refused(Reason),
    /// The judge failed, so nothing is known about them.
    Failed(Error),
}

impl<Reason> Setback<Reason> {
    /// The reason for a refusal. A failure of the judge stays an error.
    pub fn refusal(self) -> Result<Reason, Error> {
        match self {
            Self::Refused(reason) => Ok(reason),
            Self::Failed(error) => Err(error),
        }
    }

    /// For callers that can do without the result, and need no reason.
    pub fn none_if_refused<T>(result: Result<T, Self>) -> Result<Option<T>, Error> {
        result.map(Some).or_else(|setback| setback.refusal().map(|_| None))
    }
}

impl Setback {
    /// A failure to read a problem's file is ours if the file is only unavailable for now.
    pub(crate) fn of_unreadable_file(why: Message) -> Self {
        Error::error_if_file_unavailable(why).map_or_else(Self::Failed, Self::Refused)
    }
}

impl<Reason> From<Error> for Setback<Reason> {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl Error {
    /// Whether the error comes from the machine's current state, so that a later retry may succeed
    /// but an immediate one will not.
    pub fn is_transient(&self) -> bool {
        matches!(
            self,
            Self::Storage(_)
                | Self::FileUnavailable(_)
                | Self::InheritedLimit(_)
                | Self::Sandbox(sandbox::Error::NoRoom | sandbox::Error::Unavailable { .. })
        )
    }

    /// Classifies a failure to read a problem's file: `Err` if the file is only unavailable for
    /// now, and `Ok(why)` if it is the author's fault.
    pub(crate) fn error_if_file_unavailable(why: Message) -> Result<Message, Self> {
        if why.code == kletka_problem::FILE_AWAY {
            Err(Self::FileUnavailable(why))
        } else {
            Ok(why)
        }
    }

    /// What happened and, where we know it, how to mend it.
    pub fn message(&self) -> Message {
        match self {
            Self::NoIsolation(message)
            | Self::BadSetting(message)
            | Self::FileUnavailable(message)
            | Self::LanguageUnavailable(message) => message.clone(),
            Self::UnknownLanguage(id) => {
                Message::new("judge-unknown-language").quoting("language", id)
            }
            Self::Sandbox(sandbox::Error::NoRoom) => Message::new("judge-no-room"),
            Self::Sandbox(error) => {
                Message::new("judge-sandbox-failed").with("detail", error.to_string())
            }
            Self::Storage(error) => {
                Message::new("judge-no-cache").with("detail", error.to_string())
            }
            Self::InheritedLimit(option) => {
                Message::new("judge-inherited-limit").with("option", *option)
            }
            Self::Stopped => Message::new("judge-stopped"),
        }
    }
}
