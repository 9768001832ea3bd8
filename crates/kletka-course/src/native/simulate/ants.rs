//! Three ants that mark and wipe the cells of a field.
//!
//! Nothing here can be foretold, so we play it out move by move. An ant is a cell and a heading.

use kletka_kit::{
    Board, Choices, Direction, Grid, Message, Paint, Picture, Plan, Point, Reader, Task, Tile,
};

const MAX_SIDE: i32 = 100;
const MAX_MINUTES: i32 = 1000;
const MAX_DRAWN_SIDE: i32 = 20;
/// By the number in a cell.
const PAINTS: [Paint; 4] = [Paint::Plain, Paint::Blue, Paint::Yellow, Paint::Green];

pub struct Ants;

#[derive(Clone, Copy)]
pub struct Setup {
    pub height: i32,
    pub width: i32,
    pub minutes: i32,
    pub starts: [Point; 3],
}

pub struct Farm {
    pub field: Grid<usize>,
    pub ants: [(Point, Direction); 3],
}

impl Farm {
    pub fn new(setup: &Setup) -> Self {
        let field = Grid::filled(setup.height, setup.width, 0);
        Self { field, ants: setup.starts.map(|start| (start, Direction::Up)) }
    }

    /// Makes one move of the ant with this number, from 1.
    pub fn step(&mut self, number: usize) {
        let (at, heading) = &mut self.ants[number - 1];
        (self.field[*at], *heading) = match self.field[*at] {
            0 => (number, heading.turned_right()),
            _ => (0, heading.turned_left()),
        };
        if self.field.contains(*at + *heading) {
            *at += *heading;
        }
    }

    fn after(setup: &Setup, minutes: i32) -> Self {
        let mut farm = Self::new(setup);
        for _ in 0..minutes {
            (1..=3).for_each(|number| farm.step(number));
        }
        farm
    }

    /// The field without its zeros, and each ant as its circled number and an arrow.
    fn board(&self) -> Board {
        let mut tiles = self.field.map(|&mark| match mark {
            0 => Tile::default(),
            _ => Tile::new(mark, PAINTS[mark]),
        });
        for (index, &(at, heading)) in self.ants.iter().enumerate() {
            tiles[at].text.extend([['①', '②', '③'][index], ['↑', '→', '↓', '←'][heading as usize]]);
        }
        Board::new(tiles).numbered()
    }
}

impl Task for Ants {
    type Input = Setup;

    fn read(reader: &mut Reader) -> Result<Setup, Message> {
        let (height, width) = (reader.int("a", 1..=MAX_SIDE)?, reader.int("b", 1..=MAX_SIDE)?);
        let minutes = reader.int_line("T", 1..=MAX_MINUTES)?;
        let mut starts = [Point::default(); 3];
        for index in 0..3 {
            let start = reader.cell(height, width)?;
            if starts[..index].contains(&start) {
                return Err(reader.error("read-repeated-cell").with("cell", start));
            }
            starts[index] = start;
            reader.end_line()?;
        }
        Ok(Setup { height, width, minutes, starts })
    }

    fn solve(setup: &Setup) -> String {
        Farm::after(setup, setup.minutes).field.to_text()
    }

    fn generate(size: i32, choices: &mut Choices) -> String {
        let most = size.clamp(3, MAX_SIDE);
        let height = choices.int(1..=most);
        // Three ants need three cells.
        let width = choices.int((height + 2) / height..=most);
        let minutes = choices.int(1..=size.saturating_mul(4).min(MAX_MINUTES));
        Setup::scattered(height, width, minutes, choices).to_text()
    }

    fn plan(tests: &mut Plan) {
        for (name, height, width, minutes, starts) in [
            ("one-minute", 2, 2, 1, [(1, 1), (2, 2), (1, 2)]),
            ("one-row", 1, 3, 4, [(1, 2), (1, 3), (1, 1)]),
            ("one-column", 3, 1, 5, [(3, 1), (1, 1), (2, 1)]),
            ("in-single-file", 3, 5, 2, [(2, 3), (2, 2), (2, 1)]),
            ("onto-an-ant-that-waits", 3, 5, 3, [(2, 1), (2, 2), (2, 3)]),
            ("corners", 4, 6, 11, [(1, 6), (4, 1), (4, 6)]),
        ] {
            let starts = starts.map(|(row, col)| Point::new(row - 1, col - 1));
            tests.text(name, Setup { height, width, minutes, starts }.to_text());
        }
        for (height, width, minutes) in [
            (2, 3, 17),
            (3, 3, 30),
            (7, 4, 100),
            (2, 2, 1000),
            (5, 9, 999),
            (13, 12, 1000),
            (1, 100, 1000),
            (100, 1, 998),
            (3, 100, 257),
            (100, 4, 700),
        ] {
            tests.make(&format!("random-{height}x{width}"), move |choices| {
                Setup::scattered(height, width, minutes, choices).to_text()
            });
        }
        tests.text("largest-one-minute", "100 100 1\n100 100\n1 1\n100 99\n");
        tests.text("largest-corners", "100 100 1000\n1 100\n100 1\n100 100\n");
        tests.text("largest-crowd", "100 100 1000\n50 50\n51 52\n49 53\n");
    }

    fn draw_input(setup: &Setup) -> Option<Picture> {
        let caption = Message::new("ants-start").with("minutes", setup.minutes);
        let is_small = setup.height.max(setup.width) <= MAX_DRAWN_SIDE;
        is_small.then(|| Farm::new(setup).board().captioned(caption).into())
    }

    fn draw_output(_setup: &Setup, output: &str) -> Option<Picture> {
        let paint = |text: &str| text.parse().ok().and_then(|mark: usize| PAINTS.get(mark));
        let board = Board::of_words(output)?.painted(|text| *paint(text).unwrap_or(&Paint::Plain));
        let is_small = board.tiles.height().max(board.tiles.width()) <= MAX_DRAWN_SIDE;
        is_small.then(|| board.numbered().into())
    }

    fn figure(name: &str) -> Option<Picture> {
        match name {
            "example" => {
                let setup = Self::parse("3 4 3\n1 1\n2 2\n3 4\n").ok()?;
                let moment = |minutes| {
                    let caption = Message::new("ants-after").with("minutes", minutes);
                    Farm::after(&setup, minutes).board().captioned(caption)
                };
                Some([0, 1, 2, 3].map(moment).into())
            }
            "directions" => {
                let centre = Point::new(1, 1);
                let mut numbers = Grid::filled(3, 3, Tile::default());
                let mut steps = numbers.clone();
                for (index, heading) in Direction::ALL.into_iter().enumerate() {
                    let Point { row, col } = heading.step();
                    let arrow = ['↑', '→', '↓', '←'][index];
                    numbers[centre + heading] = Tile::new(format!("{index}{arrow}"), Paint::Blue);
                    steps[centre + heading] = Tile::new(format!("{row}, {col}"), Paint::Blue);
                }
                Some([numbers, steps].map(Board::new).into())
            }
            _ => None,
        }
    }
}

impl Setup {
    pub fn scattered(height: i32, width: i32, minutes: i32, choices: &mut Choices) -> Self {
        let mut free: Vec<Point> = Grid::filled(height, width, ()).points().collect();
        let starts = [(); 3].map(|()| free.remove(choices.value(0..=free.len() as i32 - 1) as usize));
        Self { height, width, minutes, starts }
    }

    pub fn to_text(self) -> String {
        let starts = self.starts.map(Point::to_text).join("\n");
        format!("{} {} {}\n{starts}\n", self.height, self.width, self.minutes)
    }
}
