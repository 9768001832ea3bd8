//! Which of the machine's files a box shows. Both levels enforce the same view.

use std::collections::BTreeMap;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde::{Deserialize, Serialize};

use crate::Settings;

/// Not all of `/usr`: `/usr/local` and `/usr/src` are where people keep their own things.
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

/// `/dev/zero` is left out, because a shared mapping of it is memory that nobody counts.
pub const DEVICES: [&str; 3] = ["/dev/null", "/dev/random", "/dev/urandom"];

#[derive(Serialize, Deserialize)]
pub struct View {
    /// Canonical paths, each shown (`true`) or hidden with all below it. The deepest rule wins.
    rules: BTreeMap<PathBuf, bool>,
    /// Shown paths that go through a symbolic link, with where they lead.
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
            // Another copy of Kletka holds the same solutions.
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

    /// The rules that differ from the one above them, parents first.
    pub fn changes(&self) -> impl Iterator<Item = (&Path, bool)> {
        let rules = self.rules.iter().map(|(path, &shown)| (path.as_path(), shown));
        rules.filter(|&(path, shown)| shown != path.parent().is_some_and(|above| self.shows(above)))
    }

    /// The hidden paths inside shown folders. Some may not exist.
    pub fn holes(&self) -> impl Iterator<Item = &Path> {
        self.changes().filter(|&(_, shown)| !shown).map(|(path, _)| path)
    }
}

/// What stands at each hole of a view. A box hides those very files, so one that an upgrade puts
/// in their place would show through.
pub struct Holes(Vec<(PathBuf, Option<u64>)>);

impl Holes {
    pub fn of(view: &View) -> Self {
        // `bin/kletka` under a folder that has no `bin` is not worth a look before every run.
        let likely = view.holes().filter(|path| path.parent().is_some_and(Path::is_dir));
        Self(likely.map(|path| (path.to_owned(), inode(path))).collect())
    }

    pub fn are_unchanged(&self) -> bool {
        self.0.iter().all(|(path, known)| inode(path) == *known)
    }
}

fn inode(path: &Path) -> Option<u64> {
    fs::symlink_metadata(path).ok().map(|metadata| metadata.ino())
}
