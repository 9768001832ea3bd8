//! Finds out which languages work on this machine, and remembers their toolchains.
//!
//! A toolchain is looked for when its language is first wanted, and is used only after it has
//! compiled and run a program in the sandbox. A success is kept on disk until the toolchain, the
//! language file or the isolation level changes; a failure is tried again after a minute.

mod self_test;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use kletka_kit::Message;

use crate::parallel;
use crate::toolchain::Availability::{self, Missing, Ready};
use crate::toolchain::{Found, Toolchain, Unavailable, embedded, find};
use crate::{Error, Judge, Language, cache};

const CACHE_SECTION: &str = "toolchains";
const RETRY_FAILURE_AFTER: Duration = Duration::from_secs(60);

impl Judge {
    /// The language, once it has passed its self-test.
    pub fn language(&self, id: &str) -> Result<&Language, Error> {
        self.toolchain(id)?;
        self.known_language(id)
    }

    /// The languages that work here. With an empty cache this takes some seconds.
    pub fn languages(&self) -> Vec<&Language> {
        let test = |language: &Language| self.language(&language.id).ok();
        parallel::map(self.slots(), self.languages.all(), test).into_iter().flatten().collect()
    }

    /// The languages that are installed and have not just failed a self-test. Runs no self-test.
    pub fn installed_languages(&self) -> Vec<&Language> {
        let is_installed =
            |language: &&Language| match self.toolchains.0[&language.id].try_lock().as_deref() {
                Some(Some((_, Ready(_)))) => true,
                Some(Some((since, Missing(_)))) if since.elapsed() < RETRY_FAILURE_AFTER => false,
                _ => !candidates(language).is_empty(),
            };
        self.languages.all().iter().filter(is_installed).collect()
    }

    pub(crate) fn toolchain(&self, id: &str) -> Result<Arc<Toolchain>, Error> {
        let language = self.known_language(id)?;
        match self.availability(language)? {
            Ready(toolchain) => Ok(toolchain),
            Missing(Unavailable { cause, remedy }) => {
                let message =
                    Message::new("judge-language-unavailable").with("name", &language.name);
                Err(Error::LanguageUnavailable(message.with("cause", cause).with("remedy", remedy)))
            }
        }
    }

    pub(crate) fn availability(&self, language: &Language) -> Result<Availability, Error> {
        let mut entry = self.toolchains.0[&language.id].lock();
        match &*entry {
            // A system update can replace a compiler under a running server.
            Some((_, Ready(toolchain))) if toolchain.found.is_current() => {
                Ok(Ready(toolchain.clone()))
            }
            Some((since, Missing(unavailable))) if since.elapsed() < RETRY_FAILURE_AFTER => {
                Ok(Missing(unavailable.clone()))
            }
            _ => {
                let availability = self.load_or_self_test(language)?;
                *entry = Some((Instant::now(), availability.clone()));
                Ok(availability)
            }
        }
    }

    /// Self-tests the language now, ignoring any cached result: its libraries may have changed.
    pub(crate) fn retest(&self, language: &Language) -> Result<Availability, Error> {
        let candidates = candidates(language);
        self.cache.remove(CACHE_SECTION, &self.self_test_key(language, &candidates));
        *self.toolchains.0[&language.id].lock() = None;
        self.availability(language)
    }

    fn known_language(&self, id: &str) -> Result<&Language, Error> {
        self.languages.get(id).ok_or_else(|| Error::UnknownLanguage(id.to_owned()))
    }

    fn self_test_key(&self, language: &Language, candidates: &[PathBuf]) -> String {
        let circumstances = [
            env!("CARGO_PKG_VERSION").to_owned(),
            self.level().code().to_owned(),
            language.definition.to_string(),
        ];
        let stamps =
            candidates.iter().chain(&language.recipe.compiler).map(|path| find::stamp(path));
        format!("{}-{}", language.id, cache::key(stamps.chain(circumstances)))
    }

    fn load_or_self_test(&self, language: &Language) -> Result<Availability, Error> {
        let candidates = candidates(language);
        let key = self.self_test_key(language, &candidates);
        let cached = self.cache.read(CACHE_SECTION, &key);
        let cached = cached.and_then(|parts| serde_json::from_slice::<Found>(&parts.concat()).ok());
        let found = match cached.filter(Found::is_current) {
            Some(found) => found,
            None => match self.first_that_works(language, &candidates) {
                Ok(found) => {
                    if let Ok(json) = serde_json::to_vec(&found) {
                        self.cache.write(CACHE_SECTION, &key, &[&json]);
                    }
                    found
                }
                Err(setback) => return Ok(Missing(*setback.refusal()?)),
            },
        };
        Ok(Ready(Arc::new(Toolchain::new(language, found, self.cache.headers_dir()))))
    }
}

fn candidates(language: &Language) -> Vec<PathBuf> {
    let recipe = &language.recipe;
    if recipe.embedded { vec![embedded::path()] } else { find::candidates(recipe) }
}
