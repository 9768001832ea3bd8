//! Guesses what a beginner meant to write. Each guess is a [`Repair`]: advice, and the source
//! edited to follow it.
//!
//! Nothing is run here. `explain` compiles and runs the repaired sources, and shows the advice of
//! the one that works. So a guess may be wrong, unless it is marked `is_sure`: that one is shown
//! even if no run confirms it.

mod arrays;
mod blocks;
mod hang;
pub(crate) mod outline;
pub(crate) mod python;
mod repair;
mod rules;
mod spelling;
pub(crate) mod tokens;
mod variables;

pub(crate) use self::arrays::{has_arrays, reword_if_no_arrays};
pub(crate) use self::hang::likely_cause_of_hang;
use self::outline::Outline;
pub(crate) use self::repair::{Repair, Symptom};
use crate::faults::Fault;
use crate::{Code, Family, Language};

/// A beginner's program is far shorter, and the guessing takes quadratic time.
pub(crate) const MAX_SOURCE_BYTES: usize = 16 << 10;

pub(crate) fn has_guesses_for(language: &Language, code: &Code) -> bool {
    code.text.len() <= MAX_SOURCE_BYTES
        && !language.recipe.own_dialect
        && tokens::Dialect::of(code).is_some()
}

/// Repairs for the first error in a compiler's log, likeliest first.
pub(crate) fn for_compile_error(code: &Code, error: &Fault) -> Vec<Repair> {
    let mut repairs = rules::for_compile_error(code, error);
    repairs.extend(spelling::for_error(code, error));
    if let Some(outline) = Outline::of(code) {
        repairs.extend(blocks::for_compile_error(&outline, error));
    }
    repairs
}

/// Repairs for a program that compiles. Python has more, from [`python`].
pub(crate) fn for_failed_run(code: &Code, crash: Option<&Fault>) -> Vec<Repair> {
    let mut repairs = Vec::new();
    if code.family == Family::Python {
        repairs.extend(crash.iter().flat_map(|crash| spelling::for_error(code, crash)));
        repairs.extend(spelling::for_names_used_once(code));
    }
    if let Some(outline) = Outline::of(code) {
        repairs.extend(blocks::empty_bodies(&outline));
        repairs.extend(variables::repairs(&outline));
        repairs.extend(rules::for_failed_run(code));
        repairs.extend(blocks::for_failed_run(&outline));
    }
    repairs
}
