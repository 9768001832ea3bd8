//! What a description consists of, once it is parsed.

use std::ops::Range;

use crate::Decimal;
use crate::bounds::{Bounds, Count};
use crate::expression::{Expression, FieldId};
use crate::fault::Place;
use crate::pattern::Pattern;

#[derive(Clone, Debug)]
pub struct Description {
    pub(crate) source: String,
    pub(crate) nodes: Vec<Node>,
    /// Indexed by [`FieldId`].
    pub(crate) fields: Vec<Field>,
    /// Where each choice of a size is written: a field that counts something, or a range of counts.
    pub(crate) sizes: Vec<Place>,
    /// The values on `try` lines, which the author wants to see in tests.
    pub(crate) tried: Vec<Decimal>,
}

#[derive(Clone, Debug)]
pub(crate) enum Node {
    Field(FieldId),
    Repeat(Box<Repeat>),
}

/// A named number or text, or an array of them.
#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub name: String,
    pub place: Place,
    pub kind: Kind,
    /// `Some` for an array.
    pub count: Option<Count>,
    /// Of an array's items.
    pub order: OrderRules,
    /// The conditions that can be checked once this field is known.
    pub conditions: Vec<Condition>,
    /// Whether the count of something depends on it.
    pub is_size: bool,
    pub starts_line: bool,
    pub ends_line: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    Number(Bounds),
    Text(Pattern),
}

#[derive(Clone, Debug)]
pub(crate) struct Condition {
    pub expression: Expression,
    pub place: Place,
    /// As the author wrote it. `None` if it only follows from the rest of the description.
    pub source: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct OrderRules {
    pub distinct: bool,
    /// Equal neighbours are allowed.
    pub sorted: bool,
}

/// A block of lines that is repeated. Each repetition is a *row*.
#[derive(Clone, Debug)]
pub(crate) struct Repeat {
    pub count: Count,
    /// The line that follows the last row.
    pub until: Option<String>,
    pub nodes: Vec<Node>,
    pub line_rules: Vec<LineRules>,
    pub graph: Option<GraphRules>,
}

/// What holds for one line of a repeated block, across the rows.
#[derive(Clone, Debug)]
pub(crate) struct LineRules {
    /// The line's fields among [`Repeat::nodes`].
    pub nodes: Range<usize>,
    pub order: OrderRules,
}

/// Each row is an edge, and its first two numbers are vertices.
#[derive(Clone, Debug)]
pub(crate) struct GraphRules {
    pub vertices: Bounds,
    /// No loops and no repeated edges.
    pub simple: bool,
    /// Connected when the directions of the edges are ignored.
    pub connected: bool,
    pub directed: bool,
    pub tree: bool,
}

impl Description {
    /// The text that it was parsed from, with any narrower limits after it.
    pub fn source(&self) -> &str {
        &self.source
    }

    pub(crate) fn blank_bindings(&self) -> Vec<Decimal> {
        vec![Decimal::default(); self.fields.len()]
    }
}

impl Field {
    pub fn bounds(&self) -> Option<&Bounds> {
        match &self.kind {
            Kind::Number(bounds) => Some(bounds),
            Kind::Text(_) => None,
        }
    }

    /// The bounds, if it is a single number.
    pub fn scalar_bounds(&self) -> Option<&Bounds> {
        self.bounds().filter(|_| self.count.is_none())
    }

    /// Whether it is a single text that ends its line. Only such a text may hold spaces.
    pub fn takes_rest_of_line(&self) -> bool {
        self.bounds().is_none() && self.count.is_none() && self.ends_line
    }

    pub fn conditions_hold(&self, bindings: &[Decimal]) -> bool {
        self.conditions.iter().all(|condition| condition.expression.holds(bindings))
    }
}
