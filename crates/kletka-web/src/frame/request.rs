//! Reads the language, origin and cookies from a request's headers.

use axum::extract::Request;
use axum::http::{HeaderMap, Uri};
use kletka_archive::{Archive, Viewer, random_token};
use kletka_kit::Message;
use kletka_problem::Locale;

use super::cookies;
use crate::form::local_path;
use crate::page::Page;

/// Builds the `Page` with a guest as its viewer. The `frame` middleware then looks up the session.
pub fn page_for(archive: Archive, request: &Request) -> Page {
    let headers = request.headers();
    let chosen = cookies::read(headers, cookies::LANGUAGE).and_then(Locale::from_tag);
    let preferred = || preferred_locale(header(headers, "accept-language")?);
    let return_uri = if request.method().is_safe() {
        Some(request.uri().clone())
    } else {
        header(headers, "referer").and_then(|referer| referer.parse::<Uri>().ok())
    };
    let here = return_uri.as_ref().and_then(Uri::path_and_query).map_or("/", |path| path.as_str());
    let csrf = cookies::read(headers, cookies::CSRF).filter(|token| token.len() >= 16);
    Page {
        archive,
        viewer: Viewer::Guest,
        locale: chosen.or_else(preferred).unwrap_or(Locale::Ru),
        zone: None,
        here: local_path(here).to_owned(),
        origin: origin(headers),
        session: cookies::read(headers, cookies::SESSION).map(str::to_owned),
        device_cookie: cookies::read(headers, cookies::DEVICE).unwrap_or_default().to_owned(),
        csrf: csrf.map_or_else(random_token, str::to_owned),
        nonce: random_token(),
    }
}

pub fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

/// The `X-Forwarded-*` headers are trusted from anybody. Forging them affects only the forger's own
/// request, so no list of trusted proxies is needed.
fn origin(headers: &HeaderMap) -> String {
    let first = |name| Some(header(headers, name)?.split(',').next()?.trim());
    let is_https = first("x-forwarded-proto") == Some("https");
    let (scheme, default_port) = if is_https { ("https", ":443") } else { ("http", ":80") };
    let host = first("x-forwarded-host").or(first("host")).unwrap_or("localhost");
    // Browsers leave the default port out of `Origin`, but nginx's `$host:$server_port` has it.
    format!("{scheme}://{}", host.strip_suffix(default_port).unwrap_or(host))
}

/// A second CSRF defence, because a site on another port of this host could overwrite the token's
/// cookie. Browsers send `Sec-Fetch-Site` only over HTTPS and to localhost, so `Origin` is the
/// fallback.
///
/// If a proxy drops the port from `Host`, our own forms look exactly like those from another port.
/// They must be refused too, so the message says how to mend the proxy.
pub fn check_same_origin(headers: &HeaderMap, origin: &str) -> Result<(), Message> {
    match (header(headers, "sec-fetch-site"), header(headers, "origin")) {
        (Some("same-origin" | "none"), _) | (None, None) => Ok(()),
        (Some(_), _) | (None, Some("null")) => Err(Message::new("web-error-other-site")),
        (None, Some(sender)) if sender.eq_ignore_ascii_case(origin) => Ok(()),
        (None, Some(sender)) => Err(Message::new("web-error-other-address")
            .with("sender", sender)
            .with("site", origin)
            .with("line", missing_nginx_line(sender, origin))),
    }
}

fn missing_nginx_line(sender: &str, origin: &str) -> &'static str {
    if sender.starts_with("https:") == origin.starts_with("https:") {
        "proxy_set_header Host $http_host;"
    } else {
        "proxy_set_header X-Forwarded-Proto $scheme;"
    }
}

pub fn preferred_locale(accepted: &str) -> Option<Locale> {
    let weighed = accepted.split(',').filter_map(|item| {
        let (tag, weight) = item.split_once(';').unwrap_or((item, "q=1"));
        let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
        Some((Locale::from_tag(tag)?, weight)).filter(|_| weight > 0.0)
    });
    weighed.min_by(|a, b| b.1.total_cmp(&a.1)).map(|(locale, _)| locale)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_known_language_with_the_highest_weight_wins() {
        for (accepted, expected) in [
            ("ru-RU,ru;q=0.9,en;q=0.8", Some(Locale::Ru)),
            ("kk, ru;q=0.5, en-GB;q=0.7", Some(Locale::En)),
            ("en,ru", Some(Locale::En)),
            ("en;q=0,de", None),
            (";;,q=,*", None),
        ] {
            assert_eq!(preferred_locale(accepted), expected, "{accepted}");
        }
    }
}
