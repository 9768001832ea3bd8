//! One step of Life, worked by hand.

use kletka_kit::{Choices, Grid, Message, Picture, Reader, Task, compare};

use super::life::{Life, board, live_neighbours, step};

const MIN_SIDE: i32 = 4;
const MAX_SIDE: i32 = 8;

pub struct LifeByHand;

impl Task for LifeByHand {
    type Input = Grid<i32>;

    fn read(reader: &mut Reader) -> Result<Grid<i32>, Message> {
        let side = reader.int_line("N", MIN_SIDE..=MAX_SIDE)?;
        reader.numbers(side, side, 0..=1)
    }

    fn solve(field: &Grid<i32>) -> String {
        step(field).to_text()
    }

    fn check(_field: &Grid<i32>, answer: &str, output: &str) -> Result<(), Message> {
        compare::typed(answer, output)
    }

    fn generate(size: i32, choices: &mut Choices) -> String {
        let side = size.clamp(MIN_SIDE, MAX_SIDE);
        let field = |c: &mut Choices| Grid::from_fn(side, side, |_| i32::from(c.chance(40)));
        choices.until(200, field, needs_every_rule).to_square_text()
    }

    fn draw_input(field: &Grid<i32>) -> Option<Picture> {
        Some(board(field).into())
    }

    fn figure(name: &str) -> Option<Picture> {
        Life::figure(name)
    }
}

/// Whether the field has cells on both sides of each rule's limits.
fn needs_every_rule(field: &Grid<i32>) -> bool {
    let has = |case| field.points().any(|at| (field[at], live_neighbours(field, at)) == case);
    [(1, 1), (1, 2), (1, 3), (1, 4), (0, 2), (0, 3), (0, 4)].into_iter().all(has)
}
