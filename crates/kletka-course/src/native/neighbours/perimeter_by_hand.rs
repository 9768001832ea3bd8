//! Three shapes whose perimeters are counted by hand; one number alone could be guessed.

use kletka_kit::{Choices, Grid, Message, Picture, Point, Reader, Task, compare};

use super::perimeter::{Perimeter, board, grown, perimeter};

const SHAPES: usize = 3;
/// On such boards every generated perimeter has two digits, so an answer needs no spaces.
const MIN_SIDE: i32 = 5;
const MAX_SIDE: i32 = 8;

pub struct PerimeterByHand;

impl Task for PerimeterByHand {
    type Input = Vec<Grid<bool>>;

    fn read(reader: &mut Reader) -> Result<Self::Input, Message> {
        let side = reader.int_line("N", MIN_SIDE..=MAX_SIDE)?;
        (0..SHAPES).map(|_| Ok(reader.letters(side, side, ".#")?.map(|&c| c == '#'))).collect()
    }

    fn solve(shapes: &Self::Input) -> String {
        let lengths: Vec<String> = shapes.iter().map(|shape| perimeter(shape).to_string()).collect();
        lengths.join(" ") + "\n"
    }

    fn check(_shapes: &Self::Input, answer: &str, output: &str) -> Result<(), Message> {
        compare::typed(answer, output)
    }

    fn generate(size: i32, choices: &mut Choices) -> String {
        let side = size.clamp(MIN_SIDE, MAX_SIDE);
        let shape = |choices: &mut Choices| {
            let count = choices.int(side * side / 4..=side * side * 2 / 3);
            grown(side, count, choices)
        };
        let rows = (0..SHAPES).map(|_| {
            let shape = choices.until(50, shape, defeats_shortcuts);
            shape.map(|&is_cut| if is_cut { '#' } else { '.' }).to_compact_text()
        });
        format!("{side}\n{}", rows.collect::<String>())
    }

    fn draw_input(shapes: &Self::Input) -> Option<Picture> {
        let captioned = |(number, shape)| {
            board(shape).captioned(Message::new("perimeter-by-hand-shape").with("number", number))
        };
        Some(Picture { boards: (1..).zip(shapes).map(captioned).collect(), ..Picture::default() })
    }

    fn figure(name: &str) -> Option<Picture> {
        Perimeter::figure(name)
    }
}

/// Whether the perimeter is neither that of the rectangle round the shape nor that of a chain.
fn defeats_shortcuts(shape: &Grid<bool>) -> bool {
    let cells: Vec<Point> = shape.points().filter(|&at| shape[at]).collect();
    let height = shape.rows().filter(|row| row.contains(&true)).count();
    let width = (0..shape.width()).filter(|&col| cells.iter().any(|at| at.col == col)).count();
    (2 * (height + width) + 1..2 * cells.len() + 2).contains(&perimeter(shape))
}
