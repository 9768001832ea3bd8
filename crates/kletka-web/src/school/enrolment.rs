//! Enrols pupils from a class list: asks a question if the list is ambiguous, shows a preview, then
//! shows printable slips with passwords.

use askama::Template;
use axum::extract::Path;
use axum::http::StatusCode;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use kletka_archive::class_list::{self, ListRow, Unclear};
use kletka_archive::off_thread;
use kletka_archive::school::{Class, ClassId, Enrolled};
use kletka_kit::Message;
use serde::Deserialize;
use tokio::sync::Semaphore;

use super::classes;
use crate::error::{Refusal, Reply};
use crate::form::{Once, Posted, redirect};
use crate::page::{Page, html};
use crate::upload::Upload;

#[derive(Default, Deserialize)]
#[serde(default)]
struct ListForm {
    text: String,
    /// An ambiguous list in Base64, sent back along with the teacher's answer in `pick`.
    list: String,
    pick: Option<String>,
}

#[derive(Template)]
#[template(path = "school/question.html")]
struct Question<'a> {
    page: &'a Page,
    class: Class,
    unclear: Unclear,
    list: String,
    /// What was pasted, to be shown again if the list is refused after the answer.
    text: &'a str,
}

#[derive(Template)]
#[template(path = "school/preview.html")]
struct Preview<'a> {
    page: &'a Page,
    class: Class,
    /// Every row of the list, with its account unless it is left out.
    rows: Vec<(ListRow, Option<Enrolled>)>,
    notes: Vec<Message>,
    added: usize,
    /// Some of the names have accounts to choose from.
    offers_accounts: bool,
}

/// Parsing one list may use all the spare memory of an old computer, so only one runs at a time.
static PARSING_PERMIT: Semaphore = Semaphore::const_new(1);

pub async fn preview(page: Page, Path(id): Path<String>, upload: Upload) -> Reply {
    let class = page.archive.class(&page.viewer, id.parse()?).await?;
    let sent: ListForm = upload.form()?;
    let bytes = match upload.file("file") {
        Some(file) => tokio::fs::read(&file.path).await.ok(),
        None if sent.list.is_empty() => Some(sent.text.clone().into_bytes()),
        None => BASE64_STANDARD.decode(&sent.list).ok(),
    };
    let bytes = bytes.ok_or(Refusal::of(StatusCode::BAD_REQUEST))?;
    let permit = PARSING_PERMIT.acquire().await;
    let reading = move || {
        // The thread holds the permit, because it keeps running if the browser disconnects.
        let _permit = permit;
        (class_list::read(&bytes, sent.pick.as_deref()), bytes)
    };
    let refusal = match off_thread(reading).await? {
        (Err(unclear), _) if unclear.choices.is_empty() => Refusal::invalid(unclear.message),
        (Err(unclear), bytes) => {
            let list = BASE64_STANDARD.encode(bytes);
            return html(&Question { page: &page, class, unclear, list, text: &sent.text });
        }
        (Ok(list), _) => {
            match page.archive.preview_pupils(&page.viewer, Some(class.id), &list.names()).await {
                Ok(pupils) => {
                    let added = pupils.iter().filter(|pupil| pupil.known.is_none()).count();
                    let offers_accounts = pupils.iter().any(|pupil| !pupil.namesakes.is_empty());
                    let mut pupils = pupils.into_iter();
                    let with_account = |row: ListRow| {
                        let account = if row.is_pupil { pupils.next() } else { None };
                        (row, account)
                    };
                    let rows = list.rows.into_iter().map(with_account).collect();
                    return html(&Preview {
                        page: &page,
                        class,
                        rows,
                        notes: list.notes,
                        added,
                        offers_accounts,
                    });
                }
                Err(error) => error.into(),
            }
        }
    };
    classes::render(&page, class.id, &sent.text, Some(&refusal)).await
}

/// The preview has a check box `names-ROW` for each row, whose value is the pupil's name, and
/// may have a list `account-ROW`, whose value is the id of an account to use.
#[derive(Deserialize)]
#[serde(from = "Vec<(String, String)>")]
pub struct Names {
    /// One name per line.
    names: String,
    accounts: Vec<String>,
    once: String,
}

impl From<Vec<(String, String)>> for Names {
    fn from(fields: Vec<(String, String)>) -> Self {
        let once = fields.iter().find(|(field, _)| field == "once");
        let once = once.map(|(_, value)| value.clone()).unwrap_or_default();
        let account_of = |(field, id): &(String, String)| {
            let check_box_name = format!("names-{}", field.strip_prefix("account-")?);
            (!id.is_empty() && fields.iter().any(|(field, _)| *field == check_box_name))
                .then(|| id.clone())
        };
        let accounts = fields.iter().filter_map(account_of).collect();
        let ticked = fields.into_iter().filter(|(field, _)| field.starts_with("names"));
        Self { names: ticked.map(|(_, name)| name).collect::<Vec<_>>().join("\n"), accounts, once }
    }
}

pub async fn add(page: Page, Path(id): Path<String>, Posted(form): Posted<Names>) -> Reply {
    let id = id.parse()?;
    let names = form.names.lines().filter(|name| !name.trim().is_empty());
    let names: Vec<_> = names.map(str::to_owned).collect();
    let key = page.form_key(&form.once);
    let accounts = form.accounts.iter().map(|id| id.parse()).collect::<Result<Vec<_>, _>>()?;
    let attempt = async {
        // Enrol the existing accounts first, so that `add_pupils` makes no new ones for them.
        page.archive.add_known_pupils(&page.viewer, id, &accounts).await?;
        page.archive.add_pupils(&page.viewer, id, &names, key.as_ref()).await
    };
    match attempt.await {
        Ok(pupils) if !accounts.is_empty() && pupils.iter().all(|it| it.password.is_none()) => {
            redirect(&format!("/classes/{id}?done=school-accounts-kept"))
        }
        Ok(pupils) => slips(&page, id, pupils).await,
        Err(error) => classes::render(&page, id, &form.names, Some(&error.into())).await,
    }
}

pub async fn reset_passwords(
    page: Page,
    Path(id): Path<String>,
    Posted(form): Posted<Once>,
) -> Reply {
    let id = id.parse()?;
    let key = page.form_key(&form.once);
    let pupils = page.archive.reset_pupils_passwords(&page.viewer, id, None, key.as_ref()).await?;
    slips(&page, id, pupils).await
}

#[derive(Template)]
#[template(path = "school/slips.html")]
struct Slips<'a> {
    page: &'a Page,
    class: Class,
    pupils: Vec<Enrolled>,
}

/// Shows password slips for the pupils who have just been given a password.
pub async fn slips(page: &Page, id: ClassId, mut pupils: Vec<Enrolled>) -> Reply {
    pupils.retain(|pupil| pupil.password.is_some());
    if pupils.is_empty() {
        return redirect(&format!("/classes/{id}?done=school-nobody-new"));
    }
    html(&Slips { page, class: page.archive.class(&page.viewer, id).await?, pupils })
}

impl Page {
    /// Whether the teacher opened the site by a local address, which pupils' computers cannot use.
    pub(super) fn is_on_this_computer(&self) -> bool {
        let host = self.origin.split_once("://").map_or("", |(_, host)| host);
        let is_named = |name| host.split(':').next() == Some(name);
        is_named("localhost")
            || is_named("0.0.0.0")
            || host.starts_with("127.")
            || host.starts_with("[::1]")
    }
}
