//! Kumir's interpreter, which Kletka carries inside itself.
//!
//! It is a separate executable with none of Kletka's content, and reaches the sandbox as one of a
//! run's read-only files. So Kletka's own binary stays hidden, and nothing is installed or written
//! to disk.

use std::path::{Path, PathBuf};

use kletka_sandbox::{File, SHELF};

const NAME: &str = "kumir";

/// The interpreter's path inside the sandbox.
pub fn path() -> PathBuf {
    Path::new(SHELF).join(NAME)
}

pub fn file() -> File {
    File { name: NAME.to_owned(), content: kletka_kumir::INTERPRETER.to_vec() }
}
