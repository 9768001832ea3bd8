//! Why a call was refused, in a form that any front end can put into words.

use std::fmt;
use std::time::Duration;

use kletka_kit::Message;

pub type Result<T> = std::result::Result<T, Error>;

pub(crate) const DISK_FULL: &str = "archive-disk-full";
pub(crate) const DATABASE_DAMAGED: &str = "archive-database-damaged";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    Invalid,
    Unauthenticated,
    Forbidden,
    NotFound,
    Conflict,
    TooLarge,
    TooMany,
    /// Worth retrying: the database is unreachable or the disk is full.
    Unavailable,
    Internal,
}

#[derive(Clone, Debug)]
pub struct Error {
    pub kind: ErrorKind,
    pub message: Message,
    pub retry_after: Option<Duration>,
}

impl Error {
    pub fn new(kind: ErrorKind, message: Message) -> Self {
        Self { kind, message, retry_after: None }
    }

    pub(crate) fn of(kind: ErrorKind, code: &str) -> Self {
        Self::new(kind, Message::new(code))
    }

    pub(crate) fn invalid(message: Message) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    pub(crate) fn too_large(code: &str, limit_bytes: usize) -> Self {
        Self::new(ErrorKind::TooLarge, Message::new(code).with("kib", limit_bytes / 1024))
    }

    pub(crate) fn wait(code: &str, wait: Duration) -> Self {
        let seconds = wait.as_secs() + 1;
        let message = Message::new(code).with("seconds", seconds);
        Self { kind: ErrorKind::TooMany, message, retry_after: Some(Duration::from_secs(seconds)) }
    }

    pub(crate) fn is_database_corrupt(&self) -> bool {
        self.message.code == DATABASE_DAMAGED
    }

    /// The cause goes to the log only: it can quote queries and paths.
    pub(crate) fn internal(cause: impl fmt::Display) -> Self {
        tracing::error!("{cause}");
        Self::of(ErrorKind::Internal, "archive-internal")
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&kletka_render::say(kletka_problem::Locale::En, &self.message))
    }
}

impl std::error::Error for Error {}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        let code = match &error {
            sqlx::Error::Database(error) => outage_message_code(&error.code().unwrap_or_default()),
            sqlx::Error::Io(_)
            | sqlx::Error::Tls(_)
            | sqlx::Error::PoolTimedOut
            | sqlx::Error::PoolClosed => Some("archive-database-away"),
            _ => None,
        };
        let Some(code) = code else { return Self::internal(error) };
        tracing::warn!("{error}");
        Self::of(ErrorKind::Unavailable, code)
    }
}

pub(crate) fn is_disk_full(error: &sqlx::Error) -> bool {
    let code = error.as_database_error().and_then(|error| error.code());
    code.is_some_and(|code| outage_message_code(&code) == Some(DISK_FULL))
}

pub(crate) fn is_database_corrupt(error: &sqlx::Error) -> bool {
    let code = error.as_database_error().and_then(|error| error.code());
    code.is_some_and(|code| outage_message_code(&code) == Some(DATABASE_DAMAGED))
}

/// The message code for a database error that comes from the environment and not from the query.
fn outage_message_code(code: &str) -> Option<&'static str> {
    const SQLSTATE_LENGTH: usize = 5;
    if code.len() == SQLSTATE_LENGTH {
        return match (&code[..2], code) {
            (_, "53100") => Some(DISK_FULL),
            (_, "XX001" | "XX002" | "58P01") => Some(DATABASE_DAMAGED),
            (_, "42501") => Some("archive-no-database-right"),
            ("08" | "40" | "53" | "57", _) | (_, "25P03") => Some("archive-database-away"),
            _ => None,
        };
    }
    // The low byte of SQLite's code is the family: 5 busy, 6 locked, 10 input/output, 13 full,
    // 14 cannot open a file, as when the process is out of descriptors, 11 corrupt, 26 not a
    // database.
    match code.parse::<u32>().ok()? & 0xff {
        5 | 6 | 14 => Some("archive-database-away"),
        10 | 13 => Some(DISK_FULL),
        11 | 26 => Some(DATABASE_DAMAGED),
        _ => None,
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::internal(error)
    }
}

impl From<tokio::task::JoinError> for Error {
    fn from(error: tokio::task::JoinError) -> Self {
        Self::internal(error)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_disk_is_told_from_a_bad_query() {
        assert_eq!(outage_message_code("13"), Some("archive-disk-full"));
        assert_eq!(outage_message_code("53100"), Some("archive-disk-full"));
        assert_eq!(outage_message_code("57P01"), Some("archive-database-away"));
        assert_eq!(outage_message_code("2067"), None);
        assert_eq!(outage_message_code("23505"), None);
    }
}
