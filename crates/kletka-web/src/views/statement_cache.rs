//! Keeps the statements that were shown last, as HTML. Rendering one is half the work of a problem's
//! page, and a whole class opens the same few.

use std::sync::{Arc, LazyLock, Weak};

use hashlink::LruCache;
use kletka_problem::{Locale, Problem};
use parking_lot::Mutex;

const KEPT_STATEMENTS: usize = 32;
const MAX_KEPT_BYTES: usize = 128 << 10;

/// The address of a loaded problem. An edited problem is loaded anew, and so has another.
type Key = (usize, Locale);

struct Kept {
    html: Arc<str>,
    /// Keeps the address from being given to another problem.
    _problem: Weak<Problem>,
}

static KEPT: LazyLock<Mutex<LruCache<Key, Kept>>> =
    LazyLock::new(|| Mutex::new(LruCache::new(KEPT_STATEMENTS)));

fn key(problem: &Arc<Problem>, locale: Locale) -> Key {
    (Arc::as_ptr(problem).addr(), locale)
}

pub fn find(problem: &Arc<Problem>, locale: Locale) -> Option<Arc<str>> {
    KEPT.lock().get(&key(problem, locale)).map(|kept| kept.html.clone())
}

/// `html` must depend on nothing but the problem and the language.
pub fn keep(problem: &Arc<Problem>, locale: Locale, html: &Arc<str>) {
    if html.len() <= MAX_KEPT_BYTES {
        let kept = Kept { html: html.clone(), _problem: Arc::downgrade(problem) };
        KEPT.lock().insert(key(problem, locale), kept);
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
