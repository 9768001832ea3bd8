//! Edits that take items, rows, columns, characters or vertices out of an input.

use std::collections::HashSet;
use std::ops::Range;

use super::Shrinker;
use crate::bounds::Count;
use crate::description::{Field, GraphRules, Kind, Node};
use crate::expression::{Expression, FieldId};
use crate::graph::{Components, edge_of};
use crate::input::{Value, for_each_node};
use crate::{Description, Input};

/// In a long list, only this many pieces of each length are tried.
const MAX_PIECES_PER_LENGTH: usize = 12;
/// Only a repeat's first rows are shrunk inside. Later rows move up as earlier ones are removed.
const MAX_VISITED_ROWS: usize = 8;

/// Leads to one value: the positions of a node, of a row in it, of a node in that row, and so on.
type Path = Vec<usize>;

/// How small the removed pieces get.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pieces {
    DownToQuarters,
    DownToItems,
}

impl<E> Shrinker<'_, E> {
    pub(super) fn remove_items(&mut self, pieces: Pieces) -> Result<(), E> {
        // Paths change with every removal, so they are found anew each time.
        let mut done = 0;
        while let Some((path, length)) =
            self.description.dimensions(self.best).into_iter().nth(done)
        {
            self.remove_along(&path, length, pieces)?;
            done += 1;
        }
        Ok(())
    }

    /// Tries to remove halves, then quarters, and so on.
    fn remove_along(&mut self, path: &Path, mut length: usize, finest: Pieces) -> Result<(), E> {
        let description = self.description;
        let mut piece = length;
        while piece > 0 && (finest == Pieces::DownToItems || piece * 4 >= length) {
            let starts = (0..length.div_ceil(piece)).map(|index| index * piece);
            // Later pieces first: removing one leaves the beginning, which usually matters, alone.
            let stride = starts.len().div_ceil(MAX_PIECES_PER_LENGTH).max(1);
            let pieces = starts.rev().step_by(stride).map(|start| start..length.min(start + piece));
            let choices = pieces.flat_map(|piece| [(piece.clone(), true), (piece, false)]);
            let remove = |input: &mut Input, (piece, renumbers)| {
                description.remove(input, path, piece, renumbers);
            };
            if self.try_edits(choices, remove)? {
                let mut dimensions = description.dimensions(self.best).into_iter();
                length =
                    dimensions.find(|(other, _)| other == path).map_or(0, |(_, length)| length);
                piece = piece.min(length);
            } else {
                piece = if piece == 1 { 0 } else { piece.div_ceil(2) };
            }
        }
        Ok(())
    }
}

impl Description {
    /// All that can get shorter, with its length: each size, such as the `m` of a table's columns,
    /// and each list or text whose length is not written in the input.
    fn dimensions(&self, input: &Input) -> Vec<(Path, usize)> {
        let mut found = Vec::new();
        self.find_dimensions(&self.nodes, &input.values, &[], &mut found);
        found
    }

    fn find_dimensions(
        &self,
        nodes: &[Node],
        values: &[Value],
        outer: &[usize],
        found: &mut Vec<(Path, usize)>,
    ) {
        for (index, (node, value)) in nodes.iter().zip(values).enumerate() {
            let path = [outer, &[index]].concat();
            let inner = |row: usize| [&path[..], &[row]].concat();
            let first_items = value.items().iter().enumerate().take(MAX_VISITED_ROWS);
            match node {
                Node::Field(id) => {
                    let field = &self.fields[*id];
                    if let Some(size) = value.number().filter(|_| field.is_size) {
                        found.push((path.clone(), size.try_into().unwrap_or(0)));
                    }
                    if field.count.as_ref().is_some_and(|count| !count.is_fixed()) {
                        found.push((path.clone(), value.len()));
                    }
                    match (&field.count, has_free_length(field)) {
                        (_, false) => {}
                        (None, true) => found.push((path.clone(), value.len())),
                        (Some(_), true) => {
                            found.extend(first_items.map(|(at, word)| (inner(at), word.len())));
                        }
                    }
                }
                Node::Repeat(repeat) => {
                    if !repeat.count.is_fixed() {
                        found.push((path.clone(), value.len()));
                    }
                    for (at, row) in first_items {
                        self.find_dimensions(&repeat.nodes, row.items(), &inner(at), found);
                    }
                }
            }
        }
    }

    /// Removes the positions `piece` along the dimension at `path`. If it `renumbers`, numbers that
    /// point into that dimension keep pointing at the same items.
    fn remove(&self, input: &mut Input, path: &[usize], piece: Range<usize>, renumbers: bool) {
        let (mut nodes, mut values, mut path) = (&self.nodes[..], &mut input.values[..], path);
        while let [node, row, rest @ ..] = path
            && let Node::Repeat(repeat) = &nodes[*node]
        {
            (nodes, values, path) =
                (&repeat.nodes, values[*node].items_mut()[*row].items_mut(), rest);
        }
        match (&nodes[path[0]], &mut values[path[0]]) {
            (&Node::Field(size), Value::Number(length)) => {
                *length -= piece.len() as i64;
                self.remove_counted(nodes, values, size, &piece, renumbers);
            }
            (_, words) if path.len() > 1 => cut(&mut words.items_mut()[path[1]], &piece),
            (_, list) => cut(list, &piece),
        }
    }

    /// Cuts `piece` out of everything in a block that the field `size` counts.
    fn remove_counted(
        &self,
        nodes: &[Node],
        values: &mut [Value],
        size: FieldId,
        piece: &Range<usize>,
        renumbers: bool,
    ) {
        let is_counted = |count: &Count| count.is_fixed() && count.bounds.mentions(size);
        let mut edge_counts = Vec::new();
        for_each_node(nodes, values, &mut |node, value| match node {
            Node::Repeat(repeat) => match &repeat.graph {
                Some(graph) if graph.vertices.mentions(size) => {
                    remove_vertices(value, graph, &numbers_in_input(piece, &graph.vertices.low));
                    edge_counts.push((repeat.count.bounds.low.clone(), value.len()));
                }
                _ if is_counted(&repeat.count) => cut(value, piece),
                _ => {}
            },
            Node::Field(id) => {
                let field = &self.fields[*id];
                if field.count.as_ref().is_some_and(is_counted) {
                    cut(value, piece);
                }
                let items = match value {
                    Value::List(items) => &mut items[..],
                    single => std::slice::from_mut(single),
                };
                match &field.kind {
                    Kind::Text(pattern)
                        if pattern.as_repeated_class().is_some_and(|run| is_counted(run.1)) =>
                    {
                        items.iter_mut().for_each(|text| cut(text, piece));
                    }
                    Kind::Number(bounds) if renumbers && bounds.high.mentions(size) => {
                        renumber(
                            items,
                            field.order.distinct,
                            &numbers_in_input(piece, &bounds.low),
                        );
                    }
                    Kind::Text(_) | Kind::Number(_) => {}
                }
            }
        });
        for (count, edges) in edge_counts {
            let is_count =
                |node: &Node| matches!(node, Node::Field(id) if count == Expression::Field(*id));
            if let Some(index) = nodes.iter().position(is_count).filter(|_| !count.mentions(size)) {
                values[index] = Value::Number(edges as i64);
            }
        }
    }
}

fn has_free_length(field: &Field) -> bool {
    let Kind::Text(pattern) = &field.kind else { return false };
    !pattern.as_repeated_class().is_some_and(|(_, length)| length.is_fixed())
}

fn cut(value: &mut Value, piece: &Range<usize>) {
    match value {
        Value::List(items) => {
            _ = items.drain(piece.start.min(items.len())..piece.end.min(items.len()))
        }
        Value::Text(text) => {
            let kept = text.chars().enumerate().filter(|(index, _)| !piece.contains(index));
            *text = kept.map(|(_, character)| character).collect();
        }
        Value::Number(_) => {}
    }
}

/// The numbers by which an input calls these positions: from 0 if `first` is 0, otherwise from 1.
fn numbers_in_input(piece: &Range<usize>, first: &Expression) -> Range<i64> {
    let base = i64::from(*first != Expression::whole(0));
    (piece.start as i64).saturating_add(base)..(piece.end as i64).saturating_add(base)
}

fn renumber(items: &mut [Value], are_distinct: bool, removed: &Range<i64>) {
    let mut ascending: Vec<i64> = items.iter().filter_map(Value::number).collect();
    ascending.sort_unstable();
    for item in items {
        let Value::Number(number) = item else { continue };
        *number = match are_distinct {
            // What is left of a permutation becomes a permutation with the same order.
            true => ascending.partition_point(|other| other < number) as i64 + ascending[0].min(1),
            false => *number - ((*number).clamp(removed.start, removed.end) - removed.start),
        };
    }
}

/// In a connected graph each removed vertex is merged into a neighbour, so that it stays connected.
fn remove_vertices(rows: &mut Value, graph: &GraphRules, removed: &Range<i64>) {
    let Value::List(rows) = rows else { return };
    let mut merged = Components::default();
    rows.retain(|row| {
        let (from, to) = edge_of(row);
        let (from, to) = (merged.root(from), merged.root(to));
        match (removed.contains(&from), removed.contains(&to)) {
            (false, false) => return true,
            _ if !graph.connected => {}
            (true, _) => _ = merged.merge(from, to),
            (false, true) => _ = merged.merge(to, from),
        }
        false
    });
    let mut seen = HashSet::new();
    rows.retain_mut(|row| {
        let (from, to) = edge_of(row);
        let (from, to) = (merged.root(from), merged.root(to));
        row.items_mut()[..2].clone_from_slice(&[Value::Number(from), Value::Number(to)]);
        !graph.simple || from != to && seen.insert(graph.identity((from, to)))
    });
}
