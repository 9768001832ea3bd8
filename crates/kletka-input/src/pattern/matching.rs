//! Matches a text against a pattern.
//!
//! The `regex` crate would have to be compiled anew for each value of a count such as `{m}`, and
//! refuses `{1,100000}`. Here each piece maps the set of positions where it may start to the set
//! where it may end, which takes linear time for the patterns that statements have.

use std::collections::HashSet;

use super::{Alphabet, Pattern, Piece};
use crate::Decimal;

/// The work allowed for each character. Only deeply nested counts need more, and then the text is
/// taken not to match.
const STEPS_PER_CHARACTER: usize = 200;
const BASE_STEPS: usize = 100_000;

/// Positions in the text, ascending and without repeats.
type Positions = Vec<usize>;

struct Matcher<'a> {
    text: Vec<char>,
    bindings: &'a [Decimal],
    steps_left: usize,
}

impl Pattern {
    pub fn matches(&self, text: &str, bindings: &[Decimal]) -> bool {
        let text: Vec<char> = text.chars().collect();
        let (length, steps_left) = (text.len(), BASE_STEPS + STEPS_PER_CHARACTER * text.len());
        let ends = Matcher { text, bindings, steps_left }.ends(&self.piece, vec![0]);
        ends.is_some_and(|ends| ends.last() == Some(&length))
    }
}

impl Matcher<'_> {
    /// `None` if the steps ran out.
    fn ends(&mut self, piece: &Piece, starts: Positions) -> Option<Positions> {
        self.steps_left = self.steps_left.checked_sub(starts.len() + 1)?;
        match piece {
            Piece::Character(alphabet) => self.ends_of_run(alphabet, &starts, 1, 1),
            Piece::Sequence(parts) => parts.iter().try_fold(starts, |at, part| self.ends(part, at)),
            Piece::Choice(options) => {
                let mut ends = Vec::new();
                for option in options {
                    ends.extend(self.ends(option, starts.clone())?);
                }
                ends.sort_unstable();
                ends.dedup();
                Some(ends)
            }
            Piece::Repeat(repeat) => {
                let (part, count) = &**repeat;
                let Some(count) = count.range(self.bindings) else { return Some(Vec::new()) };
                let (least, most) = count.into_inner();
                match part {
                    Piece::Character(alphabet) => self.ends_of_run(alphabet, &starts, least, most),
                    _ => self.ends_of_repeat(part, starts, least, most),
                }
            }
        }
    }

    fn ends_of_run(
        &mut self,
        alphabet: &Alphabet,
        starts: &[usize],
        least: usize,
        most: usize,
    ) -> Option<Positions> {
        let mut ends: Positions = Vec::new();
        // All characters from the current start up to here are in the alphabet.
        let mut run_end = 0;
        for &start in starts {
            run_end = run_end.max(start);
            let (before, limit) = (run_end, start.saturating_add(most).min(self.text.len()));
            while run_end < limit && alphabet.contains(self.text[run_end]) {
                run_end += 1;
            }
            self.steps_left = self.steps_left.checked_sub(run_end - before)?;
            let first_new = ends.last().map_or(0, |last| last + 1);
            ends.extend(start.saturating_add(least).max(first_new)..=run_end);
        }
        Some(ends)
    }

    fn ends_of_repeat(
        &mut self,
        part: &Piece,
        mut frontier: Positions,
        least: usize,
        most: usize,
    ) -> Option<Positions> {
        for _ in 0..least {
            if frontier.is_empty() {
                break;
            }
            frontier = self.ends(part, frontier)?;
        }
        // Past the least count, reaching a position again with more repetitions adds nothing.
        let mut reached: HashSet<usize> = frontier.iter().copied().collect();
        for _ in least..most {
            if frontier.is_empty() {
                break;
            }
            frontier = self.ends(part, frontier)?;
            frontier.retain(|&end| reached.insert(end));
        }
        let mut ends: Positions = reached.into_iter().collect();
        ends.sort_unstable();
        Some(ends)
    }
}
