//! Edits that make the numbers and the characters of an input simpler.

use super::Shrinker;
use crate::description::{Field, Kind};
use crate::input::Value;
use crate::{Description, Input};

/// Only this many values, from the start of the input, are lowered one at a time.
const MAX_VALUES_LOWERED_SINGLY: usize = 48;
const MAX_VALUES_LOWERED_IN_PAIRS: usize = 8;

/// A number of the input that is not a size.
#[derive(Clone, Copy)]
struct Number {
    /// In steps of its field's precision.
    value: i64,
    /// How many steps make 1.
    unit: i64,
    decimals: u32,
}

impl Description {
    fn numbers(&self, input: &mut Input) -> Vec<Number> {
        let mut numbers = Vec::new();
        self.change_numbers(input, |_, number| {
            numbers.push(number);
            number.value
        });
        numbers
    }

    /// `change` gets the position of each number among them, and gives its new value.
    fn change_numbers(&self, input: &mut Input, mut change: impl FnMut(usize, Number) -> i64) {
        let mut position = 0;
        self.for_each_item(input, |field, item| {
            if let (Value::Number(value), Some(bounds), false) =
                (item, field.bounds(), field.is_size)
            {
                let number =
                    Number { value: *value, unit: bounds.unit(), decimals: bounds.decimals };
                *value = change(position, number);
                position += 1;
            }
        });
    }

    /// `change` gets the position of each character among all, and the field that it belongs to.
    fn change_characters(
        &self,
        input: &mut Input,
        mut change: impl FnMut(usize, char, &Field) -> char,
    ) {
        let mut positions = 0..;
        self.for_each_item(input, |field, item| {
            if let Value::Text(text) = item {
                let changed =
                    text.chars().zip(&mut positions).map(|(it, at)| change(at, it, field));
                *text = changed.collect();
            }
        });
    }
}

impl<E> Shrinker<'_, E> {
    /// Changes all values at once in ways that keep their order, their ratios or their differences.
    pub(super) fn lower_together(&mut self) -> Result<(), E> {
        let description = self.description;
        let change_all = |input: &mut Input, change: &dyn Fn(Number) -> i64| {
            description.change_numbers(input, |_, number| change(number));
        };
        let mut values: Vec<i64> =
            description.numbers(self.best).iter().map(|it| it.value).collect();
        values.sort_unstable();
        values.dedup();
        let rank = |value: i64| values.partition_point(|&other| other < value) as i64;
        let by_rank = |number: Number, first: i64| (rank(number.value) + first) * number.unit;
        let nearest_zero = values.iter().copied().min_by_key(|it| it.unsigned_abs()).unwrap_or(0);
        let divisor = values.iter().map(|it| it.unsigned_abs()).fold(0, gcd).max(1) as i64;
        let changes: [&dyn Fn(Number) -> i64; 8] = [
            &|_| 0,
            &|number| by_rank(number, 0),
            &|number| by_rank(number, 1),
            &|number| by_rank(number, -rank(0)),
            &|number| number.value.saturating_sub(nearest_zero),
            &|number| number.value.saturating_sub(nearest_zero).saturating_add(number.unit),
            &|number| number.value.saturating_div(divisor),
            &|number| number.value.saturating_abs(),
        ];
        self.try_edits(changes, change_all)?;
        let divide = |input: &mut Input, by: i64| change_all(input, &|number| number.value / by);
        while self.try_edits([1000, 10, 2], divide)? {}
        self.try_edits([()], |input, ()| {
            description.change_characters(input, |_, it, field| {
                simpler_characters(it, field).next().unwrap_or(it)
            });
        })?;
        Ok(())
    }

    pub(super) fn lower_each(&mut self) -> Result<(), E> {
        for position in 0..MAX_VALUES_LOWERED_SINGLY {
            while self.try_simpler_values(position)? {}
            self.bisect(position)?;
        }
        self.lower_characters()
    }

    fn number_at(&mut self, position: usize) -> Option<Number> {
        self.description.numbers(self.best).get(position).copied()
    }

    fn try_values_at(&mut self, position: usize, values: Vec<i64>) -> Result<bool, E> {
        let description = self.description;
        self.try_edits(values, |input, value| {
            description
                .change_numbers(input, |at, old| if at == position { value } else { old.value });
        })
    }

    fn try_simpler_values(&mut self, position: usize) -> Result<bool, E> {
        let Some(number) = self.number_at(position) else { return Ok(false) };
        let (description, simpler) = (self.description, self.simpler_values(number));
        // Values that are equal may have to stay equal.
        let set_with_equals = |input: &mut Input, value: i64| {
            description.change_numbers(input, |_, old| {
                if old.value == number.value { value } else { old.value }
            });
        };
        Ok(self.try_values_at(position, simpler.clone())?
            || self.try_edits(simpler.into_iter().take(8), set_with_equals)?)
    }

    /// Finds a threshold, such as the first number whose square overflows.
    fn bisect(&mut self, position: usize) -> Result<(), E> {
        let Some(number) = self.number_at(position) else { return Ok(()) };
        let step = gcd(number.value.unsigned_abs(), number.unit.unsigned_abs()) as i64;
        let (mut passing, mut failing) = (0, number.value / step);
        while i64::abs_diff(passing, failing) > 1 {
            let middle = passing.midpoint(failing);
            if self.try_values_at(position, vec![middle * step])? {
                failing = middle;
            } else {
                passing = middle;
            }
        }
        Ok(())
    }

    /// Likely values that are simpler than `number`, the simplest first.
    fn simpler_values(&self, number: Number) -> Vec<i64> {
        let Number { value, unit, decimals } = number;
        let mut values: Vec<i64> = [0, 1, 2, 3, 4, -1, -2].map(|whole| whole * unit).to_vec();
        let constants = self.hints.numbers.iter().chain(&self.description.tried);
        values.extend(
            constants.filter_map(|it| i64::try_from(it.floor_units(decimals)?).ok()).take(12),
        );
        let powers =
            (1..=value.unsigned_abs().checked_ilog10().unwrap_or(0)).map(|it| 10_i64.pow(it));
        for power in powers {
            let without_digit = value / power * (power / 10) + value % (power / 10);
            values.extend([without_digit, value % power]);
            if power <= unit {
                values.push(value - value % power);
            }
        }
        values.extend([unit / 10, unit / 2, value / 2, value.saturating_abs()]);
        // A greater real number can be shorter to write: 0.1 is simpler than 0.01.
        values.retain(|it| {
            (decimals > 0 || it.unsigned_abs() <= value.unsigned_abs()) && *it != value
        });
        values.sort_by_key(|it| (it.unsigned_abs(), *it < 0));
        values.dedup();
        values
    }

    fn lower_characters(&mut self) -> Result<(), E> {
        let description = self.description;
        for position in 0..MAX_VALUES_LOWERED_SINGLY {
            let mut found = None;
            description.change_characters(self.best, |at, character, field| {
                if at == position {
                    found =
                        Some((character, simpler_characters(character, field).collect::<Vec<_>>()));
                }
                character
            });
            let Some((old, simpler)) = found else { break };
            let choices = simpler.into_iter().flat_map(|new| [(new, true), (new, false)]);
            self.try_edits(choices, |input, (new, everywhere)| {
                description.change_characters(input, |at, it, _| {
                    if at == position || everywhere && it == old { new } else { it }
                });
            })?;
        }
        Ok(())
    }

    /// A failure that depends on a difference or a sum survives only if two numbers move at once.
    pub(super) fn lower_in_pairs(&mut self) -> Result<(), E> {
        let description = self.description;
        let numbers = description.numbers(self.best);
        let count = numbers.len().min(MAX_VALUES_LOWERED_IN_PAIRS);
        let pairs =
            (0..count).flat_map(|first| (first + 1..count).map(move |second| (first, second)));
        let moves = pairs.flat_map(|(first, second)| {
            let [left, right] = [numbers[first].value, numbers[second].value];
            let shared = left.unsigned_abs().min(right.unsigned_abs()) as i64;
            let towards_zero =
                |by: i64| [left, right].map(|it| it.saturating_sub(by.saturating_mul(it.signum())));
            let swapped = [right, left];
            [towards_zero(shared), towards_zero(shared / 2), towards_zero(1), swapped]
                .map(|[left, right]| [(first, left), (second, right)])
        });
        self.try_edits(moves, |input, pair| {
            description.change_numbers(input, |at, old| {
                pair.iter().find(|(position, _)| *position == at).map_or(old.value, |&(_, new)| new)
            });
        })?;
        Ok(())
    }
}

/// The first two characters of an alphabet of the field that holds `character`.
fn simpler_characters(character: char, field: &Field) -> impl Iterator<Item = char> {
    let alphabets = match &field.kind {
        Kind::Text(pattern) => pattern.alphabets(),
        Kind::Number(_) => Vec::new(),
    };
    let alphabet = alphabets.into_iter().find(|alphabet| alphabet.contains(character));
    alphabet.into_iter().flat_map(|alphabet| alphabet.drawn.iter().copied().take(2))
}

fn gcd(left: u64, right: u64) -> u64 {
    if right == 0 { left } else { gcd(right, left % right) }
}
