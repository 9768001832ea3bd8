//! Shrinks a failing input by editing its *record*: the random numbers (*draws*) that generated it.
//!
//! Any edited record gives a valid input. Generating costs microseconds and a run milliseconds,
//! so an edit is run only when its text is new and simpler. Edits that remove much come first.

use std::collections::HashSet;
use std::ops::Range;

use super::case::{Case, Generate, HEADER_DRAWS, fingerprint, halvings};
use super::table::Table;

/// How many inputs are run side by side. It is fixed so that every machine finds the same input.
pub(super) const BATCH: usize = 2;

/// Longer records skip the passes that edit one draw at a time.
const MAX_DRAWS_FOR_SINGLE_EDITS: usize = 128;

/// Says which of at most [`BATCH`] inputs is the first to fail, or gives up with an error.
pub(super) type FirstFailing<'a, E> = &'a mut dyn FnMut(&[&str]) -> Result<Option<usize>, E>;

/// Replaces `case` with a simpler failing one. It remains a failing case even after an error.
pub(super) fn shrink<E>(
    generate: Generate,
    case: &mut Case,
    first_failing: FirstFailing<E>,
) -> Result<(), E> {
    let tried = HashSet::from([fingerprint(&case.input)]);
    let mut shrinker = Shrinker { generate, best: case, first_failing, tried };
    loop {
        let before = shrinker.best.input.clone();
        while shrinker.crop_table()? || shrinker.lower_count()? {}
        shrinker.zero_blocks()?;
        if shrinker.best.record.len() <= MAX_DRAWS_FOR_SINGLE_EDITS {
            shrinker.lower_values()?;
            if shrinker.best.input == before {
                shrinker.delete_draws()?;
                shrinker.shift_values()?;
            }
        }
        if shrinker.best.input == before {
            return Ok(());
        }
    }
}

struct Shrinker<'a, E> {
    generate: Generate<'a>,
    best: &'a mut Case,
    first_failing: FirstFailing<'a, E>,
    tried: HashSet<u64>,
}

impl<E> Shrinker<'_, E> {
    /// Adopts the first of `records` that is simpler and fails.
    fn adopt(&mut self, records: impl IntoIterator<Item = Vec<u64>>) -> Result<bool, E> {
        let mut records = records.into_iter();
        loop {
            let mut batch: Vec<Case> = Vec::new();
            while batch.len() < BATCH
                && let Some(record) = records.next()
            {
                let case = self.replay(record);
                if !case.is_simpler_than(self.best) {
                    continue;
                }
                if case.input == self.best.input && batch.is_empty() {
                    *self.best = case;
                    return Ok(true);
                }
                if self.tried.insert(fingerprint(&case.input)) {
                    batch.push(case);
                }
            }
            if batch.is_empty() {
                return Ok(false);
            }
            let inputs: Vec<&str> = batch.iter().map(|case| case.input.as_str()).collect();
            if let Some(index) = (self.first_failing)(&inputs)? {
                // The later inputs of the batch may fail too, so allow them to be tried again.
                for input in &inputs[index + 1..] {
                    self.tried.remove(&fingerprint(input));
                }
                *self.best = batch.swap_remove(index);
                return Ok(true);
            }
        }
    }

    fn replay(&self, record: Vec<u64>) -> Case {
        Case::replayed(self.generate, self.best.size, record)
    }

    fn with_draw(&self, at: usize, draw: u64) -> Vec<u64> {
        let mut record = self.best.record.clone();
        if let Some(place) = record.get_mut(at) {
            *place = draw;
        }
        record
    }

    /// Removes whole rows and columns, so that the cells that stay keep their neighbours.
    fn crop_table(&mut self) -> Result<bool, E> {
        let record = self.best.record.clone();
        for table in Table::guesses(&record) {
            let crops = table.crops(&record);
            let Some(crop) = crops.first() else { continue };
            let cropped = table.cropped(&record, crop);
            let is_guess_right = cropped.len() == self.replay(cropped).record.len();
            if is_guess_right
                && self.adopt(crops.iter().map(|crop| table.cropped(&record, crop)))?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Lowers one of the first draws, which is probably a count, and deletes a block of as many
    /// draws as the generator then no longer uses.
    fn lower_count(&mut self) -> Result<bool, E> {
        let len = self.best.record.len();
        for at in 0..len.min(HEADER_DRAWS) {
            let draw = self.best.record[at];
            for step in halvings(draw as usize) {
                let lowered = self.with_draw(at, draw - step as u64);
                let freed = len.saturating_sub(self.replay(lowered.clone()).record.len());
                if freed == 0 {
                    break;
                }
                let ends = (at + 1 + freed..=len).rev().step_by(freed);
                let mut ends: Vec<usize> = ends.collect();
                // Also try deleting the earliest draws, in case the blocks do not divide the record
                // evenly.
                ends.extend((1..=2).map(|skip| at + skip + freed).filter(|&end| end <= len));
                if ends.len() > 16 {
                    ends.drain(2..ends.len() - 4);
                }
                if self.adopt(ends.into_iter().map(|end| without(&lowered, end - freed..end)))? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Zeroes ever shorter blocks, from the end.
    fn zero_blocks(&mut self) -> Result<(), E> {
        let len = self.best.record.len();
        for block in halvings(len).filter(|&block| block > 1 && len / block <= 16) {
            let mut starts = (0..len).step_by(block).rev();
            loop {
                let record = self.best.record.clone();
                let zeroed = starts.by_ref().map(|start| {
                    let mut record = record.clone();
                    record.iter_mut().skip(start).take(block).for_each(|draw| *draw = 0);
                    record
                });
                if !self.adopt(zeroed)? {
                    break;
                }
            }
        }
        for head in 1..len.min(HEADER_DRAWS) {
            self.adopt([self.best.record.iter().take(head).copied().collect()])?;
        }
        Ok(())
    }

    /// Tries the few simplest values of each draw, and then finds its threshold by bisection.
    fn lower_values(&mut self) -> Result<(), E> {
        const SIMPLEST_VALUES: u64 = 4;
        for at in 0..self.best.record.len() {
            let Some(&draw) = self.best.record.get(at) else { break };
            let simplest: Vec<_> =
                (0..draw.min(SIMPLEST_VALUES)).map(|low| self.with_draw(at, low)).collect();
            if self.adopt(simplest)? || draw <= SIMPLEST_VALUES {
                continue;
            }
            // Consecutive draws give values of opposite sign, so also try the draw two below.
            if !self.adopt([self.with_draw(at, draw - 1), self.with_draw(at, draw - 2)])? {
                continue;
            }
            let mut passing = SIMPLEST_VALUES - 1;
            while let Some(&failing) = self.best.record.get(at)
                && failing > passing + 1
            {
                let middle = passing.midpoint(failing);
                if !self.adopt([self.with_draw(at, middle)])? {
                    passing = middle;
                }
            }
        }
        Ok(())
    }

    /// Deletes short blocks anywhere, for generators whose items take a varying number of draws.
    fn delete_draws(&mut self) -> Result<bool, E> {
        let record = self.best.record.clone();
        let mut edits = Vec::new();
        for block in (1..=4).rev() {
            for start in 0..(record.len() + 1).saturating_sub(block) {
                let deleted = without(&record, start..start + block);
                for count in (0..start.min(HEADER_DRAWS)).filter(|&at| record[at] > 0) {
                    let mut lowered = deleted.clone();
                    lowered[count] -= 1;
                    edits.push(lowered);
                }
                edits.push(deleted);
            }
        }
        edits.retain(|edit| self.replay(edit.clone()).input.len() < self.best.input.len());
        self.adopt(edits.into_iter().take(24))
    }

    /// Lowers nearly equal draws together, which preserves a tie or two adjacent cells.
    fn shift_values(&mut self) -> Result<bool, E> {
        let record = self.best.record.clone();
        let mut large: Vec<u64> = record.iter().copied().filter(|&draw| draw > 8).collect();
        large.sort_unstable();
        large.dedup();
        let edits = large.into_iter().flat_map(|centre| {
            let near = move |draw: u64| draw > 8 && draw.abs_diff(centre) <= 2;
            let lowered = |to: u64| {
                let lower = |&draw: &u64| if near(draw) { draw + to - centre } else { draw };
                record.iter().map(lower).collect()
            };
            [lowered(2), lowered(6)]
        });
        self.adopt(edits.collect::<Vec<_>>())
    }
}

fn without(record: &[u64], block: Range<usize>) -> Vec<u64> {
    [&record[..block.start], &record[block.end..]].concat()
}

#[cfg(test)]
mod tests {
    use kletka_kit::Choices;

    use super::super::case::tests::matrix;
    use super::*;

    fn rows(input: &str) -> Vec<Vec<i64>> {
        let numbers = |line: &str| line.split(' ').map(|word| word.parse().unwrap()).collect();
        input.lines().skip(1).map(numbers).collect()
    }

    /// What the first failing input of each of several searches shrinks to, and the most runs.
    fn shrunk(
        generate: Generate,
        size: i32,
        fails: impl Fn(&[Vec<i64>]) -> bool,
    ) -> (Vec<String>, usize) {
        let cases = (0..).map(|seed| Case::drawn(generate, size, Choices::varied(seed)));
        let mut most_runs = 0;
        let results = cases.filter(|case| fails(&rows(&case.input))).take(12).map(|mut case| {
            let mut runs = 0;
            let mut first_failing = |inputs: &[&str]| {
                runs += inputs.len();
                Ok::<_, ()>(inputs.iter().position(|input| fails(&rows(input))))
            };
            shrink(generate, &mut case, &mut first_failing).unwrap();
            most_runs = most_runs.max(runs);
            case.input
        });
        let mut results: Vec<String> = results.collect();
        results.sort();
        results.dedup();
        (results, most_runs)
    }

    #[test]
    fn a_threshold_is_found_exactly() {
        let (inputs, runs) = shrunk(&matrix, 9, |a| a.iter().flatten().any(|&x| x > 32767));
        assert_eq!(inputs, ["1 1\n32768\n"]);
        assert!(runs <= 50, "{runs}");
    }

    #[test]
    fn cells_keep_their_neighbours_while_the_table_is_cropped() {
        let falls =
            |a: &[Vec<i64>]| a.windows(2).any(|w| w[0].iter().zip(&w[1]).any(|(x, y)| x > y));
        let (inputs, runs) = shrunk(&matrix, 9, falls);
        assert_eq!(inputs, ["2 1\n2\n1\n"]);
        assert!(runs <= 60, "{runs}");
    }

    #[test]
    fn a_side_shrinks_to_the_first_that_is_too_long() {
        let (inputs, _) = shrunk(&matrix, 100, |a| a[0].len() > 20);
        assert_eq!(inputs, [format!("1 21\n{}1\n", "1 ".repeat(20))]);
    }

    #[test]
    fn items_leave_a_list_from_anywhere() {
        let points = |size: i32, choices: &mut Choices| {
            let count = choices.int(1..=size);
            let point = |_| format!("{} {}\n", choices.value(0..=1000), choices.value(0..=1000));
            format!("{count}\n{}", (0..count).map(point).collect::<String>())
        };
        let (inputs, _) = shrunk(&points, 30, |a| a.iter().any(|point| point[1] == 1000));
        assert_eq!(inputs, ["1\n0 1000\n"]);
    }

    #[test]
    fn giving_up_leaves_a_failing_input() {
        let mut case = Case::replayed(&matrix, 9, vec![8; 83]);
        let mut answers = [Ok(Some(1)), Err("spent")].into_iter();
        let mut adopted = None;
        let mut first_failing = |inputs: &[&str]| {
            adopted.get_or_insert_with(|| inputs[1].to_owned());
            answers.next().unwrap()
        };
        assert_eq!(shrink(&matrix, &mut case, &mut first_failing), Err("spent"));
        assert_eq!(Some(case.input), adopted);
    }
}
