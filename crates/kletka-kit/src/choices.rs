//! The only source of chance for generators.
//!
//! Every draw is a number counted from its simplest value, and the draws are recorded. Replaying
//! a shortened or lowered record gives a simpler input that is still valid, so one shrinker serves
//! every problem. The random source is SplitMix64, which gives the same tests on every machine.

use std::ops::RangeInclusive;

pub struct Choices {
    source: Source,
    record: Vec<u64>,
}

enum Source {
    Random { state: u64, mood: Mood },
    Replay(std::vec::IntoIter<u64>),
}

/// How [`Choices::value`] leans. Uniform values alone rarely tie or overflow.
#[derive(Clone, Copy)]
enum Mood {
    Uniform,
    Simple,
    Largest,
    Mixed,
}

impl Choices {
    /// Uniform draws.
    pub fn seeded(seed: u64) -> Self {
        Self::from(Source::Random { state: seed, mood: Mood::Uniform })
    }

    /// Draws for hunting mistakes: seeds take turns to favour ties, extremes, or neither.
    pub fn varied(seed: u64) -> Self {
        let mood = [Mood::Uniform, Mood::Simple, Mood::Mixed, Mood::Largest][seed as usize % 4];
        Self::from(Source::Random { state: seed, mood })
    }

    /// Repeats a record. A draw too large for its range is capped; past the end, draws are 0.
    pub fn replay(record: Vec<u64>) -> Self {
        Self::from(Source::Replay(record.into_iter()))
    }

    fn from(source: Source) -> Self {
        Self { source, record: Vec::new() }
    }

    pub fn into_record(self) -> Vec<u64> {
        self.record
    }

    /// A size, place or count: uniform, and simplest at the range's start.
    pub fn int(&mut self, range: RangeInclusive<i32>) -> i32 {
        let steps = self.draw(span(&range), |state, most| next(state) % (most + 1));
        (i64::from(*range.start()) + steps as i64) as i32
    }

    /// A value for a cell: simplest nearest 0, and leaning to ties and extremes when hunting.
    pub fn value(&mut self, range: RangeInclusive<i32>) -> i32 {
        let mood = match self.source {
            Source::Random { mood, .. } => mood,
            Source::Replay(_) => Mood::Uniform,
        };
        let rank = self.draw(span(&range), |state, most| mood.rank(state, most)) as i64;
        let (low, high) = (i64::from(*range.start()), i64::from(*range.end()));
        let origin = 0.clamp(low, high);
        // Ranks go 0, 1, -1, 2, -2… while both sides last, and then along the longer side.
        let both_sides = (origin - low).min(high - origin);
        let offset = match rank {
            _ if rank <= 2 * both_sides && rank % 2 == 1 => (rank + 1) / 2,
            _ if rank <= 2 * both_sides => -rank / 2,
            _ if high - origin > both_sides => rank - both_sides,
            _ => both_sides - rank,
        };
        (origin + offset) as i32
    }

    /// True `percent` times in 100; simplest when false.
    pub fn chance(&mut self, percent: u64) -> bool {
        self.draw(1, |state, _| u64::from(next(state) % 100 < percent)) == 1
    }

    /// A place in a list of `len` items; simplest at 0.
    pub fn index(&mut self, len: usize) -> usize {
        self.int(0..=len as i32 - 1) as usize
    }

    /// One of `items`; simplest is the first.
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.index(items.len())].clone()
    }

    /// Simplest when it leaves the order alone.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for done in 0..items.len().saturating_sub(1) {
            items.swap(done, done + self.index(items.len() - done));
        }
    }

    fn draw(&mut self, most: u64, random: impl FnOnce(&mut u64, u64) -> u64) -> u64 {
        let drawn = match &mut self.source {
            Source::Random { state, .. } => random(state, most),
            Source::Replay(record) => record.next().unwrap_or(0).min(most),
        };
        self.record.push(drawn);
        drawn
    }
}

impl Mood {
    fn rank(self, state: &mut u64, most: u64) -> u64 {
        let few = most.min(2) + 1;
        match self {
            Self::Uniform => next(state) % (most + 1),
            Self::Simple => next(state) % few,
            Self::Largest => most - (next(state) % 4).saturating_sub(2).min(most),
            Self::Mixed => {
                let mood = [Self::Uniform, Self::Simple, Self::Largest][(next(state) % 3) as usize];
                mood.rank(state, most)
            }
        }
    }
}

fn span(range: &RangeInclusive<i32>) -> u64 {
    assert!(!range.is_empty(), "nothing to choose from in {range:?}");
    range.start().abs_diff(*range.end()).into()
}

fn next(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (*state ^ (*state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(range: RangeInclusive<i32>) -> Vec<i32> {
        let mut choices = Choices::replay((0..=span(&range)).collect());
        range.clone().map(|_| choices.value(range.clone())).collect()
    }

    #[test]
    fn the_source_is_splitmix64() {
        assert_eq!(next(&mut 0), 0xe220_a839_7b1d_cdaf);
    }

    #[test]
    fn values_spread_out_from_zero() {
        assert_eq!(values(-1..=3), [0, 1, -1, 2, 3]);
        assert_eq!(values(-3..=1), [0, 1, -1, -2, -3]);
        assert_eq!(values(5..=7), [5, 6, 7]);
        assert_eq!(values(-7..=-5), [-5, -6, -7]);
    }

    #[test]
    fn a_record_replays_the_same_draws() {
        let draws = |c: &mut Choices| (c.int(3..=90), c.value(-1000..=1000), c.chance(30));
        for seed in 0..100 {
            let mut choices = Choices::varied(seed);
            let first = draws(&mut choices);
            assert_eq!(draws(&mut Choices::replay(choices.into_record())), first);
        }
    }

    #[test]
    fn any_record_stays_in_range() {
        let mut choices = Choices::replay(vec![u64::MAX]);
        assert_eq!([choices.int(1..=9), choices.int(1..=9)], [9, 1]);
    }

    #[test]
    fn hunting_meets_the_extremes_at_once() {
        let mut drawn = (0..8).map(|seed| Choices::varied(seed).value(1..=1_000_000_000));
        assert!(drawn.any(|value| value == 1_000_000_000));
    }
}
