//! Two matrices that lose the rows in which they touch with equal numbers, and then turn.
//!
//! A step looks at only one column of each matrix, so moving all the numbers would be a waste.
//! Leave them where they are, and keep lists of the rows and columns that are left, in the order
//! in which they are now seen. Both matrices lose the same rows, so they share the lists.

use kletka_kit::{Board, Choices, Grid, Message, Paint, Picture, Plan, Point, Reader, Task, Tile};

const MAX_SIDE: i32 = 1000;
const MAX_VALUE: i32 = 1000;
const IDLE_STEPS_TO_STOP: i32 = 4;
const MAX_DRAWN_SIDE: i32 = 10;

pub struct Annihilation;

pub struct Matrices {
    left: Grid<i32>,
    right: Grid<i32>,
}

/// What is left of a matrix, and which way up it is.
struct View {
    rows: Vec<i32>,
    cols: Vec<i32>,
    /// After an odd number of turns, `rows` holds columns of the original, and `cols` holds rows.
    is_sideways: bool,
}

impl View {
    fn whole(side: i32) -> Self {
        Self { rows: (0..side).collect(), cols: (0..side).collect(), is_sideways: false }
    }

    fn original(&self, row: i32, col: i32) -> Point {
        if self.is_sideways { Point::new(col, row) } else { Point::new(row, col) }
    }

    /// The cells of the left and the right matrix that touch in this row.
    fn touching(&self, row: i32) -> (Point, Point) {
        (self.original(row, self.cols[self.cols.len() - 1]), self.original(row, self.cols[0]))
    }

    /// Says whether there was anything to delete.
    fn delete_rows(&mut self, matrices: &Matrices) -> bool {
        let count = self.rows.len();
        let survives = |&row: &i32| {
            let (in_left, in_right) = self.touching(row);
            matrices.left[in_left] != matrices.right[in_right]
        };
        self.rows = self.rows.iter().copied().filter(survives).collect();
        self.rows.len() < count
    }

    /// The left column becomes the top row, and the top row becomes the right column.
    fn turn_clockwise(&mut self) {
        std::mem::swap(&mut self.rows, &mut self.cols);
        self.cols.reverse();
        self.is_sideways = !self.is_sideways;
    }

    fn is_empty(&self) -> bool {
        self.rows.is_empty() || self.cols.is_empty()
    }

    /// At most 10⁹ either way.
    fn sum(&self, matrix: &Grid<i32>) -> i32 {
        // Row by row of the original, which is how it lies in memory.
        let (rows, cols) =
            if self.is_sideways { (&self.cols, &self.rows) } else { (&self.rows, &self.cols) };
        let row_sum = |row: &[i32]| cols.iter().map(|&col| row[col as usize]).sum::<i32>();
        rows.iter().map(|&row| row_sum(matrix.row(row))).sum()
    }
}

impl Task for Annihilation {
    type Input = Matrices;

    fn read(reader: &mut Reader) -> Result<Matrices, Message> {
        let side = reader.int_line("N", 1..=MAX_SIDE)?;
        let mut matrix = || reader.numbers(side, side, -MAX_VALUE..=MAX_VALUE);
        Ok(Matrices { left: matrix()?, right: matrix()? })
    }

    fn solve(matrices: &Matrices) -> String {
        let mut view = View::whole(matrices.left.height());
        let mut idle_steps = 0;
        while !view.is_empty() && idle_steps < IDLE_STEPS_TO_STOP {
            idle_steps = if view.delete_rows(matrices) { 0 } else { idle_steps + 1 };
            view.turn_clockwise();
        }
        format!("{} {}\n", view.sum(&matrices.left), view.sum(&matrices.right))
    }

    fn generate(size: i32, choices: &mut Choices) -> String {
        let side = choices.side(size, MAX_SIDE);
        let mut matrix = || choices.table(side, side, -MAX_VALUE..=MAX_VALUE);
        Matrices { left: matrix(), right: matrix() }.to_text()
    }

    fn plan(tests: &mut Plan) {
        tests.text("one-equal", "1\n-7\n-7\n");
        tests.text("one-opposite", "1\n-1000\n1000\n");
        tests.text("zeros-are-numbers", "3\n1 2 0\n3 0 5\n0 7 8\n0 9 4\n6 0 -2\n-3 -4 0\n");
        tests.text("equal-matrices", "2\n1 2\n3 4\n1 2\n3 4\n");
        tests.text("neighbouring-rows", "3\n1 2 3\n4 5 6\n7 8 9\n3 10 20\n6 30 40\n50 60 70\n");
        // The third row goes, and not the first, which equals it in the left matrix.
        tests.text("twin-rows", "3\n-2 5 -3\n0 -3 3\n-2 5 -3\n-1 -3 3\n-4 2 2\n-3 -4 3\n");
        tests.text("zero-sums-at-first", "3\n0 -1 5\n-3 7 -4\n-4 -4 4\n-4 2 -1\n2 -8 4\n-1 3 3\n");
        // Each pair is a number of idle steps and the number of rows that the next step deletes.
        let script = |stages: &[(i32, usize)], times| stages.repeat(times);
        for (name, side, stages) in [
            ("second-step", 3, script(&[(1, 1)], 1)),
            ("third-step", 3, script(&[(2, 1)], 1)),
            ("fourth-step", 3, script(&[(3, 1)], 1)),
            ("down-to-one-cell", 3, script(&[(0, 2)], 2)),
            ("down-to-one-row", 4, script(&[(0, 3)], 1)),
            ("down-to-one-column", 4, script(&[(1, 3)], 1)),
            ("last-row-goes", 4, vec![(0, 3), (0, 1), (0, 1)]),
            ("last-row-goes-late", 4, vec![(0, 3), (0, 1), (2, 1)]),
            ("all-at-the-fourth-step", 4, script(&[(3, 4)], 1)),
            ("all-of-a-strip", 5, script(&[(0, 2), (0, 5)], 1)),
            ("late-start", 6, script(&[(3, 2), (2, 1), (0, 1), (2, 2)], 1)),
            ("pauses", 7, script(&[(2, 1)], 8)),
            ("narrowing", 25, script(&[(0, 3), (0, 1), (2, 2), (2, 1)], 4)),
            ("hundreds-with-pauses", 70, script(&[(2, 1)], 130)),
            ("hundreds-of-steps", 150, script(&[(0, 1)], 290)),
        ] {
            tests.make(name, move |choices| staged(side, &stages, choices).to_text());
        }
        for (side, most) in [(5, 2), (12, 5), (40, 20)] {
            tests.make(&format!("random-{side}"), move |choices| {
                let mut matrix = || Grid::from_fn(side, side, |_| choices.int(-most..=most));
                Matrices { left: matrix(), right: matrix() }.to_text()
            });
        }
        // Most rows go early: four whole turns of the largest matrices, a cell at a time, would
        // take Python the whole time limit, and a program that really turns them must pass.
        tests.make("largest-halved", |choices| {
            staged(MAX_SIDE, &[(0, 600), (0, 500), (2, 300)], choices).to_text()
        });
        tests.make("largest-second-step", |c| staged(MAX_SIDE, &[(1, 980)], c).to_text());
        tests.make("largest-values", |_| {
            let matrix = |value| Grid::filled(MAX_SIDE, MAX_SIDE, value);
            let (mut left, mut right) = (matrix(-MAX_VALUE), matrix(MAX_VALUE));
            (100..900).for_each(|row| right[Point::new(row, 0)] = -MAX_VALUE);
            // Odd sums, which a float cannot hold.
            left[Point::new(999, 999)] += 1;
            right[Point::new(999, 999)] -= 1;
            Matrices { left, right }.to_text()
        });
    }

    fn draw_input(matrices: &Matrices) -> Option<Picture> {
        let side = matrices.left.height();
        (side <= MAX_DRAWN_SIDE).then(|| matrices.boards(&View::whole(side)).into())
    }

    fn figure(name: &str) -> Option<Picture> {
        let matrices = Self::parse("3\n1 2 3\n4 5 6\n7 8 9\n5 8 1\n6 0 4\n2 7 2\n").ok()?;
        let step = ["step-1", "step-2", "step-3"].iter().position(|&step| step == name)?;
        let mut view = View::whole(3);
        for _ in 0..step {
            view.delete_rows(&matrices);
            view.turn_clockwise();
        }
        Some(matrices.boards(&view).into())
    }
}

impl Matrices {
    fn to_text(&self) -> String {
        self.left.to_square_text() + &self.right.to_text()
    }

    /// Both matrices as they are now seen, with the rows that are about to go outlined.
    fn boards(&self, view: &View) -> [Board; 2] {
        [(&self.left, "annihilation-left"), (&self.right, "annihilation-right")].map(
            |(matrix, caption)| {
                let tiles = Grid::from_fn(view.rows.len() as i32, view.cols.len() as i32, |at| {
                    let row = view.rows[at.row as usize];
                    let value = matrix[view.original(row, view.cols[at.col as usize])];
                    match view.touching(row) {
                        (a, b) if self.left[a] != self.right[b] => Tile::plain(value),
                        _ => Tile::new(value, Paint::Orange).in_piece(1),
                    }
                });
                Board::new(tiles).captioned(Message::new(caption))
            },
        )
    }
}

/// Matrices that go through these stages: some idle steps, then a step that deletes so many rows.
///
/// The left one is even and the right one odd, except where a row is meant to go. Each stage takes
/// the top or the bottom row, which brings new numbers to the edges for the next stage.
fn staged(side: i32, stages: &[(i32, usize)], choices: &mut Choices) -> Matrices {
    let half = MAX_VALUE / 2;
    let mut matrix = |odd| Grid::from_fn(side, side, |_| 2 * choices.int(-half..=half - odd) + odd);
    let mut matrices = Matrices { left: matrix(0), right: matrix(1) };
    let mut view = View::whole(side);
    for &(idle_steps, count) in stages {
        (0..idle_steps).for_each(|_| view.turn_clockwise());
        let mut doomed = view.rows.clone();
        if choices.chance(50) {
            doomed.reverse();
        }
        choices.shuffle(&mut doomed[1..]);
        for &row in &doomed[..count] {
            let (in_left, in_right) = view.touching(row);
            matrices.right[in_right] = matrices.left[in_left];
        }
        view.delete_rows(&matrices);
        view.turn_clockwise();
    }
    matrices
}
