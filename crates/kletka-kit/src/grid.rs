//! A rectangular table indexed by [`Point`].

use std::fmt::{Display, Write};
use std::ops::{Index, IndexMut};

use crate::Point;

/// Indexing checks the row and the column separately, so a column past the right edge panics
/// instead of wrapping to the next row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Grid<T> {
    height: i32,
    width: i32,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Takes the cells in reading order.
    pub fn from_cells(height: i32, width: i32, cells: Vec<T>) -> Self {
        assert!(height >= 0 && width >= 0, "a grid cannot be {height}x{width}");
        assert_eq!(cells.len(), height as usize * width as usize);
        Self { height, width, cells }
    }

    /// Calls `cell` in reading order.
    pub fn from_fn(height: i32, width: i32, cell: impl FnMut(Point) -> T) -> Self {
        Self::from_cells(height, width, points(height, width).map(cell).collect())
    }

    pub fn filled(height: i32, width: i32, value: T) -> Self
    where
        T: Clone,
    {
        Self::from_fn(height, width, |_| value.clone())
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    #[inline]
    pub fn contains(&self, at: Point) -> bool {
        (0..self.height).contains(&at.row) && (0..self.width).contains(&at.col)
    }

    /// `None` outside the grid.
    #[inline]
    pub fn get(&self, at: Point) -> Option<&T> {
        self.contains(at).then(|| &self[at])
    }

    /// Every position, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<T> {
        points(self.height, self.width)
    }

    /// Every value, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn row(&self, row: i32) -> &[T] {
        &self.cells[row as usize * self.width as usize..][..self.width as usize]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        (0..self.height).map(|row| self.row(row))
    }

    pub fn column(&self, col: i32) -> impl Iterator<Item = &T> {
        (0..self.height).map(move |row| &self[Point::new(row, col)])
    }

    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid::from_cells(self.height, self.width, self.cells.iter().map(change).collect())
    }

    /// Flood fill: marks the cells connected to `start` by horizontal and vertical steps through
    /// cells with the same value.
    pub fn region(&self, start: Point) -> Grid<bool>
    where
        T: PartialEq,
    {
        let mut reached = self.map(|_| false);
        let mut waiting = vec![start];
        while let Some(at) = waiting.pop() {
            if self.get(at) == Some(&self[start]) && !reached[at] {
                reached[at] = true;
                waiting.extend(at.sides());
            }
        }
        reached
    }

    #[inline]
    fn offset(&self, at: Point) -> usize {
        assert!(self.contains(at), "{at} is outside the grid");
        at.row as usize * self.width as usize + at.col as usize
    }
}

impl<T: Clone> Grid<T> {
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.width, self.height, |at| self[Point::new(at.col, at.row)].clone())
    }

    /// With each row reversed.
    pub fn mirrored(&self) -> Self {
        let last = self.width - 1;
        Self::from_fn(self.height, self.width, |at| self[Point::new(at.row, last - at.col)].clone())
    }

    pub fn turned_clockwise(&self) -> Self {
        self.transposed().mirrored()
    }
}

impl<T: Display> Grid<T> {
    /// One line a row, with spaces between the values.
    pub fn to_text(&self) -> String {
        self.joined(" ")
    }

    /// One line a row, with nothing between the values.
    pub fn to_compact_text(&self) -> String {
        self.joined("")
    }

    fn joined(&self, separator: &str) -> String {
        let mut text = String::with_capacity(self.cells.len() * (1 + separator.len()));
        for row in self.rows() {
            for (col, value) in row.iter().enumerate() {
                if col > 0 {
                    text.push_str(separator);
                }
                write!(text, "{value}").expect("a String takes any text");
            }
            text.push('\n');
        }
        text
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, at: Point) -> &T {
        &self.cells[self.offset(at)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, at: Point) -> &mut T {
        let offset = self.offset(at);
        &mut self.cells[offset]
    }
}

fn points(height: i32, width: i32) -> impl Iterator<Item = Point> {
    (0..height).flat_map(move |row| (0..width).map(move |col| Point::new(row, col)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_and_reflections() {
        let grid = Grid::from_cells(2, 3, vec![1, 2, 3, 4, 5, 6]);
        assert_eq!(grid.transposed().to_text(), "1 4\n2 5\n3 6\n");
        assert_eq!(grid.mirrored().to_compact_text(), "321\n654\n");
        assert_eq!(grid.turned_clockwise().to_text(), "4 1\n5 2\n6 3\n");
    }

    #[test]
    fn a_step_off_the_edge_is_not_the_next_row() {
        assert_eq!(Grid::filled(2, 2, 0).get(Point::new(0, 2)), None);
    }

    #[test]
    fn a_region_does_not_cross_corners() {
        let grid = Grid::from_cells(2, 3, vec![1, 1, 0, 0, 0, 1]);
        assert_eq!(grid.region(Point::new(0, 0)).cells(), [true, true, false, false, false, false]);
    }
}
