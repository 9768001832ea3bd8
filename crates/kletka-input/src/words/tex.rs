//! Writes names and expressions as TeX, for a statement.

use crate::Description;
use crate::expression::{Binary, Comparison, Expression, Unary};

/// How tightly an expression binds. An operand gets brackets if it binds less tightly than needed.
type Precedence = u8;
const ATOM: Precedence = 8;

impl Description {
    pub(super) fn tex(&self, expression: &Expression) -> String {
        self.tex_within(expression, 0)
    }

    fn tex_within(&self, expression: &Expression, needed: Precedence) -> String {
        let (text, precedence) = match expression {
            Expression::Constant(number) => (number.to_string(), ATOM),
            Expression::Field(id) => {
                match (name(&self.fields[*id].name), self.fields[*id].scalar_bounds()) {
                    (name, Some(_)) => (name, ATOM),
                    (name, None) => (format!("|{name}|"), ATOM),
                }
            }
            Expression::Unary(Unary::Negate, operand) => {
                (format!("-{}", self.tex_within(operand, 6)), 4)
            }
            Expression::Unary(Unary::Abs, operand) => (format!("|{}|", self.tex(operand)), ATOM),
            Expression::Unary(Unary::Not, operand) => {
                (format!(r"\lnot {}", self.tex_within(operand, ATOM)), 3)
            }
            Expression::Binary(operator, operands) => self.binary_tex(*operator, operands),
        };
        if precedence < needed { format!("({text})") } else { text }
    }

    fn binary_tex(
        &self,
        operator: Binary,
        [left, right]: &[Expression; 2],
    ) -> (String, Precedence) {
        let (sign, precedence) = match operator {
            Binary::Power => {
                return (format!("{}^{{{}}}", self.tex_within(left, ATOM), self.tex(right)), 7);
            }
            Binary::Min | Binary::Max => {
                let function = if operator == Binary::Min { "min" } else { "max" };
                return (format!(r"\{function}({}, {})", self.tex(left), self.tex(right)), ATOM);
            }
            Binary::Or => (r"\lor", 1),
            Binary::And => (r"\land", 2),
            Binary::Compare(Comparison::Less) => (r"\lt", 3),
            Binary::Compare(Comparison::AtMost) => (r"\le", 3),
            Binary::Compare(Comparison::Equal) => ("=", 3),
            Binary::Compare(Comparison::NotEqual) => (r"\ne", 3),
            Binary::Compare(Comparison::AtLeast) => (r"\ge", 3),
            Binary::Compare(Comparison::Greater) => (r"\gt", 3),
            Binary::Add => ("+", 4),
            Binary::Subtract => ("-", 4),
            Binary::Multiply => (r"\cdot", 5),
            Binary::Divide => ("/", 5),
            Binary::Remainder => (r"\bmod", 5),
        };
        let (left, right) =
            (self.tex_within(left, precedence), self.tex_within(right, precedence + 1));
        (format!("{left} {sign} {right}"), precedence)
    }
}

/// `x1` becomes `x_{1}`, and a word is set upright.
pub(super) fn name(name: &str) -> String {
    let letters = name.trim_end_matches(|c: char| c.is_ascii_digit());
    match (letters.len(), &name[letters.len()..]) {
        (1, "") if letters != "_" => name.to_owned(),
        (1, index) if letters != "_" => format!("{letters}_{{{index}}}"),
        _ => format!(r"\text{{{}}}", name.replace('_', r"\_")),
    }
}

/// The name of an array's item: `a_i`.
pub(super) fn item_name(array: &str) -> String {
    match name(array) {
        name if name.contains('_') => format!("{{{name}}}_i"),
        name => format!("{name}_i"),
    }
}
