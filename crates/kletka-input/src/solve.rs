//! Finds a value that satisfies a field's conditions. Chance would never meet `a + b == c`, and
//! would not reach the boundary of `n * m <= 10^5`, where the largest inputs lie.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use crate::Decimal;
use crate::description::Field;
use crate::expression::{Binary, Bindings, Expression, FieldId};

/// This many values on each side of the wanted one are simply tried in turn.
const SCAN_RADIUS: i64 = 12;

pub(crate) struct Solver<'a> {
    pub id: FieldId,
    pub field: &'a Field,
    pub decimals: u32,
    pub bindings: &'a mut Bindings,
}

impl Solver<'_> {
    /// A value of `range` at or near `wanted` for which all the field's conditions hold.
    pub fn nearest(&mut self, wanted: i64, range: &RangeInclusive<i64>) -> Option<i64> {
        if self.accepts(wanted) {
            return Some(wanted);
        }
        let near = (1..=SCAN_RADIUS)
            .flat_map(|step| [wanted.saturating_sub(step), wanted.saturating_add(step)]);
        let mut near = near.filter(|value| range.contains(value));
        if let Some(found) = near.find(|&value| self.accepts(value)) {
            return Some(found);
        }
        let mut scan_centres = vec![*range.start(), *range.end()];
        let field = self.field;
        for part in field.conditions.iter().flat_map(|condition| condition.expression.parts()) {
            match part {
                Expression::Binary(Binary::Compare(_), sides) if part.mentions(self.id) => {
                    let origin = 0.clamp(*range.start(), *range.end());
                    for end in [*range.start(), origin, *range.end()] {
                        scan_centres.extend(self.crossing(sides, wanted, end));
                    }
                }
                Expression::Binary(Binary::Remainder, sides) => {
                    let divisor =
                        sides[1].value(self.bindings).and_then(|it| it.floor_units(self.decimals));
                    let divisor =
                        divisor.and_then(|it| i64::try_from(it).ok()).filter(|&it| it > 0);
                    if let Some(divisor) = divisor {
                        let multiple = wanted.saturating_sub(wanted.rem_euclid(divisor));
                        scan_centres.extend([multiple, multiple.saturating_add(divisor)]);
                    }
                }
                _ => {}
            }
        }
        let around =
            |centre: i64| (-SCAN_RADIUS..=SCAN_RADIUS).map(move |step| centre.saturating_add(step));
        let mut candidates: Vec<i64> = scan_centres.into_iter().flat_map(around).collect();
        candidates.retain(|value| range.contains(value));
        candidates.sort_by_key(|value| value.abs_diff(wanted));
        candidates.into_iter().find(|&value| self.accepts(value))
    }

    fn accepts(&mut self, value: i64) -> bool {
        self.bindings[self.id] = Decimal::new(value, self.decimals);
        self.field.conditions_hold(self.bindings)
    }

    fn order_at(&mut self, sides: &[Expression; 2], value: i64) -> Option<Ordering> {
        self.bindings[self.id] = Decimal::new(value, self.decimals);
        sides[0].value(self.bindings)?.compare(sides[1].value(self.bindings)?)
    }

    /// By bisection, a value between `from` and `to` at which the two sides change their order.
    fn crossing(&mut self, sides: &[Expression; 2], mut from: i64, mut to: i64) -> Option<i64> {
        let order = self.order_at(sides, from);
        if self.order_at(sides, to) == order {
            return None;
        }
        while from.abs_diff(to) > 1 {
            let middle = from.midpoint(to);
            if self.order_at(sides, middle) == order {
                from = middle;
            } else {
                to = middle;
            }
        }
        Some(to)
    }
}
