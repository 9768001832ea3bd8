//! Logging in and out. The database holds only the hash of a session's token.

use std::time::{Duration, Instant};

use super::people::{PERSON, read_person};
use crate::db::{Lock, sql};
use crate::secret::{fingerprint, random_token};
use crate::text::fold;
use crate::{Archive, Error, ErrorKind, Person, Result, Viewer};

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

impl Archive {
    pub async fn log_in(&self, login: &str, password: &str) -> Result<Session> {
        let login = fold(login);
        self.guards.guesses.charge(&login, Instant::now())?;
        let query = format!(
            "SELECT {PERSON}, hash FROM people JOIN passwords ON person_id = id
             WHERE login_folded = $1"
        );
        let row = self.db.optional(sql!(query, &login)).await?;
        let hash = row.as_ref().map(|row| row.get::<String>("hash")).transpose()?;
        let is_right = self.guards.hasher.verify(password, hash.as_deref()).await?;
        let (Some(row), Some(hash), true) = (row, hash, is_right) else {
            return Err(wrong_password());
        };
        self.guards.guesses.forgive(&login);
        self.start_session(read_person(&row)?, &hash).await
    }

    /// Fails if the password has changed since `password_hash` was checked.
    pub(crate) async fn start_session(
        &self,
        person: Person,
        password_hash: &str,
    ) -> Result<Session> {
        let token = random_token();
        let mut tx = self.db.begin(Lock::Person(person.id)).await?;
        let insert = sql!(
            "INSERT INTO sessions SELECT $1, person_id, {now} + $2 FROM passwords
             WHERE person_id = $3 AND hash = $4",
            fingerprint(&token),
            SESSION_LIFETIME,
            person.id,
            password_hash,
        );
        if insert.run(&mut tx).await? == 0 {
            return Err(wrong_password());
        }
        tx.commit().await?;
        Ok(Session { token, person })
    }

    pub async fn log_out(&self, session_token: &str) -> Result<()> {
        let delete = sql!("DELETE FROM sessions WHERE hash = $1", fingerprint(session_token));
        self.db.write(delete).await.map(drop)
    }

    /// A guest, if the session is unknown or has ended.
    pub async fn session_viewer(&self, session_token: &str) -> Result<Viewer> {
        let query = format!(
            "SELECT {PERSON} FROM sessions JOIN people ON id = person_id
             WHERE hash = $1 AND expires_at > {{now}}"
        );
        match self.db.optional(sql!(query, fingerprint(session_token))).await? {
            Some(row) => read_person(&row).map(Viewer::Person),
            None => Ok(Viewer::Guest),
        }
    }
}
