//! An invisible character in a string. Outside strings the judge replaces them by itself.

use kletka_kit::Message;

use super::{Attempt, Code, Explainer, Fault, Halt, Hint, Runner, mends_compile_error};
use crate::invisible;

/// The source without invisible characters, and the hint to show if that fixes it.
fn without_invisible(code: &Code, failing_line: Option<u32>) -> Option<(String, Hint)> {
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
    let column = code.text[..offset].chars().rev().take_while(|&c| c != '\n').count() + 1;
    let message =
        message.with("character", format!("U+{:04X}", u32::from(character))).with("column", column);
    let hint = Hint::new("invisible-character", message).at(code.line_at(offset));
    Some((invisible::replaced(code.text, |_| true), hint))
}

pub(super) fn in_compile_error(
    runner: &Runner,
    language: &str,
    code: &Code,
    errors: &[Fault],
) -> Result<Option<Hint>, Halt> {
    let Some(first) = errors.first() else { return Ok(None) };
    let Some((text, hint)) = without_invisible(code, first.line) else { return Ok(None) };
    Ok(mends_compile_error(runner, language, code, first, &text)?.then_some(hint))
}

impl Explainer<'_> {
    pub(super) fn invisible_character(&mut self, failure: &Attempt) -> Result<Option<Hint>, Halt> {
        let Some((text, hint)) = without_invisible(&self.code, None) else { return Ok(None) };
        Ok(self.is_mended_by(&text, failure)?.then_some(hint))
    }
}
