//! The archive's rules, with no HTTP and no real judge. Each test runs on SQLite and on PostgreSQL.

#[macro_use]
extern crate kletka_testing;

mod playground;
mod queue;
mod quota;
mod school;
mod submissions;
mod support;
