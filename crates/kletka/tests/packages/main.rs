//! Packages of every format, judged, verified and exported by the real binary. The tests that run
//! no program are in `kletka-package/tests/formats`.

mod checkers;
mod described;
mod export;
mod files;
mod interactive;
mod kattis;
mod pascal_testlib;
mod plain;
mod polygon;
mod robot;
mod russian_text;
mod scores;
mod short_folder;
mod specification;
mod verify;
mod verifyproblem;
