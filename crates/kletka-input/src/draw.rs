//! Draws an input: a matrix as a grid, an array as a row, a small graph as a graph. Single
//! numbers are not drawn, because the input's text shows them just as well.

use kletka_kit::{Board, Edge, Graph, Grid, Message, Paint, Picture, Tile};

use crate::description::{Field, GraphRules, Kind, Node, Repeat};
use crate::expression::Bindings;
use crate::graph::{edge_of, vertex_count};
use crate::input::Value;
use crate::{Description, Input};

const MAX_BOARDS_AND_GRAPHS: usize = 4;

impl Description {
    /// `None` if there is nothing to draw, or too much.
    pub fn draw(&self, input: &Input) -> Option<Picture> {
        let mut picture = Picture::default();
        self.draw_block(&self.nodes, &input.values, &mut self.blank_bindings(), &mut picture)?;
        (picture != Picture::default()).then_some(picture)
    }

    fn draw_block(
        &self,
        nodes: &[Node],
        values: &[Value],
        bindings: &mut Bindings,
        picture: &mut Picture,
    ) -> Option<()> {
        for (node, value) in nodes.iter().zip(values) {
            match node {
                Node::Field(id) => {
                    let field = &self.fields[*id];
                    bindings[*id] = value.binding(field);
                    if field.count.is_some() && value.len() > 1 {
                        picture.boards.push(board(vec![tiles(field, value)], &field.name)?);
                    }
                }
                Node::Repeat(repeat) => self.draw_rows(repeat, value.items(), bindings, picture)?,
            }
            if picture.boards.len() + picture.graphs.len() > MAX_BOARDS_AND_GRAPHS {
                return None;
            }
        }
        Some(())
    }

    fn draw_rows(
        &self,
        repeat: &Repeat,
        rows: &[Value],
        bindings: &mut Bindings,
        picture: &mut Picture,
    ) -> Option<()> {
        let Some(fields) = self.single_line(repeat) else {
            return rows.iter().try_for_each(|row| {
                self.draw_block(&repeat.nodes, row.items(), bindings, picture)
            });
        };
        if let Some(graph) =
            repeat.graph.as_ref().and_then(|it| draw_graph(it, &fields, rows, bindings))
        {
            picture.graphs.push(graph);
            return Some(());
        }
        let row_of_tiles = |row: &Value| -> Vec<Tile> {
            fields.iter().zip(row.items()).flat_map(|(field, value)| tiles(field, value)).collect()
        };
        let mut lines: Vec<Vec<Tile>> = rows.iter().map(row_of_tiles).collect();
        if let [only] = fields[..]
            && only.scalar_bounds().is_some()
        {
            lines = vec![lines.concat()];
        }
        if lines.iter().map(Vec::len).sum::<usize>() > 1 {
            let names: Vec<&str> = fields.iter().map(|field| field.name.as_str()).collect();
            picture.boards.push(board(lines, &names.join(", "))?);
        }
        Some(())
    }

    /// The fields of a repeat whose rows are one line each.
    pub(crate) fn single_line(&self, repeat: &Repeat) -> Option<Vec<&Field>> {
        let field = |(index, node): (usize, &Node)| match node {
            Node::Field(id) if index == 0 || !self.fields[*id].starts_line => {
                Some(&self.fields[*id])
            }
            _ => None,
        };
        repeat.nodes.iter().enumerate().map(field).collect()
    }
}

fn tiles(field: &Field, value: &Value) -> Vec<Tile> {
    let is_map_row = matches!(&field.kind, Kind::Text(pattern)
        if pattern.as_repeated_class().is_some_and(|(_, length)| length.is_fixed()));
    match value {
        Value::List(items) => items.iter().map(|item| Tile::plain(item.to_text(field))).collect(),
        Value::Text(text) if is_map_row => {
            let paint = |cell| if matches!(cell, '#' | '*') { Paint::Dark } else { Paint::Plain };
            text.chars().map(|cell| Tile::new(cell, paint(cell))).collect()
        }
        single => vec![Tile::plain(single.to_text(field))],
    }
}

fn board(lines: Vec<Vec<Tile>>, name: &str) -> Option<Board> {
    let width = lines.iter().map(Vec::len).max()?;
    if width.max(lines.len()) > Board::MAX_SIDE {
        return None;
    }
    let tiles = Grid::from_fn(lines.len() as i32, width as i32, |at| {
        lines[at.row as usize].get(at.col as usize).cloned().unwrap_or_default()
    });
    Some(Board::new(tiles).captioned(Message::new("described-caption").with("name", name)))
}

fn draw_graph(
    rules: &GraphRules,
    fields: &[&Field],
    rows: &[Value],
    bindings: &Bindings,
) -> Option<Graph> {
    let vertices = rules.vertices.range(bindings)?;
    if vertex_count(&vertices) > Graph::MAX_VERTICES as u64 || rows.len() > Graph::MAX_EDGES {
        return None;
    }
    let edge = |row: &Value| {
        let (from, to) = edge_of(row);
        let [from, to] = [from, to].map(|vertex| vertex.abs_diff(*vertices.start()) as usize);
        let weights = fields.iter().zip(row.items()).skip(2).map(|(field, it)| it.to_text(field));
        Edge { from, to, label: weights.collect::<Vec<_>>().join(", ") }
    };
    let edges = rows.iter().map(edge).collect();
    let vertices = vertices.map(|vertex| vertex.to_string()).collect();
    Some(Graph { vertices, edges, directed: rules.directed })
}
