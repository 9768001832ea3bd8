//! The parts of the site that keep their pages in modules of their own, and the top menu.

use std::fmt::Display;

use crate::page::Page;
use crate::routes::Route;
use crate::{authoring, backup, copying, school};

pub fn routes() -> impl Iterator<Item = Route> {
    [school::routes(), authoring::routes(), copying::routes(), backup::routes()]
        .into_iter()
        .flatten()
}

/// An entry of the top menu.
pub struct Link {
    pub path: String,
    pub label: String,
}

impl Link {
    pub fn new(path: &str, label: impl Display) -> Self {
        Self { path: path.to_owned(), label: label.to_string() }
    }
}

impl Page {
    /// Each entry with whether this page is in its section.
    pub fn menu(&self) -> Vec<(Link, bool)> {
        let link = |path, phrase| Link::new(path, self.t(phrase));
        let mut links = vec![link("/", "web-course"), link("/problems", "web-problems")];
        if !self.is_guest() {
            links.push(link("/submissions", "web-submissions"));
        }
        links.extend(
            [school::links, authoring::links, copying::links].iter().flat_map(|of| of(self)),
        );
        if self.viewer.is_admin() {
            links.extend([link("/admin/people", "web-people"), link("/admin/queue", "web-queue")]);
        }
        links.extend(backup::links(self));

        let here = if self.path().starts_with("/course/") { "/" } else { self.path() };
        let holds = |path: &&String| {
            here.strip_prefix(*path).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        let paths = links.iter().map(|link| &link.path);
        let section = paths.filter(holds).max_by_key(|path| path.len()).cloned();
        let marked = |link: Link| {
            let is_current = section.as_ref() == Some(&link.path);
            (link, is_current)
        };
        links.into_iter().map(marked).collect()
    }
}
