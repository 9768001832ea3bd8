//! Checks that rows are the edges of the graph that a description asks for.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use kletka_kit::Message;

use crate::description::GraphRules;
use crate::input::Value;

pub(crate) type Edge = (i64, i64);

pub(crate) fn edge_of(row: &Value) -> Edge {
    let end = |index: usize| row.items().get(index).and_then(Value::number).unwrap_or_default();
    (end(0), end(1))
}

pub(crate) fn vertex_count(vertices: &RangeInclusive<i64>) -> u64 {
    vertices.end().abs_diff(*vertices.start()).saturating_add(1)
}

/// Disjoint sets of vertices. A map, because a sparse graph may have a billion vertices.
#[derive(Default)]
pub(crate) struct Components {
    parents: HashMap<i64, i64>,
}

impl Components {
    pub fn root(&mut self, mut vertex: i64) -> i64 {
        while let Some(&parent) = self.parents.get(&vertex) {
            let grandparent = self.parents.get(&parent).copied().unwrap_or(parent);
            self.parents.insert(vertex, grandparent);
            vertex = grandparent;
        }
        vertex
    }

    /// Puts the component of `from` under the root of `into`. False if they were one already.
    pub fn merge(&mut self, from: i64, into: i64) -> bool {
        let (from, into) = (self.root(from), self.root(into));
        from != into && self.parents.insert(from, into).is_none()
    }
}

impl GraphRules {
    /// A key that is equal for rows that stand for the same edge.
    pub fn identity(&self, (from, to): Edge) -> Edge {
        if self.directed { (from, to) } else { (from.min(to), from.max(to)) }
    }

    /// `lines` has the line of the input on which each row starts.
    pub fn check(&self, rows: &[Value], vertex_count: u64, lines: &[usize]) -> Result<(), Message> {
        let (mut seen, mut components, mut merges) = (HashSet::new(), Components::default(), 0);
        for (row, &line) in rows.iter().zip(lines) {
            let (from, to) = edge_of(row);
            if self.simple && from == to {
                return Err(Message::new("described-loop").with("line", line));
            }
            if self.simple && !seen.insert(self.identity((from, to))) {
                return Err(Message::new("described-repeated-edge").with("line", line));
            }
            if self.connected && components.merge(from, to) {
                merges += 1;
            } else if self.tree {
                return Err(Message::new("described-cycle").with("line", line));
            }
        }
        if self.connected && merges + 1 < vertex_count {
            return Err(Message::new("described-disconnected"));
        }
        Ok(())
    }
}
