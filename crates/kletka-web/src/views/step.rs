//! The "Next" button: to the next problem or lesson, or to a finished course or assignment.

use kletka_archive::courses::Step;

use crate::page::Page;

pub struct StepLink {
    pub link: String,
    pub label: String,
}

impl StepLink {
    pub fn next(page: &Page, step: &Step) -> Self {
        Self::new(page, step, "web-next-problem", "course-next-lesson")
    }

    pub fn resuming(page: &Page, step: &Step) -> Self {
        Self::new(page, step, "course-continue", "course-continue-lesson")
    }

    fn new(page: &Page, step: &Step, problem_phrase: &str, lesson_phrase: &str) -> Self {
        let (link, phrase, title) = match step {
            Step::Problem { slug, title } => {
                (format!("/problems/{slug}"), problem_phrase, page.text(title))
            }
            Step::Lesson { course, unit, title } => {
                (page.lesson_link(course, unit), lesson_phrase, page.text(title))
            }
            Step::FinishedCourse { id, title } => {
                (format!("/courses/{id}"), "course-all-solved", page.text(title))
            }
            Step::FinishedAssignment { id, title } => {
                (format!("/assignments/{id}"), "course-all-solved", title.as_str())
            }
        };
        Self { link, label: page.t(phrase).with("title", title).to_string() }
    }
}
