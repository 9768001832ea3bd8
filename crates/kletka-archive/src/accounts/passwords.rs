//! Choosing, changing and resetting passwords.

use std::time::Instant;

use kletka_kit::Message;

use crate::db::{Lock, sql};
use crate::secret::{fingerprint, random_bytes};
use crate::text::fold;
use crate::{Archive, Error, Person, PersonId, Result, Role, Viewer};

pub const MIN_PASSWORD_CHARS: usize = 8;
const MAX_PASSWORD_CHARS: usize = 256;

/// Like `baku-rimu-tesa-47`: easy to copy from a slip of paper, and 42 bits strong.
pub fn generate_password() -> String {
    const CONSONANTS: &[u8; 16] = b"bcdfghkmnprstvxz";
    const VOWELS: &[u8; 4] = b"aeiu";
    const DIGITS: &[u8; 8] = b"23456789";
    let pick = |from: &[u8]| char::from(from[usize::from(random_bytes::<1>()[0]) % from.len()]);
    let syllable = || format!("{}{}", pick(CONSONANTS), pick(VOWELS));
    let words = [(); 3].map(|()| syllable() + &syllable());
    format!("{}-{}{}", words.join("-"), pick(DIGITS), pick(DIGITS))
}

pub(crate) fn check_password(password: &str) -> Result<()> {
    let refusal = match password.chars().count() {
        MIN_PASSWORD_CHARS..=MAX_PASSWORD_CHARS => return Ok(()),
        ..MIN_PASSWORD_CHARS => {
            Message::new("archive-short-password").with("count", MIN_PASSWORD_CHARS)
        }
        _ => Message::new("archive-long-password").with("count", MAX_PASSWORD_CHARS),
    };
    Err(Error::invalid(refusal))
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
        let person = viewer.require_person()?;
        check_password(new)?;
        self.guards.guesses.charge(&fold(&person.login), Instant::now())?;
        let query = sql!("SELECT hash FROM passwords WHERE person_id = $1", person.id);
        let stored: String = self.db.one(query).await?.get("hash")?;
        let is_current = |password| self.guards.hasher.verify(password, Some(&stored));
        // The second click of a double one finds the new password in place already.
        if !is_current(old).await? && !is_current(new).await? {
            return Err(Error::invalid(Message::new("archive-wrong-old-password")));
        }
        self.store_password(person, new, session_token).await
    }

    /// Gives a new generated password and ends the person's sessions.
    pub async fn reset_password(&self, viewer: &Viewer, id: PersonId) -> Result<String> {
        let password = generate_password();
        self.set_password(viewer, id, &password).await?;
        Ok(password)
    }

    pub async fn set_password(&self, viewer: &Viewer, id: PersonId, password: &str) -> Result<()> {
        viewer.require(Role::Admin)?;
        check_password(password)?;
        self.store_password(&self.person(viewer, id).await?, password, "").await
    }

    pub(crate) async fn store_password(
        &self,
        person: &Person,
        password: &str,
        kept: &str,
    ) -> Result<()> {
        let hash = self.guards.hasher.hash(password).await?;
        let mut tx = self.db.begin(Lock::Person(person.id)).await?;
        sql!("UPDATE passwords SET hash = $2 WHERE person_id = $1", person.id, hash)
            .run(&mut tx)
            .await?;
        sql!(
            "DELETE FROM sessions WHERE person_id = $1 AND hash <> $2",
            person.id,
            fingerprint(kept)
        )
        .run(&mut tx)
        .await?;
        tx.commit().await?;
        self.guards.guesses.forgive(&fold(&person.login));
        Ok(())
    }
}
