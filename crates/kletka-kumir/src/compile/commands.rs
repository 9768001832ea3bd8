//! Translates simple statements: assignments, calls, assertions, input, output and declarations.

use super::declaration::{self, Declaration};
use super::emitter::{self, Jumps};
use super::lexer::{Cursor, Token};
use super::tree::{Expression, Node, Variable};
use super::unit::Unit;
use crate::builtin;
use crate::code::{Instruction, Slot};
use crate::error::{Outcome, fail};
use crate::value::{Mode, Type};

impl<'a> Unit<'a> {
    /// Reads a condition that ends the statement, and jumps if it equals `wanted`.
    pub fn jump_if(&mut self, mut cursor: Cursor<'a>, wanted: bool) -> Outcome<Jumps> {
        if cursor.peek().is_none() {
            return cursor.missing("условия");
        }
        let condition = self.parser(&mut cursor).typed(Type::Truth, "условие")?;
        cursor.finish()?;
        self.step();
        Ok(self.emitter.jump_if(&condition, wanted))
    }

    /// `утв`, `дано` or `надо`. Textbooks often follow them with a comment only.
    pub fn assertion(&mut self, keyword: &'static str, mut cursor: Cursor<'a>) -> Outcome {
        while cursor.peek().is_some() {
            let condition = self.parser(&mut cursor).typed(Type::Truth, "условие")?;
            self.step();
            let holds = self.emitter.jump_if(&condition, true);
            self.emitter.emit(Instruction::FailAssertion { keyword });
            self.emitter.patch_jumps_to_here(holds);
            if !cursor.skip(",") {
                break;
            }
        }
        cursor.finish()
    }

    pub fn assignment_or_call(&mut self, mut cursor: Cursor<'a>) -> Outcome {
        self.step();
        let is_assignment = cursor.0.contains(&Token::Fixed(":="));
        if let Some(Token::Name(name)) = cursor.peek()
            && !is_assignment
            && self.scope.variable(name).is_none()
        {
            cursor.take();
            let callable = self.scope.callable(name)?;
            let arguments = self.parser(&mut cursor).arguments(name, &callable)?;
            cursor.finish()?;
            if callable.result.is_some() {
                fail!("значение «{name}» нужно использовать: присвоить, вывести или проверить");
            }
            let (slots, unused) = (self.emitter.values(&arguments), self.emitter.temporary());
            self.emitter.emit(emitter::call(callable.callee, unused, slots));
            return Ok(());
        }
        let place = self.parser(&mut cursor).operand()?;
        if cursor.is_at("=") {
            fail!("присваивание записывается знаком «:=», а не «=»");
        }
        cursor.expect(":=")?;
        place.check_writable()?;
        let value = self.parser(&mut cursor).typed(place.kind, "присваивание")?;
        cursor.finish()?;
        self.emitter.assign(&place, &value);
        Ok(())
    }

    /// Takes the first item of `ввод` or `вывод` if it is a file.
    fn file(&mut self, cursor: &mut Cursor<'a>) -> Outcome<Option<Slot>> {
        let mut ahead = *cursor;
        let first = self.parser(&mut ahead).expression()?;
        if first.kind != Type::File {
            return Ok(None);
        }
        ahead.expect(",")?;
        *cursor = ahead;
        Ok(Some(self.emitter.value(&first)))
    }

    pub fn output(&mut self, mut cursor: Cursor<'a>) -> Outcome {
        self.step();
        let file = self.file(&mut cursor)?;
        loop {
            let mut parts = vec![self.parser(&mut cursor).expression()?];
            if parts[0].kind == Type::File {
                fail!("файл можно указать только первым после слова «вывод»");
            }
            while parts.len() < 3 && cursor.skip(":") {
                parts.push(self.parser(&mut cursor).typed(Type::Int, "формат вывода")?);
            }
            let slots = self.emitter.values(&parts);
            let mut value = slots[0];
            if let Some(&width) = slots.get(1) {
                let (to, decimals) = (self.emitter.temporary(), slots.get(2).copied());
                self.emitter.emit(Instruction::Format { to, value, width, decimals });
                value = to;
            }
            self.emitter.emit(Instruction::Write { file, value });
            if !cursor.skip(",") {
                return cursor.finish();
            }
        }
    }

    pub fn input(&mut self, mut cursor: Cursor<'a>) -> Outcome {
        self.step();
        let (file, to) = (self.file(&mut cursor)?, self.emitter.temporary());
        loop {
            if cursor.skip("нс") {
                self.emitter.emit(Instruction::Read { file, to, kind: None });
            } else {
                let place = self.parser(&mut cursor).expression()?;
                place.check_writable()?;
                if place.kind == Type::File || matches!(place.node, Node::Char | Node::Slice) {
                    fail!(
                        "нельзя ввести файл или часть строки; введите значение в отдельную величину"
                    );
                }
                self.emitter.emit(Instruction::Read { file, to, kind: Some(place.kind) });
                self.emitter.store(&place, to);
            }
            if !cursor.skip(",") {
                return cursor.finish();
            }
        }
    }

    pub fn declarations(&mut self, mut cursor: Cursor<'a>) -> Outcome {
        let mut list = Vec::new();
        let parsed = declaration::declarations(&mut cursor, false, &mut list);
        if list.iter().any(|it| it.value.is_some()) {
            self.step();
        }
        let declared: Vec<_> = list.iter().map(|it| self.declare(it)).collect();
        declared.into_iter().chain([parsed, cursor.finish()]).collect()
    }

    fn declare(&mut self, declaration: &Declaration<'a>) -> Outcome {
        let bounds = self.bounds(declaration);
        let slot = match self.is_in_algorithm {
            true => self.emitter.new_local(),
            false => self.emitter.new_global(Default::default()),
        };
        let variable = self.add_variable(declaration, slot, false)?;
        if variable.dimensions > 0 {
            self.emitter.emit(Instruction::NewTable {
                to: slot,
                kind: variable.kind,
                bounds: bounds?,
            });
        }
        let Some(mut value) = declaration.value else { return Ok(()) };
        let first_indices = self.first_indices(declaration)?;
        self.initialise(&variable, &mut value, &first_indices, &mut Vec::new())?;
        value.finish()
    }

    pub fn add_variable(
        &mut self,
        declaration: &Declaration,
        slot: Slot,
        is_parameter: bool,
    ) -> Outcome<Variable> {
        let Declaration { name, shape, .. } = *declaration;
        let is_standard =
            builtin::find(name).is_some_and(|it| self.scope.uses_robot || !it.builtin.is_robots());
        let is_algorithm_name = is_standard || self.scope.algorithms.contains_key(name);
        let variable = Variable {
            name: name.to_owned(),
            slot,
            kind: shape.kind,
            dimensions: shape.dimensions,
            is_link: shape.mode != Mode::In && shape.dimensions == 0,
            is_read_only: is_parameter && shape.mode == Mode::In,
        };
        let scope = &mut self.scope;
        let names = if self.is_in_algorithm { &mut scope.locals } else { &mut scope.common };
        if names.contains_key(name) {
            fail!("имя «{name}» уже описано выше");
        }
        names.insert(name.to_owned(), variable.clone());
        if is_algorithm_name {
            fail!("«{name}» — имя алгоритма; величине нужно другое имя");
        }
        if !self.is_in_algorithm {
            self.emitter.program.common_variables.push((name.to_owned(), slot));
        }
        Ok(variable)
    }

    fn parse_bounds(&self, declaration: &Declaration<'a>) -> Outcome<Vec<[Expression; 2]>> {
        let Some(mut cursor) = declaration.bounds else { return Ok(Vec::new()) };
        let mut bounds = Vec::new();
        loop {
            let first = self.parser(&mut cursor).typed(Type::Int, "граница таблицы")?;
            if !cursor.skip(":") {
                fail!(
                    "у таблицы указывают обе границы через двоеточие: {}[1:10]",
                    declaration.name
                );
            }
            bounds.push([first, self.parser(&mut cursor).typed(Type::Int, "граница таблицы")?]);
            if !cursor.skip(",") {
                return cursor.expect("]").map(|()| bounds);
            }
        }
    }

    pub fn bounds(&mut self, declaration: &Declaration<'a>) -> Outcome<Box<[(Slot, Slot)]>> {
        let slots = self.emitter.values(self.parse_bounds(declaration)?.as_flattened());
        Ok(slots.chunks(2).map(|pair| (pair[0], pair[1])).collect())
    }

    fn first_indices(&self, declaration: &Declaration<'a>) -> Outcome<Vec<Expression>> {
        Ok(self.parse_bounds(declaration)?.into_iter().map(|[first, _]| first).collect())
    }

    /// Assigns a constant, or for a table lists of them in braces. `indices` leads to the part
    /// of the table that comes next.
    fn initialise(
        &mut self,
        variable: &Variable,
        cursor: &mut Cursor<'a>,
        first_indices: &[Expression],
        indices: &mut Vec<Expression>,
    ) -> Outcome {
        let Some(first) = first_indices.get(indices.len()) else {
            let value = self.parser(cursor).typed(variable.kind, "начальное значение")?;
            if !matches!(value.node, Node::Constant(_)) {
                fail!(
                    "в описании можно указать только готовое значение; вычисляйте его командой «:=»"
                );
            }
            let node = if indices.is_empty() { Node::Variable } else { Node::Item };
            let place = Expression::new(node(variable.clone()), variable.kind, indices.clone())?;
            self.emitter.assign(&place, &value);
            self.emitter.end_statement();
            return Ok(());
        };
        cursor.expect("{")?;
        for offset in 0.. {
            indices.push(Expression::binary("+", first.clone(), Expression::int(offset))?);
            self.initialise(variable, cursor, first_indices, indices)?;
            indices.pop();
            if !cursor.skip(",") {
                break;
            }
        }
        cursor.expect("}")
    }
}
