//! Creates pupils' accounts from a class list, and gives them new passwords.
//!
//! Each name in the list is matched with at most one pupil of that name who is already in the
//! class, and only unmatched names get new accounts. So importing a list again adds nobody, and two
//! pupils with the same name keep separate accounts.

use std::collections::{HashMap, HashSet, VecDeque};

use futures_util::future::try_join_all;

use super::logins::new_login;
use super::namesakes::{self, name_key};
use super::pupils::{MAX_CLASS_SIZE, class_is_full, enrol, roster};
use super::tie::Tie;
use super::{ClassId, Namesake, checked_name};
use crate::accounts::issue::CredentialRequest;
use crate::accounts::passwords::password_from;
use crate::db::{Lock, sql};
use crate::{
    Archive, Error, ErrorKind, FormKey, NewAccount, NewPassword, Person, PersonId, Result, Role,
    Viewer,
};

/// An import is retried on a conflict: while it hashes passwords, another import may take one of
/// its logins or add pupils to the same class.
const MAX_IMPORT_TRIES: usize = 3;
/// Hashing more passwords at once would delay pupils who are logging in.
const HASHES_AT_ONCE: usize = 2;

/// One line of a class list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Enrolled {
    pub name: String,
    pub login: String,
    /// Set only when the password has just been issued, since only its hash is stored.
    pub password: Option<String>,
    /// The pupil, if they were in the class already.
    pub known: Option<PersonId>,
    /// For a new pupil: those of this name in the viewer's other classes, who may be the same person.
    pub namesakes: Vec<Namesake>,
}

impl Enrolled {
    pub(super) fn known(pupil: &Person) -> Self {
        let (name, login) = (pupil.name.clone(), pupil.login.clone());
        Self { name, login, password: None, known: Some(pupil.id), namesakes: Vec::new() }
    }

    pub(super) fn with_password(NewPassword { person, password }: NewPassword) -> Self {
        Self { password: Some(password), ..Self::known(&person) }
    }
}

impl Archive {
    /// Gives a new password to one pupil, or to the whole class, and ends their sessions and
    /// API tokens.
    pub async fn reset_pupils_passwords(
        &self,
        viewer: &Viewer,
        class: ClassId,
        only: Option<PersonId>,
        form: Option<&FormKey>,
    ) -> Result<Vec<Enrolled>> {
        let pupils = match only {
            Some(id) => vec![self.managed_pupil(viewer, class, id).await?],
            None => self.managed_pupils(viewer, class).await?,
        };
        let whom = only.map(|id| id.to_string()).unwrap_or_default();
        let request = CredentialRequest::new(viewer, form, &["slips", &class.to_string(), &whom]);
        Ok(self
            .reset_passwords(pupils, &request)
            .await?
            .into_iter()
            .map(Enrolled::with_password)
            .collect())
    }

    /// What [`Self::add_pupils`] would do. `None` stands for a class that is yet to be made.
    pub async fn preview_pupils(
        &self,
        viewer: &Viewer,
        class: Option<ClassId>,
        names: &[String],
    ) -> Result<Vec<Enrolled>> {
        let current_pupils = match class {
            Some(class) => self.pupils(viewer, class).await?,
            None => Vec::new(),
        };
        self.match_names(viewer, &current_pupils, names).await
    }

    async fn match_names(
        &self,
        viewer: &Viewer,
        current_pupils: &[Person],
        names: &[String],
    ) -> Result<Vec<Enrolled>> {
        let in_other_classes = self.pupils_by_name(viewer, current_pupils).await?;
        let logins = self.db.all(sql!("SELECT login_folded FROM people")).await?;
        let mut taken_logins: HashSet<String> =
            logins.iter().map(|row| row.get("login_folded")).collect::<Result<_>>()?;
        let mut unmatched: HashMap<_, VecDeque<_>> = HashMap::new();
        for pupil in current_pupils {
            unmatched.entry(name_key(&pupil.name)).or_default().push_back(pupil);
        }
        let (mut lines, mut size) = (Vec::new(), current_pupils.len());
        for name in names {
            let name = checked_name(name, "school-pupil-needs-name")?;
            let name_key = name_key(&name);
            if let Some(pupil) = unmatched.get_mut(&name_key).and_then(VecDeque::pop_front) {
                lines.push(Enrolled { name, ..Enrolled::known(pupil) });
                continue;
            }
            size += 1;
            if size > MAX_CLASS_SIZE {
                return Err(class_is_full());
            }
            let login = new_login(&name, &mut taken_logins);
            let namesakes = in_other_classes.get(&name_key).cloned().unwrap_or_default();
            lines.push(Enrolled { name, login, password: None, known: None, namesakes });
        }
        let new_pupils = lines.iter_mut().filter(|line| line.known.is_none());
        namesakes::mark_likely(new_pupils.map(|line| &mut line.namesakes).collect());
        Ok(lines)
    }

    /// Creates all the accounts or none. If the list includes every pupil of the class, it also
    /// sets the order of the register. Otherwise new pupils are added at the end.
    pub async fn add_pupils(
        &self,
        viewer: &Viewer,
        class: ClassId,
        names: &[String],
        form: Option<&FormKey>,
    ) -> Result<Vec<Enrolled>> {
        let request =
            CredentialRequest::new(viewer, form, &["list", &class.to_string(), &names.join("\n")]);
        for _ in 1..MAX_IMPORT_TRIES {
            match self.try_adding(viewer, class, names, &request).await {
                Err(error) if error.kind == ErrorKind::Conflict => {}
                done => return done,
            }
        }
        self.try_adding(viewer, class, names, &request).await
    }

    async fn try_adding(
        &self,
        viewer: &Viewer,
        class: ClassId,
        names: &[String],
        request: &CredentialRequest,
    ) -> Result<Vec<Enrolled>> {
        let current_pupils = self.pupils(viewer, class).await?;
        if request.is_repeat(&mut *self.db.reader().await?).await? {
            let issued = self.passwords_issued_before(current_pupils, request).await?;
            return Ok(issued.into_iter().map(Enrolled::with_password).collect());
        }
        let mut lines = self.match_names(viewer, &current_pupils, names).await?;
        let mut accounts = Vec::new();
        for line in lines.iter_mut().filter(|line| line.known.is_none()) {
            let password =
                line.password.insert(password_from(request.secret_for(&line.login))).clone();
            accounts.push(NewAccount {
                login: line.login.clone(),
                name: line.name.clone(),
                password,
            });
        }
        let mut prepared = VecDeque::new();
        for batch in accounts.chunks(HASHES_AT_ONCE) {
            prepared.extend(try_join_all(batch.iter().map(|account| self.prepare(account))).await?);
        }

        let mut tx = self.db.begin(Lock::People).await?;
        let ids = |pupils: &[Person]| pupils.iter().map(|pupil| pupil.id).collect::<Vec<_>>();
        if ids(&roster(class, &mut tx).await?) != ids(&current_pupils) {
            return Err(Error::of(ErrorKind::Conflict, "school-class-changed"));
        }
        let is_whole_class = lines.len() - accounts.len() == current_pupils.len();
        for (position, line) in lines.iter().enumerate() {
            let mut id = line.known;
            if let Some(account) = prepared.pop_front_if(|_| id.is_none()) {
                let pupil = account.insert(Role::Pupil, &mut tx).await?;
                enrol(class, pupil.id, Tie::Own, &mut tx).await?;
                request.record(pupil.id, &mut tx).await?;
                id = Some(pupil.id);
            }
            if let Some(id) = id.filter(|_| is_whole_class) {
                let update = "UPDATE enrolments SET position = $3
                              WHERE class_id = $1 AND person_id = $2 AND left_at IS NULL";
                sql!(update, class, id, position).run(&mut tx).await?;
            }
        }
        tx.commit().await?;
        Ok(lines)
    }
}
