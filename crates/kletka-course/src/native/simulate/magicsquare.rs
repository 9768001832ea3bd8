//! A magic square of odd order, filled by the Siamese method.
//!
//! Remainders glue the opposite edges together, so a step over an edge needs no special case.

use kletka_kit::{Board, Choices, Grid, Message, Paint, Picture, Plan, Point, Reader, Task, Tile};

const MAX_SIDE: i32 = 29;

pub struct MagicSquare;

impl Task for MagicSquare {
    /// The side of the square.
    type Input = i32;

    fn read(reader: &mut Reader) -> Result<i32, Message> {
        match reader.int_line("N", 1..=MAX_SIDE)? {
            side if side % 2 == 1 => Ok(side),
            side => Err(reader.error("magicsquare-even").with("found", side)),
        }
    }

    fn solve(&side: &i32) -> String {
        square(side).to_text()
    }

    fn generate(size: i32, choices: &mut Choices) -> String {
        format!("{}\n", 2 * choices.int(0..=size.min(MAX_SIDE / 2)) + 1)
    }

    fn plan(tests: &mut Plan) {
        // With the examples, 3 and 5, these are all the inputs there are.
        for side in [1].into_iter().chain((7..=MAX_SIDE).step_by(2)) {
            tests.text(&format!("side-{side}"), format!("{side}\n"));
        }
    }

    fn draw_input(_side: &i32) -> Option<Picture> {
        None
    }

    fn figure(name: &str) -> Option<Picture> {
        match name {
            "steps" => Some([2, 3, 4, 9].map(|last| filled_up_to(3, last)).into()),
            "diagonals" => {
                let paints = [Paint::Blue, Paint::Yellow, Paint::Green, Paint::Orange, Paint::Grey];
                let tiles = square(5).map(|&n| Tile::new(n, paints[(n as usize - 1) / 5]));
                Some(Board::new(tiles).into())
            }
            _ => None,
        }
    }
}

fn square(side: i32) -> Grid<i32> {
    let mut square = Grid::filled(side, side, 0);
    let mut at = Point::new(0, side / 2);
    for number in 1..=side * side {
        square[at] = number;
        let up_and_right = Point::new((at.row + side - 1) % side, (at.col + 1) % side);
        let below = Point::new((at.row + 1) % side, at.col);
        at = if square[up_and_right] == 0 { up_and_right } else { below };
    }
    square
}

/// The square at the moment when `last` has just been written.
fn filled_up_to(side: i32, last: i32) -> Board {
    Board::new(square(side).map(|&number| match number {
        _ if number == last => Tile::new(number, Paint::Yellow).in_piece(1),
        _ if number < last => Tile::plain(number),
        _ => Tile::default(),
    }))
}
