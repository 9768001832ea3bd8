//! Conway's Life on a square with nothing alive outside it.
//!
//! Each generation is a new grid, so every cell sees its neighbours as they were.

use std::collections::HashSet;

use kletka_kit::{Board, Choices, Grid, Message, Paint, Picture, Plan, Point, Reader, Task, Tile};

const MAX_SIDE: i32 = 10;
const MAX_STEPS: i32 = 100;

const GLIDER: &str = ".#/..#/###";
/// It comes back to its shape every five steps.
const OCTAGON: &str = "./....##/...#..#/..#....#/.#......#/.#......#/..#....#/...#..#/....##";

pub struct Life;

pub struct Game {
    field: Grid<i32>,
    steps: i32,
}

impl Task for Life {
    type Input = Game;

    fn read(reader: &mut Reader) -> Result<Game, Message> {
        let side = reader.int("N", 1..=MAX_SIDE)?;
        let steps = reader.int_line("T", 1..=MAX_STEPS)?;
        Ok(Game { field: reader.numbers(side, side, 0..=1)?, steps })
    }

    fn solve(game: &Game) -> String {
        (0..game.steps).fold(game.field.clone(), |field, _| step(&field)).to_text()
    }

    fn generate(size: i32, choices: &mut Choices) -> String {
        let (side, steps) = (choices.side(size, MAX_SIDE), choices.side(size, MAX_STEPS));
        input(&choices.table(side, side, 0..=1), steps)
    }

    fn plan(tests: &mut Plan) {
        for (name, side, steps, rows) in [
            ("dead-cell", 1, 100, "."),
            ("lone-cell", 1, 1, "#"),
            ("birth-in-a-corner", 2, 1, ".#/##"),
            ("pair", 2, 100, "#/.#"),
            ("blinker-odd", 3, 99, "./###"),
            ("blinker-even", 3, 100, "./###"),
            ("crowd", 3, 1, "###/###/###"),
            ("blinker-at-the-edge", 3, 2, "###"),
            ("ring", 3, 1, "###/#.#/###"),
            ("edges-do-not-meet", 5, 1, "#...#/./#/./#...#"),
            ("glider", 10, 13, GLIDER),
            ("glider-hits-the-corner", 10, 40, GLIDER),
            ("octagon", 10, 98, OCTAGON),
        ] {
            tests.text(name, input(&drawn(side, rows), steps));
        }
        // One step shows every rule before a mistake has time to die out.
        for percent in [25, 50, 80] {
            tests.make(&format!("one-step-{percent}"), move |choices| {
                input(&Grid::from_fn(10, 10, |_| i32::from(choices.chance(percent))), 1)
            });
        }
        for (side, steps) in [(4, 2), (6, 3), (7, 10), (8, 31), (9, 64), (10, 99), (10, 100)] {
            tests.make(&format!("restless-{side}-for-{steps}"), move |choices| {
                let random = |choices: &mut Choices| choices.table(side, side, 0..=1);
                input(&choices.until(1000, random, |field| keeps_changing(field, steps)), steps)
            });
        }
    }

    fn draw_input(game: &Game) -> Option<Picture> {
        let caption = Message::new("life-steps").with("steps", game.steps);
        Some(board(&game.field).captioned(caption).into())
    }

    fn draw_output(_game: &Game, output: &str) -> Option<Picture> {
        Some(Board::of_words(output)?.painted(paint).into())
    }

    fn figure(name: &str) -> Option<Picture> {
        let field = drawn(4, GLIDER);
        let after = |field: &Grid<i32>, steps: i32| {
            board(field).captioned(Message::new("life-after").with("steps", steps))
        };
        let start = board(&field).captioned(Message::new("life-start"));
        let next = step(&field);
        match name {
            "glider" => Some([start, after(&next, 1), after(&step(&next), 2)].into()),
            "counts" => {
                let counts = Grid::from_fn(4, 4, |at| Tile {
                    text: live_neighbours(&field, at).to_string(),
                    ..start.tiles[at].clone().in_piece(field[at] as u16)
                });
                let counts = Board::new(counts).captioned(Message::new("life-counts"));
                Some([start, counts, after(&next, 1)].into())
            }
            "neighbours" => {
                let centre = Point::new(1, 1);
                let four = offsets(centre, &centre.sides()).captioned(Message::new("life-four"));
                let eight = offsets(centre, &centre.around()).captioned(Message::new("life-eight"));
                Some([four, eight].into())
            }
            _ => None,
        }
    }
}

pub fn step(field: &Grid<i32>) -> Grid<i32> {
    Grid::from_fn(field.height(), field.width(), |at| {
        i32::from(matches!((field[at], live_neighbours(field, at)), (_, 3) | (1, 2)))
    })
}

pub fn live_neighbours(field: &Grid<i32>, at: Point) -> i32 {
    at.around().into_iter().filter_map(|near| field.get(near)).sum()
}

/// Whether no field comes twice up to one step past `steps`, so that any miscount of steps shows.
fn keeps_changing(field: &Grid<i32>, steps: i32) -> bool {
    let mut seen = HashSet::new();
    let generations = std::iter::successors(Some(field.clone()), |field| Some(step(field)));
    generations.take(steps as usize + 2).all(|field| seen.insert(field))
}

pub fn board(field: &Grid<i32>) -> Board {
    Board::of_table(field).painted(paint)
}

fn paint(text: &str) -> Paint {
    if text == "1" { Paint::Green } else { Paint::Plain }
}

/// The steps from a cell to its neighbours.
fn offsets(centre: Point, neighbours: &[Point]) -> Board {
    Board::new(Grid::from_fn(3, 3, |at| {
        let step = at - centre;
        if neighbours.contains(&at) {
            Tile::new(format!("{},{}", step.row, step.col), Paint::Blue)
        } else if at == centre {
            Tile::new("", Paint::Yellow).in_piece(1)
        } else {
            Tile::default()
        }
    }))
}

/// A pattern in the top left corner, with its rows split by slashes.
fn drawn(side: i32, rows: &str) -> Grid<i32> {
    let mut field = Grid::filled(side, side, 0);
    for (row, cells) in rows.split('/').enumerate() {
        for (col, _) in cells.match_indices('#') {
            field[Point::new(row as i32, col as i32)] = 1;
        }
    }
    field
}

fn input(field: &Grid<i32>, steps: i32) -> String {
    format!("{} {steps}\n{}", field.height(), field.to_text())
}
