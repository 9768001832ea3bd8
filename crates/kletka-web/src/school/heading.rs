//! The top of an assignment's pages for a teacher: the title, the views and the classes.

use askama::Template;
use kletka_archive::school::{Assignment, AssignmentId, ClassId, Format};
use serde::Deserialize;

use super::clock::Clock;
use crate::error::Refusal;
use crate::form::link;
use crate::page::Page;

/// These views always show every class, so they have no tabs for choosing one.
const ALL_CLASSES_VIEWS: [&str; 3] = ["/standings", "/jury", "/protocol"];

/// The query parameters of a teacher's assignment pages.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Scope {
    /// Empty for all of the teacher's classes.
    pub class: String,
    pub projector: String,
}

impl Scope {
    pub fn class(&self) -> Result<Option<ClassId>, Refusal> {
        Ok(Some(&self.class).filter(|id| !id.is_empty()).map(|id| id.parse()).transpose()?)
    }

    pub fn is_projector(&self) -> bool {
        !self.projector.is_empty()
    }

    /// `view` is a path suffix such as `/marks`, or empty for the board.
    pub fn link(&self, id: AssignmentId, view: &str) -> String {
        link(&format!("/assignments/{id}{view}"), &[("class", &self.class)])
    }
}

struct Tab {
    link: String,
    label: String,
    is_current: bool,
}

#[derive(Template)]
#[template(path = "school/heading.html")]
pub struct Heading<'a> {
    page: &'a Page,
    assignment: &'a Assignment,
    /// Each class that is shown, with its deadline.
    windows: Vec<String>,
    views: Vec<Tab>,
    classes: Vec<Tab>,
}

impl<'a> Heading<'a> {
    pub fn new(
        page: &'a Page,
        assignment: &'a Assignment,
        scope: &Scope,
        view: &str,
    ) -> Result<Self, Refusal> {
        let (id, clock, chosen_class) = (assignment.id, Clock::of(page), scope.class()?);
        let is_timed = assignment.terms.format.is_timed();
        let views = [
            ("", page.t("school-board"), true),
            ("/standings", page.t("school-standings"), is_timed),
            ("/jury", page.t("school-jury"), is_timed),
            ("/protocol", page.t("school-protocol"), is_timed),
            ("/marks", page.t("school-marks"), true),
            ("/edit", page.t("school-edit"), assignment.is_editable),
        ];
        let views = views.into_iter().filter(|(_, _, exists)| *exists).map(|(path, label, _)| {
            Tab { link: scope.link(id, path), label: label.to_string(), is_current: path == view }
        });
        let mut views: Vec<_> = views.collect();
        views.push(Tab {
            link: format!("/assignments/new?copy={id}"),
            label: page.t("school-copy").to_string(),
            is_current: false,
        });
        // An exam has no projector mode: even without names, pupils would find their own rows and
        // learn their verdicts.
        if assignment.terms.format != Format::Exam {
            let projector_query = [("class", scope.class.as_str()), ("projector", "1")];
            views.push(Tab {
                link: link(&format!("/assignments/{id}"), &projector_query),
                label: page.t("school-projector").to_string(),
                is_current: false,
            });
        }
        let class_tab = |class: Option<ClassId>, label: String| {
            let name = class.map(|class| class.to_string()).unwrap_or_default();
            let link = Scope { class: name, ..Scope::default() }.link(id, view);
            Tab { link, label, is_current: class == chosen_class }
        };
        let mut classes = vec![class_tab(None, page.t("school-all-classes").to_string())];
        let mut windows = Vec::new();
        for handout in &assignment.handouts {
            classes.push(class_tab(Some(handout.class), handout.class_name.clone()));
            if chosen_class.is_none_or(|class| class == handout.class) {
                windows.push(format!("{}: {}", handout.class_name, clock.window(&handout.window)));
            }
        }
        if assignment.handouts.len() == 1 || ALL_CLASSES_VIEWS.contains(&view) {
            classes.clear();
        }
        Ok(Self { page, assignment, windows, views, classes })
    }
}
