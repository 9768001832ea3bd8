//! Counting the rectangles of three equal horizontal stripes.
//!
//! A flag is equal flags of width 1 side by side. Going down a column, one of those ends wherever
//! the current run of a colour is as long as the run before it, and the run before that is no
//! shorter. If it is the `w`-th equal one in a row, then `w` flags have it as their right edge.

use kletka_kit::{Board, Choices, Grid, Message, Paint, Picture, Plan, Point, Reader, Task, Tile};

const MAX_SIDE: i32 = 1000;
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
const MAX_DRAWN_SIDE: i32 = 24;

pub struct Flags;

/// Cells of one colour, one under another.
#[derive(Clone, Copy, Default)]
struct Run {
    colour: char,
    length: usize,
}

/// For each row, how many flags have their top edge in it.
pub fn counts_by_top_row(cloth: &Grid<char>) -> Vec<usize> {
    let mut counts = vec![0; cloth.height() as usize];
    let mut last_runs = vec![[Run::default(); 3]; cloth.width() as usize];
    for (row, colours) in cloth.rows().enumerate() {
        let (mut on_the_left, mut width) = (None, 0);
        for ([top, middle, bottom], &colour) in last_runs.iter_mut().zip(colours) {
            if bottom.colour != colour {
                (*top, *middle, *bottom) = (*middle, *bottom, Run { colour, length: 0 });
            }
            bottom.length += 1;
            let stripe = middle.length;
            if bottom.length == stripe && top.length >= stripe {
                let flag = Some((stripe, top.colour, middle.colour, colour));
                width = if flag == on_the_left { width + 1 } else { 1 };
                on_the_left = flag;
                counts[row + 1 - 3 * stripe] += width;
            } else {
                on_the_left = None;
            }
        }
    }
    counts
}

impl Task for Flags {
    type Input = Grid<char>;

    fn read(reader: &mut Reader) -> Result<Grid<char>, Message> {
        let (height, width) = (reader.int("n", 1..=MAX_SIDE)?, reader.int_line("m", 1..=MAX_SIDE)?);
        reader.letters(height, width, LETTERS)
    }

    fn solve(cloth: &Grid<char>) -> String {
        format!("{}\n", counts_by_top_row(cloth).iter().sum::<usize>())
    }

    fn generate(size: i32, choices: &mut Choices) -> String {
        // Even the smallest flag is three rows high.
        let height = choices.side(size.saturating_mul(3), MAX_SIDE);
        let width = choices.side(size, MAX_SIDE);
        let stripe = choices.int(1..=(height / 3).max(1));
        let (shift, period) = (choices.int(0..=stripe - 1), choices.int(2..=3));
        let stain_percent = choices.pick(&[100, 30, 10, 0]);
        input(height, width, |at| {
            let stain = if choices.chance(stain_percent) { choices.value(0..=25) } else { 0 };
            (at.row + shift) / stripe % period + stain
        })
    }

    fn plan(tests: &mut Plan) {
        // Each word is a row.
        for (name, rows) in [
            ("one-cell", "z"),
            ("one-row", "abcabc"),
            ("two-rows", "aab bba"),
            ("top-equals-bottom", "z a z"),
            ("middle-equals-a-neighbour", "aba aab bab"),
            ("tops-differ", "aab ccc ddd"),
            ("middles-differ", "aaa bcc ddd"),
            ("bottoms-differ", "aaaa bbbb cddc"),
            ("gap-between-equal-flags", "aaaaa bbabb ccccc"),
            ("long-top-and-bottom", "a a a b b c c c c"),
            ("short-top-or-bottom", "xa aa bb bb cc cx"),
            ("bottom-cut-by-the-edge", "aa aa bb bb cc"),
            ("thick-middle", "aa bb bb aa"),
            ("same-colours-other-heights", "aaaa abba bccb bxxb cxxc cxxc"),
            ("same-bottom-other-heights", "axxa axxa bxxb baab cbbc cccc"),
            ("thick-stripes-differ", "azzz azzz bbyy bbyy cccx cccx"),
            ("wraps-to-the-next-row", "aba bab aba bab"),
        ] {
            let (height, width) = (rows.split(' ').count(), rows.find(' ').unwrap_or(rows.len()));
            tests.text(name, format!("{height} {width}\n{}\n", rows.replace(' ', "\n")));
        }
        for (height, width, colours, count) in
            [(12, 9, 2, 9), (40, 30, 3, 90), (MAX_SIDE, 1, 3, 150), (3, MAX_SIDE, 26, 60)]
        {
            tests.make(&format!("patches-{height}x{width}"), move |choices| {
                to_text(&patchwork(height, width, colours, count, choices))
            });
        }
        tests.make("tall-stripes", |_| input(900, 7, |at| (at.row + at.col / 5) / 299));
        // Stripes of 257 and of 1 are equally high in eight bits.
        tests.make("heights-256-apart", |_| {
            input(771, 2, |at| (at.row / if at.col == 0 { 257 } else { 1 }).min(2))
        });
        tests.make("largest-one-colour", |_| input(MAX_SIDE, MAX_SIDE, |_| 25));
        tests.make("largest-patches", |choices| {
            to_text(&patchwork(MAX_SIDE, MAX_SIDE, 3, 2000, choices))
        });
        tests.make("largest-three-stripes", |_| input(MAX_SIDE, MAX_SIDE, |at| (at.row + 332) / 333));
        tests.make("largest-answer", |_| input(MAX_SIDE, MAX_SIDE, |at| at.row));
    }

    fn draw_input(cloth: &Grid<char>) -> Option<Picture> {
        let is_small = cloth.height().max(cloth.width()) <= MAX_DRAWN_SIDE;
        is_small.then(|| board(cloth).numbered().into())
    }

    fn figure(name: &str) -> Option<Picture> {
        let cloth = |text| Self::parse(text).ok();
        let boards = match name {
            "rules" => ["3 3\naaa\nbbb\nccc", "6 2\nbb\nbb\naa\naa\nbb\nbb"]
                .into_iter()
                .chain(["4 2\naa\nbb\nbb\ncc", "3 2\naa\naa\ncc", "3 3\naaa\nbbb\ncca"])
                .map(|text| {
                    let cloth = cloth(text)?;
                    let is_flag = every_flag(&cloth).contains(&whole(&cloth));
                    let caption = if is_flag { "flags-is-a-flag" } else { "flags-is-not-a-flag" };
                    Some(board(&cloth).captioned(Message::new(caption)))
                })
                .collect::<Option<_>>()?,
            "example" => outlined_flags(&cloth("4 3\naaa\nbbb\nccb\nddd")?),
            "widths" => {
                let cloth = cloth("3 4\naaaa\nbbbb\ncccc")?;
                let at_the_right_edge = every_flag(&cloth).into_iter().filter(|f| f.1.col == 3);
                at_the_right_edge.map(|flag| outlined(&cloth, flag)).collect()
            }
            _ => return None,
        };
        Some(Picture { boards, ..Picture::default() })
    }
}

/// A rectangle, by its top left and bottom right cells.
type Corners = (Point, Point);

fn whole(cloth: &Grid<char>) -> Corners {
    (Point::new(0, 0), Point::new(cloth.height() - 1, cloth.width() - 1))
}

/// Slow, and only for a small cloth.
pub fn every_flag(cloth: &Grid<char>) -> Vec<Corners> {
    let is_flag = |&(first, last): &Corners| {
        let size = last - first + Point::new(1, 1);
        if size.row < 3 || size.row % 3 != 0 || size.col < 1 {
            return false;
        }
        let stripe = size.row / 3;
        let colours = [0, 1, 2].map(|i| cloth[first + Point::new(i * stripe, 0)]);
        let mut inside = Grid::filled(size.row, size.col, ()).points();
        colours[0] != colours[1]
            && colours[1] != colours[2]
            && inside.all(|at| cloth[first + at] == colours[(at.row / stripe) as usize])
    };
    cloth.points().flat_map(|a| cloth.points().map(move |b| (a, b))).filter(is_flag).collect()
}

/// The cloth once for each of its flags.
fn outlined_flags(cloth: &Grid<char>) -> Vec<Board> {
    every_flag(cloth).into_iter().map(|flag| outlined(cloth, flag)).collect()
}

fn outlined(cloth: &Grid<char>, (first, last): Corners) -> Board {
    let tiles = board(cloth).tiles;
    Board::new(Grid::from_fn(cloth.height(), cloth.width(), |at| {
        if (first.row..=last.row).contains(&at.row) && (first.col..=last.col).contains(&at.col) {
            tiles[at].clone().in_piece(1)
        } else {
            Tile::plain(cloth[at])
        }
    }))
}

fn board(cloth: &Grid<char>) -> Board {
    let paints = [Paint::Blue, Paint::Yellow, Paint::Green, Paint::Orange, Paint::Purple, Paint::Grey];
    Board::new(cloth.map(|&c| Tile::new(c, paints[(c as usize - 'a' as usize) % paints.len()])))
}

fn letter(colour: i32) -> char {
    char::from(LETTERS.as_bytes()[colour as usize % LETTERS.len()])
}

pub fn to_text(cloth: &Grid<char>) -> String {
    let mut text = format!("{} {}\n", cloth.height(), cloth.width());
    for row in cloth.rows() {
        text.extend(row);
        text.push('\n');
    }
    text
}

fn input(height: i32, width: i32, mut colour: impl FnMut(Point) -> i32) -> String {
    to_text(&Grid::from_fn(height, width, |at| letter(colour(at))))
}

/// Random colours with `count` flags sewn on, one over another. The cloth has at least three rows.
pub fn patchwork(
    height: i32,
    width: i32,
    colours: i32,
    count: i32,
    choices: &mut Choices,
) -> Grid<char> {
    let mut cloth = Grid::from_fn(height, width, |_| letter(choices.int(0..=colours - 1)));
    for _ in 0..count {
        let thickest = choices.pick(&[2, 4, 20]).min(height / 3);
        let (stripe, length) = (choices.int(1..=thickest), choices.int(1..=width.min(40)));
        let top = choices.int(0..=height - 3 * stripe);
        let corner = Point::new(top, choices.int(0..=width - length));
        let middle = choices.int(0..=colours - 1);
        let mut other = || (middle + choices.int(1..=colours - 1)) % colours;
        let stripes = [other(), middle, other()].map(letter);
        for at in Grid::filled(3 * stripe, length, ()).points() {
            cloth[corner + at] = stripes[(at.row / stripe) as usize];
        }
    }
    cloth
}
