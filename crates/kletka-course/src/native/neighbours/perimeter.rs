//! The perimeter of a shape cut from a chessboard.
//!
//! A side of a cell is on the perimeter exactly when the cell across it is not in the shape.

use kletka_kit::{Board, Choices, Grid, Message, Paint, Picture, Plan, Point, Reader, Task, Tile};

const SIDE: i32 = 8;

/// Shapes for the tests, with their rows split by slashes.
const SHAPES: [(&str, &str); 14] = [
    ("top-left", "#"),
    ("inside", "./././....#"),
    ("domino", "......##"),
    ("bottom-left", "././././././#/#"),
    ("square", "././..##/..##"),
    ("cup", "././././././.....#.#/.....###"),
    ("plus", "././...#/..###/...#"),
    ("top-row", "########"),
    ("right-column", ".......#/.......#/.......#/.......#/.......#/.......#/.......#/.......#"),
    ("stairs", "##/.##/..##/...##/....##/.....##/......##/.......#"),
    ("open-frame", "########/#......#/#......#/#/#......#/#......#/#......#/########"),
    ("spiral", "########/.......#/######.#/#....#.#/#.####.#/#.#....#/#.######/#"),
    ("comb", "########/#.#.#.#./#.#.#.#./#.#.#.#./#.#.#.#./#.#.#.#./#.#.#.#./#.#.#.#."),
    ("notch", "########/########/########/########/########/########/########/###.####"),
];

/// The shape in the pictures.
const EXAMPLE: &str = "./.##.#/.####/..##/..#";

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
        format!("{}\n", perimeter(shape))
    }

    fn generate(size: i32, choices: &mut Choices) -> String {
        let count = choices.side(size.min(SIDE).pow(2), SIDE * SIDE);
        shuffled(&grown(SIDE, count, choices), choices)
    }

    fn plan(tests: &mut Plan) {
        // Cells that come before any neighbour of theirs.
        tests.text("middle-last", "3\n4 2\n4 4\n4 3\n");
        tests.text("backwards", "4\n8 8\n7 8\n6 8\n6 7\n");
        for (name, rows) in SHAPES {
            tests.make(name, move |choices| shuffled(&drawn(rows), choices));
        }
        for count in [12, 25, 40, 52, 64] {
            let make = move |choices: &mut Choices| shuffled(&grown(SIDE, count, choices), choices);
            tests.make(&format!("grown-{count}"), make);
        }
    }

    fn draw_input(shape: &Grid<bool>) -> Option<Picture> {
        Some(board(shape).numbered().into())
    }

    fn draw_output(_shape: &Grid<bool>, _output: &str) -> Option<Picture> {
        None
    }

    fn figure(name: &str) -> Option<Picture> {
        let shape = drawn(EXAMPLE);
        match name {
            "shape" => {
                let caption = Message::new("perimeter-equals").with("length", perimeter(&shape));
                Some(board(&shape).numbered().captioned(caption).into())
            }
            "barrier" => Some(with_barrier(&drawn("###/#.#/..##")).into()),
            _ => None,
        }
    }
}

pub fn perimeter(shape: &Grid<bool>) -> usize {
    shape.points().filter(|&at| shape[at]).map(|at| open_sides(shape, at)).sum()
}

fn open_sides(shape: &Grid<bool>, at: Point) -> usize {
    at.sides().into_iter().filter(|&across| shape.get(across) != Some(&true)).count()
}

/// The shape, painted and outlined.
pub fn board(shape: &Grid<bool>) -> Board {
    let cut = Tile::new("", Paint::Blue).in_piece(1);
    Board::new(shape.map(|&is_cut| if is_cut { cut.clone() } else { Tile::default() }))
}

/// The board inside its barrier, with each cell's share of the perimeter.
fn with_barrier(shape: &Grid<bool>) -> Board {
    let tiles = Grid::from_fn(SIDE + 2, SIDE + 2, |framed| {
        let at = framed - Point::new(1, 1);
        match shape.get(at) {
            Some(true) => Tile::new(open_sides(shape, at), Paint::Blue).in_piece(1),
            Some(false) => Tile::default(),
            None => Tile::new("·", Paint::Grey),
        }
    });
    Board { numbered_from: Some(Point::new(0, 0)), ..Board::new(tiles) }
}

/// An empty cell from which no path by sides leads off the board.
fn hole(shape: &Grid<bool>) -> Option<Point> {
    let shift = Point::new(1, 1);
    let (height, width) = (shape.height() + 2, shape.width() + 2);
    let framed = Grid::from_fn(height, width, |at| shape.get(at - shift) == Some(&true));
    let outside = framed.region(Point::new(0, 0));
    shape.points().find(|&at| !shape[at] && !outside[at + shift])
}

/// A shape that grows a cell at a time and never closes round a hole.
pub fn grown(side: i32, count: i32, choices: &mut Choices) -> Grid<bool> {
    let mut shape = Grid::filled(side, side, false);
    let mut candidates: Vec<Point> = shape.points().collect();
    for _ in 0..count {
        loop {
            let cell = candidates.remove(choices.index(candidates.len()));
            shape[cell] = true;
            if hole(&shape).is_none() {
                break;
            }
            shape[cell] = false;
        }
        candidates =
            shape.points().filter(|&at| !shape[at] && open_sides(&shape, at) < 4).collect();
    }
    shape
}

fn drawn(rows: &str) -> Grid<bool> {
    let rows: Vec<&[u8]> = rows.split('/').map(str::as_bytes).collect();
    let letter = |at: Point| rows.get(at.row as usize)?.get(at.col as usize);
    Grid::from_fn(SIDE, SIDE, |at| letter(at) == Some(&b'#'))
}

fn shuffled(shape: &Grid<bool>, choices: &mut Choices) -> String {
    let mut cells: Vec<String> = shape.points().filter(|&at| shape[at]).map(Point::to_text).collect();
    choices.shuffle(&mut cells);
    format!("{}\n{}\n", cells.len(), cells.join("\n"))
}
