//! This build against release 0.1.0, on the same work. The two take turns, so that both meet the
//! same load.
//!
//! `cargo bench --bench releases -- PATH-TO-0.1.0 [start] [pages] [commands] [site] [postgres]`

#[path = "../classroom/mod.rs"]
mod classroom;
mod commands;
#[path = "../homework/mod.rs"]
mod homework;
#[path = "../measure/mod.rs"]
mod measure;
mod pages;
mod postgres;
#[path = "../program/mod.rs"]
mod program;
mod sending;
mod site;
mod start;
mod table;

use kletka_testing::Kletka;

/// Gives a new working folder for this build, and one for 0.1.0.
type Builds<'a> = &'a dyn Fn() -> [Kletka; 2];

fn main() {
    let words = measure::chosen_words();
    let Some((earlier, chosen)) = words.split_first() else {
        return println!("name the build to compare with: --bench releases -- PATH-TO-0.1.0");
    };
    let this = || Kletka::new().with_env("PATH", program::PATH);
    let builds = || [this(), this().with_binary(earlier)];
    let sections = [
        ("start", start::compare as fn(Builds)),
        ("pages", pages::compare),
        ("commands", commands::compare),
        ("site", site::compare),
        ("postgres", postgres::compare),
    ];
    for (name, compare) in sections {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            table::heading(name);
            compare(&builds);
        }
    }
}
