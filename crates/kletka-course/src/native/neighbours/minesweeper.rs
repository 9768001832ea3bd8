//! The flags that stand beside a digit with too many flags round it.
//!
//! Asking each flag whether it is lit, rather than lighting flags from each digit, names no flag
//! twice.

use kletka_kit::{Board, Choices, Grid, Message, Paint, Picture, Plan, Point, Reader, Task, Tile};

const MAX_SIDE: i32 = 15;
pub const FLAG: char = 'F';
pub const CLOSED: char = '*';

/// What a random cell is drawn from, simplest first. Flags are frequent, or none would be lit.
const CELLS: &[u8] = b"*F01F2F*3F4F5F6F8F7F";

/// The field in the pictures.
pub const EXAMPLE: &str = "3 5\nF1**F\n*FF*2\n1**3F\n";

pub struct Minesweeper;

impl Task for Minesweeper {
    type Input = Grid<char>;

    const MANY_ANSWERS: bool = true;

    fn read(reader: &mut Reader) -> Result<Grid<char>, Message> {
        let height = reader.int("N", 1..=MAX_SIDE)?;
        let width = reader.int_line("M", 1..=MAX_SIDE)?;
        reader.letters(height, width, "F*012345678")
    }

    fn solve(field: &Grid<char>) -> String {
        let lit = lit_flags(field);
        let lines: String = lit.iter().map(|at| at.to_text() + "\n").collect();
        format!("{}\n{lines}", lit.len())
    }

    fn check(field: &Grid<char>, _answer: &str, output: &str) -> Result<(), Message> {
        let about = |code, at: Point| Message::new(code).with("cell", at).marking([at]);
        let (count, cells) = listed(field, output)?;
        let mut is_listed = field.map(|_| false);
        for &at in &cells {
            if field[at] != FLAG {
                return Err(about("minesweeper-not-a-flag", at));
            }
            if std::mem::replace(&mut is_listed[at], true) {
                return Err(about("minesweeper-repeated", at));
            }
            if lit_by(field, at).is_none() {
                return Err(about("minesweeper-not-lit", at));
            }
        }
        for at in field.points().filter(|&at| !is_listed[at]) {
            if let Some(digit) = lit_by(field, at) {
                let error = about("minesweeper-missed", at).with("digit", field[digit]);
                return Err(error.with("place", digit).with("flags", flags_around(field, digit)));
            }
        }
        if count != cells.len() {
            return Err(Message::new("minesweeper-count").with("said", count).with("found", cells.len()));
        }
        Ok(())
    }

    fn generate(size: i32, choices: &mut Choices) -> String {
        random(choices.side(size, MAX_SIDE), choices.side(size, MAX_SIDE), choices)
    }

    fn plan(tests: &mut Plan) {
        tests.text("lone-flag", "1 1\nF\n");
        tests.text("lone-digit", "1 1\n0\n");
        tests.text("zero", "1 2\n0F\n");
        tests.text("lit-twice", "3 1\n0\nF\n0\n");
        tests.text("just-enough", "1 3\nF2F\n");
        tests.text("too-few", "2 2\nF3\n**\n");
        tests.text("closed-is-no-flag", "2 3\n*1*\n*F*\n");
        tests.text("one-digit-is-enough", "1 7\n1F0*0F1\n");
        tests.text("light-does-not-spread", "2 5\n0FFF*\n**F*F\n");
        tests.text("eight", "3 3\nFFF\nF8F\nFFF\n");
        tests.text("seven", "3 3\nFFF\nF7F\nFFF\n");
        tests.text("edges-do-not-meet", "4 4\n0**F\n***F\n****\nFF*0\n");
        tests.text("corners", "4 5\n2F*F2\nFF*FF\nFF*FF\n2F*F2\n");
        tests.make("each-direction", |_| clusters(8, |index, side| index == side, |_| 0));
        tests.make("each-digit-met", |_| clusters(9, |index, side| side < index, |index| index));
        tests.make("each-digit-passed", |_| clusters(8, |index, side| side <= index, |index| index));
        for (height, width) in [(1, 15), (15, 1), (4, 15), (15, 5), (15, 15)] {
            tests.make(&format!("random-{height}x{width}"), move |c| random(height, width, c));
        }
        tests.make("close-calls", |choices| {
            let flags = Grid::from_fn(15, 15, |_| if choices.chance(55) { FLAG } else { CLOSED });
            input(&opened(&flags, 100, choices))
        });
        tests.make("all-flags", |_| input(&Grid::filled(15, 15, FLAG)));
        // A list that takes a flag once for each digit outgrows the field.
        tests.make("lit-many-times", |_| {
            input(&Grid::from_fn(15, 15, |at| if at.row % 2 == 1 { '0' } else { FLAG }))
        });
        tests.make("most-lit", |_| {
            let is_digit = |at: Point| at.row % 3 == 1 && at.col % 3 == 1;
            input(&Grid::from_fn(15, 15, |at| if is_digit(at) { '7' } else { FLAG }))
        });
    }

    fn draw_input(field: &Grid<char>) -> Option<Picture> {
        Some(board(field, &[]).into())
    }

    fn draw_output(field: &Grid<char>, output: &str) -> Option<Picture> {
        Some(board(field, &listed(field, output).ok()?.1).into())
    }

    fn figure(name: &str) -> Option<Picture> {
        let field = Self::parse(EXAMPLE).ok()?;
        (name == "lit").then(|| board(&field, &lit_flags(&field)).into())
    }
}

/// In reading order.
pub fn lit_flags(field: &Grid<char>) -> Vec<Point> {
    field.points().filter(|&at| lit_by(field, at).is_some()).collect()
}

/// A digit that lights the flag at `at`, if there is such a flag and such a digit.
fn lit_by(field: &Grid<char>, at: Point) -> Option<Point> {
    let has_too_many = |&near: &Point| {
        let digit = field.get(near).and_then(|cell| cell.to_digit(10));
        digit.is_some_and(|digit| flags_around(field, near) > digit)
    };
    (field[at] == FLAG).then(|| at.around().into_iter().find(has_too_many))?
}

pub fn flags_around(field: &Grid<char>, at: Point) -> u32 {
    at.around().into_iter().map(|near| u32::from(field.get(near) == Some(&FLAG))).sum()
}

/// The count that an output starts with, and the cells that follow it, however many.
fn listed(field: &Grid<char>, output: &str) -> Result<(usize, Vec<Point>), Message> {
    let mut reader = Reader::of_output(output);
    if reader.is_finished() {
        return Err(Message::new("compare-empty"));
    }
    let count = reader.int("K", 0..=i32::MAX)?;
    let mut cells = Vec::new();
    // More cells than the field has hold a repeat, so there is no need to read on.
    while !reader.is_finished() && cells.len() <= field.cells().len() {
        cells.push(reader.cell(field.height(), field.width())?);
    }
    Ok((count as usize, cells))
}

/// The field with the `lit` cells painted and outlined.
pub fn board(field: &Grid<char>, lit: &[Point]) -> Board {
    let tiles = Grid::from_fn(field.height(), field.width(), |at| match field[at] {
        cell if lit.contains(&at) => Tile::new(cell, Paint::Yellow).in_piece(1),
        FLAG => Tile::new(FLAG, Paint::Blue),
        CLOSED => Tile::new(CLOSED, Paint::Grey),
        digit => Tile::plain(digit),
    });
    Board::new(tiles).numbered()
}

/// Turns `percent` of the closed cells into digits that are right or miss by one.
pub fn opened(flags: &Grid<char>, percent: u64, choices: &mut Choices) -> Grid<char> {
    Grid::from_fn(flags.height(), flags.width(), |at| {
        if flags[at] == FLAG || !choices.chance(percent) {
            return flags[at];
        }
        let miss = choices.pick(&[0, 0, 0, 1, -1]);
        digit(flags_around(flags, at).saturating_add_signed(miss).min(8) as usize)
    })
}

/// Digits that stand apart; `has_flag(digit's index, neighbour's index)` puts flags round them.
fn clusters(count: usize, has_flag: fn(usize, usize) -> bool, value: fn(usize) -> usize) -> String {
    let mut field = Grid::filled(11, 11, CLOSED);
    for index in 0..count {
        let centre = Point::new(index as i32 / 3, index as i32 % 3) * 4 + Point::new(1, 1);
        field[centre] = digit(value(index));
        for (side, near) in centre.around().into_iter().enumerate() {
            field[near] = if has_flag(index, side) { FLAG } else { CLOSED };
        }
    }
    input(&field)
}

fn digit(value: usize) -> char {
    char::from(b'0' + value as u8)
}

fn random(height: i32, width: i32, choices: &mut Choices) -> String {
    let kinds = choices.table(height, width, 0..=CELLS.len() as i32 - 1);
    input(&kinds.map(|&kind| char::from(CELLS[kind as usize])))
}

pub fn input(field: &Grid<char>) -> String {
    format!("{} {}\n{}", field.height(), field.width(), field.to_compact_text())
}
