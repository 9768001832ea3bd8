//! The API caller's identity and language, from the request headers.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use kletka_archive::{Archive, Viewer};
use kletka_kit::Message;
use kletka_problem::Locale;

use crate::error::Refusal;
use crate::frame::request;

pub struct Caller {
    pub archive: Archive,
    pub locale: Locale,
    authorization: Option<HeaderValue>,
}

impl Caller {
    /// Returns a guest if there is no token. An invalid token is an error.
    pub async fn viewer(&self) -> Result<Viewer, Refusal> {
        let Some(given) = &self.authorization else { return Ok(Viewer::Guest) };
        let token = given.to_str().ok().and_then(bearer_token).ok_or_else(needs_token)?;
        Ok(self.archive.token_viewer(token).await?)
    }

    /// For a route that guests cannot use.
    pub async fn known_viewer(&self) -> Result<Viewer, Refusal> {
        match self.viewer().await? {
            Viewer::Guest => Err(needs_token()),
            viewer => Ok(viewer),
        }
    }
}

impl FromRequestParts<Archive> for Caller {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, archive: &Archive) -> Result<Self, Infallible> {
        Ok(Self {
            archive: archive.clone(),
            locale: locale(&parts.headers),
            authorization: parts.headers.get(header::AUTHORIZATION).cloned(),
        })
    }
}

pub fn locale(headers: &HeaderMap) -> Locale {
    let accepted = request::header(headers, header::ACCEPT_LANGUAGE.as_str());
    accepted.and_then(request::preferred_locale).unwrap_or(Locale::Ru)
}

fn bearer_token(authorization: &str) -> Option<&str> {
    let (scheme, token) = authorization.trim().split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

fn needs_token() -> Refusal {
    Refusal::new(StatusCode::UNAUTHORIZED, Message::new("api-needs-token"))
}
