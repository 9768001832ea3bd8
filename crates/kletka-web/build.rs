//! Lists the scripts and styles for embedding, and bundles the code editor into `OUT_DIR/editor.js`.
//!
//! Bundling works on a copy so that the source tree stays untouched. When it fails the file is empty
//! and the pages keep a plain text area.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

const LOCK_FILE: &str = "package-lock.json";

fn main() -> io::Result<()> {
    for input in ["editor", "package.json", LOCK_FILE] {
        println!("cargo::rerun-if-changed=browser/{input}");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    for folder in ["scripts", "styles"] {
        println!("cargo::rerun-if-changed=browser/{folder}");
        let files = embedded_files(&env::current_dir()?.join("browser").join(folder))?;
        fs::write(out.join(format!("{folder}.rs")), files)?;
    }
    if let Err(error) = bundle(Path::new("browser"), &out.join("browser")) {
        println!("cargo::warning=The site will have a plain text area for code: {error}");
        println!("cargo::warning=For the editor, install npm and run `cargo clean -p kletka-web`.");
        fs::write(out.join("editor.js"), "")?;
    }
    Ok(())
}

/// A slice of names and contents, as Rust. It is sorted, since later styles override earlier ones.
fn embedded_files(folder: &Path) -> io::Result<String> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, path) = (entry.file_name(), entry.path());
        if path.extension().is_some_and(|extension| extension == "js" || extension == "css") {
            files.push(format!("({name:?}, include_bytes!({path:?})),\n"));
        }
    }
    files.sort();
    Ok(format!("&[{}]", files.concat()))
}

fn bundle(source: &Path, work: &Path) -> io::Result<()> {
    fs::create_dir_all(work.join("editor"))?;
    for entry in fs::read_dir(source.join("editor"))? {
        let entry = entry?;
        fs::copy(entry.path(), work.join("editor").join(entry.file_name()))?;
    }
    install(source, work)?;
    run(Command::new(work.join("node_modules/.bin/esbuild")).current_dir(work).args([
        "editor/editor.js",
        "--bundle",
        "--minify",
        "--format=esm",
        "--target=es2020",
        "--outfile=../editor.js",
    ]))
}

fn install(source: &Path, work: &Path) -> io::Result<()> {
    let lock = fs::read(source.join(LOCK_FILE))?;
    let installed = work.join("node_modules/installed-lock.json");
    if fs::read(&installed).is_ok_and(|known| known == lock) {
        return Ok(());
    }
    fs::write(work.join(LOCK_FILE), &lock)?;
    fs::copy(source.join("package.json"), work.join("package.json"))?;
    run(Command::new("npm").current_dir(work).args([
        "ci",
        "--omit=dev",
        "--ignore-scripts",
        "--prefer-offline",
        "--no-audit",
        "--no-fund",
        // A school's PC may be offline, and the build should not wait minutes to learn it.
        "--fetch-retries=0",
        "--fetch-timeout=60000",
    ]))?;
    fs::write(installed, lock)
}

fn run(command: &mut Command) -> io::Result<()> {
    let name = command.get_program().display().to_string();
    let failed = |reason: &str| io::Error::other(format!("{name}: {reason}"));
    let output = command.output().map_err(|error| failed(&error.to_string()))?;
    if output.status.success() {
        return Ok(());
    }
    let log = String::from_utf8_lossy(&output.stderr);
    Err(failed(&log.lines().take(3).collect::<Vec<_>>().join(" ")))
}
