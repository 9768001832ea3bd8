//! Translates a source into a [`Program`].
//!
//! Headers are read first, so that an algorithm can call a later one. Then every statement is
//! parsed, checked and emitted in one pass. An error spoils only its own statement.

mod blocks;
mod commands;
mod declaration;
mod emitter;
mod lexer;
mod outline;
mod parser;
mod scope;
mod tree;
mod unit;

use self::declaration::{Declaration, Header};
use self::lexer::{Cursor, Statement};
use self::outline::{Module, Outline};
use self::unit::Unit;
use crate::builtin::Parameter;
use crate::code::{Algorithm, Instruction, Program, Slot, Target};
use crate::error::{Error, Outcome, fail};
use crate::value::{Mode, Value};

/// Later errors are mostly caused by the first ones, and are left out.
const MAX_ERRORS: usize = 10;

/// With `is_traced`, the program has a [`Instruction::Step`] before each statement.
pub fn compile(source: &str, is_traced: bool) -> Result<Program, Vec<Error>> {
    let mut errors = Vec::new();
    let statements = lexer::statements(source, &mut errors);
    let modules = outline::modules(&statements, &mut errors);
    let mut unit = Unit { errors, is_traced, ..Unit::default() };
    unit.read_headers(&modules);
    unit.read_uses(&statements, &modules);
    unit.translate(&modules);
    let mut errors = unit.errors;
    if errors.is_empty() {
        return Ok(unit.emitter.program);
    }
    errors.sort_by_key(|error| error.line);
    errors.dedup_by_key(|error| error.line);
    errors.truncate(MAX_ERRORS);
    Err(errors)
}

/// The `использовать` lines that start an introduction, and the rest of it.
fn split_uses(introduction: &[Statement]) -> (&[Statement], &[Statement]) {
    introduction
        .split_at(introduction.iter().take_while(|it| it.keyword() == "использовать").count())
}

impl<'a> Unit<'a> {
    fn read_headers(&mut self, modules: &[Module<'a>]) {
        for (module, Module { algorithms, .. }) in modules.iter().enumerate() {
            for Outline { header: statement, .. } in algorithms {
                let (line, index) = (statement.line, self.scope.headers.len());
                let mut header = Header { line, module, ..Header::default() };
                let outcome = header.read(Cursor(&statement.tokens[1..]));
                header.is_broken = outcome.is_err();
                self.at(line, |_| outcome);
                if header.name.is_empty() {
                    if index > 0 || module > 0 {
                        self.report(line, "без имени может быть только первый алгоритм программы");
                    }
                } else if *self.scope.algorithms.entry(header.name).or_insert(index) != index {
                    self.report(line, &format!("алгоритм «{}» уже описан выше", header.name));
                }
                self.scope.headers.push(header);
                self.emitter.program.algorithms.push(Algorithm::default());
            }
        }
    }

    fn read_uses(&mut self, statements: &'a [Statement], modules: &[Module<'a>]) {
        let own_executors = statements.iter().filter(|it| it.keyword() == "исп");
        let own_executors: Vec<_> =
            own_executors.filter_map(|it| Cursor(&it.tokens[1..]).name("").ok()).collect();
        for statement in modules.iter().flat_map(|module| split_uses(module.introduction).0) {
            self.at(statement.line, |unit| {
                let mut cursor = Cursor(&statement.tokens[1..]);
                match cursor.name("имени исполнителя")? {
                    "Робот" => unit.scope.uses_robot = true,
                    "Файлы" | "Строки" => {}
                    name if own_executors.contains(&name) => {}
                    "робот" | "РОБОТ" => fail!("имя исполнителя пишется так: Робот"),
                    name => fail!("исполнителя «{name}» здесь нет; есть Робот, Строки и Файлы"),
                }
                cursor.finish()
            });
        }
    }

    fn translate(&mut self, modules: &[Module<'a>]) {
        let mut index = 0;
        for (number, module) in modules.iter().enumerate() {
            self.scope.module = number;
            self.scope.common.clear();
            let start = self.start_algorithm(false);
            self.series(split_uses(module.introduction).1);
            let introduction = self.end_algorithm(start, &Header::default());
            self.add_entry(introduction);
            for outline in &module.algorithms {
                self.emitter.program.algorithms[index] = self.algorithm(index, outline);
                index += 1;
            }
        }
        // The program's introduction may call the `исп` modules, so their introductions run first.
        self.emitter.program.entries.rotate_left(1);
        if !modules[0].algorithms.is_empty() {
            let header = self.scope.headers[0].clone();
            let start = self.start_algorithm(true);
            self.emitter.program.main_caller = Some(start);
            self.at(header.line, |unit| unit.call_main(&header));
            let caller = self.end_algorithm(start, &Header::default());
            self.add_entry(caller);
        }
    }

    fn add_entry(&mut self, algorithm: Algorithm) {
        let program = &mut self.emitter.program;
        program.entries.push(program.algorithms.len());
        program.algorithms.push(algorithm);
    }

    fn start_algorithm(&mut self, has_locals: bool) -> Target {
        self.is_in_algorithm = has_locals;
        self.scope.locals.clear();
        self.emitter.start_frame();
        self.emitter.here()
    }

    fn end_algorithm(&mut self, start: Target, header: &Header) -> Algorithm {
        self.emitter.emit(Instruction::Return);
        let mut variables: Vec<_> =
            self.scope.locals.drain().map(|(name, it)| (name, it.slot)).collect();
        variables.sort_by_key(|(_, slot)| slot.address(0));
        let (name, frame_size) = (header.name.to_owned(), self.emitter.frame_size);
        Algorithm { name, start, frame_size, variables }
    }

    fn algorithm(&mut self, index: usize, outline: &Outline<'a>) -> Algorithm {
        let header = self.scope.headers[index].clone();
        let start = self.start_algorithm(true);
        self.at(header.line, |unit| unit.receive_arguments(&header));
        let mut postconditions = Vec::new();
        for statement in outline.conditions {
            let rest = Cursor(&statement.tokens[1..]);
            match statement.keyword() {
                "дано" if postconditions.is_empty() => {
                    self.at(statement.line, |unit| unit.assertion("дано", rest))
                }
                "#" => {}
                "надо" => postconditions.push((statement.line, rest)),
                _ => self.report(
                    statement.line,
                    "между «алг» и «нач» могут стоять только «дано», а за ним «надо»",
                ),
            }
        }
        self.series(outline.body);
        for (line, condition) in postconditions {
            self.at(line, |unit| unit.assertion("надо", condition));
        }
        self.emitter.line = outline.last_line;
        self.step();
        if header.result.is_some() {
            self.emitter.emit(Instruction::CheckResult);
        }
        self.end_algorithm(start, &header)
    }

    fn receive_arguments(&mut self, header: &Header<'a>) -> Outcome {
        if let Some(kind) = header.result {
            let shape = Parameter { mode: Mode::In, kind, dimensions: 0 };
            let result = Declaration { name: "знач", shape, bounds: None, value: None };
            self.add_variable(&result, Slot::RESULT, false)?;
        }
        let slots: Vec<_> = header.parameters.iter().map(|_| self.emitter.new_local()).collect();
        for (parameter, slot) in header.parameters.iter().zip(slots) {
            let bounds = self.bounds(parameter);
            self.add_variable(parameter, slot, true)?;
            if parameter.shape.dimensions > 0 {
                self.emitter.emit(Instruction::ReceiveTable {
                    table: slot,
                    mode: parameter.shape.mode,
                    bounds: bounds?,
                });
            } else if parameter.shape.mode == Mode::Out {
                self.emitter.emit(Instruction::Forget { link: slot });
            }
        }
        Ok(())
    }

    /// Reads the main algorithm's arguments from the input, and prints its results one to a line.
    fn call_main(&mut self, header: &Header<'a>) -> Outcome {
        let result = self.emitter.new_local();
        let mut results = Vec::from_iter(header.result.map(|_| result));
        let mut arguments = Vec::new();
        for parameter in &header.parameters {
            let Parameter { mode, kind, dimensions } = parameter.shape;
            let (slot, bounds) =
                (self.emitter.new_local(), self.bounds(parameter).unwrap_or_default());
            let shape = Parameter { mode: Mode::In, ..parameter.shape };
            self.add_variable(&Declaration { shape, ..parameter.clone() }, slot, false)?;
            if dimensions > 0 {
                self.emitter.emit(Instruction::NewTable { to: slot, kind, bounds });
            }
            if mode != Mode::Out {
                self.emitter.emit(match dimensions {
                    0 => Instruction::Read { file: None, to: slot, kind: Some(kind) },
                    _ => Instruction::ReadTable { table: slot, kind },
                });
            }
            let mut argument = slot;
            if mode != Mode::In {
                results.push(slot);
                if dimensions == 0 {
                    argument = self.emitter.new_local();
                    self.emitter.emit(Instruction::Link { to: argument, variable: slot });
                }
            }
            arguments.push(argument);
        }
        self.emitter.emit(Instruction::Call {
            to: result,
            algorithm: 0,
            arguments: arguments.into(),
        });
        let line_break = self.emitter.new_global(Value::Char('\n'));
        for value in results.into_iter().flat_map(|result| [result, line_break]) {
            self.emitter.emit(Instruction::Write { file: None, value });
        }
        Ok(())
    }
}
