//! Runs programs with the embedded executable.

use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// Written before any test starts a process, which could otherwise hold the file open for writing.
static EXECUTABLE: LazyLock<PathBuf> = LazyLock::new(|| {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("kumir");
    fs::write(&path, kletka_kumir::INTERPRETER).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    path
});

/// Standard output and standard error together, after a run in `folder`.
pub fn run_in(folder: &Path, source: &str, input: &str) -> String {
    fs::write(folder.join("a.kum"), source).unwrap();
    fs::write(folder.join("input.txt"), input).unwrap();
    let input = File::open(folder.join("input.txt")).unwrap();
    let output =
        Command::new(&*EXECUTABLE).arg("a.kum").current_dir(folder).stdin(input).output().unwrap();
    assert_eq!(
        output.status.code(),
        Some(i32::from(!output.stderr.is_empty())),
        "{source}\n{output:?}"
    );
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

pub fn run(source: &str, input: &str) -> String {
    run_in(tempfile::tempdir().unwrap().path(), source, input)
}
