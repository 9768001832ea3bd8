//! Replaces the invisible characters that come with code copied from a web page, chat or document.

use crate::Code;

/// The replacement for a special space or zero-width character. `None` for other characters.
pub(crate) fn plain_form(character: char) -> Option<&'static str> {
    match character {
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => Some(" "),
        // Unicode's own line breaks. A real one here would move the line numbers.
        '\u{2028}' | '\u{2029}' => Some(" "),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{feff}' => Some(""),
        '\u{2060}'..='\u{2069}' => Some(""),
        _ => None,
    }
}

/// Replaces each invisible character in `text` whose byte offset satisfies `is_chosen`.
pub(crate) fn replaced(text: &str, is_chosen: impl Fn(usize) -> bool) -> String {
    let mut plain = String::with_capacity(text.len());
    for (offset, character) in text.char_indices() {
        match plain_form(character).filter(|_| is_chosen(offset)) {
            Some(form) => plain.push_str(form),
            None => plain.push(character),
        }
    }
    plain
}

/// Leaves string literals unchanged, since the program may print them.
pub(crate) fn replaced_outside_strings(code: &Code) -> String {
    replaced(code.text, |offset| !code.is_in_string(offset))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strings_keep_their_characters() {
        let code = Code::new("a.py", "\u{a0}\u{2003}pr\u{200b}int('\u{a0}\u{200b}')\u{feff}");
        assert_eq!(replaced_outside_strings(&code), "  print('\u{a0}\u{200b}')");
    }
}
