//! Damage to the judge's cache changes no verdict, and `doctor` reports it.

use std::fs;
use std::os::unix::fs::{FileExt, MetadataExt};
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::fixture::Sum;

/// C++ with a small header in the place of <bits/stdc++.h>, which takes seconds to precompile.
const SMALL_CPP: &str = r#"
like = "cpp"
precompiled.header = "cstdlib"
precompiled.compile = [
    "{tool}", "-std=gnu++17", "-DONLINE_JUDGE", "{flags}", "{preferred}",
    "-x", "c++-header", "-c", "-o", "header.gch", "header.h",
]
"#;
const SOURCE: &str = "#include <cstdlib>\n#include <cstdio>\nint main() { std::puts(\"5\"); }";

fn only_entry(folder: &Path) -> PathBuf {
    let mut entries: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    assert_eq!(entries.len(), 1, "{entries:?}");
    entries.remove(0)
}

/// A problem with a cache of its own, and the folder of its precompiled header.
fn with_header() -> (Sum, PathBuf) {
    let sum = Sum::new();
    sum.kletka.file("kletka-data/languages/cpp.toml", SMALL_CPP);
    // `doctor` would spend seconds on these.
    for id in ["java", "rust", "pypy", "javascript"] {
        let absent = format!("like = '{id}'\nprograms = ['absent']");
        sum.kletka.file(&format!("kletka-data/languages/{id}.toml"), absent);
    }
    let cache = sum.kletka.folder().join("cache");
    let sum = sum.with_env("KLETKA_CACHE", cache.to_str().unwrap());
    sum.judge("a.cpp", SOURCE).is("AC");
    (sum, only_entry(&cache.join("headers")))
}

fn truncate(path: &Path) {
    let file = fs::File::options().write(true).open(path).unwrap();
    file.set_len(file.metadata().unwrap().len() / 2).unwrap();
}

/// Changes the header as a failing disk would: with no trace in its size and times.
fn rot(folder: &Path) {
    let file = fs::File::options().write(true).open(folder.join("cstdlib.gch")).unwrap();
    let length = file.metadata().unwrap().len();
    file.write_all_at(&vec![0xff; length as usize - 100_000], 100_000).unwrap();
    let now = file.metadata().unwrap();
    let path = folder.join("seal.json");
    let mut seal: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    seal["stamp"] = format!("{} {length} {}.{}", now.ino(), now.ctime(), now.ctime_nsec()).into();
    fs::write(path, seal.to_string()).unwrap();
}

#[test]
fn a_damaged_header_is_built_again() {
    let (sum, folder) = with_header();
    let length = || fs::metadata(folder.join("cstdlib.gch")).unwrap().len();
    let whole = length();
    truncate(&folder.join("cstdlib.gch"));
    sum.judge("a.cpp", SOURCE).is("AC");
    assert!(length() > whole * 3 / 4);

    truncate(&folder.join("cstdlib"));
    sum.judge("a.cpp", format!("#include <cstdlib>\n{SOURCE}")).is("AC");

    rot(&folder);
    sum.judge("a.cpp", SOURCE).is("AC");
    assert!(!folder.join("seal.json").exists(), "the header is still trusted");
}

#[test]
fn doctor_reports_damage_once() {
    let (sum, folder) = with_header();
    let errors = || sum.kletka.run(&["doctor", "--json"]).succeeds().json()["errors"].to_string();
    rot(&folder);
    sum.kletka.file("cache/private/programs/checker.entry", "damaged");
    let first = errors();
    assert!(first.contains("cstdlib.gch") && first.contains("checker.entry"), "{first}");
    assert_eq!(errors(), "[]");
}
