//! Where an output first differs from the expected one.

use std::ops::Range;

use kletka_kit::Message;

/// Real numbers that are closer than this, relative to their size, are probably not the fault.
const TOLERANCE: f64 = 1e-6;

pub struct WrongValue {
    /// The wrong characters' positions. An empty range at the end if the output stops too early.
    pub characters: Range<usize>,
    pub message: Message,
}

impl WrongValue {
    pub fn first(output: &str, expected: &str) -> Option<Self> {
        let mut expected_words = expected.split_whitespace();
        for word in output.split_whitespace() {
            let right = expected_words.next();
            if right.is_some_and(|right| is_same(word, right)) {
                continue;
            }
            let start = output[..word.as_ptr().addr() - output.as_ptr().addr()].chars().count();
            let length = word.chars().count();
            let Some(right) = right else {
                let message = Message::new("trace-wrong-extra").quoting("actual", word);
                return Some(Self { characters: start..start + length, message });
            };
            // Skip the correct start: a picture's row is one word, but may be printed cell by cell.
            let common_prefix =
                word.chars().zip(right.chars()).take_while(|(own, other)| own == other);
            let common_prefix =
                if length == right.chars().count() { common_prefix.count() } else { 0 };
            let message = Message::new("trace-wrong-value")
                .quoting("actual", word)
                .quoting("expected", right);
            return Some(Self { characters: start + common_prefix..start + length, message });
        }
        let end = output.chars().count();
        let message =
            Message::new("trace-wrong-missing").quoting("expected", expected_words.next()?);
        Some(Self { characters: end..end, message })
    }
}

fn is_same(word: &str, right: &str) -> bool {
    match (word.parse::<f64>(), right.parse::<f64>()) {
        (Ok(own), Ok(other)) if right.contains('.') => {
            (own - other).abs() <= TOLERANCE * other.abs().max(1.0)
        }
        _ => word == right,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_difference_is_found_in_characters() {
        for (output, expected, found) in [
            ("да 12 3", "да\n7 3", Some((3..5, "trace-wrong-value"))),
            ("..#\n.##", "..#\n..#", Some((5..7, "trace-wrong-value"))),
            ("1000001", "1000000", Some((6..7, "trace-wrong-value"))),
            ("0.3333333 5", "0.33333333", Some((10..11, "trace-wrong-extra"))),
            ("1\n", "1 2", Some((2..2, "trace-wrong-missing"))),
            ("1  2", "1 2\n", None),
        ] {
            let wrong = WrongValue::first(output, expected);
            let wrong = wrong.as_ref().map(|it| (it.characters.clone(), &*it.message.code));
            assert_eq!(wrong, found, "{output}");
        }
    }
}
