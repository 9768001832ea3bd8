//! Adding and removing the colleagues who teach a class.

use axum::extract::Path;

use super::classes::{Teacher, saved};
use crate::error::Reply;
use crate::form::{NoFields, Posted, redirect};
use crate::page::Page;

pub async fn add(page: Page, Path(id): Path<String>, Posted(form): Posted<Teacher>) -> Reply {
    let (id, teacher) = (id.parse()?, form.teacher.parse()?);
    saved(&page, id, page.archive.add_colleague(&page.viewer, id, teacher).await).await
}

pub async fn remove(
    page: Page,
    Path((id, teacher)): Path<(String, String)>,
    _: Posted<NoFields>,
) -> Reply {
    let (id, teacher) = (id.parse()?, teacher.parse()?);
    match page.archive.remove_colleague(&page.viewer, id, teacher).await {
        Ok(()) if page.is(teacher) => redirect("/classes?done=saved"),
        outcome => saved(&page, id, outcome).await,
    }
}
