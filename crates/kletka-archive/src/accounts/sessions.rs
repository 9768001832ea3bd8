//! Logging in and out. The database holds only the hash of a session's token.

use std::time::Duration;

use jiff::tz::TimeZone;

use super::guesses::{Origin, PASSWORD_COLUMNS, StoredPassword};
use super::people::{PERSON_COLUMNS, read_person};
use crate::db::{Lock, sql};
use crate::error::DISK_FULL;
use crate::school::read_zone;
use crate::secret::{fingerprint, random_token};
use crate::text::fold;
use crate::{Archive, Error, ErrorKind, Person, PersonId, Result, Viewer};

pub const SESSION_LIFETIME: Duration = Duration::from_secs(14 * 24 * 60 * 60);

#[derive(Debug)]
pub struct Session {
    /// The value of the cookie.
    pub token: String,
    pub person: Person,
}

fn wrong_password() -> Error {
    Error::of(ErrorKind::Unauthenticated, "archive-wrong-password")
}

pub(super) fn blocked() -> Error {
    Error::of(ErrorKind::Forbidden, "archive-blocked")
}

impl Archive {
    /// `device_cookie` is what [`Self::remember_device`] last gave to this browser, or empty.
    pub async fn log_in(
        &self,
        login: &str,
        password: &str,
        device_cookie: &str,
    ) -> Result<Session> {
        let login = fold(login);
        let query = format!(
            "SELECT {PERSON_COLUMNS}, {PASSWORD_COLUMNS} FROM people JOIN passwords ON person_id = id
             WHERE login_folded = $1"
        );
        let Some(row) = self.db.optional(sql!(query, &login)).await? else {
            self.verify_password_of_unknown_login(password, &login).await?;
            return Err(wrong_password());
        };
        let (person, stored) = (read_person(&row)?, StoredPassword::read(&row)?);
        let device = self.known_device(person.id, device_cookie).await?;
        let origin = device.map_or(Origin::UnknownBrowser, Origin::KnownBrowser);
        if !self.verify_password(password, &stored, origin).await? {
            return Err(wrong_password());
        }
        if person.is_blocked {
            return Err(blocked());
        }
        let token = random_token();
        match self.store_session(&token, person.id, &stored.hash).await {
            Err(error) if error.message.code == DISK_FULL => {
                self.unsaved_sessions.start(fingerprint(&token), person.id, stored);
            }
            result => result?,
        }
        Ok(Session { token, person })
    }

    /// Fails if the password was changed or the account blocked since `password_hash` was checked.
    async fn store_session(&self, token: &str, id: PersonId, password_hash: &str) -> Result<()> {
        let mut tx = self.db.begin(Lock::Person(id)).await?;
        let insert = sql!(
            "INSERT INTO sessions SELECT $1, id, {now} + $2
             FROM people JOIN passwords ON person_id = id
             WHERE id = $3 AND hash = $4 AND blocked = 0",
            fingerprint(token),
            SESSION_LIFETIME,
            id,
            password_hash,
        );
        if insert.run(&mut tx).await? == 0 {
            return Err(wrong_password());
        }
        Ok(tx.commit().await?)
    }

    /// Logs in to an account that has just been created with this password.
    pub(super) async fn first_session(
        &self,
        person: Person,
        password_hash: &str,
    ) -> Result<Session> {
        let token = random_token();
        self.store_session(&token, person.id, password_hash).await?;
        Ok(Session { token, person })
    }

    pub async fn log_out(&self, session_token: &str) -> Result<()> {
        let hash = fingerprint(session_token);
        match self.delete_session(&hash).await {
            Err(error) if error.message.code == DISK_FULL => {
                self.unsaved_sessions.end(&hash);
                Ok(())
            }
            deleted => deleted,
        }
    }

    /// Writes the log-outs that could not be stored while the disk was full.
    pub(super) async fn save_log_outs(&self) -> Result<()> {
        for hash in self.unsaved_sessions.ended() {
            self.delete_session(&hash).await?;
        }
        Ok(())
    }

    async fn delete_session(&self, hash: &str) -> Result<()> {
        self.db.write(sql!("DELETE FROM sessions WHERE hash = $1", hash)).await?;
        self.unsaved_sessions.forget(hash);
        Ok(())
    }

    /// Returns the session's owner, or a guest if the session is unknown or has ended.
    pub async fn session_viewer(&self, session_token: &str) -> Result<Viewer> {
        Ok(self.session_viewer_and_zone(session_token).await?.0)
    }

    /// [`Self::session_viewer`] and [`Self::school_zone`]. Every page needs both, so they usually
    /// take one query.
    pub async fn session_viewer_and_zone(
        &self,
        session_token: &str,
    ) -> Result<(Viewer, Option<TimeZone>)> {
        let hash = fingerprint(session_token);
        if self.unsaved_sessions.has_ended(&hash) {
            return Ok((Viewer::Guest, self.school_zone().await?));
        }
        let query = format!(
            "SELECT {PERSON_COLUMNS}, (SELECT time_zone FROM school) AS time_zone
             FROM sessions JOIN people ON id = person_id WHERE hash = $1 AND expires_at > {{now}}"
        );
        match self.db.optional(sql!(query, &hash)).await? {
            Some(row) => Ok((Viewer::Person(read_person(&row)?), read_zone(&row)?)),
            None => Ok((self.viewer_of_unsaved_session(&hash).await?, self.school_zone().await?)),
        }
    }

    /// Another process cannot delete a session from this one's memory, so each use checks that the
    /// account has not been blocked, deleted or given a new password since.
    async fn viewer_of_unsaved_session(&self, hash: &str) -> Result<Viewer> {
        let Some((id, password)) = self.unsaved_sessions.find(hash) else {
            return Ok(Viewer::Guest);
        };
        let query = format!(
            "SELECT {PERSON_COLUMNS}, {PASSWORD_COLUMNS} FROM people JOIN passwords ON person_id = id
             WHERE id = $1 AND blocked = 0"
        );
        match self.db.optional(sql!(query, id)).await? {
            Some(row) if StoredPassword::read(&row)? == password => {
                read_person(&row).map(Viewer::Person)
            }
            _ => Ok(Viewer::Guest),
        }
    }
}
