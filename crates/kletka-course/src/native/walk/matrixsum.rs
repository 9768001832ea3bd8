//! The sum of a table.
//!
//! Ten thousand values of at most 100,000 make at most 10⁹, which fits in 32 bits.

use kletka_kit::{Board, Choices, Grid, Message, Paint, Picture, Plan, Point, Reader, Task, Tile};

const MAX_SIDE: i32 = 100;
const MAX_VALUE: i32 = 100_000;

pub struct MatrixSum;

impl Task for MatrixSum {
    type Input = Grid<i32>;

    fn read(reader: &mut Reader) -> Result<Grid<i32>, Message> {
        reader.sized_numbers(MAX_SIDE, 1..=MAX_VALUE)
    }

    fn solve(table: &Grid<i32>) -> String {
        format!("{}\n", table.cells().iter().sum::<i32>())
    }

    fn generate(size: i32, choices: &mut Choices) -> String {
        let (height, width) = (choices.side(size, MAX_SIDE), choices.side(size, MAX_SIDE));
        choices.table(height, width, 1..=MAX_VALUE).to_sized_text()
    }

    fn plan(tests: &mut Plan) {
        tests.text("smallest", "1 1\n1\n");
        tests.text("one-large-value", "1 1\n100000\n");
        tests.text("row", "1 4\n1 20 300 4000\n");
        tests.text("column", "4 1\n1\n20\n300\n4000\n");
        tests.text("wide", "2 3\n1 2 4\n8 16 32\n");
        tests.text("tall", "3 2\n1 2\n4 8\n16 32\n");
        tests.text("equal", "3 3\n7 7 7\n7 7 7\n7 7 7\n");
        tests.text("past-16-bits", "2 2\n30000 30001\n30002 30004\n");
        for (height, width) in [(10, 11), (1, 100), (100, 1), (17, 100), (100, 23), (100, 100)] {
            tests.make(&format!("random-{height}x{width}"), move |choices| {
                choices.table(height, width, 1..=MAX_VALUE).to_sized_text()
            });
        }
        let filled = |value| Grid::filled(MAX_SIDE, MAX_SIDE, value);
        tests.make("largest-sum", move |_| filled(MAX_VALUE).to_sized_text());
        // A single-precision number cannot hold this sum.
        tests.make("odd-sum", move |_| {
            let mut table = filled(MAX_VALUE);
            table[Point::new(MAX_SIDE - 1, MAX_SIDE - 1)] -= 1;
            table.to_sized_text()
        });
    }

    fn draw_input(table: &Grid<i32>) -> Option<Picture> {
        Some(Board::of_table(table).numbered().into())
    }

    fn draw_output(_table: &Grid<i32>, _output: &str) -> Option<Picture> {
        None
    }

    fn figure(name: &str) -> Option<Picture> {
        let table = Self::parse("3 4\n5 1 4 2\n3 8 7 1\n6 2 9 4\n").ok()?;
        let mut board = Board::of_table(&table).numbered();
        match name {
            "address" => {
                let at = Point::new(1, 2);
                board.tiles[at] = Tile::new(table[at], Paint::Yellow).in_piece(1);
                Some(board.into())
            }
            "order" => {
                let turn = Grid::from_fn(3, 4, |at| at.row * table.width() + at.col + 1);
                let turns = Board::of_table(&turn).numbered();
                let by_rows = turns.captioned(Message::new("matrixsum-by-rows"));
                let turn = Grid::from_fn(3, 4, |at| at.col * table.height() + at.row + 1);
                let turns = Board::of_table(&turn).numbered();
                Some([by_rows, turns.captioned(Message::new("matrixsum-by-columns"))].into())
            }
            _ => None,
        }
    }
}
