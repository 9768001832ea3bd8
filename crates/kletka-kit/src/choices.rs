//! The only source of randomness for test generators.
//!
//! Each draw is recorded as a number, where 0 stands for the simplest value. Replaying the record
//! with numbers removed or lowered makes the generator produce a simpler input that is still valid,
//! so a failing input can be shrunk without knowing its format. The random number generator is
//! SplitMix64, which gives the same tests on every machine.

use std::ops::RangeInclusive;

pub struct Choices {
    source: Source,
    record: Vec<u64>,
}

enum Source {
    Random { state: u64, bias: Bias },
    Replay(std::vec::IntoIter<u64>),
}

/// Which values [`Choices::value`] favours. Uniform values alone rarely cause ties or overflows.
#[derive(Clone, Copy)]
enum Bias {
    Uniform,
    Simple,
    Largest,
    Mixed,
}

impl Choices {
    /// Uniform draws.
    pub fn seeded(seed: u64) -> Self {
        Self::from(Source::Random { state: seed, bias: Bias::Uniform })
    }

    /// Draws for finding bugs in solutions. Depending on the seed, [`Self::value`] is uniform,
    /// favours values near 0 (which cause ties), favours extremes, or mixes all three.
    pub fn varied(seed: u64) -> Self {
        let bias = [Bias::Uniform, Bias::Simple, Bias::Mixed, Bias::Largest][seed as usize % 4];
        Self::from(Source::Random { state: seed, bias })
    }

    /// Replays recorded draws. A draw that is too large for its range is capped, and once the
    /// record runs out every draw is 0.
    pub fn replay(record: Vec<u64>) -> Self {
        Self::from(Source::Replay(record.into_iter()))
    }

    fn from(source: Source) -> Self {
        Self { source, record: Vec::new() }
    }

    pub fn into_record(self) -> Vec<u64> {
        self.record
    }

    /// A uniformly random size, position or count. It shrinks towards the start of the range.
    pub fn int(&mut self, range: RangeInclusive<i32>) -> i32 {
        let steps = self.draw(span(&range), |state, most| next(state) % (most + 1));
        (i64::from(*range.start()) + steps as i64) as i32
    }

    /// A random data value, such as a table cell. It shrinks towards 0. With [`Self::varied`] it
    /// may be biased towards ties or extremes.
    pub fn value(&mut self, range: RangeInclusive<i32>) -> i32 {
        let bias = match self.source {
            Source::Random { bias, .. } => bias,
            Source::Replay(_) => Bias::Uniform,
        };
        let rank = self.draw(span(&range), |state, most| bias.rank(state, most)) as i64;
        let (low, high) = (i64::from(*range.start()), i64::from(*range.end()));
        let origin = 0.clamp(low, high);
        // Ranks map to the offsets 0, 1, -1, 2, -2… from `origin`. When one end of the range is
        // reached, they continue towards the other end only.
        let both_sides = (origin - low).min(high - origin);
        let offset = match rank {
            _ if rank <= 2 * both_sides && rank % 2 == 1 => (rank + 1) / 2,
            _ if rank <= 2 * both_sides => -rank / 2,
            _ if high - origin > both_sides => rank - both_sides,
            _ => both_sides - rank,
        };
        (origin + offset) as i32
    }

    /// True with a probability of `percent` in 100. It shrinks to false.
    pub fn chance(&mut self, percent: u64) -> bool {
        self.draw(1, |state, _| u64::from(next(state) % 100 < percent)) == 1
    }

    /// A random index into a list of `len` items. It shrinks towards 0.
    pub fn index(&mut self, len: usize) -> usize {
        self.int(0..=len as i32 - 1) as usize
    }

    /// A random element of `items`. It shrinks towards the first.
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.index(items.len())].clone()
    }

    /// Shuffles `items`. It shrinks towards the original order.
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

impl Bias {
    fn rank(self, state: &mut u64, most: u64) -> u64 {
        let few = most.min(2) + 1;
        match self {
            Self::Uniform => next(state) % (most + 1),
            Self::Simple => next(state) % few,
            Self::Largest => most - (next(state) % 4).saturating_sub(2).min(most),
            Self::Mixed => {
                let bias = [Self::Uniform, Self::Simple, Self::Largest][(next(state) % 3) as usize];
                bias.rank(state, most)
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
