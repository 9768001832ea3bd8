//! People and their credentials.

pub(crate) mod devices;
pub(crate) mod guesses;
pub(crate) mod hashing;
pub(crate) mod issue;
pub(crate) mod passwords;
pub(crate) mod people;
pub(crate) mod registration;
pub(crate) mod removal;
pub(crate) mod sessions;
pub(crate) mod throttle;
pub(crate) mod tokens;
pub(crate) mod unsaved;

use std::time::Duration;

pub use devices::DEVICE_LIFETIME;
pub use issue::FormKey;
pub use passwords::{MIN_PASSWORD_CHARS, NewPassword, generate_password};
pub use people::NewAccount;
pub use removal::Holdings;
pub use sessions::{SESSION_LIFETIME, Session};
pub use tokens::ApiToken;

use hashing::Hasher;
use throttle::Throttle;

use crate::db::sql;
use crate::{Archive, Result};

/// Limits on password hashing, password guessing and mass registration. They never go by IP
/// address, because a whole school shares one.
pub(crate) struct Guards {
    pub hasher: Hasher,
    pub guesses: Throttle,
    pub registrations: Throttle,
}

impl Default for Guards {
    fn default() -> Self {
        Self {
            hasher: Hasher::default(),
            // The arguments: tries allowed at once, the wait for each further try, and the refusal.
            guesses: Throttle::new(10, Duration::from_secs(30), "archive-too-many-log-ins"),
            registrations: Throttle::new(200, Duration::from_secs(5), "archive-too-many-accounts"),
        }
    }
}

impl Archive {
    /// Deletes expired records, and sessions whose log-out could not be stored on a full disk.
    pub(crate) async fn prune_accounts(&self) -> Result<()> {
        self.save_log_outs().await?;
        for delete in [
            sql!("DELETE FROM sessions WHERE expires_at < {now}"),
            sql!("DELETE FROM devices WHERE used_at < {now} - $1", DEVICE_LIFETIME),
            sql!("DELETE FROM handled_forms WHERE created_at < {now} - $1", issue::REMEMBERED_FOR),
        ] {
            self.db.write(delete).await?;
        }
        Ok(())
    }
}
