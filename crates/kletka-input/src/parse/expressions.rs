//! Parses bounds, counts and conditions.

use kletka_kit::Message;

use super::tokens::{Kind, Tokens};
use crate::bounds::{Bounds, Count};
use crate::description::Field;
use crate::expression::{Binary, Comparison, Expression, FieldId, Unary};
use crate::fault::{Parsed, Place};

const MAX_DEPTH: usize = 24;

/// The names that an expression may use.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub fields: &'a [Field],
    pub visible: &'a [FieldId],
}

impl Scope<'_> {
    pub fn find(&self, name: &str) -> Option<FieldId> {
        self.visible.iter().copied().find(|&id| self.fields[id].name == name)
    }

    pub fn condition(self, tokens: &mut Tokens) -> Parsed<Expression> {
        Parser { tokens, scope: self, depth: 0 }.checked(Parser::or, true)
    }

    pub fn arithmetic(self, tokens: &mut Tokens) -> Parsed<Expression> {
        Parser { tokens, scope: self, depth: 0 }.checked(Parser::sum, false)
    }

    /// `LOW..HIGH`. It has as many decimals as the most precise number that it mentions.
    pub fn bounds(self, tokens: &mut Tokens) -> Parsed<Bounds> {
        let place = tokens.peek().place;
        let low = self.arithmetic(tokens)?;
        tokens.expect("..", Message::new("description-write-range"))?;
        let high = self.arithmetic(tokens)?;
        let decimals = self.decimals(&low).max(self.decimals(&high));
        let bounds = Bounds { low, high, decimals };
        check_constant_bounds(&bounds, place)?;
        Ok(bounds)
    }

    /// `COUNT` or `LEAST..MOST`.
    pub fn count(self, tokens: &mut Tokens) -> Parsed<Count> {
        let place = tokens.peek().place;
        let low = self.arithmetic(tokens)?;
        let high = if tokens.skip("..") { self.arithmetic(tokens)? } else { low.clone() };
        self.checked_count(low, high, place)
    }

    pub fn checked_count(self, low: Expression, high: Expression, place: Place) -> Parsed<Count> {
        let is_negative = low.value(&[]).is_some_and(|low| low.units < 0);
        if is_negative || self.decimals(&low).max(self.decimals(&high)) > 0 {
            let message = Message::new("description-bad-count");
            return Err(place.fault(message, Message::new("description-write-count")));
        }
        let count = Count::new(low, high, place);
        check_constant_bounds(&count.bounds, place)?;
        Ok(count)
    }

    fn decimals(self, expression: &Expression) -> u32 {
        let of_part = |part: &Expression| match part {
            Expression::Constant(number) => number.decimals,
            Expression::Field(id) => self.fields[*id].scalar_bounds().map_or(0, |it| it.decimals),
            _ => 0,
        };
        expression.parts().into_iter().map(of_part).max().unwrap_or(0)
    }
}

fn check_constant_bounds(bounds: &Bounds, place: Place) -> Parsed<()> {
    for bound in [&bounds.low, &bounds.high].into_iter().filter(|it| it.last_field().is_none()) {
        let units = bound.value(&[]).and_then(|value| value.floor_units(bounds.decimals));
        if units.is_none_or(|units| i64::try_from(units).is_err()) {
            let message = Message::new("description-bound-too-large");
            return Err(place.fault(message, Message::new("description-use-pattern")));
        }
    }
    if bounds.fields().next().is_none() && bounds.range(&[]).is_none() {
        let message = Message::new("description-empty-range");
        return Err(place.fault(message, Message::new("description-write-range")));
    }
    Ok(())
}

/// Recursive descent. Each method parses the operators of one precedence.
struct Parser<'a, 'line> {
    tokens: &'a mut Tokens<'line>,
    scope: Scope<'a>,
    depth: usize,
}

type ParseFn<'a, 'line> = fn(&mut Parser<'a, 'line>) -> Parsed<Expression>;

impl<'a, 'line> Parser<'a, 'line> {
    /// Parses with `level`, and fails if a condition stands for a number or the other way round.
    fn checked(&mut self, level: ParseFn<'a, 'line>, is_condition: bool) -> Parsed<Expression> {
        let place = self.tokens.peek().place;
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            let message = Message::new("description-long-line");
            return Err(place.fault(message, Message::new("description-simplify")));
        }
        let expression = level(self)?;
        self.depth -= 1;
        require_kind(expression, is_condition, place)
    }

    fn chain(
        &mut self,
        operators: &[(&str, Binary)],
        operand: ParseFn<'a, 'line>,
        joins_conditions: bool,
    ) -> Parsed<Expression> {
        let place = self.tokens.peek().place;
        let mut left = operand(self)?;
        while let Some(&(_, operator)) = operators.iter().find(|(text, _)| self.tokens.skip(text)) {
            let right = self.checked(operand, joins_conditions)?;
            left = require_kind(left, joins_conditions, place)?.join(operator, right);
        }
        Ok(left)
    }

    fn or(&mut self) -> Parsed<Expression> {
        self.chain(&[("or", Binary::Or)], Self::and, true)
    }

    fn and(&mut self) -> Parsed<Expression> {
        self.chain(&[("and", Binary::And)], Self::not, true)
    }

    fn not(&mut self) -> Parsed<Expression> {
        if self.tokens.skip("not") {
            return Ok(Expression::Unary(Unary::Not, Box::new(self.checked(Self::not, true)?)));
        }
        self.comparison()
    }

    /// `a < b <= c` means `a < b and b <= c`.
    fn comparison(&mut self) -> Parsed<Expression> {
        const COMPARISONS: [(&str, Comparison); 6] = [
            ("<", Comparison::Less),
            ("<=", Comparison::AtMost),
            ("==", Comparison::Equal),
            ("!=", Comparison::NotEqual),
            (">=", Comparison::AtLeast),
            (">", Comparison::Greater),
        ];
        let place = self.tokens.peek().place;
        let mut left = self.sum()?;
        let mut conjunction: Option<Expression> = None;
        while let Some(&(_, how)) = COMPARISONS.iter().find(|(text, _)| self.tokens.skip(text)) {
            let right = self.checked(Self::sum, false)?;
            let link = require_kind(left, false, place)?.join(Binary::Compare(how), right.clone());
            conjunction = Some(match conjunction {
                Some(earlier) => earlier.join(Binary::And, link),
                None => link,
            });
            left = right;
        }
        Ok(conjunction.unwrap_or(left))
    }

    fn sum(&mut self) -> Parsed<Expression> {
        self.chain(&[("+", Binary::Add), ("-", Binary::Subtract)], Self::product, false)
    }

    fn product(&mut self) -> Parsed<Expression> {
        let operators = [
            ("*", Binary::Multiply),
            ("/", Binary::Divide),
            ("div", Binary::Divide),
            ("%", Binary::Remainder),
            ("mod", Binary::Remainder),
        ];
        self.chain(&operators, Self::signed, false)
    }

    /// `-10^6` is minus a million.
    fn signed(&mut self) -> Parsed<Expression> {
        if self.tokens.skip("-") {
            let operand = self.checked(Self::signed, false)?;
            return Ok(Expression::Unary(Unary::Negate, Box::new(operand)));
        }
        let place = self.tokens.peek().place;
        let base = self.atom()?;
        if !self.tokens.skip("^") {
            return Ok(base);
        }
        let exponent = self.checked(Self::signed, false)?;
        Ok(require_kind(base, false, place)?.join(Binary::Power, exponent))
    }

    fn atom(&mut self) -> Parsed<Expression> {
        let token = self.tokens.peek();
        let is_call = self.tokens.look_ahead(1).kind == Kind::Symbol("(");
        match token.kind {
            Kind::Number(number) => {
                self.tokens.take();
                Ok(Expression::Constant(number))
            }
            Kind::Word(name @ ("abs" | "len" | "min" | "max")) if is_call => self.call(name),
            Kind::Word(_) => self.name(false),
            Kind::Symbol("(") if self.depth < MAX_DEPTH => {
                self.tokens.take();
                self.depth += 1;
                let inside = self.or()?;
                self.depth -= 1;
                self.tokens.expect(")", Message::new("description-close-bracket"))?;
                Ok(inside)
            }
            _ => Err(self.tokens.unexpected(
                Message::new("description-a-number"),
                Message::new("description-write-field"),
            )),
        }
    }

    fn call(&mut self, function: &str) -> Parsed<Expression> {
        self.tokens.take();
        self.tokens.take();
        let call = match function {
            "len" => self.name(true)?,
            "abs" => Expression::Unary(Unary::Abs, Box::new(self.checked(Self::sum, false)?)),
            _ => {
                let operator = if function == "min" { Binary::Min } else { Binary::Max };
                let mut extreme = self.checked(Self::sum, false)?;
                while self.tokens.skip(",") {
                    extreme = extreme.join(operator, self.checked(Self::sum, false)?);
                }
                extreme
            }
        };
        self.tokens.expect(")", Message::new("description-close-bracket"))?;
        Ok(call)
    }

    /// The name of a single number or, inside `len`, of an array or a text.
    fn name(&mut self, is_inside_len: bool) -> Parsed<Expression> {
        let token = self.tokens.peek();
        let Kind::Word(name) = token.kind else {
            let wanted = Message::new("description-a-name");
            return Err(self.tokens.unexpected(wanted, Message::new("description-use-len")));
        };
        self.tokens.take();
        let Some(id) = self.scope.find(name) else {
            let known: Vec<_> =
                self.scope.visible.iter().map(|&id| self.scope.fields[id].name.as_str()).collect();
            let remedy = match known.is_empty() {
                true => Message::new("description-name-it-first"),
                false => Message::new("description-known-names").with("names", known.join(", ")),
            };
            let message = Message::new("description-unknown-name").quoting("name", name);
            return Err(token.place.fault(message, remedy));
        };
        let message = match (self.scope.fields[id].scalar_bounds().is_some(), is_inside_len) {
            (false, false) => Message::new("description-not-a-number"),
            (true, true) => Message::new("description-has-no-length"),
            _ => return Ok(Expression::Field(id)),
        };
        Err(token.place.fault(message.quoting("name", name), Message::new("description-use-len")))
    }
}

fn require_kind(expression: Expression, is_condition: bool, place: Place) -> Parsed<Expression> {
    let (message, remedy) = match (expression.is_condition(), is_condition) {
        (false, true) => {
            (Message::new("description-not-a-condition"), Message::new("description-write-where"))
        }
        (true, false) => {
            (Message::new("description-stray-condition"), Message::new("description-write-where"))
        }
        _ => return Ok(expression),
    };
    Err(place.fault(message, remedy))
}
