//! The archive in a test's own process. The binary's tests and benchmarks use this too.

// Each of them uses its own part.
#![allow(dead_code, unused_imports)]

mod puppet;
pub mod school;
mod store;

use std::thread::sleep;
use std::time::{Duration, Instant};

pub use kletka_testing::Database;
pub use puppet::Puppet;
pub use store::{OPERATOR, PASSWORD, Store, account, program, refusal};

/// Generous, because the machine may be busy with other tests.
pub const PATIENCE: Duration = Duration::from_secs(180);

#[track_caller]
pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "waited in vain for {what}");
        sleep((start.elapsed() / 4).clamp(Duration::from_millis(5), Duration::from_millis(100)));
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    wait_for(what, || is_so().then_some(()));
}
