//! An assignment's marks: giving them, setting thresholds, and exporting them as spreadsheets.

use std::collections::HashMap;

use askama::Template;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use kletka_archive::school::{AssignmentId, Earned, Line, Sheet, Spreadsheet, Thresholds};
use kletka_archive::{Person, off_thread};
use serde::Deserialize;

use super::heading::{Heading, Scope};
use crate::download::saved_as;
use crate::error::{Refusal, Reply};
use crate::form::{Posted, link, redirect};
use crate::page::{Page, form_html};

#[derive(Template)]
#[template(path = "school/marks.html")]
struct Marks<'a> {
    page: &'a Page,
    heading: Heading<'a>,
    sheet: &'a Sheet,
    newcomers: Vec<Person>,
    scope: &'a Scope,
    refusal: Option<&'a Refusal>,
}

impl Marks<'_> {
    /// The pupils who have earned a mark but have not been given one yet.
    fn to_give(&self) -> Vec<(&Line, u8)> {
        let unmarked = self.sheet.lines.iter().filter(|line| line.given.is_none());
        unmarked.filter_map(|line| Some((line, line.earned.mark()?))).collect()
    }

    /// How many pupils have earned a different mark since they were given theirs.
    fn changed(&self) -> usize {
        self.sheet.lines.iter().filter_map(Line::changed_mark).count()
    }

    fn is_running(&self) -> bool {
        self.sheet.lines.iter().any(|line| line.window.due_at.is_some() && !line.window.is_over())
    }

    fn classes(&self) -> Vec<&[Line]> {
        self.sheet.lines.chunk_by(|a, b| a.handout.class == b.handout.class).collect()
    }

    fn file(&self, format: &str) -> String {
        self.scope.link(self.sheet.assignment.id, &format!("/marks/{format}"))
    }
}

impl Page {
    pub(super) fn earned(&self, line: &Line) -> String {
        match line.earned {
            Earned::NotAttempted if line.is_absent => self.t("school-absent").to_string(),
            Earned::NotAttempted => self.t("school-not-attempted").to_string(),
            Earned::Undecided => self.t("school-undecided").to_string(),
            Earned::Mark(mark) => mark.to_string(),
        }
    }
}

async fn render(page: &Page, id: AssignmentId, scope: &Scope, refusal: Option<&Refusal>) -> Reply {
    let sheet = page.archive.sheet(&page.viewer, id, scope.class()?).await?;
    let heading = Heading::new(page, &sheet.assignment, scope, "/marks")?;
    let newcomers = page.archive.newcomers(&page.viewer, id, scope.class()?).await?;
    form_html(&Marks { page, heading, sheet: &sheet, newcomers, scope, refusal }, refusal)
}

pub async fn show(page: Page, Path(id): Path<String>, Query(scope): Query<Scope>) -> Reply {
    render(&page, id.parse()?, &scope, None).await
}

pub fn back_to_marks(id: AssignmentId, class: &str, done: &str) -> Reply {
    redirect(&link(&format!("/assignments/{id}/marks"), &[("done", done), ("class", class)]))
}

/// For each pupil to mark, the form has a field `pupil-ID` with the mark that the teacher saw.
pub async fn give(
    page: Page,
    Path(id): Path<String>,
    Posted(fields): Posted<HashMap<String, String>>,
) -> Reply {
    let id = id.parse()?;
    let scope =
        Scope { class: fields.get("class").cloned().unwrap_or_default(), ..Scope::default() };
    let seen_marks = fields.iter().filter_map(|(name, mark)| {
        Some((name.strip_prefix("pupil-")?.parse().ok()?, mark.parse().ok()?))
    });
    let seen_marks = seen_marks.collect();
    let left_out = page.archive.give_marks(&page.viewer, id, scope.class()?, &seen_marks).await?;
    back_to_marks(
        id,
        &scope.class,
        if left_out == 0 { "school-marks" } else { "school-some-marks" },
    )
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Percents {
    class: String,
    three: String,
    four: String,
    five: String,
}

pub async fn set_thresholds(
    page: Page,
    Path(id): Path<String>,
    Posted(form): Posted<Percents>,
) -> Reply {
    let id = id.parse()?;
    let attempt = async {
        let thresholds = Thresholds::parse([&form.three, &form.four, &form.five])?;
        page.archive.set_thresholds(&page.viewer, id, thresholds).await
    };
    match attempt.await {
        Ok(()) => back_to_marks(id, &form.class, "saved"),
        Err(error) => {
            let scope = Scope { class: form.class, ..Scope::default() };
            render(&page, id, &scope, Some(&error.into())).await
        }
    }
}

pub async fn file(table: Spreadsheet, format: &str) -> Reply {
    let write = match format {
        "csv" => Spreadsheet::csv,
        "xlsx" => Spreadsheet::xlsx,
        _ => return Err(Refusal::of(StatusCode::NOT_FOUND)),
    };
    let name = format!("{}.{format}", table.title.replace(['/', '\\'], "-"));
    let bytes = off_thread(move || write(&table)).await??;
    Ok((saved_as(&name), bytes).into_response())
}

pub async fn export(
    page: Page,
    Path((id, format)): Path<(String, String)>,
    Query(scope): Query<Scope>,
) -> Reply {
    let sheet = page.archive.sheet(&page.viewer, id.parse()?, scope.class()?).await?;
    file(sheet.spreadsheet(page.locale), &format).await
}

pub async fn export_class(page: Page, Path((id, format)): Path<(String, String)>) -> Reply {
    file(page.archive.class_marks(&page.viewer, id.parse()?, page.locale).await?, &format).await
}
