//! The JSON API.

use axum::Router;
use kletka_archive::Archive;

pub fn router(_archive: Archive) -> Router {
    Router::new()
}
