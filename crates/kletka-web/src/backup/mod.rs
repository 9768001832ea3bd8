//! The administrator's backups.

use askama::Template;
use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use kletka_archive::backup::{KeptBackup, Occasion};
use tokio::fs::File;

use crate::download::{saved_as, streamed};
use crate::error::{Refusal, Reply};
use crate::form::{NoFields, Posted, redirect};
use crate::page::{Page, html};
use crate::route::{Route, get, post};

pub fn routes() -> Vec<Route> {
    vec![
        get("/admin/backups", list),
        post("/admin/backups", make),
        get("/admin/backups/{file}", download),
        post("/admin/backups/{file}/delete", delete),
    ]
}

#[derive(Template)]
#[template(path = "backup/list.html")]
struct Backups<'a> {
    page: &'a Page,
    backups: Vec<KeptBackup>,
}

async fn list(page: Page) -> Reply {
    html(&Backups { page: &page, backups: page.archive.kept_backups(&page.viewer)? })
}

async fn make(page: Page, _: Posted<NoFields>) -> Reply {
    page.archive.keep_backup(&page.viewer, Occasion::Manual).await?;
    redirect("/admin/backups?done=backup")
}

async fn delete(page: Page, Path(name): Path<String>, _: Posted<NoFields>) -> Reply {
    page.archive.delete_kept_backup(&page.viewer, &name)?;
    redirect("/admin/backups?done=backup-deleted")
}

async fn download(page: Page, Path(name): Path<String>) -> Reply {
    let backup = page.archive.kept_backup(&page.viewer, &name)?;
    let file = File::open(&backup.path).await.map_err(|_| Refusal::of(StatusCode::NOT_FOUND))?;
    // The file is already compressed, so skip HTTP compression. Content-Length lets the browser
    // detect a truncated download.
    let uncompressed_headers = [
        (header::CONTENT_ENCODING, "identity".to_owned()),
        (header::CONTENT_LENGTH, backup.bytes.to_string()),
    ];
    Ok((saved_as(&backup.name), uncompressed_headers, streamed(file.into_std().await))
        .into_response())
}
