//! How many 3×3 tables have the wanted number of crosses in each column and row.
//!
//! There are only 512 tables, one for each number of nine binary digits, so try them all.

use kletka_kit::{Board, Choices, Grid, Message, Paint, Picture, Plan, Reader, Task, Tile};

const TABLES: u32 = 1 << 9;

pub struct Crosses;

/// The crosses in columns 1 to 3, then in rows 1 to 3.
type Counts = [i32; 6];

impl Task for Crosses {
    type Input = Counts;

    fn read(reader: &mut Reader) -> Result<Counts, Message> {
        let mut wanted = [0; 6];
        for (count, name) in wanted.iter_mut().zip(["c1", "c2", "c3", "r1", "r2", "r3"]) {
            *count = reader.int(name, 0..=3)?;
        }
        reader.end_line().map(|()| wanted)
    }

    fn solve(wanted: &Counts) -> String {
        format!("{}\n", fitting(*wanted).count())
    }

    fn generate(_size: i32, choices: &mut Choices) -> String {
        // Six numbers drawn blindly seldom fit any table, so start from a table.
        let mut wanted = counts(&Grid::from_fn(3, 3, |_| choices.chance(50)));
        for count in &mut wanted {
            if choices.chance(15) {
                *count = choices.value(0..=3);
            }
        }
        Grid::from_cells(1, 6, wanted.to_vec()).to_text()
    }

    fn plan(tests: &mut Plan) {
        for (name, input) in [
            ("empty", "0 0 0 0 0 0"),
            ("full", "3 3 3 3 3 3"),
            ("first-cell", "1 0 0 1 0 0"),
            ("last-cell", "0 0 1 0 0 1"),
            ("all-but-the-first-cell", "2 3 3 2 3 3"),
            ("all-but-the-centre", "3 2 3 3 2 3"),
            ("one-row", "1 1 1 0 3 0"),
            ("one-column", "0 0 3 1 1 1"),
            ("staircase", "3 2 1 1 2 3"),
            ("two-ways", "1 0 1 0 1 1"),
            ("two-ways-crowded", "2 2 3 3 2 2"),
            ("three-ways", "2 1 0 1 1 1"),
            ("three-ways-by-rows", "2 2 2 1 3 2"),
            ("five-ways", "1 2 1 2 1 1"),
            ("five-ways-crowded", "2 1 2 2 2 1"),
            ("six-ways", "2 2 2 2 2 2"),
            ("first-column-too-many", "2 1 1 1 1 1"),
            ("second-column-too-few", "2 1 2 2 2 2"),
            ("third-column-too-many", "1 1 3 1 1 1"),
            ("third-column-too-few", "1 2 0 2 1 1"),
            ("first-row-too-few", "1 1 1 0 1 1"),
            ("second-row-too-many", "2 2 2 2 3 2"),
            ("third-row-too-many", "1 1 1 1 1 2"),
            ("third-row-too-few", "2 2 2 2 2 0"),
            ("full-row-meets-empty-column", "2 0 2 1 3 0"),
            ("full-column-meets-empty-row", "1 1 3 2 0 3"),
            ("two-full-columns-meet-a-one", "3 1 3 3 3 1"),
            ("two-in-one-cell", "0 2 0 0 0 2"),
            ("columns-full-rows-empty", "3 3 3 0 0 0"),
        ] {
            tests.text(name, format!("{input}\n"));
        }
        // Rows and columns can be reordered or swapped without changing the answer. Up to that,
        // these complete the list of inputs whose two totals agree.
        for digits in [
            "020101", "300030", "201003", "120201", "301130", "121310", "220022", "202112",
            "032320", "221203", "330033", "312303", "033222", "131311", "113212", "232313",
        ] {
            let counts = Grid::from_cells(1, 6, digits.chars().collect());
            tests.text(&format!("counts-{digits}"), counts.to_text());
        }
    }

    fn draw_input(wanted: &Counts) -> Option<Picture> {
        Some(with_margins(&table(0), *wanted).into())
    }

    fn figure(name: &str) -> Option<Picture> {
        let sample = table(0b_100_110_011);
        match name {
            "counts" => Some(with_margins(&sample, counts(&sample)).into()),
            "example" => {
                let boards = fitting([1; 6]).map(|table| Board::new(table.map(cross)));
                Some(Picture { boards: boards.collect(), ..Picture::default() })
            }
            "bits" => {
                let weights = Grid::from_fn(3, 3, |at| {
                    Tile::new(1 << (3 * at.row + at.col), cross(&sample[at]).paint)
                });
                Some([weights, sample.map(cross)].map(Board::new).into())
            }
            _ => None,
        }
    }
}

/// The table whose cells, in reading order, are the binary digits of `code` from the lowest.
fn table(code: u32) -> Grid<bool> {
    Grid::from_fn(3, 3, |at| (code >> (3 * at.row + at.col)) & 1 == 1)
}

fn counts(table: &Grid<bool>) -> Counts {
    let mut counts = [0; 6];
    for at in table.points().filter(|&at| table[at]) {
        counts[at.col as usize] += 1;
        counts[3 + at.row as usize] += 1;
    }
    counts
}

fn fitting(wanted: Counts) -> impl Iterator<Item = Grid<bool>> {
    (0..TABLES).map(table).filter(move |table| counts(table) == wanted)
}

fn cross(&is_cross: &bool) -> Tile {
    if is_cross { Tile::new('×', Paint::Blue) } else { Tile::default() }
}

/// The table with a count under each column and after each row.
fn with_margins(table: &Grid<bool>, counts: Counts) -> Board {
    Board::new(Grid::from_fn(4, 4, |at| match (at.row as usize, at.col as usize) {
        (3, 3) => Tile::new("", Paint::Grey),
        (3, col) => Tile::new(counts[col], Paint::Grey),
        (row, 3) => Tile::new(counts[3 + row], Paint::Grey),
        _ => cross(&table[at]).in_piece(1),
    }))
}
