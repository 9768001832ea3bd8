//! A program's source with its comments and strings blanked out, so that only code is searched.

use std::ops::Range;

use super::{Family, LexemeKind, Syntax};

pub struct Code<'a> {
    /// The file name used in compiler logs and tracebacks.
    pub file: String,
    pub family: Family,
    pub text: &'a str,
    /// `text` with comments and string contents replaced by spaces. Byte offsets are the same.
    pub bare: String,
    /// The byte ranges of string contents, without the quotes.
    pub literals: Vec<Range<usize>>,
}

impl<'a> Code<'a> {
    /// Takes the syntax from the extension of `file`.
    pub fn new(file: &str, text: &'a str) -> Self {
        Self::with_syntax(Syntax::of_file(file), file, text)
    }

    pub fn with_syntax(syntax: Option<&Syntax>, file: &str, text: &'a str) -> Self {
        let (file, family) = (file.to_owned(), syntax.map_or(Family::Other, |it| it.family));
        let mut code = Self { file, family, text, bare: String::new(), literals: Vec::new() };
        for lexeme in syntax.iter().flat_map(|syntax| syntax.lexemes(text)) {
            match lexeme.kind {
                LexemeKind::Comment => code.hide(lexeme.bytes),
                LexemeKind::String { contents } => {
                    code.hide(contents.clone());
                    code.literals.push(contents);
                }
                _ => {}
            }
        }
        code.bare.push_str(&text[code.bare.len()..]);
        code
    }

    /// The number of the line that holds this byte, from 1.
    pub fn line_at(&self, offset: usize) -> u32 {
        self.text[..offset].matches('\n').count() as u32 + 1
    }

    pub fn is_in_string(&self, offset: usize) -> bool {
        let next = self.literals.partition_point(|literal| literal.end <= offset);
        self.literals.get(next).is_some_and(|literal| literal.contains(&offset))
    }

    /// A line without its comments and strings, if there is such a line.
    pub fn bare_line(&self, number: u32) -> Option<&str> {
        self.bare.lines().nth((number as usize).checked_sub(1)?)
    }

    /// Names, keywords and numbers, each with its offset.
    pub fn words(&self) -> impl Iterator<Item = (usize, &str)> {
        let words = self.bare.split(|c: char| !c.is_alphanumeric() && c != '_');
        let offset = |word: &str| word.as_ptr().addr() - self.bare.as_ptr().addr();
        words.filter(|word| !word.is_empty()).map(move |word| (offset(word), word))
    }

    /// The position of this byte in its line, in characters from 1.
    pub fn column_at(&self, offset: usize) -> usize {
        self.text[..offset].chars().rev().take_while(|&character| character != '\n').count() + 1
    }

    /// Extends `bare` with the text up to `bytes`, and then with spaces in their place.
    fn hide(&mut self, bytes: Range<usize>) {
        self.bare.push_str(&self.text[self.bare.len()..bytes.start]);
        let hidden = self.text[bytes].bytes();
        self.bare.extend(hidden.map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_are_not_code() {
        for (file, text, literal) in [
            ("a.pas", "a{x\n}(*'*)'я\\'//y\nb", "я\\"),
            ("a.py", "a#'x\n'''я'\n'''+b", "я'\n"),
            ("a.c", "a/*\"\n*/\"я\\\"\"//y\nb", "я\\\""),
        ] {
            let code = Code::new(file, text);
            assert_eq!(code.words().collect::<Vec<_>>(), [(0, "a"), (text.len() - 1, "b")]);
            assert_eq!(&text[code.literals[0].clone()], literal);
            assert_eq!(code.line_at(text.len() - 1), 3);
        }
    }

    #[test]
    fn cpp_has_raw_strings_and_quotes_in_numbers() {
        let code = Code::new("a.cpp", "f(1'000, R\"x(я\")\"\\)x\", u8'a');");
        let literals: Vec<_> = code.literals.iter().map(|it| &code.text[it.clone()]).collect();
        assert_eq!(literals, ["я\")\"\\", "a"]);
    }

    #[test]
    fn an_unknown_language_is_all_code() {
        let code = Code::new("a.hs", "f x' = x' // 2 /* \"");
        assert_eq!((code.family, &*code.bare), (Family::Other, code.text));
    }

    #[test]
    fn what_is_never_closed_ends_with_the_text() {
        for file in ["a.pas", "a.py", "a.c"] {
            for text in ["'я", "\"\\", "{я", "/*", "'''", "(*)", "'\n'", "R\"(я", "R\"я"] {
                assert_eq!(Code::new(file, text).bare.len(), text.len());
            }
        }
    }
}
