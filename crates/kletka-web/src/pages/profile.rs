//! The user's profile: progress, password and API tokens.

use askama::Template;
use axum::extract::Path;
use kletka_archive::courses::CourseProgress;
use kletka_archive::{ApiToken, Person, Profile};
use serde::Deserialize;

use crate::error::{Refusal, Reply};
use crate::form::{NoFields, Posted, confirmed, redirect};
use crate::page::{Page, form_html};

/// The result of the form that was just posted, to show on the page.
#[derive(Default)]
struct Outcome {
    refusal: Option<Refusal>,
    token_name: String,
    new_token: Option<String>,
}

#[derive(Template)]
#[template(path = "profile.html")]
struct ProfileView<'a> {
    page: &'a Page,
    person: &'a Person,
    profile: Profile,
    courses: Vec<CourseProgress>,
    tokens: Vec<ApiToken>,
    outcome: &'a Outcome,
    refusal: Option<&'a Refusal>,
}

async fn render(page: &Page, outcome: Outcome) -> Reply {
    let (archive, viewer) = (&page.archive, &page.viewer);
    let view = ProfileView {
        page,
        person: page.person()?,
        profile: archive.profile(viewer).await?,
        courses: archive.courses(viewer).await?,
        tokens: archive.tokens(viewer).await?,
        outcome: &outcome,
        refusal: outcome.refusal.as_ref(),
    };
    form_html(&view, view.refusal)
}

pub async fn show(page: Page) -> Reply {
    render(&page, Outcome::default()).await
}

#[derive(Deserialize)]
pub struct Passwords {
    old_password: String,
    password: String,
    password_again: String,
}

pub async fn change_password(page: Page, Posted(form): Posted<Passwords>) -> Reply {
    let attempt = async {
        let new = confirmed(&form.password, &form.password_again)?;
        let session = page.session.as_deref().unwrap_or_default();
        Ok(page.archive.change_password(&page.viewer, session, &form.old_password, &new).await?)
    };
    match attempt.await {
        Ok(()) => redirect("/profile?done=password"),
        Err(refusal) => {
            render(&page, Outcome { refusal: Some(refusal), ..Outcome::default() }).await
        }
    }
}

#[derive(Deserialize)]
pub struct NewToken {
    name: String,
    #[serde(default)]
    once: String,
}

pub async fn create_token(page: Page, Posted(NewToken { name, once }): Posted<NewToken>) -> Reply {
    let key = page.form_key(&once);
    let outcome = match page.archive.create_token(&page.viewer, &name, key.as_ref()).await {
        Ok(token) => Outcome { new_token: Some(token), ..Outcome::default() },
        Err(error) => Outcome { refusal: Some(error.into()), token_name: name, new_token: None },
    };
    render(&page, outcome).await
}

pub async fn revoke_token(page: Page, Path(id): Path<String>, _: Posted<NoFields>) -> Reply {
    page.archive.revoke_token(&page.viewer, id.parse()?).await?;
    redirect("/profile?done=revoked")
}
