//! How somebody without an account gets one: the first administrator's set-up link, and
//! self-registration.

use std::time::Instant;

use sqlx::AnyConnection;

use super::issue::CredentialRequest;
use crate::db::{Lock, sql};
use crate::secret::{fingerprint, random_token};
use crate::text::one_line;
use crate::{Archive, Error, ErrorKind, FormKey, NewAccount, Result, Role, Session, Viewer};

const COUNT_ADMINS: &str = "SELECT COUNT(*) FROM people WHERE role = 'admin'";

async fn check_setup_link(token: &str, connection: &mut AnyConnection) -> Result<()> {
    let query = format!(
        "SELECT 1 FROM secrets WHERE name = 'setup' AND value = $1 AND ({COUNT_ADMINS}) = 0"
    );
    let found = sql!(query, fingerprint(token)).optional(connection).await?;
    found.map(drop).ok_or_else(|| Error::of(ErrorKind::NotFound, "archive-bad-setup-link"))
}

impl Archive {
    /// Whether the site has no administrator yet.
    pub async fn needs_setup(&self) -> Result<bool> {
        Ok(self.db.number(sql!(COUNT_ADMINS)).await? == 0)
    }

    /// Returns the token for a new one-time set-up link, and invalidates any earlier link. `None`
    /// if the site already has an administrator.
    pub async fn new_setup_token(&self, viewer: &Viewer) -> Result<Option<String>> {
        viewer.require(Role::Admin)?;
        if !self.needs_setup().await? {
            return Ok(None);
        }
        let token = random_token();
        let upsert = "INSERT INTO secrets VALUES ('setup', $1)
                      ON CONFLICT (name) DO UPDATE SET value = excluded.value";
        self.db.write(sql!(upsert, fingerprint(&token))).await?;
        Ok(Some(token))
    }

    pub async fn check_setup_token(&self, token: &str) -> Result<()> {
        check_setup_link(token, &mut *self.db.reader().await?).await
    }

    /// Makes the first administrator and logs them in.
    pub async fn complete_setup(
        &self,
        token: &str,
        account: &NewAccount,
        registration_open: bool,
        form: Option<&FormKey>,
    ) -> Result<Session> {
        let request =
            CredentialRequest::new(&Viewer::Guest, form, &["setup", &account.login, &account.name]);
        let created = async {
            self.check_setup_token(token).await?;
            let prepared = self.prepare(account).await?;
            let mut tx = self.db.begin(Lock::People).await?;
            check_setup_link(token, &mut tx).await?;
            let person = prepared.insert(Role::Admin, &mut tx).await?;
            sql!("DELETE FROM secrets WHERE name = 'setup'").run(&mut tx).await?;
            sql!("UPDATE site SET registration_open = $1", registration_open).run(&mut tx).await?;
            request.record(person.id, &mut tx).await?;
            tx.commit().await?;
            self.first_session(person, &prepared.hash).await
        };
        self.log_in_if_repeated(created.await, &request, account).await
    }

    pub async fn registration_open(&self) -> Result<bool> {
        Ok(self.db.number(sql!("SELECT registration_open FROM site")).await? != 0)
    }

    pub async fn set_registration_open(&self, viewer: &Viewer, open: bool) -> Result<()> {
        viewer.require(Role::Admin)?;
        self.db.write(sql!("UPDATE site SET registration_open = $1", open)).await.map(drop)
    }

    /// Makes a pupil's account and logs them in.
    pub async fn register(&self, account: &NewAccount, form: Option<&FormKey>) -> Result<Session> {
        if !self.registration_open().await? {
            return Err(Error::of(ErrorKind::Forbidden, "archive-registration-closed"));
        }
        self.make_pupil(account, None, form).await
    }

    /// Like [`Self::register`], into the class with this code, even if registration is closed.
    pub async fn register_in_class(
        &self,
        code: &str,
        account: &NewAccount,
        form: Option<&FormKey>,
    ) -> Result<Session> {
        self.invitation(code).await?;
        // The teacher has to know whom to give a mark.
        if one_line(&account.name).is_empty() {
            return Err(Error::of(ErrorKind::Invalid, "school-pupil-needs-name"));
        }
        self.make_pupil(account, Some(code), form).await
    }

    /// If the class refuses the pupil, no account is made.
    async fn make_pupil(
        &self,
        account: &NewAccount,
        class_code: Option<&str>,
        form: Option<&FormKey>,
    ) -> Result<Session> {
        self.guards.registrations.charge("", Instant::now())?;
        let request = CredentialRequest::new(
            &Viewer::Guest,
            form,
            &["register", &account.login, &account.name],
        );
        let created = async {
            let prepared = self.prepare(account).await?;
            let mut tx = self.db.begin(Lock::People).await?;
            let person = prepared.insert(Role::Pupil, &mut tx).await?;
            if let Some(code) = class_code {
                crate::school::join(code, person.id, &mut tx).await?;
            }
            request.record(person.id, &mut tx).await?;
            tx.commit().await?;
            self.first_session(person, &prepared.hash).await
        };
        self.log_in_if_repeated(created.await, &request, account).await
    }

    /// Handles a double click: the second request fails because the first has created the account,
    /// so it is treated as an ordinary log-in. A different form stays refused even with the right
    /// password, because two pupils can choose the same login and the same password.
    async fn log_in_if_repeated(
        &self,
        created: Result<Session>,
        request: &CredentialRequest,
        account: &NewAccount,
    ) -> Result<Session> {
        let Err(refusal) = created else { return created };
        if !request.is_repeat(&mut *self.db.reader().await?).await? {
            return Err(refusal);
        }
        self.log_in(&account.login, &account.password, "").await.map_err(|_| refusal)
    }
}
