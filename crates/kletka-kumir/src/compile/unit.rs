//! The compiler's state while it translates one program: names, emitted code and errors.

use super::emitter::Emitter;
use super::lexer::Cursor;
use super::parser::Parser;
use super::scope::Scope;
use crate::code::Instruction;
use crate::error::{Error, Outcome};

#[derive(Default)]
pub struct Unit<'a> {
    pub scope: Scope<'a>,
    pub emitter: Emitter,
    pub errors: Vec<Error>,
    /// Whether the current statement is in an algorithm, and not in an introduction.
    pub is_in_algorithm: bool,
    pub is_traced: bool,
}

impl<'a> Unit<'a> {
    pub fn parser<'b>(&'b self, cursor: &'b mut Cursor<'a>) -> Parser<'a, 'b> {
        Parser::new(&self.scope, cursor)
    }

    pub fn report(&mut self, line: u32, text: &str) {
        self.errors.push(Error { line, text: text.to_owned() });
    }

    /// Translates one statement, or a part of one. Its error is noted, and translation goes on.
    pub fn at<T: Default>(
        &mut self,
        line: u32,
        translate: impl FnOnce(&mut Self) -> Outcome<T>,
    ) -> T {
        self.emitter.line = line;
        let outcome = translate(self);
        self.emitter.end_statement();
        outcome.unwrap_or_else(|fault| {
            self.errors.push(fault.at(line));
            T::default()
        })
    }

    /// Marks a moment that a trace shows.
    pub fn step(&mut self) {
        if self.is_traced {
            self.emitter.emit(Instruction::Step);
        }
    }
}
