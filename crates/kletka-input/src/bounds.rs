//! The least and the greatest value of a number or of a count.

use std::ops::RangeInclusive;

use crate::Decimal;
use crate::expression::{Expression, FieldId};
use crate::fault::Place;

/// A number is kept as a whole count of its smallest step, `10^-decimals`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bounds {
    pub low: Expression,
    pub high: Expression,
    pub decimals: u32,
}

impl Bounds {
    /// In steps of `10^-decimals`. `None` if no value lies between the bounds.
    pub fn range(&self, bindings: &[Decimal]) -> Option<RangeInclusive<i64>> {
        let low = self.low.value(bindings)?.ceil_units(self.decimals)?.max(i64::MIN.into());
        let high = self.high.value(bindings)?.floor_units(self.decimals)?.min(i64::MAX.into());
        (low <= high).then_some(low as i64..=high as i64)
    }

    pub fn mentions(&self, id: FieldId) -> bool {
        self.low.mentions(id) || self.high.mentions(id)
    }

    pub fn fields(&self) -> impl Iterator<Item = FieldId> {
        self.low.fields().chain(self.high.fields())
    }

    /// How many steps make 1: `10^decimals`.
    pub fn unit(&self) -> i64 {
        10_i64.pow(self.decimals)
    }
}

/// How many items, lines or characters there are. `low` and `high` are equal if it is fixed.
#[derive(Clone, Debug)]
pub(crate) struct Count {
    pub bounds: Bounds,
    pub place: Place,
    /// Narrower bounds that follow from `distinct` or from a graph's rules. They guide the
    /// generator. The validator checks the rules directly, so that it can say which is broken.
    pub feasible: Bounds,
}

impl Count {
    pub fn new(low: Expression, high: Expression, place: Place) -> Self {
        let bounds = Bounds { low, high, decimals: 0 };
        Self { feasible: bounds.clone(), bounds, place }
    }

    pub fn is_fixed(&self) -> bool {
        self.bounds.low == self.bounds.high
    }

    pub fn range(&self, bindings: &[Decimal]) -> Option<RangeInclusive<usize>> {
        non_negative(self.bounds.range(bindings)?)
    }

    pub fn feasible_range(&self, bindings: &[Decimal]) -> Option<RangeInclusive<usize>> {
        non_negative(self.feasible.range(bindings)?)
    }
}

fn non_negative(range: RangeInclusive<i64>) -> Option<RangeInclusive<usize>> {
    Some(usize::try_from(*range.start()).unwrap_or(0)..=usize::try_from(*range.end()).ok()?)
}
