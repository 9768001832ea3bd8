//! The site's store, queue and processes. Each storage test runs on SQLite and on PostgreSQL.

/// Runs each of these functions of a [`support::Database`] as two tests.
macro_rules! on_both {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            use crate::support::Database;

            #[test]
            fn sqlite() {
                super::$test(&Database::sqlite());
            }

            #[test]
            fn postgres() {
                super::$test(&Database::postgres());
            }
        }
    )*};
}

#[path = "../common/mod.rs"]
mod common;
mod support;

mod accounts;
mod catalogue;
mod cluster;
mod commands;
mod faults;
mod queue;
mod ratings;
mod school;
mod stopping;
mod submissions;
mod upgrades;
