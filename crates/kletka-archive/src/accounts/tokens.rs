//! API tokens. The database holds only a token's hash.

use jiff::{SignedDuration, Timestamp};
use kletka_kit::Message;

use super::issue::CredentialRequest;
use super::people::{PERSON_COLUMNS, read_person};
use super::sessions::blocked;
use crate::db::{Lock, sql};
use crate::secret::{fingerprint, token_from};
use crate::text::one_line;
use crate::{Archive, Error, ErrorKind, FormKey, Result, TokenId, Viewer};

/// Lets people and secret scanners recognise a token.
const TOKEN_PREFIX: &str = "kletka_";
const MAX_NAME_CHARS: usize = 100;
const MAX_TOKENS_OF_ACCOUNT: i64 = 100;
/// The time of last use is updated at most this often, or every read would need a write.
const LAST_USE_UPDATE_INTERVAL: SignedDuration = SignedDuration::from_hours(1);

#[derive(Clone, Debug)]
pub struct ApiToken {
    pub id: TokenId,
    /// May be empty.
    pub name: String,
    pub created_at: Timestamp,
    /// To within an hour.
    pub used_at: Option<Timestamp>,
}

impl Archive {
    /// The same `form` sent again gets the same token, unless that has been revoked.
    pub async fn create_token(
        &self,
        viewer: &Viewer,
        name: &str,
        form: Option<&FormKey>,
    ) -> Result<String> {
        let owner = viewer.require_person()?.id;
        let name = one_line(name);
        if name.chars().count() > MAX_NAME_CHARS {
            let message = Message::new("archive-long-name").with("count", MAX_NAME_CHARS);
            return Err(Error::invalid(message));
        }
        let request = CredentialRequest::new(viewer, form, &["token", &name]);
        let token = format!("{TOKEN_PREFIX}{}", token_from(&request.secret_for("")));
        let mut tx = self.db.begin(Lock::Person(owner)).await?;
        if request.is_repeat(&mut tx).await? {
            let stored = sql!("SELECT 1 FROM tokens WHERE hash = $1", fingerprint(&token));
            return match stored.optional(&mut tx).await? {
                Some(_) => Ok(token),
                None => Err(Error::of(ErrorKind::Conflict, "archive-token-made")),
            };
        }
        let count = sql!("SELECT COUNT(*) FROM tokens WHERE person_id = $1", owner);
        if count.number(&mut tx).await? >= MAX_TOKENS_OF_ACCOUNT {
            let message =
                Message::new("archive-too-many-tokens").with("count", MAX_TOKENS_OF_ACCOUNT);
            return Err(Error::new(ErrorKind::Conflict, message));
        }
        let insert = "INSERT INTO tokens (person_id, name, hash, created_at)
                      SELECT id, $2, $3, {now} FROM people WHERE id = $1 AND blocked = 0";
        if sql!(insert, owner, name, fingerprint(&token)).run(&mut tx).await? == 0 {
            return Err(blocked());
        }
        request.record(owner, &mut tx).await?;
        tx.commit().await?;
        Ok(token)
    }

    /// The viewer's tokens, newest first.
    pub async fn tokens(&self, viewer: &Viewer) -> Result<Vec<ApiToken>> {
        let query = sql!(
            "SELECT id, name, created_at, used_at FROM tokens WHERE person_id = $1 ORDER BY id DESC",
            viewer.require_person()?.id,
        );
        let rows = self.db.all(query).await?;
        let tokens = rows.iter().map(|row| {
            Ok(ApiToken {
                id: TokenId(row.get("id")?),
                name: row.get("name")?,
                created_at: row.time("created_at")?,
                used_at: row.optional_time("used_at")?,
            })
        });
        tokens.collect()
    }

    /// Succeeds also when the viewer has no such token, as after a double click.
    pub async fn revoke_token(&self, viewer: &Viewer, id: TokenId) -> Result<()> {
        let owner = viewer.require_person()?.id;
        let delete = sql!("DELETE FROM tokens WHERE id = $1 AND person_id = $2", id, owner);
        self.db.write(delete).await.map(drop)
    }

    /// An unknown token is an error and not a guest, so that a script learns of its revocation.
    pub async fn token_viewer(&self, token: &str) -> Result<Viewer> {
        let hash = fingerprint(token);
        let query = format!(
            "SELECT {PERSON_COLUMNS}, used_at FROM tokens JOIN people ON people.id = person_id
             WHERE hash = $1"
        );
        let row = self.db.optional(sql!(query, &hash)).await?;
        let row = row.ok_or_else(|| Error::of(ErrorKind::Unauthenticated, "archive-bad-token"))?;
        let used_at = row.optional_time("used_at")?;
        if used_at.is_none_or(|used_at| {
            Timestamp::now().duration_since(used_at) > LAST_USE_UPDATE_INTERVAL
        }) {
            // Ignore a failed write, so that the API can still be read when the disk is full.
            let _ = self
                .db
                .write(sql!("UPDATE tokens SET used_at = {now} WHERE hash = $1", hash))
                .await;
        }
        read_person(&row).map(Viewer::Person)
    }
}
