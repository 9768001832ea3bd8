//! The commands for working on problems, through the real binary.

mod answers;
mod catalogue;
mod judging;
mod running;
mod scripts;
mod submit;
mod usage;
