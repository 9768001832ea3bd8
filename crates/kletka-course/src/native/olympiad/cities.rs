//! Splitting a map into two connected states with equal numbers of cities.
//!
//! Go through the map in reading order, and give cells to state 1 until it has half the cities.
//! Each state is then some whole rows and a part of the row next to them, which is one piece.

use kletka_kit::{Board, Choices, Grid, Message, Paint, Picture, Plan, Point, Reader, Task, Tile};

const MAX_SIDE: i32 = 50;

pub struct Cities;

impl Task for Cities {
    /// The map; `true` is a city.
    type Input = Grid<bool>;

    const MANY_ANSWERS: bool = true;

    fn read(reader: &mut Reader) -> Result<Grid<bool>, Message> {
        let side = reader.int_line("N", 2..=MAX_SIDE)?;
        let map = reader.letters(side, side, "CD")?.map(|&letter| letter == 'C');
        match city_count(&map) {
            count if count >= 2 && count % 2 == 0 => Ok(map),
            count => Err(reader.error("cities-count").with("count", count)),
        }
    }

    fn solve(map: &Grid<bool>) -> String {
        let mut owed = city_count(map) / 2;
        let states = map.map(|&is_city| {
            let state = if owed > 0 { '1' } else { '2' };
            owed = owed.saturating_sub(usize::from(is_city));
            state
        });
        states.to_compact_text()
    }

    fn check(map: &Grid<bool>, _answer: &str, output: &str) -> Result<(), Message> {
        let states = read_states(map.height(), output)?;
        let cities_of = |state| map.points().filter(|&at| map[at] && states[at] == state).count();
        let (first, second) = (cities_of('1'), cities_of('2'));
        if first != second {
            let richer = if first > second { '1' } else { '2' };
            let error = Message::new("cities-unequal").with("first", first).with("second", second);
            return Err(error.marking(map.points().filter(|&at| map[at] && states[at] == richer)));
        }
        ['1', '2'].into_iter().try_for_each(|state| check_one_piece(&states, state))
    }

    fn generate(size: i32, choices: &mut Choices) -> String {
        let side = choices.int(2..=size.clamp(2, MAX_SIDE));
        evened(Grid::from_fn(side, side, |_| choices.value(0..=1) == 1))
    }

    fn plan(tests: &mut Plan) {
        tests.group("two-cities");
        let last = MAX_SIDE - 1;
        for (name, side, cities) in [
            ("top-row", 2, [(0, 0), (0, 1)]),
            ("bottom-row", 2, [(1, 0), (1, 1)]),
            ("left-column", 2, [(0, 0), (1, 0)]),
            ("right-column", 2, [(0, 1), (1, 1)]),
            ("diagonal", 2, [(0, 0), (1, 1)]),
            ("other-diagonal", 2, [(0, 1), (1, 0)]),
            ("round-a-corner", 3, [(0, 1), (1, 0)]),
            ("middle-row", 3, [(1, 1), (1, 2)]),
            ("middle-column", 4, [(1, 2), (2, 2)]),
            ("far-apart", 17, [(3, 15), (12, 1)]),
            ("largest-first-cells", MAX_SIDE, [(0, 0), (0, 1)]),
            ("largest-last-cells", MAX_SIDE, [(last, last - 1), (last, last)]),
            ("largest-last-column", MAX_SIDE, [(last - 1, last), (last, last)]),
        ] {
            tests.text(name, pattern(side, |at| cities.contains(&(at.row, at.col))));
        }
        tests.group("unrestricted");
        tests.text("full", pattern(2, |_| true));
        tests.text("plus", "3\nDCD\nCDC\nDCD\n");
        tests.text("ring", "3\nCCC\nCDC\nCCC\n");
        tests.text("first-row", pattern(4, |at| at.row == 0));
        tests.text("last-row", pattern(4, |at| at.row == 3));
        tests.text("first-column", pattern(4, |at| at.col == 0));
        tests.text("last-column", pattern(6, |at| at.col == 5));
        tests.text("cut-in-the-first-row", "4\nDCCC\nDDDD\nDDDD\nDDDC\n");
        tests.text("cut-in-an-even-row", "4\nDDDD\nCCCD\nDDDD\nCDDD\n");
        tests.text("cut-in-the-last-row", "5\nDDDDC\nDDDDD\nDDDDD\nDDDDD\nDCCDC\n");
        for (side, percent) in [(7, 50), (12, 20), (49, 90), (MAX_SIDE, 1), (MAX_SIDE, 50)] {
            tests.make(&format!("random-{side}-{percent}"), move |choices| {
                evened(Grid::from_fn(side, side, |_| choices.chance(percent)))
            });
        }
        tests.text("largest-crowded-corner", pattern(MAX_SIDE, |at| at.row + at.col > 91));
        tests.text("largest-full", pattern(MAX_SIDE, |_| true));
    }

    fn draw_input(map: &Grid<bool>) -> Option<Picture> {
        let city = Tile::new('C', Paint::Yellow);
        let tiles = map.map(|&is_city| if is_city { city.clone() } else { Tile::default() });
        Some(Board::new(tiles).numbered().into())
    }

    fn draw_output(map: &Grid<bool>, output: &str) -> Option<Picture> {
        Some(states_board(map, output)?.numbered().into())
    }

    fn figure(name: &str) -> Option<Picture> {
        let map = Self::parse("4\nDCDD\nDDDC\nCDCD\nDCDC\n").ok()?;
        let right = states_board(&map, &Self::solve(&map))?;
        match name {
            "split" => Some(right.into()),
            "rules" => {
                let unequal = states_board(&map, "1111\n1111\n2222\n2222\n")?;
                let torn = states_board(&map, "1122\n1122\n2211\n2211\n")?;
                Some(Picture::from([
                    right.captioned(Message::new("cities-figure-right")),
                    unequal.captioned(Message::new("cities-figure-unequal")),
                    torn.captioned(Message::new("cities-figure-torn")),
                ]))
            }
            _ => None,
        }
    }
}

fn city_count(map: &Grid<bool>) -> usize {
    map.cells().iter().filter(|&&is_city| is_city).count()
}

/// The rows of an output, at most one too many. A row is a line, with any blanks in it; line breaks
/// do not matter when every word is a whole row, or every word is one cell.
fn rows_of(side: usize, output: &str) -> Vec<String> {
    let words: Vec<&str> = output.split_ascii_whitespace().take(side * side + 1).collect();
    for word_len in [side, 1] {
        if words.len() * word_len == side * side && words.iter().all(|w| w.len() == word_len) {
            return words.chunks(side / word_len).map(<[&str]>::concat).collect();
        }
    }
    let lines = output.lines().map(|line| line.split_ascii_whitespace().collect::<String>());
    lines.filter(|line| !line.is_empty()).take(side + 1).collect()
}

fn read_states(side: i32, output: &str) -> Result<Grid<char>, Message> {
    let rows = rows_of(side as usize, output);
    for (row, text) in (0..side).zip(&rows) {
        if let Some((col, found)) = (0..).zip(text.chars()).find(|&(_, c)| c != '1' && c != '2') {
            let at = Point::new(row, col);
            let error = Message::new("cities-not-a-state").with("cell", at).marking([at]);
            return Err(error.quoting("found", &found.to_string()));
        }
        if text.len() != side as usize {
            let error = Message::new("cities-row-length").with("row", row + 1);
            return Err(error.with("found", text.len()).with("expected", side));
        }
    }
    match rows.len() as i32 {
        0 => Err(Message::new("compare-empty")),
        count if count < side => {
            Err(Message::new("compare-few-lines").with("found", count).with("expected", side))
        }
        count if count > side => Err(Message::new("cities-many-rows").with("expected", side)),
        _ => Ok(Grid::from_cells(side, side, rows.concat().chars().collect())),
    }
}

fn check_one_piece(states: &Grid<char>, state: char) -> Result<(), Message> {
    let mut cells = states.points().filter(|&at| states[at] == state);
    let Some(first) = cells.next() else { return Ok(()) };
    let joined = states.region(first);
    let cut_off: Vec<Point> = cells.filter(|&at| !joined[at]).collect();
    let Some(&cell) = cut_off.first() else { return Ok(()) };
    let error = Message::new("cities-in-pieces").with("state", state);
    Err(error.with("cell", cell).with("other", first).marking(cut_off))
}

/// Each cell shows its state, with a `C` after it in a city.
fn states_board(map: &Grid<bool>, output: &str) -> Option<Board> {
    let written = Board::of_characters(&rows_of(map.height() as usize, output).join("\n"))?.tiles;
    Some(Board::new(Grid::from_fn(written.height(), written.width(), |at| {
        let text = &written[at].text;
        let city = if map.get(at) == Some(&true) { "C" } else { "" };
        match text.as_str() {
            "1" => Tile::new(format!("1{city}"), Paint::Blue).in_piece(1),
            "2" => Tile::new(format!("2{city}"), Paint::Yellow).in_piece(2),
            _ => Tile::plain(text),
        }
    })))
}

fn pattern(side: i32, is_city: impl FnMut(Point) -> bool) -> String {
    let letters = Grid::from_fn(side, side, is_city).map(|&city| if city { 'C' } else { 'D' });
    format!("{side}\n{}", letters.to_compact_text())
}

/// The input for this map, with its first cells changed until the number of cities is allowed.
fn evened(mut map: Grid<bool>) -> String {
    for at in map.points() {
        match city_count(&map) {
            0 | 1 => map[at] = true,
            count if count % 2 == 1 => map[at] = !map[at],
            _ => break,
        }
    }
    pattern(map.height(), |at| map[at])
}
