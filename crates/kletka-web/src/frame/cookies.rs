//! The site's cookies. The session and CSRF cookies expire when the browser closes, because school
//! computers are shared.

use axum::http::{HeaderMap, HeaderValue, header};
use axum::response::Response;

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
    let mut cookies = pairs.filter_map(|pair| str::from_utf8(pair).ok()?.split_once('='));
    cookies.find(|(found, _)| found.trim() == name).map(|(_, value)| value.trim())
}

/// `value` is one of our tokens or codes, which need no quoting. With `days` of `Some(0)` the cookie
/// is removed; with `None` it lasts until the browser closes.
pub fn set(response: &mut Response, page: &Page, name: &str, value: &str, days: Option<i64>) {
    // School networks often use plain HTTP, where browsers reject `Secure` cookies.
    let secure = if page.is_https() { "; Secure" } else { "" };
    let age = days.map(|days| format!("; Max-Age={}", days * 24 * 60 * 60)).unwrap_or_default();
    let line = format!("{name}={value}; HttpOnly; SameSite=Lax{secure}; Path=/{age}");
    if let Ok(line) = HeaderValue::from_str(&line) {
        response.headers_mut().append(header::SET_COOKIE, line);
    }
}
