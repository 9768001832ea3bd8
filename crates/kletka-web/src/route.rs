//! One row of the route table, with the limits and guards that its kind of request needs.

use axum::handler::Handler;
use axum::middleware::from_fn;
use axum::routing::{self, MethodRouter};

use crate::{frame, live};

const FORM_BYTES: usize = 64 << 10;

pub struct Route {
    pub method: &'static str,
    pub path: &'static str,
    pub handler: MethodRouter,
}

pub fn get<T: 'static>(path: &'static str, handler: impl Handler<T, ()>) -> Route {
    Route { method: "GET", path, handler: routing::get(handler) }
}

/// For a handler that answers with [`live::events`].
pub fn live_stream<T: 'static>(path: &'static str, handler: impl Handler<T, ()>) -> Route {
    Route { method: "GET", path, handler: routing::get(handler).layer(from_fn(live::limit)) }
}

pub fn post<T: 'static>(path: &'static str, handler: impl Handler<T, ()>) -> Route {
    post_up_to(FORM_BYTES, path, handler)
}

pub fn post_up_to<T: 'static>(
    bytes: usize,
    path: &'static str,
    handler: impl Handler<T, ()>,
) -> Route {
    Route { method: "POST", path, handler: frame::guard_form(routing::post(handler), bytes) }
}

/// For a handler that takes an [`Upload`](crate::upload::Upload).
pub fn upload<T: 'static>(bytes: usize, path: &'static str, handler: impl Handler<T, ()>) -> Route {
    // `bytes` limits the files; the other form fields need a little extra.
    Route {
        method: "POST",
        path,
        handler: frame::limit_body(routing::post(handler), bytes + FORM_BYTES),
    }
}
