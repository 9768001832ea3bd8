//! Answer problems: every variant is worth working, and any way of typing its answer passes.

use std::collections::HashMap;

use kletka_kit::Picture;
use kletka_problem::{CheckError, Kind, PartRuling, Problem, Variant};

use crate::common::{logic, numbers, ruling, text};
use crate::folders::{PROBLEMS, assert_captions_exist, of_kind};
use crate::neighbours::{cells, field, life_step, lit_flags, perimeter};
use crate::walk::turned;

const SEEDS: u64 = 300;

/// A variant with its problem.
pub struct Drawn {
    pub input: String,
    problem: &'static Problem,
    variant: Variant,
}

impl Drawn {
    pub fn check(&self, typed: &str) -> Result<(), CheckError> {
        match self.problem.check_typed(Some(&self.variant), typed).unwrap().remove(0) {
            PartRuling::Right => Ok(()),
            PartRuling::Rejected(fault) => Err(fault),
        }
    }

    fn picture(&self) -> Option<Picture> {
        self.problem.draw_variant(&self.input)
    }
}

pub fn variants(slug: &str) -> impl Iterator<Item = (Drawn, String)> {
    let problem = PROBLEMS.iter().find(|problem| problem.slug == slug).unwrap();
    (0..SEEDS).map(move |seed| {
        let variant = problem.native_variant(seed).unwrap().unwrap();
        let (input, answer) = (variant.input.clone(), variant.answer.clone());
        (Drawn { input, problem, variant }, answer)
    })
}

#[test]
fn variants_are_stable_drawn_and_hard_to_guess() {
    for problem in of_kind(Kind::Answer) {
        let slug = &problem.slug;
        let mut pupils_by_answer: HashMap<String, u64> = HashMap::new();
        for (variant, answer) in variants(slug) {
            assert_captions_exist(&variant.picture().expect(slug));
            let respaced = format!("  {}", answer.replace(' ', " \t").replace('\n', " \r\n\n"));
            for typed in [respaced, answer.to_lowercase(), answer.replace('\n', " ")] {
                assert_eq!(variant.check(&typed), Ok(()), "{slug}: {typed}");
            }
            *pupils_by_answer.entry(answer).or_default() += 1;
        }
        let best_guess = pupils_by_answer.values().max().unwrap();
        assert!(best_guess * 20 <= SEEDS, "{slug}: one answer fits {best_guess} of {SEEDS}");
        assert_eq!(problem.native_variant(7), problem.native_variant(7));
        assert!(problem.tests.is_empty(), "{slug}");
    }
}

#[test]
fn only_a_clockwise_turn_gives_the_turned_table() {
    for (variant, answer) in variants("rotate-by-hand") {
        let mut table = numbers(&variant.input).split_off(1);
        assert_eq!(answer, text(&turned(&table)));
        for turns in 1..=4 {
            table = turned(&table);
            let reflected: Vec<_> = table.iter().rev().cloned().collect();
            assert_eq!(variant.check(&text(&table).replace(' ', "")).is_ok(), turns == 1);
            assert!(variant.check(&text(&reflected)).is_err());
        }
    }
}

#[test]
fn each_shape_is_a_valid_one_with_a_dent_and_a_two_digit_perimeter() {
    for (variant, answer) in variants("perimeter-by-hand") {
        let rows: Vec<Vec<char>> =
            variant.input.lines().skip(1).map(|r| r.chars().collect()).collect();
        let mut lengths = Vec::new();
        for rows in rows.chunks(rows[0].len()) {
            let cut = cells(rows).into_iter().filter(|cell| cell.1 == '#');
            let shape: Vec<Vec<i64>> = cut.map(|cell| cell.0.to_vec()).collect();
            assert_eq!(
                logic("perimeter").validate(&format!("{}\n{}", shape.len(), text(&shape))),
                Ok(())
            );
            let span = |axis: usize| {
                let places = shape.iter().map(|cell| cell[axis]);
                places.clone().max().unwrap() - places.min().unwrap() + 1
            };
            let length = perimeter(&shape) as i64;
            assert!(length > 2 * (span(0) + span(1)) && (10..100).contains(&length));
            lengths.push(length);
        }
        assert_eq!(answer, text(&[lengths]));
    }
}

#[test]
fn some_flags_are_lit_and_some_are_not() {
    for (variant, answer) in variants("minesweeper-by-hand") {
        let lit = lit_flags(&variant.input);
        let flags = field(&variant.input).into_iter().filter(|cell| cell.1 == 'F');
        let lettered = flags.zip("ABCDEFGHJKLM".chars());
        let letters: String = lettered
            .filter(|(flag, _)| lit.contains(&flag.0.to_vec()))
            .map(|flag| flag.1)
            .collect();
        assert_eq!(answer.replace([' ', '\n'], ""), letters);
        assert!((4..=8).contains(&letters.len()));
    }
}

#[test]
fn lit_flags_may_be_typed_in_any_order_and_in_cyrillic_lookalikes() {
    let judge = |typed| ruling("minesweeper-by-hand", "1 6\nF0F*F0\n", typed);
    for typed in ["cab", "B, C, A", "с а в"] {
        assert_eq!(judge(typed), Ok(()));
    }
    for typed in ["ab", "abcd", "aabc"] {
        assert!(judge(typed).is_err());
    }
}

#[test]
fn a_life_step_has_a_birth_a_death_and_a_survivor() {
    for (variant, answer) in variants("life-by-hand") {
        let before = numbers(&variant.input).split_off(1);
        let after = life_step(&before);
        assert_eq!(answer, text(&after));
        let changes: Vec<_> = before.concat().into_iter().zip(after.concat()).collect();
        assert!([(0, 1), (1, 0), (1, 1)].iter().all(|change| changes.contains(change)));
    }
}
