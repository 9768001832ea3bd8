//! One row of the route table, with the limits and guards that its kind of request needs.

use std::sync::Arc;

use axum::extract::Request;
use axum::handler::Handler;
use axum::middleware::from_fn;
use axum::response::Response;
use axum::routing::{self, MethodRouter};
use futures_util::future::BoxFuture;

use crate::{frame, live};

const MAX_FORM_BYTES: usize = 64 << 10;

pub struct Route {
    pub method: &'static str,
    pub path: &'static str,
    pub handler: MethodRouter,
}

pub fn get<T: 'static>(path: &'static str, handler: impl Handler<T, ()>) -> Route {
    Route { method: "GET", path, handler: routing::get(BoxedHandler::of(handler)) }
}

/// For a handler that answers with [`live::events`].
pub fn live_stream<T: 'static>(path: &'static str, handler: impl Handler<T, ()>) -> Route {
    Route {
        method: "GET",
        path,
        handler: routing::get(BoxedHandler::of(handler)).layer(from_fn(live::limit)),
    }
}

pub fn post<T: 'static>(path: &'static str, handler: impl Handler<T, ()>) -> Route {
    post_up_to(MAX_FORM_BYTES, path, handler)
}

pub fn post_up_to<T: 'static>(
    bytes: usize,
    path: &'static str,
    handler: impl Handler<T, ()>,
) -> Route {
    Route {
        method: "POST",
        path,
        handler: frame::guard_form(routing::post(BoxedHandler::of(handler)), bytes),
    }
}

/// For a handler that takes an [`Upload`](crate::upload::Upload).
pub fn upload<T: 'static>(bytes: usize, path: &'static str, handler: impl Handler<T, ()>) -> Route {
    // `bytes` limits the files; the other form fields need a little extra.
    Route {
        method: "POST",
        path,
        handler: frame::limit_body(
            routing::post(BoxedHandler::of(handler)),
            bytes + MAX_FORM_BYTES,
        ),
    }
}

/// Erases a handler's type, so that axum's routing code is compiled once and not for every page.
#[derive(Clone)]
struct BoxedHandler(Arc<dyn Fn(Request) -> BoxFuture<'static, Response> + Send + Sync>);

impl BoxedHandler {
    fn of<T: 'static>(handler: impl Handler<T, ()>) -> Self {
        Self(Arc::new(move |request| Box::pin(handler.clone().call(request, ()))))
    }
}

impl Handler<(), ()> for BoxedHandler {
    type Future = BoxFuture<'static, Response>;

    fn call(self, request: Request, (): ()) -> Self::Future {
        (self.0)(request)
    }
}
