//! The hint for a Russian letter typed for the Latin one that looks the same.

use kletka_kit::Message;

use super::{Code, Hint};

const CYRILLIC: &str = "асекорхуАВСЕНКМОРТХУ";
const LATIN: &str = "acekopxyABCEHKMOPTXY";

/// A name or a string that would be all Latin but for such letters.
#[derive(Debug, PartialEq)]
struct Suspect<'a> {
    offset: usize,
    text: &'a str,
    latin: String,
}

fn latin_twin(letter: char) -> char {
    CYRILLIC.chars().zip(LATIN.chars()).find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1)
}

fn suspects<'a>(code: &Code<'a>) -> Vec<Suspect<'a>> {
    let names = code.words().map(|(offset, word)| offset..offset + word.len());
    let suspect = |range: std::ops::Range<usize>| {
        let text = Some(&code.text[range.clone()]).filter(|text| !text.is_ascii())?;
        let latin: String = text.chars().map(latin_twin).collect();
        latin.is_ascii().then_some(Suspect { offset: range.start, text, latin })
    };
    let mut suspects: Vec<_> = names.chain(code.literals.clone()).filter_map(suspect).collect();
    suspects.sort_by_key(|suspect| suspect.offset);
    suspects
}

/// The source with the letters replaced by Latin ones, and the hint to show if that fixes it.
pub(super) fn in_latin(code: &Code, failing_line: Option<u32>) -> Option<(String, Hint)> {
    let suspects = suspects(code);
    // Prefer strings, and names that also occur in Latin spelling. A name that is misspelt the same
    // way everywhere is harmless if the language allows Russian names.
    let blamed = suspects.iter().take(50).min_by_key(|suspect| {
        let has_twin = code.words().any(|(_, word)| word == suspect.latin);
        let is_string = code.literals.iter().any(|literal| literal.start == suspect.offset);
        (!has_twin && !is_string, Some(code.line_at(suspect.offset)) != failing_line)
    })?;
    let (index, letter) = blamed.text.char_indices().find(|(_, letter)| !letter.is_ascii())?;
    let message = match blamed.text.len() == letter.len_utf8() {
        true => Message::new("explain-cyrillic-alone"),
        false => Message::new("explain-cyrillic-letter").quoting("word", blamed.text),
    };
    let message = message
        .with("letter", letter)
        .with("latin", latin_twin(letter))
        .with("column", code.column_at(blamed.offset + index));
    let mut text = code.text.to_owned();
    for suspect in suspects.iter().rev() {
        text.replace_range(suspect.offset..suspect.offset + suspect.text.len(), &suspect.latin);
    }
    Some((text, Hint::new("cyrillic-letter", message).at(code.line_at(blamed.offset))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_letter_and_its_place_are_named() {
        let code = Code::new("a.py", "сумма = count = 0 # с\nprint('Ответ', сount)\n");
        let (text, hint) = in_latin(&code, None).unwrap();
        assert_eq!(text, "сумма = count = 0 # с\nprint('Ответ', count)\n");
        assert_eq!((hint.line, &hint.message.arguments["column"]), (Some(2), &16.into()));
    }
}
