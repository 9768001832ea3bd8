//! Loads whole problems on demand, and caches the recently used ones.

use std::sync::Arc;

use hashlink::LruCache;
use kletka_kit::Message;
use kletka_package::Package;
use kletka_problem::Problem;
use parking_lot::Mutex;
use tokio::sync::OnceCell;

use super::Item;
use crate::{Archive, Error, ErrorKind, Result, Viewer, off_thread};

/// More than a school works on at once. A problem holds its texts and programs, not its tests.
const MAX_CACHED_PROBLEMS: usize = 100;

/// Concurrent requests for a problem, as when a whole class opens it, share a single load.
type CacheEntry = Arc<OnceCell<Arc<Problem>>>;

/// A problem as the site has it.
pub enum StoredProblem {
    /// It has the site's slug and number, which may differ from the library's.
    BuiltIn(Arc<Problem>),
    /// Its files are read from the database as they are needed, so the archive must stay open.
    Package(Box<Package>),
}

pub(crate) struct ProblemCache {
    /// By slug and package hash, which is empty for a built-in problem.
    problems: Mutex<LruCache<(String, String), CacheEntry>>,
}

impl Default for ProblemCache {
    fn default() -> Self {
        Self { problems: Mutex::new(LruCache::new(MAX_CACHED_PROBLEMS)) }
    }
}

impl ProblemCache {
    fn entry(&self, slug: &str, package: &str) -> CacheEntry {
        let mut problems = self.problems.lock();
        let key = (slug.to_owned(), package.to_owned());
        let entry = problems.get(&key).cloned().unwrap_or_default();
        problems.insert(key, entry.clone());
        entry
    }
}

impl Archive {
    pub(crate) async fn load(&self, item: &Item) -> Result<Arc<Problem>> {
        let details = item.details.clone();
        if let Some(package) = &details.package {
            return self.load_package(&details.slug, package).await;
        }
        let (entry, library) = (self.problem_cache.entry(&details.slug, ""), self.library);
        let read = move || {
            let read = details.library_slug().and_then(|slug| library.read(slug));
            // A server of another release on the same database may list a problem that this one
            // lacks.
            let read = read.ok_or(Error::of(ErrorKind::Unavailable, "archive-other-release"))?;
            let problem = read.map_err(|fault| {
                let message = Message::new("course-damaged-problem").with("slug", &details.slug);
                Error::new(ErrorKind::Internal, message.with("fault", fault))
            })?;
            let (slug, number) = (details.slug.clone(), details.card.number);
            Ok::<_, Error>(Arc::new(Problem { slug, number, ..problem }))
        };
        entry.get_or_try_init(|| async { off_thread(read).await? }).await.cloned()
    }

    pub(crate) async fn load_package(&self, slug: &str, package: &str) -> Result<Arc<Problem>> {
        let entry = self.problem_cache.entry(slug, package);
        let (slug, package) = (slug.to_owned(), package.to_owned());
        let read = self.with_blobs(move |blobs| {
            Ok(Arc::new(blobs.package(&slug, &package)?.into_shown_problem()))
        });
        entry.get_or_try_init(|| read).await.cloned()
    }

    /// For commands: the problem that the catalogue has under this slug or number.
    pub async fn stored_problem(&self, name: &str) -> Result<Option<StoredProblem>> {
        let found = self.contents().await?.find(&Viewer::Operator, name).ok().cloned();
        let Some(item) = found else { return Ok(None) };
        let Some(package) = item.details.package.clone() else {
            // A damaged one comes with its fault, so that a command on many problems goes on.
            let problem = self.load(&item).await.unwrap_or_else(|error| {
                let slug = item.details.slug.clone();
                Arc::new(Problem { slug, fault: Some(error.message), ..Problem::default() })
            });
            return Ok(Some(StoredProblem::BuiltIn(problem)));
        };
        let package = self.with_blobs(move |blobs| blobs.package(&item.details.slug, &package));
        Ok(Some(StoredProblem::Package(Box::new(package.await?))))
    }
}
