//! Reads a request's body, up to a limit.

use std::time::Duration;

use axum::body::{Body, BodyDataStream};
use axum::http::{HeaderMap, StatusCode, header};
use futures_util::StreamExt;
use kletka_archive::MAX_SOURCE_BYTES;
use kletka_kit::Message;

use crate::error::Refusal;
use crate::frame::request;

/// Enough for the largest allowed source with every byte escaped as `\u00XX`.
const MAX_BYTES: usize = 2 << 20;
const DISCARD_TIMEOUT: Duration = Duration::from_secs(5);

pub async fn read(headers: &HeaderMap, body: Body) -> Result<Vec<u8>, Refusal> {
    let mut chunks = body.into_data_stream();
    let announced = request::header(headers, header::CONTENT_LENGTH.as_str());
    if announced.and_then(|text| text.parse::<usize>().ok()).is_some_and(|it| it > MAX_BYTES) {
        // With `Expect: 100-continue`, reading the body would tell the client to start sending it.
        if !headers.contains_key(header::EXPECT) {
            discard(chunks);
        }
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    while let Some(chunk) = chunks.next().await {
        let chunk = chunk.map_err(|_| Refusal::invalid(Message::new("api-broken-body")))?;
        if bytes.len() + chunk.len() > MAX_BYTES {
            discard(chunks);
            return Err(too_large());
        }
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}

/// Reads and drops the rest of the body. Most clients read the response only after sending the
/// whole request, so closing the connection early would show them a broken pipe instead of our
/// error.
fn discard(mut chunks: BodyDataStream) {
    let rest = async move { while let Some(Ok(_)) = chunks.next().await {} };
    tokio::spawn(tokio::time::timeout(DISCARD_TIMEOUT, rest));
}

fn too_large() -> Refusal {
    let message = Message::new("api-large-request").with("mib", MAX_BYTES >> 20);
    Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, message.with("kib", MAX_SOURCE_BYTES >> 10))
}
