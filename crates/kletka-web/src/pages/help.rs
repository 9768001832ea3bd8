//! Hints, and the editorial with its solutions.

use std::sync::Arc;

use askama::Template;
use axum::extract::Path;
use axum::http::StatusCode;
use kletka_archive::{ErrorKind, ProblemEntry};
use kletka_judge::Languages;
use kletka_kit::Message;
use kletka_problem::{Problem, text};
use serde::Deserialize;

use crate::error::{Refusal, Reply};
use crate::form::{NoFields, Posted, redirect};
use crate::page::{Page, html};
use crate::views::listing::{Listing, highlighted};
use crate::views::statement::{prose, render_off_thread};

#[derive(Deserialize)]
pub struct Hint {
    number: usize,
}

pub async fn open_hint(page: Page, Path(slug): Path<String>, Posted(hint): Posted<Hint>) -> Reply {
    let slug = page.archive.problem(&page.viewer, &slug).await?.entry.slug;
    page.archive.open_hint(&page.viewer, &slug, hint.number).await?;
    redirect(&format!("/problems/{slug}#hint-{}", hint.number))
}

pub async fn open_editorial(page: Page, Path(slug): Path<String>, _: Posted<NoFields>) -> Reply {
    let slug = page.archive.problem(&page.viewer, &slug).await?.entry.slug;
    page.archive.open_editorial(&page.viewer, &slug).await?;
    redirect(&format!("/problems/{slug}/editorial"))
}

#[derive(Template)]
#[template(path = "editorial.html")]
struct EditorialView<'a> {
    page: &'a Page,
    entry: &'a ProblemEntry,
    /// `None` until the reader has solved the problem or chosen to look.
    opened: Option<OpenedEditorial>,
}

struct OpenedEditorial {
    text: String,
    solutions: Vec<ShownSolution>,
}

struct ShownSolution {
    language: &'static str,
    starts_unfolded: bool,
    listing: String,
    /// Plain text, for the "Copy" button.
    source: String,
}

pub async fn editorial(page: Page, Path(slug): Path<String>) -> Reply {
    let shown = page.archive.problem(&page.viewer, &slug).await?;
    page.person()?;
    if !shown.help.allowed.editorials {
        return Err(Refusal::new(StatusCode::FORBIDDEN, Message::new("school-help-off")));
    }
    if !shown.help.has_editorial {
        return Err(Refusal::of(StatusCode::NOT_FOUND));
    }
    let opened = match page.archive.editorial(&page.viewer, &shown.entry.slug).await {
        Ok(editorial) => Some(rendered(&page, &editorial.problem).await?),
        Err(error) if error.kind == ErrorKind::Forbidden => None,
        Err(error) => return Err(error.into()),
    };
    html(&EditorialView { page: &page, entry: &shown.entry, opened })
}

async fn rendered(page: &Page, problem: &Arc<Problem>) -> Result<OpenedEditorial, Refusal> {
    let usual_language = page.person()?.language.as_deref();
    let languages = Languages::built_in();
    let mut solutions = Vec::new();
    for language in languages.all() {
        let is_in_language =
            |path| languages.for_file(path).is_some_and(|known| known.id == language.id);
        for solution in
            problem.editorial_solutions().filter(|solution| is_in_language(&solution.path))
        {
            let source = text::decode(&solution.source);
            let lines = highlighted(page, &language.id, source.clone()).await?;
            solutions.push(ShownSolution {
                language: &language.name,
                starts_unfolded: usual_language == Some(&language.id),
                listing: Listing { lines: &lines, remarks: Vec::new() }.render()?,
                source,
            });
        }
    }
    let text = render_off_thread(page, problem, |page, problem| {
        let editorial = problem.editorial.get(page.locale).map_or("", |editorial| &editorial.text);
        prose(page, problem, editorial)
    });
    Ok(OpenedEditorial { text: text.await?, solutions })
}
