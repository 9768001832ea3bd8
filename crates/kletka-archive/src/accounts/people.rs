//! Accounts and their roles.

use kletka_kit::Message;

use super::passwords::check_password;
use crate::db::{Lock, Row, Transaction, sql};
use crate::text::{containing, fold, one_line};
use crate::{
    Archive, Error, ErrorKind, Page, Person, PersonId, Result, Role, Viewer, page, ratings,
};

const MAX_LOGIN_CHARS: usize = 40;
const MAX_NAME_CHARS: usize = 100;
const PEOPLE_PER_PAGE: usize = 50;

pub(crate) const PERSON: &str = "people.id, login, people.name, role, language, people.created_at";

#[derive(Clone, Default)]
pub struct NewAccount {
    pub login: String,
    /// May be empty.
    pub name: String,
    pub password: String,
}

/// An account that passed the checks, with its password hashed.
pub(crate) struct Prepared {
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
        language: row.get("language")?,
        created_at: row.time("created_at")?,
    })
}

fn check_login(login: &str) -> Result<()> {
    let is_cyrillic = |c: char| ('\u{400}'..='\u{4ff}').contains(&c) && c.is_alphabetic();
    let is_letter = |c: char| c.is_ascii_alphanumeric() || is_cyrillic(c);
    if !login.starts_with(is_letter)
        || !login.chars().all(|c| is_letter(c) || "._-".contains(c))
        || login.chars().count() > MAX_LOGIN_CHARS
    {
        return Err(Error::invalid(
            Message::new("archive-bad-login").with("count", MAX_LOGIN_CHARS),
        ));
    }
    // Such a login passes for somebody else's, and its owner cannot type it a second time.
    if login.contains(is_cyrillic) && login.contains(|c: char| c.is_ascii_alphabetic()) {
        return Err(Error::invalid(Message::new("archive-mixed-login")));
    }
    Ok(())
}

impl Prepared {
    /// The transaction holds [`Lock::People`].
    pub async fn insert(&self, role: Role, tx: &mut Transaction) -> Result<Person> {
        let insert = sql!(
            format!(
                "INSERT INTO people (login, login_folded, name, name_folded, role, created_at)
                 VALUES ($1, $2, $3, $4, $5, {{now}})
                 ON CONFLICT (login_folded) DO NOTHING RETURNING {PERSON}"
            ),
            &self.login,
            fold(&self.login),
            &self.name,
            fold(&self.name),
            role.code(),
        );
        let Some(row) = insert.optional(tx).await? else {
            let message = Message::new("archive-login-taken").with("login", &self.login);
            return Err(Error::new(ErrorKind::Conflict, message));
        };
        let person = read_person(&row)?;
        sql!("INSERT INTO passwords VALUES ($1, $2)", person.id, &self.hash).run(tx).await?;
        Ok(person)
    }
}

impl Archive {
    pub(crate) async fn prepare(&self, account: &NewAccount) -> Result<Prepared> {
        let login = one_line(&account.login);
        check_login(&login)?;
        let name = Some(one_line(&account.name)).filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| login.clone());
        if name.chars().count() > MAX_NAME_CHARS {
            let message = Message::new("archive-long-name").with("count", MAX_NAME_CHARS);
            return Err(Error::invalid(message));
        }
        check_password(&account.password)?;
        Ok(Prepared { login, name, hash: self.guards.hasher.hash(&account.password).await? })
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

    /// In the order of names. `page` counts from 1.
    pub async fn people(&self, viewer: &Viewer, search: &str, page: usize) -> Result<Page<Person>> {
        viewer.require(Role::Admin)?;
        let pattern = containing(&fold(search).chars().take(MAX_NAME_CHARS).collect::<String>());
        let from =
            "FROM people WHERE name_folded LIKE $1 ESCAPE '!' OR login_folded LIKE $1 ESCAPE '!'";
        let count = sql!(format!("SELECT COUNT(*) AS total {from}"), &pattern);
        let total = self.db.one(count).await?.count("total")?;
        let offset = page::offset(page, PEOPLE_PER_PAGE, total);
        let query = format!("SELECT {PERSON} {from} ORDER BY name_folded, id LIMIT $2 OFFSET $3");
        let rows = self.db.all(sql!(query, pattern, PEOPLE_PER_PAGE, offset)).await?;
        let people = rows.iter().map(read_person).collect::<Result<_>>()?;
        Ok(Page::new(people, offset, PEOPLE_PER_PAGE, total))
    }

    pub async fn person(&self, viewer: &Viewer, id: PersonId) -> Result<Person> {
        viewer.require(Role::Admin)?;
        let query = sql!(format!("SELECT {PERSON} FROM people WHERE id = $1"), id);
        read_person(&self.db.optional(query).await?.ok_or_else(PersonId::missing)?)
    }

    pub async fn person_by_login(&self, viewer: &Viewer, login: &str) -> Result<Person> {
        viewer.require(Role::Admin)?;
        let query =
            sql!(format!("SELECT {PERSON} FROM people WHERE login_folded = $1"), fold(login));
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
        let admins =
            sql!("SELECT id FROM people WHERE role = 'admin' LIMIT 2").all(&mut tx).await?;
        if let [only] = &admins[..]
            && PersonId(only.get("id")?) == id
            && role != Role::Admin
        {
            return Err(Error::of(ErrorKind::Conflict, "archive-last-admin"));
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
