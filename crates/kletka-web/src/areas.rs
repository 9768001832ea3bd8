//! Collects the routes of the school, authoring, copying and backup modules, and builds the menus.

use std::fmt::Display;

use crate::page::Page;
use crate::routes::Route;
use crate::{authoring, backup, copying, school};

const PEOPLE: &str = "/admin/people";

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
    /// The top menu. An entry's flag is true if the current page is in its section.
    pub fn menu(&self) -> Vec<(Link, bool)> {
        let mut links = vec![
            Link::new("/", self.t("web-course")),
            Link::new("/problems", self.t("web-problems")),
        ];
        if !self.is_guest() {
            links.push(Link::new("/submissions", self.t("web-submissions")));
        }
        links.extend(
            [school::links, authoring::links, copying::links].iter().flat_map(|of| of(self)),
        );
        if self.viewer.is_admin() {
            links.push(Link::new(PEOPLE, self.t("web-administration")));
        }
        let here = match self.path() {
            path if path.starts_with("/course/") => "/",
            path if path.starts_with("/admin/") => PEOPLE,
            path => path,
        };
        marked(links, here)
    }

    /// The administration tabs. Empty outside the `/admin/` pages.
    pub fn admin_menu(&self) -> Vec<(Link, bool)> {
        if !self.viewer.is_admin() || !self.path().starts_with("/admin/") {
            return Vec::new();
        }
        let mut links = vec![
            Link::new(PEOPLE, self.t("web-people")),
            Link::new("/admin/queue", self.t("web-queue")),
        ];
        links.extend(backup::links(self));
        marked(links, self.path())
    }
}

fn marked(links: Vec<Link>, here: &str) -> Vec<(Link, bool)> {
    let mark = |link: Link| {
        let rest = here.strip_prefix(&link.path);
        (link, rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/')))
    };
    links.into_iter().map(mark).collect()
}
