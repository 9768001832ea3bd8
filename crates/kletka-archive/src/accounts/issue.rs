//! Ensures that a form issues its account, password or token only once, however often it is sent.
//!
//! Reloading the page that shows a new secret sends its form again, perhaps days later and to
//! another server. The database remembers which forms were handled, so a repeat changes nothing. It
//! can still show the same secret without storing it, because the secret is derived from the form's
//! random key and the sender's session token, of which the database has only hashes.

use std::time::Duration;

use sqlx::AnyConnection;

use crate::db::{Transaction, sql};
use crate::secret::{hash_parts, random_token};
use crate::{PersonId, Result, Viewer};

/// How long a handled form is remembered: longer than a browser keeps a tab that could be reloaded.
pub(super) const REMEMBERED_FOR: Duration = Duration::from_secs(365 * 24 * 60 * 60);

/// Identifies one rendering of a form, so that sending it again can be recognised.
#[derive(Clone)]
pub struct FormKey {
    /// The random value that the form was shown with.
    pub once: String,
    /// Empty for a guest, to whom no secret is issued.
    pub session_token: String,
}

/// A request to issue an account, a password or a token.
pub(crate) struct CredentialRequest {
    key: String,
    seed: [u8; 32],
}

impl CredentialRequest {
    /// `action_and_values` must name the action and every value that was filled in, because all
    /// forms on a page share one key and a form can be sent again with other values. A request
    /// without a form is never treated as a repeat.
    pub fn new(viewer: &Viewer, form: Option<&FormKey>, action_and_values: &[&str]) -> Self {
        let once = form.map_or_else(random_token, |form| form.once.clone());
        let session_token = form.map_or("", |form| &form.session_token);
        let sender = viewer.id().map(|id| id.to_string()).unwrap_or_default();
        let mut parts = vec![once.as_bytes(), sender.as_bytes()];
        parts.extend(action_and_values.iter().map(|part| part.as_bytes()));
        let key = hex::encode(hash_parts(&parts));
        let seed = hash_parts(&[session_token.as_bytes(), once.as_bytes(), key.as_bytes()]);
        Self { key, seed }
    }

    /// Unguessable bytes for this login, the same whenever this session repeats the request.
    pub fn secret_for(&self, login: &str) -> [u8; 32] {
        hash_parts(&[&self.seed, login.as_bytes()])
    }

    /// The people who were issued something when this request was first handled. Empty if the
    /// request is new.
    pub async fn recipients(&self, connection: &mut AnyConnection) -> Result<Vec<PersonId>> {
        let query = sql!("SELECT person_id FROM handled_forms WHERE request_key = $1", &self.key);
        query.all(connection).await?.iter().map(|row| row.get("person_id").map(PersonId)).collect()
    }

    pub async fn is_repeat(&self, connection: &mut AnyConnection) -> Result<bool> {
        Ok(!self.recipients(connection).await?.is_empty())
    }

    pub async fn record(&self, recipient: PersonId, tx: &mut Transaction) -> Result<()> {
        let insert = "INSERT INTO handled_forms SELECT $1, id, {now} FROM people WHERE id = $2";
        sql!(insert, &self.key, recipient).run(tx).await.map(drop)
    }
}
