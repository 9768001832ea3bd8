//! Caches the statements that were shown last, as HTML. Rendering one is half the work of a
//! problem's page, and a whole class opens the same few.

use std::sync::{Arc, LazyLock, Weak};

use hashlink::LruCache;
use kletka_problem::{Locale, Problem};
use parking_lot::Mutex;

const MAX_CACHED_STATEMENTS: usize = 32;
const MAX_STATEMENT_BYTES: usize = 128 << 10;

/// A loaded problem's address in memory. An edited problem is loaded anew, at another address.
type Key = (usize, Locale);

struct CachedStatement {
    html: Arc<str>,
    /// Keeps the address from being given to another problem.
    _problem: Weak<Problem>,
}

static CACHE: LazyLock<Mutex<LruCache<Key, CachedStatement>>> =
    LazyLock::new(|| Mutex::new(LruCache::new(MAX_CACHED_STATEMENTS)));

fn key(problem: &Arc<Problem>, locale: Locale) -> Key {
    (Arc::as_ptr(problem).addr(), locale)
}

pub fn find(problem: &Arc<Problem>, locale: Locale) -> Option<Arc<str>> {
    CACHE.lock().get(&key(problem, locale)).map(|cached| cached.html.clone())
}

/// `html` must depend on nothing but the problem and the language.
pub fn keep(problem: &Arc<Problem>, locale: Locale, html: &Arc<str>) {
    if html.len() <= MAX_STATEMENT_BYTES {
        let cached = CachedStatement { html: html.clone(), _problem: Arc::downgrade(problem) };
        CACHE.lock().insert(key(problem, locale), cached);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_statement_is_found_only_for_its_own_problem_and_language() {
        let problem = Arc::<Problem>::default();
        keep(&problem, Locale::Ru, &"условие".into());
        assert_eq!(find(&problem, Locale::Ru).as_deref(), Some("условие"));
        assert_eq!(find(&problem, Locale::En), None);
        // An allocator would give the next problem the same address.
        drop(problem);
        assert_eq!(find(&Arc::default(), Locale::Ru), None);
    }
}
