//! Kumir's interpreter, which Kletka carries inside itself.
//!
//! It is a separate executable with none of Kletka's content, and reaches the sandbox as a file on
//! the shelf. So Kletka's own binary stays hidden, and nothing is installed or written to disk.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use kletka_sandbox::{File, SHELF};

use crate::pool::Shelf;

const NAME: &str = "kumir";

/// By which a sandboxed command starts it.
pub fn path() -> PathBuf {
    Path::new(SHELF).join(NAME)
}

/// Adds it to a program's files, in place of any that has its name.
pub fn add_to(files: &mut Vec<File>) {
    files.retain(|file| file.name != NAME);
    files.push(File { name: NAME.to_owned(), content: kletka_kumir::INTERPRETER.to_vec() });
}

/// A shelf that holds nothing else.
pub fn shelf() -> &'static Shelf {
    static ALONE: LazyLock<Shelf> = LazyLock::new(|| {
        let mut files = Vec::new();
        add_to(&mut files);
        Shelf::new(files)
    });
    &ALONE
}
