//! Loads a test's data, and computes the digest that detects changes in generated tests.

use std::time::{Duration, Instant};

use kletka_kit::Message;
use kletka_problem::{Problem, Test, TestData};
use sha2::{Digest, Sha256};

use crate::check::catch_panic;
use crate::{Judge, cache};

const CACHE_SECTION: &str = "tests";
/// A test that is generated faster than this is not cached on disk.
const MIN_TIME_WORTH_CACHING: Duration = Duration::from_millis(15);

pub(crate) type TestDigest = [u8; 32];

/// What `tests_sha256` in a problem's `judge.yaml` must be.
pub fn tests_sha256(problem: &Problem) -> Result<String, Message> {
    let secret = problem.tests.iter().filter(|test| !test.is_sample());
    let digests = secret.map(|test| Ok(test_digest(test, &load(test)?)));
    Ok(combined_digest(digests.collect::<Result<Vec<_>, Message>>()?))
}

pub(crate) fn test_digest(test: &Test, data: &TestData) -> TestDigest {
    let mut hash = Sha256::new();
    for part in [test.name.as_bytes(), &data.input, &data.answer] {
        hash.update((part.len() as u64).to_le_bytes());
        hash.update(part);
    }
    hash.finalize().into()
}

pub(crate) fn combined_digest(digests: Vec<TestDigest>) -> String {
    hex::encode(Sha256::digest(digests.concat()))
}

pub(crate) fn load(test: &Test) -> Result<TestData, Message> {
    catch_panic(|| test.load())?
}

impl Judge {
    /// Loads a test, caching it if it is slow to generate. Only compiled-in problems with a
    /// `tests_sha256` are cached, since only their version determines the tests' contents.
    pub(crate) fn load_cached(&self, problem: &Problem, test: &Test) -> Result<TestData, Message> {
        if problem.native_source.is_none() || problem.tests_sha256.is_none() {
            return load(test);
        }
        let key = cache::key([&problem.slug, &problem.version, &test.name]);
        if let Some(Ok([input, answer])) =
            self.cache.read(CACHE_SECTION, &key).map(<[_; 2]>::try_from)
        {
            return Ok(TestData { input, answer });
        }
        let start = Instant::now();
        let data = load(test)?;
        if start.elapsed() > MIN_TIME_WORTH_CACHING {
            self.cache.write(CACHE_SECTION, &key, &[&data.input, &data.answer]);
        }
        Ok(data)
    }
}
