//! An event stream can stay open for hours, so the session is checked again before each event.

use axum::body::Body;
use axum::http::header;
use axum::response::Response;
use futures_util::StreamExt;
use kletka_archive::Viewer;

use super::request;
use crate::page::Page;

/// Ends an event stream before it sends anything to a user who has since logged out, been blocked
/// or deleted, or changed role. The browser then reconnects and is authorised afresh.
pub fn end_with_session(page: &Page, response: Response) -> Response {
    let content_type = request::header(response.headers(), header::CONTENT_TYPE.as_str());
    let (Some("text/event-stream"), Some(token)) = (content_type, page.session.clone()) else {
        return response;
    };
    let rights = |viewer: &Viewer| viewer.person().map(|person| (person.id, person.role));
    let (archive, rights_at_start) = (page.archive.clone(), rights(&page.viewer));
    response.map(|body| {
        Body::from_stream(body.into_data_stream().take_while(move |_| {
            let (archive, token) = (archive.clone(), token.clone());
            async move {
                archive
                    .session_viewer(&token)
                    .await
                    .is_ok_and(|now| rights(&now) == rights_at_start)
            }
        }))
    })
}
