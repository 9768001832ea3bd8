//! Rules shared by the SVG and terminal drawings of a board (a grid of tiles). A board can come
//! from a program's output, so its text may be anything, and its marks and path may lie outside it.

use kletka_kit::{Board, Point, Tile};
use textwrap::core::display_width;

use crate::escape::is_unprintable;

/// Enough for any 64-bit number.
const MAX_TILE_CHARS: usize = 20;

/// If no column is wider than this many characters, all get the same width, which looks neater.
const MAX_EQUAL_WIDTH_CHARS: usize = 4;

/// A tile's text, short and on one line.
pub fn label(tile: &Tile) -> String {
    let mut chars = tile.text.chars().map(|c| if is_unprintable(c) { '\u{fffd}' } else { c });
    let mut label: String = chars.by_ref().take(MAX_TILE_CHARS).collect();
    if chars.next().is_some() {
        label.push('…');
    }
    label
}

/// The numbers to write beside the rows and above the columns; none if it is not numbered.
pub fn numbers(board: &Board) -> (Vec<String>, Vec<String>) {
    let count = |first: i32, count: i32| {
        (0..count).map(|step| (i64::from(first) + i64::from(step)).to_string()).collect()
    };
    board.numbered_from.map_or_else(Default::default, |first| {
        (count(first.row, board.tiles.height()), count(first.col, board.tiles.width()))
    })
}

/// How many characters each column has to hold.
pub fn column_chars(board: &Board) -> Vec<usize> {
    let widest = |col| board.tiles.column(col).map(|tile| display_width(&label(tile))).max();
    let widths: Vec<usize> =
        (0..board.tiles.width()).map(|col| widest(col).unwrap_or(0).max(1)).collect();
    match widths.iter().max() {
        Some(&most) if most <= MAX_EQUAL_WIDTH_CHARS => vec![most; widths.len()],
        _ => widths,
    }
}

/// Whether an outline runs between two neighbouring cells, either of which may be off the board.
pub fn is_outlined(board: &Board, one: Point, other: Point) -> bool {
    let piece = |at| board.tiles.get(at).map_or(0, |tile| tile.piece);
    piece(one) != piece(other) || board.walls.contains(&[one.min(other), one.max(other)])
}

/// The path up to where it leaves the board, without consecutive repeats of a cell.
pub fn path(board: &Board) -> Vec<Point> {
    let mut path: Vec<Point> =
        board.path.iter().copied().take_while(|&at| board.tiles.contains(at)).collect();
    path.dedup();
    path
}

/// The marked cells that are on the board, in reading order.
pub fn marks(board: &Board) -> Vec<Point> {
    let mut marks: Vec<Point> =
        board.marks.iter().copied().filter(|&at| board.tiles.contains(at)).collect();
    marks.sort_unstable();
    marks.dedup();
    marks
}
