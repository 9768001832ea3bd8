//! The trail of a robot that walks an ever wider spiral.
//!
//! The size of the picture is not known in advance, so walk first, on an endless field, and then
//! shift the trail so that its topmost row and leftmost column are 0.

use kletka_kit::{
    Board, Choices, Direction, Grid, Message, Paint, Picture, Plan, Point, Reader, Task, Tile,
    compare,
};

const MAX_STEPS: i32 = 1000;
const MAX_FIRST_RUN: i32 = 100;

pub struct RobotSpiral;

pub struct Program {
    steps: i32,
    first_run: i32,
    factor: i32,
}

impl Task for RobotSpiral {
    type Input = Program;

    fn read(reader: &mut Reader) -> Result<Program, Message> {
        Ok(Program {
            steps: reader.int("n", 1..=MAX_STEPS)?,
            first_run: reader.int("d", 1..=MAX_FIRST_RUN)?,
            factor: reader.int_line("k", 2..=5)?,
        })
    }

    fn solve(program: &Program) -> String {
        let picture = picture(&trail(program));
        let mut text = format!("{} {}\n", picture.height(), picture.width());
        for row in picture.rows() {
            text += &String::from_utf8_lossy(row);
            text.push('\n');
        }
        text
    }

    fn check(_program: &Program, answer: &str, output: &str) -> Result<(), Message> {
        // The usual complaint marks a word, and here a word is a whole row.
        compare::tokens(answer, output).map_err(|error| {
            wrong_cell(answer, output).unwrap_or(Message { cells: Vec::new(), ..error })
        })
    }

    fn generate(size: i32, choices: &mut Choices) -> String {
        let steps = choices.int(1..=size.saturating_mul(8).min(MAX_STEPS));
        let first_run = choices.int(1..=size.min(MAX_FIRST_RUN));
        format!("{steps} {first_run} {}\n", choices.int(2..=5))
    }

    fn plan(tests: &mut Plan) {
        for (name, input) in [
            ("one-step", "1 1 2"),
            ("stops-inside-the-first-run", "3 7 3"),
            ("stops-at-the-first-turn", "4 4 2"),
            ("just-past-the-first-turn", "5 4 5"),
            ("stops-at-the-second-turn", "6 3 4"),
            ("not-back-over-the-start", "8 3 2"),
            ("right-over-the-start", "9 3 3"),
            ("just-left-of-the-start", "10 3 3"),
            ("down-to-the-start-row", "12 2 3"),
            ("just-below-the-start-row", "13 2 3"),
            ("one-whole-lap", "10 1 4"),
            ("second-lap", "29 1 2"),
            ("third-run-length", "100 2 3"),
            ("one-step-of-a-long-run", "1 100 5"),
            ("one-long-row", "100 100 2"),
            ("most-turns", "1000 1 2"),
            ("factor-3", "999 1 3"),
            ("factor-4", "1000 1 4"),
            ("factor-5", "1000 1 5"),
            ("far-right", "1000 27 5"),
            ("far-left", "1000 5 5"),
            ("far-up", "1000 16 5"),
            ("far-down", "1000 83 5"),
            ("longest-runs", "1000 100 2"),
            ("largest", "1000 100 5"),
        ] {
            tests.text(name, format!("{input}\n"));
        }
    }

    fn draw_input(_program: &Program) -> Option<Picture> {
        None
    }

    fn draw_output(_program: &Program, output: &str) -> Option<Picture> {
        let (size, rows) = output.trim_ascii_start().split_once('\n')?;
        let caption = Message::new("robotspiral-size").quoting("size", size.trim_ascii());
        Some(Board::of_characters(rows)?.painted(paint).captioned(caption).into())
    }

    fn figure(name: &str) -> Option<Picture> {
        let trail = trail(&Program { steps: 13, first_run: 2, factor: 2 });
        let mut tiles = picture(&trail).map(|_| Tile::default());
        for (step, &at) in trail.iter().enumerate() {
            tiles[at] = Tile::new(step, Paint::Blue);
        }
        (name == "example").then(|| Board::new(tiles).with_path(trail).into())
    }
}

/// The visited cells in order, shifted so that the least row and the least column are 0.
fn trail(program: &Program) -> Vec<Point> {
    let mut at = Point::new(0, 0);
    let mut trail = vec![at];
    let mut heading = Direction::Right;
    let (mut run, mut steps_left) = (program.first_run, program.steps);
    while steps_left > 0 {
        for _ in 0..2 {
            for _ in 0..run.min(steps_left) {
                at += heading;
                trail.push(at);
                steps_left -= 1;
            }
            heading = heading.turned_left();
        }
        run *= program.factor;
    }
    let corner = trail.iter().fold(at, |a, b| Point::new(a.row.min(b.row), a.col.min(b.col)));
    trail.into_iter().map(|at| at - corner).collect()
}

fn picture(trail: &[Point]) -> Grid<u8> {
    let (height, width) =
        trail.iter().fold((0, 0), |(h, w), at| (h.max(at.row + 1), w.max(at.col + 1)));
    let mut picture = Grid::from_cells(height, width, vec![b'.'; (height * width) as usize]);
    trail.iter().for_each(|&at| picture[at] = b'*');
    picture
}

fn paint(text: &str) -> Paint {
    if text == "*" { Paint::Blue } else { Paint::Plain }
}

/// The first wrong character of an output whose size is right.
fn wrong_cell(answer: &str, output: &str) -> Option<Message> {
    let mut expected = answer.split_ascii_whitespace();
    let mut found = output.split_ascii_whitespace();
    if !expected.by_ref().take(2).eq(found.by_ref().take(2)) {
        return None;
    }
    let (row, (right, written)) = (0..).zip(expected.zip(found)).find(|(_, (a, b))| a != b)?;
    let (col, (right, written)) =
        (0..).zip(right.chars().zip(written.chars())).find(|(_, (a, b))| a != b)?;
    let at = Point::new(row, col);
    let error = Message::new("robotspiral-cell").with("cell", at).with("expected", right);
    Some(error.quoting("found", &written.to_string()).marking([at]))
}
