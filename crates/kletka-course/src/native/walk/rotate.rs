//! A square table turned a quarter clockwise.
//!
//! Each row of the result is a column of the original, read from the bottom up.

use kletka_kit::{Board, Choices, Grid, Message, Paint, Picture, Plan, Reader, Task, Tile};

const MAX_SIDE: i32 = 100;
const MAX_VALUE: i32 = 255;

pub struct Rotate;

impl Task for Rotate {
    type Input = Grid<i32>;

    fn read(reader: &mut Reader) -> Result<Grid<i32>, Message> {
        let side = reader.int_line("N", 1..=MAX_SIDE)?;
        reader.numbers(side, side, 0..=MAX_VALUE)
    }

    fn solve(photo: &Grid<i32>) -> String {
        photo.turned_clockwise().to_text()
    }

    fn generate(size: i32, choices: &mut Choices) -> String {
        random(choices.side(size, MAX_SIDE), choices)
    }

    fn plan(tests: &mut Plan) {
        tests.text("darkest", "1\n0\n");
        tests.text("brightest", "1\n255\n");
        tests.text("four", "2\n1 2\n3 4\n");
        tests.text("past-a-signed-byte", "2\n127 128\n255 0\n");
        tests.text("one-corner", "3\n0 0 0\n0 0 0\n0 0 9\n");
        tests.text("pinwheel", "3\n1 2 1\n2 3 2\n1 2 1\n");
        tests.text("black-rows", "4\n0 0 0 0\n0 7 7 0\n0 0 0 0\n0 7 7 0\n");
        // Turning in place goes ring by ring, so both parities need several rings.
        for side in [4, 5, 6, 7] {
            let counted = Grid::from_fn(side, side, |at| at.row * side + at.col);
            tests.text(&format!("counted-{side}"), counted.to_square_text());
        }
        for side in [3, 16, 51, 99, MAX_SIDE] {
            tests.make(&format!("random-{side}"), move |choices| random(side, choices));
        }
    }

    fn draw_input(photo: &Grid<i32>) -> Option<Picture> {
        Some(Board::of_table(photo).into())
    }

    fn figure(name: &str) -> Option<Picture> {
        let photo = Self::parse("3\n1 2 3\n4 5 6\n7 8 9\n").ok()?;
        let tiles = Grid::from_fn(photo.height(), photo.width(), |at| match name {
            "top-row" if at.row == 0 => Tile::new(photo[at], Paint::Blue).in_piece(1),
            "left-column" if at.col == 0 => Tile::new(photo[at], Paint::Yellow).in_piece(1),
            _ => Tile::plain(photo[at]),
        });
        let after = Board::new(tiles.turned_clockwise()).captioned(Message::new("rotate-after"));
        let before = Board::new(tiles).captioned(Message::new("rotate-before"));
        matches!(name, "top-row" | "left-column").then(|| [before, after].into())
    }
}

fn random(side: i32, choices: &mut Choices) -> String {
    choices.table(side, side, 0..=MAX_VALUE).to_square_text()
}
