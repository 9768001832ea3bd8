//! How many pairs of square blocks of a table differ.
//!
//! There are at most 100 blocks, so cut them all out and compare each with those before it.

use kletka_kit::{Board, Choices, Grid, Message, Paint, Picture, Plan, Point, Reader, Task, Tile};

const MAX_SIDE: i32 = 10;

pub struct Submatrices;

pub struct Table {
    cells: Grid<i32>,
    block_side: i32,
}

impl Task for Submatrices {
    type Input = Table;

    fn read(reader: &mut Reader) -> Result<Table, Message> {
        let side = reader.int("N", 2..=MAX_SIDE)?;
        let block_side = reader.int_line("k", 1..=side - 1)?;
        Ok(Table { cells: reader.numbers(side, side, 1..=9)?, block_side })
    }

    fn solve(table: &Table) -> String {
        let blocks = table.blocks();
        let unlike_earlier = |i: usize| blocks[..i].iter().filter(|&b| *b != blocks[i]).count();
        format!("{}\n", (0..blocks.len()).map(unlike_earlier).sum::<usize>())
    }

    fn generate(size: i32, choices: &mut Choices) -> String {
        let side = choices.int(2..=size.clamp(2, MAX_SIDE));
        let block_side = choices.int(1..=side - 1);
        input(side, block_side, |_| choices.value(1..=9))
    }

    fn plan(tests: &mut Plan) {
        tests.text("smallest-all-equal", "2 1\n5 5\n5 5\n");
        tests.text("smallest-all-different", "2 1\n1 9\n8 2\n");
        tests.text("two-equal-pairs", "2 1\n1 2\n2 1\n");
        tests.text("equal-sums", "3 2\n1 2 1\n2 1 2\n1 2 1\n");
        tests.text("transposed-twins", "3 2\n1 2 3\n2 4 5\n3 5 6\n");
        tests.text("only-the-centre", "3 2\n7 7 7\n7 3 7\n7 7 7\n");
        tests.text("equal-rows", input(4, 2, |at| 1 + at.col));
        tests.text("equal-columns", input(5, 3, |at| 1 + at.row % 2));
        tests.text("diagonals", input(7, 3, |at| 1 + (at.row + 2 * at.col) % 3));
        for (side, block_side, most) in [(4, 2, 2), (6, 2, 3), (9, 4, 9), (10, 1, 9), (10, 2, 2)] {
            tests.make(&format!("random-{side}-{block_side}"), move |choices| {
                input(side, block_side, |_| choices.int(1..=most))
            });
        }
        for block_side in [3, 5] {
            tests.make(&format!("sparse-{block_side}"), move |choices| {
                input(MAX_SIDE, block_side, |_| if choices.chance(5) { 9 } else { 1 })
            });
        }
        // A block packed into a machine number loses one of its corners.
        for (row, col) in [(0, 0), (0, 9), (9, 0), (9, 9)] {
            let odd_one = move |at| if at == Point::new(row, col) { 8 } else { 9 };
            tests.text(&format!("odd-corner-{}-{}", row + 1, col + 1), input(MAX_SIDE, 9, odd_one));
        }
        tests.text("largest-all-equal", input(MAX_SIDE, 6, |_| 9));
        tests.text("largest-tiled", input(MAX_SIDE, 7, |at| 1 + at.row % 3 * 3 + at.col % 2));
    }

    fn draw_input(table: &Table) -> Option<Picture> {
        let caption = Message::new("submatrices-block").with("side", table.block_side);
        Some(table.with_block(Point::new(0, 0)).captioned(caption).into())
    }

    fn figure(name: &str) -> Option<Picture> {
        let table = Self::parse("3 2\n1 1 1\n1 1 1\n1 1 2\n").ok()?;
        let boards = table.corners().map(|corner| table.with_block(corner));
        (name == "example").then(|| Picture { boards: boards.collect(), ..Picture::default() })
    }
}

impl Table {
    /// The top left cell of every block.
    fn corners(&self) -> impl Iterator<Item = Point> {
        let places = self.cells.height() - self.block_side + 1;
        Grid::filled(places, places, ()).points()
    }

    fn blocks(&self) -> Vec<Grid<i32>> {
        let side = self.block_side;
        let block = |corner| Grid::from_fn(side, side, |at| self.cells[corner + at]);
        self.corners().map(block).collect()
    }

    fn with_block(&self, corner: Point) -> Board {
        let mut tiles = self.cells.map(|&value| Tile::plain(value));
        for at in Grid::filled(self.block_side, self.block_side, ()).points() {
            tiles[corner + at] = Tile::new(self.cells[corner + at], Paint::Blue).in_piece(1);
        }
        Board::new(tiles)
    }
}

fn input(side: i32, block_side: i32, cell: impl FnMut(Point) -> i32) -> String {
    format!("{side} {block_side}\n{}", Grid::from_fn(side, side, cell).to_text())
}
