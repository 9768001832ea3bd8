//! The administrator's pages for people, their roles, and self-registration.

use askama::Template;
use axum::extract::{Path, Query};
use kletka_archive::{NewAccount, Person, PersonId, generate_password};
use serde::Deserialize;

use super::catalogue::page_number;
use crate::error::{Refusal, Reply};
use crate::form::{NoFields, Posted, link, redirect};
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

#[derive(Template)]
#[template(path = "person.html")]
struct PersonView<'a> {
    page: &'a Page,
    person: Person,
    /// Shown this once.
    password: Option<String>,
    refusal: Option<&'a Refusal>,
}

async fn render_person(
    page: &Page,
    id: PersonId,
    password: Option<String>,
    refusal: Option<&Refusal>,
) -> Reply {
    let person = page.archive.person(&page.viewer, id).await?;
    form_html(&PersonView { page, person, password, refusal }, refusal)
}

pub async fn show(page: Page, Path(id): Path<String>) -> Reply {
    render_person(&page, id.parse()?, None, None).await
}

pub async fn add(page: Page, Posted(form): Posted<NewPerson>) -> Reply {
    let (login, name) = (form.login.clone(), form.name.clone());
    let account = NewAccount { login, name, password: generate_password() };
    let attempt =
        async { page.archive.add_person(&page.viewer, &account, form.role.parse()?).await };
    match attempt.await {
        Ok(person) => render_person(&page, person.id, Some(account.password), None).await,
        Err(error) => render_list(&page, &Search::default(), &form, Some(&error.into())).await,
    }
}

#[derive(Deserialize)]
pub struct NewRole {
    role: String,
}

pub async fn set_role(page: Page, Path(id): Path<String>, Posted(form): Posted<NewRole>) -> Reply {
    let id = id.parse()?;
    match page.archive.set_role(&page.viewer, id, form.role.parse()?).await {
        Ok(()) if page.is(id) => redirect("/profile?done=saved"),
        Ok(()) => redirect(&format!("/admin/people/{id}?done=saved")),
        Err(error) => render_person(&page, id, None, Some(&error.into())).await,
    }
}

pub async fn reset_password(page: Page, Path(id): Path<String>, _: Posted<NoFields>) -> Reply {
    let id = id.parse()?;
    let password = page.archive.reset_password(&page.viewer, id).await?;
    render_person(&page, id, Some(password), None).await
}

#[derive(Deserialize)]
pub struct Registration {
    open: bool,
}

pub async fn set_registration(page: Page, Posted(form): Posted<Registration>) -> Reply {
    page.archive.set_registration_open(&page.viewer, form.open).await?;
    redirect("/admin/people?done=saved")
}
