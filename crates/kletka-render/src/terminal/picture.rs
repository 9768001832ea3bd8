//! Pictures in characters. A marked cell stands in brackets, a path is arrows, and a painted cell
//! without text is a shaded block, so that nothing is lost without colour.

use anstyle::{Ansi256Color, Style};
use kletka_kit::{Board, Direction, Grid, Paint, Picture, Point, Tile};
use kletka_problem::Locale;

use super::layout::padded;
use super::{Align, Block, QUIET, harmless, styled, wrapped};
use crate::graph::adjacency_lines;
use crate::{board, say};

/// Box-drawing characters, indexed by a bit mask of the lines that go up, right, down and left.
const JOINTS: [char; 16] =
    [' ', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];
/// Indexed by the signs of a step's row and column. The zero step marks the end of the path.
const ARROWS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', '●', '→'], ['↙', '↓', '↘']];
const MIN_CAPTION_COLUMNS: usize = 20;

// Indices in the 256-colour ANSI palette.
const BLACK: u8 = 16;
const RED: u8 = 160;
const WHITE: u8 = 231;
const DARK_GREY: u8 = 238;

/// The boards side by side, as far as they fit in `width` columns.
pub fn picture(locale: Locale, picture: &Picture, width: usize) -> Block {
    let captioned = |board: &Board| {
        let mut block = BoardText::of(board).block();
        if let Some(caption) = &board.caption {
            let width = block.width().max(MIN_CAPTION_COLUMNS);
            let caption = wrapped("", &harmless(&say(locale, caption)), width);
            block.lines.extend(caption.lines().map(str::to_owned));
        }
        block
    };
    let listed =
        |graph| Block { lines: adjacency_lines(graph).iter().map(|line| harmless(line)).collect() };
    Block::flow(
        picture.boards.iter().map(captioned).chain(picture.graphs.iter().map(listed)),
        width,
    )
}

struct BoardText<'a> {
    board: &'a Board,
    arrows: Grid<Option<char>>,
    marks: Vec<Point>,
    /// The width of each column's text, without the blank or bracket on either side.
    widths: Vec<usize>,
    /// Whether the path crosses cells with text, so that its arrows need an extra character.
    has_arrow_column: bool,
    /// Outlines take a line between rows and a character between columns.
    has_outlines: bool,
}

impl<'a> BoardText<'a> {
    fn of(board: &'a Board) -> Self {
        let path = board::path(board);
        let mut arrows = board.tiles.map(|_| None);
        for (index, &at) in path.iter().enumerate() {
            let step = *path.get(index + 1).unwrap_or(&at) - at;
            let [row, col] = [step.row, step.col].map(|length| (length.signum() + 1) as usize);
            arrows[at] = Some(ARROWS[row][col]);
        }
        let has_arrow_column = path.iter().any(|&at| !board.tiles[at].text.is_empty());
        let numbers = board::numbers(board).1.iter().map(String::len).max().unwrap_or(0);
        let width = |chars: usize| chars.max(numbers.saturating_sub(1));
        Self {
            board,
            arrows,
            marks: board::marks(board),
            widths: board::column_chars(board).into_iter().map(width).collect(),
            has_arrow_column,
            has_outlines: !board.walls.is_empty()
                || board.tiles.cells().iter().any(|tile| tile.piece != 0),
        }
    }

    fn block(&self) -> Block {
        let (rows, columns) = board::numbers(self.board);
        let margin = rows.iter().map(|number| number.len() + 1).max().unwrap_or(0);
        let beside = |number: Option<&String>| {
            let number = number.map_or_else(String::new, |number| format!("{number} "));
            padded(
                &if number.is_empty() { number } else { styled(QUIET, &number) },
                margin,
                Align::Right,
            )
        };
        let mut lines = Vec::new();
        if !columns.is_empty() {
            let above = |(number, width): (&String, &usize)| {
                let number =
                    padded(number, width + 1 + usize::from(self.has_outlines), Align::Right);
                number + if self.has_arrow_column { "  " } else { " " }
            };
            let numbers: String = columns.iter().zip(&self.widths).map(above).collect();
            lines.push(beside(None) + &styled(QUIET, numbers.trim_end()));
        }
        for row in 0..=self.board.tiles.height() {
            let is_inside = row < self.board.tiles.height();
            let outlines = self.outlines_above(row);
            if self.has_outlines && ((is_inside && row > 0) || !outlines.trim().is_empty()) {
                lines.push(beside(None) + &outlines);
            }
            if is_inside {
                lines.push(beside(rows.get(row as usize)) + &self.cells(row));
            }
        }
        Block { lines }
    }

    fn has_line(&self, at: Point, side: Direction) -> bool {
        board::is_outlined(self.board, at, at + side)
    }

    /// Whether the Robot ran into the wall on this side of the cell. `side` is up or left.
    fn is_hit(&self, at: Point, side: Direction) -> bool {
        self.board.hit_wall == Some([at + side, at])
    }

    fn outlines_above(&self, row: i32) -> String {
        let mut line = String::new();
        for col in 0..=self.board.tiles.width() {
            let at = Point::new(row, col);
            let arms = [
                self.has_line(at + Direction::Up, Direction::Left),
                self.has_line(at, Direction::Up),
                self.has_line(at, Direction::Left),
                self.has_line(at + Direction::Left, Direction::Up),
            ];
            line.push(JOINTS[arms.iter().rev().fold(0, |bits, &arm| 2 * bits + usize::from(arm))]);
            if let Some(width) = self.widths.get(col as usize) {
                let length = width + 2 + usize::from(self.has_arrow_column);
                let stroke = if self.is_hit(at, Direction::Up) { "✖" } else { "─" };
                line += &if arms[1] { stroke } else { " " }.repeat(length);
            }
        }
        line
    }

    fn cells(&self, row: i32) -> String {
        let mut line = String::new();
        for at in (0..=self.board.tiles.width()).map(|col| Point::new(row, col)) {
            if self.has_outlines {
                let stroke = if self.is_hit(at, Direction::Left) { '✖' } else { '│' };
                line.push(if self.has_line(at, Direction::Left) { stroke } else { ' ' });
            }
            if let Some(tile) = self.board.tiles.get(at) {
                line += &self.cell(at, tile);
            }
        }
        line
    }

    fn cell(&self, at: Point, tile: &Tile) -> String {
        let text = match (board::label(tile), self.arrows[at], tile.paint) {
            (label, ..) if !label.is_empty() => label,
            (_, Some(arrow), _) if !self.has_arrow_column => arrow.into(),
            (.., Paint::Plain) => "·".into(),
            (.., Paint::Grey) => "░".into(),
            (.., Paint::Dark) => "█".into(),
            _ => "▒".into(),
        };
        let mut text = padded(&text, self.widths[at.col as usize], Align::Right);
        if self.has_arrow_column {
            text.push(self.arrows[at].unwrap_or(' '));
        }
        if self.marks.binary_search(&at).is_ok() {
            return styled(colours(WHITE, RED).bold(), &format!("[{text}]"));
        }
        styled(paint_style(tile), &format!(" {text} "))
    }
}

fn paint_style(tile: &Tile) -> Style {
    match tile.paint {
        Paint::Plain => Style::new(),
        Paint::Dark if tile.text.is_empty() => colours(DARK_GREY, DARK_GREY),
        Paint::Dark => colours(WHITE, DARK_GREY),
        Paint::Grey => colours(BLACK, 251),
        Paint::Blue => colours(BLACK, 153),
        Paint::Green => colours(BLACK, 151),
        Paint::Yellow => colours(BLACK, 229),
        Paint::Orange => colours(BLACK, 216),
        Paint::Purple => colours(BLACK, 183),
    }
}

fn colours(text: u8, background: u8) -> Style {
    Ansi256Color(text).on(Ansi256Color(background))
}
