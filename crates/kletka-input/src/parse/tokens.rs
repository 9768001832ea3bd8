//! Cuts one line of a description into tokens.

use kletka_kit::Message;

use crate::Decimal;
use crate::fault::{Parsed, Place};

/// Bounds the depth of an expression, and so the stack that evaluating it needs.
const MAX_TOKENS: usize = 300;

/// Each spelling with the symbol that it stands for, longer ones first. Word processors and
/// other languages supply the alternatives.
const SYMBOLS: [(&str, &str); 37] = [
    ("...", ".."),
    ("..", ".."),
    ("…", ".."),
    ("**", "^"),
    ("//", "/"),
    ("<=", "<="),
    (">=", ">="),
    ("==", "=="),
    ("!=", "!="),
    ("<>", "!="),
    ("&&", "and"),
    ("||", "or"),
    ("≤", "<="),
    ("≥", ">="),
    ("≠", "!="),
    ("=", "=="),
    ("<", "<"),
    (">", ">"),
    ("+", "+"),
    ("-", "-"),
    ("−", "-"),
    ("–", "-"),
    ("—", "-"),
    ("*", "*"),
    ("·", "*"),
    ("×", "*"),
    ("/", "/"),
    ("%", "%"),
    ("^", "^"),
    ("(", "("),
    (")", ")"),
    ("[", "["),
    ("]", "]"),
    (":", ":"),
    (",", ","),
    (";", ","),
    ("!", "not"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind<'a> {
    /// A name or a keyword.
    Word(&'a str),
    Number(Decimal),
    Symbol(&'static str),
    /// What stands between two slashes.
    Pattern(&'a str),
    End,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind<'a>,
    pub place: Place,
    /// Its bytes within the line.
    start: usize,
    end: usize,
}

/// The tokens of a line, and the position of a parser among them.
#[derive(Clone)]
pub(super) struct Tokens<'a> {
    line: &'a str,
    /// The last one is [`Kind::End`].
    tokens: Vec<Token<'a>>,
    next: usize,
}

impl<'a> Tokens<'a> {
    /// `start` is the place of the first character of `line`.
    pub fn of(line: &'a str, start: Place) -> Parsed<Self> {
        let mut tokens: Vec<Token> = Vec::new();
        let mut rest = line.trim_start();
        loop {
            let offset = line.len() - rest.len();
            let place =
                Place { column: start.column + line[..offset].chars().count() as u32, ..start };
            if rest.is_empty() || rest.starts_with('#') {
                tokens.push(Token { kind: Kind::End, place, start: offset, end: offset });
                return Ok(Self { line, tokens, next: 0 });
            }
            if tokens.len() == MAX_TOKENS {
                let message = Message::new("description-long-line");
                return Err(place.fault(message, Message::new("description-simplify")));
            }
            let follows_colon = tokens.last().is_some_and(|last| last.kind == Kind::Symbol(":"));
            let (kind, length) = first_token(rest, follows_colon, place)?;
            tokens.push(Token { kind, place, start: offset, end: offset + length });
            rest = rest[length..].trim_start();
        }
    }

    pub fn peek(&self) -> Token<'a> {
        self.look_ahead(0)
    }

    pub fn look_ahead(&self, skipped: usize) -> Token<'a> {
        self.tokens[(self.next + skipped).min(self.tokens.len() - 1)]
    }

    pub fn take(&mut self) -> Token<'a> {
        let token = self.peek();
        self.next = (self.next + 1).min(self.tokens.len() - 1);
        token
    }

    pub fn is_at_end(&self) -> bool {
        self.peek().kind == Kind::End
    }

    pub fn is_at_where(&self) -> bool {
        self.peek().kind == Kind::Word("where") && !self.has_field_at(0)
    }

    /// Takes the next token if it is this symbol or this word.
    pub fn skip(&mut self, text: &str) -> bool {
        let matches = match self.peek().kind {
            Kind::Symbol(symbol) => symbol == text,
            Kind::Word(word) => word.eq_ignore_ascii_case(text),
            _ => false,
        };
        if matches {
            self.take();
        }
        matches
    }

    /// Whether a field starts `skipped` tokens ahead. A field may have the name of a keyword.
    pub fn has_field_at(&self, skipped: usize) -> bool {
        matches!(self.look_ahead(skipped).kind, Kind::Word(_))
            && matches!(self.look_ahead(skipped + 1).kind, Kind::Symbol(":" | "["))
    }

    pub fn expect(&mut self, symbol: &str, remedy: Message) -> Parsed<()> {
        if self.skip(symbol) {
            return Ok(());
        }
        Err(self.unexpected(Message::new("description-symbol").with("symbol", symbol), remedy))
    }

    /// The fault of finding the next token where `wanted` should stand.
    pub fn unexpected(&self, wanted: Message, remedy: Message) -> Box<crate::Fault> {
        let token = self.peek();
        let message = match token.kind {
            Kind::End => Message::new("description-ends-early"),
            _ => Message::new("description-unexpected")
                .quoting("found", &self.line[token.start..token.end]),
        };
        token.place.fault(message.with("wanted", wanted), remedy)
    }

    /// The source from the start of `first` up to the next token.
    pub fn source_since(&self, first: Token) -> &'a str {
        self.line[first.start..self.peek().start].trim_end()
    }
}

/// The token at the start of `text`, and its length in bytes.
fn first_token(text: &str, follows_colon: bool, place: Place) -> Parsed<(Kind<'_>, usize)> {
    if follows_colon && text.starts_with('/') {
        return pattern(text, place);
    }
    if text.starts_with(|first: char| first.is_ascii_digit()) {
        return number(text, place);
    }
    let is_in_word = |c: char| c.is_alphabetic() || c.is_ascii_digit() || c == '_';
    let word_length = text.find(|c| !is_in_word(c)).unwrap_or(text.len());
    if word_length > 0 {
        return Ok((Kind::Word(&text[..word_length]), word_length));
    }
    match SYMBOLS.iter().find(|(spelling, _)| text.starts_with(spelling)) {
        Some((spelling, symbol)) => Ok((Kind::Symbol(symbol), spelling.len())),
        None => {
            let character = text.chars().next().unwrap_or_default();
            let message = Message::new("description-character")
                .quoting("found", &character.to_string())
                .with("code", format!("U+{:04X}", u32::from(character)));
            Err(place.fault(message, Message::new("description-write-field")))
        }
    }
}

fn pattern(text: &str, place: Place) -> Parsed<(Kind<'_>, usize)> {
    let mut is_in_class = false;
    let mut characters = text.char_indices().skip(1);
    while let Some((offset, character)) = characters.next() {
        match character {
            '\\' => _ = characters.next(),
            '[' => is_in_class = true,
            ']' => is_in_class = false,
            '/' if !is_in_class => return Ok((Kind::Pattern(&text[1..offset]), offset + 1)),
            _ => {}
        }
    }
    let message = Message::new("description-open-pattern");
    Err(place.fault(message, Message::new("description-write-pattern")))
}

/// `12`, `1_000`, `0.50` or `2e5`.
fn number(text: &str, place: Place) -> Parsed<(Kind<'_>, usize)> {
    let digits_end = |from: usize| {
        let rest = &text[from..];
        from + rest.find(|c: char| !c.is_ascii_digit() && c != '_').unwrap_or(rest.len())
    };
    let continues_with = |at: usize, marks: &[char]| {
        let after = text[at..].strip_prefix(marks);
        after.is_some_and(|after| after.starts_with(|c: char| c.is_ascii_digit()))
    };
    let mut end = digits_end(0);
    if continues_with(end, &['.']) {
        end = digits_end(end + 1);
    }
    let mut value = Decimal::parse(&text[..end].replace('_', ""));
    if continues_with(end, &['e', 'E']) {
        let start = end + 1;
        end = digits_end(start);
        let scale = Decimal::parse(&text[start..end]).and_then(|it| Decimal::whole(10).power(it));
        let scaled = value.zip(scale).and_then(|(value, scale)| value.times(scale));
        // Written out, it loses its trailing zeros, so `2.5e3` is a whole number.
        value = scaled.and_then(|scaled| Decimal::parse(&scaled.to_string()));
    }
    let message = || Message::new("description-bad-number").quoting("found", &text[..end]);
    let fault = || place.fault(message(), Message::new("description-write-number"));
    Ok((Kind::Number(value.ok_or_else(fault)?), end))
}
