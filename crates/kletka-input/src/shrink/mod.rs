//! Makes a failing input smaller by editing its parsed value.
//!
//! An edit costs microseconds and a run milliseconds, so an edit is run only if it gives a valid
//! input that is new and simpler. Edits that remove much come first.

mod lower;
mod remove;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use self::remove::Pieces;
use crate::input::Value;
use crate::pattern::rank;
use crate::{Description, Hints, Input};

/// How many inputs are run side by side. It is fixed so that every machine finds the same input.
pub const SHRINKING_BATCH: usize = 2;

/// Edits in a row that may turn out invalid or known before the caller is asked whether to go on.
const MAX_EDITS_PER_BATCH: usize = 16;

/// A longer input leaves time for few runs, which must not all go on removing small pieces.
const LONG_INPUT_CHARS: usize = 16 << 10;

/// Says which of at most [`SHRINKING_BATCH`] inputs is the first to fail, or gives up with an
/// error. It is also called with no inputs, only so that it can give up.
pub type FirstFailing<'a, E> = &'a mut dyn FnMut(&[&str]) -> Result<Option<usize>, E>;

/// Shorter text is simpler; then smaller values are; then smaller values at the start.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Complexity {
    characters: usize,
    sum_of_values: u128,
    values: Vec<u64>,
}

struct Shrinker<'a, E> {
    description: &'a Description,
    hints: &'a Hints,
    best: &'a mut Input,
    complexity: Complexity,
    first_failing: FirstFailing<'a, E>,
    /// Hashes stand for the inputs, which can be megabytes long.
    tried_hashes: HashSet<u64>,
    hasher: RandomState,
}

impl Description {
    /// `input` still fails afterwards, even if `first_failing` gave up.
    pub fn shrink<E>(
        &self,
        input: &mut Input,
        hints: &Hints,
        first_failing: FirstFailing<E>,
    ) -> Result<(), E> {
        let text = self.write(input);
        let mut shrinker = Shrinker {
            description: self,
            hints,
            complexity: self.complexity(input, &text),
            best: input,
            first_failing,
            tried_hashes: HashSet::new(),
            hasher: RandomState::new(),
        };
        if shrinker.is_long() {
            shrinker.remove_items(Pieces::DownToQuarters)?;
        }
        if shrinker.is_long() {
            shrinker.lower_together()?;
        }
        loop {
            let before = shrinker.best.clone();
            shrinker.remove_items(Pieces::DownToItems)?;
            shrinker.lower_together()?;
            shrinker.lower_each()?;
            if *shrinker.best == before {
                shrinker.lower_in_pairs()?;
            }
            if *shrinker.best == before {
                return Ok(());
            }
        }
    }

    fn complexity(&self, input: &mut Input, text: &str) -> Complexity {
        let mut values = Vec::new();
        self.for_each_item(input, |_, item| match item {
            Value::Number(number) => values.push(number.unsigned_abs()),
            Value::Text(text) => values.extend(
                text.chars().map(rank).map(|(class, c)| u64::from(class) << 32 | u64::from(c)),
            ),
            Value::List(_) => {}
        });
        let sum_of_values = values.iter().copied().map(u128::from).sum();
        Complexity { characters: text.chars().count(), sum_of_values, values }
    }
}

impl<E> Shrinker<'_, E> {
    fn is_long(&self) -> bool {
        self.complexity.characters > LONG_INPUT_CHARS
    }

    /// Applies `edit` with each of `choices` to the best input, and keeps the first result that is
    /// simpler and still fails.
    fn try_edits<T>(
        &mut self,
        choices: impl IntoIterator<Item = T>,
        edit: impl Fn(&mut Input, T),
    ) -> Result<bool, E> {
        let mut choices = choices.into_iter().peekable();
        while choices.peek().is_some() {
            let mut batch = Vec::new();
            for choice in choices.by_ref().take(MAX_EDITS_PER_BATCH) {
                let mut edited = self.best.clone();
                edit(&mut edited, choice);
                batch.extend(self.if_worth_running(edited));
                if batch.len() == SHRINKING_BATCH {
                    break;
                }
            }
            let texts: Vec<&str> = batch.iter().map(|(_, text, _)| text.as_str()).collect();
            if let Some(index) = (self.first_failing)(&texts)? {
                (*self.best, _, self.complexity) = batch.swap_remove(index);
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn if_worth_running(&mut self, edited: Input) -> Option<(Input, String, Complexity)> {
        if edited == *self.best {
            return None;
        }
        let (mut input, text) = self.description.fit(edited)?;
        let complexity = self.description.complexity(&mut input, &text);
        let is_worth =
            complexity < self.complexity && self.tried_hashes.insert(self.hasher.hash_one(&text));
        is_worth.then_some((input, text, complexity))
    }
}
