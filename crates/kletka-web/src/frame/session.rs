//! Gives a browser the cookies of a session that has just begun.

use axum::response::Response;
use kletka_archive::{DEVICE_LIFETIME, Session};

use super::cookies;
use crate::error::Reply;
use crate::form::{local_path, redirect};
use crate::page::Page;

/// Sets the session cookies and redirects to `next`.
pub async fn enter(page: &Page, session: &Session, next: &str) -> Reply {
    let mut response = redirect(local_path(next))?;
    set_cookies(&mut response, page, session).await;
    Ok(response)
}

pub async fn set_cookies(response: &mut Response, page: &Page, session: &Session) {
    const SECONDS_IN_DAY: u64 = 24 * 60 * 60;
    cookies::set(response, page, cookies::SESSION, &session.token, None);
    // Storing the device fails on a full disk, and logging in must still work then.
    if let Ok(cookie) = page.archive.remember_device(session, &page.device_cookie).await {
        let days = (DEVICE_LIFETIME.as_secs() / SECONDS_IN_DAY).cast_signed();
        cookies::set(response, page, cookies::DEVICE, &cookie, Some(days));
    }
}
