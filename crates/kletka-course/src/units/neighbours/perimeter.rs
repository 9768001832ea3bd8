//! The perimeter of a shape cut from a chessboard.
//!
//! A side of a cell is on the perimeter exactly when the cell across it is not in the shape.

use kletka_kit::{Board, Choices, Grid, Message, Paint, Picture, Plan, Point, Reader, Task, Tile};

const SIDE: i32 = 8;

pub struct Perimeter;

impl Task for Perimeter {
    /// The board; `true` is a cell of the shape.
    type Input = Grid<bool>;

    fn read(reader: &mut Reader) -> Result<Grid<bool>, Message> {
        let mut shape = Grid::filled(SIDE, SIDE, false);
        let mut last = Point::default();
        for _ in 0..reader.int_line("N", 1..=SIDE * SIDE)? {
            last = reader.cell(SIDE, SIDE)?;
            if std::mem::replace(&mut shape[last], true) {
                return Err(reader.error("read-repeated-cell").with("cell", last));
            }
            reader.end_line()?;
        }
        if shape.region(last) != shape {
            return Err(reader.error("perimeter-in-pieces"));
        }
        match hole(&shape) {
            Some(hole) => Err(reader.error("perimeter-hole").with("cell", hole)),
            None => Ok(shape),
        }
    }

    fn solve(shape: &Grid<bool>) -> String {
        let across_sides = shape.points().filter(|&at| shape[at]).flat_map(Point::sides);
        format!("{}\n", across_sides.filter(|&at| shape.get(at) != Some(&true)).count())
    }

    fn generate(size: i32, choices: &mut Choices) -> String {
        let count = choices.int(1..=size.min(SIDE).pow(2));
        grown(count, choices)
    }

    fn plan(tests: &mut Plan) {
        tests.text("corner", "1\n1 1\n");
        for count in [2, 5, 20, 64] {
            tests.make(&format!("grown-{count}"), move |choices| grown(count, choices));
        }
    }

    fn draw_input(shape: &Grid<bool>) -> Option<Picture> {
        let cut = Tile::new("", Paint::Blue).in_piece(1);
        let tiles = shape.map(|&is_cut| if is_cut { cut.clone() } else { Tile::default() });
        Some(Board::new(tiles).numbered().into())
    }
}

/// An empty cell from which no path by sides leads off the board.
fn hole(shape: &Grid<bool>) -> Option<Point> {
    let shift = Point::new(1, 1);
    let framed = Grid::from_fn(SIDE + 2, SIDE + 2, |at| shape.get(at - shift) == Some(&true));
    let outside = framed.region(Point::new(0, 0));
    shape.points().find(|&at| !shape[at] && !outside[at + shift])
}

/// A shape that grows a cell at a time and never closes round a hole.
fn grown(count: i32, choices: &mut Choices) -> String {
    let mut shape = Grid::filled(SIDE, SIDE, false);
    let mut text = format!("{count}\n");
    let mut candidates: Vec<Point> = shape.points().collect();
    for _ in 0..count {
        let cell = loop {
            let cell = candidates.remove(choices.index(candidates.len()));
            shape[cell] = true;
            if hole(&shape).is_none() {
                break cell;
            }
            shape[cell] = false;
        };
        text += &format!("{}\n", cell.to_text());
        let touches = |at: Point| at.sides().iter().any(|&side| shape.get(side) == Some(&true));
        candidates = shape.points().filter(|&at| !shape[at] && touches(at)).collect();
    }
    text
}
