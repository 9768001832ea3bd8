//! Our own failures. None of them says anything about the program that was sent.

use kletka_kit::Message;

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
    Sandbox(#[from] kletka_sandbox::Error),
    #[error("cannot keep generated tests: {0}")]
    Storage(#[from] std::io::Error),
    #[error("stopped on request")]
    Stopped,
}

impl Error {
    /// What happened and, where we know it, how to mend it.
    pub fn message(&self) -> Message {
        match self {
            Self::NoIsolation(message)
            | Self::BadSetting(message)
            | Self::LanguageUnavailable(message) => message.clone(),
            Self::UnknownLanguage(id) => {
                Message::new("judge-unknown-language").quoting("language", id)
            }
            Self::Sandbox(error) => {
                Message::new("judge-sandbox-failed").with("detail", error.to_string())
            }
            Self::Storage(error) => {
                Message::new("judge-no-cache").with("detail", error.to_string())
            }
            Self::Stopped => Message::new("judge-stopped"),
        }
    }
}
