//! One pupil's page for their teacher: their marks, progress and mistakes, and their account.

use askama::Template;
use axum::extract::{Path, Query};
use kletka_archive::courses::UnitProgress;
use kletka_archive::school::{Class, ClassId, PeriodKey, RepeatedMistake};
use kletka_archive::{Person, PersonId, Standing, Viewer};
use serde::Deserialize;

use super::classes::Named;
use super::enrolment::slips;
use super::register::{self, Chosen};
use crate::error::{Refusal, Reply};
use crate::form::{NoFields, Once, Posted, redirect};
use crate::page::{Page, form_html};

/// The class and the pupil.
type Ids = Path<(String, String)>;

#[derive(Template)]
#[template(path = "school/pupil.html")]
struct PupilPage<'a> {
    page: &'a Page,
    class: Class,
    pupil: Person,
    /// The classes that the pupil can be moved to.
    others: Vec<Class>,
    /// Their row of the register, as HTML.
    marks: String,
    /// The units in which they have tried anything.
    units: Vec<UnitProgress>,
    mistakes: Vec<RepeatedMistake>,
    refusal: Option<&'a Refusal>,
}

fn parse(Path((class, pupil)): &Ids) -> Result<(ClassId, PersonId), Refusal> {
    Ok((class.parse()?, pupil.parse()?))
}

async fn render(
    page: &Page,
    ids: &Ids,
    period: Option<PeriodKey>,
    refusal: Option<&Refusal>,
) -> Reply {
    let (archive, viewer, (id, pupil)) = (&page.archive, &page.viewer, parse(ids)?);
    let (class, pupil) =
        (archive.class(viewer, id).await?, archive.pupil(viewer, id, pupil).await?);
    let mut others = archive.classes(viewer).await?;
    others.retain(|other| other.id != id && !other.archived);
    let register = archive.class_register(viewer, id, period, Some(pupil.id)).await?;
    let marks = register::one_row(page, &register, &format!("/classes/{id}/pupils/{}", pupil.id))?;
    let visible_to_teacher = archive.courses(viewer).await?;
    let mut courses = archive.courses(&Viewer::Person(pupil.clone())).await?;
    // Hide the private courses of other teachers.
    courses.retain(|course| visible_to_teacher.iter().any(|it| it.id == course.id));
    let mut units: Vec<_> = courses.into_iter().flat_map(|course| course.units).collect();
    units.retain(|unit| unit.problems.iter().any(|it| it.standing != Standing::Untried));
    let mistakes = archive.repeated_mistakes(viewer, pupil.id).await?;
    form_html(&PupilPage { page, class, pupil, others, marks, units, mistakes, refusal }, refusal)
}

/// On success, redirects to the class with the confirmation `done`. Otherwise shows the error.
async fn finish(page: &Page, ids: &Ids, done: &str, outcome: kletka_archive::Result<()>) -> Reply {
    match outcome {
        Ok(()) => redirect(&format!("/classes/{}?done={done}", parse(ids)?.0)),
        Err(error) => render(page, ids, None, Some(&error.into())).await,
    }
}

pub async fn show(page: Page, ids: Ids, Query(chosen): Query<Chosen>) -> Reply {
    render(&page, &ids, chosen.period()?, None).await
}

pub async fn reset_password(page: Page, ids: Ids, Posted(form): Posted<Once>) -> Reply {
    let (class, pupil) = parse(&ids)?;
    let key = page.form_key(&form.once);
    let pupils =
        page.archive.reset_pupils_passwords(&page.viewer, class, Some(pupil), key.as_ref()).await?;
    slips(&page, class, pupils).await
}

pub async fn lift_lock_out(page: Page, ids: Ids, _: Posted<NoFields>) -> Reply {
    let (class, pupil) = parse(&ids)?;
    let outcome = page.archive.lift_pupils_lock_out(&page.viewer, class, pupil).await;
    finish(&page, &ids, "unlocked", outcome).await
}

pub async fn rename(page: Page, ids: Ids, Posted(form): Posted<Named>) -> Reply {
    let (class, pupil) = parse(&ids)?;
    let outcome = page.archive.rename_pupil(&page.viewer, class, pupil, &form.name).await;
    finish(&page, &ids, "saved", outcome).await
}

#[derive(Deserialize)]
pub struct Destination {
    /// Empty for no class.
    to: String,
}

pub async fn transfer(page: Page, ids: Ids, Posted(form): Posted<Destination>) -> Reply {
    let (class, pupil) = parse(&ids)?;
    let to = Some(form.to).filter(|to| !to.is_empty()).map(|to| to.parse()).transpose()?;
    let outcome = page.archive.move_pupil(&page.viewer, class, pupil, to).await;
    finish(&page, &ids, "saved", outcome).await
}

pub async fn delete(page: Page, ids: Ids, _: Posted<NoFields>) -> Reply {
    let (class, pupil) = parse(&ids)?;
    let outcome = page.archive.delete_pupil(&page.viewer, class, pupil).await;
    finish(&page, &ids, "school-deleted", outcome).await
}
