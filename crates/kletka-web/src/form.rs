//! Form extractors, and redirects after a form.

use axum::body::Bytes;
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};
use kletka_kit::Message;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::error::{Refusal, Reply};
use crate::page::Page;

/// A form from one of our pages: its CSRF token has been checked.
pub struct Posted<T>(pub T);

/// A form whose CSRF token is not checked yet. The handler must call [`Page::check_token`] itself,
/// which lets it show the form again with the typed values if the check fails.
pub struct Unchecked<T> {
    pub csrf: String,
    pub form: T,
}

/// A form that is only a button.
#[derive(Deserialize)]
pub struct NoFields {}

/// A button that issues a secret. `once` identifies the click, so that reloading the page does not
/// issue another.
#[derive(Deserialize)]
pub struct Once {
    #[serde(default)]
    pub once: String,
}

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Unchecked<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct Token {
            #[serde(default)]
            csrf: String,
        }
        let body = Bytes::from_request(request, state).await;
        let body = body.map_err(|rejection| Refusal::of(rejection.status()))?;
        let malformed = |_| Refusal::of(StatusCode::BAD_REQUEST);
        let Token { csrf } = serde_urlencoded::from_bytes(&body).map_err(malformed)?;
        Ok(Self { csrf, form: serde_urlencoded::from_bytes(&body).map_err(malformed)? })
    }
}

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Posted<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        let page = Page::of(request.extensions())?;
        let Unchecked { csrf, form } = Unchecked::from_request(request, state).await?;
        page.check_token(&csrf)?;
        Ok(Self(form))
    }
}

/// The `?next=` parameter: where to redirect when the page's work is done.
#[derive(Deserialize)]
pub struct Next {
    #[serde(default)]
    pub next: String,
}

pub fn redirect(to: &str) -> Reply {
    Ok(Redirect::to(to).into_response())
}

/// `next` if it is a path on this site, or else the home page.
pub fn local_path(next: &str) -> &str {
    // Browsers read `\` as `/` and drop tabs and line breaks, which would make `/\t/host` absolute.
    let plain = next.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\');
    if plain && next.starts_with('/') && !next.starts_with("//") { next } else { "/" }
}

/// Builds a URL, leaving out the parameters whose value is empty.
pub fn link(path: &str, parameters: &[(&str, &str)]) -> String {
    let given: Vec<_> = parameters.iter().filter(|(_, value)| !value.is_empty()).collect();
    match serde_urlencoded::to_string(given) {
        Ok(query) if !query.is_empty() => format!("{path}?{query}"),
        _ => path.to_owned(),
    }
}

/// Checks that both passwords match. There is no reset by e-mail, so a typo would lock the user
/// out.
pub fn confirmed(password: &str, again: &str) -> Result<String, Refusal> {
    let differs = || Refusal::invalid(Message::new("web-passwords-differ"));
    (password == again).then(|| password.to_owned()).ok_or_else(differs)
}

/// Turns CRLF into LF. Browsers send a text area's lines with CRLF, whatever was typed.
pub fn typed_text(text: &str) -> String {
    text.replace("\r\n", "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn next_never_leaves_the_site() {
        for next in ["", "a", "//a.test", "/\\a.test", "/\t/a.test", "https://a.test", "/a\r\nb"] {
            assert_eq!(local_path(next), "/", "{next:?}");
        }
        assert_eq!(local_path("/problems?q=%D1%8F#top"), "/problems?q=%D1%8F#top");
    }

    #[test]
    fn a_link_leaves_out_what_is_empty_and_encodes_the_rest() {
        assert_eq!(link("/p", &[("q", "я&"), ("tag", "")]), "/p?q=%D1%8F%26");
        assert_eq!(link("/p", &[("q", "")]), "/p");
    }
}
