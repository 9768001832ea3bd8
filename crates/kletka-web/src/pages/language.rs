//! The reader's choice of language, which overrides the browser's.

use axum::extract::{Path, Query};
use axum::http::StatusCode;
use kletka_problem::Locale;

use crate::error::{Refusal, Reply};
use crate::form::{Next, local_path, redirect};
use crate::frame::cookies;
use crate::page::Page;

pub async fn choose(page: Page, Path(code): Path<String>, Query(query): Query<Next>) -> Reply {
    let locale = Locale::from_tag(&code).ok_or(Refusal::of(StatusCode::NOT_FOUND))?;
    let mut response = redirect(local_path(&query.next))?;
    cookies::set(&mut response, &page, cookies::LANGUAGE, locale.code(), Some(365));
    Ok(response)
}
