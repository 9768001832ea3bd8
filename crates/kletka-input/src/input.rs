//! The parsed value of an input, and its text.

use std::fmt::Write;

use crate::description::{Field, Kind, Node};
use crate::{Decimal, Description};

/// A parsed input. It has a meaning only with the [`Description`] that read or generated it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    /// One for each of the description's nodes.
    pub(crate) values: Vec<Value>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Value {
    /// In steps of its field's `10^-decimals`.
    Number(i64),
    Text(String),
    /// An array's items, a repeat's rows, or the values of one row.
    List(Vec<Value>),
}

impl Value {
    pub fn number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// Empty unless it is a list.
    pub fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }

    pub fn items_mut(&mut self) -> &mut [Self] {
        match self {
            Self::List(items) => items,
            _ => &mut [],
        }
    }

    /// The items of a list, or the characters of a text.
    pub fn len(&self) -> usize {
        match self {
            Self::Number(_) => 0,
            Self::Text(text) => text.chars().count(),
            Self::List(items) => items.len(),
        }
    }

    /// What the name of `field` stands for in an expression when the field has this value.
    pub fn binding(&self, field: &Field) -> Decimal {
        match (self, &field.kind) {
            (Self::Number(units), Kind::Number(bounds)) => Decimal::new(*units, bounds.decimals),
            _ => Decimal::whole(self.len() as i128),
        }
    }

    /// Writes a field's value as it stands in an input.
    pub fn write(&self, field: &Field, text: &mut String) {
        match self {
            Self::Number(_) => _ = write!(text, "{}", self.binding(field)),
            Self::Text(own) => text.push_str(own),
            Self::List(items) => {
                for (index, item) in items.iter().enumerate() {
                    if index > 0 {
                        text.push(' ');
                    }
                    item.write(field, text);
                }
            }
        }
    }

    pub fn to_text(&self, field: &Field) -> String {
        let mut text = String::new();
        self.write(field, &mut text);
        text
    }
}

impl Description {
    /// The text that a program gets.
    pub fn write(&self, input: &Input) -> String {
        let mut text = String::new();
        self.write_block(&self.nodes, &input.values, &mut text);
        text
    }

    pub(crate) fn write_block(&self, nodes: &[Node], values: &[Value], text: &mut String) {
        for (node, value) in nodes.iter().zip(values) {
            match node {
                Node::Field(id) => {
                    let field = &self.fields[*id];
                    let is_empty_array = field.count.is_some() && value.items().is_empty();
                    if !(is_empty_array || text.is_empty() || text.ends_with('\n')) {
                        text.push(' ');
                    }
                    value.write(field, text);
                    if field.ends_line {
                        text.push('\n');
                    }
                }
                Node::Repeat(repeat) => {
                    for row in value.items() {
                        self.write_block(&repeat.nodes, row.items(), text);
                    }
                    if let Some(last_line) = &repeat.until {
                        _ = writeln!(text, "{last_line}");
                    }
                }
            }
        }
    }

    /// Calls `visit` with every single number and text of the input, in reading order.
    pub(crate) fn for_each_item(
        &self,
        input: &mut Input,
        mut visit: impl FnMut(&Field, &mut Value),
    ) {
        for_each_node(&self.nodes, &mut input.values, &mut |node, value| {
            if let Node::Field(id) = node {
                let field = &self.fields[*id];
                match value {
                    Value::List(items) => items.iter_mut().for_each(|item| visit(field, item)),
                    single => visit(field, single),
                }
            }
        });
    }
}

/// Calls `visit` with each node of a block and its value, and then with those inside its rows.
pub(crate) fn for_each_node(
    nodes: &[Node],
    values: &mut [Value],
    visit: &mut dyn FnMut(&Node, &mut Value),
) {
    for (node, value) in nodes.iter().zip(values) {
        visit(node, value);
        if let Node::Repeat(repeat) = node {
            for row in value.items_mut() {
                for_each_node(&repeat.nodes, row.items_mut(), visit);
            }
        }
    }
}
