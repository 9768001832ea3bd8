//! Choosing, changing and resetting passwords.

use kletka_kit::Message;

use super::guesses::{Origin, PASSWORD_COLUMNS, StoredPassword};
use super::issue::CredentialRequest;
use crate::db::{Lock, Transaction, sql};
use crate::secret::{fingerprint, random_bytes};
use crate::{Archive, Error, ErrorKind, FormKey, Person, PersonId, Result, Viewer};

pub const MIN_PASSWORD_CHARS: usize = 8;
const MAX_PASSWORD_CHARS: usize = 256;

/// A password that the site has made up, to be passed on to its owner.
pub struct NewPassword {
    pub person: Person,
    pub password: String,
}

/// Like `baku-rimu-tesa-47`: easy to copy from a slip of paper, and 42 bits strong.
pub fn generate_password() -> String {
    password_from(random_bytes())
}

pub(crate) fn password_from(secret: [u8; 32]) -> String {
    const PATTERN: &str = "cvcv-cvcv-cvcv-dd";
    let pick_char = |(kind, byte): (char, u8)| {
        let choices: &[u8] = match kind {
            'c' => b"bcdfghkmnprstvxz",
            'v' => b"aeiu",
            'd' => b"23456789",
            _ => b"-",
        };
        char::from(choices[usize::from(byte) % choices.len()])
    };
    PATTERN.chars().zip(secret).map(pick_char).collect()
}

pub(crate) fn check_password_length(password: &str) -> Result<()> {
    let refusal = match password.chars().count() {
        MIN_PASSWORD_CHARS..=MAX_PASSWORD_CHARS => return Ok(()),
        ..MIN_PASSWORD_CHARS => {
            Message::new("archive-short-password").with("count", MIN_PASSWORD_CHARS)
        }
        _ => Message::new("archive-long-password").with("count", MAX_PASSWORD_CHARS),
    };
    Err(Error::invalid(refusal))
}

/// Stores the new hash, and ends all the person's sessions except `kept_session`.
async fn store_hash(
    id: PersonId,
    hash: &str,
    kept_session: Option<&str>,
    tx: &mut Transaction,
) -> Result<()> {
    sql!("UPDATE passwords SET hash = $2 WHERE person_id = $1", id, hash).run(tx).await?;
    let kept = kept_session.map(fingerprint).unwrap_or_default();
    sql!("DELETE FROM sessions WHERE person_id = $1 AND hash <> $2", id, kept).run(tx).await?;
    Ok(())
}

impl Archive {
    /// Ends the person's other sessions.
    pub async fn change_password(
        &self,
        viewer: &Viewer,
        session_token: &str,
        old: &str,
        new: &str,
    ) -> Result<()> {
        let id = viewer.require_person()?.id;
        check_password_length(new)?;
        let stored = self.stored_password(id).await?;
        let is_current = |password| self.verify_password(password, &stored, Origin::Profile);
        // On a double click, the second request finds the new password already stored.
        if !is_current(old).await? && !is_current(new).await? {
            return Err(Error::invalid(Message::new("archive-wrong-old-password")));
        }
        self.store_password(id, new, Some(session_token)).await
    }

    /// Gives a new generated password, and ends the person's sessions and API tokens. Sending the
    /// same `form` again returns the same password.
    pub async fn reset_password(
        &self,
        viewer: &Viewer,
        id: PersonId,
        form: Option<&FormKey>,
    ) -> Result<NewPassword> {
        let person = self.person(viewer, id).await?;
        let request = CredentialRequest::new(viewer, form, &["reset", &id.to_string()]);
        self.reset_passwords(vec![person], &request).await?.pop().ok_or_else(PersonId::missing)
    }

    /// Ends the person's sessions.
    pub async fn set_password(&self, viewer: &Viewer, id: PersonId, password: &str) -> Result<()> {
        self.person(viewer, id).await?;
        check_password_length(password)?;
        self.store_password(id, password, None).await
    }

    async fn store_password(
        &self,
        id: PersonId,
        password: &str,
        kept_session: Option<&str>,
    ) -> Result<()> {
        let hash = self.guards.hasher.hash(password).await?;
        let mut tx = self.db.begin(Lock::Person(id)).await?;
        store_hash(id, &hash, kept_session, &mut tx).await?;
        Ok(tx.commit().await?)
    }

    async fn stored_password(&self, id: PersonId) -> Result<StoredPassword> {
        let query =
            sql!(format!("SELECT {PASSWORD_COLUMNS} FROM passwords WHERE person_id = $1"), id);
        StoredPassword::read(&self.db.optional(query).await?.ok_or_else(PersonId::missing)?)
    }

    /// Replaces all their passwords or none, and ends their sessions and API tokens.
    pub(crate) async fn reset_passwords(
        &self,
        people: Vec<Person>,
        request: &CredentialRequest,
    ) -> Result<Vec<NewPassword>> {
        let mut new_passwords = Vec::new();
        let mut hashes = Vec::new();
        for person in &people {
            let password = password_from(request.secret_for(&person.login));
            hashes.push(self.guards.hasher.hash(&password).await?);
            new_passwords.push(NewPassword { person: person.clone(), password });
        }
        let mut tx = self.db.begin(Lock::People).await?;
        if request.is_repeat(&mut tx).await? {
            tx.rollback().await?;
            return self.passwords_issued_before(people, request).await;
        }
        for (person, hash) in people.iter().zip(&hashes) {
            Lock::Person(person.id).take(&mut tx).await?;
            store_hash(person.id, hash, None, &mut tx).await?;
            // Whoever knew the old password may have created an API token.
            sql!("DELETE FROM tokens WHERE person_id = $1", person.id).run(&mut tx).await?;
            request.record(person.id, &mut tx).await?;
        }
        tx.commit().await?;
        Ok(new_passwords)
    }

    /// For a repeated request, derives again the passwords that it gave to any of `people`, and
    /// returns those that still work. Refuses if there are none. That includes a repeat from
    /// another session, since the passwords are derived from the session token.
    pub(crate) async fn passwords_issued_before(
        &self,
        people: Vec<Person>,
        request: &CredentialRequest,
    ) -> Result<Vec<NewPassword>> {
        let recipients = request.recipients(&mut *self.db.reader().await?).await?;
        let mut working = Vec::new();
        for person in people.into_iter().filter(|person| recipients.contains(&person.id)) {
            let password = password_from(request.secret_for(&person.login));
            let stored = self.stored_password(person.id).await?;
            if self.guards.hasher.verify(&password, Some(&stored.hash)).await? {
                working.push(NewPassword { person, password });
            }
        }
        if working.is_empty() {
            return Err(already_issued());
        }
        Ok(working)
    }
}

pub(super) fn already_issued() -> Error {
    Error::of(ErrorKind::Conflict, "archive-password-issued")
}
