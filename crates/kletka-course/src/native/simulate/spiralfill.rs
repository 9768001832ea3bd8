//! A square table numbered along a spiral from its centre.
//!
//! The spiral is straight runs of 1, 1, 2, 2, 3, 3… steps, with a left turn after each.

use kletka_kit::{
    Board, Choices, Direction, Grid, Message, Paint, Picture, Plan, Point, Reader, Task, Tile,
    compare,
};

const MAX_RADIUS: i32 = 15;
/// How many characters each number takes.
const FIELD_CHARS: usize = 3;

pub struct SpiralFill;

impl Task for SpiralFill {
    /// How far the edge is from the centre.
    type Input = i32;

    fn read(reader: &mut Reader) -> Result<i32, Message> {
        reader.int_line("n", 1..=MAX_RADIUS)
    }

    fn solve(&radius: &i32) -> String {
        table(radius).map(|number| format!("{number:FIELD_CHARS$}")).to_compact_text()
    }

    fn check(&radius: &i32, answer: &str, output: &str) -> Result<(), Message> {
        let Err(error) = compare::lines(answer, output) else { return Ok(()) };
        if without_blanks(answer).eq(without_blanks(output)) {
            return Err(Message { code: "spiralfill-spacing".into(), ..error });
        }
        let Some(Board { tiles, .. }) = written(output) else { return Err(error) };
        let table = table(radius);
        let differs = |&at: &Point| tiles.get(at).is_some_and(|t| t.text != table[at].to_string());
        Err(error.marking(table.points().find(differs)))
    }

    fn generate(size: i32, choices: &mut Choices) -> String {
        format!("{}\n", choices.int(1..=size.min(MAX_RADIUS)))
    }

    fn plan(tests: &mut Plan) {
        // With the example, 2, these are all the inputs there are.
        for radius in (1..=MAX_RADIUS).filter(|&radius| radius != 2) {
            tests.text(&format!("radius-{radius}"), format!("{radius}\n"));
        }
    }

    fn draw_input(_radius: &i32) -> Option<Picture> {
        None
    }

    fn draw_output(_radius: &i32, output: &str) -> Option<Picture> {
        written(output).map(Picture::from)
    }

    fn figure(name: &str) -> Option<Picture> {
        match name {
            "spiral" => Some(Board::new(table(2).map(|&n| Tile::plain(n))).with_path(spiral(2))),
            "runs" => {
                let mut tiles = table(2).map(|&number| Tile::plain(number));
                for step in spiral(2).windows(2) {
                    let is_upright = step[0].col == step[1].col;
                    let paint = if is_upright { Paint::Blue } else { Paint::Yellow };
                    let tile = Tile::new(&tiles[step[1]].text, paint);
                    // Runs that lie side by side are in different rows or columns.
                    let piece = if is_upright { 1 + step[1].col } else { 10 + step[1].row };
                    tiles[step[1]] = tile.in_piece(piece as u16);
                }
                Some(Board::new(tiles))
            }
            _ => None,
        }
        .map(Picture::from)
    }
}

/// The cells in the order of their numbers.
fn spiral(radius: i32) -> Vec<Point> {
    let count = (2 * radius as usize + 1).pow(2);
    let mut at = Point::new(radius, radius);
    let mut heading = Direction::Up;
    let mut cells = vec![at];
    for length in (1..=2 * radius + 1).flat_map(|length| [length, length]) {
        for _ in 0..length {
            at += heading;
            cells.push(at);
        }
        heading = heading.turned_left();
    }
    // The last runs leave the table.
    cells.truncate(count);
    cells
}

fn table(radius: i32) -> Grid<usize> {
    let mut table = Grid::filled(2 * radius + 1, 2 * radius + 1, 0);
    for (number, at) in spiral(radius).into_iter().enumerate() {
        table[at] = number;
    }
    table
}

fn without_blanks(text: &str) -> impl Iterator<Item = u8> {
    text.bytes().filter(|byte| !byte.is_ascii_whitespace())
}

/// An output cut into fields if it keeps to them, and otherwise into words.
fn written(output: &str) -> Option<Board> {
    let fields = |line| str::trim_ascii_end(line).as_bytes().chunks(FIELD_CHARS);
    let is_number = |field: &[u8]| {
        let digits = field.trim_ascii_start();
        field.len() == FIELD_CHARS && !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
    };
    if !output.lines().flat_map(fields).all(is_number) {
        return Board::of_words(output);
    }
    let tile = |field: &[u8]| Tile::plain(String::from_utf8_lossy(field.trim_ascii_start()));
    Board::of_lines(output, |line| fields(line).map(tile))
}
