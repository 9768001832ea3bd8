//! Parses an expression, resolving its names and checking its types on the way.

use super::lexer::{Cursor, Token};
use super::scope::{Callable, Scope};
use super::tree::{Expression, Node, Variable};
use crate::builtin::Parameter;
use crate::error::{Outcome, fail};
use crate::value::{Mode, Type, Value};

const MAX_NESTING: u32 = 64;

/// How tightly an operation binds.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Precedence {
    Any,
    Or,
    And,
    Comparison,
    Sum,
    Product,
    Power,
}

fn precedence_of(sign: &str) -> Option<Precedence> {
    Some(match sign {
        "или" => Precedence::Or,
        "и" => Precedence::And,
        "=" | "<>" | "<" | "<=" | ">" | ">=" => Precedence::Comparison,
        "+" | "-" => Precedence::Sum,
        "*" | "/" => Precedence::Product,
        "**" => Precedence::Power,
        _ => return None,
    })
}

pub struct Parser<'a, 'b> {
    scope: &'b Scope<'a>,
    cursor: &'b mut Cursor<'a>,
    nesting: u32,
}

impl<'a, 'b> Parser<'a, 'b> {
    pub fn new(scope: &'b Scope<'a>, cursor: &'b mut Cursor<'a>) -> Self {
        Self { scope, cursor, nesting: 0 }
    }

    pub fn expression(&mut self) -> Outcome<Expression> {
        self.binding_tighter_than(Precedence::Any)
    }

    /// `what` names the expression's place, for a message.
    pub fn typed(&mut self, kind: Type, what: &str) -> Outcome<Expression> {
        self.expression()?.converted(kind, what)
    }

    /// Reads the operations that bind more tightly than `floor`.
    fn binding_tighter_than(&mut self, floor: Precedence) -> Outcome<Expression> {
        self.nesting += 1;
        if self.nesting > MAX_NESTING {
            fail!("в выражении слишком много вложенных скобок");
        }
        let first = self.signed(floor)?;
        let whole = self.with_following_operations(first, floor);
        self.nesting -= 1;
        whole
    }

    fn with_following_operations(
        &mut self,
        mut left: Expression,
        floor: Precedence,
    ) -> Outcome<Expression> {
        let mut is_chain = false;
        while let Some(&Token::Fixed(sign)) = self.cursor.peek()
            && let Some(precedence) = precedence_of(sign).filter(|&precedence| precedence > floor)
        {
            self.cursor.take();
            let right = self.binding_tighter_than(precedence)?;
            is_chain &= precedence == Precedence::Comparison;
            left = if is_chain {
                left.chained(sign, right)?
            } else {
                Expression::binary(sign, left, right)?
            };
            is_chain = precedence == Precedence::Comparison;
        }
        Ok(left)
    }

    fn signed(&mut self, floor: Precedence) -> Outcome<Expression> {
        if self.cursor.skip("не") {
            if self.cursor.is_at("не") {
                fail!("два «не» подряд писать нельзя");
            }
            // It takes a logical value that follows it, or else a whole comparison.
            let mut operand = self.binding_tighter_than(Precedence::Comparison)?;
            if operand.kind != Type::Truth {
                operand = self
                    .with_following_operations(operand, Precedence::And)?
                    .converted(Type::Truth, "после «не»")?;
            }
            return Expression::new(Node::Not, Type::Truth, vec![operand]);
        }
        let is_minus = self.cursor.skip("-");
        if !is_minus && !self.cursor.skip("+") {
            return self.operand();
        }
        if floor >= Precedence::Sum {
            fail!("два знака действий подряд; возьмите число со знаком в скобки");
        }
        if is_minus && self.cursor.peek() == Some(&Token::Int(1 << 31)) {
            self.cursor.take();
            return Ok(Expression::int(i32::MIN));
        }
        let operand = self.binding_tighter_than(Precedence::Product)?;
        if !operand.kind.is_number() {
            fail!("знак можно поставить только перед числом, а здесь тип {}", operand.kind);
        }
        if is_minus { operand.negated() } else { Ok(operand) }
    }

    /// A constant, a variable or its part, a call, or an expression in brackets.
    pub fn operand(&mut self) -> Outcome<Expression> {
        let constant = |value, kind| Ok(Expression::leaf(Node::Constant(value), kind));
        let before = *self.cursor;
        match self.cursor.take() {
            Some(&Token::Int(number)) => match number.try_into() {
                Ok(number) => Ok(Expression::int(number)),
                Err(_) => constant(Value::Real(number as f64), Type::Real),
            },
            Some(&Token::Real(number)) => constant(Value::Real(number), Type::Real),
            Some(Token::Text(text)) => match text.parse() {
                Ok(letter) => constant(Value::Char(letter), Type::Char),
                Err(_) => constant(Value::text(text), Type::Text),
            },
            Some(Token::Fixed("да")) => constant(Value::Truth(true), Type::Truth),
            Some(Token::Fixed("нет")) => constant(Value::Truth(false), Type::Truth),
            Some(Token::Fixed("нс")) => constant(Value::Char('\n'), Type::Char),
            Some(Token::Fixed("(")) => {
                let inner = self.expression()?;
                self.cursor.expect(")").map(|()| inner)
            }
            Some(Token::Fixed("знач")) => match self.scope.variable("знач") {
                Some(variable) => self.variable(variable),
                None => fail!("«знач» есть только в алгоритме, у которого указан тип: алг цел имя"),
            },
            Some(Token::Name(name)) => match self.scope.variable(name) {
                Some(variable) => self.variable(variable),
                None => {
                    let callable = self.scope.callable(name)?;
                    let Some(kind) = callable.result else {
                        fail!("«{name}» — команда, у неё нет значения");
                    };
                    let arguments = self.arguments(name, &callable)?;
                    Expression::new(Node::Call(callable.callee), kind, arguments)
                }
            },
            _ => before.missing("значения"),
        }
    }

    fn variable(&mut self, variable: &Variable) -> Outcome<Expression> {
        let Variable { name, kind, dimensions, .. } = variable;
        if self.cursor.is_at("(") {
            fail!("«{name}» — величина, а не алгоритм; индексы пишут в квадратных скобках");
        }
        let mut whole = Expression::leaf(Node::Variable(variable.clone()), *kind);
        if *dimensions > 0 {
            if !self.cursor.skip("[") {
                fail!("«{name}» — таблица; укажите элемент в квадратных скобках");
            }
            let mut indices = vec![self.typed(Type::Int, "индекс")?];
            while self.cursor.skip(",") {
                indices.push(self.typed(Type::Int, "индекс")?);
            }
            self.cursor.expect("]")?;
            // `т[i, j]` is `т[i][j]` in a table of strings.
            let is_char = *kind == Type::Text && indices.len() == dimensions + 1;
            let position = indices.pop_if(|_| is_char);
            if indices.len() != *dimensions {
                fail!(
                    "индексов у таблицы «{name}» должно быть {dimensions}, а указано {}",
                    indices.len()
                );
            }
            whole = Expression::new(Node::Item(variable.clone()), *kind, indices)?;
            if let Some(position) = position {
                return Expression::new(Node::Char, Type::Char, vec![whole, position]);
            }
        }
        if !self.cursor.skip("[") {
            return Ok(whole);
        }
        if *kind != Type::Text {
            fail!("у «{name}» лишний индекс: индексы бывают только у таблиц и строк");
        }
        let mut operands = vec![whole, self.typed(Type::Int, "номер символа")?];
        let is_slice = self.cursor.skip(":");
        if is_slice {
            operands.push(self.typed(Type::Int, "номер символа")?);
        }
        self.cursor.expect("]")?;
        let (node, kind) =
            if is_slice { (Node::Slice, Type::Text) } else { (Node::Char, Type::Char) };
        Expression::new(node, kind, operands)
    }

    /// Reads what follows the name of an algorithm.
    pub fn arguments(&mut self, name: &str, callable: &Callable) -> Outcome<Vec<Expression>> {
        let count = callable.parameters.len();
        if count == 0 {
            if self.cursor.is_at("(") {
                fail!("у «{name}» нет аргументов, поэтому скобки не нужны");
            }
            return Ok(Vec::new());
        }
        if !self.cursor.skip("(") {
            fail!("после «{name}» нужны аргументы в круглых скобках");
        }
        let mut arguments = Vec::new();
        for (number, parameter) in (1..).zip(&callable.parameters) {
            arguments.push(self.argument(parameter, &format!("аргумент {number} у «{name}»"))?);
            let (right, wrong) = if number == count { (")", ",") } else { (",", ")") };
            if self.cursor.is_at(wrong) {
                fail!("аргументов у «{name}» должно быть {count}");
            }
            self.cursor.expect(right)?;
        }
        Ok(arguments)
    }

    fn argument(&mut self, parameter: &Parameter, what: &str) -> Outcome<Expression> {
        let Parameter { mode, kind, dimensions } = *parameter;
        if dimensions > 0 {
            let table = self.scope.variable(self.cursor.name("имени таблицы")?);
            let Some(table) = table.filter(|it| it.kind == kind && it.dimensions == dimensions)
            else {
                fail!("{what}: нужна таблица типа {kind}, измерений в ней — {dimensions}");
            };
            let table = Expression::leaf(Node::Variable(table.clone()), kind);
            return if mode == Mode::In {
                Ok(table)
            } else {
                table.check_writable().map(|()| table)
            };
        }
        if mode == Mode::In {
            return self.typed(kind, what);
        }
        let place = self.expression()?;
        if !matches!(place.node, Node::Variable(_)) || place.kind != kind {
            fail!(
                "{what}: сюда записывается результат, поэтому нужна простая величина типа {kind}"
            );
        }
        place.check_writable()?;
        Expression::new(Node::Link, kind, vec![place])
    }
}
