//! Parses lists of variables: declarations, and the headers of algorithms.

use super::lexer::{Cursor, Token};
use crate::builtin::Parameter;
use crate::error::{Outcome, fail};
use crate::value::{MAX_DIMENSIONS, Mode, Type};

/// One variable of a list. Its bounds and value are left as tokens, since they may name the
/// variables before it.
#[derive(Clone)]
pub struct Declaration<'a> {
    pub name: &'a str,
    pub shape: Parameter,
    /// What stands between the square brackets, and the closing one.
    pub bounds: Option<Cursor<'a>>,
    pub value: Option<Cursor<'a>>,
}

#[derive(Clone, Default)]
pub struct Header<'a> {
    /// Empty if it has no name, which only the first algorithm may lack.
    pub name: &'a str,
    pub result: Option<Type>,
    pub parameters: Vec<Declaration<'a>>,
    pub line: u32,
    pub module: usize,
    pub is_broken: bool,
}

impl<'a> Header<'a> {
    /// Reads what follows `алг`. After an error the header keeps what came before it.
    pub fn read(&mut self, mut cursor: Cursor<'a>) -> Outcome {
        if let Some(&Token::Type(kind)) = cursor.peek() {
            cursor.take();
            self.result = Some(kind);
            if cursor.is_at("таб") {
                fail!("значением алгоритма не может быть таблица; передайте её как «рез»");
            }
        } else if cursor.peek().is_none() {
            return Ok(());
        }
        self.name = cursor.name("имени алгоритма")?;
        if cursor.skip("(") {
            if cursor.is_at(")") {
                fail!("у алгоритма без параметров скобки не пишут");
            }
            let parameters = cursor;
            declarations(&mut cursor, true, &mut self.parameters)?;
            let is_call = |pair: &[Token]| matches!(pair, [Token::Name(_), Token::Fixed("(")]);
            if parameters.0.windows(2).any(is_call) {
                fail!("в заголовке нельзя вызывать алгоритмы, даже в границах таблиц");
            }
            cursor.expect(")")?;
        }
        cursor.finish()
    }
}

/// Adds to `list` as it goes, so that the variables before an error are still declared.
pub fn declarations<'a>(
    cursor: &mut Cursor<'a>,
    in_header: bool,
    list: &mut Vec<Declaration<'a>>,
) -> Outcome {
    let (mut mode, mut current) = (Mode::In, None);
    loop {
        let modes = [("арг", Mode::In), ("рез", Mode::Out), ("аргрез", Mode::InOut)];
        if let Some((_, given)) = modes.into_iter().find(|(word, _)| in_header && cursor.skip(word))
        {
            (mode, current) = (given, None);
        }
        if let Some(&Token::Type(kind)) = cursor.peek() {
            cursor.take();
            current = Some((kind, cursor.skip("таб")));
        }
        let Some((kind, is_table)) = current else {
            return cursor.missing("типа (цел, вещ, лог, сим или лит)");
        };
        let name = cursor.name("имени величины")?;
        let bounds = if cursor.skip("[") { Some(*cursor) } else { None };
        let dimensions = match (is_table, bounds) {
            (false, None) => 0,
            (true, Some(_)) => skip_bounds(cursor)?,
            (true, None) => fail!("у таблицы нужны границы, например: {name}[1:10]"),
            (false, Some(_)) => fail!("границы бывают только у таблиц: {kind} таб {name}[1:10]"),
        };
        let value = if !in_header && cursor.skip("=") { Some(take_item(cursor)) } else { None };
        list.push(Declaration { name, shape: Parameter { mode, kind, dimensions }, bounds, value });
        if cursor.is_at(":=") {
            fail!("в описании значение задают знаком «=», а «:=» пишут отдельной командой");
        }
        if !cursor.skip(",") {
            return Ok(());
        }
    }
}

/// Returns the number of dimensions.
fn skip_bounds(cursor: &mut Cursor) -> Outcome<usize> {
    for dimensions in 1..=MAX_DIMENSIONS {
        take_item(cursor);
        if !cursor.skip(",") {
            return cursor.expect("]").map(|()| dimensions);
        }
    }
    fail!("у таблицы может быть не больше трёх измерений")
}

/// Takes the tokens up to a comma or a closing bracket that is outside all brackets.
fn take_item<'a>(cursor: &mut Cursor<'a>) -> Cursor<'a> {
    let mut depth = 0;
    let end = cursor.0.iter().position(|token| {
        match token {
            Token::Fixed("(" | "[" | "{") => depth += 1,
            Token::Fixed(")" | "]" | "}") => depth -= 1,
            _ => {}
        }
        depth < 0 || depth == 0 && *token == Token::Fixed(",")
    });
    let (item, rest) = cursor.0.split_at(end.unwrap_or(cursor.0.len()));
    cursor.0 = rest;
    Cursor(item)
}
