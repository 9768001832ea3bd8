//! Compiles this crate a second time, as the stand-alone interpreter that the library embeds.
//!
//! Cargo cannot yet depend on an executable, so rustc is called directly. The interpreter is
//! optimised in every profile, because time limits apply to it.

use std::env;
use std::path::Path;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rustc-check-cfg=cfg(standalone)");
    let variable = |name| env::var(name).expect("Cargo sets this variable");
    let mut rustc = Command::new(variable("RUSTC"));
    rustc.args(["src/lib.rs", "--crate-name=kumir", "--crate-type=bin", "--edition=2024"]);
    rustc.args(["--cfg=standalone", "--cap-lints=allow", "--target", &variable("TARGET")]);
    rustc.args(["-Copt-level=3", "-Ccodegen-units=1", "-Cpanic=abort", "-Cstrip=symbols"]);
    rustc.args(variable("CARGO_ENCODED_RUSTFLAGS").split('\x1f').filter(|flag| !flag.is_empty()));
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    rustc.arg("-o").arg(Path::new(&variable("OUT_DIR")).join("kumir"));
    assert!(rustc.status().expect("rustc starts").success(), "the interpreter did not compile");
}
