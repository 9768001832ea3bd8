//! Problems' difficulty ratings and pupils' levels. A verdict only marks them stale, and a periodic
//! task fits them anew. An observation is whether one pupil solved one problem.

mod fit;
#[cfg(test)]
mod simulation;

use std::collections::HashMap;

use kletka_problem::Kind;

use crate::catalogue::next_revision;
use crate::db::{Lock, Transaction, sql};
use crate::{Archive, Result, Viewer, kind_code, off_thread, parse_kind};
use fit::Observation;

/// With fewer pupils, a problem that came without a rating stays unrated.
const MIN_OBSERVATIONS_FOR_RATING: usize = 5;
/// With fewer pupils, a rating is provisional.
pub(crate) const MIN_OBSERVATIONS_FOR_FINAL_RATING: usize = 20;
/// With fewer problems of a kind tried, a pupil has no level in it.
const MIN_OBSERVATIONS_FOR_LEVEL: usize = 3;
/// The chance of solving at which a problem suits a pupil best.
const SUITABLE_CHANCE: f64 = 0.65;
/// Pupils' results on problems are read in ranges of this many person ids, to bound memory.
const PEOPLE_PER_READ: i64 = 200;
/// Changes written in one transaction: few, so that new submissions are not held up.
const WRITES_PER_TRANSACTION: usize = 200;

/// One pupil's levels, by kind of problem.
#[derive(Default)]
pub(crate) struct Levels {
    levels: [Option<u32>; 2],
    suitable: [Option<i64>; 2],
}

impl Levels {
    pub fn of(&self, kind: Kind) -> Option<u32> {
        self.levels[kind as usize]
    }

    pub fn is_newcomer(&self) -> bool {
        self.levels == [None; 2]
    }

    /// The problem rating at which this pupil's chance of solving is [`SUITABLE_CHANCE`].
    pub fn suitable_rating(&self, kind: Kind) -> Option<i64> {
        self.suitable[kind as usize]
    }
}

pub(crate) async fn mark_stale(tx: &mut Transaction) -> Result<()> {
    sql!("UPDATE site SET results_revision = results_revision + 1").run(tx).await.map(drop)
}

struct RatedProblem {
    id: i64,
    /// The starting rating, if the problem came with one.
    given: Option<u32>,
    /// The stored rating and number of observations.
    stored: (Option<u32>, usize),
}

/// The input of the fit for one kind of problem. Each kind has its own rating scale.
#[derive(Default)]
struct FitInput {
    problems: Vec<RatedProblem>,
    pupils: Vec<i64>,
    observations: Vec<Observation>,
    stored_levels: HashMap<i64, u32>,
}

enum Change {
    Rating { problem_id: i64, rating: Option<u32>, observations: usize },
    Level { person_id: i64, kind: Kind, level: Option<u32> },
}

impl FitInput {
    fn changes(mut self, kind: Kind) -> Vec<Change> {
        let given: Vec<_> = self.problems.iter().map(|problem| problem.given).collect();
        let fit = fit::fit(self.pupils.len(), &given, &self.observations);
        let (mut count_by_problem, mut count_by_pupil) =
            (vec![0; given.len()], vec![0; self.pupils.len()]);
        for observation in &self.observations {
            count_by_problem[observation.problem as usize] += 1;
            count_by_pupil[observation.pupil as usize] += 1;
        }
        let mut changes = Vec::new();
        for ((problem, observations), rating) in
            self.problems.iter().zip(count_by_problem).zip(fit.ratings)
        {
            let is_rated = problem.given.is_some() || observations >= MIN_OBSERVATIONS_FOR_RATING;
            let rating = is_rated.then_some(rating.round() as u32);
            if problem.stored != (rating, observations) {
                changes.push(Change::Rating { problem_id: problem.id, rating, observations });
            }
        }
        for ((&person_id, observations), level) in
            self.pupils.iter().zip(count_by_pupil).zip(fit.levels)
        {
            let level =
                (observations >= MIN_OBSERVATIONS_FOR_LEVEL).then_some(level.round() as u32);
            if self.stored_levels.remove(&person_id) != level {
                changes.push(Change::Level { person_id, kind, level });
            }
        }
        let gone = self.stored_levels.into_keys();
        changes.extend(gone.map(|person_id| Change::Level { person_id, kind, level: None }));
        changes
    }
}

impl Change {
    async fn write(&self, revision: i64, tx: &mut Transaction) -> Result<u64> {
        let query = match *self {
            Self::Rating { problem_id, rating, observations } => sql!(
                "UPDATE problems SET rating = $2, observations = $3, revision = $4 WHERE id = $1",
                problem_id,
                rating,
                observations,
                revision,
            ),
            Self::Level { person_id, kind, level: None } => {
                sql!(
                    "DELETE FROM levels WHERE person_id = $1 AND kind = $2",
                    person_id,
                    kind_code(kind)
                )
            }
            Self::Level { person_id, kind, level } => sql!(
                "INSERT INTO levels SELECT id, $2, $3 FROM people WHERE id = $1
                 ON CONFLICT (person_id, kind) DO UPDATE SET rating = $3",
                person_id,
                kind_code(kind),
                level,
            ),
        };
        query.run(tx).await
    }
}

impl Archive {
    pub(crate) async fn levels(&self, viewer: &Viewer) -> Result<Levels> {
        let mut levels = Levels::default();
        let Some(person) = viewer.id() else { return Ok(levels) };
        for row in self
            .db
            .all(sql!("SELECT kind, rating FROM levels WHERE person_id = $1", person))
            .await?
        {
            levels.levels[parse_kind(&row.get::<String>("kind")?)? as usize] =
                row.rating("rating")?;
        }
        let gap = fit::rating_gap_for_chance(SUITABLE_CHANCE).round() as i64;
        levels.suitable = levels.levels.map(|level| level.map(|level| i64::from(level) - gap));
        Ok(levels)
    }

    /// Fits all ratings and levels anew, if a result has changed since the last fit.
    pub async fn refit_ratings(&self) -> Result<()> {
        let site = self.db.one(sql!("SELECT results_revision, fitted_revision FROM site")).await?;
        let results_revision: i64 = site.get("results_revision")?;
        if results_revision == site.get::<i64>("fitted_revision")? {
            return Ok(());
        }
        let mut changes = Vec::new();
        for kind in [Kind::Code, Kind::Answer] {
            let input = self.read_fit_input(kind).await?;
            changes.extend(off_thread(move || input.changes(kind)).await?);
        }
        for batch in changes.chunks(WRITES_PER_TRANSACTION) {
            let mut tx = self.db.begin(Lock::Results).await?;
            let revision = next_revision(&mut tx).await?;
            for change in batch {
                change.write(revision, &mut tx).await?;
            }
            tx.commit().await?;
        }
        // This fit may have overwritten a newer one of another server. Storing the older revision
        // then makes the next call fit again.
        self.db
            .write(sql!("UPDATE site SET fitted_revision = $1", results_revision))
            .await
            .map(drop)
    }

    async fn read_fit_input(&self, kind: Kind) -> Result<FitInput> {
        let mut input = FitInput::default();
        let query = "SELECT id, given_rating, rating, observations FROM problems WHERE kind = $1 ORDER BY id";
        for row in self.db.all(sql!(query, kind_code(kind))).await? {
            let stored = (row.rating("rating")?, row.count("observations")?);
            input.problems.push(RatedProblem {
                id: row.get("id")?,
                given: row.rating("given_rating")?,
                stored,
            });
        }
        let query = "SELECT person_id, rating FROM levels WHERE kind = $1";
        for row in self.db.all(sql!(query, kind_code(kind))).await? {
            input.stored_levels.insert(row.get("person_id")?, row.rating("rating")?.unwrap_or(0));
        }
        let last_person = self.db.number(sql!("SELECT COALESCE(MAX(id), 0) FROM people")).await?;
        for first in (0..=last_person).step_by(PEOPLE_PER_READ as usize) {
            let query = sql!(
                "SELECT person_id, problem_id, outcome FROM standings
                 JOIN people ON people.id = person_id JOIN problems ON problems.id = problem_id
                 WHERE person_id >= $1 AND person_id < $2
                     AND outcome IS NOT NULL AND role = 'pupil' AND kind = $3
                 ORDER BY person_id, problem_id",
                first,
                first + PEOPLE_PER_READ,
                kind_code(kind),
            );
            for row in self.db.all(query).await? {
                let (person_id, problem_id): (i64, i64) =
                    (row.get("person_id")?, row.get("problem_id")?);
                // A problem that was added a moment ago waits for the next fit.
                let Ok(problem) = input.problems.binary_search_by_key(&problem_id, |it| it.id)
                else {
                    continue;
                };
                if input.pupils.last() != Some(&person_id) {
                    input.pupils.push(person_id);
                }
                let (pupil, problem) = (input.pupils.len() as u32 - 1, problem as u32);
                input.observations.push(Observation {
                    pupil,
                    problem,
                    solved: row.flag("outcome")?,
                });
            }
        }
        Ok(input)
    }
}
