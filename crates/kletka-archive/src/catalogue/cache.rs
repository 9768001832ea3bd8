//! Loads whole problems on demand, and caches the recently used ones.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use hashlink::LruCache;
use kletka_package::Package;
use kletka_problem::Problem;
use tokio::sync::OnceCell;

use super::Item;
use crate::secret::fingerprint;
use crate::{Archive, Error, ErrorKind, Result};

/// More than a school works on at once. A problem holds its texts and programs, not its tests.
const KEPT_PACKAGES: usize = 100;

/// Concurrent requests for a problem, as when a whole class opens it, share a single load.
type CacheEntry = Arc<OnceCell<Arc<Problem>>>;

pub(crate) struct ProblemCache {
    /// By slug and package hash.
    packages: Mutex<LruCache<(String, String), CacheEntry>>,
    built_in_fingerprint: OnceLock<String>,
}

impl Default for ProblemCache {
    fn default() -> Self {
        let packages = Mutex::new(LruCache::new(KEPT_PACKAGES));
        Self { packages, built_in_fingerprint: OnceLock::new() }
    }
}

impl ProblemCache {
    fn entry(&self, slug: &str, package: &str) -> CacheEntry {
        let mut packages = self.packages.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (slug.to_owned(), package.to_owned());
        let entry = packages.get(&key).cloned().unwrap_or_default();
        packages.insert(key, entry.clone());
        entry
    }
}

impl Archive {
    /// One hash for all of this binary's built-in problems. A worker claims a job for a built-in
    /// problem only if the catalogue was last filled from problems with the same hash.
    pub(crate) fn built_in_fingerprint(&self) -> &str {
        self.problem_cache.built_in_fingerprint.get_or_init(|| {
            let versions = self.course.problems().map(|problem| problem.version.as_str());
            fingerprint(&versions.collect::<String>())
        })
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
