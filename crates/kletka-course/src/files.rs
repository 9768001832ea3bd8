//! The content's files, carried inside the binary. `build.rs` writes the tables, sorted by path and
//! by slug.

use std::io;

use kletka_problem::{Folder, Summary};

include!(concat!(env!("OUT_DIR"), "/content.rs"));

fn bytes(path: &str) -> Option<&'static [u8]> {
    Some(FILES[FILES.binary_search_by_key(&path, |&(path, _)| path).ok()?].1)
}

pub fn text(path: &str) -> Option<&'static str> {
    str::from_utf8(bytes(path)?).ok()
}

/// The files below one directory.
pub struct Directory {
    prefix: String,
    paths: Vec<String>,
}

impl Directory {
    pub fn of_problem(slug: &str) -> Self {
        let prefix = format!("problems/{slug}/");
        let from_first = &FILES[FILES.partition_point(|&(path, _)| path < prefix.as_str())..];
        let inside = from_first.iter().map_while(|(path, _)| path.strip_prefix(&prefix));
        Self { paths: inside.map(str::to_owned).collect(), prefix }
    }

    /// `courses/` and `units/`.
    pub fn of_courses() -> Self {
        let paths = FILES.iter().map(|&(path, _)| path).filter(|it| !it.starts_with("problems/"));
        Self { prefix: String::new(), paths: paths.map(str::to_owned).collect() }
    }
}

impl Folder for Directory {
    fn paths(&self) -> &[String] {
        &self.paths
    }

    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        Ok(bytes(&format!("{}{path}", self.prefix)).ok_or(io::ErrorKind::NotFound)?.to_vec())
    }
}
