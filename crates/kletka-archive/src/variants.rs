//! Each person's own variant of an answer problem.
//!
//! A person has one variant for practice and one for each timed assignment, for each version of the
//! problem. Its seed comes from the site's secret, so nobody can predict it, and does not depend on
//! the version, so fixing the solution changes nobody's input. Making a variant runs a program, so
//! it is a queued job, unless the problem's code is compiled in.

use std::time::Duration;

use kletka_kit::Message;
use kletka_problem::{Problem, Solution, Variant};

use crate::db::{Lock, Row, Transaction, sql};
use crate::queue::{NewJob, Priority, Subject};
use crate::secret::{hash_parts, random_token};
use crate::{Archive, Error, ErrorKind, PersonId, Result, Role, Submission, Viewer};

/// After this long a variant that could not be made is tried again: a compiler may have been
/// installed.
const RETRY_FAILED_AFTER: Duration = Duration::from_secs(60);
/// The `assignment_id` of a variant for practice.
const PRACTICE_ASSIGNMENT_ID: i64 = 0;

#[derive(Clone, Debug)]
pub enum OwnVariant {
    /// Its job has not ended.
    Pending,
    Ready {
        id: i64,
        variant: Variant,
    },
    /// The reason may quote the problem's programs, so it is for staff only.
    Failed(Message),
}

impl OwnVariant {
    fn read(row: &Row) -> Result<Self> {
        let text = |column| -> Result<Option<String>> {
            let bytes = row.get::<Option<Vec<u8>>>(column)?;
            Ok(bytes.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
        };
        Ok(match (text("input")?.zip(text("answer")?), row.json("fault")?) {
            (Some((input, answer)), _) => {
                Self::Ready { id: row.get("id")?, variant: Variant { input, answer } }
            }
            (None, Some(fault)) => Self::Failed(fault),
            (None, None) => Self::Pending,
        })
    }

    pub fn ready(&self) -> Option<&Variant> {
        match self {
            Self::Ready { variant, .. } => Some(variant),
            Self::Pending | Self::Failed(_) => None,
        }
    }
}

/// What identifies a row of `variants`.
struct Key<'a> {
    person: PersonId,
    problem_id: i64,
    problem_version: &'a str,
    assignment_id: i64,
}

impl Key<'_> {
    /// Leaves out a failure that is due to be tried again.
    async fn find(&self, connection: &mut sqlx::AnyConnection) -> Result<Option<OwnVariant>> {
        let query = sql!(
            "SELECT id, input, answer, fault FROM variants
             WHERE person_id = $1 AND problem_id = $2 AND problem_version = $3 AND assignment_id = $4
                 AND (fault IS NULL OR created_at > {now} - $5)",
            self.person,
            self.problem_id,
            self.problem_version,
            self.assignment_id,
            RETRY_FAILED_AFTER,
        );
        query.optional(connection).await?.as_ref().map(OwnVariant::read).transpose()
    }

    /// Adds a pending row, or makes the failed one pending again. Gives its id.
    async fn insert_pending(&self, seed: u64, tx: &mut Transaction) -> Result<i64> {
        let upsert = sql!(
            "INSERT INTO variants (person_id, problem_id, problem_version, assignment_id, seed, created_at)
             VALUES ($1, $2, $3, $4, $5, {now})
             ON CONFLICT (person_id, problem_id, problem_version, assignment_id)
             DO UPDATE SET fault = NULL, created_at = {now} RETURNING id",
            self.person,
            self.problem_id,
            self.problem_version,
            self.assignment_id,
            seed.cast_signed(),
        );
        upsert.number(tx).await
    }
}

pub(crate) async fn store(
    id: i64,
    made: &std::result::Result<Variant, Message>,
    tx: &mut Transaction,
) -> Result<()> {
    let update = match made {
        Ok(Variant { input, answer }) => sql!(
            "UPDATE variants SET input = $2, answer = $3 WHERE id = $1",
            id,
            input.clone().into_bytes(),
            answer.clone().into_bytes(),
        ),
        Err(fault) => {
            sql!("UPDATE variants SET fault = $2 WHERE id = $1", id, serde_json::to_vec(fault)?)
        }
    };
    update.run(tx).await.map(drop)
}

impl Archive {
    /// The variant that the viewer is to answer now. If there is none yet, it is made or queued.
    /// `None` for a guest, and for a problem that has no variants.
    pub(crate) async fn own_variant(
        &self,
        viewer: &Viewer,
        problem_id: i64,
        problem: &Problem,
    ) -> Result<Option<OwnVariant>> {
        let Some(person) = viewer.id().filter(|_| problem.has_variants()) else { return Ok(None) };
        let assignment_id = self
            .running_timed_assignment(viewer, problem_id)
            .await?
            .unwrap_or(PRACTICE_ASSIGNMENT_ID);
        let key = Key { person, problem_id, problem_version: &problem.version, assignment_id };
        if let Some(found) = key.find(&mut *self.db.reader().await?).await? {
            return Ok(Some(found));
        }
        let seed = self.variant_seed(&key, &problem.slug).await?;
        let (native, language) =
            (problem.native_variant(seed), self.solution_language(problem).await?);

        let mut tx = self.db.begin(Lock::Person(person)).await?;
        if key.find(&mut tx).await?.is_none() {
            let id = key.insert_pending(seed, &mut tx).await?;
            let job = NewJob {
                subject: Subject::Variant(id),
                person,
                problem_id: Some(problem_id),
                language,
            };
            match &native {
                Some(made) => store(id, made, &mut tx).await?,
                None => job.add(Priority::Fresh, &mut tx).await?,
            }
        }
        let found = key.find(&mut tx).await?;
        tx.commit().await?;
        self.notify_of_change().await;
        Ok(found)
    }

    /// The viewer's variant with its id, for an answer or a run. Refuses if it is not ready.
    pub(crate) async fn ready_variant(
        &self,
        viewer: &Viewer,
        problem_id: i64,
        problem: &Problem,
    ) -> Result<Option<(i64, Variant)>> {
        match self.own_variant(viewer, problem_id, problem).await? {
            None => Ok(None),
            Some(OwnVariant::Ready { id, variant }) => Ok(Some((id, variant))),
            Some(_) => Err(Error::of(ErrorKind::Conflict, "answers-not-ready")),
        }
    }

    /// For staff: the variant that a typed answer was for, and its problem with those values.
    pub async fn answered_variant(
        &self,
        viewer: &Viewer,
        submission: &Submission,
    ) -> Result<Option<(Problem, Variant)>> {
        viewer.require(Role::Teacher)?;
        let query = "SELECT problem_id, variant_id FROM submissions WHERE id = $1";
        let row = self.db.one(sql!(query, submission.entry.id)).await?;
        let Some(variant) = self.stored_variant(row.get("variant_id")?).await? else {
            return Ok(None);
        };
        let problem = self.load(&self.item_by_id(row.get("problem_id")?).await?).await?;
        Ok(Some((problem.with_values(Some(&variant.input)).into_owned(), variant)))
    }

    pub(crate) async fn stored_variant(&self, id: Option<i64>) -> Result<Option<Variant>> {
        let Some(id) = id else { return Ok(None) };
        let query = sql!("SELECT id, input, answer, fault FROM variants WHERE id = $1", id);
        let stored = self.db.optional(query).await?.as_ref().map(OwnVariant::read).transpose()?;
        Ok(stored.as_ref().and_then(OwnVariant::ready).cloned())
    }

    /// The language that a worker needs to answer this problem's variants.
    pub(crate) async fn solution_language<'a>(&self, problem: &'a Problem) -> Result<&'a str> {
        let model = problem.model_solution().and_then(Solution::language_id);
        let right = problem.solutions.iter().filter(|it| it.expected.is_accepted());
        let others = right.filter(|_| problem.is_built_in()).filter_map(Solution::language_id);
        let candidates: Vec<&str> = model.into_iter().chain(others).collect();
        let offered = self.languages().await?;
        let usable = candidates.into_iter().find(|&id| offered.iter().any(|it| it.id == id));
        Ok(usable.or(model).unwrap_or_default())
    }

    async fn variant_seed(&self, key: &Key<'_>, slug: &str) -> Result<u64> {
        let secret = self.variant_secret().await?;
        let (person, assignment) = (key.person.0.to_le_bytes(), key.assignment_id.to_le_bytes());
        let mut parts: Vec<&[u8]> = vec![secret.as_bytes(), &person, slug.as_bytes()];
        // A practice seed omits the id, so that it gives the same variant as in releases that did
        // not store variants.
        if key.assignment_id != PRACTICE_ASSIGNMENT_ID {
            parts.push(&assignment);
        }
        let hash = hash_parts(&parts);
        Ok(u64::from_le_bytes(std::array::from_fn(|index| hash[index])))
    }

    async fn variant_secret(&self) -> Result<String> {
        let read = || sql!("SELECT value FROM secrets WHERE name = 'variants'");
        if let Some(row) = self.db.optional(read()).await? {
            return row.get("value");
        }
        let insert = "INSERT INTO secrets VALUES ('variants', $1) ON CONFLICT (name) DO NOTHING";
        self.db.write(sql!(insert, random_token())).await?;
        self.db.one(read()).await?.get("value")
    }
}
