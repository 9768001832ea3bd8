//! One pupil in one assignment, for the teacher: results, the mark and the deadline.

use askama::Template;
use axum::extract::Path;
use kletka_archive::PersonId;
use kletka_archive::school::{AssignmentId, MARKS, Sheet};
use kletka_kit::Message;
use serde::Deserialize;

use super::cell::Square;
use super::clock::Clock;
use super::marks::back_to_marks;
use crate::error::{Refusal, Reply};
use crate::form::{NoFields, Posted, redirect};
use crate::page::{Page, form_html};

/// The assignment and the pupil.
type Ids = Path<(String, String)>;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Mark {
    /// Empty for none.
    mark: String,
    reason: String,
}

#[derive(Template)]
#[template(path = "school/results.html")]
struct Results<'a> {
    page: &'a Page,
    clock: Clock<'a>,
    sheet: &'a Sheet,
    typed: Mark,
    refusal: Option<&'a Refusal>,
}

impl Results<'_> {
    fn own_deadline(&self) -> String {
        let line = &self.sheet.lines[0];
        self.clock.write(line.window.due_at.filter(|_| line.is_extended()))
    }
}

fn parse(Path((assignment, pupil)): &Ids) -> Result<(AssignmentId, PersonId), Refusal> {
    Ok((assignment.parse()?, pupil.parse()?))
}

async fn render(page: &Page, ids: &Ids, typed: Option<Mark>, refusal: Option<&Refusal>) -> Reply {
    let (id, pupil) = parse(ids)?;
    let sheet = page.archive.sheet_of_pupil(&page.viewer, id, pupil).await?;
    let given = sheet.lines[0].given.as_ref();
    let given = given.map(|it| Mark { mark: it.mark.to_string(), reason: it.reason.clone() });
    let (clock, typed) = (Clock::of(page).await?, typed.or(given).unwrap_or_default());
    form_html(&Results { page, clock, sheet: &sheet, typed, refusal }, refusal)
}

pub async fn show(page: Page, ids: Ids) -> Reply {
    render(&page, &ids, None, None).await
}

pub async fn admit(page: Page, ids: Ids, _: Posted<NoFields>) -> Reply {
    let (id, pupil) = parse(&ids)?;
    page.archive.admit_newcomer(&page.viewer, id, pupil).await?;
    redirect(&format!("/assignments/{id}/pupils/{pupil}?done=saved"))
}

pub async fn set_mark(page: Page, ids: Ids, Posted(form): Posted<Mark>) -> Reply {
    let (id, pupil) = parse(&ids)?;
    let attempt = async {
        let sheet = page.archive.sheet_of_pupil(&page.viewer, id, pupil).await?;
        let mark = Some(&form.mark).filter(|mark| !mark.is_empty()).map(|mark| mark.parse());
        let mark =
            mark.transpose().map_err(|_| Refusal::invalid(Message::new("school-bad-mark")))?;
        page.archive.set_mark(&page.viewer, id, pupil, mark, &form.reason).await?;
        back_to_marks(id, &sheet.lines[0].handout.class.to_string(), "saved")
    };
    match attempt.await {
        Err(refusal) => render(&page, &ids, Some(form), Some(&refusal)).await,
        saved => saved,
    }
}

#[derive(Deserialize)]
pub struct Deadline {
    /// Empty to use the class's deadline.
    due: String,
    zone: String,
}

pub async fn extend(page: Page, ids: Ids, Posted(form): Posted<Deadline>) -> Reply {
    let (id, pupil) = parse(&ids)?;
    let attempt = async {
        let until = Clock::in_zone(&page, &form.zone)?.read(&form.due)?;
        page.archive.extend_deadline(&page.viewer, id, pupil, until).await?;
        redirect(&format!("/assignments/{id}/pupils/{pupil}?done=saved"))
    };
    match attempt.await {
        Err(refusal) => render(&page, &ids, None, Some(&refusal)).await,
        saved => saved,
    }
}
