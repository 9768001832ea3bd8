//! Middleware for every page. It identifies the viewer, rejects cross-site form posts, turns errors
//! into pages in the viewer's language, and adds the security and caching headers.

pub mod cookies;
mod once;
pub mod request;
pub mod session;
mod streams;

use std::time::Duration;

use askama::Template;
use axum::Router;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::MethodRouter;
use kletka_archive::Archive;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::timeout::RequestBodyTimeoutLayer;

use crate::error::{Refusal, Reply};
use crate::form::redirect;
use crate::page::{Page, form_html};

/// How long a request's body may stall.
pub const BODY_TIMEOUT: Duration = Duration::from_secs(30);

pub fn around(pages: Router, archive: Archive) -> Router {
    pages
        .fallback(async || StatusCode::NOT_FOUND)
        .layer(CatchPanicLayer::new())
        .layer(from_fn_with_state(archive, frame))
        .layer(RequestBodyTimeoutLayer::new(BODY_TIMEOUT))
}

/// Limits a form's size, and makes a double click count once.
pub fn guard_form(handler: MethodRouter, max_bytes: usize) -> MethodRouter {
    limit_body(handler.layer(from_fn_with_state(once::Recent::default(), once::once)), max_bytes)
}

pub fn limit_body(handler: MethodRouter, max_bytes: usize) -> MethodRouter {
    let handler: MethodRouter = handler.layer(from_fn_with_state(max_bytes, check_content_length));
    handler.layer(DefaultBodyLimit::max(max_bytes))
}

async fn check_content_length(State(max): State<usize>, request: Request, next: Next) -> Reply {
    let length = request::header(request.headers(), header::CONTENT_LENGTH.as_str());
    if length.and_then(|text| text.parse::<usize>().ok()).is_some_and(|bytes| bytes > max) {
        return Err(Refusal::of(StatusCode::PAYLOAD_TOO_LARGE));
    }
    Ok(next.run(request).await)
}

async fn frame(State(archive): State<Archive>, mut request: Request, next: Next) -> Response {
    // Assets are the same for everybody, and caches must not keep a cookie with them.
    let is_personal = !request.uri().path().starts_with("/assets/");
    let mut page = request::page_for(archive, &request);
    let had_csrf_cookie = cookies::read(request.headers(), cookies::CSRF) == Some(&page.csrf);
    let mut admitted = Ok(());
    if !request.method().is_safe()
        && let Err(reason) = request::check_same_origin(request.headers(), &page.origin)
    {
        admitted = Err(Refusal::new(StatusCode::FORBIDDEN, reason));
    } else if let Some(token) = page.session.as_deref().filter(|_| is_personal) {
        let found = page.archive.session_viewer_and_zone(token).await;
        admitted = found.map(|found| (page.viewer, page.zone) = found).map_err(Refusal::from);
    }
    let response = match admitted {
        Ok(()) => {
            request.extensions_mut().insert(page.clone());
            streams::end_with_session(&page, next.run(request).await)
        }
        Err(refusal) => refusal.into_response(),
    };
    let mut response = explain_failure(&page, response);
    if is_personal && !had_csrf_cookie {
        cookies::set(&mut response, &page, cookies::CSRF, &page.csrf, None);
    }
    add_headers(response.headers_mut(), &page.nonce);
    response
}

#[derive(Template)]
#[template(path = "error.html")]
struct ErrorPage<'a> {
    page: &'a Page,
    refusal: &'a Refusal,
    unsent: &'a str,
}

/// `unsent` is text that the user typed and that cannot be put back into a form. The page shows it
/// so that it can be copied.
pub fn error_page(page: &Page, refusal: &Refusal, unsent: &str) -> Reply {
    form_html(&ErrorPage { page, refusal, unsent }, Some(refusal))
}

/// Renders an error page for any failed response that is not HTML yet: a handler's refusal, an axum
/// rejection or a panic.
fn explain_failure(page: &Page, response: Response) -> Response {
    let status = response.status();
    let content_type = request::header(response.headers(), header::CONTENT_TYPE.as_str());
    if status.as_u16() < 400 || content_type.is_some_and(|it| it.starts_with("text/html")) {
        return response;
    }
    let reply = match response.extensions().get::<Refusal>() {
        Some(_) if status == StatusCode::UNAUTHORIZED => redirect(&page.login_link()),
        given => {
            let refusal = given.cloned().unwrap_or_else(|| Refusal::of(status));
            error_page(page, &refusal, "")
        }
    };
    let mut explained = reply.into_response();
    if let Some(methods) = response.headers().get(header::ALLOW) {
        explained.headers_mut().insert(header::ALLOW, methods.clone());
    }
    explained
}

fn add_headers(headers: &mut HeaderMap, nonce: &str) {
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-{nonce}'; img-src 'self'; \
         connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    );
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, policy.as_str()),
        // Pages are personal and school computers are shared, so they must not be cached.
        (header::CACHE_CONTROL, "no-store"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::X_FRAME_OPTIONS, "DENY"),
    ] {
        if let Ok(value) = HeaderValue::from_str(value) {
            headers.entry(name).or_insert(value);
        }
    }
}
