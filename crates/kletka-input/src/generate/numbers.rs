//! Chooses a number of the kind that a recipe asks for.

use std::ops::RangeInclusive;

use super::{Generator, mirror, primes};
use crate::Decimal;
use crate::bounds::Bounds;
use crate::random::Random;
use crate::recipe::Values;

const MAX_RECENT_NUMBERS: usize = 4;
/// Constants up to this are used even in an input of small numbers: 1900 is a small year.
const MIN_REACH_OF_CONSTANTS: u64 = 100_000;

const KINDS_TO_MIX: [Values; 10] = [
    Values::Uniform,
    Values::Uniform,
    Values::Simplest,
    Values::Extreme,
    Values::Magnitudes,
    Values::Constants,
    Values::Constants,
    Values::Related,
    Values::Related,
    Values::Round,
];

impl Generator<'_> {
    /// A number of `range`, in steps of the field's precision.
    pub(super) fn number(&mut self, range: &RangeInclusive<i64>, bounds: &Bounds) -> i64 {
        let unit = bounds.unit();
        let near = around_simplest(range, self.recipe.reach.saturating_mul(unit.unsigned_abs()));
        let kind = match self.recipe.values {
            Values::Mixed => self.random.pick(&KINDS_TO_MIX),
            kind => kind,
        };
        let special = self.number_of_kind(kind, range, &near, bounds);
        let mut number = special.filter(|number| range.contains(number)).unwrap_or_else(|| {
            let drawn = self.random.within(&near);
            self.coarsened(drawn, &near, unit)
        });
        if self.scatter > 0 {
            let radius = 1_i64 << self.scatter.min(62);
            let low = number.saturating_sub(radius).max(*range.start());
            number = self.random.within(&(low..=number.saturating_add(radius).min(*range.end())));
        }
        self.recent.truncate(MAX_RECENT_NUMBERS - 1);
        self.recent.push_front(Decimal::new(number, bounds.decimals));
        number
    }

    /// In some inputs, real numbers are whole or halves: those are where ties and borders lie.
    fn coarsened(&self, number: i64, range: &RangeInclusive<i64>, unit: i64) -> i64 {
        let step = [1, unit, unit / 2, unit / 10][(self.recipe.seed % 4) as usize].max(1);
        Some(number - number % step).filter(|coarse| range.contains(coarse)).unwrap_or(number)
    }

    /// `near` is the part of `range` within the recipe's reach. `None` stands for a uniform draw.
    fn number_of_kind(
        &mut self,
        kind: Values,
        range: &RangeInclusive<i64>,
        near: &RangeInclusive<i64>,
        bounds: &Bounds,
    ) -> Option<i64> {
        let (least, greatest, unit) = (*near.start(), *near.end(), bounds.unit());
        match kind {
            Values::Uniform | Values::Mixed => None,
            Values::Simplest => Some(simplest(range)),
            Values::Least => Some(least),
            Values::Greatest => Some(greatest),
            Values::Extreme => {
                let inward = self.random.pick(&[0, 0, 0, 1, 1, 2]);
                let ends = [least.saturating_add(inward), greatest.saturating_sub(inward)];
                Some(self.random.pick(&ends))
            }
            Values::Magnitudes => Some(self.of_any_magnitude(near)),
            Values::Equal => Some(Random::new(self.recipe.seed).within(near)),
            Values::Few => {
                let which = self.random.up_to(1 + self.recipe.seed % 2);
                Some(Random::new(self.recipe.seed ^ which << 32).within(near))
            }
            Values::Negative => {
                (least < 0).then(|| self.random.within(&(least..=greatest.min(-1))))
            }
            Values::Constants => (0..6).find_map(|_| self.near_a_constant(range, bounds)),
            Values::Related => {
                (0..3).find_map(|_| self.related(bounds).filter(|it| range.contains(it)))
            }
            Values::Squares | Values::Round | Values::Palindromes | Values::Primes => {
                // The greatest of these are the ones that overflow, lose precision or take long.
                let start = match self.random.up_to(2) {
                    0 => greatest,
                    1 => self.random.within(near),
                    _ => self.of_any_magnitude(near),
                };
                let notable = self.notable_up_to(kind, (start / unit).unsigned_abs());
                let signed = i64::try_from(notable).ok()? * if start < 0 { -1 } else { 1 };
                let is_off_by_one = kind != Values::Primes && self.random.one_in(3);
                signed.checked_mul(unit)?.checked_add(if is_off_by_one {
                    self.random.pick(&[-1, 1])
                } else {
                    0
                })
            }
        }
    }

    /// A square, a round number, a palindrome or a prime, at or not far below `most`.
    fn notable_up_to(&mut self, kind: Values, most: u64) -> u64 {
        match kind {
            Values::Squares if self.random.one_in(6) => (1..)
                .take_while(|root: &u64| *root < 1 << 10 && root.pow(3) <= most)
                .last()
                .unwrap_or(0)
                .pow(3),
            Values::Squares => most.isqrt().pow(2),
            Values::Round if self.random.one_in(2) => {
                most.checked_ilog2().map_or(0, |bits| 1 << bits)
            }
            Values::Round => {
                let zeros = self.random.up_to(most.checked_ilog10().unwrap_or(0).into());
                most - most % 10_u64.pow(zeros as u32)
            }
            Values::Palindromes => {
                let mut digits: Vec<char> = most.saturating_sub(1).to_string().chars().collect();
                mirror(&mut digits);
                String::from_iter(digits).parse().unwrap_or(most)
            }
            _ if self.random.one_in(3) => {
                let factor = primes::at_or_below(most.isqrt());
                factor * primes::at_or_below(factor.saturating_sub(self.random.up_to(1)))
            }
            _ => primes::at_or_below(most),
        }
    }

    fn of_any_magnitude(&mut self, range: &RangeInclusive<i64>) -> i64 {
        let span = range.end().abs_diff(*range.start());
        let bits = self.random.up_to(span.checked_ilog2().unwrap_or(0).into());
        self.random.within(&around_simplest(range, u64::MAX >> (63 - bits)))
    }

    fn near_a_constant(&mut self, range: &RangeInclusive<i64>, bounds: &Bounds) -> Option<i64> {
        if self.constants.is_empty() {
            return None;
        }
        let in_steps =
            |constant: Decimal| i64::try_from(constant.floor_units(bounds.decimals)?).ok();
        let [constant, other] = [(); 2].map(|()| self.random.pick(self.constants));
        let base = match self.random.up_to(9) {
            0..=3 => in_steps(constant)?,
            4 => in_steps(constant.negated()?)?,
            5 => in_steps(constant.times(other)?)?,
            _ => {
                let step = in_steps(constant).filter(|&step| step > 0)?;
                let factor = self.of_any_magnitude(&(range.start() / step..=range.end() / step));
                factor.checked_mul(step)?
            }
        };
        let number = base.checked_add(self.random.pick(&[0, 0, 0, -1, 1]))?;
        let reach = self
            .recipe
            .reach
            .max(MIN_REACH_OF_CONSTANTS)
            .saturating_mul(bounds.unit().unsigned_abs());
        around_simplest(range, reach).contains(&number).then_some(number)
    }

    fn related(&mut self, bounds: &Bounds) -> Option<i64> {
        if self.recent.is_empty() {
            return None;
        }
        let [first, second] = [(); 2].map(|()| self.recent[self.random.index(self.recent.len())]);
        let small = Decimal::whole(2 + i128::from(self.random.up_to(3)));
        let base = match self.random.up_to(11) {
            0..=4 => first,
            5 | 6 => first.plus(second)?,
            7 => first.plus(second.negated()?)?,
            8 => first.negated()?,
            9 => first.times(small)?,
            10 => first.quotient(small)?,
            _ => first.times(second)?,
        };
        let number = i64::try_from(base.floor_units(bounds.decimals)?).ok()?;
        let number = number.checked_add(self.random.pick(&[0, 0, 0, 0, 0, 0, -1, 1, -2, 2]))?;
        // Products of products would soon leave the small numbers that were asked for.
        let reach = self.recipe.reach.saturating_pow(2).saturating_add(10);
        (number.unsigned_abs() / bounds.unit().unsigned_abs() <= reach).then_some(number)
    }
}

fn simplest(range: &RangeInclusive<i64>) -> i64 {
    0.clamp(*range.start(), *range.end())
}

/// The part of `range` that lies within `radius` of its simplest value.
fn around_simplest(range: &RangeInclusive<i64>, radius: u64) -> RangeInclusive<i64> {
    let middle = simplest(range);
    let low = middle.saturating_sub_unsigned(radius).max(*range.start());
    low..=middle.saturating_add_unsigned(radius).min(*range.end())
}
