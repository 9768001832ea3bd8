//! Tables of numbers, which most problems read, generate, print and draw in the same way.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::{Board, Choices, Grid, Message, Paint, Reader, Tile};

impl Reader<'_> {
    /// A line `N M`, both from 1 to `max_side`, then `N` lines of `M` numbers.
    pub fn sized_numbers(
        &mut self,
        max_side: i32,
        values: RangeInclusive<i32>,
    ) -> Result<Grid<i32>, Message> {
        let height = self.int("N", 1..=max_side)?;
        let width = self.int_line("M", 1..=max_side)?;
        self.numbers(height, width, values)
    }
}

impl Choices {
    /// A table's height or width, from 1 to the smaller of `size` and the problem's `limit`. With
    /// [`Self::varied`] it may be biased towards extremes.
    pub fn side(&mut self, size: i32, limit: i32) -> i32 {
        self.value(1..=size.min(limit))
    }

    /// A [`Self::value`] for each cell, in reading order.
    pub fn table(&mut self, height: i32, width: i32, values: RangeInclusive<i32>) -> Grid<i32> {
        Grid::from_fn(height, width, |_| self.value(values.clone()))
    }
}

impl<T: Display> Grid<T> {
    /// A line with the height and the width, then the rows.
    pub fn to_sized_text(&self) -> String {
        format!("{} {}\n{}", self.height(), self.width(), self.to_text())
    }

    /// For a square table: a line with its size, then the rows.
    pub fn to_square_text(&self) -> String {
        format!("{}\n{}", self.height(), self.to_text())
    }
}

impl Board {
    /// A plain tile for each value.
    pub fn of_table<T: Display>(table: &Grid<T>) -> Self {
        Self::new(table.map(|value| Tile::plain(value)))
    }

    /// Darkens the ones of a table of zeros and ones.
    #[must_use]
    pub fn with_dark_ones(self) -> Self {
        self.painted(|text| if text == "1" { Paint::Dark } else { Paint::Plain })
    }
}
