//! A table with its rows and columns swapped.

use kletka_kit::{Board, Choices, Grid, Message, Paint, Picture, Plan, Reader, Task, Tile};

const MAX_SIDE: i32 = 100;
const MAX_VALUE: i32 = 100_000;

pub struct Transpose;

impl Task for Transpose {
    type Input = Grid<i32>;

    fn read(reader: &mut Reader) -> Result<Grid<i32>, Message> {
        reader.sized_numbers(MAX_SIDE, 1..=MAX_VALUE)
    }

    fn solve(table: &Grid<i32>) -> String {
        table.transposed().to_text()
    }

    fn generate(size: i32, choices: &mut Choices) -> String {
        random(choices.side(size, MAX_SIDE), choices.side(size, MAX_SIDE), choices)
    }

    fn plan(tests: &mut Plan) {
        tests.text("smallest", "1 1\n1\n");
        tests.text("one-large-value", "1 1\n100000\n");
        tests.text("row", "1 3\n3 1 2\n");
        tests.text("column", "3 1\n2\n3\n1\n");
        tests.text("square", "2 2\n1 2\n3 4\n");
        tests.text("wide", "2 3\n1 2 3\n4 5 6\n");
        tests.text("tall", "3 2\n1 2\n3 4\n5 6\n");
        tests.text("symmetric", "3 3\n1 2 3\n2 4 5\n3 5 6\n");
        tests.text("equal-rows-and-columns", "3 4\n5 5 1 5\n2 2 3 2\n5 5 1 5\n");
        tests.text("long-numbers", "2 3\n100000 1 32768\n100000 65536 99999\n");
        for (height, width) in [(7, 7), (11, 12), (1, 100), (100, 1), (2, 100), (100, 3), (99, 100)] {
            tests.make(&format!("random-{height}x{width}"), move |c| random(height, width, c));
        }
        tests.make("largest", |choices| random(MAX_SIDE, MAX_SIDE, choices));
    }

    fn draw_input(table: &Grid<i32>) -> Option<Picture> {
        Some(Board::of_table(table).into())
    }

    fn figure(name: &str) -> Option<Picture> {
        if name != "rows" {
            return None;
        }
        let table = Self::parse("2 4\n1 2 3 4\n5 6 7 8\n").ok()?;
        let paints = [Paint::Blue, Paint::Yellow];
        let tiles = Grid::from_fn(table.height(), table.width(), |at| {
            Tile::new(table[at], paints[at.row as usize]).in_piece(at.row as u16 + 1)
        });
        let transposed = Board::new(tiles.transposed()).numbered();
        Some([Board::new(tiles).numbered(), transposed].into())
    }
}

fn random(height: i32, width: i32, choices: &mut Choices) -> String {
    choices.table(height, width, 1..=MAX_VALUE).to_sized_text()
}
