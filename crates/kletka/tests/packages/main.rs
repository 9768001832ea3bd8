//! Packages of every format, read, judged, verified and exported by the real binary.
//!
//! Nearly every fixture is the same task: read `n` and print `2n`.

mod checkers;
mod described;
mod export;
mod files;
mod fixture;
mod interactive;
mod kattis;
mod pairs;
mod pascal_testlib;
mod pcms;
mod plain;
mod polygon;
mod robot;
mod russian_text;
mod scores;
mod seven_zip;
mod short_folder;
mod specification;
mod statements;
mod verify;
mod verifyproblem;
