//! Failures of the sandbox itself. A program that crashes or exceeds a limit is not an error: that
//! is reported in an [`Outcome`](crate::Outcome).

use std::io;

use crate::Level;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the {} level of isolation is not available: {detail}", level.code())]
    Unavailable { level: Level, detail: String },
    #[error("cannot start {program}: {source}")]
    CannotStart { program: String, source: io::Error },
    #[error("the machine is too busy to give the program its CPU time")]
    Starved,
    #[error("the temporary folder's disk is full")]
    NoRoom,
    #[error("a hidden file was replaced, so the slot must be started anew")]
    Stale,
    #[error("the sandbox failed: {0}")]
    Io(io::Error),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::NoRoom,
            _ => Self::Io(error),
        }
    }
}

/// Adds the name of the failed step to an I/O error, because "Operation not permitted" alone does
/// not say what was attempted.
pub(crate) trait During<T> {
    fn during(self, step: impl std::fmt::Display) -> io::Result<T>;
}

impl<T, E: Into<io::Error>> During<T> for Result<T, E> {
    fn during(self, step: impl std::fmt::Display) -> io::Result<T> {
        self.map_err(|error| {
            let error = error.into();
            io::Error::new(error.kind(), format!("{step}: {error}"))
        })
    }
}
