//! The OpenAPI document. A test makes it from the handlers and their types, so a release compiles
//! none of the code for that.

#[cfg(test)]
mod generate;

use axum::http::header;
use axum::response::IntoResponse;

const DOCUMENT: &str = include_str!("openapi.json");

/// Read this description
#[cfg_attr(test, utoipa::path(get, path = "/api/v1/openapi.json",
    responses((status = 200, description = "OpenAPI 3.1", body = Object))))]
pub async fn get_openapi() -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "application/json")], DOCUMENT)
}
