//! A board in words, for a reader who cannot see it.

use kletka_kit::{Board, Message, Paint, Point, Tile};
use kletka_problem::Locale;

use crate::{board, phrase, say};

/// Larger boards are not listed cell by cell: that is too much to follow with a screen reader.
const MAX_SPOKEN_CELLS: usize = 100;

pub fn description(locale: Locale, board: &Board) -> String {
    let (height, width) = (board.tiles.height(), board.tiles.width());
    let mut parts = vec![Message::new("picture-size").with("rows", height).with("columns", width)];
    if board.tiles.cells().len() <= MAX_SPOKEN_CELLS {
        let word = |tile: &Tile| match (board::label(tile), tile.paint) {
            (label, _) if !label.is_empty() => label,
            (_, Paint::Plain) => phrase(locale, "picture-empty"),
            _ => phrase(locale, "picture-filled"),
        };
        parts.extend(board.tiles.rows().enumerate().map(|(index, row)| {
            let words: Vec<String> = row.iter().map(word).collect();
            Message::new("picture-row").with("row", index + 1).with("cells", words.join(", "))
        }));
    }
    let lists = [
        (Message::new("picture-path"), board::path(board)),
        (Message::new("picture-marks"), board::marks(board)),
    ];
    for (message, cells) in lists.into_iter().filter(|(_, cells)| !cells.is_empty()) {
        let cells: Vec<_> = cells.iter().take(MAX_SPOKEN_CELLS).map(Point::to_string).collect();
        parts.push(message.with("cells", cells.join(", ")));
    }
    parts.iter().map(|part| say(locale, part)).collect::<Vec<_>>().join(" ")
}
