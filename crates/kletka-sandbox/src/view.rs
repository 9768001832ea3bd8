//! Which of the host's files a sandboxed program can see. Both isolation levels enforce the same
//! view.

use std::collections::BTreeMap;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde::{Deserialize, Serialize};

use crate::Settings;

/// The system paths that are always visible. `/usr` is not listed whole, because people keep their
/// own files in `/usr/local` and `/usr/src`.
const SYSTEM: [&str; 12] = [
    "/bin",
    "/etc/alternatives",
    "/etc/ld.so.cache",
    "/lib",
    "/lib32",
    "/lib64",
    "/usr/bin",
    "/usr/include",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/share",
];

/// `/dev/zero` is left out, because a shared mapping of it would let a program hold memory that is
/// not counted towards its limit.
pub const DEVICES: [&str; 3] = ["/dev/null", "/dev/random", "/dev/urandom"];

#[derive(Serialize, Deserialize)]
pub struct View {
    /// Whether each canonical path, and everything under it, is visible (`true`) or hidden. If
    /// several rules cover a file, the one with the longest path applies.
    rules: BTreeMap<PathBuf, bool>,
    /// Maps each visible path that contains a symbolic link to its canonical path.
    pub links: BTreeMap<PathBuf, PathBuf>,
}

impl View {
    pub fn new(settings: &Settings) -> Self {
        let mut view = Self { rules: BTreeMap::new(), links: BTreeMap::new() };
        let mut hidden = settings.hidden.clone();
        hidden.extend(env::current_exe());
        let readable = settings.readable.iter().flat_map(std::path::absolute);
        for path in SYSTEM.iter().map(PathBuf::from).chain(readable) {
            let Ok(real) = path.canonicalize() else { continue };
            // Hide other copies of the Kletka binary too: they contain the built-in solutions.
            hidden.extend(
                ["kletka", "bin/kletka"]
                    .map(|name| real.join(name))
                    .into_iter()
                    .filter(|copy| !copy.is_dir()),
            );
            if real != path {
                view.links.insert(path, real.clone());
            }
            view.rules.insert(real, true);
        }
        for path in hidden {
            view.rules.insert(path.canonicalize().unwrap_or(path), false);
        }
        view
    }

    pub fn shows(&self, path: &Path) -> bool {
        path.ancestors().find_map(|above| self.rules.get(above)).is_some_and(|&shown| shown)
    }

    /// The rules that make a path's visibility differ from its parent folder's, parents first.
    pub fn changes(&self) -> impl Iterator<Item = (&Path, bool)> {
        let rules = self.rules.iter().map(|(path, &shown)| (path.as_path(), shown));
        rules.filter(|&(path, shown)| shown != path.parent().is_some_and(|above| self.shows(above)))
    }

    /// The hidden paths inside visible folders. Some may not exist.
    pub fn hidden_paths(&self) -> impl Iterator<Item = &Path> {
        self.changes().filter(|&(_, shown)| !shown).map(|(path, _)| path)
    }
}

/// The inode of each hidden path when the box was set up, or `None` if the path did not exist.
///
/// A box hides the files that existed then. If one is replaced later, say by an upgrade of Kletka,
/// the new file could be visible, so the inodes are compared before each run.
pub struct HiddenInodes(Vec<(PathBuf, Option<u64>)>);

impl HiddenInodes {
    pub fn of(view: &View) -> Self {
        // Skip paths whose parent is missing, such as `bin/kletka` in a toolchain with no `bin`:
        // they are unlikely to appear, and each path costs a system call before every run.
        let likely = view.hidden_paths().filter(|path| path.parent().is_some_and(Path::is_dir));
        Self(likely.map(|path| (path.to_owned(), inode(path))).collect())
    }

    pub fn are_unchanged(&self) -> bool {
        self.0.iter().all(|(path, known)| inode(path) == *known)
    }
}

fn inode(path: &Path) -> Option<u64> {
    fs::symlink_metadata(path).ok().map(|metadata| metadata.ino())
}
