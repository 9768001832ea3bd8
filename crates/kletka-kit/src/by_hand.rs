//! For problems that a pupil works by hand: choosing a variant and judging a typed answer.

use crate::{Choices, Message, compare};

/// The same characters in the same order, whatever their case and the blanks or commas between.
///
/// Only for answers that stay unambiguous without blanks, such as a table of single digits.
pub fn typed(answer: &str, output: &str) -> Result<(), Message> {
    // The marks count characters, and a picture of the output shows words.
    let unmarked = |error| Message { cells: Vec::new(), ..error };
    compare::tokens(&spelled_out(answer), &spelled_out(output)).map_err(unmarked)
}

/// Each character as a word of its own. Lines are kept, so that a complaint can name a cell.
fn spelled_out(text: &str) -> String {
    let matters = |&c: &char| c == '\n' || !(c.is_whitespace() || c == ',');
    let characters = text.chars().filter(matters);
    characters.flat_map(char::to_uppercase).flat_map(|c| [c, ' ']).collect()
}

impl Choices {
    /// The first thing made that is good, or else the last of `tries`: a replayed record may never
    /// give a good one.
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
