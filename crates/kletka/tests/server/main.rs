//! The site's processes and commands, and what they store. Each storage test runs on SQLite and on PostgreSQL.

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
mod ratings;
mod recovery;
mod releases;
mod school;
mod stopping;
mod upgrades;
