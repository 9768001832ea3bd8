//! What the tests of the server share with its benchmarks.

// Each of them uses its own part of this.
#![allow(dead_code, unused_imports)]

mod client;
#[path = "../../../../kletka-archive/tests/store/support/mod.rs"]
mod in_process;
pub mod sum;

pub use client::Client;
pub use in_process::*;
pub use kletka_testing::Postgres;
