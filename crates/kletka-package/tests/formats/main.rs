//! Packages of every format, read and written by the library. No program is run: the tests that
//! need one are in `kletka/tests/packages`.

mod export;
mod files;
mod kattis;
mod pairs;
mod pcms;
mod plain;
mod polygon;
mod reading;
mod seven_zip;
mod statements;
