//! Looking for copied work: a teacher's report on similar programs, and one pair side by side.

use askama::Template;
use axum::extract::{Path, Query};
use kletka_archive::copying::{CopyingReport, Pair, ProblemToCompare, Sent, SideBySide};
use serde::Deserialize;

use crate::error::Reply;
use crate::page::{Page, html};
use crate::route::{Route, get};
use crate::views::listing::highlighted;

pub fn routes() -> Vec<Route> {
    vec![get("/copying", report), get("/copying/{earlier}/{later}", side_by_side)]
}

#[derive(Deserialize)]
struct Chosen {
    #[serde(default)]
    problem: String,
}

#[derive(Template)]
#[template(path = "copying/report.html")]
struct ReportPage<'a> {
    page: &'a Page,
    problems: Vec<ProblemToCompare>,
    report: Option<CopyingReport>,
}

async fn report(page: Page, Query(Chosen { problem }): Query<Chosen>) -> Reply {
    let listing = page.archive.problems_to_compare(&page.viewer);
    let report_on =
        async |slug: String| page.archive.copying_report(&page.viewer, &slug).await.map(Some);
    let (problems, report) = if problem.is_empty() {
        let problems = listing.await?;
        let report = match problems.first() {
            Some(latest) => report_on(latest.slug.clone()).await?,
            None => None,
        };
        (problems, report)
    } else {
        tokio::try_join!(listing, report_on(problem))?
    };
    html(&ReportPage { page: &page, problems, report })
}

#[derive(Template)]
#[template(path = "copying/pair.html")]
struct PairPage<'a> {
    page: &'a Page,
    found: &'a SideBySide,
    columns: Vec<Column<'a>>,
}

struct Column<'a> {
    sent: &'a Sent,
    /// Each line as HTML, with a flag that is true if the other program shares it.
    lines: Vec<(String, bool)>,
}

async fn side_by_side(page: Page, Path((earlier, later)): Path<(String, String)>) -> Reply {
    page.person()?;
    let found = page.archive.side_by_side(&page.viewer, [earlier.parse()?, later.parse()?]).await?;
    let mut columns = Vec::new();
    for (sent, side) in [&found.pair.earlier, &found.pair.later].into_iter().zip(&found.sides) {
        let lines =
            highlighted(&page, &sent.language, side.source.clone()).await?.into_iter().zip(1..);
        let lines = lines.map(|(line, number)| (line, side.shared_lines.contains(&number)));
        columns.push(Column { sent, lines: lines.collect() });
    }
    html(&PairPage { page: &page, found: &found, columns })
}

/// The time between the two submissions, in words.
fn gap(page: &Page, pair: &Pair) -> String {
    let seconds = pair.later.created_at.duration_since(pair.earlier.created_at).as_secs().max(0);
    let (phrase, count) = match seconds {
        ..120 => (page.t("copying-seconds-later"), seconds),
        120..7200 => (page.t("copying-minutes-later"), seconds / 60),
        7200..172_800 => (page.t("copying-hours-later"), seconds / 3600),
        _ => (page.t("copying-days-later"), seconds / 86_400),
    };
    phrase.with("count", count).to_string()
}
