//! Reads what the sandbox reports of a finished process.

use kletka_sandbox::{Ending, Outcome};

const MAX_LOG_BYTES: usize = 32 * 1024;

pub(crate) fn succeeded(outcome: &Outcome) -> bool {
    outcome.exceeded.is_none() && outcome.ending == Ending::Exited(0)
}

pub(crate) fn log(outcome: &Outcome) -> String {
    let streams = [&outcome.stdout, &outcome.stderr];
    streams.map(|bytes| printable(bytes, MAX_LOG_BYTES)).concat()
}

/// The beginning of what a program printed, as text that any database and page can hold.
pub(crate) fn printable(bytes: &[u8], max_bytes: usize) -> String {
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(max_bytes)]).replace("\r\n", "\n");
    let text = text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "\u{fffd}");
    // The cut may have fallen inside a character.
    if bytes.len() > max_bytes { format!("{}…", text.trim_end_matches('\u{fffd}')) } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn printed_text_is_cut_and_made_harmless() {
        assert_eq!(printable(b"a\0\x1b\xff\r\n", 99), "a\u{fffd}\u{fffd}\u{fffd}\n");
        assert_eq!(printable("да".as_bytes(), 3), "д…");
    }
}
