//! Every failure as `application/problem+json` (RFC 9457), in the caller's language.

use axum::Json;
use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use kletka_kit::Message;
use serde::Serialize;

use super::caller::locale;
use crate::error::Refusal;

pub const MEDIA_TYPE: &str = "application/problem+json";

/// Why a request failed, as in RFC 9457.
#[derive(Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct Failure {
    /// Always `about:blank`.
    #[serde(rename = "type")]
    kind: &'static str,
    /// The name of the status, in English.
    title: &'static str,
    status: u16,
    /// The cause, in the language of `Accept-Language`.
    detail: String,
}

/// Middleware that adds the JSON error body to every failed response, whether it comes from a
/// handler, an axum rejection or a panic.
pub async fn explain(request: Request, next: Next) -> Response {
    let locale = locale(request.headers());
    let mut response = next.run(request).await;
    let status = response.status();
    if status.as_u16() < 400 {
        return response;
    }
    let refusal = response.extensions_mut().remove().unwrap_or_else(|| unexplained(status));
    let failure = Failure {
        kind: "about:blank",
        title: status.canonical_reason().unwrap_or_default(),
        status: status.as_u16(),
        detail: kletka_render::say(locale, &refusal.message),
    };
    let mut explained = refusal.apply_to(Json(failure).into_response());
    let headers = explained.headers_mut();
    headers.insert(header::CONTENT_TYPE, HeaderValue::from_static(MEDIA_TYPE));
    if status == StatusCode::UNAUTHORIZED {
        headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
    }
    if let Some(methods) = response.headers().get(header::ALLOW) {
        headers.insert(header::ALLOW, methods.clone());
    }
    explained
}

fn unexplained(status: StatusCode) -> Refusal {
    match status {
        StatusCode::NOT_FOUND => Refusal::new(status, Message::new("api-no-route")),
        StatusCode::METHOD_NOT_ALLOWED => Refusal::new(status, Message::new("api-wrong-method")),
        StatusCode::BAD_REQUEST => Refusal::new(status, Message::new("api-bad-address")),
        _ => Refusal::of(status),
    }
}
