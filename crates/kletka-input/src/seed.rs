//! Short names for generated inputs, so that a problem can list its tests without their data.

use std::fmt;

use crate::{Description, Hints, Recipe};

/// With a description and [`Hints`], a seed gives the same input on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed {
    origin: Origin,
    /// Seeds a small random edit of the generated input.
    edit: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Origin {
    /// A position among [`Description::essential_recipes`].
    Essential(usize),
    Assorted {
        size: u64,
        number: u64,
    },
    NearConstants(u64),
    Example(u64),
}

impl Seed {
    const fn of(origin: Origin) -> Self {
        Self { origin, edit: None }
    }

    /// See [`Recipe::assorted`].
    pub const fn assorted(size: u64, number: u64) -> Self {
        Self::of(Origin::Assorted { size, number })
    }

    /// See [`Recipe::near_constants`].
    pub const fn near_constants(number: u64) -> Self {
        Self::of(Origin::NearConstants(number))
    }

    /// See [`Recipe::example`].
    pub const fn example(number: u64) -> Self {
        Self::of(Origin::Example(number))
    }

    /// The seed of this input with one random edit, which replaces any earlier edit.
    #[must_use]
    pub const fn edited(self, edit: u64) -> Self {
        Self { edit: Some(edit), ..self }
    }

    /// Reads what [`fmt::Display`] writes.
    pub fn parse(text: &str) -> Option<Self> {
        let (origin, edit) = match text.split_once('+') {
            Some((origin, edit)) => (origin, Some(edit.parse().ok()?)),
            None => (text, None),
        };
        let origin = match origin.split_at_checked(1)? {
            ("e", position) => Origin::Essential(position.parse().ok()?),
            ("c", number) => Origin::NearConstants(number.parse().ok()?),
            ("x", number) => Origin::Example(number.parse().ok()?),
            ("a", numbers) => {
                let (size, number) = numbers.split_once('.')?;
                let size = size.parse::<u16>().ok().filter(|&size| size > 0)?;
                Origin::Assorted { size: size.into(), number: number.parse().ok()? }
            }
            _ => return None,
        };
        Some(Self { origin, edit })
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.origin {
            Origin::Essential(position) => write!(formatter, "e{position}"),
            Origin::Assorted { size, number } => write!(formatter, "a{size}.{number}"),
            Origin::NearConstants(number) => write!(formatter, "c{number}"),
            Origin::Example(number) => write!(formatter, "x{number}"),
        }?;
        self.edit.map_or(Ok(()), |edit| write!(formatter, "+{edit}"))
    }
}

impl Description {
    /// One for each of [`Self::essential_recipes`].
    pub fn essential_seeds(&self) -> Vec<Seed> {
        (0..self.essential_recipes().len()).map(|at| Seed::of(Origin::Essential(at))).collect()
    }

    /// The input's text. `None` if the description allows no input close to the seed.
    pub fn input_of(&self, seed: Seed, hints: &Hints) -> Option<String> {
        let recipe = match seed.origin {
            Origin::Essential(position) => *self.essential_recipes().get(position)?,
            Origin::Assorted { size, number } => Recipe::assorted(size, number),
            Origin::NearConstants(number) => Recipe::near_constants(number),
            Origin::Example(number) => Recipe::example(number),
        };
        let input = self.generate(&recipe, hints).ok()?;
        Some(match seed.edit {
            Some(edit) => self.write(&self.vary(&input, edit)?),
            None => self.write(&input),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_is_read_as_it_was_written() {
        for text in ["e0", "a1000.75", "c149+12", "x3", "a4.17+0"] {
            assert_eq!(Seed::parse(text).unwrap().to_string(), text);
        }
        for text in ["", "e", "a4", "a0.1", "a99999999.1", "e1+", "e1+2+3", "я1", "b2"] {
            assert_eq!(Seed::parse(text), None, "{text}");
        }
    }
}
