//! The links at the top of every page.

use kletka_archive::courses::CourseId;
use kletka_problem::Locale;

use crate::form::link;
use crate::page::Page;
use crate::words::Phrase;

const PEOPLE_PATH: &str = "/admin/people";

pub struct MenuItem {
    pub path: &'static str,
    pub label: String,
    /// The page being shown belongs to this item's section.
    pub is_current: bool,
}

impl Page {
    /// The items that are always in sight. They must fit in one row beside a long name, so what
    /// staff need less often goes into [`Self::more_menu`].
    pub fn menu(&self) -> Vec<MenuItem> {
        let mut items = vec![("/", self.t("web-course")), ("/problems", self.t("web-catalogue"))];
        if self.viewer.is_staff() {
            items.push(("/classes", self.t("school-classes")));
        } else if !self.is_guest() {
            items.push(("/submissions", self.t("web-submissions")));
            items.push(("/playground", self.t("playground-title")));
        }
        if !self.is_guest() {
            items.push(("/assignments", self.t("school-assignments")));
        }
        if !self.is_guest() && !self.viewer.is_staff() {
            items.push(("/marks", self.t("school-marks")));
        }
        with_current_marked(items, self.section())
    }

    /// The items under "More". Only staff have any.
    pub fn more_menu(&self) -> Vec<MenuItem> {
        if !self.viewer.is_staff() {
            return Vec::new();
        }
        let mut items = vec![
            ("/submissions", self.t("web-submissions")),
            ("/playground", self.t("playground-title")),
            ("/own-courses", self.t("course-own-courses")),
            ("/authoring", self.t("authoring-menu")),
            ("/copying", self.t("copying-menu")),
        ];
        if self.viewer.is_admin() {
            items.push((PEOPLE_PATH, self.t("web-administration")));
        }
        with_current_marked(items, self.section())
    }

    pub fn is_under_more(&self) -> bool {
        self.more_menu().iter().any(|item| item.is_current)
    }

    /// The administration tabs. Empty outside the `/admin/` pages.
    pub fn admin_menu(&self) -> Vec<MenuItem> {
        if !self.viewer.is_admin() || !self.path().starts_with("/admin/") {
            return Vec::new();
        }
        let items = vec![
            (PEOPLE_PATH, self.t("web-people")),
            ("/admin/queue", self.t("web-queue")),
            ("/admin/backups", self.t("backup-title")),
        ];
        with_current_marked(items, self.path())
    }

    /// The path by which the top menu recognises the current page.
    fn section(&self) -> &str {
        match self.path() {
            path if path.starts_with("/course") => "/",
            path if path.starts_with("/admin/") => PEOPLE_PATH,
            path => path,
        }
    }

    /// The link to the log-in form that comes back here.
    pub fn login_link(&self) -> String {
        match self.path() {
            "/login" => self.here.clone(),
            "/" | "/register" => "/login".to_owned(),
            _ => link("/login", &[("next", &self.here)]),
        }
    }

    /// The built-in units keep the short addresses that they were released with.
    pub fn lesson_link(&self, course: &CourseId, unit: &str) -> String {
        match course {
            CourseId::BuiltIn(_) => format!("/course/{unit}"),
            CourseId::ByTeacher(_) => format!("/courses/{course}/units/{unit}"),
        }
    }

    pub fn other_locale(&self) -> Locale {
        if self.locale == Locale::Ru { Locale::En } else { Locale::Ru }
    }

    pub fn language_link(&self) -> String {
        link(&format!("/language/{}", self.other_locale().code()), &[("next", &self.here)])
    }
}

fn with_current_marked(items: Vec<(&'static str, Phrase)>, here: &str) -> Vec<MenuItem> {
    let mark = |(path, label): (&'static str, Phrase)| {
        let rest = here.strip_prefix(path);
        let is_current = rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
        MenuItem { path, label: label.to_string(), is_current }
    };
    items.into_iter().map(mark).collect()
}
