//! A minimal lexer that separates code from comments and string literals.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Pascal,
    Python,
    /// C and the languages with the same comment and string syntax.
    Braces,
}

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

impl Family {
    pub(crate) fn of_file(name: &str) -> Self {
        match name.rsplit('.').next() {
            Some("pas") => Self::Pascal,
            Some("py") => Self::Python,
            _ => Self::Braces,
        }
    }

    /// The opening and closing delimiters: first for comments, then for strings.
    fn brackets(self) -> [&'static [(&'static str, &'static str)]; 2] {
        match self {
            Self::Pascal => [&[("{", "}"), ("(*", "*)"), ("//", "\n")], &[("'", "'")]],
            Self::Python => {
                [&[("#", "\n")], &[("\"\"\"", "\"\"\""), ("'''", "'''"), ("\"", "\""), ("'", "'")]]
            }
            Self::Braces => {
                [&[("/*", "*/"), ("//", "\n")], &[("\"", "\""), ("'", "'"), ("`", "`")]]
            }
        }
    }
}

impl<'a> Code<'a> {
    pub fn new(file: &str, text: &'a str) -> Self {
        let (file, family) = (file.to_owned(), Family::of_file(file));
        let [comments, strings] = family.brackets();
        let mut code = Self { file, family, text, bare: String::new(), literals: Vec::new() };
        while let Some(next) = text[code.bare.len()..].chars().next() {
            let at = code.bare.len();
            let opens = |&&(open, _): &&(&str, &str)| text[at..].starts_with(open);
            if let Some((open, close)) = comments.iter().find(opens) {
                let inside = at + open.len();
                let end = text[inside..].find(close).map(|len| inside + len + close.len());
                code.blank_until(end.unwrap_or(text.len()));
            } else if let Some((inside, end)) = code.raw_string() {
                code.bare.push('"');
                code.literals.push(inside);
                code.blank_until(end);
            } else if next == '\'' && code.is_in_number() {
                code.bare.push(next);
            } else if let Some((open, close)) = strings.iter().find(opens) {
                code.bare.push_str(open);
                let end = code.end_of_string(close);
                code.literals.push(code.bare.len()..end);
                code.blank_until(end);
                if text[end..].starts_with(close) {
                    code.bare.push_str(close);
                }
            } else {
                code.bare.push(next);
            }
        }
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

    /// If a C++ raw string `R"tag(inside)tag"` starts here, returns the range of its contents and
    /// the offset after it.
    fn raw_string(&self) -> Option<(Range<usize>, usize)> {
        const MAX_TAG_BYTES: usize = 16;
        if self.family != Family::Braces || !self.bare.ends_with('R') {
            return None;
        }
        let rest = self.text[self.bare.len()..].strip_prefix('"')?;
        let tag = &rest[..rest.bytes().take(MAX_TAG_BYTES + 1).position(|byte| byte == b'(')?];
        if tag.contains(['"', ' ', '\n']) {
            return None;
        }
        let (start, close) = (self.bare.len() + tag.len() + 2, format!("){tag}\""));
        Some(match self.text[start..].find(&close) {
            Some(length) => (start..start + length, start + length + close.len()),
            None => (start..self.text.len(), self.text.len()),
        })
    }

    /// Whether a quote at this position is a digit separator, as in C++'s `1'000'000`.
    fn is_in_number(&self) -> bool {
        let word =
            self.bare.bytes().rev().take_while(|it| it.is_ascii_alphanumeric() || *it == b'_');
        self.family == Family::Braces && word.last().is_some_and(|first| first.is_ascii_digit())
    }

    fn end_of_string(&self, close: &str) -> usize {
        let start = self.bare.len();
        let mut chars = self.text[start..].char_indices();
        while let Some((offset, c)) = chars.next() {
            if self.text[start + offset..].starts_with(close) || c == '\n' && close.len() == 1 {
                return start + offset;
            }
            if c == '\\' && self.family != Family::Pascal {
                chars.next();
            }
        }
        self.text.len()
    }

    fn blank_until(&mut self, end: usize) {
        let hidden = self.text[self.bare.len()..end].bytes();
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
    fn what_is_never_closed_ends_with_the_text() {
        for file in ["a.pas", "a.py", "a.c"] {
            for text in ["'я", "\"\\", "{я", "/*", "'''", "(*)", "'\n'", "R\"(я", "R\"я"] {
                assert_eq!(Code::new(file, text).bare.len(), text.len());
            }
        }
    }
}
