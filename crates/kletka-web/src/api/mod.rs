//! The JSON API. Its routes and fields are public: add new ones, but never change or remove any.
//!
//! Callers authenticate with a bearer token, never with a cookie, so a page on another site cannot
//! act as a pupil. The archive enforces the same access rules as for the HTML pages.

mod assignments;
mod body;
mod caller;
mod failure;
mod monitoring;
mod openapi;
mod problems;
mod submissions;

use axum::Router;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::from_fn;
use axum::routing::{any, get, post};
use kletka_archive::Archive;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::set_header::SetResponseHeaderLayer;
use tower_http::timeout::RequestBodyTimeoutLayer;

use crate::frame::BODY_TIMEOUT;

pub fn router(archive: Archive) -> Router {
    let no_store = HeaderValue::from_static("no-store");
    Router::new()
        .route("/api/v1/problems", get(problems::list_problems))
        .route("/api/v1/problems/{slug}", get(problems::get_problem))
        .route("/api/v1/submissions", post(submissions::submit))
        .route("/api/v1/submissions/{id}", get(submissions::get_submission))
        .route("/api/v1/assignments", post(assignments::create_assignment))
        .route("/api/v1/assignments/{id}/start", post(assignments::start_assignment))
        .route("/api/v1/assignments/{id}/standings", get(assignments::get_standings))
        .route("/api/v1/openapi.json", get(openapi::get_openapi))
        .route("/healthz", get(monitoring::get_health))
        .route("/metrics", get(monitoring::get_metrics))
        .route("/api/{*unknown}", any(async || StatusCode::NOT_FOUND))
        .layer(CatchPanicLayer::new())
        .layer(from_fn(failure::explain))
        .layer(RequestBodyTimeoutLayer::new(BODY_TIMEOUT))
        .layer(SetResponseHeaderLayer::overriding(header::CACHE_CONTROL, no_store))
        .with_state(archive)
}
