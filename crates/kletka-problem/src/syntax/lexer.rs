//! Splits a source into comments, strings, numbers, words and other characters.
//!
//! Sources are untrusted and the server is small, so this takes linear time and accepts any text.

use std::ops::Range;

use super::Syntax;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lexeme {
    pub kind: LexemeKind,
    pub bytes: Range<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LexemeKind {
    Comment,
    String {
        /// The bytes between the quotes.
        contents: Range<usize>,
    },
    Number,
    /// A name or a keyword, including directives such as `#include`.
    Word,
    /// One character of any other kind, white space too.
    Character,
}

impl Syntax {
    /// The lexemes cover all of `text`, in order.
    pub fn lexemes(&self, text: &str) -> impl Iterator<Item = Lexeme> {
        let mut start = 0;
        std::iter::from_fn(move || {
            let (kind, end) = self.lexeme_at(text, start)?;
            Some(Lexeme { kind, bytes: std::mem::replace(&mut start, end)..end })
        })
    }

    /// The kind of the lexeme that begins at `start`, and its end.
    fn lexeme_at(&self, text: &str, start: usize) -> Option<(LexemeKind, usize)> {
        let rest = &text[start..];
        let first = rest.chars().next()?;
        if let Some((open, close)) = self.comments.iter().find(|(open, _)| opens(rest, open)) {
            return Some((LexemeKind::Comment, closed_by(close, text, start + open.len()).1));
        }
        if let Some((contents, end)) = self.raw_string(text, start).or(self.string(text, start)) {
            return Some((LexemeKind::String { contents }, end));
        }
        if first.is_ascii_digit() {
            return Some((LexemeKind::Number, start + self.number_length(rest)));
        }
        let second = start + first.len_utf8();
        if !is_in_word(first) && first != '#' {
            return Some((LexemeKind::Character, second));
        }
        let length = text[second..].find(|character| !is_in_word(character));
        Some((LexemeKind::Word, length.map_or(text.len(), |length| second + length)))
    }

    /// The contents and the end of a C++ raw string `R"tag(contents)tag"` whose quote is at `start`.
    fn raw_string(&self, text: &str, start: usize) -> Option<(Range<usize>, usize)> {
        const MAX_TAG_BYTES: usize = 16;
        if !self.cpp_literals || !text[..start].ends_with('R') {
            return None;
        }
        let rest = text[start..].strip_prefix('"')?;
        let tag = &rest[..rest.bytes().take(MAX_TAG_BYTES + 1).position(|byte| byte == b'(')?];
        if tag.contains(['"', ' ', '\n']) {
            return None;
        }
        Some(closed_by(&format!("){tag}\""), text, start + tag.len() + 2))
    }

    /// The contents and the end of an ordinary string that opens at `start`.
    fn string(&self, text: &str, start: usize) -> Option<(Range<usize>, usize)> {
        let mut quotes = self.multiline_quotes.iter().chain(&self.quotes);
        let quote = quotes.find(|&quote| opens(&text[start..], quote))?;
        let inside = start + quote.len();
        let mut characters = text[inside..].char_indices().map(|(at, it)| (inside + at, it));
        while let Some((at, character)) = characters.next() {
            if text[at..].starts_with(quote) {
                return Some((inside..at, at + quote.len()));
            }
            if character == '\n' && !self.multiline_quotes.contains(quote) {
                return Some((inside..at, at));
            }
            if character == '\\' && self.escapes {
                characters.next();
            }
        }
        Some((inside..text.len(), text.len()))
    }

    /// `1..9` is two numbers, and C++'s `1'000` is one.
    fn number_length(&self, text: &str) -> usize {
        let continues = |at: usize, character: char| match character {
            '.' => text[at + 1..].starts_with(|next: char| next.is_ascii_digit()),
            '\'' => self.cpp_literals && text[at + 1..].starts_with(is_in_word),
            _ => is_in_word(character),
        };
        let end = text.char_indices().find(|&(at, character)| !continues(at, character));
        end.map_or(text.len(), |(at, _)| at)
    }
}

/// This is asked at every character, and the first byte nearly always settles it.
fn opens(text: &str, delimiter: &str) -> bool {
    text.as_bytes().first() == delimiter.as_bytes().first() && text.starts_with(delimiter)
}

/// The bytes from `start` up to `close`, and the offset after it. What is never closed ends with
/// the text.
fn closed_by(close: &str, text: &str, start: usize) -> (Range<usize>, usize) {
    match text[start..].find(close) {
        Some(length) => (start..start + length, start + length + close.len()),
        None => (start..text.len(), text.len()),
    }
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}
