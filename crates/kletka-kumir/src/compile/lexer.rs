//! Splits a source into statements, and those into tokens.
//!
//! A name may consist of several words, so neighbouring words are one token. A statement ends with
//! its line, at `;`, before a keyword that starts another, or after one that stands alone.

use std::fmt;

use crate::error::{Error, Outcome, fail};
use crate::number::{self, EXPONENT_LETTERS};
use crate::value::Type;

/// Keywords that start a statement which goes on after them.
const OPENING_KEYWORDS: [&str; 14] = [
    "алг",
    "исп",
    "использовать",
    "дано",
    "надо",
    "утв",
    "если",
    "при",
    "нц",
    "кц_при",
    "ввод",
    "вывод",
    "Фввод",
    "Фвывод",
];
/// Keywords that are a statement by themselves.
const STANDALONE_KEYWORDS: [&str; 11] =
    ["нач", "кон", "кон_исп", "то", "иначе", "все", "выбор", "кц", "выход", "стоп", "пауза"];
const OTHER_KEYWORDS: [&str; 17] = [
    "для",
    "от",
    "до",
    "шаг",
    "пока",
    "раз",
    "и",
    "или",
    "не",
    "да",
    "нет",
    "нс",
    "арг",
    "рез",
    "аргрез",
    "таб",
    "знач",
];
/// The longer ones come first.
const SIGNS: [&str; 20] = [
    ":=", "**", "<=", ">=", "<>", "+", "-", "*", "/", "=", "<", ">", "(", ")", "[", "]", "{", "}",
    ",", ":",
];

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// A keyword or a sign.
    Fixed(&'static str),
    Type(Type),
    Name(String),
    /// Wider than `цел`, because 2147483648 is valid after a minus.
    Int(i64),
    Real(f64),
    Text(String),
}

impl fmt::Display for Token {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fixed(text) => write!(out, "«{text}»"),
            Self::Type(kind) => write!(out, "«{kind}»"),
            Self::Name(name) => write!(out, "«{name}»"),
            Self::Int(number) => write!(out, "число {number}"),
            Self::Real(number) => write!(out, "число {}", number::real_to_text(*number)),
            Self::Text(text) => write!(out, "\"{text}\""),
        }
    }
}

#[derive(Debug)]
pub struct Statement {
    pub line: u32,
    /// Never empty.
    pub tokens: Vec<Token>,
}

impl Statement {
    pub fn keyword(&self) -> &'static str {
        match self.tokens[0] {
            Token::Fixed(keyword) => keyword,
            _ => "",
        }
    }
}

/// A line with an error gives the statements before it, so that its `если` still meets a `все`.
pub fn statements(source: &str, errors: &mut Vec<Error>) -> Vec<Statement> {
    let mut statements = Vec::new();
    for (line, text) in (1..).zip(source.trim_start_matches('\u{feff}').lines()) {
        let mut tokens = Vec::new();
        if let Err(fault) = scan(text, &mut tokens) {
            errors.push(fault.at(line));
        }
        let mut rest = tokens.as_slice();
        while !rest.is_empty() {
            let (tokens, after) = rest.split_at(statement_length(rest));
            if tokens != [Token::Fixed(";")] {
                statements.push(Statement { line, tokens: tokens.to_vec() });
            }
            rest = after;
        }
    }
    statements
}

fn statement_length(tokens: &[Token]) -> usize {
    let first = if let Token::Fixed(first) = tokens[0] { first } else { "" };
    if first == ";" || STANDALONE_KEYWORDS.contains(&first) {
        return 1;
    }
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate().skip(1) {
        match *token {
            Token::Fixed("[") => depth += 1,
            Token::Fixed("]") => depth -= 1,
            Token::Fixed(":") if first == "при" && depth == 0 => return index + 1,
            Token::Fixed("раз") if first == "нц" => return index + 1,
            Token::Fixed("алг" | "исп") => {}
            Token::Fixed(word)
                if word == ";"
                    || OPENING_KEYWORDS.contains(&word)
                    || STANDALONE_KEYWORDS.contains(&word) =>
            {
                return index;
            }
            _ => {}
        }
    }
    tokens.len()
}

fn is_word_letter(letter: char) -> bool {
    letter.is_alphanumeric() || "_@№∑∏∆".contains(letter)
}

fn scan(line: &str, tokens: &mut Vec<Token>) -> Outcome {
    // Kumir's editor shows indents as dots, and they come along when a program is copied.
    let mut rest = line.trim_start_matches(|it: char| it.is_whitespace() || it == '.' || it == '·');
    if rest.starts_with('#') {
        tokens.push(Token::Fixed("#"));
        return Ok(());
    }
    while let Some(letter) = rest.chars().next() {
        let after_letter = &rest[letter.len_utf8()..];
        let continues_name =
            matches!(tokens[..], [.., Token::Name(_)] | [.., Token::Name(_), Token::Fixed("не")]);
        let starts_fraction =
            letter == '.' && after_letter.starts_with(|it: char| it.is_ascii_digit());
        if letter == '|' {
            break;
        } else if letter.is_whitespace() {
            rest = after_letter;
        } else if letter == '"' || letter == '\'' {
            let Some((text, after)) = after_letter.split_once(letter) else {
                fail!("кавычка {letter} открыта и не закрыта");
            };
            tokens.push(Token::Text(text.to_owned()));
            rest = after;
        } else if letter == '$' || starts_fraction || letter.is_ascii_digit() && !continues_name {
            let (text, after) = rest.split_at(number_length(rest));
            tokens.push(number_token(text)?);
            rest = after;
        } else if is_word_letter(letter) {
            let (word, after) =
                rest.split_at(rest.find(|it| !is_word_letter(it)).unwrap_or(rest.len()));
            add_word(word, tokens);
            rest = after;
        } else if let Some(sign) = SIGNS.into_iter().find(|sign| rest.starts_with(sign)) {
            tokens.push(Token::Fixed(sign));
            rest = &rest[sign.len()..];
        } else {
            tokens.push(Token::Fixed(match letter {
                ';' => ";",
                '≤' => "<=",
                '≥' => ">=",
                '≠' => "<>",
                '!' => fail!("знака «!» в Кумире нет; «не равно» пишется так: <>"),
                '%' => fail!("остаток от деления записывается так: mod(a, b)"),
                '^' => fail!("степень записывается так: a ** b"),
                '«' | '»' | '“' | '”' => fail!("текст пишут в прямых кавычках: \"текст\""),
                '–' | '—' | '−' => fail!("вместо минуса стоит тире «{letter}»"),
                _ => fail!("знак «{letter}» может стоять только в кавычках или в комментарии"),
            }));
            rest = after_letter;
        }
    }
    Ok(())
}

fn number_length(text: &str) -> usize {
    let mut previous = ' ';
    let is_decimal = !text.starts_with('$');
    let end = text.char_indices().find(|&(index, letter)| {
        let is_exponent_sign =
            is_decimal && "+-".contains(letter) && EXPONENT_LETTERS.contains(&previous);
        previous = letter;
        !(index == 0 || is_word_letter(letter) || letter == '.' || is_exponent_sign)
    });
    end.map_or(text.len(), |(index, _)| index)
}

fn number_token(text: &str) -> Outcome<Token> {
    let (digits, radix) = text.strip_prefix('$').map_or((text, 10), |digits| (digits, 16));
    if let Ok(number @ ..=0x8000_0000) = i64::from_str_radix(digits, radix) {
        return Ok(Token::Int(number));
    }
    // Kumir takes a whole number that is too large for `цел` as `вещ`.
    match number::parse_real(text) {
        Some(number) => Ok(Token::Real(number)),
        None if text.replace(EXPONENT_LETTERS, "e").parse::<f64>().is_ok() => {
            fail!("число {text} не помещается в тип вещ")
        }
        None => fail!("«{text}» — не число и не имя: имя не начинается с цифры"),
    }
}

fn type_named(word: &str) -> Option<Type> {
    let types = [Type::Int, Type::Real, Type::Truth, Type::Char, Type::Text];
    ["цел", "вещ", "лог", "сим", "лит"].iter().position(|it| *it == word).map(|index| types[index])
}

fn add_word(word: &str, tokens: &mut Vec<Token>) {
    use Token::{Fixed, Name};
    let word = match word {
        "всё" => "все",
        "раза" => "раз",
        _ => word,
    };
    let mut keywords = OPENING_KEYWORDS.iter().chain(&STANDALONE_KEYWORDS).chain(&OTHER_KEYWORDS);
    let keyword = keywords.find(|keyword| **keyword == word).copied();
    match (tokens.as_mut_slice(), word) {
        ([.., last @ Fixed("кц")], "при") => *last = Fixed("кц_при"),
        ([.., last @ Fixed("кон")], "исп") => *last = Fixed("кон_исп"),
        ([.., last @ Fixed("арг")], "рез") => *last = Fixed("аргрез"),
        (before, _) => {
            if let Some(keyword) = keyword {
                tokens.push(Fixed(keyword));
            } else if let Some(kind) = type_named(word) {
                tokens.push(Token::Type(kind));
            } else if let Some(kind) = word.strip_suffix("таб").and_then(type_named) {
                tokens.extend([Token::Type(kind), Fixed("таб")]);
            } else if let [.., Name(name)] = before {
                name.push(' ');
                name.push_str(word);
            } else if let [.., first @ Name(_), second @ Fixed("не")] = before {
                // `справа не свободно` is `не справа свободно`.
                std::mem::swap(first, second);
                add_word(word, tokens);
            } else if word == "файл" && !matches!(before, [.., Token::Type(_)]) {
                tokens.push(Token::Type(Type::File));
            } else {
                tokens.push(Name(word.to_owned()));
            }
        }
    }
}

/// Reads the tokens of one statement.
#[derive(Clone, Copy)]
pub struct Cursor<'a>(pub &'a [Token]);

impl<'a> Cursor<'a> {
    pub fn peek(&self) -> Option<&'a Token> {
        self.0.first()
    }

    pub fn take(&mut self) -> Option<&'a Token> {
        self.0.split_off_first()
    }

    pub fn is_at(&self, fixed: &str) -> bool {
        matches!(self.peek(), Some(Token::Fixed(next)) if *next == fixed)
    }

    /// Takes the keyword or sign if it comes next.
    pub fn skip(&mut self, fixed: &str) -> bool {
        self.is_at(fixed) && self.take().is_some()
    }

    pub fn expect(&mut self, fixed: &str) -> Outcome {
        if self.skip(fixed) { Ok(()) } else { self.missing(&format!("«{fixed}»")) }
    }

    pub fn name(&mut self, what: &str) -> Outcome<&'a str> {
        match self.peek() {
            Some(Token::Name(name)) => {
                self.take();
                Ok(name)
            }
            Some(Token::Fixed(word)) if word.starts_with(char::is_alphabetic) => {
                fail!("«{word}» — служебное слово, оно не может быть именем")
            }
            _ => self.missing(what),
        }
    }

    /// `what` is in the genitive case.
    pub fn missing<T>(&self, what: &str) -> Outcome<T> {
        match self.peek() {
            Some(token) => fail!("не хватает {what}, а на этом месте стоит {token}"),
            None => fail!("в конце не хватает {what}"),
        }
    }

    pub fn finish(&self) -> Outcome {
        match self.peek() {
            None => Ok(()),
            Some(Token::Fixed(bracket @ (")" | "]" | "}"))) => {
                fail!("у скобки «{bracket}» нет пары")
            }
            Some(Token::Fixed(":=")) => fail!("знак «:=» здесь лишний; сравнивают знаком «=»"),
            Some(token) => fail!("здесь не может стоять {token}: возможно, пропущен знак или «;»"),
        }
    }
}
