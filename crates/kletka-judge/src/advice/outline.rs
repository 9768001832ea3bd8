//! Parses the statements of Pascal, C and C++, leaving expressions as runs of tokens.
//!
//! It accepts any text, since it also reads programs that do not compile. Positions are indices of
//! tokens.

use std::ops::Range;

use super::tokens::{Dialect, Token, tokens};
use crate::Code;

/// A deeper statement is taken to run to the end of the program, which bounds the recursion.
const MAX_DEPTH: usize = 50;

pub(crate) struct Outline<'a> {
    pub code: &'a Code<'a>,
    pub tokens: Vec<Token>,
    pub is_pascal: bool,
    /// The indent of each line, computed once because it is needed in nested loops.
    indents: Vec<usize>,
}

/// A `for`, `while`, `if` or `else`, with the one statement that it governs.
pub(super) struct Control {
    pub keyword: usize,
    pub body: Range<usize>,
}

impl<'a> Outline<'a> {
    pub fn of(code: &'a Code<'a>) -> Option<Self> {
        let dialect = Dialect::of(code).filter(|&dialect| dialect != Dialect::Python)?;
        let indents = code.bare.lines().map(indent_of).collect();
        Some(Self { code, tokens: tokens(code), is_pascal: dialect == Dialect::Pascal, indents })
    }

    /// Whether there is a token at `at`, and it is one of the space-separated words of `list`.
    pub fn is(&self, at: usize, list: &str) -> bool {
        self.tokens.get(at).is_some_and(|token| token.is_any(list))
    }

    /// Whether the token before `at` is one of `list`.
    pub fn follows(&self, at: usize, list: &str) -> bool {
        at.checked_sub(1).is_some_and(|previous| self.is(previous, list))
    }

    /// The first token from `from` on that is one of `list`, or the end.
    pub fn next(&self, from: usize, list: &str) -> usize {
        (from..self.tokens.len()).find(|&at| self.is(at, list)).unwrap_or(self.tokens.len())
    }

    pub fn all(&self, list: &'static str) -> impl Iterator<Item = usize> {
        (0..self.tokens.len()).filter(move |&at| self.is(at, list))
    }

    pub fn opens_block(&self, at: usize) -> bool {
        self.is(at, if self.is_pascal { "begin" } else { "{" })
    }

    /// The token that closes the bracket or block at `open`, or the end.
    pub fn closer(&self, open: usize) -> usize {
        let (openers, closers) = match self.tokens.get(open).map(|token| token.text.as_str()) {
            Some("(") => ("(", ")"),
            Some("{") => ("{", "}"),
            Some("repeat") => ("repeat", "until"),
            _ => ("begin case try record", "end"),
        };
        let mut depth = 0;
        let closes = |&at: &usize| {
            depth += i32::from(self.is(at, openers)) - i32::from(self.is(at, closers));
            depth <= 0
        };
        (open..self.tokens.len()).find(closes).unwrap_or(self.tokens.len())
    }

    /// The bytes of a run of tokens. An empty run is the place before its token.
    pub fn bytes(&self, run: Range<usize>) -> Range<usize> {
        let start = self.tokens.get(run.start).map_or(self.code.text.len(), |it| it.bytes.start);
        let last = self.tokens.get(run).and_then(<[Token]>::last);
        start..last.map_or(start, |last| last.bytes.end)
    }

    /// The indent of the token's line.
    pub fn indent(&self, at: usize) -> usize {
        let indent = self.tokens.get(at).and_then(|it| self.indents.get(it.line as usize - 1));
        indent.copied().unwrap_or(0)
    }

    pub(super) fn controls(&self) -> impl Iterator<Item = Control> {
        let has_do_loop = !self.is_pascal && self.all("do").next().is_some();
        let is_control = move |&at: &usize| match self.tokens[at].text.as_str() {
            "else" => !self.is(at + 1, "if"),
            "while" => !(has_do_loop && self.follows(at, "}")),
            _ => !self.follows(at, "#"),
        };
        self.all("for while if else").filter(is_control).filter_map(|keyword| {
            let start = self.body_start(keyword);
            let body = start..self.statement_end(start, 0);
            (start < self.tokens.len()).then_some(Control { keyword, body })
        })
    }

    /// The statements from `from` to the end of their block. In Pascal, without their semicolons.
    pub(super) fn statements(&self, from: usize) -> impl Iterator<Item = Range<usize>> {
        let mut start = from;
        std::iter::from_fn(move || {
            while self.is(start, ";") {
                start += 1;
            }
            let end = self.statement_end(start, 0);
            (end > start).then(|| std::mem::replace(&mut start, end)..end)
        })
    }

    fn body_start(&self, keyword: usize) -> usize {
        if self.is(keyword, "else") {
            keyword + 1
        } else if self.is_pascal {
            self.next(keyword, "then do") + 1
        } else {
            self.closer(self.next(keyword, "(")) + 1
        }
    }

    fn statement_end(&self, at: usize, depth: usize) -> usize {
        let Some(token) = self.tokens.get(at).filter(|_| depth < MAX_DEPTH) else {
            return self.tokens.len();
        };
        let end = match (token.text.as_str(), self.is_pascal) {
            ("if", _) => {
                let end = self.statement_end(self.body_start(at), depth + 1);
                if self.is(end, "else") { self.statement_end(end + 1, depth + 1) } else { end }
            }
            ("for" | "while", _) | ("with", true) | ("switch", false) => {
                self.statement_end(self.body_start(at), depth + 1)
            }
            ("begin" | "case" | "try", true) | ("{", false) => self.closer(at) + 1,
            ("repeat", true) => self.statement_end(self.closer(at) + 1, depth + 1),
            ("do", false) => self.next(self.statement_end(at + 1, depth + 1), ";") + 1,
            (_, true) => self.next(at, "; end else until"),
            ("}" | "else", false) => at,
            (_, false) => self.next(at, ";") + 1,
        };
        end.min(self.tokens.len())
    }
}

fn indent_of(line: &str) -> usize {
    let blanks = line.chars().take_while(|it| it.is_whitespace());
    blanks.map(|blank| if blank == '\t' { 4 } else { 1 }).sum()
}
