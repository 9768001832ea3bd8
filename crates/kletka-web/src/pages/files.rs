//! Files to download: a problem's pictures, attachments and data file, and a submission's source.

use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use kletka_archive::off_thread;
use kletka_problem::Asset;

use crate::download::{picture_or_download, saved_as, streamed};
use crate::error::{Refusal, Reply};
use crate::page::Page;

pub async fn of_problem(page: Page, Path((slug, name)): Path<(String, String)>) -> Reply {
    let shown = page.archive.problem(&page.viewer, &slug).await?;
    if let Some((_, content)) = shown.data_file().filter(|(own, _)| *own == name) {
        return Ok((saved_as(&name), content.to_owned()).into_response());
    }
    let problem = &shown.problem;
    let statements = problem.statement_pdf.ru.iter().chain(&problem.statement_pdf.en);
    let assets: Vec<&Asset> =
        shown.pictures().chain(&problem.attachments).chain(statements).collect();
    let asset = assets.into_iter().find(|asset| asset.name == name).cloned();
    let asset = asset.ok_or(Refusal::of(StatusCode::NOT_FOUND))?;
    let file = off_thread(move || asset.open()).await?;
    let file = file.map_err(|cause| Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, cause))?;
    Ok(picture_or_download(&name, streamed(file)))
}

pub async fn source(page: Page, Path(id): Path<String>) -> Reply {
    page.person()?;
    let source = page.archive.source(&page.viewer, id.parse()?).await?;
    Ok((saved_as(&source.filename), source.bytes).into_response())
}
