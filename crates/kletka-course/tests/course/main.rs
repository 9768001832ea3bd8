//! Checks on the course that run no program: `kletka verify` judges the example solutions.

mod by_hand;
mod common;
mod folders;
mod logic;
mod neighbours;
mod olympiad;
mod search;
mod simulate;
mod walk;
