//! The words and signs of a program, without its comments and the insides of its strings.

use std::ops::Range;

use kletka_problem::Syntax;

use crate::{Code, Family};

/// The operators of more than one character, longest first.
const LONG_SIGNS: &str =
    "//= **= <<= >>= := <= >= == != <> << >> ++ -- += -= *= /= %= // ** && || :: -> ..";

/// The languages whose mistakes we know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    Python,
    Pascal,
    /// C and C++.
    C,
}

impl Dialect {
    pub fn of(code: &Code) -> Option<Self> {
        match code.family {
            Family::Python => Some(Self::Python),
            Family::Pascal => Some(Self::Pascal),
            _ => Syntax::of_file(&code.file)
                .filter(|it| Some(*it) == Syntax::named("c"))
                .map(|_| Self::C),
        }
    }

    /// The names that a beginner uses without declaring them.
    pub fn library(self) -> impl Iterator<Item = &'static str> {
        let names = match self {
            Self::Python => {
                "print input int float str range len list map sum min max abs round sorted reversed \
                 split append join count sort reverse upper lower replace strip index find math sqrt \
                 enumerate end sep"
            }
            Self::Pascal => {
                "write writeln read readln inc dec abs sqr sqrt round trunc odd length copy pos ord \
                 chr min max halt result text maxint maxlongint"
            }
            Self::C => {
                "main include iostream iomanip cmath algorithm stdio std cin cout endl string vector printf scanf abs sqrt pow min \
                 max swap sort size length push_back begin end getline fixed setprecision"
            }
        };
        names.split_ascii_whitespace()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    /// In lower case for Pascal.
    pub text: String,
    pub bytes: Range<usize>,
    pub line: u32,
}

impl Token {
    pub fn is_word(&self) -> bool {
        self.text.starts_with(|first: char| first.is_alphabetic() || first == '_')
    }

    pub fn is_number(&self) -> bool {
        self.text.starts_with(|first: char| first.is_ascii_digit())
    }

    /// `list` is separated by spaces.
    pub fn is_any(&self, list: &str) -> bool {
        list.split(' ').any(|text| text == self.text)
    }
}

pub(crate) fn tokens(code: &Code) -> Vec<Token> {
    let is_in_word = |character: char| character.is_alphanumeric() || character == '_';
    let (mut tokens, mut start, mut line) = (Vec::new(), 0, 1);
    while let Some(first) = code.bare[start..].chars().next() {
        let rest = &code.bare[start..];
        let length = if is_in_word(first) {
            rest.find(|character| !is_in_word(character)).unwrap_or(rest.len())
        } else {
            let sign = LONG_SIGNS.split(' ').find(|sign| rest.starts_with(sign));
            sign.map_or(first.len_utf8(), str::len)
        };
        if !first.is_whitespace() {
            let mut text = rest[..length].to_owned();
            if code.family == Family::Pascal {
                text.make_ascii_lowercase();
            }
            tokens.push(Token { text, bytes: start..start + length, line });
        }
        line += u32::from(first == '\n');
        start += length;
    }
    tokens
}

/// Whether `word` belongs to the language rather than to the program.
pub(crate) fn is_built_in(code: &Code, word: &str) -> bool {
    Syntax::of_file(&code.file).is_some_and(|syntax| syntax.is_keyword(word))
        || Dialect::of(code).is_some_and(|dialect| dialect.library().any(|name| name == word))
}
