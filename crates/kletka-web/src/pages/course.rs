//! The course: its units on the home page, and each unit's lesson.

use askama::Template;
use axum::extract::Path;
use axum::http::StatusCode;
use kletka_archive::{ProblemEntry, Standing, TagCount, UnitProgress};
use kletka_kit::{Board, Message, Paint, Picture, Point};
use kletka_render::markdown::{self, Context};
use kletka_render::svg::{self, Zoom};

use crate::error::{Refusal, Reply};
use crate::page::{Page, html};
use crate::school;

const TOPICS_SHOWN: usize = 7;

#[derive(Template)]
#[template(path = "course.html")]
struct Overview<'a> {
    page: &'a Page,
    units: &'a [UnitProgress],
    tags: Vec<TagCount>,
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
    let units = page.archive.units(&page.viewer).await?;
    let mut problems = units.iter().flat_map(|unit| &unit.problems);
    let next = problems.find(|entry| !matches!(entry.standing, Standing::Solved));
    let needs_setup = page.is_guest() && page.archive.needs_setup().await?;
    let due = school::home_block(&page).await?;
    let tags = page.archive.tags(&page.viewer).await?;
    html(&Overview { page: &page, units: &units, tags, needs_setup, due, next })
}

#[derive(Template)]
#[template(path = "lesson.html")]
struct Lesson<'a> {
    page: &'a Page,
    number: usize,
    unit: &'a UnitProgress,
    following: Option<&'a UnitProgress>,
    text: String,
}

pub async fn lesson(page: Page, Path(slug): Path<String>) -> Reply {
    let units = page.archive.units(&page.viewer).await?;
    let index = units.iter().position(|unit| unit.slug == slug);
    let index = index.ok_or(Refusal::of(StatusCode::NOT_FOUND))?;
    let lesson = page.archive.lesson(&slug)?;
    let (locale, course) = (page.locale, page.archive.course().clone());
    let render = move || markdown::html(lesson.text(locale), &Context::new(locale).course(&course));
    html(&Lesson {
        page: &page,
        number: index + 1,
        unit: &units[index],
        following: units.get(index + 1),
        text: tokio::task::spawn_blocking(render).await?,
    })
}
