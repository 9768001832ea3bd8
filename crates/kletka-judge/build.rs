//! Builds the library that is preloaded into mono, so that a school's PC needs no C compiler for it.

use std::env;
use std::path::PathBuf;

const SOURCE: &str = "support/mono_start.c";

fn main() {
    println!("cargo::rerun-if-changed={SOURCE}");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let mut compiler = cc::Build::new().warnings(false).debug(false).get_compiler().to_command();
    compiler.args(["-shared", "-s", SOURCE, "-ldl", "-o"]).arg(out.join("mono_start.so"));
    assert!(compiler.status().is_ok_and(|status| status.success()), "cannot compile {SOURCE}");
}
