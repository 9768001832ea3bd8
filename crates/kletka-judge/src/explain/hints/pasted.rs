//! The hint for an invisible character in a string. Outside strings the judge replaces them itself.

use kletka_kit::Message;

use super::{Code, Hint};
use crate::invisible;

/// The source without invisible characters, and the hint to show if that fixes it.
pub(super) fn without_invisible(code: &Code, failing_line: Option<u32>) -> Option<(String, Hint)> {
    const MAX_SUSPECTS: usize = 50;
    let suspects = code.text.char_indices().filter(|&(offset, character)| {
        invisible::plain_form(character).is_some() && code.is_in_string(offset)
    });
    let (offset, character) = suspects
        .take(MAX_SUSPECTS)
        .min_by_key(|&(offset, _)| Some(code.line_at(offset)) != failing_line)?;
    let message = match invisible::plain_form(character) {
        Some("") => Message::new("explain-invisible-character"),
        _ => Message::new("explain-odd-space"),
    };
    let column = code.column_at(offset);
    let message =
        message.with("character", format!("U+{:04X}", u32::from(character))).with("column", column);
    let hint = Hint::new("invisible-character", message).at(code.line_at(offset));
    Some((invisible::replaced(code.text, |_| true), hint))
}
