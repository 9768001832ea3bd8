//! A Russian letter as a Pascal `char`. It fits one in a code page, but not in UTF-8.

use kletka_kit::Message;

use super::{Code, Fault, Halt, Hint, Lab, mends_compile_error};

/// The source with a one-byte constant for each such letter, and the hint for the case that this
/// mends it.
fn in_one_byte(code: &Code, failing_line: Option<u32>) -> Option<(String, Hint)> {
    let mut text = code.text.to_owned();
    let mut blamed = None;
    for inside in code.literals.iter().rev() {
        let Ok(letter @ 'Ѐ'..='џ') = code.text[inside.clone()].parse() else { continue };
        if !code.text[inside.end..].starts_with('\'') {
            continue;
        }
        // The letters keep their order, so that a range of them stays one.
        let byte = 128 + (u32::from(letter) - u32::from('Ѐ'));
        text.replace_range(inside.start - 1..=inside.end, &format!("#{byte}"));
        let line = code.line_at(inside.start);
        if blamed.is_none_or(|(_, other)| Some(other) != failing_line) {
            blamed = Some((letter, line));
        }
    }
    let (letter, line) = blamed?;
    let message = Message::new("explain-wide-letter").with("letter", letter);
    Some((text, Hint::new("wide-letter", message).at(line)))
}

pub(super) fn in_compile_error(
    lab: &Lab,
    language: &str,
    code: &Code,
    errors: &[Fault],
) -> Result<Option<Hint>, Halt> {
    let Some(first) = errors.first() else { return Ok(None) };
    let Some((text, hint)) = in_one_byte(code, first.line) else { return Ok(None) };
    Ok(mends_compile_error(lab, language, code, first, &text)?.then_some(hint))
}
