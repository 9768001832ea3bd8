//! Makes the rows of a repeat, among them the edges of graphs.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::{Generator, Stop};
use crate::description::{GraphRules, Node, OrderRules, Repeat};
use crate::graph::{Edge, edge_of, vertex_count};
use crate::input::Value;
use crate::recipe::Order;

/// How often one row may run into a dead end before the whole input is drawn anew.
const TRIES_FOR_A_ROW: u32 = 40;

impl Generator<'_> {
    pub(super) fn rows(&mut self, repeat: &Repeat) -> Result<Vec<Value>, Stop> {
        let count = self.count(&repeat.count)?;
        if count > self.room.values {
            return Err(Stop::TooLarge(repeat.count.place));
        }
        self.spend_draws(1 + count / 4, repeat.count.place)?;
        let outer_scatter = self.scatter;
        let rows = match &repeat.graph {
            Some(graph) => self.edges(repeat, graph, count),
            None => self.plain_rows(repeat, count),
        };
        self.scatter = outer_scatter;
        rows
    }

    fn plain_rows(&mut self, repeat: &Repeat, count: usize) -> Result<Vec<Value>, Stop> {
        let distinct: Vec<_> = repeat.line_rules.iter().filter(|it| it.order.distinct).collect();
        let mut seen = vec![HashSet::<Vec<Value>>::new(); distinct.len()];
        let mut retries_left = 1000 + 20 * count;
        let mut rows = Vec::with_capacity(count);
        while rows.len() < count {
            let room = self.room;
            let row = self.row(repeat, |_| None)?;
            let lines = || distinct.iter().map(|rules| &row[rules.nodes.clone()]);
            if lines().zip(&seen).any(|(line, seen)| seen.contains(line)) {
                retries_left =
                    retries_left.checked_sub(1).ok_or(Stop::DeadEnd(repeat.count.place))?;
                (self.room, self.scatter) = (room, self.scatter + 1);
                continue;
            }
            for (line, seen) in lines().zip(&mut seen) {
                seen.insert(line.to_vec());
            }
            rows.push(Value::List(row));
        }
        match repeat.line_rules.iter().find(|rules| rules.order.sorted) {
            Some(rules) => {
                let line = rules.nodes.clone();
                rows.sort_by(|left, right| {
                    left.items()[line.clone()].cmp(&right.items()[line.clone()])
                });
            }
            None => self
                .arrange(&mut rows, OrderRules { distinct: !distinct.is_empty(), sorted: false }),
        }
        Ok(rows)
    }

    /// `edge` gives a graph's row its two vertices, anew for each try.
    fn row(
        &mut self,
        repeat: &Repeat,
        mut edge: impl FnMut(&mut Self) -> Option<Edge>,
    ) -> Result<Vec<Value>, Stop> {
        let (room, scatter) = (self.room, self.scatter);
        let mut stop = Stop::DeadEnd(repeat.count.place);
        for tries in 0..TRIES_FOR_A_ROW {
            (self.room, self.scatter) = (room, scatter + tries);
            let edge = edge(self);
            match self.row_with_edge(&repeat.nodes, edge) {
                Ok(row) if !self.looks_like_until_line(repeat, &row) => {
                    self.scatter = scatter;
                    return Ok(row);
                }
                Ok(_) => {}
                Err(dead_end @ Stop::DeadEnd(_)) if *self.draws_left > 0 => stop = dead_end,
                Err(last) => return Err(last),
            }
            self.spend_draws(1, repeat.count.place)?;
        }
        Err(stop)
    }

    fn row_with_edge(&mut self, nodes: &[Node], edge: Option<Edge>) -> Result<Vec<Value>, Stop> {
        let (Some((from, to)), [Node::Field(first), Node::Field(second), rest @ ..]) =
            (edge, nodes)
        else {
            return self.block(nodes);
        };
        let mut row = vec![self.field(*first, Some(from))?, self.field(*second, Some(to))?];
        row.extend(self.block(rest)?);
        Ok(row)
    }

    /// Whether a program would take the row's first line for the one that closes the repeat.
    fn looks_like_until_line(&self, repeat: &Repeat, row: &[Value]) -> bool {
        repeat.until.as_ref().is_some_and(|last_line| {
            let mut text = String::new();
            self.description.write_block(&repeat.nodes, row, &mut text);
            text.lines().next().is_some_and(|line| line.trim() == last_line)
        })
    }

    fn edges(
        &mut self,
        repeat: &Repeat,
        graph: &GraphRules,
        count: usize,
    ) -> Result<Vec<Value>, Stop> {
        let dead_end = Stop::DeadEnd(repeat.count.place);
        let Some(vertices) = graph.vertices.range(&self.bindings) else {
            return if count == 0 { Ok(Vec::new()) } else { Err(dead_end) };
        };
        // Random edges seldom make a long path, so some recipes get a spanning tree anyway.
        let wants_spanning_tree = graph.connected || self.recipe.order != Order::AsDrawn;
        let has_edges_for_tree = vertex_count(&vertices) <= count as u64 + 1;
        // Edges are taken from the end, so the tree comes first.
        let mut planned_edges = self.all_pairs_if_crowded(graph, &vertices, count);
        if wants_spanning_tree && has_edges_for_tree {
            planned_edges.extend(self.spanning_tree(&vertices));
        }
        let (mut rows, mut seen) = (Vec::with_capacity(count), HashSet::new());
        let mut retries_left = 1000 + 20 * count;
        while rows.len() < count {
            let (room, planned) = (self.room, planned_edges.pop());
            let mut is_first_try = true;
            let row = Value::List(self.row(repeat, |generator| {
                let (from, to) = planned.unwrap_or_else(|| {
                    (generator.random.within(&vertices), generator.random.within(&vertices))
                });
                // A condition such as `u < v` may allow only one of the two ways to write it.
                let keeps_direction = std::mem::take(&mut is_first_try) && graph.directed;
                Some(if keeps_direction || generator.random.one_in(2) {
                    (from, to)
                } else {
                    (to, from)
                })
            })?);
            let edge @ (from, to) = edge_of(&row);
            if !graph.simple || from != to && seen.insert(graph.identity(edge)) {
                rows.push(row);
            } else {
                retries_left = retries_left.checked_sub(1).ok_or(dead_end)?;
                self.room = room;
            }
        }
        self.random.shuffle(&mut rows);
        Ok(rows)
    }

    /// Every possible edge in random order, if a simple graph needs most of them: drawing would then
    /// hit used ones again and again. Otherwise none.
    fn all_pairs_if_crowded(
        &mut self,
        graph: &GraphRules,
        vertices: &RangeInclusive<i64>,
        count: usize,
    ) -> Vec<Edge> {
        let size = vertex_count(vertices);
        let pair_count = size.saturating_mul(size - 1) / if graph.directed { 1 } else { 2 };
        if !graph.simple || pair_count > 2 * count as u64 {
            return Vec::new();
        }
        let pairs = vertices.clone().flat_map(|from| vertices.clone().map(move |to| (from, to)));
        let mut pairs: Vec<Edge> =
            pairs.filter(|(from, to)| from < to || graph.directed && from > to).collect();
        self.random.shuffle(&mut pairs);
        pairs
    }

    /// Edges from parents to children. The first vertex is the root, as it usually is in a statement.
    fn spanning_tree(&mut self, vertices: &RangeInclusive<i64>) -> Vec<Edge> {
        let mut labels: Vec<i64> = vertices.clone().collect();
        self.random.shuffle(&mut labels[1..]);
        let parent_of = |child: usize| match self.recipe.order {
            Order::Ascending => child - 1,
            Order::Descending => 0,
            Order::Mirrored => (child - 1) / 2,
            Order::AsDrawn => self.random.index(child),
        };
        (1..labels.len())
            .map(parent_of)
            .zip(&labels[1..])
            .map(|(parent, &child)| (labels[parent], child))
            .collect()
    }
}
