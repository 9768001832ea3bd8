//! Joining a class by its code, with an account or without one yet.

use askama::Template;
use axum::extract::Query;
use kletka_archive::school::{Guest, Invitation};
use kletka_archive::{NewAccount, Viewer};
use serde::Deserialize;

use crate::error::{Refusal, Reply};
use crate::form::{Unchecked, confirmed, link, redirect};
use crate::frame::session::enter;
use crate::page::{Page, form_html};

const URL_AFTER_JOINING: &str = "/assignments?done=school-joined";

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Joining {
    code: String,
    name: String,
    login: String,
    password: String,
    password_again: String,
    once: String,
    /// `grade` and `school` are asked only of an olympiad's guests.
    grade: String,
    school: String,
}

#[derive(Template)]
#[template(path = "school/join.html")]
struct JoinForm<'a> {
    page: &'a Page,
    /// Known once the code is right.
    invitation: Option<Invitation>,
    typed: &'a Joining,
    login_link: String,
    refusal: Option<&'a Refusal>,
}

async fn render(page: &Page, typed: &Joining, mut refusal: Option<Refusal>) -> Reply {
    let mut invitation = None;
    if !typed.code.is_empty() {
        match page.archive.invitation(&typed.code).await {
            Ok(found) => invitation = Some(found),
            Err(error) => refusal = refusal.or(Some(error.into())),
        }
    }
    let login_link = link("/login", &[("next", &link("/join", &[("code", &typed.code)]))]);
    let refusal = refusal.as_ref();
    form_html(&JoinForm { page, invitation, typed, login_link, refusal }, refusal)
}

pub async fn form(page: Page, Query(typed): Query<Joining>) -> Reply {
    render(&page, &Joining { code: typed.code, ..Joining::default() }, None).await
}

pub async fn join(page: Page, Unchecked { csrf, form }: Unchecked<Joining>) -> Reply {
    let attempt = async {
        page.check_token(&csrf)?;
        let archive = &page.archive;
        // A wrong code is refused below, after the checks that do not depend on it.
        let invitation = archive.invitation(&form.code).await.ok().filter(|it| it.is_for_guests);
        let guest =
            invitation.as_ref().map(|_| Guest::parse(&form.grade, &form.school)).transpose()?;
        let save_guest_details = async |viewer: Viewer| match (&invitation, &guest) {
            (Some(invitation), Some(guest)) => {
                archive.introduce_guest(&viewer, invitation, guest).await
            }
            _ => Ok(()),
        };
        if !page.is_guest() {
            archive.join_class(&page.viewer, &form.code).await?;
            save_guest_details(page.viewer.clone()).await?;
            return redirect(URL_AFTER_JOINING);
        }
        let password = confirmed(&form.password, &form.password_again)?;
        let account = NewAccount { login: form.login.clone(), name: form.name.clone(), password };
        let key = page.form_key(&form.once);
        let session = archive.register_in_class(&form.code, &account, key.as_ref()).await?;
        save_guest_details(Viewer::Person(session.person.clone())).await?;
        enter(&page, &session, URL_AFTER_JOINING).await
    };
    match attempt.await {
        Err(refusal) => render(&page, &form, Some(refusal)).await,
        joined => joined,
    }
}
