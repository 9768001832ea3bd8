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
mod connections;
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
mod runs;
mod school;
mod upload;
mod views;
mod words;

use std::time::Duration;

use axum::http::{HeaderValue, header};
use axum::middleware::map_request;
use axum::{Extension, Router};
use futures_util::future::BoxFuture;
use kletka_archive::Archive;
use tokio::net::TcpListener;
use tower_http::compression::{CompressionLayer, CompressionLevel};
use tower_http::set_header::SetResponseHeaderLayer;

pub use routes::page_routes;

/// Every page is compressed anew, and on a school's network time matters more than size.
const COMPRESSION: CompressionLevel = CompressionLevel::Precise(2);
/// How long requests may go on after shutdown begins.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(10);

/// Answers requests until the archive is stopped. Reserves file descriptors for `judging_slots`.
/// Behind a proxy it expects `X-Forwarded-Proto`, and `Host` or `X-Forwarded-Host`.
///
/// It is boxed so that the server is compiled here, and not in the unoptimised command line.
pub fn serve(
    listener: TcpListener,
    archive: Archive,
    judging_slots: usize,
) -> BoxFuture<'static, ()> {
    let max_connections = connections::capacity(judging_slots);
    let router = router(archive.clone(), max_connections);
    Box::pin(async move {
        let deadline = async {
            archive.stopped().await;
            tokio::time::sleep(SHUTDOWN_GRACE).await;
        };
        tokio::select! {
            () = connections::serve(listener, router, max_connections, &archive) => {}
            () = deadline => {}
        }
    })
}

fn router(archive: Archive, max_connections: usize) -> Router {
    let no_sniffing = HeaderValue::from_static("nosniff");
    frame::around(routes::router(), archive.clone())
        .layer(Extension(live::OpenStreams::within(max_connections)))
        .merge(api::router(archive))
        .layer(SetResponseHeaderLayer::overriding(header::X_CONTENT_TYPE_OPTIONS, no_sniffing))
        .layer(CompressionLayer::new().quality(COMPRESSION))
        .layer(map_request(drain::when_dropped))
}
