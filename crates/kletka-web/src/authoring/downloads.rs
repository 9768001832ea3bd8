//! What staff can take away: a package's files, and a whole problem as a zip.

use std::fs::File;
use std::io::{self, Read};

use askama::Template;
use axum::body::Body;
use axum::extract::{Path, Query};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use futures_util::stream;
use kletka_archive::authoring::Manuscript;
use kletka_problem::{Kind, Problem};
use serde::Deserialize;
use tokio::io::AsyncReadExt;

use super::home;
use crate::error::{Refusal, Reply};
use crate::page::{Page, html};
use crate::pages::files::{download, encoded, picture_or_download};

/// A file up to this size may be a picture, and is sent from memory.
const SMALL_BYTES: u64 = 8 << 20;
const PIECE_BYTES: usize = 64 << 10;

pub fn file_link(manuscript: &Manuscript, path: &str) -> String {
    let segments: Vec<_> = path.split('/').map(encoded).collect();
    format!(
        "{}/files/{}?version={}",
        home(&manuscript.authored.slug),
        segments.join("/"),
        manuscript.version.number
    )
}

fn unreadable(error: io::Error) -> Refusal {
    tracing::error!(%error, "a download could not be read");
    Refusal::of(StatusCode::INTERNAL_SERVER_ERROR)
}

fn streamed(name: &str, file: File) -> Reply {
    let length = [(header::CONTENT_LENGTH, file.metadata().map_err(unreadable)?.len())];
    let pieces = stream::try_unfold(tokio::fs::File::from_std(file), async |mut file| {
        let mut piece = Vec::with_capacity(PIECE_BYTES);
        Ok::<_, io::Error>((file.read_buf(&mut piece).await? > 0).then_some((piece, file)))
    });
    Ok((download(name), length, Body::from_stream(futures_util::StreamExt::fuse(pieces)))
        .into_response())
}

#[derive(Deserialize)]
pub struct Which {
    version: Option<i64>,
}

pub async fn file(
    page: Page,
    Path((slug, path)): Path<(String, String)>,
    Query(which): Query<Which>,
) -> Reply {
    let manuscript = page.archive.manuscript(&page.viewer, &slug, which.version).await?;
    tokio::task::spawn_blocking(move || {
        let mut file = manuscript.open(&path)?;
        if file.metadata().map_err(unreadable)?.len() > SMALL_BYTES {
            return streamed(&path, file);
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).map_err(unreadable)?;
        Ok(picture_or_download(&path, bytes))
    })
    .await?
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
    streamed(&zip.name, zip.file)
}
