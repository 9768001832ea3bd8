//! Draws a counterexample and marks the cells at fault.

use kletka_kit::{Board, Message, Point, Tile};
use kletka_problem::{Checker, Counterexample, Problem, Verdict};

/// Longer answers are cut, and are not drawn.
const MAX_SHOWN_BYTES: usize = 16 << 10;
const MAX_TILE_CHARS: usize = 20;

/// If the answer is unique, marks the cells that differ from it. If several answers are correct,
/// marks the cells that `message` refers to.
pub fn drawn_counterexample(
    problem: &Problem,
    verdict: Verdict,
    input: &str,
    expected: &str,
    actual: &str,
    message: Message,
) -> Counterexample {
    let draw = |output: &str| match &problem.drawer {
        _ if output.len() > MAX_SHOWN_BYTES => None,
        Some(drawer) => drawer.draw_output(input, output),
        None => kletka_problem::draw_words(output),
    };
    let mut expected_picture = draw(expected);
    let is_silent_crash = verdict != Verdict::WrongAnswer && actual.trim().is_empty();
    let mut actual_picture = if is_silent_crash { None } else { draw(actual) };
    if let Some(board) = actual_picture.as_mut().and_then(|picture| picture.boards.last_mut()) {
        let has_one_answer = match &problem.checker {
            Checker::Native(checker) => !checker.many_answers(),
            _ => message.code.starts_with("compare-"),
        };
        let right = expected_picture.as_ref().and_then(|picture| picture.boards.last());
        let right = right.filter(|_| has_one_answer && verdict == Verdict::WrongAnswer);
        mark(board, right, &message.cells);
        board.tiles = board.tiles.map(shortened);
    }
    // Two equal drawings would hide a fault in the spacing.
    if verdict == Verdict::WrongAnswer && actual_picture == expected_picture {
        (expected_picture, actual_picture) = (None, None);
    }
    let found = Counterexample {
        verdict,
        input: input.to_owned(),
        expected: cut(expected),
        actual: cut(actual),
        message,
        input_picture: problem.drawer.as_ref().and_then(|drawer| drawer.draw_input(input)),
        expected_picture,
        actual_picture,
    };
    match &problem.robot {
        Some(task) => super::robot::drawn(task, expected, actual, found),
        None => found,
    }
}

fn mark(board: &mut Board, right: Option<&Board>, blamed: &[Point]) {
    let mut marks = right.map(|right| differences(board, right)).unwrap_or_default();
    if marks.is_empty() {
        marks.extend(blamed.iter().filter(|&&at| board.tiles.contains(at)));
    }
    board.marks.extend(marks);
    board.marks.sort_unstable();
    board.marks.dedup();
}

fn differences(actual: &Board, right: &Board) -> Vec<Point> {
    let (actual, right) = (&actual.tiles, &right.tiles);
    let differ = |a: &Tile, b: &Tile| (&a.text, a.paint) != (&b.text, b.paint);
    let is_written = |tile: &Tile| !tile.text.is_empty();
    let written: Vec<Point> = actual.points().filter(|&at| is_written(&actual[at])).collect();
    let wanted: Vec<&Tile> = right.cells().iter().filter(|tile| is_written(tile)).collect();
    let same_shape = (actual.height(), actual.width()) == (right.height(), right.width());
    if !same_shape && written.len() == wanted.len() {
        // Line breaks are not what is wrong, so the values are paired in reading order.
        let pairs = written.into_iter().zip(wanted);
        return pairs.filter(|&(at, tile)| differ(&actual[at], tile)).map(|(at, _)| at).collect();
    }
    let is_wrong = |&at: &Point| match right.get(at) {
        Some(tile) => differ(&actual[at], tile),
        None => is_written(&actual[at]),
    };
    actual.points().filter(is_wrong).collect()
}

fn shortened(tile: &Tile) -> Tile {
    match tile.text.char_indices().nth(MAX_TILE_CHARS) {
        Some((end, _)) => Tile { text: format!("{}…", &tile.text[..end]), ..*tile },
        None => tile.clone(),
    }
}

fn cut(text: &str) -> String {
    if text.len() <= MAX_SHOWN_BYTES {
        return text.to_owned();
    }
    format!("{}…", &text[..text.floor_char_boundary(MAX_SHOWN_BYTES)])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marks(actual: &str, right: Option<&str>, blamed: &[Point]) -> Vec<(i32, i32)> {
        let mut board = Board::of_words(actual).unwrap();
        mark(&mut board, right.and_then(Board::of_words).as_ref(), blamed);
        board.marks.iter().map(|at| (at.row, at.col)).collect()
    }

    #[test]
    fn every_differing_cell_is_marked() {
        assert_eq!(marks("1 9\n9 4", Some("1 2\n3 4"), &[Point::new(0, 1)]), [(0, 1), (1, 0)]);
        assert_eq!(marks("1 2 5\n3 4", Some("1 2\n3 4"), &[]), [(0, 2)]);
    }

    #[test]
    fn line_breaks_alone_mark_nothing() {
        assert_eq!(marks("1 2 3 9", Some("1 2\n3 4"), &[]), [(0, 3)]);
    }

    #[test]
    fn without_one_right_answer_the_checker_chooses_the_cells() {
        assert_eq!(marks("1 2\n3 4", None, &[Point::new(1, 1), Point::new(7, 7)]), [(1, 1)]);
    }

    #[test]
    fn long_text_is_cut_between_characters() {
        let shown = cut(&format!("x{}", "я".repeat(MAX_SHOWN_BYTES)));
        assert!(shown.ends_with("я…") && shown.len() <= MAX_SHOWN_BYTES + '…'.len_utf8());
    }
}
