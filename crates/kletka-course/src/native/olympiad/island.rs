//! A route through all the water that touches an island.
//!
//! That water is a ring one cell thick, in which each cell has exactly two neighbours by side. So
//! start anywhere, and keep stepping to a neighbour in the ring that has not been visited.

use std::collections::BTreeSet;

use kletka_kit::{Board, Choices, Grid, Message, Paint, Picture, Plan, Point, Reader, Task, Tile};

const MAX_SIDE: i32 = 100;
const MAX_DRAWN_SIDE: i32 = 24;

pub struct Island;

impl Task for Island {
    /// The map; `true` is land.
    type Input = Grid<bool>;

    const MANY_ANSWERS: bool = true;

    fn read(reader: &mut Reader) -> Result<Grid<bool>, Message> {
        let height = reader.int_line("N", 3..=MAX_SIDE)?;
        let width = reader.int_line("M", 3..=MAX_SIDE)?;
        let map = reader.letters(height, width, "#.")?.map(|&letter| letter == '#');
        let land = || map.points().filter(|&at| map[at]);
        let first = land().next().ok_or_else(|| reader.error("island-no-land"))?;
        if let Some(cell) = land().find(|at| !at.sides().iter().all(|&side| map.contains(side))) {
            return Err(reader.error("island-at-the-edge").with("cell", cell));
        }
        if let Some(row) = broken_row(&map) {
            return Err(reader.error("island-broken-row").with("row", row + 1));
        }
        if let Some(col) = broken_row(&map.transposed()) {
            return Err(reader.error("island-broken-column").with("column", col + 1));
        }
        if let Some(cell) = cut_off(&map, first) {
            return Err(reader.error("island-in-pieces").with("cell", cell).with("other", first));
        }
        Ok(map)
    }

    fn solve(map: &Grid<bool>) -> String {
        let mut unvisited = ring(map);
        let mut next = map.points().find(|&at| unvisited[at]);
        let mut text = String::new();
        while let Some(at) = next {
            text += &(at.to_text() + "\n");
            unvisited[at] = false;
            next = at.sides().into_iter().find(|&side| unvisited.get(side) == Some(&true));
        }
        text
    }

    fn check(map: &Grid<bool>, _answer: &str, output: &str) -> Result<(), Message> {
        follow(map, output, &mut Vec::new())
    }

    fn generate(size: i32, choices: &mut Choices) -> String {
        let most = size.saturating_add(2).min(MAX_SIDE);
        let (height, width) = (choices.value(3..=most), choices.value(3..=most));
        let top = choices.int(1..=height - 2);
        let bottom = choices.int(top..=height - 2);
        ragged(height, width, top, bottom, choices)
    }

    fn plan(tests: &mut Plan) {
        tests.text("one-cell", "3\n3\n...\n.#.\n...\n");
        tests.text("one-row", map_text(3, 7, |_| true));
        tests.text("one-column", map_text(6, 3, |_| true));
        tests.text("cell-in-open-water", map_text(6, 5, |at| at == Point::new(3, 2)));
        for (name, row, col) in [("nw", 1, 1), ("ne", 1, 2), ("sw", 2, 1), ("se", 2, 2)] {
            tests.text(&format!("bay-in-the-{name}"), map_text(4, 4, |at| at != Point::new(row, col)));
        }
        tests.text("far-to-the-right", map_text(5, 9, |at| at.row == 1 && at.col >= 5));
        tests.text("far-down", map_text(9, 5, |at| at.col == 1 && at.row >= 5));
        tests.text("plus", map_text(5, 5, |at| at.row == 2 || at.col == 2));
        tests.text("zigzag", "5\n6\n......\n...##.\n..##..\n.##...\n......\n");
        tests.text("pinwheel", "6\n6\n......\n..#...\n..###.\n.###..\n...#..\n......\n");
        for (height, width, top) in [(8, 9, 2), (12, 7, 1), (15, 40, 3), (100, 30, 4), (99, 100, 1)] {
            tests.make(&format!("ragged-{height}x{width}"), move |choices| {
                // The more different rows, the more capes and bays.
                let variety = |map: &String| map.lines().collect::<BTreeSet<_>>().len();
                let maps = (0..20).map(|_| ragged(height, width, top, height - 1 - top, choices));
                maps.max_by_key(variety).unwrap_or_default()
            });
        }
        tests.text("longest-row", map_text(3, MAX_SIDE, |_| true));
        tests.text("longest-column", map_text(MAX_SIDE, 3, |_| true));
        let mut largest = |name: &str, is_land: fn(Point) -> bool| {
            tests.text(&format!("largest-{name}"), map_text(MAX_SIDE, MAX_SIDE, is_land));
        };
        largest("far-cell", |at| at == Point::new(98, 98));
        largest("thin-cross", |at| at.row == 30 || at.col == 71);
        largest("stairs-down", |at| matches!(at.col - at.row, 0 | 1));
        largest("stairs-up", |at| matches!(at.col + at.row, 99 | 100));
        largest("diamond", |at| (at.row - 49).abs() + (at.col - 50).abs() <= 48);
        largest("round", |at| (2 * at.row - 99).pow(2) + (2 * at.col - 99).pow(2) <= 98 * 98);
        largest("full", |_| true);
    }

    fn draw_input(map: &Grid<bool>) -> Option<Picture> {
        board(map).map(Picture::from)
    }

    fn draw_output(map: &Grid<bool>, output: &str) -> Option<Picture> {
        route_board(map, output).map(Picture::from)
    }

    fn figure(name: &str) -> Option<Picture> {
        let map = Self::parse("6\n7\n.......\n..##...\n.####..\n..####.\n...#...\n.......\n").ok()?;
        match name {
            "ring" => route_board(&map, &Self::solve(&map)),
            "neighbours" => {
                let (mut board, ring) = (board(&map)?, ring(&map));
                for at in map.points().filter(|&at| ring[at]) {
                    let in_ring = at.sides().into_iter().filter(|&s| ring.get(s) == Some(&true));
                    board.tiles[at] = Tile::new(in_ring.count(), Paint::Blue);
                }
                Some(board)
            }
            _ => None,
        }
        .map(Picture::from)
    }
}

/// The water that touches land by a side or a corner.
fn ring(map: &Grid<bool>) -> Grid<bool> {
    let mut ring = map.map(|_| false);
    let is_water = |at: &Point| map.get(*at) == Some(&false);
    for shore in map.points().filter(|&at| map[at] && at.sides().iter().any(is_water)) {
        shore.around().into_iter().filter(is_water).for_each(|near| ring[near] = true);
    }
    ring
}

/// The first land that is not joined to `first`. Rows are unbroken, so each must touch the last.
fn cut_off(map: &Grid<bool>, first: Point) -> Option<Point> {
    let below = map.rows().zip(map.rows().skip(1)).zip(1..).skip(first.row as usize);
    below
        .filter(|((above, row), _)| !above.iter().zip(*row).any(|(&up, &down)| up && down))
        .find_map(|((_, row), at)| Some(Point::new(at, row.iter().position(|&land| land)? as i32)))
}

/// A row in which land starts twice. The first column must be water.
fn broken_row(map: &Grid<bool>) -> Option<usize> {
    map.rows().position(|row| row.windows(2).filter(|pair| !pair[0] && pair[1]).count() > 1)
}

/// Adds the cells of an output to `route` up to the first that breaks a rule.
fn follow(map: &Grid<bool>, output: &str, route: &mut Vec<Point>) -> Result<(), Message> {
    let ring = ring(map);
    let mut unvisited = ring.clone();
    let mut reader = Reader::of_output(output);
    if reader.is_finished() {
        return Err(Message::new("compare-empty"));
    }
    while !reader.is_finished() {
        let at = reader.cell(map.height(), map.width())?;
        let error = |code| reader.error(code).with("cell", at).marking([at]);
        match route.last() {
            _ if map[at] => return Err(error("island-on-land")),
            _ if !ring[at] => return Err(error("island-too-far")),
            _ if !unvisited[at] => return Err(error("island-visited-twice")),
            Some(&last) if !last.sides().contains(&at) => {
                return Err(error("island-jump").with("last", last));
            }
            _ => route.push(at),
        }
        unvisited[at] = false;
    }
    let missed: Vec<Point> = map.points().filter(|&at| unvisited[at]).collect();
    let Some(&cell) = missed.first() else { return Ok(()) };
    Err(Message::new("island-missed").with("count", missed.len()).with("cell", cell).marking(missed))
}

fn board(map: &Grid<bool>) -> Option<Board> {
    let land = Tile::new('#', Paint::Green).in_piece(1);
    let tile = |&is_land: &bool| if is_land { land.clone() } else { Tile::default() };
    (map.height().max(map.width()) <= MAX_DRAWN_SIDE).then(|| Board::new(map.map(tile)).numbered())
}

fn route_board(map: &Grid<bool>, output: &str) -> Option<Board> {
    let mut board = board(map)?;
    // Whatever is wrong with the route is the checker's to tell.
    let _ = follow(map, output, &mut board.path);
    for &at in &board.path {
        board.tiles[at].paint = Paint::Blue;
    }
    Some(board)
}

/// The edge of the map is water, whatever `is_land` says.
fn map_text(height: i32, width: i32, is_land: impl Fn(Point) -> bool) -> String {
    let is_inside = |at: Point| (1..height - 1).contains(&at.row) && (1..width - 1).contains(&at.col);
    let map = Grid::from_fn(height, width, |at| if is_inside(at) && is_land(at) { '#' } else { '.' });
    format!("{height}\n{width}\n{}", map.to_compact_text())
}

/// An island in the rows from `top` to `bottom`. Each of its two coasts moves outwards down to some
/// row and inwards after it, which keeps every column in one piece. Any island can come out.
fn ragged(height: i32, width: i32, top: i32, bottom: i32, choices: &mut Choices) -> String {
    let [west_cape, east_cape] = [(); 2].map(|()| choices.int(top..=bottom));
    let stride = choices.pick(&[1, 2 + width / height, width]);
    let mut left = choices.int(1..=width - 2);
    let mut right = (left + choices.int(0..=stride)).min(width - 2);
    let mut spans = Vec::new();
    for row in top..=bottom {
        spans.push(left..=right);
        let [west, east] = [west_cape, east_cape]
            .map(|cape| choices.int(0..=stride) * if row < cape { 1 } else { -1 });
        // The next row must share a column with this one.
        let next_left = (left - west).clamp(1, right);
        right = (right + east).clamp(left.max(next_left), width - 2);
        left = next_left;
    }
    map_text(height, width, |at| {
        (top..=bottom).contains(&at.row) && spans[(at.row - top) as usize].contains(&at.col)
    })
}
