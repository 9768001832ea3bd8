//! The commands for working on problems, through the real binary.

#[path = "../common/mod.rs"]
mod common;

mod answers;
mod catalogue;
mod judging;
mod running;
mod submit;
mod usage;
