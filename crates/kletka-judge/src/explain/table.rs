//! Finds the table in a record of draws, and removes rows and columns from it.
//!
//! Nothing tells us how a generator uses its draws. A guess costs one replay to check, and a wrong
//! one still gives a valid input.

use std::ops::Range;

use super::case::{HEADER_DRAWS, halvings};

/// A guess that a record ends with the cells of a table whose sides are among its first draws.
pub(super) struct Table {
    height_at: usize,
    /// The same as `height_at` for a square.
    width_at: usize,
    height: usize,
    width: usize,
    draws_per_cell: usize,
    /// Tables of this shape, one after another.
    layers: usize,
}

/// The rows and the columns to remove.
pub(super) type Crop = (Range<usize>, Range<usize>);

impl Table {
    pub fn guesses(record: &[u64]) -> Vec<Self> {
        let mut guesses = Vec::new();
        let head = record.len().min(HEADER_DRAWS);
        let places = (0..head).flat_map(|at| [(at, at + 1), (at, at)]);
        for (height_at, width_at) in places.filter(|&(_, at)| at < head) {
            // A draw of 0 gives the shortest side that the generator allows.
            for min_side in 1..=3 {
                for (draws_per_cell, layers) in [(1, 1), (2, 1), (1, 2), (3, 1)] {
                    let [height, width] =
                        [height_at, width_at].map(|at| record[at] as usize + min_side);
                    let cells =
                        height.saturating_mul(width).saturating_mul(draws_per_cell * layers);
                    let start = record.len().saturating_sub(cells);
                    if (width_at + 1..=2 * HEADER_DRAWS).contains(&start) {
                        guesses.push(Self {
                            height_at,
                            width_at,
                            height,
                            width,
                            draws_per_cell,
                            layers,
                        });
                    }
                }
            }
        }
        guesses.retain(|table| record[table.height_at] + record[table.width_at] > 0);
        guesses
    }

    /// The largest first.
    pub fn crops(&self, record: &[u64]) -> Vec<Crop> {
        let rows = cuts(self.height, record[self.height_at] as usize);
        let columns = cuts(self.width, record[self.width_at] as usize);
        let mut crops: Vec<Crop> = if self.height_at == self.width_at {
            let pairs = rows.iter().flat_map(|a| columns.iter().map(|b| (a.clone(), b.clone())));
            let at_edge = |cut: &Range<usize>| cut.start == 0 || cut.end == self.height;
            pairs
                .filter(|(a, b)| a == b || a.len() == b.len() && at_edge(a) && at_edge(b))
                .collect()
        } else {
            let rows = rows.into_iter().map(|cut| (cut, 0..0));
            rows.chain(columns.into_iter().map(|cut| (0..0, cut))).collect()
        };
        crops.sort_by_key(|(rows, columns)| {
            (self.height - rows.len()) * (self.width - columns.len())
        });
        crops
    }

    pub fn cropped(&self, record: &[u64], (rows, columns): &Crop) -> Vec<u64> {
        let start = record.len() - self.height * self.width * self.draws_per_cell * self.layers;
        let mut cropped = record[..start].to_vec();
        cropped[self.height_at] = record[self.height_at] - rows.len() as u64;
        cropped[self.width_at] = record[self.width_at] - columns.len() as u64;
        for (index, cell) in record[start..].chunks(self.draws_per_cell).enumerate() {
            let (row, column) = (index / self.width % self.height, index % self.width);
            if !rows.contains(&row) && !columns.contains(&column) {
                cropped.extend(cell);
            }
        }
        cropped
    }
}

/// Ranges to remove from `0..len`: up to `most` items at either end, or a single inner item.
fn cuts(len: usize, most: usize) -> Vec<Range<usize>> {
    let mut cuts: Vec<_> = halvings(most).flat_map(|cut| [len - cut..len, 0..cut]).collect();
    if most > 0 && len <= 8 {
        cuts.extend((1..len - 1).map(|at| at..at + 1));
    }
    cuts
}
