//! People and their credentials.

pub(crate) mod hashing;
pub(crate) mod passwords;
pub(crate) mod people;
pub(crate) mod registration;
pub(crate) mod sessions;
pub(crate) mod throttle;
pub(crate) mod tokens;

use std::time::Duration;

pub use passwords::{MIN_PASSWORD_CHARS, generate_password};
pub use people::NewAccount;
pub use sessions::{SESSION_LIFETIME, Session};
pub use tokens::ApiToken;

use hashing::Hasher;
use throttle::Throttle;

/// What keeps guessing and floods in bounds. The limits go by account and never by address: a
/// whole school comes from one.
pub(crate) struct Guards {
    pub hasher: Hasher,
    pub guesses: Throttle,
    pub registrations: Throttle,
}

impl Default for Guards {
    fn default() -> Self {
        Self {
            hasher: Hasher::default(),
            guesses: Throttle::new(10, Duration::from_secs(30), "archive-too-many-log-ins"),
            registrations: Throttle::new(200, Duration::from_secs(5), "archive-too-many-accounts"),
        }
    }
}
