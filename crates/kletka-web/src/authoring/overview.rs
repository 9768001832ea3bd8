//! A problem's overview page: verification results, publishing and version history.

use askama::Template;
use axum::extract::Path;
use kletka_archive::authoring::{Authored, Findings, MadeAnswer, OpenedVersion, Version};
use kletka_archive::off_thread;
use kletka_kit::Message;
use kletka_problem::Diagnostic;
use serde::Deserialize;

use super::downloads::file_link;
use super::navigation::{home, sections};
use crate::error::{Refusal, Reply};
use crate::form::{NoFields, Posted, redirect};
use crate::page::{Page, form_html};
use crate::views::robot;

const MAX_MADE_ANSWERS: usize = 100;

#[derive(Template)]
#[template(path = "authoring/overview.html")]
struct Overview<'a> {
    page: &'a Page,
    authored: &'a Authored,
    opened_version: &'a OpenedVersion,
    latest: &'a Version,
    versions: &'a [Version],
    /// From the verification or, until one has finished, from reading the package.
    diagnostics: Vec<Diagnostic>,
    findings: Option<&'a Findings>,
    made_answers: Vec<MadeAnswer>,
    /// For a Robot problem: the first secret fields after the model solution has run, as HTML.
    robot_results: Vec<String>,
    /// The package reads without errors.
    is_readable: bool,
    is_verifying: bool,
    owner: &'a str,
    refusal: Option<&'a Refusal>,
}

/// Replaces advice about package files with advice about the editor's pages.
fn with_editor_advice(diagnostic: &Diagnostic, opened_version: &OpenedVersion) -> Diagnostic {
    let advised = |remedy| diagnostic.clone().with_remedy(remedy);
    match diagnostic.message.code.as_str() {
        "package-no-statement" => advised(Message::new("authoring-add-statement")),
        "package-no-answers" => Diagnostic::error(Message::new("authoring-add-answers")),
        _ if !opened_version.has_editable_tests() => diagnostic.clone(),
        "package-no-tests" => advised(Message::new("authoring-add-tests")),
        "package-no-answer" => advised(Message::new("authoring-add-answer")),
        "judge-verify-no-accepted" => advised(Message::new("authoring-add-solution")),
        _ => diagnostic.clone(),
    }
}

async fn render(
    page: &Page,
    slug: &str,
    typed_owner: Option<&str>,
    refusal: Option<&Refusal>,
) -> Reply {
    let opened_version = page.archive.open_version(&page.viewer, slug, None).await?;
    let locale = page.locale;
    let read = move || {
        let completed = opened_version.completed.as_ref().map(|package| &package.problem);
        let drawn = completed.map(|problem| robot::results(locale, problem)).unwrap_or_default();
        opened_version.made_answers(MAX_MADE_ANSWERS).map(|made| (opened_version, made, drawn))
    };
    let (opened_version, made_answers, robot_results) = off_thread(read).await??;
    let latest = &opened_version.version;
    let versions = page.archive.versions(&opened_version.authored).await?;
    // Read last: a verification that has just ended may have published the problem.
    let authored = &page.archive.authored(&page.viewer, slug).await?;
    let findings = latest.findings.as_ref().filter(|_| latest.verifying.is_none());
    let diagnostics = findings.map_or(&opened_version.package.diagnostics, |it| &it.diagnostics);
    let overview = Overview {
        page,
        authored,
        opened_version: &opened_version,
        latest,
        diagnostics: diagnostics.iter().map(|it| with_editor_advice(it, &opened_version)).collect(),
        findings,
        made_answers,
        robot_results,
        is_readable: !opened_version.package.has_errors(),
        is_verifying: latest.verifying.is_some()
            || versions.iter().any(|version| version.verifying.is_some()),
        versions: &versions,
        owner: typed_owner
            .or(authored.owner.as_ref().map(|owner| owner.login.as_str()))
            .unwrap_or_default(),
        refusal,
    };
    form_html(&overview, refusal)
}

pub async fn show(page: Page, Path(slug): Path<String>) -> Reply {
    render(&page, &slug, None, None).await
}

async fn redirect_or_show_error(
    page: &Page,
    slug: &str,
    typed_owner: Option<&str>,
    done: kletka_archive::Result<()>,
) -> Reply {
    match done {
        Ok(()) => redirect(&home(slug)),
        Err(error) => render(page, slug, typed_owner, Some(&error.into())).await,
    }
}

#[derive(Deserialize)]
pub struct Request {
    number: i64,
    goal: String,
    force: Option<String>,
}

pub async fn verify(page: Page, Path(slug): Path<String>, Posted(form): Posted<Request>) -> Reply {
    let (goal, force) = (form.goal.parse()?, form.force.is_some());
    let done =
        page.archive.request_verification(&page.viewer, &slug, form.number, goal, force).await;
    redirect_or_show_error(&page, &slug, None, done).await
}

pub async fn hide(page: Page, Path(slug): Path<String>, _: Posted<NoFields>) -> Reply {
    page.archive.authored(&page.viewer, &slug).await?;
    redirect_or_show_error(
        &page,
        &slug,
        None,
        page.archive.set_hidden(&page.viewer, &slug, true).await,
    )
    .await
}

#[derive(Deserialize)]
pub struct RestoreForm {
    number: i64,
}

pub async fn restore(
    page: Page,
    Path(slug): Path<String>,
    Posted(form): Posted<RestoreForm>,
) -> Reply {
    redirect_or_show_error(
        &page,
        &slug,
        None,
        page.archive.restore_version(&page.viewer, &slug, form.number).await,
    )
    .await
}

#[derive(Deserialize)]
pub struct Owner {
    login: String,
}

pub async fn set_owner(page: Page, Path(slug): Path<String>, Posted(form): Posted<Owner>) -> Reply {
    redirect_or_show_error(
        &page,
        &slug,
        Some(&form.login),
        page.archive.set_owner(&page.viewer, &slug, &form.login).await,
    )
    .await
}

pub async fn delete(page: Page, Path(slug): Path<String>, _: Posted<NoFields>) -> Reply {
    match page.archive.delete_problem(&page.viewer, &slug).await {
        Ok(()) => redirect("/authoring"),
        refused => redirect_or_show_error(&page, &slug, None, refused).await,
    }
}
