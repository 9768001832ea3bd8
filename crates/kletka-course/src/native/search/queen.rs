//! Restoring a queen's route from the increasing numbers that it left.
//!
//! Sorting the numbers gives the only order there can be. What is left is to check it.

use kletka_kit::{Board, Choices, Grid, Message, Paint, Picture, Plan, Point, Reader, Task, Tile};

const MAX_SIDE: i32 = 300;
const MAX_NUMBER: i32 = 1_000_000_000;
const MAX_DRAWN_SIDE: i32 = 20;
/// On a larger board, looking at every possible move would make the generator slow.
const MAX_WANDERED_CELLS: i32 = 2500;

pub struct Queen;

pub struct Journey {
    board: Grid<i32>,
    moves: i32,
}

impl Task for Queen {
    type Input = Journey;

    fn read(reader: &mut Reader) -> Result<Journey, Message> {
        let (height, width) = (reader.int("m", 1..=MAX_SIDE)?, reader.int("n", 1..=MAX_SIDE)?);
        let moves = reader.int_line("k", 0..=height * width - 1)?;
        Ok(Journey { board: reader.numbers(height, width, 0..=MAX_NUMBER)?, moves })
    }

    fn solve(Journey { board, moves }: &Journey) -> String {
        let stops = stops(board);
        if stops.len() != *moves as usize + 1 || first_bad_stop(&stops).is_some() {
            return "Wrong Board\n".to_owned();
        }
        let mut order = board.map(|_| 0);
        for (place, (_, at)) in (1..).zip(stops) {
            order[at] = place;
        }
        order.to_text()
    }

    fn generate(size: i32, choices: &mut Choices) -> String {
        let (height, width) = (choices.side(size, MAX_SIDE), choices.side(size, MAX_SIDE));
        let count = choices.value(1..=height * width);
        let route = match height * width {
            ..=MAX_WANDERED_CELLS => wander(height, width, count, choices),
            _ => tour(height, width, choices)[..count as usize].to_vec(),
        };
        let mut journey = numbered(height, width, &route, MAX_NUMBER, choices);
        if choices.chance(60) {
            let from = choices.pick(&route);
            let to = Point::new(choices.int(0..=height - 1), choices.int(0..=width - 1));
            let board = &mut journey.board;
            match choices.int(0..=3) {
                0 => (board[from], board[to]) = (board[to], board[from]),
                1 => board[choices.pick(&route)] = board[from],
                2 => board[from] = 0,
                _ => journey.moves = choices.int(0..=height * width - 1),
            }
        }
        journey.to_text()
    }

    fn plan(tests: &mut Plan) {
        for (name, input) in [
            ("no-moves", "1 1 0\n1000000000\n"),
            ("no-numbers", "1 1 0\n0\n"),
            ("no-moves-but-two-numbers", "1 2 0\n1 2\n"),
            ("moves-but-no-numbers", "2 2 3\n0 0\n0 0\n"),
            ("numbers-that-look-like-places", "1 4 3\n3 2 5 4\n"),
            ("one-row-with-jumps", "1 5 3\n9 100 0 1 10\n"),
            ("one-column-with-jumps", "4 1 3\n3\n5\n2\n4\n"),
            ("all-eight-directions", "3 4 8\n1 2 9 0\n4 3 8 7\n0 5 6 0\n"),
            ("one-number-too-many", "2 2 1\n1 2\n0 3\n"),
            ("one-number-too-few", "2 2 3\n1 2\n0 3\n"),
            ("equal-first", "1 3 2\n4 9 4\n"),
            ("equal-last", "3 1 2\n7\n2\n7\n"),
            ("equal-on-a-diagonal", "2 2 2\n5 1\n0 5\n"),
            ("enough-distinct-numbers-and-a-repeat", "2 2 2\n1 2\n2 3\n"),
            ("first-move-is-bad", "2 3 2\n1 0 0\n0 3 2\n"),
            ("last-move-is-bad", "3 2 2\n0 3\n1 0\n2 0\n"),
            ("nearly-diagonal-wide", "3 4 1\n1 0 0 0\n0 0 0 0\n0 0 0 2\n"),
            ("nearly-diagonal-tall", "4 3 1\n0 0 2\n0 0 0\n0 0 0\n1 0 0\n"),
            ("diagonal-round-the-edge", "3 4 1\n0 0 0 5\n6 0 0 0\n0 0 0 0\n"),
            ("no-way-back-to-the-start", "2 3 2\n999999998 0 999999999\n0 0 1000000000\n"),
            ("equal-in-sixteen-bits", "2 2 3\n65537 1\n32768 65536\n"),
        ] {
            tests.text(name, input);
        }
        for (height, width, count, most) in
            [(5, 7, 30, 40), (8, 8, 20, MAX_NUMBER), (300, 2, 400, 9999), (3, 300, 700, MAX_NUMBER)]
        {
            tests.make(&format!("wander-{height}x{width}"), move |choices| {
                let route = wander(height, width, count, choices);
                numbered(height, width, &route, most, choices).to_text()
            });
        }
        for (name, route) in [
            ("longest-moves", [(0, 0), (299, 299), (299, 0), (0, 299), (1, 299)]),
            ("almost-a-diagonal", [(5, 0), (0, 0), (299, 298), (0, 298), (0, 7)]),
            ("diagonal-in-eight-bits", [(9, 9), (0, 0), (1, 257), (1, 3), (2, 3)]),
        ] {
            tests.make(name, move |choices| {
                let route = route.map(|(row, col)| Point::new(row, col));
                numbered(MAX_SIDE, MAX_SIDE, &route, MAX_NUMBER, choices).to_text()
            });
        }
        tests.make("largest-snake", |choices| {
            let last = MAX_SIDE - 1;
            let turn = |at: Point| if at.row % 2 == 0 { at } else { Point::new(at.row, last - at.col) };
            let route: Vec<_> = Grid::filled(MAX_SIDE, MAX_SIDE, ()).points().map(turn).collect();
            numbered(MAX_SIDE, MAX_SIDE, &route, 2 * MAX_SIDE * MAX_SIDE, choices).to_text()
        });
        for (name, is_spoilt) in [("largest-shuffled", false), ("largest-one-repeat", true)] {
            tests.make(name, move |choices| {
                let route = tour(MAX_SIDE, MAX_SIDE, choices);
                let mut journey = numbered(MAX_SIDE, MAX_SIDE, &route, MAX_NUMBER, choices);
                if is_spoilt {
                    journey.board[route[89_851]] = journey.board[route[89_850]];
                }
                journey.to_text()
            });
        }
    }

    fn draw_input(Journey { board, moves }: &Journey) -> Option<Picture> {
        let caption = Message::new("queen-moves").with("moves", *moves);
        Some(route_board(board)?.captioned(caption).into())
    }

    fn draw_output(_journey: &Journey, output: &str) -> Option<Picture> {
        let board = Board::of_words(output)?;
        let has_numbers = board.tiles.cells().iter().any(|tile| tile.text.parse::<i64>().is_ok());
        let is_small = board.tiles.height().max(board.tiles.width()) <= MAX_DRAWN_SIDE;
        let paint = |text: &str| if matches!(text, "" | "0") { Paint::Plain } else { Paint::Blue };
        (has_numbers && is_small).then(|| board.painted(paint).numbered().into())
    }

    fn figure(name: &str) -> Option<Picture> {
        match name {
            "moves" => {
                let queen = Point::new(2, 1);
                let tiles = Grid::from_fn(5, 6, |at| match at {
                    _ if at == queen => Tile::new('♛', Paint::Yellow).in_piece(1),
                    _ if is_move(queen, at) => Tile::new('•', Paint::Blue),
                    _ => Tile::default(),
                });
                Some(Board::new(tiles).into())
            }
            "examples" => {
                let board = |text, number: i32| {
                    let caption = Message::new("queen-example").with("number", number);
                    Some(route_board(&Self::parse(text).ok()?.board)?.captioned(caption))
                };
                Some(Picture::from([
                    board("4 4 7\n10 20 0 100\n30 0 0 40\n0 0 0 0\n45 42 0 70\n", 1)?,
                    board("2 4 4\n10 20 30 40\n0 50 0 0\n", 2)?,
                ]))
            }
            _ => None,
        }
    }
}

/// The numbers on the board with their cells, least first.
fn stops(board: &Grid<i32>) -> Vec<(i32, Point)> {
    let mut stops: Vec<_> = board.points().map(|at| (board[at], at)).collect();
    stops.retain(|&(number, _)| number != 0);
    stops.sort_unstable_by_key(|&(number, _)| number);
    stops
}

fn is_move(from: Point, to: Point) -> bool {
    let step = to - from;
    step.row == 0 || step.col == 0 || step.row.abs() == step.col.abs()
}

fn first_bad_stop(stops: &[(i32, Point)]) -> Option<usize> {
    (1..stops.len()).find(|&i| stops[i - 1].0 == stops[i].0 || !is_move(stops[i - 1].1, stops[i].1))
}

/// The route is drawn as far as it is possible, and the stop after that is marked.
fn route_board(board: &Grid<i32>) -> Option<Board> {
    if board.height().max(board.width()) > MAX_DRAWN_SIDE {
        return None;
    }
    let stops = stops(board);
    let bad = first_bad_stop(&stops);
    let path = stops[..bad.unwrap_or(stops.len())].iter().map(|&(_, at)| at).collect();
    let tiles = board.map(|&n| if n == 0 { Tile::default() } else { Tile::new(n, Paint::Blue) });
    let marks = bad.map(|index| stops[index].1).into_iter().collect();
    Some(Board { marks, ..Board::new(tiles).numbered().with_path(path) })
}

impl Journey {
    fn to_text(&self) -> String {
        let board = &self.board;
        format!("{} {} {}\n{}", board.height(), board.width(), self.moves, board.to_text())
    }
}

/// A route of `count` stops, or fewer if the queen gets stuck.
fn wander(height: i32, width: i32, count: i32, choices: &mut Choices) -> Vec<Point> {
    let mut free: Vec<Point> = Grid::filled(height, width, ()).points().collect();
    let mut route = Vec::new();
    for _ in 0..count {
        let can_reach = |&i: &usize| route.last().is_none_or(|&at| is_move(at, free[i]));
        let reachable: Vec<usize> = (0..free.len()).filter(can_reach).collect();
        if reachable.is_empty() {
            break;
        }
        route.push(free.remove(choices.pick(&reachable)));
    }
    route
}

/// A route through every cell, a row at a time. It enters each row in the column where it left.
fn tour(height: i32, width: i32, choices: &mut Choices) -> Vec<Point> {
    let mut rows: Vec<i32> = (0..height).collect();
    let mut cols: Vec<i32> = (0..width).collect();
    choices.shuffle(&mut rows);
    let mut route = Vec::new();
    for row in rows {
        cols.reverse();
        choices.shuffle(&mut cols[1..]);
        route.extend(cols.iter().map(|&col| Point::new(row, col)));
    }
    route
}

/// The board that a route leaves, with numbers up to `most`.
fn numbered(height: i32, width: i32, route: &[Point], most: i32, choices: &mut Choices) -> Journey {
    let mut board = Grid::filled(height, width, 0);
    let mut number = 0;
    for &at in route {
        number += choices.value(1..=most / route.len() as i32);
        board[at] = number;
    }
    Journey { board, moves: route.len() as i32 - 1 }
}
