//! The course's folders, carried inside the binary.

use std::io;

use kletka_problem::Folder;
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "problems"]
struct Problems;

#[derive(Embed)]
#[folder = "lessons"]
struct Lessons;

pub fn problem_text(path: &str) -> Option<String> {
    String::from_utf8(Problems::get(path)?.data.into_owned()).ok()
}

pub fn lesson_text(path: &str) -> Option<String> {
    String::from_utf8(Lessons::get(path)?.data.into_owned()).ok()
}

pub struct ProblemFolder {
    prefix: String,
    paths: Vec<String>,
}

impl ProblemFolder {
    pub fn new(slug: &str) -> Self {
        let prefix = format!("{slug}/");
        let inside =
            Problems::iter().filter_map(|path| path.strip_prefix(&prefix).map(str::to_owned));
        let mut paths: Vec<String> = inside.collect();
        paths.sort();
        Self { prefix, paths }
    }
}

impl Folder for ProblemFolder {
    fn paths(&self) -> &[String] {
        &self.paths
    }

    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let file = Problems::get(&format!("{}{path}", self.prefix));
        Ok(file.ok_or(io::ErrorKind::NotFound)?.data.into_owned())
    }
}
