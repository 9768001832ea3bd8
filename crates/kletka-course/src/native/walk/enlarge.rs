//! A picture with each pixel grown to a block.
//!
//! A row of the picture gives one stretched line, and that line is printed `K` times.

use kletka_kit::{
    Board, Choices, Grid, Message, Paint, Picture, Plan, Point, Reader, Task, Tile, compare,
};

const MAX_SIDE: i32 = 100;
const MAX_SCALE: i32 = 10;

pub struct Enlarge;

pub struct Order {
    pixels: Grid<char>,
    scale: i32,
}

impl Task for Enlarge {
    type Input = Order;

    fn read(reader: &mut Reader) -> Result<Order, Message> {
        let side = reader.int("N", 1..=MAX_SIDE)?;
        let scale = reader.int_line("K", 1..=MAX_SCALE)?;
        Ok(Order { pixels: reader.letters(side, side, "01")?, scale })
    }

    fn solve(order: &Order) -> String {
        let scale = order.scale as usize;
        let mut text = String::new();
        for row in order.pixels.rows() {
            let stretched = row.iter().flat_map(|&pixel| std::iter::repeat_n(pixel, scale));
            text += &stretched.chain(['\n']).collect::<String>().repeat(scale);
        }
        text
    }

    /// Accepts just what a comparison of tokens does, but points at a pixel, not at a whole line.
    fn check(_order: &Order, answer: &str, output: &str) -> Result<(), Message> {
        compare::tokens(answer, output).map_err(|error| {
            let unmarked = Message { cells: Vec::new(), ..error };
            difference(answer, output).unwrap_or(unmarked)
        })
    }

    fn generate(size: i32, choices: &mut Choices) -> String {
        let side = choices.side(size, MAX_SIDE);
        let scale = choices.side(size.max(2), MAX_SCALE);
        random(side, scale, choices)
    }

    fn plan(tests: &mut Plan) {
        tests.text("white-pixel", "1 1\n0\n");
        tests.text("black-pixel", "1 1\n1\n");
        tests.text("one-pixel-grown", "1 10\n1\n");
        tests.text("top-right", "2 2\n01\n00\n");
        tests.text("bottom-left", "2 5\n00\n10\n");
        tests.text("unchanged", "3 1\n001\n000\n011\n");
        tests.text("equal-rows", "3 2\n110\n110\n001\n");
        tests.text("frame", "4 4\n1111\n1001\n1001\n1111\n");
        // Lines pass 80 and 255 characters, and rows outgrow 32-bit and 64-bit numbers.
        for (side, scale) in [(5, 3), (7, 8), (9, 9), (12, 6), (21, 7), (26, 10)] {
            tests.make(&format!("random-{side}-by-{scale}"), move |c| random(side, scale, c));
        }
        tests.text("all-white", input(&Grid::filled(40, 40, 0), 3));
        tests.text("all-black", input(&Grid::filled(65, 65, 1), 4));
        tests.make("largest-unchanged", |choices| random(MAX_SIDE, 1, choices));
        tests.make("largest", |choices| random(MAX_SIDE, MAX_SCALE, choices));
    }

    fn draw_input(order: &Order) -> Option<Picture> {
        let caption = Message::new("enlarge-scale").with("scale", order.scale);
        Some(Board::of_table(&order.pixels).with_dark_ones().captioned(caption).into())
    }

    fn draw_output(_order: &Order, output: &str) -> Option<Picture> {
        Some(Board::of_characters(output)?.with_dark_ones().into())
    }

    fn figure(name: &str) -> Option<Picture> {
        if name != "blocks" {
            return None;
        }
        let order = Self::parse("3 2\n110\n010\n011\n").ok()?;
        let grown = Board::of_characters(&Self::solve(&order))?.tiles;
        let outlined = Grid::from_fn(grown.height(), grown.width(), |at| {
            let block = at.row / order.scale * order.pixels.width() + at.col / order.scale;
            grown[at].clone().in_piece(block as u16 + 1)
        });
        let paint = |text: &str| if text == "1" { Paint::Blue } else { Paint::Plain };
        let small = Board::new(order.pixels.map(|&pixel| Tile::plain(pixel)));
        Some([small.painted(paint), Board::new(outlined).painted(paint)].into())
    }
}

/// The first fault of the output as a picture; `None` where there is no picture to speak of.
fn difference(answer: &str, output: &str) -> Option<Message> {
    let rows = || output.lines().map(str::trim_ascii).filter(|row| !row.is_empty());
    if output.bytes().any(|byte| !matches!(byte, b'0' | b'1') && !byte.is_ascii_whitespace()) {
        return None;
    }
    for (row, (expected, found)) in answer.lines().zip(rows()).enumerate() {
        let error = |code| Message::new(code).with("row", row + 1);
        if found.contains(char::is_whitespace) {
            return Some(error("enlarge-spaces"));
        }
        if found.len() != expected.len() {
            let error = error("enlarge-width").with("found", found.len());
            return Some(error.with("expected", expected.len()));
        }
        if let Some(col) = expected.bytes().zip(found.bytes()).position(|(a, b)| a != b) {
            let error = error("enlarge-pixel").with("column", col + 1);
            let error = error.with("expected", &expected[col..=col]);
            return Some(error.marking([Point::new(row as i32, col as i32)]));
        }
    }
    let (found, expected) = (rows().count(), answer.lines().count());
    let error = Message::new("enlarge-height").with("found", found).with("expected", expected);
    (found > 0).then_some(error)
}

fn random(side: i32, scale: i32, choices: &mut Choices) -> String {
    input(&choices.table(side, side, 0..=1), scale)
}

fn input(pixels: &Grid<i32>, scale: i32) -> String {
    format!("{} {scale}\n{}", pixels.height(), pixels.to_compact_text())
}
