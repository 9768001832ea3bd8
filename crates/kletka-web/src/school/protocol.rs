//! An olympiad's protocol (its official results) and diplomas, both made to be printed.

use std::collections::HashMap;

use askama::Template;
use axum::extract::{Path, Query};
use kletka_archive::school::{
    Assignment, AssignmentId, Award, AwardThresholds, GradeResults, Protocol, ProtocolRow,
    parse_grade,
};
use serde::Deserialize;

use super::clock::Clock;
use super::heading::{Heading, Scope};
use super::marks::file;
use crate::error::{Refusal, Reply};
use crate::form::{Posted, redirect};
use crate::page::{Page, form_html, html};

#[derive(Template)]
#[template(path = "school/protocol.html")]
struct ProtocolPage<'a> {
    page: &'a Page,
    heading: Heading<'a>,
    assignment: &'a Assignment,
    protocol: &'a Protocol,
    day: String,
    refusal: Option<&'a Refusal>,
}

impl ProtocolPage<'_> {
    /// Whether somebody can still send work, or waits for a verdict or a review.
    fn is_provisional(&self) -> bool {
        let mut lines = self.protocol.ranking.sheet.lines.iter();
        lines.any(|line| !line.window.is_over() || line.cells.iter().any(|cell| cell.is_undecided))
    }
}

impl Page {
    fn grade_title(&self, results: &GradeResults) -> String {
        match results.grade {
            Some(grade) => self.t("school-of-grade").with("grade", grade).to_string(),
            None => self.t("school-no-grade").to_string(),
        }
    }
}

/// The day on which the olympiad began.
fn day(page: &Page, protocol: &Protocol) -> String {
    let handouts = protocol.ranking.sheet.assignment.handouts.iter();
    let first = handouts.map(|handout| handout.window.opens_at).min();
    first.map(|at| page.day(&Clock::of(page).zone.to_datetime(at).date())).unwrap_or_default()
}

async fn render(page: &Page, id: AssignmentId, refusal: Option<&Refusal>) -> Reply {
    let protocol = &page.archive.protocol(&page.viewer, id).await?;
    let assignment = &page.archive.assignment(&page.viewer, id).await?;
    let heading = Heading::new(page, assignment, &Scope::default(), "/protocol")?;
    let day = day(page, protocol);
    form_html(&ProtocolPage { page, heading, assignment, protocol, day, refusal }, refusal)
}

pub async fn show(page: Page, Path(id): Path<String>) -> Reply {
    render(&page, id.parse()?, None).await
}

/// The form has `winner-GRADE` and `prize-GRADE` for each school grade. `GRADE` is empty for
/// participants whose grade is not known.
pub async fn set_thresholds(
    page: Page,
    Path(id): Path<String>,
    Posted(fields): Posted<HashMap<String, String>>,
) -> Reply {
    let id = id.parse()?;
    let attempt = async {
        let mut grades = Vec::new();
        for (name, winner) in &fields {
            let Some(grade) = name.strip_prefix("winner-") else { continue };
            let prize_winner = fields.get(&format!("prize-{grade}")).map_or("", String::as_str);
            grades.push((parse_grade(grade)?, AwardThresholds::parse(winner, prize_winner)?));
        }
        page.archive.set_award_thresholds(&page.viewer, id, &grades).await
    };
    match attempt.await {
        Ok(()) => redirect(&format!("/assignments/{id}/protocol?done=saved")),
        Err(error) => render(&page, id, Some(&error.into())).await,
    }
}

pub async fn export(page: Page, Path((id, format)): Path<(String, String)>) -> Reply {
    let protocol = page.archive.protocol(&page.viewer, id.parse()?).await?;
    file(protocol.spreadsheet(page.locale), &format).await
}

#[derive(Template)]
#[template(path = "school/diplomas.html")]
struct Diplomas<'a> {
    page: &'a Page,
    protocol: &'a Protocol,
    day: String,
    awarded: Vec<(&'a GradeResults, &'a ProtocolRow)>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Whose {
    /// Certificates for those who have no award, in place of the diplomas.
    participants: bool,
}

pub async fn diplomas(page: Page, Path(id): Path<String>, Query(whose): Query<Whose>) -> Reply {
    let protocol = &page.archive.protocol(&page.viewer, id.parse()?).await?;
    let wanted: &[Award] = if whose.participants {
        &[Award::Participant]
    } else {
        &[Award::Winner, Award::PrizeWinner]
    };
    let mut awarded = Vec::new();
    for results in &protocol.grades {
        let rows = results.rows.iter().filter(|row| wanted.contains(&row.award));
        awarded.extend(rows.map(|row| (results, row)));
    }
    html(&Diplomas { page: &page, protocol, day: day(&page, protocol), awarded })
}
