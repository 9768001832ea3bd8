//! Loads whole problems on demand, and caches the recently used ones.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use kletka_problem::{Package, Problem};
use tokio::sync::OnceCell;

use super::Item;
use crate::{Archive, Error, ErrorKind, Result};

/// More than a school works on at once. A problem holds its texts and programs, not its tests.
const KEPT_PACKAGES: usize = 100;

/// Concurrent requests for a problem, as when a whole class opens it, share a single load.
type CacheEntry = Arc<OnceCell<Arc<Problem>>>;

/// An LRU cache keyed by slug and package hash, with the most recently used entry first.
#[derive(Default)]
pub(crate) struct ProblemCache(Mutex<VecDeque<(String, String, CacheEntry)>>);

impl ProblemCache {
    fn entry(&self, slug: &str, package: &str) -> CacheEntry {
        let mut entries = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = entries
            .iter()
            .position(|it| it.0 == slug && it.1 == package)
            .and_then(|at| entries.remove(at));
        entries.push_front(
            known.unwrap_or_else(|| (slug.to_owned(), package.to_owned(), CacheEntry::default())),
        );
        entries.truncate(KEPT_PACKAGES);
        entries[0].2.clone()
    }
}

impl Archive {
    /// The versions of this binary's built-in problems. A worker claims a job for a built-in
    /// problem only if the catalogue has one of these versions.
    pub(crate) fn built_in_versions(&self) -> impl Iterator<Item = &str> {
        self.course.problems().map(|problem| problem.version.as_str())
    }

    pub(crate) async fn load(&self, item: &Item) -> Result<Arc<Problem>> {
        if let Some(package) = &item.details.package {
            return self.load_package(&item.details.slug, package).await;
        }
        // A server of another release on the same database may list a problem that this one lacks.
        let problem = self.course.find(&item.details.slug).cloned();
        problem.ok_or_else(|| Error::of(ErrorKind::Unavailable, "archive-other-release"))
    }

    pub(crate) async fn load_package(&self, slug: &str, package: &str) -> Result<Arc<Problem>> {
        let entry = self.problem_cache.entry(slug, package);
        let (slug, package) = (slug.to_owned(), package.to_owned());
        let read = self.with_blobs(move |blobs| {
            Ok(Arc::new(blobs.package(&slug, &package)?.into_shown_problem()))
        });
        entry.get_or_try_init(|| read).await.cloned()
    }

    /// For commands: the package that the catalogue has under this slug or number. Its files are
    /// read from the database as they are needed, so the archive must stay open.
    pub async fn live_package(&self, name: &str) -> Result<Option<Package>> {
        let found = self.contents().await?.find(&crate::Viewer::Operator, name).ok().cloned();
        let Some(Item { details, .. }) = found else { return Ok(None) };
        self.with_blobs(move |blobs| {
            details.package.as_ref().map(|it| blobs.package(&details.slug, it)).transpose()
        })
        .await
    }
}
