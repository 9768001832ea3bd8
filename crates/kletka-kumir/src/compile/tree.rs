//! Expressions whose names are resolved and whose types agree.

use crate::builtin::Builtin;
use crate::code::{Arithmetic, Comparison, Slot};
use crate::error::{Outcome, fail};
use crate::value::{Type, Value};

/// Translation recurses over an expression, so its height is limited.
const MAX_HEIGHT: u32 = 300;

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    pub slot: Slot,
    pub kind: Type,
    /// 0 unless it is a table.
    pub dimensions: usize,
    /// Whether the slot holds a link to the value.
    pub is_link: bool,
    /// Whether it is an `арг` parameter.
    pub is_read_only: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Callee {
    Own(usize),
    Builtin(Builtin),
}

#[derive(Clone, Debug)]
pub enum Node {
    Constant(Value),
    /// A simple variable, or a whole table as an argument.
    Variable(Variable),
    /// The operands are the indices.
    Item(Variable),
    /// The operands are a text and an index.
    Char,
    /// The operands are a text and two indices.
    Slice,
    /// The operand is a variable that is passed as `рез` or `аргрез`.
    Link,
    Convert,
    Arithmetic(Arithmetic),
    /// One comparison between each two neighbouring operands, as in `a < x <= b`.
    Compare(Vec<Comparison>),
    Not,
    And,
    Or,
    Call(Callee),
}

#[derive(Clone, Debug)]
pub struct Expression {
    pub node: Node,
    pub kind: Type,
    pub operands: Vec<Expression>,
    /// Whether evaluating it may change a variable.
    pub has_effects: bool,
    height: u32,
}

impl Expression {
    pub fn leaf(node: Node, kind: Type) -> Self {
        Self { node, kind, operands: Vec::new(), has_effects: false, height: 0 }
    }

    pub fn int(number: i32) -> Self {
        Self::leaf(Node::Constant(Value::Int(number)), Type::Int)
    }

    pub fn new(node: Node, kind: Type, operands: Vec<Self>) -> Outcome<Self> {
        let height = operands.iter().map(|operand| operand.height + 1).max().unwrap_or(0);
        if height > MAX_HEIGHT {
            fail!("выражение слишком длинное; разбейте его на несколько");
        }
        let has_effects = matches!(node, Node::Call(Callee::Own(_)) | Node::Link)
            || operands.iter().any(|operand| operand.has_effects);
        Ok(Self { node, kind, operands, has_effects, height })
    }

    /// Converts to `kind`, if Kumir does so implicitly. `what` starts an error's text.
    pub fn converted(self, kind: Type, what: &str) -> Outcome<Self> {
        let constant = |value| Ok(Self::leaf(Node::Constant(value), kind));
        match (&self.node, self.kind, kind) {
            _ if self.kind == kind => Ok(self),
            (Node::Constant(Value::Int(number)), _, Type::Real) => {
                constant(Value::Real((*number).into()))
            }
            (Node::Constant(letter @ Value::Char(_)), _, Type::Text) => {
                constant(Value::text(&letter.to_string()))
            }
            (_, Type::Int, Type::Real) | (_, Type::Char, Type::Text) => {
                Self::new(Node::Convert, kind, vec![self])
            }
            (Node::Constant(Value::Real(number)), _, Type::Int)
                if number.abs() > i32::MAX.into() =>
            {
                fail!("{what}: число не помещается в тип цел, наибольшее целое — {}", i32::MAX)
            }
            (_, Type::Real, Type::Int) => {
                fail!(
                    "{what}: нужен тип цел, а получается вещ; нацело делит div, а дробь отбрасывает int"
                )
            }
            (_, found, _) => fail!("{what}: нужен тип {kind}, а получается {found}"),
        }
    }

    pub fn binary(sign: &str, left: Self, right: Self) -> Outcome<Self> {
        use Arithmetic::*;
        let node = match sign {
            "или" => Node::Or,
            "и" => Node::And,
            "+" => Node::Arithmetic(Add),
            "-" => Node::Arithmetic(Subtract),
            "*" => Node::Arithmetic(Multiply),
            "/" => Node::Arithmetic(Divide),
            "**" => Node::Arithmetic(Power),
            _ => Node::Compare(vec![comparison(sign)]),
        };
        let (operand, result) = match (&node, common_type(left.kind, right.kind)) {
            (Node::Or | Node::And, Some(Type::Truth)) => (Type::Truth, Type::Truth),
            (Node::Compare(_), Some(kind)) if can_compare(sign, kind) => (kind, Type::Truth),
            (Node::Arithmetic(Add), Some(Type::Char | Type::Text)) => (Type::Text, Type::Text),
            (Node::Arithmetic(Divide), Some(Type::Int)) => (Type::Real, Type::Real),
            (Node::Arithmetic(_), Some(kind)) if kind.is_number() => (kind, kind),
            _ => fail!("действие «{sign}» не применяется к типам {} и {}", left.kind, right.kind),
        };
        Self::new(
            node,
            result,
            vec![left.converted(operand, sign)?, right.converted(operand, sign)?],
        )
    }

    /// Extends `a < b` to `a < b < next`. If the types forbid it, compares the result with `next`.
    pub fn chained(mut self, sign: &str, next: Self) -> Outcome<Self> {
        let kind =
            common_type(self.operands[0].kind, next.kind).filter(|&it| can_compare(sign, it));
        let (Node::Compare(comparisons), Some(kind)) = (&mut self.node, kind) else {
            return Self::binary(sign, self, next);
        };
        comparisons.push(comparison(sign));
        if comparisons.len() > MAX_HEIGHT as usize {
            fail!("выражение слишком длинное; разбейте его на несколько");
        }
        let operands = self.operands.into_iter().chain([next]).map(|it| it.converted(kind, sign));
        Self::new(self.node, Type::Truth, operands.collect::<Outcome<_>>()?)
    }

    pub fn negated(self) -> Outcome<Self> {
        match self.node {
            Node::Constant(Value::Int(number)) if number != i32::MIN => Ok(Self::int(-number)),
            Node::Constant(Value::Real(number)) => {
                Ok(Self::leaf(Node::Constant(Value::Real(0.0 - number)), Type::Real))
            }
            _ => Self::binary("-", Self::int(0), self),
        }
    }

    /// Fails unless a value can be put into what this names.
    pub fn check_writable(&self) -> Outcome {
        match &self.node {
            Node::Variable(variable) | Node::Item(variable) if variable.is_read_only => fail!(
                "«{}» — аргумент, его нельзя менять; скопируйте его в другую величину или опишите как «аргрез»",
                variable.name
            ),
            Node::Variable(_) | Node::Item(_) => Ok(()),
            Node::Char | Node::Slice => self.operands[0].check_writable(),
            _ => fail!("здесь нужна величина, в которую можно записать значение"),
        }
    }
}

fn comparison(sign: &str) -> Comparison {
    match sign {
        "<" => Comparison::LESS,
        ">=" => Comparison::LESS.negated(),
        ">" => Comparison::GREATER,
        "<=" => Comparison::GREATER.negated(),
        "=" => Comparison::EQUAL,
        _ => Comparison::EQUAL.negated(),
    }
}

fn can_compare(sign: &str, kind: Type) -> bool {
    kind.is_number() || kind.is_textual() || sign == "=" || sign == "<>"
}

/// The type to which both can be converted.
fn common_type(a: Type, b: Type) -> Option<Type> {
    match (a, b) {
        _ if a == b => Some(a),
        (Type::Int, Type::Real) | (Type::Real, Type::Int) => Some(Type::Real),
        (Type::Char, Type::Text) | (Type::Text, Type::Char) => Some(Type::Text),
        _ => None,
    }
}
