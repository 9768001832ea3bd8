//! Reads a request's body, up to a limit.

use axum::body::Body;
use axum::http::{HeaderMap, StatusCode, header};
use futures_util::StreamExt;
use kletka_archive::MAX_SOURCE_BYTES;
use kletka_kit::Message;

use crate::error::Refusal;
use crate::frame::request;

/// Enough for the largest allowed source with every byte escaped as `\u00XX`.
const MAX_BYTES: usize = 2 << 20;

pub async fn read(headers: &HeaderMap, body: Body) -> Result<Vec<u8>, Refusal> {
    let mut chunks = body.into_data_stream();
    let announced = request::header(headers, header::CONTENT_LENGTH.as_str());
    if announced.and_then(|text| text.parse::<usize>().ok()).is_some_and(|it| it > MAX_BYTES) {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    while let Some(chunk) = chunks.next().await {
        let chunk = chunk.map_err(|_| Refusal::invalid(Message::new("api-broken-body")))?;
        if bytes.len() + chunk.len() > MAX_BYTES {
            return Err(too_large());
        }
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}

fn too_large() -> Refusal {
    let message = Message::new("api-large-request").with("mib", MAX_BYTES >> 20);
    Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, message.with("kib", MAX_SOURCE_BYTES >> 10))
}
