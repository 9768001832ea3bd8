//! The grid that the Robot walks on, with its walls and painted cells.

/// From 0, with `y` growing downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub y: i32,
    pub x: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Down,
    Up,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Down, Self::Up];

    /// Its bit in [`Cell::walls`], as in a `.fil` file.
    pub fn bit(self) -> u8 {
        1 << self as u8
    }

    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    pub(crate) fn command(self) -> &'static str {
        ["влево", "вправо", "вниз", "вверх"][self as usize]
    }

    pub(crate) fn side(self) -> &'static str {
        ["слева", "справа", "снизу", "сверху"][self as usize]
    }
}

impl Point {
    pub fn next(self, direction: Direction) -> Self {
        let (dx, dy) = [(-1, 0), (1, 0), (0, 1), (0, -1)][direction as usize];
        Self { x: self.x + dx, y: self.y + dy }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cell {
    /// One bit for each side. A wall between two cells is set in both; the border is set in none.
    pub walls: u8,
    pub is_painted: bool,
    pub radiation: f64,
    pub temperature: i32,
    /// The letters in its upper and lower corner, and the dot, are only for people to see.
    pub letters: [Option<char>; 2],
    pub has_dot: bool,
}

/// Columns or rows that are repeated to make other fields of a family.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Band {
    pub is_rows: bool,
    pub first: i32,
    pub last: i32,
}

/// One unknown length: all its bands are repeated the same number of times.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub bands: Vec<Band>,
    pub fewest: u32,
    pub most: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) cells: Vec<Cell>,
    pub(super) robot: Point,
    pub(super) stretches: Vec<Stretch>,
    /// Whether empty cells go on beyond the border, as in exam problems. If not, it is a wall.
    pub is_endless: bool,
    /// Whether the Robot must stop where the model solution leaves it.
    pub finish_matters: bool,
}

impl Field {
    pub const MAX_SIDE: i32 = 128;

    pub(super) fn empty(width: i32, height: i32) -> Self {
        let cells = vec![Cell::default(); (width * height) as usize];
        let (robot, stretches) = Default::default();
        Self { width, height, cells, robot, stretches, is_endless: false, finish_matters: false }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    /// Where the Robot starts.
    pub fn robot(&self) -> Point {
        self.robot
    }

    pub fn contains(&self, point: Point) -> bool {
        (0..self.width).contains(&point.x) && (0..self.height).contains(&point.y)
    }

    /// Row by row.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Point { x, y }))
    }

    /// A cell beyond the border is empty.
    pub fn cell(&self, point: Point) -> Cell {
        if self.contains(point) { self.cells[self.index(point)] } else { Cell::default() }
    }

    pub fn has_wall(&self, point: Point, direction: Direction) -> bool {
        self.cell(point).walls & direction.bit() != 0
            || !self.is_endless && !self.contains(point.next(direction))
    }

    fn index(&self, point: Point) -> usize {
        (point.y * self.width + point.x) as usize
    }

    /// Sets a cell of the field. Its walls are added to those that are there.
    pub(super) fn put(&mut self, point: Point, cell: Cell) {
        let index = self.index(point);
        self.cells[index] = Cell { walls: self.cells[index].walls, ..cell };
        for direction in Direction::ALL.into_iter().filter(|it| cell.walls & it.bit() != 0) {
            self.add_wall(point, direction);
        }
    }

    /// Does nothing at the border.
    pub(super) fn add_wall(&mut self, point: Point, direction: Direction) {
        let neighbour = point.next(direction);
        if self.contains(point) && self.contains(neighbour) {
            let (here, there) = (self.index(point), self.index(neighbour));
            self.cells[here].walls |= direction.bit();
            self.cells[there].walls |= direction.opposite().bit();
        }
    }
}
