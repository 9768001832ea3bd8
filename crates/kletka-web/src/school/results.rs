//! One pupil in one assignment, for the teacher: results, the mark, their own times, and what the
//! jury can do.

use askama::Template;
use axum::extract::Path;
use kletka_archive::PersonId;
use kletka_archive::school::{AssignmentId, MARKS, OwnWindow, Sheet, parse_grade};
use kletka_kit::Message;
use serde::Deserialize;

use super::cell::Square;
use super::classes::Switch;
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

fn parse(Path((assignment, pupil)): &Ids) -> Result<(AssignmentId, PersonId), Refusal> {
    Ok((assignment.parse()?, pupil.parse()?))
}

async fn render(page: &Page, ids: &Ids, typed: Option<Mark>, refusal: Option<&Refusal>) -> Reply {
    let (id, pupil) = parse(ids)?;
    let sheet = page.archive.sheet_of_pupil(&page.viewer, id, pupil).await?;
    let given = sheet.lines[0].given.as_ref();
    let given = given.map(|it| Mark { mark: it.mark.to_string(), reason: it.reason.clone() });
    let (clock, typed) = (Clock::of(page), typed.or(given).unwrap_or_default());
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

/// Goes back to the pupil's page, which says that the change is saved or why it is not.
async fn finish(page: &Page, ids: &Ids, outcome: Result<(), Refusal>) -> Reply {
    let (id, pupil) = parse(ids)?;
    match outcome {
        Ok(()) => redirect(&format!("/assignments/{id}/pupils/{pupil}?done=saved")),
        Err(refusal) => render(page, ids, None, Some(&refusal)).await,
    }
}

/// A pupil's own opening time and deadline. An empty opening time means the class's. An empty
/// deadline gives them as much time as the class has.
#[derive(Deserialize)]
pub struct Times {
    #[serde(default)]
    opens: String,
    due: String,
    zone: String,
}

pub async fn set_window(page: Page, ids: Ids, Posted(form): Posted<Times>) -> Reply {
    let (id, pupil) = parse(&ids)?;
    let attempt = async {
        let clock = Clock::in_zone(&page, &form.zone)?;
        let own = OwnWindow { opens_at: clock.read(&form.opens)?, due_at: clock.read(&form.due)? };
        Ok(page.archive.set_own_window(&page.viewer, id, pupil, own).await?)
    };
    finish(&page, &ids, attempt.await).await
}

pub async fn set_absence(page: Page, ids: Ids, Posted(form): Posted<Switch>) -> Reply {
    let (id, pupil) = parse(&ids)?;
    page.archive.set_absent(&page.viewer, id, pupil, form.on).await?;
    let sheet = page.archive.sheet_of_pupil(&page.viewer, id, pupil).await?;
    back_to_marks(id, &sheet.lines[0].handout.class.to_string(), "saved")
}

#[derive(Deserialize)]
pub struct Grade {
    grade: String,
}

pub async fn set_grade(page: Page, ids: Ids, Posted(form): Posted<Grade>) -> Reply {
    let (id, pupil) = parse(&ids)?;
    let attempt = async {
        Ok(page.archive.set_grade(&page.viewer, id, pupil, parse_grade(&form.grade)?).await?)
    };
    finish(&page, &ids, attempt.await).await
}

#[derive(Deserialize)]
pub struct Disqualification {
    /// `None` cancels the disqualification.
    grounds: Option<String>,
}

pub async fn disqualify(page: Page, ids: Ids, Posted(form): Posted<Disqualification>) -> Reply {
    let (id, pupil) = parse(&ids)?;
    let outcome = page.archive.disqualify(&page.viewer, id, pupil, form.grounds.as_deref()).await;
    finish(&page, &ids, outcome.map_err(Refusal::from)).await
}
