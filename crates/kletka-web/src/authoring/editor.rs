//! The problem editor's forms. A rejected form is shown again with everything that was typed.

use askama::Template;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse};
use kletka_archive::authoring::{
    Authored, Edit, Fields, Goal, GroupRow, NewRow, OpenedVersion, Section, UnplacedRow,
};
use kletka_archive::off_thread;
use kletka_judge::Languages;
use kletka_kit::Message;
use kletka_problem::{Checker, Kind, Locale, Problem, Stock};
use kletka_render::markdown::{self, Context};
use serde::Deserialize;

use super::description::{Preview, SHAPES};
use super::downloads;
use super::navigation::{home, sections};
use super::uploads::sent_files;
use crate::error::{Refusal, Reply};
use crate::form::{Posted, link, redirect};
use crate::frame::error_page;
use crate::page::{Page, form_html};
use crate::upload::UncheckedUpload;
use crate::views::statement::statement_with;

const FILE_FIELDS: [&str; 7] =
    ["fields", "pictures", "attachments", "checker_files", "tests", "solution_file", "files"];
/// Hidden form fields, which are not part of the problem.
const HIDDEN_FIELDS: [&str; 4] = ["csrf", "once", "base", "then"];
/// How many tests or files are listed. More would make a page of megabytes.
const MAX_LISTED: usize = 1000;

#[derive(Template)]
#[template(path = "authoring/editor.html")]
struct Editor<'a> {
    page: &'a Page,
    opened_version: &'a OpenedVersion,
    authored: &'a Authored,
    problem: &'a Problem,
    section: Section,
    fields: Fields,
    refusal: Option<&'a Refusal>,
    /// Names of the files attached to a rejected form. A page cannot fill in a file input, so the
    /// user has to choose them again.
    unsaved_files: Vec<String>,
}

impl Editor<'_> {
    fn value(&self, name: &str) -> &str {
        self.fields.get(name).map_or("", String::as_str)
    }

    fn has(&self, name: &str) -> bool {
        self.fields.contains_key(name)
    }

    /// The order of a text's two translations: the reader's language first, unless only the other
    /// one has been written.
    fn locales(&self, name: &str) -> [Locale; 2] {
        let is_written =
            |locale: Locale| !self.value(&format!("{name}_{}", locale.code())).is_empty();
        let (own, other) = (self.page.locale, self.page.other_locale());
        if is_written(other) && !is_written(own) { [other, own] } else { [own, other] }
    }

    fn preview(&self, name: &str) -> askama::Result<String> {
        rendered(self.page, self.opened_version, self.section, self.value(name))
            .map_err(|_| askama::Error::Fmt)
    }

    fn file_link(&self, path: &str) -> String {
        downloads::file_link(self.opened_version, path)
    }

    fn edit_link(&self, path: &str) -> String {
        link(&format!("{}/edit/files", home(&self.authored.slug)), &[("path", path)])
    }

    fn test_count(&self, group: &str) -> usize {
        self.problem.tests.iter().filter(|test| test.group == group).count()
    }

    /// A label for the problem's custom checker, or `None` if it uses a stock checker.
    fn own_checker(&self) -> Option<String> {
        match &self.problem.checker {
            Checker::Stock(_) => None,
            Checker::Programs(checkers) if !checkers.is_empty() => {
                Some(checkers[0].program.path.clone())
            }
            _ => Some(self.page.t("authoring-checker-of-package").to_string()),
        }
    }
}

fn rendered(
    page: &Page,
    opened_version: &OpenedVersion,
    section: Section,
    text: &str,
) -> Result<String, Refusal> {
    let pictures = opened_version.pictures(section);
    let images = |name: &str| {
        let (_, path) = pictures.iter().find(|(known, _)| *known == name)?;
        Some(downloads::file_link(opened_version, path))
    };
    match section {
        Section::Description => Preview::new(page, opened_version, text).html(page),
        Section::Statement => {
            statement_with(page, &opened_version.best_package().problem, text, &images)
        }
        _ => Ok(markdown::html(
            text,
            &Context::new(page.locale).library(page.archive.library()).images(&images),
        )),
    }
}

/// Shows the latest version's form after applying `change` to its fields. Both steps read files, so
/// they run on a blocking thread.
async fn render(
    page: Page,
    slug: &str,
    section: Section,
    refusal: Option<Refusal>,
    unsaved_files: Vec<String>,
    change: impl FnOnce(&OpenedVersion, &mut Fields) -> Result<(), Refusal> + Send + 'static,
) -> Reply {
    let opened_version = page.archive.open_version(&page.viewer, slug, None).await?;
    if !section.is_for(opened_version.authored.kind) {
        return Err(Refusal::of(StatusCode::NOT_FOUND));
    }
    off_thread(move || {
        let mut fields = opened_version.fields(section);
        change(&opened_version, &mut fields)?;
        let (authored, problem, refusal) =
            (&opened_version.authored, &opened_version.package.problem, refusal.as_ref());
        form_html(
            &Editor {
                page: &page,
                opened_version: &opened_version,
                authored,
                problem,
                section,
                fields,
                refusal,
                unsaved_files,
            },
            refusal,
        )
    })
    .await?
}

#[derive(Deserialize)]
pub struct Opened {
    /// The file to edit as text.
    path: Option<String>,
}

pub async fn show(
    page: Page,
    Path((slug, section)): Path<(String, String)>,
    Query(opened): Query<Opened>,
) -> Reply {
    let open = |opened_version: &OpenedVersion, fields: &mut Fields| {
        if let Some(path) = opened.path {
            let not_text =
                || Refusal::invalid(Message::new("authoring-not-text").quoting("path", &path));
            fields.insert("text".to_owned(), opened_version.text_of(&path).ok_or_else(not_text)?);
            fields.insert("path".to_owned(), path);
        }
        Ok(())
    };
    render(page, &slug, section.parse()?, None, Vec::new(), open).await
}

pub async fn save(
    page: Page,
    Path((slug, section)): Path<(String, String)>,
    sent: UncheckedUpload,
) -> Reply {
    let (section, mut typed): (Section, Fields) = (section.parse()?, sent.upload.form()?);
    let base = typed.get("base").and_then(|number| number.parse().ok()).unwrap_or(0);
    let should_publish = typed.get("then").is_some_and(|step| step == "publish");
    typed.retain(|name, _| !HIDDEN_FIELDS.contains(&name.as_str()));
    let refusal = match sent.refusal {
        Some(refusal) => refusal,
        None => {
            let edit = Edit {
                section,
                base,
                fields: typed.clone(),
                files: sent_files(&sent.upload, &FILE_FIELDS),
            };
            match page.archive.edit_problem(&page.viewer, &slug, edit).await {
                Ok(()) if should_publish => return publish(&page, &slug).await,
                Ok(()) => {
                    return redirect(&format!(
                        "{}/edit/{}?done=version",
                        home(&slug),
                        section.code()
                    ));
                }
                Err(error) => error.into(),
            }
        }
    };
    let unsent: Vec<_> =
        typed.values().map(String::as_str).filter(|text| !text.trim().is_empty()).collect();
    let unsent = unsent.join("\n\n");
    let base_version = page.archive.open_version(&page.viewer, &slug, Some(base)).await.ok();
    let restore = move |latest: &OpenedVersion, fields: &mut Fields| {
        fields.extend(latest.carry_over(base_version.as_ref().unwrap_or(latest), section, &typed));
        Ok(())
    };
    let files = sent_files(&sent.upload, &FILE_FIELDS).into_iter().map(|file| file.name).collect();
    let form = render(page.clone(), &slug, section, Some(refusal.clone()), files, restore).await;
    form.or_else(|_| error_page(&page, &refusal, &unsent))
}

/// Asks for the latest version to be verified and published. The overview shows the progress.
async fn publish(page: &Page, slug: &str) -> Reply {
    let (archive, viewer) = (&page.archive, &page.viewer);
    let latest = archive.authored(viewer, slug).await?.latest;
    archive.request_verification(viewer, slug, latest, Goal::Publish, false).await?;
    redirect(&home(slug))
}

#[derive(Deserialize)]
pub struct Typed {
    section: String,
    text: String,
    #[serde(default)]
    solution: String,
    #[serde(default)]
    solution_language: String,
}

/// Returns an HTML fragment for the script that updates the preview.
pub async fn preview(page: Page, Path(slug): Path<String>, Posted(form): Posted<Typed>) -> Reply {
    let opened_version = page.archive.open_version(&page.viewer, &slug, None).await?;
    let section = form.section.parse()?;
    // The solution is run outside its problem, where it would find no data file.
    let can_run =
        !form.solution.trim().is_empty() && opened_version.package.problem.data_file.is_none();
    if section == Section::Description && can_run {
        let (reader, text) = (page.clone(), form.text);
        let preview = off_thread(move || Preview::new(&reader, &opened_version, &text));
        let mut preview = preview.await?;
        preview.answer(&page, &form.solution_language, &form.solution).await;
        return Ok(Html(preview.html(&page)?).into_response());
    }
    let html = off_thread(move || rendered(&page, &opened_version, section, &form.text));
    Ok(Html(html.await??).into_response())
}
