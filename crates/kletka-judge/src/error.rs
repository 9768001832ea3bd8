//! Our own failures. None of them says anything about the program that was sent.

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
    FileAway(Message),
    #[error("a run failed, and `ulimit {0}` gave it less than it was promised")]
    InheritedLimit(&'static str),
    #[error("stopped on request")]
    Stopped,
}

impl Error {
    /// Whether the error comes from the machine's current state, so that a later retry may succeed
    /// but an immediate one will not.
    pub fn is_transient(&self) -> bool {
        matches!(
            self,
            Self::Storage(_)
                | Self::FileAway(_)
                | Self::InheritedLimit(_)
                | Self::Sandbox(sandbox::Error::NoRoom | sandbox::Error::Unavailable { .. })
        )
    }

    /// Classifies a failure to read a problem's file: `Err` if the file is only unavailable for
    /// now, and `Ok(why)` if it is the author's fault.
    pub(crate) fn error_if_file_unavailable(why: Message) -> Result<Message, Self> {
        if why.code == kletka_problem::FILE_AWAY { Err(Self::FileAway(why)) } else { Ok(why) }
    }

    /// What happened and, where we know it, how to mend it.
    pub fn message(&self) -> Message {
        match self {
            Self::NoIsolation(message)
            | Self::BadSetting(message)
            | Self::FileAway(message)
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
