//! Reading the files that a command is given.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::os::fd::AsFd;
use std::path::Path;

use kletka_kit::Message;
use kletka_problem::{Locale, text};

use crate::failure::Failure;
use crate::output;

/// The name that stands for standard input.
pub const STDIN_PATH: &str = "-";

/// The course's largest test takes 18 MB when it is saved as UTF-16.
const MAX_TEXT_BYTES: u64 = 64 << 20;

/// Reads a file or standard input, and refuses more than `max_bytes` without reading on.
pub fn bytes(path: &Path, max_bytes: u64, locale: Locale) -> Result<Vec<u8>, Failure> {
    let unreadable = |error| Failure::of_file(path, &error);
    let file = open(path, locale).map_err(unreadable)?;
    let known_size = file.metadata().map_or(0, |metadata| metadata.len());
    let mut bytes = Vec::new();
    if known_size <= max_bytes {
        bytes.reserve_exact(known_size as usize + 1);
        file.take(max_bytes + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    }
    if known_size.max(bytes.len() as u64) > max_bytes {
        let limit = match max_bytes >> 20 {
            0 => Message::new("cli-kib").with("count", max_bytes >> 10),
            mib => Message::new("cli-mib").with("count", mib),
        };
        let message = Message::new("cli-file-too-large").with("file", name(path));
        return Err(Failure::bad_call(message.with("limit", limit)));
    }
    Ok(bytes)
}

/// Reads an input or output file as text, detecting its encoding.
pub fn text(path: &Path, locale: Locale) -> Result<String, Failure> {
    bytes(path, MAX_TEXT_BYTES, locale).map(text::decode_owned)
}

/// The failure for a file that is not a valid input of the problem.
pub fn invalid(path: &Path, reason: Message) -> Failure {
    Failure::bad_call(Message::new("cli-bad-input").with("file", name(path))).and(reason)
}

fn name(path: &Path) -> String {
    if path == Path::new(STDIN_PATH) { "stdin".to_owned() } else { path.display().to_string() }
}

fn open(path: &Path, locale: Locale) -> io::Result<File> {
    if path != Path::new(STDIN_PATH) {
        return File::open(path);
    }
    if io::stdin().is_terminal() {
        output::log(&format!("{}\n", kletka_render::phrase(locale, "cli-type-input")));
    }
    io::stdin().as_fd().try_clone_to_owned().map(File::from)
}
