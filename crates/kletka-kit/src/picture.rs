//! A drawing, kept as data until we know whether it goes to a page or a terminal.

use std::collections::BTreeSet;

use crate::{Grid, Message, Point};

/// Boards side by side, and then graphs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Picture {
    pub boards: Vec<Board>,
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
    pub graphs: Vec<Graph>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Graph {
    /// The label of each vertex.
    pub vertices: Vec<String>,
    pub edges: Vec<Edge>,
    pub directed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Edge {
    /// A position in [`Graph::vertices`], as is `to`.
    pub from: usize,
    pub to: usize,
    /// Its weight; empty if it has none.
    pub label: String,
}

impl Graph {
    /// A larger graph is a tangle that explains nothing.
    pub const MAX_VERTICES: usize = 12;
    pub const MAX_EDGES: usize = 24;
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Board {
    pub caption: Option<Message>,
    pub tiles: Grid<Tile>,
    /// The number of the top row and of the left column, when they are to be written out.
    pub numbered_from: Option<Point>,
    /// A line through these cells, with an arrow at its end.
    pub path: Vec<Point>,
    /// Cells that are wrong.
    pub marks: Vec<Point>,
    /// Each stands between two neighbouring cells, the upper or left one first. Either may lie
    /// off the board.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "BTreeSet::is_empty"))]
    pub walls: BTreeSet<[Point; 2]>,
    /// The wall that something ran into.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub hit_wall: Option<[Point; 2]>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default))]
pub struct Tile {
    pub text: String,
    pub paint: Paint,
    /// Every piece but 0 is outlined with a thick line: a domino, a state, a shape.
    pub piece: u16,
}

/// Paint only supports what a tile's text or outline says: not every reader sees colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Paint {
    #[default]
    Plain,
    Grey,
    Dark,
    Blue,
    Green,
    Yellow,
    Orange,
    Purple,
}

impl Tile {
    pub fn new(text: impl ToString, paint: Paint) -> Self {
        Self { text: text.to_string(), paint, piece: 0 }
    }

    pub fn plain(text: impl ToString) -> Self {
        Self::new(text, Paint::Plain)
    }

    #[must_use]
    pub fn in_piece(self, piece: u16) -> Self {
        Self { piece, ..self }
    }
}

impl Board {
    /// Text with more rows or columns than this is not worth drawing.
    pub const MAX_SIDE: usize = 64;

    pub fn new(tiles: Grid<Tile>) -> Self {
        let (path, marks, walls) = Default::default();
        Self { caption: None, tiles, numbered_from: None, path, marks, walls, hit_wall: None }
    }

    /// A tile for each word of each line that is not blank. `None` for no text or too much.
    pub fn of_words(text: &str) -> Option<Self> {
        Self::of_lines(text, |line| line.split_ascii_whitespace().map(Tile::plain))
    }

    /// A tile for each character of each line that is not blank. `None` for no text or too much.
    pub fn of_characters(text: &str) -> Option<Self> {
        Self::of_lines(text, |line| line.trim_ascii().chars().map(Tile::plain))
    }

    /// The tiles that `split` makes of each line that is not blank; short rows are padded.
    pub fn of_lines<'a, Tiles: Iterator<Item = Tile>>(
        text: &'a str,
        split: impl Fn(&'a str) -> Tiles,
    ) -> Option<Self> {
        let rows: Vec<Vec<Tile>> = text
            .lines()
            .filter(|line| !line.trim_ascii().is_empty())
            .take(Self::MAX_SIDE + 1)
            .map(|line| split(line).take(Self::MAX_SIDE + 1).collect())
            .collect();
        let width = rows.iter().map(Vec::len).max()?;
        (rows.len().max(width) <= Self::MAX_SIDE).then(|| {
            Self::new(Grid::from_fn(rows.len() as i32, width as i32, |at| {
                rows[at.row as usize].get(at.col as usize).cloned().unwrap_or_default()
            }))
        })
    }

    /// Chooses each tile's paint by its text.
    #[must_use]
    pub fn painted(self, paint: impl Fn(&str) -> Paint) -> Self {
        let tiles = self.tiles.map(|tile| Tile { paint: paint(&tile.text), ..tile.clone() });
        Self { tiles, ..self }
    }

    #[must_use]
    pub fn captioned(self, caption: Message) -> Self {
        Self { caption: Some(caption), ..self }
    }

    /// Writes out row and column numbers, from 1.
    #[must_use]
    pub fn numbered(self) -> Self {
        Self { numbered_from: Some(Point::new(1, 1)), ..self }
    }

    #[must_use]
    pub fn with_path(self, path: Vec<Point>) -> Self {
        Self { path, ..self }
    }
}

impl From<Board> for Picture {
    fn from(board: Board) -> Self {
        vec![board].into()
    }
}

impl<const N: usize> From<[Board; N]> for Picture {
    fn from(boards: [Board; N]) -> Self {
        Vec::from(boards).into()
    }
}

impl From<Vec<Board>> for Picture {
    fn from(boards: Vec<Board>) -> Self {
        Self { boards, graphs: Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ragged_text_is_padded_and_huge_text_is_not_drawn() {
        let board = Board::of_words("1 22\n\n3\n").unwrap();
        assert_eq!(board.tiles.map(|tile| tile.text.clone()).cells(), ["1", "22", "3", ""]);
        assert_eq!(Board::of_characters(&"1".repeat(65)), None);
        assert_eq!(Board::of_words(" \n"), None);
    }
}
