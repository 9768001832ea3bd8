//! The `problems` table in memory.
//!
//! Every change to a row sets its revision to the next number, under a lock that is held until the
//! commit. So the rows above the highest revision seen are exactly those that have changed,
//! whichever process changed them, and one indexed query brings the index up to date. If every row
//! has changed, the index is rebuilt from scratch; this is how deleted problems leave it.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use kletka_kit::Message;
use kletka_problem::{Course, Kind};
use tokio::sync::{RwLock, RwLockReadGuard};

use super::card::Card;
use super::topics::{Topic, count_topics};
use super::{Difficulty, parse_kind};
use crate::db::{Row, sql};
use crate::{Archive, Error, ErrorKind, Result, Viewer};

#[derive(Default)]
pub(crate) struct Index(RwLock<Contents>);

#[derive(Default)]
pub(crate) struct Contents {
    revision: i64,
    pub items: Vec<Item>,
    by_slug: HashMap<String, usize>,
    /// How many published problems have each tag.
    pub tags: BTreeMap<String, usize>,
    /// The ratings of the published problems of each [`Kind`], sorted.
    ratings: [Vec<u32>; 2],
    pub topics: Vec<Topic>,
    by_library_slug: HashMap<String, usize>,
    /// For each built-in course and each of its units, the indexes of the unit's items.
    units_by_course: Vec<Vec<Vec<usize>>>,
}

/// The fields used for sorting are stored inline, so that scanning ten thousand items is fast.
#[derive(Clone)]
pub(crate) struct Item {
    pub id: i64,
    /// A unique sort position: the built-in courses in teaching order, then other problems in order of
    /// creation.
    pub position: i64,
    pub kind: Kind,
    pub hidden: bool,
    pub rating: Option<u32>,
    /// How many people's results the rating is based on.
    pub observations: usize,
    pub accepted: u64,
    pub rejected: u64,
    pub details: Arc<Details>,
}

#[derive(PartialEq)]
pub(crate) struct Details {
    pub slug: String,
    pub version: String,
    /// The hash of a teacher's package. `None` for a built-in problem.
    pub package: Option<String>,
    pub card: Card,
}

impl Details {
    /// Its slug in the built-in library, which may differ from the site's. `None` for a teacher's
    /// problem.
    pub fn library_slug(&self) -> Option<&str> {
        let slug = self.card.original_slug.as_ref().unwrap_or(&self.slug);
        self.package.is_none().then_some(slug)
    }
}

impl Item {
    fn read(row: &Row) -> Result<Self> {
        let id = row.get("id")?;
        let card: Card = serde_json::from_str(&row.get::<String>("card")?)?;
        let position_after_courses = i64::from(u32::MAX) + id;
        Ok(Self {
            id,
            position: card
                .place
                .as_ref()
                .map_or(position_after_courses, |place| place.position.into()),
            kind: parse_kind(&row.get::<String>("kind")?)?,
            hidden: row.flag("hidden")?,
            rating: row.rating("rating")?,
            observations: row.count("observations")?,
            accepted: row.count("accepted")? as u64,
            rejected: row.count("rejected")? as u64,
            details: Arc::new(Details {
                slug: row.get("slug")?,
                version: row.get("version")?,
                package: row.get("package")?,
                card,
            }),
        })
    }

    #[inline]
    pub fn is_visible_to(&self, viewer: &Viewer) -> bool {
        !self.hidden || viewer.is_staff()
    }

    /// Whether anything but the counters differs.
    fn differs_from(&self, other: &Self) -> bool {
        (self.kind, self.hidden, self.rating, &self.details)
            != (other.kind, other.hidden, other.rating, &other.details)
    }
}

impl Contents {
    fn update(&mut self, changed: Vec<Item>, revision: i64, courses: &[Arc<Course>]) {
        let mut needs_summarising = false;
        for item in changed {
            if let Some(&index) = self.by_slug.get(&item.details.slug) {
                needs_summarising |= item.differs_from(&self.items[index]);
                self.items[index] = item;
            } else {
                needs_summarising = true;
                self.by_slug.insert(item.details.slug.clone(), self.items.len());
                if let Some(slug) = item.details.library_slug() {
                    self.by_library_slug.insert(slug.to_owned(), self.items.len());
                }
                self.items.push(item);
            }
        }
        self.revision = revision;
        if needs_summarising {
            self.summarise();
            self.units_by_course =
                courses.iter().map(|course| self.indexes_by_unit(course)).collect();
        }
    }

    fn indexes_by_unit(&self, course: &Course) -> Vec<Vec<usize>> {
        let index_of = |slug: &String| self.by_library_slug.get(slug).copied();
        course
            .units
            .iter()
            .map(|unit| unit.problems.iter().filter_map(index_of).collect())
            .collect()
    }

    /// `course` is an index into the library's courses, and `unit` into that course's units.
    pub fn items_of_unit(&self, course: usize, unit: usize) -> impl Iterator<Item = &Item> {
        let indexes =
            self.units_by_course.get(course).into_iter().flat_map(move |units| &units[unit]);
        indexes.map(|&index| &self.items[index])
    }

    fn summarise(&mut self) {
        let published = || self.items.iter().filter(|item| !item.hidden);
        self.tags.clear();
        self.ratings = Default::default();
        for item in published() {
            self.ratings[item.kind as usize].extend(item.rating);
            for tag in &item.details.card.tags {
                *self.tags.entry(tag.clone()).or_default() += 1;
            }
        }
        self.topics = count_topics(published(), &self.tags);
        self.ratings.iter_mut().for_each(|ratings| ratings.sort_unstable());
    }

    pub fn with_slug(&self, slug: &str) -> Option<&Item> {
        self.by_slug.get(slug).map(|&index| &self.items[index])
    }

    /// The built-in problem that the library has under this slug.
    pub fn built_in(&self, library_slug: &str) -> Option<&Item> {
        self.by_library_slug.get(library_slug).map(|&index| &self.items[index])
    }

    /// By slug, or else by number. A hidden problem looks like one that does not exist.
    pub fn find(&self, viewer: &Viewer, name: &str) -> Result<&Item> {
        let by_slug = self.with_slug(name);
        let by_number = || {
            let number = name.parse().ok()?;
            let numbered =
                self.items.iter().filter(|item| item.details.card.number == Some(number));
            numbered.filter(|item| item.is_visible_to(viewer)).min_by_key(|item| item.position)
        };
        by_slug.filter(|item| item.is_visible_to(viewer)).or_else(by_number).ok_or_else(|| {
            Error::new(
                ErrorKind::NotFound,
                Message::new("archive-no-problem").quoting("name", name),
            )
        })
    }

    pub fn difficulty(&self, item: &Item) -> Option<Difficulty> {
        Some(Difficulty::among(item.rating?, &self.ratings[item.kind as usize]))
    }
}

impl Difficulty {
    /// `ratings` must be sorted. Equal ratings share their middle rank, and so get the same
    /// difficulty.
    pub fn among(rating: u32, ratings: &[u32]) -> Self {
        let below = ratings.partition_point(|&other| other < rating);
        let not_above = ratings.partition_point(|&other| other <= rating);
        let third = (3 * (below + not_above)).checked_div(2 * ratings.len()).unwrap_or(1);
        Self::ALL[third.min(2)]
    }
}

impl Archive {
    /// Refreshes the index and locks it for reading. Drop the guard before awaiting anything.
    pub(crate) async fn contents(&self) -> Result<RwLockReadGuard<'_, Contents>> {
        let seen = self.index.0.read().await.revision;
        // The upper bound excludes nothing. With both ends of a range given, PostgreSQL expects few
        // rows, and so keeps one plan that uses the index.
        let query = sql!(
            "SELECT id, slug, version, package, hidden, kind, card, rating, observations,
                    accepted, rejected, revision, (SELECT MIN(revision) FROM problems) AS oldest
             FROM problems WHERE revision > $1 AND revision < $2 ORDER BY revision",
            seen,
            i64::MAX,
        );
        let rows = self.db.all(query).await?;
        if let Some(last) = rows.last() {
            let revision = last.get("revision")?;
            let all_rows_changed = last.get::<i64>("oldest")? > seen;
            let changed = rows.iter().map(Item::read).collect::<Result<_>>()?;
            let mut contents = self.index.0.write().await;
            // Another request may have brought newer rows meanwhile.
            if revision > contents.revision {
                if all_rows_changed {
                    *contents = Contents::default();
                }
                contents.update(changed, revision, self.library.courses());
            }
        }
        Ok(self.index.0.read().await)
    }

    /// Like [`Contents::find`], but pupils can also open the hidden problems assigned to them.
    pub(crate) async fn find(
        &self,
        viewer: &Viewer,
        name: &str,
    ) -> Result<(RwLockReadGuard<'_, Contents>, Item)> {
        let contents = self.contents().await?;
        if let Ok(item) = contents.find(viewer, name).cloned() {
            return Ok((contents, item));
        }
        drop(contents);
        let lookup_viewer = self.viewer_for_lookup(viewer, name).await?;
        let contents = self.contents().await?;
        let item = contents.find(lookup_viewer, name)?.clone();
        Ok((contents, item))
    }

    pub(crate) async fn item(&self, viewer: &Viewer, name: &str) -> Result<Item> {
        Ok(self.find(viewer, name).await?.1)
    }

    pub(crate) async fn item_by_id(&self, id: i64) -> Result<Item> {
        let item = self.contents().await?.items.iter().find(|item| item.id == id).cloned();
        item.ok_or_else(|| Error::internal(format!("there is no problem {id}")))
    }
}
