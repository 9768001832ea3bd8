//! Rejudging a problem: the preview, and applying it.

use askama::Template;
use axum::extract::Path;
use kletka_archive::ProblemEntry;
use kletka_archive::authoring::Preview;
use serde::Deserialize;

use crate::error::{Refusal, Reply};
use crate::form::{NoFields, Posted, redirect};
use crate::page::{Page, form_html};

#[derive(Template)]
#[template(path = "authoring/rejudge.html")]
struct Rejudge<'a> {
    page: &'a Page,
    entry: ProblemEntry,
    preview: Option<Preview>,
    /// The latest version is not published, so the rejudge does not use it.
    has_newer: bool,
    refusal: Option<&'a Refusal>,
}

async fn render(page: &Page, slug: &str, refusal: Option<&Refusal>) -> Reply {
    let (archive, viewer) = (&page.archive, &page.viewer);
    let preview = archive.rejudge_preview(viewer, slug).await?;
    let entry = archive.problem(viewer, slug).await?.entry;
    let has_newer = archive
        .find_authored(viewer, &entry.slug)
        .await?
        .is_some_and(|it| it.live != Some(it.latest));
    form_html(&Rejudge { page, entry, preview, has_newer, refusal }, refusal)
}

pub async fn show(page: Page, Path(slug): Path<String>) -> Reply {
    render(&page, &slug, None).await
}

async fn redirect_to_preview(page: &Page, slug: &str, query: &str) -> Reply {
    let slug = page.archive.problem(&page.viewer, slug).await?.entry.slug;
    redirect(&format!("/problems/{slug}/rejudge{query}"))
}

pub async fn start(page: Page, Path(slug): Path<String>, _: Posted<NoFields>) -> Reply {
    let count = page.archive.start_rejudge(&page.viewer, &slug).await?;
    redirect_to_preview(&page, &slug, if count == 0 { "?done=nothing-to-rejudge" } else { "" })
        .await
}

#[derive(Deserialize)]
pub struct ApplyForm {
    /// Identifies the preview that the teacher saw, so that an outdated one is not applied.
    mark: i64,
}

pub async fn apply(page: Page, Path(slug): Path<String>, Posted(seen): Posted<ApplyForm>) -> Reply {
    match page.archive.apply_rejudge(&page.viewer, &slug, seen.mark).await {
        Ok(()) => redirect_to_preview(&page, &slug, "?done=rejudge-applied").await,
        Err(error) => render(&page, &slug, Some(&error.into())).await,
    }
}

pub async fn cancel(page: Page, Path(slug): Path<String>, _: Posted<NoFields>) -> Reply {
    page.archive.cancel_rejudge(&page.viewer, &slug).await?;
    redirect_to_preview(&page, &slug, "").await
}
