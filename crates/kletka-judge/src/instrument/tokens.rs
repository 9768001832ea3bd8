//! A source as tokens, and the text that is to be inserted among them.

use std::ops::Range;

use kletka_problem::{Family, LexemeKind, Syntax};

/// The parsers are recursive, and the server's threads have small stacks.
pub const MAX_NESTING: usize = 200;
const MAX_INSERTED_BYTES: usize = 4 << 20;
/// The symbols of two characters that must not be taken for two symbols.
const TWO_CHARACTER_SYMBOLS: [&str; 9] = ["::", ":=", "..", "->", "<<", "<=", "==", "!=", "&&"];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Word,
    Literal,
    Symbol,
}

struct Token {
    kind: Kind,
    bytes: Range<usize>,
    line: u32,
    /// For an opening bracket, the index of the closing one.
    partner: usize,
}

/// Tokens are addressed by index. Past the last one, every token is an empty symbol.
pub struct Tokens<'a> {
    pub source: &'a str,
    ignores_case: bool,
    tokens: Vec<Token>,
    /// The bytes of each preprocessor line, with its line break. They hold no tokens.
    pub directives: Vec<Range<usize>>,
}

impl<'a> Tokens<'a> {
    pub fn new(syntax: &Syntax, source: &'a str) -> Self {
        let mut tokens: Vec<Token> = Vec::new();
        let mut directives = Vec::new();
        let (mut line, mut directive_start) = (1, None);
        for lexeme in syntax.lexemes(source) {
            let (bytes, text) = (lexeme.bytes.clone(), &source[lexeme.bytes]);
            if syntax.family == Family::Braces && text.starts_with('#') {
                directive_start.get_or_insert(bytes.start);
            }
            let kind = match lexeme.kind {
                _ if directive_start.is_some() || text.trim().is_empty() => None,
                LexemeKind::Comment => None,
                LexemeKind::Word if !text.starts_with('#') => Some(Kind::Word),
                LexemeKind::Character => Some(Kind::Symbol),
                _ => Some(Kind::Literal),
            };
            match (kind, tokens.last_mut()) {
                (None, _) => {}
                (_, Some(last))
                    if TWO_CHARACTER_SYMBOLS.contains(&&source[last.bytes.start..bytes.end]) =>
                {
                    last.bytes.end = bytes.end;
                }
                (Some(kind), _) => {
                    tokens.push(Token { kind, bytes: bytes.clone(), line, partner: usize::MAX });
                }
            }
            if text.ends_with('\n') && !source[..bytes.end].ends_with("\\\n") {
                directives.extend(directive_start.take().map(|start| start..bytes.end));
            }
            line += text.matches('\n').count() as u32;
        }
        let mut open = Vec::new();
        for index in 0..tokens.len() {
            match &source[tokens[index].bytes.clone()] {
                "(" | "[" | "{" => open.push(index),
                ")" | "]" | "}" => open.pop().into_iter().for_each(|at| tokens[at].partner = index),
                _ => {}
            }
        }
        Self { source, ignores_case: syntax.ignores_case, tokens, directives }
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    pub fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| &self.source[token.bytes.clone()])
    }

    pub fn is(&self, at: usize, text: &str) -> bool {
        let own = self.text(at);
        if self.ignores_case { own.eq_ignore_ascii_case(text) } else { own == text }
    }

    /// `choices` are separated by spaces.
    pub fn is_any(&self, at: usize, choices: &str) -> bool {
        choices.split_ascii_whitespace().any(|choice| self.is(at, choice))
    }

    pub fn is_word(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.kind == Kind::Word)
    }

    pub fn line(&self, at: usize) -> u32 {
        self.tokens.get(at).or(self.tokens.last()).map_or(1, |token| token.line)
    }

    pub fn start(&self, at: usize) -> usize {
        self.tokens.get(at).map_or(self.source.len(), |token| token.bytes.start)
    }

    pub fn end(&self, at: usize) -> usize {
        self.tokens.get(at).map_or(self.source.len(), |token| token.bytes.end)
    }

    /// The index after a token, or after the whole group if the token is an opening bracket.
    pub fn skip(&self, at: usize) -> usize {
        match self.text(at) {
            "(" | "[" | "{" => self.tokens[at].partner.min(self.len()) + 1,
            _ => at + 1,
        }
    }

    /// The indices between an opening bracket and its partner. Empty for any other token.
    pub fn inside(&self, at: usize) -> Range<usize> {
        at + 1..(self.skip(at) - 1).max(at + 1)
    }

    /// The first of `choices` in `range` that is outside brackets, or else the range's end.
    pub fn find(&self, range: Range<usize>, choices: &str) -> usize {
        let mut at = range.start;
        while at < range.end && !self.is_any(at, choices) {
            at = self.skip(at);
        }
        at.min(range.end).max(range.start)
    }
}

/// Texts to insert, by byte offset. Those at one offset keep the order in which they were added.
#[derive(Default)]
pub struct Insertions {
    texts: Vec<(usize, String)>,
    bytes: usize,
}

impl Insertions {
    pub fn add(&mut self, offset: usize, text: impl Into<String>) {
        let text = text.into();
        self.bytes += text.len();
        if !self.is_too_large() {
            self.texts.push((offset, text));
        }
    }

    pub fn is_too_large(&self) -> bool {
        self.bytes > MAX_INSERTED_BYTES
    }

    pub fn applied_to(mut self, source: &str) -> Option<String> {
        if self.is_too_large() {
            return None;
        }
        self.texts.sort_by_key(|&(offset, _)| offset);
        let (mut result, mut copied) = (String::new(), 0);
        for (offset, text) in self.texts {
            result.push_str(&source[copied..offset]);
            result.push_str(&text);
            copied = offset;
        }
        Some(result + &source[copied..])
    }
}
