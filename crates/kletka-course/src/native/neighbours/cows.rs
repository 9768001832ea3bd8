//! How many cows have exactly three neighbours, after each arrival.
//!
//! A new cow changes the comfort of five cells at most: her own and the four beside it. So the
//! total is corrected, never recounted.

use std::collections::HashSet;
use std::fmt::Write;

use kletka_kit::{Board, Choices, Grid, Message, Paint, Picture, Plan, Point, Reader, Task, Tile};

const MAX_COWS: i32 = 100_000;
const LAST: i32 = 1000;
const SIDE: i32 = LAST + 1;
/// A square of this side has room for the largest herd.
const MAX_WINDOW: i32 = 400;
const MAX_DRAWN_SIDE: i32 = 20;

pub struct Cows;

impl Task for Cows {
    /// In order of arrival; `x` is the row and `y` the column, both from 0.
    type Input = Vec<Point>;

    fn read(reader: &mut Reader) -> Result<Vec<Point>, Message> {
        let count = reader.int_line("N", 1..=MAX_COWS)?;
        let mut is_taken = Grid::from_cells(SIDE, SIDE, vec![false; (SIDE * SIDE) as usize]);
        let mut herd = Vec::with_capacity(count as usize);
        for _ in 0..count {
            let cow = Point::new(reader.int("x", 0..=LAST)?, reader.int("y", 0..=LAST)?);
            if std::mem::replace(&mut is_taken[cow], true) {
                return Err(reader.error("cows-repeated").with("x", cow.row).with("y", cow.col));
            }
            reader.end_line()?;
            herd.push(cow);
        }
        Ok(herd)
    }

    fn solve(herd: &Vec<Point>) -> String {
        // A cell holds the number of cows beside it, plus COW if one stands in it.
        const COW: u8 = 8;
        const COMFORTABLE: u8 = COW + 3;
        let framed = SIDE + 2;
        let mut pasture = Grid::from_cells(framed, framed, vec![0; (framed * framed) as usize]);
        let mut comfortable = 0;
        let mut text = String::with_capacity(herd.len() * 6);
        for &cow in herd {
            let mut add = |at: Point, amount: u8| {
                let cell = &mut pasture[at + Point::new(1, 1)];
                comfortable -= u32::from(*cell == COMFORTABLE);
                *cell += amount;
                comfortable += u32::from(*cell == COMFORTABLE);
            };
            add(cow, COW);
            cow.sides().into_iter().for_each(|side| add(side, 1));
            writeln!(text, "{comfortable}").expect("a String takes any text");
        }
        text
    }

    /// The cows crowd into a window, or they would never meet.
    fn generate(size: i32, choices: &mut Choices) -> String {
        let window = size.min(MAX_WINDOW - 2) + 2;
        let tries = choices.value(1..=window * window * 5 / 4);
        let mut corner = Point::new(choices.value(0..=LAST), choices.value(0..=LAST));
        // A window that hangs over one edge comes back at the other, where a wrapped index looks.
        if !choices.chance(25) {
            corner = Point::new(corner.row.min(SIDE - window), corner.col.min(SIDE - window));
        }
        let mut coordinate = |from: i32| (from + choices.int(0..=window - 1)) % SIDE;
        let cells = (0..tries).map(|_| Point::new(coordinate(corner.row), coordinate(corner.col)));
        input(&distinct(cells))
    }

    fn plan(tests: &mut Plan) {
        for (name, cows) in [
            ("origin", "0 0"),
            ("far-corner", "1000 1000"),
            ("centre-first", "5 5,4 5,5 4,6 5,5 6"),
            ("centre-fourth", "4 5,5 6,6 5,5 5,5 4"),
            ("centre-last", "4 5,5 6,6 5,5 4,5 5"),
            ("corners-do-not-count", "7 7,6 6,6 8,8 6,8 8,7 8,6 7,8 7"),
            ("edge-x-0", "0 5,0 4,0 6,1 5,1000 5"),
            ("edge-x-1000", "1000 5,1000 4,1000 6,999 5,0 5"),
            ("edge-y-0", "5 0,4 0,6 0,5 1,5 1000,4 1000"),
            ("edge-y-1000", "5 1000,4 1000,6 1000,5 999,5 0,6 0"),
            ("glued-digits", "1 11,11 1,11 2,12 1,10 1,1 12,1 10,0 11"),
            ("four-at-once", "1 1,1 2,1 3,2 1,2 3,3 1,3 2,3 3,2 2"),
        ] {
            tests.text(name, format!("{}\n{}\n", cows.split(',').count(), cows.replace(',', "\n")));
        }
        tests.make("five-by-five", |choices| shuffled(block(Point::new(254, 126), 5, 5), choices));
        tests.make("four-corners", |choices| {
            let corners = [(0, 0), (0, LAST - 3), (LAST - 3, 0), (LAST - 3, LAST - 3)];
            shuffled(corners.into_iter().flat_map(|(x, y)| block(Point::new(x, y), 4, 4)), choices)
        });
        tests.make("one-line", |choices| shuffled(block(Point::new(500, 0), 1, SIDE), choices));
        tests.make("dense", |choices| shuffled(block(Point::new(961, 0), 40, 40), choices));
        tests.make("along-the-fence", |choices| {
            let is_outer = |at: &Point| at.row.min(at.col) < 2 || at.row.max(at.col) > LAST - 2;
            shuffled(block(Point::new(0, 0), SIDE, SIDE).filter(is_outer), choices)
        });
        // Nearly every cow of a band two cells wide is comfortable, so the count passes 16 bits.
        tests.make("largest-bands", |_| {
            let bands = (0..50).flat_map(|band| block(Point::new(band * 20, 0), 2, SIDE));
            input(&distinct(bands))
        });
        tests.make("largest-dense", |choices| shuffled(block(Point::new(681, 681), 320, 320), choices));
        tests.make("largest-scattered", |choices| {
            let cell = || Point::new(choices.int(0..=LAST), choices.int(0..=LAST));
            input(&distinct(std::iter::repeat_with(cell)))
        });
    }

    fn draw_input(herd: &Vec<Point>) -> Option<Picture> {
        Some(board(herd, herd.len())?.captioned(Message::new("cows-order")).into())
    }

    fn figure(name: &str) -> Option<Picture> {
        if name != "example" {
            return None;
        }
        let herd = Self::parse("8\n0 1\n1 0\n1 1\n1 2\n2 1\n2 2\n3 1\n3 2\n").ok()?;
        let after = |count: usize| {
            Some(board(&herd, count)?.captioned(Message::new("cows-arrived").with("count", count)))
        };
        Some([after(4)?, after(5)?, after(8)?].into())
    }
}

/// The herd's part of the pasture once `arrived` cows are there, with the comfortable outlined.
fn board(herd: &[Point], arrived: usize) -> Option<Board> {
    let (rows, cols) = (herd.iter().map(|cow| cow.row), herd.iter().map(|cow| cow.col));
    let first = Point::new(rows.clone().min()?, cols.clone().min()?);
    let size = Point::new(rows.max()? + 1, cols.max()? + 1) - first;
    if size.row.max(size.col) > MAX_DRAWN_SIDE {
        return None;
    }
    let herd = &herd[..arrived];
    let mut tiles = Grid::filled(size.row, size.col, Tile::default());
    for (number, &cow) in (1..).zip(herd) {
        tiles[cow - first] = match cow.sides().iter().filter(|side| herd.contains(side)).count() {
            3 => Tile::new(number, Paint::Green).in_piece(number),
            _ => Tile::new(number, Paint::Grey),
        };
    }
    Some(Board { numbered_from: Some(first), ..Board::new(tiles) })
}

fn block(corner: Point, height: i32, width: i32) -> impl Iterator<Item = Point> {
    (0..height * width).map(move |index| corner + Point::new(index / width, index % width))
}

/// Without repeats, and cut down to the largest herd.
fn distinct(cells: impl IntoIterator<Item = Point>) -> Vec<Point> {
    let mut seen = HashSet::new();
    cells.into_iter().filter(|&cell| seen.insert(cell)).take(MAX_COWS as usize).collect()
}

fn shuffled(cells: impl Iterator<Item = Point>, choices: &mut Choices) -> String {
    let mut cells: Vec<Point> = cells.collect();
    choices.shuffle(&mut cells);
    cells.truncate(MAX_COWS as usize);
    input(&cells)
}

fn input(herd: &[Point]) -> String {
    let lines: String = herd.iter().map(|cow| format!("{} {}\n", cow.row, cow.col)).collect();
    format!("{}\n{lines}", herd.len())
}
