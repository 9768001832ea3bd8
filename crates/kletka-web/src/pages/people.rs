//! The administrator's list of people, with new accounts and self-registration.

use askama::Template;
use axum::extract::Query;
use kletka_archive::Person;
use serde::Deserialize;

use super::catalogue::page_number;
use super::person;
use crate::error::{Refusal, Reply};
use crate::form::{Posted, link, redirect};
use crate::page::{Page, form_html};
use crate::views::pager::Pager;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Search {
    q: String,
    page: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct NewPerson {
    login: String,
    name: String,
    role: String,
    once: String,
}

#[derive(Template)]
#[template(path = "people.html")]
struct People<'a> {
    page: &'a Page,
    search: &'a str,
    people: Vec<Person>,
    total: usize,
    pager: Pager<'a>,
    registration_open: bool,
    typed: &'a NewPerson,
    refusal: Option<&'a Refusal>,
}

async fn render_list(
    page: &Page,
    search: &Search,
    typed: &NewPerson,
    refusal: Option<&Refusal>,
) -> Reply {
    let found = page.archive.people(&page.viewer, &search.q, page_number(&search.page)?).await?;
    let to_page = |number: &str| link("/admin/people", &[("q", &search.q), ("page", number)]);
    let people = People {
        page,
        search: &search.q,
        total: found.total,
        pager: Pager::new(page, found.page, found.pages, to_page),
        people: found.items,
        registration_open: page.archive.registration_open().await?,
        typed,
        refusal,
    };
    form_html(&people, refusal)
}

pub async fn list(page: Page, Query(search): Query<Search>) -> Reply {
    render_list(&page, &search, &NewPerson::default(), None).await
}

pub async fn add(page: Page, Posted(form): Posted<NewPerson>) -> Reply {
    let attempt = async {
        let (role, key) = (form.role.parse()?, page.form_key(&form.once));
        page.archive.issue_account(&page.viewer, &form.login, &form.name, role, key.as_ref()).await
    };
    match attempt.await {
        Ok(issued) => person::show_password(&page, issued).await,
        Err(error) => render_list(&page, &Search::default(), &form, Some(&error.into())).await,
    }
}

#[derive(Deserialize)]
pub struct Registration {
    open: bool,
}

pub async fn set_registration(page: Page, Posted(form): Posted<Registration>) -> Reply {
    page.archive.set_registration_open(&page.viewer, form.open).await?;
    redirect("/admin/people?done=saved")
}
