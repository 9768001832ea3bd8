//! The arithmetic in bounds and counts, and the conditions after `where`.

use std::cmp::Ordering;

use crate::Decimal;

/// Numbers the fields of a description in the order in which they are written.
pub(crate) type FieldId = usize;

/// What each field's name stands for at some point of an input: a number's value, or the length
/// of an array or a text. Indexed by [`FieldId`].
pub(crate) type Bindings = Vec<Decimal>;

/// A condition is an expression too: it gives 1 if it holds, and otherwise 0.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Expression {
    Constant(Decimal),
    Field(FieldId),
    Unary(Unary, Box<Expression>),
    Binary(Binary, Box<[Expression; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unary {
    Negate,
    Abs,
    Not,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    Compare(Comparison),
    And,
    Or,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Comparison {
    Less,
    AtMost,
    Equal,
    NotEqual,
    AtLeast,
    Greater,
}

impl Comparison {
    fn holds(self, order: Ordering) -> bool {
        match self {
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Equal => order.is_eq(),
            Self::NotEqual => order.is_ne(),
            Self::AtLeast => order.is_ge(),
            Self::Greater => order.is_gt(),
        }
    }
}

impl Expression {
    pub fn whole(number: i128) -> Self {
        Self::Constant(Decimal::whole(number))
    }

    pub fn join(self, operator: Binary, right: Self) -> Self {
        Self::Binary(operator, Box::new([self, right]))
    }

    pub fn at_most(self, right: Self) -> Self {
        self.join(Binary::Compare(Comparison::AtMost), right)
    }

    /// `None` on overflow and on division by zero.
    pub fn value(&self, bindings: &[Decimal]) -> Option<Decimal> {
        let truth = |holds: bool| Some(Decimal::whole(holds.into()));
        match self {
            Self::Constant(number) => Some(*number),
            Self::Field(id) => bindings.get(*id).copied(),
            Self::Unary(operator, operand) => {
                let number = operand.value(bindings)?;
                match operator {
                    Unary::Abs if number.units >= 0 => Some(number),
                    Unary::Abs | Unary::Negate => number.negated(),
                    Unary::Not => truth(number.units == 0),
                }
            }
            Self::Binary(operator, operands) => {
                let left = operands[0].value(bindings)?;
                // The right side is evaluated only if it is needed: `b == 0 or a % b == 0`.
                let right = || operands[1].value(bindings);
                match operator {
                    Binary::Add => left.plus(right()?),
                    Binary::Subtract => left.plus(right()?.negated()?),
                    Binary::Multiply => left.times(right()?),
                    Binary::Divide => left.quotient(right()?),
                    Binary::Remainder => left.remainder(right()?),
                    Binary::Power => left.power(right()?),
                    Binary::Min | Binary::Max => {
                        let right = right()?;
                        let is_left = left.compare(right)?.is_le() == (*operator == Binary::Min);
                        Some(if is_left { left } else { right })
                    }
                    Binary::Compare(comparison) => truth(comparison.holds(left.compare(right()?)?)),
                    Binary::And if left.units == 0 => Some(left),
                    Binary::Or if left.units != 0 => Some(left),
                    Binary::And | Binary::Or => right(),
                }
            }
        }
    }

    /// A condition that cannot be evaluated does not hold.
    pub fn holds(&self, bindings: &[Decimal]) -> bool {
        self.value(bindings).is_some_and(|truth| truth.units != 0)
    }

    pub fn is_condition(&self) -> bool {
        matches!(
            self,
            Self::Unary(Unary::Not, _)
                | Self::Binary(Binary::Compare(_) | Binary::And | Binary::Or, _)
        )
    }

    /// The expression and everything inside it.
    pub fn parts(&self) -> Vec<&Self> {
        let mut parts = vec![self];
        let mut next = 0;
        while let Some(&part) = parts.get(next) {
            match part {
                Self::Unary(_, operand) => parts.push(operand),
                Self::Binary(_, operands) => parts.extend(operands.iter()),
                Self::Constant(_) | Self::Field(_) => {}
            }
            next += 1;
        }
        parts
    }

    pub fn fields(&self) -> impl Iterator<Item = FieldId> {
        self.parts().into_iter().filter_map(|part| match part {
            Self::Field(id) => Some(*id),
            _ => None,
        })
    }

    /// The values of all the parts that mention no field.
    pub fn constants(&self) -> impl Iterator<Item = Decimal> {
        self.parts().into_iter().filter_map(|part| part.value(&[]).filter(|_| !part.is_condition()))
    }

    pub fn mentions(&self, id: FieldId) -> bool {
        match self {
            Self::Constant(_) => false,
            Self::Field(own) => *own == id,
            Self::Unary(_, operand) => operand.mentions(id),
            Self::Binary(_, operands) => operands.iter().any(|operand| operand.mentions(id)),
        }
    }

    /// Of the fields that it mentions, the one that is read last.
    pub fn last_field(&self) -> Option<FieldId> {
        self.fields().max()
    }
}
