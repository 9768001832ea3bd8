//! The register of marks: a class's page, a pupil's own marks, and export as a spreadsheet.

use askama::Template;
use axum::extract::{Path, Query};
use kletka_archive::school::{
    ClassId, Column, Entry, MARKS, Mark, Period, PeriodKey, Register, RegisterRow,
};
use kletka_kit::Message;
use serde::Deserialize;

use super::marks::file;
use crate::error::{Refusal, Reply};
use crate::form::{Posted, link, redirect};
use crate::page::{Page, form_html, html};

/// The value of a term mark's field for a pupil who is not assessed.
const NOT_ASSESSED: &str = "none";

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Chosen {
    /// Empty for the current term.
    term: String,
}

impl Chosen {
    pub fn period(&self) -> Result<Option<PeriodKey>, Refusal> {
        Ok(Some(&self.term).filter(|key| !key.is_empty()).map(|key| key.parse()).transpose()?)
    }
}

fn code_of(mark: Option<Mark>) -> String {
    match mark {
        None => String::new(),
        Some(Mark::NotAssessed) => NOT_ASSESSED.to_owned(),
        Some(Mark::Number(number)) => number.to_string(),
    }
}

fn mark_of(code: &str) -> Result<Option<Mark>, Refusal> {
    match code {
        "" => Ok(None),
        NOT_ASSESSED => Ok(Some(Mark::NotAssessed)),
        _ => match code.parse() {
            Ok(number) => Ok(Some(Mark::Number(number))),
            Err(_) => Err(Refusal::invalid(Message::new("school-bad-mark"))),
        },
    }
}

impl Page {
    fn term_name(&self, register: &Register, number: &u8) -> String {
        register.term_name(*number, self.locale)
    }

    fn period_name(&self, register: &Register, period: &Period) -> String {
        match period.key.term {
            Some(number) => self.term_name(register, &number),
            None => format!("{}/{:02}", period.key.year, (period.key.year + 1) % 100),
        }
    }

    fn final_mark_text(&self, row: &RegisterRow) -> String {
        row.final_mark.map(|mark| mark.text(self.locale)).unwrap_or_default()
    }
}

/// The links to the other terms, with the dates of the one shown.
#[derive(Template)]
#[template(path = "school/register-terms.html")]
struct Terms<'a> {
    page: &'a Page,
    register: &'a Register,
    /// The page that the links lead to.
    path: &'a str,
}

#[derive(Template)]
#[template(path = "school/register.html")]
struct RegisterPage<'a> {
    page: &'a Page,
    register: &'a Register,
    terms: Terms<'a>,
    /// The code and the label of each term mark.
    choices: Vec<(String, String)>,
    refusal: Option<&'a Refusal>,
}

impl RegisterPage<'_> {
    fn code(&self, row: &RegisterRow) -> String {
        code_of(row.final_mark)
    }
}

async fn render(
    page: &Page,
    id: ClassId,
    period: Option<PeriodKey>,
    refusal: Option<&Refusal>,
) -> Reply {
    let register = &page.archive.class_register(&page.viewer, id, period, None).await?;
    let path = format!("/classes/{id}/register");
    let marks = MARKS.rev().map(Mark::Number).chain([Mark::NotAssessed]);
    let choices = marks.map(|mark| (code_of(Some(mark)), mark.text(page.locale))).collect();
    let terms = Terms { page, register, path: &path };
    form_html(&RegisterPage { page, register, terms, choices, refusal }, refusal)
}

pub async fn show(page: Page, Path(id): Path<String>, Query(chosen): Query<Chosen>) -> Reply {
    render(&page, id.parse()?, chosen.period()?, None).await
}

pub async fn export(
    page: Page,
    Path((id, format)): Path<(String, String)>,
    Query(chosen): Query<Chosen>,
) -> Reply {
    let register =
        page.archive.class_register(&page.viewer, id.parse()?, chosen.period()?, None).await?;
    file(register.spreadsheet(page.locale), &format).await
}

/// The form has a field `pupil-ID-WAS` for each pupil, where `WAS` is the mark that the page showed.
/// Only changes are stored, so a page that was left open does not undo a colleague's marks. With
/// `by-mean`, a pupil who has no mark gets their rounded mean.
pub async fn set_term_marks(
    page: Page,
    Path(id): Path<String>,
    Posted(fields): Posted<Vec<(String, String)>>,
) -> Reply {
    let (archive, viewer, id) = (&page.archive, &page.viewer, id.parse()?);
    let field =
        |wanted: &str| fields.iter().find(|(name, _)| name == wanted).map(|(_, value)| value);
    let key: PeriodKey = field("term").map_or("", String::as_str).parse()?;
    let mut marks = Vec::new();
    for (name, sent_mark) in &fields {
        let pupil = name.strip_prefix("pupil-").and_then(|rest| rest.split_once('-'));
        if let Some((pupil, _)) = pupil.filter(|(_, shown_mark)| shown_mark != sent_mark) {
            marks.push((pupil.parse()?, mark_of(sent_mark)?));
        }
    }
    if field("by-mean").is_some() {
        for row in archive.class_register(viewer, id, Some(key), None).await?.rows {
            let is_typed = marks.iter().any(|&(pupil, _)| pupil == row.pupil.id);
            if row.final_mark.is_none() && !row.has_left && !is_typed {
                marks.push((row.pupil.id, row.suggested_mark().map(Mark::Number)));
            }
        }
    }
    archive.set_term_marks(viewer, id, key, &marks).await?;
    redirect(&link(
        &format!("/classes/{id}/register"),
        &[("term", &key.to_string()), ("done", "saved")],
    ))
}

#[derive(Deserialize)]
pub struct Starts {
    starts: String,
}

pub async fn set_terms(page: Page, Path(id): Path<String>, Posted(form): Posted<Starts>) -> Reply {
    let id = id.parse()?;
    let attempt =
        async { page.archive.set_term_starts(&page.viewer, id, &form.starts.parse()?).await };
    match attempt.await {
        Ok(()) => redirect(&format!("/classes/{id}/register?done=saved")),
        Err(error) => render(&page, id, None, Some(&error.into())).await,
    }
}

/// One pupil's row, turned into a column so that it fits a phone.
#[derive(Template)]
#[template(path = "school/register-row.html")]
struct OneRow<'a> {
    page: &'a Page,
    register: &'a Register,
    row: &'a RegisterRow,
    terms: Terms<'a>,
}

impl OneRow<'_> {
    /// `None` where the viewer could not open the assignment.
    fn link_to(&self, column: &Column, entry: &Entry) -> Option<String> {
        let Column::Assignment { id, .. } = column else { return None };
        if self.page.viewer.is_staff() {
            return Some(format!("/assignments/{id}/pupils/{}", self.row.pupil.id));
        }
        let is_closed = self.register.is_archived || (entry.is_absent && entry.mark.is_none());
        (!is_closed).then(|| format!("/assignments/{id}"))
    }
}

/// The HTML of a register that was read for one pupil. `path` is the page that shows it.
pub fn one_row(page: &Page, register: &Register, path: &str) -> Result<String, Refusal> {
    let Some(row) = register.rows.first() else { return Ok(String::new()) };
    Ok(OneRow { page, register, row, terms: Terms { page, register, path } }.render()?)
}

#[derive(Template)]
#[template(path = "school/own-marks.html")]
struct OwnMarks<'a> {
    page: &'a Page,
    /// Each class's name, and the HTML of the pupil's row in it.
    classes: Vec<(String, String)>,
}

pub async fn own(page: Page, Query(chosen): Query<Chosen>) -> Reply {
    let mut classes = Vec::new();
    for register in page.archive.own_registers(&page.viewer, chosen.period()?).await? {
        classes.push((register.class_name.clone(), one_row(&page, &register, "/marks")?));
    }
    html(&OwnMarks { page: &page, classes })
}
