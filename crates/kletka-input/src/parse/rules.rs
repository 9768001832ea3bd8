//! The words at the end of a line: `distinct`, `sorted`, and those that make a graph.

use kletka_kit::Message;

use super::tokens::{Kind, Tokens};
use crate::description::{Field, GraphRules, OrderRules};
use crate::expression::FieldId;
use crate::fault::{Parsed, Place};

#[derive(Clone, Copy, Default)]
pub(super) struct Rules {
    /// Where the first of these words stands.
    pub place: Place,
    pub order: OrderRules,
    pub is_graph: bool,
    simple: bool,
    connected: bool,
    directed: bool,
    tree: bool,
}

impl Rules {
    /// Reads up to the end of the line, or up to a condition.
    pub fn parse(tokens: &mut Tokens) -> Parsed<Self> {
        let mut rules = Self { place: tokens.peek().place, ..Self::default() };
        while !tokens.is_at_end() && !tokens.is_at_where() {
            match tokens.peek().kind {
                Kind::Symbol(",") => {}
                Kind::Word("distinct") => rules.order.distinct = true,
                Kind::Word("sorted") => rules.order.sorted = true,
                Kind::Word("graph") => rules.is_graph = true,
                Kind::Word("simple") => rules.simple = true,
                Kind::Word("connected") => rules.connected = true,
                Kind::Word("directed") => rules.directed = true,
                Kind::Word("tree") => rules.tree = true,
                _ => {
                    let remedy = match tokens.peek().kind {
                        Kind::Number(_) => Message::new("description-write-number"),
                        _ if tokens.has_field_at(0) => Message::new("description-write-field"),
                        _ => Message::new("description-known-rules"),
                    };
                    return Err(tokens.unexpected(Message::new("description-line-end"), remedy));
                }
            }
            tokens.take();
        }
        rules.is_graph |= rules.simple || rules.connected || rules.directed || rules.tree;
        Ok(rules)
    }

    /// The graph whose edges are lines that start with the field `first`.
    pub fn graph(&self, fields: &[Field], first: FieldId) -> Parsed<GraphRules> {
        let vertices = |id: FieldId| fields.get(id)?.scalar_bounds().filter(|it| it.decimals == 0);
        match (vertices(first), vertices(first + 1)) {
            (Some(from), Some(to)) if from == to && self.order == OrderRules::default() => {
                Ok(GraphRules {
                    vertices: from.clone(),
                    simple: self.simple || self.tree,
                    connected: self.connected || self.tree,
                    directed: self.directed,
                    tree: self.tree,
                })
            }
            _ => Err(self.bad_graph()),
        }
    }

    pub fn bad_graph(&self) -> Box<crate::Fault> {
        let message = Message::new("description-bad-graph");
        self.place.fault(message, Message::new("description-write-graph"))
    }
}
