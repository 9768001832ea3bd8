//! The cells that are least in their row and greatest in their column.
//!
//! Each row's least value and each column's greatest are found once, and then a cell takes two
//! comparisons.

use kletka_kit::{
    Board, Choices, Grid, Message, Paint, Picture, Plan, Point, Reader, Task, Tile, compare,
};

const MAX_SIDE: i32 = 100;
const MAX_VALUE: i32 = 100_000;

pub struct Saddle;

impl Task for Saddle {
    type Input = Grid<i32>;

    fn read(reader: &mut Reader) -> Result<Grid<i32>, Message> {
        reader.sized_numbers(MAX_SIDE, 1..=MAX_VALUE)
    }

    fn solve(table: &Grid<i32>) -> String {
        let lines: String = saddles(table).iter().map(|at| at.to_text() + "\n").collect();
        if lines.is_empty() { "0\n".to_owned() } else { lines }
    }

    /// Accepts just what a comparison of tokens does, but names the cell at fault.
    fn check(table: &Grid<i32>, answer: &str, output: &str) -> Result<(), Message> {
        compare::tokens(answer, output).map_err(|error| {
            let unmarked = Message { cells: Vec::new(), ..error };
            listed(table, output).and_then(|cells| fault(table, &cells)).unwrap_or(unmarked)
        })
    }

    fn generate(size: i32, choices: &mut Choices) -> String {
        let (height, width) = (choices.side(size, MAX_SIDE), choices.side(size, MAX_SIDE));
        let mut table = choices.table(height, width, 1..=MAX_VALUE);
        // Chance alone seldom makes a saddle point in a table larger than 3×3.
        if choices.chance(50) {
            let at = Point::new(choices.int(0..=height - 1), choices.int(0..=width - 1));
            let level = table[at];
            (0..width).map(|col| Point::new(at.row, col)).for_each(|p| table[p] = table[p].max(level));
            (0..height).map(|row| Point::new(row, at.col)).for_each(|p| table[p] = table[p].min(level));
        }
        table.to_sized_text()
    }

    fn plan(tests: &mut Plan) {
        tests.text("smallest", "1 1\n1\n");
        tests.text("one-large-value", "1 1\n100000\n");
        tests.text("none", "2 2\n1 2\n2 1\n");
        tests.text("row-with-ties", "1 5\n2 3 2 4 2\n");
        tests.text("column-with-ties", "5 1\n4\n3\n4\n2\n4\n");
        tests.text("all-equal", "2 3\n7 7 7\n7 7 7\n");
        tests.text("second-of-two-minima", "2 3\n2 5 2\n3 4 1\n");
        tests.text("second-of-two-maxima", "3 2\n5 4\n1 9\n5 6\n");
        tests.text("only-the-other-way-round", "3 3\n1 5 2\n9 6 3\n4 7 8\n");
        tests.text("numbers-not-text", "2 2\n10 9\n100 8\n");
        tests.text("four-apart", "4 4\n6 5 7 5\n9 1 2 4\n8 5 5 5\n3 2 9 5\n");
        tests.text("large-values", "2 3\n100000 99999 100000\n65537 99998 32768\n");
        // Each loses its saddle point to one cell at an end of that row or column.
        let centre = Point::new(2, 2);
        for (name, spoiler, change) in [
            ("spoilt-from-above", Point::new(0, 2), 1),
            ("spoilt-from-below", Point::new(5, 2), 1),
            ("spoilt-from-the-left", Point::new(2, 0), -1),
            ("spoilt-from-the-right", Point::new(2, 4), -1),
        ] {
            tests.make(name, move |choices| {
                let mut table = planted(6, 5, &[centre.row], &[centre.col], choices);
                table[spoiler] = table[centre] + change;
                table.to_sized_text()
            });
        }
        tests.make("long-row", |c| planted(1, 100, &[0], &[9, 99], c).to_sized_text());
        tests.make("long-column", |c| planted(100, 1, &[9, 99], &[0], c).to_sized_text());
        tests.make("wide", |c| planted(7, 100, &[6], &[0], c).to_sized_text());
        tests.make("tall", |c| planted(100, 9, &[0], &[8], c).to_sized_text());
        tests.make("largest-all-equal", |_| Grid::filled(100, 100, MAX_VALUE).to_sized_text());
        tests.make("largest-lattice", |choices| {
            planted(100, 100, &[0, 1, 10, 99], &[0, 8, 20, 99], choices).to_sized_text()
        });
        tests.make("largest-spoilt-by-the-last-row", |choices| {
            let mut table = planted(100, 100, &[40], &[70], choices);
            table[Point::new(99, 70)] = table[Point::new(40, 70)] + 1;
            table.to_sized_text()
        });
    }

    fn draw_input(table: &Grid<i32>) -> Option<Picture> {
        Some(Board::of_table(table).numbered().into())
    }

    fn draw_output(table: &Grid<i32>, output: &str) -> Option<Picture> {
        let mut board = Board::of_table(table).numbered();
        for at in listed(table, output)? {
            board.tiles[at] = Tile::new(table[at], Paint::Yellow).in_piece(1);
        }
        Some(board.into())
    }

    fn figure(name: &str) -> Option<Picture> {
        if name != "cross" {
            return None;
        }
        let table = Self::parse("3 4\n8 1 2 9\n7 6 5 8\n3 9 4 2\n").ok()?;
        let saddle = *saddles(&table).first()?;
        let tiles = Grid::from_fn(table.height(), table.width(), |at| {
            match (at.row == saddle.row, at.col == saddle.col) {
                (true, true) => Tile::new(table[at], Paint::Yellow).in_piece(1),
                (true, false) => Tile::new(table[at], Paint::Green),
                (false, true) => Tile::new(table[at], Paint::Blue),
                (false, false) => Tile::plain(table[at]),
            }
        });
        Some(Board::new(tiles).numbered().into())
    }
}

/// In reading order.
fn saddles(table: &Grid<i32>) -> Vec<Point> {
    let least: Vec<_> = table.rows().map(|row| row.iter().min()).collect();
    let greatest: Vec<_> = (0..table.width()).map(|col| table.column(col).max()).collect();
    let is_saddle = |&at: &Point| {
        let value = table.get(at);
        value == least[at.row as usize] && value == greatest[at.col as usize]
    };
    table.points().filter(is_saddle).collect()
}

/// The cells that an output names; `None` unless it is `0` or a list of the table's cells.
fn listed(table: &Grid<i32>, output: &str) -> Option<Vec<Point>> {
    if compare::tokens("0", output).is_ok() {
        return Some(Vec::new());
    }
    let mut reader = Reader::of_output(output);
    let mut cells = Vec::new();
    loop {
        cells.push(reader.cell(table.height(), table.width()).ok()?);
        if reader.is_finished() {
            return Some(cells);
        }
    }
}

fn fault(table: &Grid<i32>, cells: &[Point]) -> Option<Message> {
    let about = |code, at: Point| Message::new(code).with("cell", at).marking([at]);
    let saddles = saddles(table);
    if let Some(&at) = cells.iter().find(|at| saddles.binary_search(at).is_err()) {
        let least = *table.row(at.row).iter().min()?;
        return Some(if least < table[at] {
            about("saddle-not-least", at).with("other", least)
        } else {
            about("saddle-not-greatest", at).with("other", *table.column(at.col).max()?)
        });
    }
    let mut is_listed = table.map(|_| false);
    cells.iter().for_each(|&at| is_listed[at] = true);
    if let Some(&at) = saddles.iter().find(|&&at| !is_listed[at]) {
        return Some(about("saddle-missed", at));
    }
    let pair = cells.windows(2).find(|pair| pair[0] >= pair[1])?;
    Some(about("saddle-out-of-order", pair[1]))
}

/// A table whose saddle points are just the crossings of these rows and columns.
fn planted(height: i32, width: i32, rows: &[i32], cols: &[i32], choices: &mut Choices) -> Grid<i32> {
    let level = choices.int(40_000..=90_000);
    Grid::from_fn(height, width, |at| match (rows.contains(&at.row), cols.contains(&at.col)) {
        (true, true) => level,
        (true, false) => choices.int(level + 1..=MAX_VALUE),
        (false, true) => choices.int(1..=level - 1),
        (false, false) => choices.int(1..=MAX_VALUE),
    })
}
