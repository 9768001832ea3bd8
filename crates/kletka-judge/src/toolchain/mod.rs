//! The compiler or interpreter that serves a language on this machine.
//!
//! A toolchain is looked for when its language is first wanted, and is used only after it has
//! compiled and run a program in the sandbox. A success is kept on disk until the toolchain, the
//! language file or the isolation level changes; a failure is tried again after a minute.

mod find;
mod self_test;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use kletka_kit::Message;
use kletka_sandbox::SHELF;
use serde::{Deserialize, Serialize};

use crate::language::{Recipe, Values};
use crate::parallel::{self, lock};
use crate::{Build, Error, Judge, Language, Languages, cache};

const CACHE_SECTION: &str = "toolchains";
const RETRY_FAILURE_AFTER: Duration = Duration::from_secs(60);

pub struct Toolchain {
    pub language: Language,
    pub found: Found,
    /// What the sandbox shows for it, besides the system's folders.
    pub view: Vec<PathBuf>,
    pub environment: Vec<String>,
    /// Changes with anything that could change what a source compiles to.
    pub fingerprint: String,
    headers_dir: PathBuf,
}

/// The result of a successful self-test.
#[derive(Clone, Serialize, Deserialize)]
pub struct Found {
    pub tool: PathBuf,
    /// Changes when the tool does.
    pub stamp: String,
    pub version: String,
    /// Those of the preferred flags that work here.
    pub preferred: Vec<String>,
}

#[derive(Clone)]
pub struct Unavailable {
    pub cause: Message,
    pub remedy: Message,
}

type Availability = Result<Arc<Toolchain>, Unavailable>;

/// Toolchains by language. An entry is locked during its self-test, so that it runs only once.
pub struct Toolchains(HashMap<String, Mutex<Option<(Instant, Availability)>>>);

impl Toolchains {
    pub fn new(languages: &Languages) -> Self {
        Self(languages.all().iter().map(|it| (it.id.clone(), Mutex::default())).collect())
    }
}

/// What the sandbox shows for a language whose compiler is `tool`.
pub fn view(language: &Language, tool: &Path, headers_dir: &Path) -> Vec<PathBuf> {
    let mut view = find::view(tool, &language.recipe.readable);
    view.extend(language.recipe.precompiled.as_ref().map(|_| headers_dir.to_owned()));
    view
}

impl Toolchain {
    pub fn new(language: &Language, found: Found, headers_dir: PathBuf) -> Self {
        let view = view(language, &found.tool, &headers_dir);
        let definition = language.definition.to_string();
        let fingerprint = cache::key([&definition, &found.stamp, &found.preferred.join(" ")]);
        let bin = found.tool.parent().unwrap_or(Path::new("/bin"));
        let mut environment = vec![format!("PATH={}:/usr/bin:/bin", bin.display())];
        environment.extend(["HOME=.", "TMPDIR=.", "LANG=C.UTF-8"].map(String::from));
        environment.extend(found.values().fill(&language.recipe.environment));
        Self { language: language.clone(), found, view, environment, fingerprint, headers_dir }
    }

    pub fn recipe(&self) -> &Recipe {
        &self.language.recipe
    }

    /// The folder for this build's precompiled header.
    pub fn headers(&self, build: Build) -> PathBuf {
        self.headers_dir.join(format!("{}-{build:?}-{}", self.language.id, self.fingerprint))
    }

    /// [`Found::values`] plus the flags of a build. If `header` is `None`, the compiler is given
    /// the parent folder of all precompiled headers, where it finds none.
    pub fn compile_values(&self, build: Build, header: Option<&Path>) -> Values {
        let mut preferred = self.found.preferred.clone();
        let flags = match (&self.recipe().checked, build) {
            (Some(checked), Build::Checked) => {
                preferred.retain(|flag| !checked.without.contains(flag));
                &checked.flags
            }
            _ => &self.recipe().flags,
        };
        let values =
            self.found.values().word("headers", header.unwrap_or(&self.headers_dir).display());
        values.list("flags", flags.clone()).list("preferred", preferred)
    }
}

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
                Ok(Some((_, Ok(_)))) => true,
                Ok(Some((since, Err(_)))) if since.elapsed() < RETRY_FAILURE_AFTER => false,
                _ => !find::candidates(&language.recipe.programs).is_empty(),
            };
        self.languages.all().iter().filter(is_installed).collect()
    }

    pub(crate) fn toolchain(&self, id: &str) -> Result<Arc<Toolchain>, Error> {
        let language = self.known_language(id)?;
        self.availability(language)?.map_err(|Unavailable { cause, remedy }| {
            let message = Message::new("judge-language-unavailable").with("name", &language.name);
            Error::LanguageUnavailable(message.with("cause", cause).with("remedy", remedy))
        })
    }

    pub(crate) fn availability(&self, language: &Language) -> Result<Availability, Error> {
        let mut entry = lock(&self.toolchains.0[&language.id]);
        match &*entry {
            // A system update can replace a compiler under a running server.
            Some((_, Ok(toolchain))) if toolchain.found.is_current() => Ok(Ok(toolchain.clone())),
            Some((since, Err(unavailable))) if since.elapsed() < RETRY_FAILURE_AFTER => {
                Ok(Err(unavailable.clone()))
            }
            _ => {
                let availability = self.look_for(language)?;
                *entry = Some((Instant::now(), availability.clone()));
                Ok(availability)
            }
        }
    }

    /// Self-tests the language now, whatever is remembered: its libraries may have changed since.
    pub(crate) fn retest(&self, language: &Language) -> Result<Availability, Error> {
        let candidates = find::candidates(&language.recipe.programs);
        self.cache.remove(CACHE_SECTION, &self.self_test_key(language, &candidates));
        *lock(&self.toolchains.0[&language.id]) = None;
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
        let stamps = candidates.iter().map(|path| find::stamp(path));
        format!("{}-{}", language.id, cache::key(stamps.chain(circumstances)))
    }

    fn look_for(&self, language: &Language) -> Result<Availability, Error> {
        let candidates = find::candidates(&language.recipe.programs);
        let key = self.self_test_key(language, &candidates);
        let cached = self.cache.read(CACHE_SECTION, &key);
        let cached = cached.and_then(|parts| serde_json::from_slice::<Found>(&parts.concat()).ok());
        let found = match cached.filter(Found::is_current) {
            Some(found) => found,
            None => match self.first_that_works(language, &candidates)? {
                Ok(found) => {
                    if let Ok(json) = serde_json::to_vec(&found) {
                        self.cache.write(CACHE_SECTION, &key, &[&json]);
                    }
                    found
                }
                Err(unavailable) => return Ok(Err(unavailable)),
            },
        };
        Ok(Ok(Arc::new(Toolchain::new(language, found, self.cache.headers_dir()))))
    }
}

impl Found {
    /// The placeholders available in every command of the language.
    pub fn values(&self) -> Values {
        Values::default()
            .word("tool", self.tool.display())
            .word("home", find::home(&self.tool).display())
            .word("shelf", SHELF)
    }

    fn is_current(&self) -> bool {
        find::stamp(&self.tool) == self.stamp
    }
}
