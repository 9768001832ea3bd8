//! Kletka's pages and JSON API, both thin layers over [`Archive`], which decides who may see what.
//!
//! A page is a handler in `pages`, a template, a line in `routes` and its phrases. It takes a
//! `Page` (who is asking, in which language) and reads a form through `Posted`; `frame` gives it
//! its headers, error pages and protection from forged and repeated forms.
//!
//! This library is internal; the stable interface is the command line and the HTTP API.

mod api;
mod assets;
mod authoring;
mod backup;
mod copying;
mod download;
mod drain;
mod error;
mod form;
mod frame;
mod live;
mod menu;
mod own_courses;
mod page;
mod pages;
mod route;
mod routes;
mod school;
mod upload;
mod views;
mod words;

use axum::http::{HeaderValue, header};
use axum::middleware::map_request;
use axum::{Extension, Router};
use kletka_archive::Archive;
use tower_http::compression::CompressionLayer;
use tower_http::set_header::SetResponseHeaderLayer;

pub use routes::page_routes;

/// The whole site. Behind a proxy it expects `X-Forwarded-Proto`, and `Host` or `X-Forwarded-Host`.
/// `max_connections` is the server's limit on open connections.
pub fn router(archive: Archive, max_connections: usize) -> Router {
    let no_sniffing = HeaderValue::from_static("nosniff");
    frame::around(routes::router(), archive.clone())
        .layer(Extension(live::OpenStreams::within(max_connections)))
        .merge(api::router(archive))
        .layer(SetResponseHeaderLayer::overriding(header::X_CONTENT_TYPE_OPTIONS, no_sniffing))
        .layer(CompressionLayer::new())
        .layer(map_request(drain::when_dropped))
}
