//! Results go to standard output, everything else to standard error. Colours are stripped unless
//! the stream is a terminal, and a closed pipe is not an error, so `println!` is never used.

use std::io::{self, Write};

use kletka_problem::Locale;
use kletka_render::{phrase, say, terminal};
use serde::Serialize;

use crate::failure::{Failure, Status};

/// Longer lines of prose are hard to read.
const MAX_PROSE_COLUMNS: usize = 100;

/// Prints text for a person. Untrusted text must first go through
/// [`kletka_render::terminal::harmless`].
pub fn print(text: &str) -> Result<(), Failure> {
    write(anstream::stdout().lock(), text.as_bytes())
}

/// Prints data for a program, byte for byte.
pub fn print_data(bytes: &[u8]) -> Result<(), Failure> {
    write(io::stdout().lock(), bytes)
}

pub fn print_json(value: &impl Serialize) -> Result<(), Failure> {
    print_data(format!("{}\n", serde_json::to_string_pretty(value)?).as_bytes())
}

/// Like [`print`], to standard error.
pub fn log(text: &str) {
    // There is nowhere left to say that this failed.
    let _ = anstream::stderr().write_all(text.as_bytes());
}

/// Says why a command failed, and gives its exit status.
pub fn report(failure: &Failure, locale: Locale) -> Status {
    let lines: Vec<String> = failure.messages.iter().map(|message| say(locale, message)).collect();
    let label = terminal::styled(terminal::BAD, &phrase(locale, "cli-error"));
    log(&format!("{label} {}\n", terminal::harmless(&lines.join("\n"))));
    failure.status
}

/// How many columns the text may take.
pub fn width() -> usize {
    let size = terminal_size::terminal_size_of(io::stdout());
    size.map_or(MAX_PROSE_COLUMNS, |(width, _)| usize::from(width.0).clamp(20, MAX_PROSE_COLUMNS))
}

fn write(mut stream: impl Write, bytes: &[u8]) -> Result<(), Failure> {
    match stream.write_all(bytes).and_then(|()| stream.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
