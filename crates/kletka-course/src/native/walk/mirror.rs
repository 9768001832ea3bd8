//! A black-and-white picture, reflected from left to right and with its colours swapped.

use kletka_kit::{Board, Choices, Grid, Message, Picture, Plan, Reader, Task};

const MAX_SIDE: i32 = 20;

pub struct Mirror;

impl Task for Mirror {
    type Input = Grid<i32>;

    fn read(reader: &mut Reader) -> Result<Grid<i32>, Message> {
        let side = reader.int_line("n", 1..=MAX_SIDE)?;
        reader.numbers(side, side, 0..=1)
    }

    fn solve(pixels: &Grid<i32>) -> String {
        pixels.mirrored().map(|pixel| 1 - pixel).to_text()
    }

    fn generate(size: i32, choices: &mut Choices) -> String {
        random(choices.side(size, MAX_SIDE), choices)
    }

    fn plan(tests: &mut Plan) {
        tests.text("white-pixel", "1\n0\n");
        tests.text("black-pixel", "1\n1\n");
        tests.text("corner", "2\n1 0\n0 0\n");
        tests.text("unchanged", "2\n0 1\n1 0\n");
        tests.text("middle-column", "3\n0 1 0\n0 0 0\n1 1 1\n");
        tests.text("triangle", "4\n1 0 0 0\n1 1 0 0\n1 1 1 0\n1 1 1 1\n");
        tests.text("all-white", Grid::filled(5, 5, 0).to_square_text());
        tests.text("all-black", Grid::filled(6, 6, 1).to_square_text());
        for side in [3, 4, 7, 10, 11, 16, 19, MAX_SIDE] {
            tests.make(&format!("random-{side}"), move |choices| random(side, choices));
        }
    }

    fn draw_input(pixels: &Grid<i32>) -> Option<Picture> {
        Some(Board::of_table(pixels).with_dark_ones().into())
    }

    fn draw_output(_pixels: &Grid<i32>, output: &str) -> Option<Picture> {
        Some(Board::of_words(output)?.with_dark_ones().into())
    }

    fn figure(name: &str) -> Option<Picture> {
        if name != "steps" {
            return None;
        }
        let pixels = Self::parse("4\n1 1 1 0\n1 0 0 0\n1 1 0 0\n1 0 0 0\n").ok()?;
        let steps = [
            (Board::of_table(&pixels), "mirror-original"),
            (Board::of_table(&pixels.mirrored()), "mirror-reflected"),
            (Board::of_words(&Self::solve(&pixels))?, "mirror-flipped"),
        ];
        Some(steps.map(|(board, code)| board.with_dark_ones().captioned(Message::new(code))).into())
    }
}

fn random(side: i32, choices: &mut Choices) -> String {
    choices.table(side, side, 0..=1).to_square_text()
}
