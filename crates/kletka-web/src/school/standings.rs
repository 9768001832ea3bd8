//! The standings of a timed assignment.

use askama::Template;
use axum::extract::{Path, Query};
use kletka_archive::school::{Format, Line, Place, Sheet};

use super::heading::{Heading, Scope};
use crate::error::Reply;
use crate::page::{Page, html};

#[derive(Template)]
#[template(path = "school/standings.html")]
struct Standings<'a> {
    page: &'a Page,
    /// For a teacher.
    heading: Option<Heading<'a>>,
    sheet: &'a Sheet,
    places: Vec<Place>,
    is_icpc: bool,
    is_running: bool,
}

/// One problem's result.
struct Entry {
    tone: &'static str,
    text: String,
    /// The minute at which it was solved.
    minute: Option<i64>,
}

impl Standings<'_> {
    fn line(&self, place: &Place) -> &Line {
        &self.sheet.lines[place.line]
    }

    fn entries(&self, place: &Place) -> Vec<Entry> {
        let results = self.line(place).cells.iter().zip(&place.solutions);
        let entries = results.map(|(cell, solution)| {
            let (tone, text) = match (self.is_icpc, solution, cell.points) {
                (_, None, _) if cell.is_undecided => ("plain", "?".to_owned()),
                (_, _, None) => ("", String::new()),
                (true, Some((_, 0)), _) => ("good", "+".to_owned()),
                (true, Some((_, wrong)), _) => ("good", format!("+{wrong}")),
                (true, None, _) => ("bad", "−".to_owned()),
                (false, Some(_), points) => ("good", self.page.points(points)),
                (false, None, Some(0.0)) => ("bad", "0".to_owned()),
                (false, None, points) => ("warn", self.page.points(points)),
            };
            Entry {
                tone,
                text,
                minute: solution.filter(|_| self.is_icpc).map(|(minute, _)| minute),
            }
        });
        entries.collect()
    }
}

pub async fn show(page: Page, Path(id): Path<String>, Query(scope): Query<Scope>) -> Reply {
    let (sheet, places) = page.archive.ranking(&page.viewer, id.parse()?, scope.class()?).await?;
    let mut heading = None;
    if page.viewer.is_staff() {
        heading = Some(Heading::new(&page, &sheet.assignment, &scope, "/standings").await?);
    }
    let is_icpc = sheet.assignment.terms.format == Format::Icpc;
    let is_running = sheet.lines.iter().any(|line| !line.window.is_over());
    html(&Standings { page: &page, heading, sheet: &sheet, places, is_icpc, is_running })
}
