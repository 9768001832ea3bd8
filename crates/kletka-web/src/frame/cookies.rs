//! The site's cookies. The session and CSRF cookies expire when the browser closes, because school
//! computers are shared.

use axum::http::{HeaderMap, HeaderValue, header};
use axum::response::Response;
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use crate::page::Page;

pub const SESSION: &str = "kletka_session";
pub const CSRF: &str = "kletka_csrf";
/// A long-lived cookie that records which accounts have logged in from this browser.
pub const DEVICE: &str = "kletka_device";
pub const LANGUAGE: &str = "kletka_language";

pub fn read<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    // Another program on this host may have set a cookie that is not ASCII.
    let lines = headers.get_all(header::COOKIE).iter();
    let pairs = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    let mut cookies = pairs.filter_map(|pair| Cookie::parse(str::from_utf8(pair).ok()?).ok());
    cookies.find(|cookie| cookie.name() == name)?.value_raw()
}

/// With `days` of `Some(0)` the cookie is removed; with `None` it lasts until the browser closes.
pub fn set(response: &mut Response, page: &Page, name: &str, value: &str, days: Option<i64>) {
    let mut cookie = Cookie::build((name, value))
        .path("/")
        .http_only(true)
        .same_site(SameSite::Lax)
        // School networks often use plain HTTP, where browsers reject `Secure` cookies.
        .secure(page.is_https())
        .build();
    cookie.set_max_age(days.map(Duration::days));
    if let Ok(line) = HeaderValue::from_str(&cookie.to_string()) {
        response.headers_mut().append(header::SET_COOKIE, line);
    }
}
