//! Helpers for problems that a pupil solves by hand, without a program: generating the pupil's
//! variant and checking the typed answer.

use crate::{Choices, Message, compare};

/// Accepts an output with the same characters as `answer` in the same order, ignoring letter case,
/// whitespace and commas.
///
/// Use it only for answers that are unambiguous without spaces, such as a table of single digits.
pub fn typed(answer: &str, output: &str) -> Result<(), Message> {
    // Drop the marked cells: their columns count characters, but the picture of an output has one
    // cell per word.
    let unmarked = |error| Message { cells: Vec::new(), ..error };
    compare::tokens(&spelled_out(answer), &spelled_out(output)).map_err(unmarked)
}

/// Upper-cases the text, drops commas and spaces, and makes each character a separate word. Line
/// breaks are kept, so that an error can give the row and column.
fn spelled_out(text: &str) -> String {
    let matters = |&c: &char| c == '\n' || !(c.is_whitespace() || c == ',');
    let characters = text.chars().filter(matters);
    characters.flat_map(char::to_uppercase).flat_map(|c| [c, ' ']).collect()
}

impl Choices {
    /// Calls `make` until its result passes `is_good`, at most `tries` times, and returns the last
    /// result, good or not. The bound is needed because replayed draws may never give a good one.
    pub fn until<T>(
        &mut self,
        tries: u32,
        make: impl Fn(&mut Self) -> T,
        is_good: impl Fn(&T) -> bool,
    ) -> T {
        (1..tries).map(|_| make(self)).find(is_good).unwrap_or_else(|| make(self))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spacing_and_case_do_not_matter() {
        for output in ["01ab", " 0 1\r\n\nA\tB ", "0,\u{a0}1, a, b"] {
            assert_eq!(typed("0 1\nA B\n", output), Ok(()));
        }
        for output in ["", "01a", "01abb", "10ab", "-01ab"] {
            assert!(typed("0 1\nA B\n", output).is_err());
        }
    }

    #[test]
    fn the_search_for_a_good_draw_ends() {
        let draw = |choices: &mut Choices| choices.int(0..=9);
        assert_eq!(Choices::replay(vec![1, 7, 9]).until(5, draw, |&n| n > 5), 7);
        assert_eq!(Choices::replay(vec![]).until(5, draw, |&n| n > 5), 0);
    }
}
