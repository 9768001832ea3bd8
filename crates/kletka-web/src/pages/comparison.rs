//! The difference between two submissions.

use askama::Template;
use axum::extract::Query;
use kletka_archive::SubmissionEntry;
use serde::Deserialize;

use crate::error::Reply;
use crate::page::{Page, html};
use crate::views::difference;

#[derive(Deserialize)]
pub struct Pair {
    old: String,
    new: String,
}

#[derive(Template)]
#[template(path = "comparison.html")]
struct Comparison<'a> {
    page: &'a Page,
    old: SubmissionEntry,
    new: SubmissionEntry,
    /// HTML.
    difference: String,
}

pub async fn show(page: Page, Query(pair): Query<Pair>) -> Reply {
    page.person()?;
    let (archive, viewer) = (&page.archive, &page.viewer);
    let old = archive.submission(viewer, pair.old.parse()?).await?.entry;
    let new = archive.submission(viewer, pair.new.parse()?).await?.entry;
    let before = archive.source(viewer, old.id).await?.text;
    let after = archive.source(viewer, new.id).await?.text;
    let difference = difference::render(&page, before, after).await?;
    html(&Comparison { page: &page, old, new, difference })
}
