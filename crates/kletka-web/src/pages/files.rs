//! Files to download: a problem's pictures and attachments, and a submission's source.

use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use kletka_problem::{Asset, Problem};

use crate::error::{Refusal, Reply};
use crate::page::Page;

/// An author's SVG may hold script, which must not run as ours when it is opened by itself.
const INERT: &str = "default-src 'none'; style-src 'unsafe-inline'; sandbox";
const BYTES: &str = "application/octet-stream";

pub fn link(problem: &Problem, asset: &Asset) -> String {
    let segments: Vec<_> = asset.name.split('/').map(encoded).collect();
    format!("/problems/{}/files/{}", problem.slug, segments.join("/"))
}

pub fn picture_link(problem: &Problem, name: &str) -> Option<String> {
    problem.pictures.iter().find(|asset| asset.name == name).map(|asset| link(problem, asset))
}

pub async fn of_problem(page: Page, Path((slug, name)): Path<(String, String)>) -> Reply {
    let shown = page.archive.problem(&page.viewer, &slug).await?;
    let problem = &shown.problem;
    let statements = problem.statement_pdf.ru.iter().chain(&problem.statement_pdf.en);
    let assets: Vec<&Asset> =
        shown.pictures().chain(&problem.attachments).chain(statements).collect();
    let asset = assets.into_iter().find(|asset| asset.name == name).cloned();
    let asset = asset.ok_or(Refusal::of(StatusCode::NOT_FOUND))?;
    let bytes = tokio::task::spawn_blocking(move || asset.read()).await?;
    let bytes = bytes.map_err(|cause| Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, cause))?;
    Ok(picture_or_download(&name, bytes))
}

pub fn picture_or_download(name: &str, bytes: Vec<u8>) -> Response {
    let kind = match name.rsplit('.').next().unwrap_or_default().to_lowercase().as_str() {
        "gif" => "image/gif",
        "jpeg" | "jpg" => "image/jpeg",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "webp" => "image/webp",
        _ => return (download(name), bytes).into_response(),
    };
    let headers = [(header::CONTENT_TYPE, kind), (header::CONTENT_SECURITY_POLICY, INERT)];
    (headers, bytes).into_response()
}

pub async fn source(page: Page, Path(id): Path<String>) -> Reply {
    page.person()?;
    let source = page.archive.source(&page.viewer, id.parse()?).await?;
    Ok((download(&source.filename), source.bytes).into_response())
}

/// The headers that make a browser save a reply under this name.
pub fn download(path: &str) -> [(header::HeaderName, String); 2] {
    let name = encoded(path.rsplit(['/', '\\']).next().unwrap_or_default());
    let disposition = format!("attachment; filename*=UTF-8''{name}");
    [(header::CONTENT_TYPE, BYTES.to_owned()), (header::CONTENT_DISPOSITION, disposition)]
}

pub fn encoded(name: &str) -> String {
    askama::filters::urlencode_strict(name).map(|name| name.to_string()).unwrap_or_default()
}
