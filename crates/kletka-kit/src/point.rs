//! Positions and directions on a grid.

use std::fmt;
use std::ops::{Add, AddAssign, Mul, Sub};

/// A cell's position, or an offset between cells. Rows count from the top. Both coordinates start
/// at 0, but are printed starting at 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    pub row: i32,
    pub col: i32,
}

impl Point {
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// The four cells that share a side with this one, clockwise from above.
    pub fn sides(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self + direction)
    }

    /// The eight cells that share a side or a corner with this one, in reading order.
    pub fn around(self) -> [Self; 8] {
        [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]
            .map(|(row, col)| self + Self::new(row, col))
    }

    /// `row column`, counted from 1, as inputs and answers write a cell.
    pub fn to_text(self) -> String {
        format!("{} {}", i64::from(self.row) + 1, i64::from(self.col) + 1)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", i64::from(self.row) + 1, i64::from(self.col) + 1)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, step: Self) -> Self {
        Self::new(self.row + step.row, self.col + step.col)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.row - other.row, self.col - other.col)
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self::new(self.row * times, self.col * times)
    }
}

impl Add<Direction> for Point {
    type Output = Self;

    fn add(self, direction: Direction) -> Self {
        self + direction.step()
    }
}

impl AddAssign<Direction> for Point {
    fn add_assign(&mut self, direction: Direction) {
        *self = *self + direction;
    }
}

/// A heading, as seen in a picture whose first row is on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// Clockwise from `Up`.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub const fn step(self) -> Point {
        match self {
            Self::Up => Point::new(-1, 0),
            Self::Right => Point::new(0, 1),
            Self::Down => Point::new(1, 0),
            Self::Left => Point::new(0, -1),
        }
    }

    pub const fn turned_right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub const fn turned_left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }
}
