//! The home page, which lists the courses, and the page of one course.

use askama::Template;
use axum::extract::Path;
use kletka_archive::courses::CourseProgress;
use kletka_archive::{ProblemEntry, Standing, Topic};
use kletka_kit::{Board, Message, Paint, Picture, Point};
use kletka_render::svg::{self, Zoom};

use crate::error::Reply;
use crate::page::{Page, html};
use crate::school;

#[derive(Template)]
#[template(path = "home.html")]
struct Overview<'a> {
    page: &'a Page,
    courses: &'a [CourseProgress],
    topics: Vec<Topic>,
    needs_setup: bool,
    /// HTML.
    due: String,
    /// The first problem of the course that is not solved.
    next: Option<&'a ProblemEntry>,
}

impl Overview<'_> {
    /// The home page's picture: a correct spiral, and a wrong one that did not turn inwards.
    fn illustration(&self) -> String {
        let board = |text, caption, marks: &[Point]| {
            let board = Board::of_words(text)?
                .painted(|word| if word == "0" { Paint::Plain } else { Paint::Blue });
            Some(Board { marks: marks.to_vec(), ..board.captioned(caption) })
        };
        let wrong = [Point::new(0, 0), Point::new(1, 1)];
        let boards = [
            board("1 2 3\n8 9 4\n7 6 5", Message::new("web-expected"), &[]),
            board("9 2 3\n8 0 4\n7 6 5", Message::new("web-actual"), &wrong),
        ];
        let picture = Picture::from(boards.into_iter().flatten().collect::<Vec<_>>());
        svg::zoomed(self.page.locale, &picture, Zoom::to_show([&picture]))
    }
}

pub async fn overview(page: Page) -> Reply {
    let mut courses = page.archive.courses(&page.viewer).await?;
    courses.retain(|course| !course.units.is_empty());
    let units = courses.iter().flat_map(|course| &course.units);
    let mut problems = units.flat_map(|unit| &unit.problems);
    let next = problems.find(|entry| !matches!(entry.standing, Standing::Solved));
    let needs_setup = page.is_guest() && page.archive.needs_setup().await?;
    let due = school::home_block(&page).await?;
    let topics = page.archive.topics().await?;
    html(&Overview { page: &page, courses: &courses, topics, needs_setup, due, next })
}

#[derive(Template)]
#[template(path = "course.html")]
struct CourseView<'a> {
    page: &'a Page,
    course: CourseProgress,
}

pub async fn show(page: Page, Path(id): Path<String>) -> Reply {
    let course = page.archive.course(&page.viewer, &id.as_str().into()).await?;
    html(&CourseView { page: &page, course })
}
