//! Responses that send a file.

use std::io::{self, Read};

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use kletka_archive::off_thread;
use kletka_problem::{Asset, Problem};

/// An uploaded SVG may contain script, which must not run on our origin when the file is opened
/// directly.
const NO_SCRIPT_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; sandbox";
const BINARY_CONTENT_TYPE: &str = "application/octet-stream";
const CHUNK_BYTES: u64 = 64 << 10;

/// Streams a file in chunks. A whole class may download it at once, so each download keeps only one
/// chunk in memory and occupies no thread between chunks.
pub fn streamed(file: impl Read + Send + 'static) -> Body {
    let chunks = stream::try_unfold(file, async |mut file| {
        let next = off_thread(move || {
            let mut chunk = Vec::with_capacity(CHUNK_BYTES as usize);
            let count = file.by_ref().take(CHUNK_BYTES).read_to_end(&mut chunk)?;
            io::Result::Ok((count > 0).then_some((chunk, file)))
        });
        next.await?
    });
    Body::from_stream(chunks.fuse())
}

pub fn picture_or_download(name: &str, body: Body) -> Response {
    let content_type = match name.rsplit('.').next().unwrap_or_default().to_lowercase().as_str() {
        "gif" => "image/gif",
        "jpeg" | "jpg" => "image/jpeg",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "webp" => "image/webp",
        _ => return (saved_as(name), body).into_response(),
    };
    let headers =
        [(header::CONTENT_TYPE, content_type), (header::CONTENT_SECURITY_POLICY, NO_SCRIPT_POLICY)];
    (headers, body).into_response()
}

/// The headers that make a browser save a reply under this name.
pub fn saved_as(path: &str) -> [(header::HeaderName, String); 2] {
    let name = encoded(path.rsplit(['/', '\\']).next().unwrap_or_default());
    let disposition = format!("attachment; filename*=UTF-8''{name}");
    [
        (header::CONTENT_TYPE, BINARY_CONTENT_TYPE.to_owned()),
        (header::CONTENT_DISPOSITION, disposition),
    ]
}

pub fn asset_link(problem: &Problem, asset: &Asset) -> String {
    format!("/problems/{}/files/{}", problem.slug, encoded_path(&asset.name))
}

pub fn picture_link(problem: &Problem, name: &str) -> Option<String> {
    problem.pictures.iter().find(|asset| asset.name == name).map(|asset| asset_link(problem, asset))
}

/// Percent-encodes a package file's path for a URL, keeping the slashes.
pub fn encoded_path(path: &str) -> String {
    path.split('/').map(encoded).collect::<Vec<_>>().join("/")
}

fn encoded(name: &str) -> String {
    askama::filters::urlencode_strict(name).map(|name| name.to_string()).unwrap_or_default()
}
