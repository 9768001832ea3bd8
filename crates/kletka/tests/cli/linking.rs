//! The linker's flags in `.cargo/config.toml` must not cost the binary its usual protection.

use std::process::Command;

#[test]
fn the_binary_is_position_independent_with_full_relro() {
    let mut readelf = Command::new("readelf");
    readelf.args(["--dynamic", "--program-headers", kletka_testing::binary()]).env("LC_ALL", "C");
    let headers = String::from_utf8(readelf.output().unwrap().stdout).unwrap();
    for mark in ["GNU_RELRO", "BIND_NOW", "PIE"] {
        assert!(headers.contains(mark), "no {mark} in:\n{headers}");
    }
}
