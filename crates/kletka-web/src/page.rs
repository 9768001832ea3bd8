//! The request context for handlers and templates: the viewer, the language and the current URL.

use askama::Template;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{Extensions, StatusCode};
use axum::response::{Html, IntoResponse};
use jiff::tz::TimeZone;
use kletka_archive::{Archive, FormKey, Person, PersonId, Viewer};
use kletka_kit::Message;
use kletka_problem::Locale;
use subtle::ConstantTimeEq;

use crate::assets;
use crate::error::{Refusal, Reply};

#[derive(Clone)]
pub struct Page {
    pub archive: Archive,
    pub viewer: Viewer,
    pub locale: Locale,
    /// The school's time zone. `None` until it is chosen, and for a guest, who is shown no times.
    pub zone: Option<TimeZone>,
    /// The path and query to return to. For a form post, this is the page that contained the form.
    pub here: String,
    /// The site's origin as the browser sees it: `https://host:port`.
    pub origin: String,
    pub session: Option<String>,
    /// Empty if the browser sent none.
    pub device_cookie: String,
    pub csrf: String,
    /// Fresh for each response; it lets the editor's styles past the content security policy.
    pub nonce: String,
}

impl Page {
    pub fn of(extensions: &Extensions) -> Result<Self, Refusal> {
        extensions.get().cloned().ok_or(Refusal::of(StatusCode::INTERNAL_SERVER_ERROR))
    }

    /// The logged-in user. For a guest, the error becomes a redirect to the log-in page.
    pub fn person(&self) -> Result<&Person, Refusal> {
        self.viewer.person().ok_or(Refusal::of(StatusCode::UNAUTHORIZED))
    }

    pub fn is_guest(&self) -> bool {
        self.viewer.person().is_none()
    }

    pub fn is(&self, id: PersonId) -> bool {
        self.viewer.person().is_some_and(|person| person.id == id)
    }

    pub fn is_https(&self) -> bool {
        self.origin.starts_with("https:")
    }

    pub fn check_token(&self, csrf: &str) -> Result<(), Refusal> {
        if csrf.as_bytes().ct_eq(self.csrf.as_bytes()).into() {
            return Ok(());
        }
        Err(Refusal::new(StatusCode::FORBIDDEN, Message::new("web-error-stale-form")))
    }

    /// The idempotency key of a form that creates an account, password or token. `None` if the
    /// `once` field is empty, as it may be when a script sends the form.
    pub fn form_key(&self, once: &str) -> Option<FormKey> {
        if once.is_empty() {
            return None;
        }
        Some(FormKey {
            once: once.to_owned(),
            session_token: self.session.clone().unwrap_or_default(),
        })
    }

    pub fn path(&self) -> &str {
        self.here.split('?').next().unwrap_or_default()
    }

    pub fn asset(&self, name: &str) -> String {
        assets::url(name)
    }

    /// The confirmation to show after a redirect with `?done=WHAT`: the phrase `web-done-WHAT`.
    pub fn done(&self) -> Option<String> {
        let (_, query) = self.here.split_once('?')?;
        let what = query.split('&').find_map(|pair| pair.strip_prefix("done="))?;
        self.known_phrase(&format!("web-done-{what}"))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Page {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        Self::of(&parts.extensions)
    }
}

pub fn html(template: &impl Template) -> Reply {
    Ok(Html(template.render()?).into_response())
}

/// Renders a page with a form. If it shows a refusal, the response gets that refusal's status.
pub fn form_html(template: &impl Template, refusal: Option<&Refusal>) -> Reply {
    let page = html(template)?;
    Ok(match refusal {
        Some(refusal) => refusal.apply_to(page),
        None => page,
    })
}
