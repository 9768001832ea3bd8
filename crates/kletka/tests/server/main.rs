//! The site's store, queue and processes. Each storage test runs on SQLite and on PostgreSQL.

#[macro_use]
extern crate kletka_testing;

mod support;

mod accounts;
mod cache;
mod catalogue;
mod cluster;
mod commands;
mod descriptors;
mod faults;
mod opening;
mod playground;
mod queue;
mod quota;
mod ratings;
mod recovery;
mod school;
mod stopping;
mod submissions;
mod upgrades;
