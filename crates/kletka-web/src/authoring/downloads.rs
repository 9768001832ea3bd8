//! Downloads for staff: single files of a package, and a whole problem as a zip.

use std::fs::File;

use askama::Template;
use axum::extract::{Path, Query};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use kletka_archive::authoring::OpenedVersion;
use kletka_archive::off_thread;
use kletka_problem::{Kind, Problem};
use serde::Deserialize;

use super::navigation::home;
use crate::download::{encoded_path, picture_or_download, streamed};
use crate::error::{Refusal, Reply};
use crate::page::{Page, html};

pub fn file_link(opened_version: &OpenedVersion, path: &str) -> String {
    let home = home(&opened_version.authored.slug);
    format!("{home}/files/{}?version={}", encoded_path(path), opened_version.version.number)
}

fn file_reply(name: &str, file: File) -> Reply {
    let metadata = file.metadata().map_err(|error| {
        tracing::error!(%error, "a download could not be read");
        Refusal::of(StatusCode::INTERNAL_SERVER_ERROR)
    })?;
    let length = [(header::CONTENT_LENGTH, metadata.len())];
    Ok((length, picture_or_download(name, streamed(file))).into_response())
}

#[derive(Deserialize)]
pub struct VersionQuery {
    version: Option<i64>,
}

pub async fn file(
    page: Page,
    Path((slug, path)): Path<(String, String)>,
    Query(which): Query<VersionQuery>,
) -> Reply {
    let opened_version = page.archive.open_version(&page.viewer, &slug, which.version).await?;
    off_thread(move || file_reply(&path, opened_version.open(&path)?)).await?
}

#[derive(Template)]
#[template(path = "authoring/export.html")]
struct Formats<'a> {
    page: &'a Page,
    problem: &'a Problem,
    is_authored: bool,
}

pub async fn formats(page: Page, Path(slug): Path<String>) -> Reply {
    let is_authored = page.archive.find_authored(&page.viewer, &slug).await?.is_some();
    let problem = &page.archive.problem(&page.viewer, &slug).await?.problem;
    html(&Formats { page: &page, problem, is_authored })
}

pub async fn export(page: Page, Path((slug, format)): Path<(String, String)>) -> Reply {
    let zip = page.archive.export(&page.viewer, &slug, format.parse()?).await?;
    file_reply(&zip.name, zip.file)
}
