//! The flags of a small quilt, counted by hand.
//!
//! One total would be easy to guess, so the pupil gives a count for each row.

use kletka_kit::{Choices, Grid, Message, Picture, Reader, Task, compare};

use super::flags::{Flags, counts_by_top_row, every_flag, patchwork, to_text};

const WIDTH: i32 = 4;

pub struct FlagsByHand;

impl Task for FlagsByHand {
    type Input = Grid<char>;

    fn read(reader: &mut Reader) -> Result<Grid<char>, Message> {
        Flags::read(reader)
    }

    fn solve(cloth: &Grid<char>) -> String {
        let counts = asked_counts(cloth);
        Grid::from_cells(1, counts.len() as i32, counts).to_text()
    }

    fn check(_cloth: &Grid<char>, answer: &str, output: &str) -> Result<(), Message> {
        compare::typed(answer, output)
    }

    fn generate(size: i32, choices: &mut Choices) -> String {
        let cloth = |choices: &mut Choices| patchwork(size.clamp(8, 10), WIDTH, 3, 4, choices);
        to_text(&choices.until(1000, cloth, needs_every_rule))
    }

    fn draw_input(cloth: &Grid<char>) -> Option<Picture> {
        Flags::draw_input(cloth)
    }

    fn figure(name: &str) -> Option<Picture> {
        Flags::figure(name)
    }
}

/// No flag starts in the last two rows.
fn asked_counts(cloth: &Grid<char>) -> Vec<usize> {
    let mut counts = counts_by_top_row(cloth);
    counts.truncate(counts.len().saturating_sub(2));
    counts
}

/// Whether there are wide flags and thick ones, and the counts are varied single digits, which can
/// be typed without spaces.
fn needs_every_rule(cloth: &Grid<char>) -> bool {
    let counts = asked_counts(cloth);
    let different = (0..=9).filter(|digit| counts.contains(digit)).count();
    if different < 4 || counts.iter().any(|&count| count > 9) {
        return false;
    }
    let flags = every_flag(cloth);
    flags.iter().any(|(first, last)| last.row - first.row >= 5)
        && flags.iter().any(|(first, last)| last.col - first.col >= 2)
}
