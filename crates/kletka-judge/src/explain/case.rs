//! Generated inputs, each with the random numbers (*draws*) that the generator used to make it.

use std::hash::{DefaultHasher, Hash, Hasher};

use kletka_kit::Choices;

/// A problem's own generator: a size and a source of draws give a valid input.
pub(super) type Generate<'a> = &'a dyn Fn(i32, &mut Choices) -> String;

/// Generators take their dimensions and counts from this many first draws.
pub(super) const HEADER_DRAWS: usize = 5;
/// Most generators use their first two draws for a height and a width.
const SIDE_DRAWS: usize = 2;
/// An input counts as small if the generator was asked for at most this size.
pub(super) const MAX_SMALL_SIZE: i32 = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Case {
    pub size: i32,
    /// The draws. Empty if the input cannot be replayed: a test, or a generator program's output.
    pub record: Vec<u64>,
    pub input: String,
}

impl Case {
    pub fn fixed(size: i32, input: String) -> Self {
        Self { size, record: Vec::new(), input }
    }

    pub fn drawn(generate: Generate, size: i32, mut choices: Choices) -> Self {
        let input = generate(size, &mut choices);
        Self { size, record: choices.into_record(), input }
    }

    pub fn replayed(generate: Generate, size: i32, record: Vec<u64>) -> Self {
        Self::drawn(generate, size, Choices::replay(record))
    }

    /// A random input whose first draws are forced to extremes: the maximum for each bit set in
    /// `max_mask`, and zero for each in `zero_mask`. Random draws rarely give the longest row.
    pub fn steered(generate: Generate, size: i32, seed: u64, max_mask: u8, zero_mask: u8) -> Self {
        // Take cell values from a small input, to avoid generating a huge one only to discard it.
        let small_record =
            Self::drawn(generate, size.min(MAX_SMALL_SIZE), Choices::varied(seed)).record;
        let steered_len = (u8::BITS - (max_mask | zero_mask).leading_zeros()) as usize;
        let mut record: Vec<u64> = (0..steered_len)
            .map(|at| match (max_mask >> at & 1, zero_mask >> at & 1) {
                (1, _) => u64::MAX,
                (_, 1) => 0,
                _ => small_record.get(at).copied().unwrap_or(0),
            })
            .collect();
        let cells = small_record.get(steered_len..).unwrap_or_default();
        record.extend(cells);
        let case = Self::replayed(generate, size, record.clone());
        let cells = &cells[cells.len() / 3..];
        if cells.is_empty() || case.record.len() <= record.len() {
            return case;
        }
        let mut choices = Choices::seeded(seed);
        record.resize_with(case.record.len(), || choices.pick(cells));
        Self::replayed(generate, size, record)
    }

    /// A random input in which about `percent`% of the draws are set to `extreme`, which is 0 or
    /// `u64::MAX`. Random draws rarely give a full or nearly full board.
    pub fn flooded(generate: Generate, size: i32, seed: u64, extreme: u64, percent: u64) -> Self {
        let mut choices = Choices::seeded(seed);
        let mut record = Self::drawn(generate, size, Choices::seeded(!seed)).record;
        // Do not zero the height and width: that would only give the smallest input again.
        let kept = if extreme == 0 { SIDE_DRAWS } else { 0 };
        for draw in record.iter_mut().skip(kept).filter(|_| choices.chance(percent)) {
            *draw = extreme;
        }
        let wanted = Self::replayed(generate, size, record.clone()).record.len();
        record.resize(wanted.max(record.len()), extreme);
        Self::replayed(generate, size, record)
    }

    /// A random input whose draws after the height and width are all 0 or 1, giving many ties.
    pub fn two_valued(generate: Generate, size: i32, seed: u64) -> Self {
        let mut record = Self::drawn(generate, size, Choices::seeded(seed)).record;
        record.iter_mut().skip(SIDE_DRAWS).for_each(|draw| *draw %= 2);
        Self::replayed(generate, size, record)
    }

    /// Shorter text first, and then lower draws.
    pub fn is_simpler_than(&self, other: &Self) -> bool {
        let weight = |case: &Self| (case.input.len(), case.record.iter().sum::<u64>());
        (weight(self), &self.record) < (weight(other), &other.record)
    }
}

/// A hash used to remember which inputs were tried, since inputs can be megabytes long.
pub(super) fn fingerprint(input: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    input.hash(&mut hasher);
    hasher.finish()
}

/// `from`, half of it, and so on down to 1.
pub(super) fn halvings(from: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(from), |&step| Some(step / 2)).take_while(|&step| step > 0)
}

#[cfg(test)]
pub(super) mod tests {
    use kletka_kit::Grid;

    use super::*;

    pub fn matrix(size: i32, choices: &mut Choices) -> String {
        let (height, width) = (choices.int(1..=size.min(100)), choices.int(1..=size.min(100)));
        let cells = Grid::from_fn(height, width, |_| choices.value(1..=100_000));
        format!("{height} {width}\n{}", cells.to_text())
    }

    #[test]
    fn flooding_fills_the_table() {
        let case = Case::flooded(&matrix, 2, 0, u64::MAX, 100);
        assert_eq!(case.input, "2 2\n100000 100000\n100000 100000\n");
    }

    #[test]
    fn steering_reaches_the_longest_row_and_fills_it() {
        let case = Case::steered(&matrix, 1000, 0, 0b10, 0b01);
        assert!(case.input.starts_with("1 100\n"), "{}", case.input);
        assert!(case.record[2..].iter().all(|&draw| draw > 0));
    }
}
