//! The list of teachers' problems, and the forms that create or import one.

use askama::Template;
use kletka_archive::authoring::{Authored, Fields, Imported, UploadOutcome};
use kletka_archive::parse_kind;
use kletka_kit::Message;
use serde::Deserialize;

use super::navigation::home;
use super::uploads::sent_files;
use crate::error::{Refusal, Reply};
use crate::form::{Posted, redirect};
use crate::page::{Page, form_html, html};
use crate::upload::Upload;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct NewProblem {
    title: String,
    slug: String,
    kind: String,
}

#[derive(Template)]
#[template(path = "authoring/list.html")]
struct List<'a> {
    page: &'a Page,
    problems: Vec<Authored>,
    typed: &'a NewProblem,
    refusal: Option<&'a Refusal>,
}

async fn render(page: &Page, typed: &NewProblem, refusal: Option<&Refusal>) -> Reply {
    let problems = page.archive.authored_problems(&page.viewer).await?;
    form_html(&List { page, problems, typed, refusal }, refusal)
}

pub async fn show(page: Page) -> Reply {
    render(&page, &NewProblem::default(), None).await
}

pub async fn create(page: Page, Posted(form): Posted<NewProblem>) -> Reply {
    // A Robot problem is stored as a code problem. What sets it apart is the field added later.
    let kind = if form.kind == "robot" { "code" } else { &form.kind };
    let attempt = async {
        page.archive.create_problem(&page.viewer, &form.title, &form.slug, parse_kind(kind)?).await
    };
    match attempt.await {
        Ok(slug) => {
            let first_section = if form.kind == "robot" {
                "robot"
            } else if matches!(parse_kind(&form.kind), Ok(kletka_problem::Kind::Code)) {
                "description"
            } else {
                "statement"
            };
            redirect(&format!("{}/edit/{first_section}", home(&slug)))
        }
        Err(error) => render(&page, &form, Some(&error.into())).await,
    }
}

#[derive(Template)]
#[template(path = "authoring/import.html")]
struct Import<'a> {
    page: &'a Page,
    typed: &'a Fields,
    imported: &'a [Imported],
    faults: &'a [Message],
}

impl Import<'_> {
    fn value(&self, name: &str) -> &str {
        self.typed.get(name).map_or("", String::as_str)
    }
}

pub async fn import_form(page: Page) -> Reply {
    page.archive.check_import(&page.viewer, &[], false).await?;
    html(&Import { page: &page, typed: &Fields::new(), imported: &[], faults: &[] })
}

pub async fn import(page: Page, upload: Upload) -> Reply {
    let typed: Fields = upload.form()?;
    let (files, update) = (sent_files(&upload, &["files"]), typed.contains_key("update"));
    let (refusal, faults) =
        match page.archive.import_files(&page.viewer, files, typed.clone(), update).await {
            Ok(UploadOutcome::Imported(imported)) => {
                return html(&Import {
                    page: &page,
                    typed: &Fields::new(),
                    imported: &imported,
                    faults: &[],
                });
            }
            Ok(UploadOutcome::Faulty(faults)) => {
                (Refusal::invalid(Message::new("authoring-import-failed")), faults)
            }
            Err(error) => (error.clone().into(), vec![error.message]),
        };
    form_html(
        &Import { page: &page, typed: &typed, imported: &[], faults: &faults },
        Some(&refusal),
    )
}
