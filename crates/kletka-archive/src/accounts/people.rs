//! Accounts and their roles.

use kletka_kit::Message;

use super::issue::CredentialRequest;
use super::passwords::{already_issued, check_password_length, password_from};
use crate::db::{Lock, Row, Transaction, sql};
use crate::text::{fold, like_pattern, one_line};
use crate::{
    Archive, Error, ErrorKind, FormKey, NewPassword, Page, Person, PersonId, Result, Role, Viewer,
    page, ratings,
};

const MAX_LOGIN_CHARS: usize = 40;
const MAX_NAME_CHARS: usize = 100;
const PEOPLE_PER_PAGE: usize = 50;

pub(crate) const PERSON_COLUMNS: &str =
    "people.id, login, people.name, role, people.blocked, language, people.created_at";

#[derive(Clone, Default)]
pub struct NewAccount {
    pub login: String,
    /// May be empty.
    pub name: String,
    pub password: String,
}

/// An account that passed the checks, with its password hashed.
pub(crate) struct PreparedAccount {
    pub login: String,
    pub name: String,
    pub hash: String,
}

pub(crate) fn read_person(row: &Row) -> Result<Person> {
    Ok(Person {
        id: PersonId(row.get("id")?),
        login: row.get("login")?,
        name: row.get("name")?,
        role: row.get::<String>("role")?.parse()?,
        is_blocked: row.flag("blocked")?,
        language: row.get("language")?,
        created_at: row.time("created_at")?,
    })
}

fn check_login(login: &str) -> Result<()> {
    let is_cyrillic = |c: char| ('\u{400}'..='\u{4ff}').contains(&c) && c.is_alphabetic();
    let is_letter_or_digit = |c: char| c.is_ascii_alphanumeric() || is_cyrillic(c);
    if !login.starts_with(is_letter_or_digit)
        || !login.chars().all(|c| is_letter_or_digit(c) || "._-".contains(c))
        || login.chars().count() > MAX_LOGIN_CHARS
    {
        return Err(Error::invalid(
            Message::new("archive-bad-login").with("count", MAX_LOGIN_CHARS),
        ));
    }
    // A login that mixes alphabets can look like somebody else's, and is hard to type again.
    if login.contains(is_cyrillic) && login.contains(|c: char| c.is_ascii_alphabetic()) {
        return Err(Error::invalid(Message::new("archive-mixed-login")));
    }
    Ok(())
}

/// The login and the name as they are stored. An empty name becomes the login.
fn checked_names(login: &str, name: &str) -> Result<(String, String)> {
    let login = one_line(login);
    check_login(&login)?;
    let name = Some(one_line(name)).filter(|name| !name.is_empty());
    let name = name.unwrap_or_else(|| login.clone());
    if name.chars().count() > MAX_NAME_CHARS {
        let message = Message::new("archive-long-name").with("count", MAX_NAME_CHARS);
        return Err(Error::invalid(message));
    }
    Ok((login, name))
}

fn login_taken(login: &str) -> Error {
    Error::new(ErrorKind::Conflict, Message::new("archive-login-taken").with("login", login))
}

/// Refuses if this person is the only administrator who is not blocked. The transaction must hold
/// [`Lock::People`].
pub(super) async fn check_not_last_admin(id: PersonId, tx: &mut Transaction) -> Result<()> {
    let query = "SELECT id FROM people WHERE role = 'admin' AND blocked = 0 LIMIT 2";
    if let [only] = &sql!(query).all(tx).await?[..]
        && PersonId(only.get("id")?) == id
    {
        return Err(Error::of(ErrorKind::Conflict, "archive-last-admin"));
    }
    Ok(())
}

impl PreparedAccount {
    /// The transaction must hold [`Lock::People`].
    pub async fn insert(&self, role: Role, tx: &mut Transaction) -> Result<Person> {
        let insert = sql!(
            format!(
                "INSERT INTO people (login, login_folded, name, name_folded, role, created_at)
                 VALUES ($1, $2, $3, $4, $5, {{now}})
                 ON CONFLICT (login_folded) DO NOTHING RETURNING {PERSON_COLUMNS}"
            ),
            &self.login,
            fold(&self.login),
            &self.name,
            fold(&self.name),
            role.code(),
        );
        let row = insert.optional(tx).await?.ok_or_else(|| login_taken(&self.login))?;
        let person = read_person(&row)?;
        sql!("INSERT INTO passwords (person_id, hash) VALUES ($1, $2)", person.id, &self.hash)
            .run(tx)
            .await?;
        Ok(person)
    }
}

impl Archive {
    pub(crate) async fn prepare(&self, account: &NewAccount) -> Result<PreparedAccount> {
        let (login, name) = checked_names(&account.login, &account.name)?;
        check_password_length(&account.password)?;
        Ok(PreparedAccount { login, name, hash: self.guards.hasher.hash(&account.password).await? })
    }

    pub async fn add_person(
        &self,
        viewer: &Viewer,
        account: &NewAccount,
        role: Role,
    ) -> Result<Person> {
        viewer.require(Role::Admin)?;
        let prepared = self.prepare(account).await?;
        let mut tx = self.db.begin(Lock::People).await?;
        let person = prepared.insert(role, &mut tx).await?;
        tx.commit().await?;
        Ok(person)
    }

    /// Like [`Self::add_person`], with a password that the site makes up. Sending the same `form`
    /// again returns the same account and password.
    pub async fn issue_account(
        &self,
        viewer: &Viewer,
        login: &str,
        name: &str,
        role: Role,
        form: Option<&FormKey>,
    ) -> Result<NewPassword> {
        viewer.require(Role::Admin)?;
        let (login, name) = checked_names(login, name)?;
        let request =
            CredentialRequest::new(viewer, form, &["account", &login, &name, role.code()]);
        let password = password_from(request.secret_for(&login));
        let prepared =
            PreparedAccount { login, name, hash: self.guards.hasher.hash(&password).await? };
        let mut tx = self.db.begin(Lock::People).await?;
        if let Some(&id) = request.recipients(&mut tx).await?.first() {
            tx.rollback().await?;
            let people = vec![self.person(viewer, id).await?];
            return self
                .passwords_issued_before(people, &request)
                .await?
                .pop()
                .ok_or_else(already_issued);
        }
        let person = prepared.insert(role, &mut tx).await?;
        request.record(person.id, &mut tx).await?;
        tx.commit().await?;
        Ok(NewPassword { person, password })
    }

    /// The password, sessions and API tokens go on working.
    pub async fn rename_person(
        &self,
        viewer: &Viewer,
        id: PersonId,
        login: &str,
        name: &str,
    ) -> Result<Person> {
        let before = self.person(viewer, id).await?;
        // An account without a name shows its login, and must not go on showing the old one.
        let has_no_name = before.name == before.login && name == before.name;
        let (login, name) = checked_names(login, if has_no_name { "" } else { name })?;
        let mut tx = self.db.begin(Lock::People).await?;
        let other_holder_query = "SELECT 1 FROM people WHERE login_folded = $1 AND id <> $2";
        if sql!(other_holder_query, fold(&login), id).optional(&mut tx).await?.is_some() {
            return Err(login_taken(&login));
        }
        let update = "UPDATE people SET login = $2, login_folded = $3, name = $4, name_folded = $5
                      WHERE id = $1";
        sql!(update, id, &login, fold(&login), &name, fold(&name)).run(&mut tx).await?;
        crate::school::invalidate_standings(&mut tx).await?;
        tx.commit().await?;
        Ok(Person { login, name, ..before })
    }

    /// In the order of names. `page` counts from 1.
    pub async fn people(&self, viewer: &Viewer, search: &str, page: usize) -> Result<Page<Person>> {
        viewer.require(Role::Admin)?;
        let pattern = like_pattern(&fold(search).chars().take(MAX_NAME_CHARS).collect::<String>());
        let from =
            "FROM people WHERE name_folded LIKE $1 ESCAPE '!' OR login_folded LIKE $1 ESCAPE '!'";
        let count = sql!(format!("SELECT COUNT(*) AS total {from}"), &pattern);
        let total = self.db.one(count).await?.count("total")?;
        let offset = page::offset(page, PEOPLE_PER_PAGE, total);
        let query =
            format!("SELECT {PERSON_COLUMNS} {from} ORDER BY name_folded, id LIMIT $2 OFFSET $3");
        let rows = self.db.all(sql!(query, pattern, PEOPLE_PER_PAGE, offset)).await?;
        let people = rows.iter().map(read_person).collect::<Result<_>>()?;
        Ok(Page::new(people, offset, PEOPLE_PER_PAGE, total))
    }

    pub async fn person(&self, viewer: &Viewer, id: PersonId) -> Result<Person> {
        viewer.require(Role::Admin)?;
        let query = sql!(format!("SELECT {PERSON_COLUMNS} FROM people WHERE id = $1"), id);
        read_person(&self.db.optional(query).await?.ok_or_else(PersonId::missing)?)
    }

    pub async fn person_by_login(&self, viewer: &Viewer, login: &str) -> Result<Person> {
        viewer.require(Role::Admin)?;
        let query = sql!(
            format!("SELECT {PERSON_COLUMNS} FROM people WHERE login_folded = $1"),
            fold(login)
        );
        let row = self.db.optional(query).await?.ok_or_else(|| {
            Error::new(
                ErrorKind::NotFound,
                Message::new("archive-no-login").quoting("login", login),
            )
        })?;
        read_person(&row)
    }

    /// Refuses to leave the site without an administrator.
    pub async fn set_role(&self, viewer: &Viewer, id: PersonId, role: Role) -> Result<()> {
        viewer.require(Role::Admin)?;
        let mut tx = self.db.begin(Lock::People).await?;
        if role != Role::Admin {
            check_not_last_admin(id, &mut tx).await?;
        }
        let update = sql!("UPDATE people SET role = $2 WHERE id = $1", id, role.code());
        if update.run(&mut tx).await? == 0 {
            return Err(PersonId::missing());
        }
        // Only pupils' results count for ratings.
        ratings::mark_stale(&mut tx).await?;
        Ok(tx.commit().await?)
    }
}
