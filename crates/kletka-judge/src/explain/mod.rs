//! Finds out why a program failed.

mod explanation;

pub use explanation::{Counterexample, Explanation, Hint, Line};
