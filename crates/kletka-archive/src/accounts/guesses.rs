//! Counting wrong passwords.
//!
//! Each browser at which an account has logged in has its own allowance of wrong passwords, and all
//! other browsers share one. So guessing from elsewhere is limited, and cannot lock the owner out.

use std::time::Instant;

use crate::db::{Row, sql};
use crate::{Archive, PersonId, Result, Viewer};

/// The columns of `passwords` that [`StoredPassword::read`] needs.
pub(super) const PASSWORD_COLUMNS: &str = "passwords.hash, lock_outs_lifted";

/// Both fields are part of the key under which wrong passwords are counted. So a new password or a
/// lifted lock-out resets the count on every server, whichever process stored the change.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct StoredPassword {
    pub hash: String,
    pub lock_outs_lifted: i64,
}

/// Where a password was typed.
#[derive(Clone, Copy)]
pub(super) enum Origin<'a> {
    UnknownBrowser,
    /// A browser at which the account has logged in before, with its device token.
    KnownBrowser(&'a str),
    /// The form that changes the password, in a session of that account.
    Profile,
}

impl StoredPassword {
    pub(super) fn read(row: &Row) -> Result<Self> {
        Ok(Self { hash: row.get("hash")?, lock_outs_lifted: row.get("lock_outs_lifted")? })
    }
}

impl Archive {
    /// Whether `typed` is the right password. Refuses without checking if `origin` has used up its
    /// allowance.
    pub(super) async fn verify_password(
        &self,
        typed: &str,
        stored: &StoredPassword,
        origin: Origin<'_>,
    ) -> Result<bool> {
        let origin_key = match origin {
            Origin::UnknownBrowser => "unknown",
            Origin::KnownBrowser(token) => token,
            Origin::Profile => "profile",
        };
        // The hash has a random salt, so it also tells one account from another.
        let key = format!("account {} {} {origin_key}", stored.hash, stored.lock_outs_lifted);
        // Count the try before checking it, so that simultaneous guesses cannot all pass.
        self.guards.guesses.charge(&key, Instant::now())?;
        let is_right = self.guards.hasher.verify(typed, Some(&stored.hash)).await?;
        if is_right {
            // Refund only this try: resetting the count would give a guesser a new allowance.
            self.guards.guesses.refund(&key);
        }
        Ok(is_right)
    }

    /// Imitates [`Self::verify_password`] for a login that does not exist, with the same delay and the
    /// same limit, so that a guess does not reveal which logins exist.
    pub(super) async fn verify_password_of_unknown_login(
        &self,
        typed: &str,
        folded_login: &str,
    ) -> Result<()> {
        self.guards.guesses.charge(&format!("nobody {folded_login}"), Instant::now())?;
        self.guards.hasher.verify(typed, None).await.map(drop)
    }

    /// Forgets the wrong passwords that were typed for this account.
    pub async fn lift_lock_out(&self, viewer: &Viewer, id: PersonId) -> Result<()> {
        self.person(viewer, id).await?;
        self.forget_guesses(id).await
    }

    pub(crate) async fn forget_guesses(&self, id: PersonId) -> Result<()> {
        let update =
            "UPDATE passwords SET lock_outs_lifted = lock_outs_lifted + 1 WHERE person_id = $1";
        self.db.write(sql!(update, id)).await.map(drop)
    }
}
