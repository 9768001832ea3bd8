//! One account, as an administrator manages it.

use askama::Template;
use axum::extract::Path;
use kletka_archive::{Holdings, NewPassword, Person, PersonId};
use serde::Deserialize;

use crate::error::{Refusal, Reply};
use crate::form::{NoFields, Once, Posted, redirect};
use crate::page::{Page, form_html};

#[derive(Deserialize)]
pub struct Names {
    login: String,
    #[serde(default)]
    name: String,
}

/// The result of the form that was just posted, to show on the page.
#[derive(Default)]
struct Outcome {
    password: Option<String>,
    refusal: Option<Refusal>,
    refused_names: Option<Names>,
}

#[derive(Template)]
#[template(path = "person.html")]
struct PersonView<'a> {
    page: &'a Page,
    person: Person,
    holdings: Holdings,
    names: Names,
    password: Option<String>,
    refusal: Option<&'a Refusal>,
}

async fn render(page: &Page, id: PersonId, outcome: Outcome) -> Reply {
    let person = page.archive.person(&page.viewer, id).await?;
    let holdings = page.archive.holdings(&page.viewer, id).await?;
    let stored_names = || Names { login: person.login.clone(), name: person.name.clone() };
    let names = outcome.refused_names.unwrap_or_else(stored_names);
    let (password, refusal) = (outcome.password, outcome.refusal.as_ref());
    form_html(&PersonView { page, person, holdings, names, password, refusal }, refusal)
}

async fn refuse(page: &Page, id: PersonId, error: kletka_archive::Error) -> Reply {
    render(page, id, Outcome { refusal: Some(error.into()), ..Outcome::default() }).await
}

fn back_to(id: PersonId, done: &str) -> Reply {
    redirect(&format!("/admin/people/{id}?done={done}"))
}

pub async fn show(page: Page, Path(id): Path<String>) -> Reply {
    render(&page, id.parse()?, Outcome::default()).await
}

pub async fn show_password(page: &Page, NewPassword { person, password }: NewPassword) -> Reply {
    render(page, person.id, Outcome { password: Some(password), ..Outcome::default() }).await
}

pub async fn rename(page: Page, Path(id): Path<String>, Posted(names): Posted<Names>) -> Reply {
    let id = id.parse()?;
    match page.archive.rename_person(&page.viewer, id, &names.login, &names.name).await {
        Ok(_) => back_to(id, "saved"),
        Err(error) => {
            let (refusal, refused_names) = (Some(error.into()), Some(names));
            render(&page, id, Outcome { password: None, refusal, refused_names }).await
        }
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
        Ok(()) => back_to(id, "saved"),
        Err(error) => refuse(&page, id, error).await,
    }
}

pub async fn reset_password(
    page: Page,
    Path(id): Path<String>,
    Posted(form): Posted<Once>,
) -> Reply {
    let (id, key) = (id.parse()?, page.form_key(&form.once));
    match page.archive.reset_password(&page.viewer, id, key.as_ref()).await {
        Ok(issued) => show_password(&page, issued).await,
        Err(error) => refuse(&page, id, error).await,
    }
}

pub async fn lift_lock_out(page: Page, Path(id): Path<String>, _: Posted<NoFields>) -> Reply {
    let id = id.parse()?;
    page.archive.lift_lock_out(&page.viewer, id).await?;
    back_to(id, "unlocked")
}

pub async fn block(page: Page, Path(id): Path<String>, _: Posted<NoFields>) -> Reply {
    let id = id.parse()?;
    match page.archive.block_person(&page.viewer, id).await {
        Ok(()) if page.is(id) => redirect("/?done=saved"),
        Ok(()) => back_to(id, "saved"),
        Err(error) => refuse(&page, id, error).await,
    }
}

pub async fn unblock(page: Page, Path(id): Path<String>, _: Posted<NoFields>) -> Reply {
    let id = id.parse()?;
    page.archive.unblock_person(&page.viewer, id).await?;
    back_to(id, "unblocked")
}

pub async fn delete(page: Page, Path(id): Path<String>, _: Posted<NoFields>) -> Reply {
    let id = id.parse()?;
    match page.archive.delete_person(&page.viewer, id).await {
        Ok(()) if page.is(id) => redirect("/?done=account-deleted"),
        Ok(()) => redirect("/admin/people?done=account-deleted"),
        Err(error) => refuse(&page, id, error).await,
    }
}
