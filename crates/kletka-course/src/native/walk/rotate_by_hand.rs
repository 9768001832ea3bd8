//! A small table of digits to turn clockwise by hand.

use kletka_kit::{Board, Choices, Grid, Message, Picture, Point, Reader, Task, compare};

use super::rotate::Rotate;

const MAX_SIDE: i32 = 6;

pub struct RotateByHand;

impl Task for RotateByHand {
    type Input = Grid<i32>;

    fn read(reader: &mut Reader) -> Result<Grid<i32>, Message> {
        let side = reader.int_line("N", 2..=MAX_SIDE)?;
        reader.numbers(side, side, 1..=9)
    }

    fn solve(table: &Grid<i32>) -> String {
        Rotate::solve(table)
    }

    fn check(_table: &Grid<i32>, answer: &str, output: &str) -> Result<(), Message> {
        compare::typed(answer, output)
    }

    /// The corners all differ, so no other turn or reflection gives the same table.
    fn generate(size: i32, choices: &mut Choices) -> String {
        let last = size.clamp(2, MAX_SIDE) - 1;
        let mut table = choices.table(last + 1, last + 1, 1..=9);
        let mut digits: Vec<i32> = (1..=9).collect();
        choices.shuffle(&mut digits);
        for ((row, col), digit) in [(0, 0), (0, last), (last, 0), (last, last)].into_iter().zip(digits) {
            table[Point::new(row, col)] = digit;
        }
        table.to_square_text()
    }

    fn draw_input(table: &Grid<i32>) -> Option<Picture> {
        Some(Board::of_table(table).into())
    }

    fn figure(name: &str) -> Option<Picture> {
        Rotate::figure(name)
    }
}
