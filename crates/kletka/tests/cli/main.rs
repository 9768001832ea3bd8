//! The commands for working on problems, through the real binary.

mod answers;
mod catalogue;
mod judging;
mod linking;
mod running;
mod scripts;
mod submit;
mod usage;
