//! The compiler or interpreter that serves a language on this machine.

pub mod embedded;
pub mod find;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use kletka_kit::Message;
use kletka_sandbox::{File, SHELF};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use crate::language::{Recipe, Values, support};
use crate::pool::Shelf;
use crate::{Build, Language, Languages, cache};

pub struct Toolchain {
    pub language: Language,
    pub found: Found,
    /// The paths that are visible to it in the sandbox, besides the system's folders.
    pub view: Vec<PathBuf>,
    pub environment: Vec<String>,
    /// Kletka's own files that the tool needs whenever it runs.
    pub shelf: Shelf,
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
    /// Those of the language's optional (`preferred`) compiler flags that work on this machine.
    pub preferred: Vec<String>,
}

#[derive(Clone)]
pub struct Unavailable {
    pub cause: Message,
    pub remedy: Message,
}

#[derive(Clone)]
pub enum Availability {
    Ready(Arc<Toolchain>),
    Missing(Unavailable),
}

impl Availability {
    pub fn if_ready(self) -> Option<Arc<Toolchain>> {
        match self {
            Self::Ready(toolchain) => Some(toolchain),
            Self::Missing(_) => None,
        }
    }
}

/// Toolchains by language. An entry is locked during its self-test, so that it runs only once.
pub struct Toolchains(pub HashMap<String, Mutex<Option<(Instant, Availability)>>>);

impl Toolchains {
    pub fn new(languages: &Languages) -> Self {
        Self(languages.all().iter().map(|it| (it.id.clone(), Mutex::default())).collect())
    }
}

/// The paths that are visible in the sandbox for a language whose compiler is `tool`.
pub fn view(language: &Language, tool: &Path, headers_dir: &Path) -> Vec<PathBuf> {
    if language.recipe.embedded {
        return Vec::new();
    }
    let mut view = find::view(tool, &language.recipe.readable);
    let compiler_folder = language.recipe.compiler.as_deref().and_then(Path::parent);
    view.extend(compiler_folder.filter(|it| !it.starts_with("/usr/lib")).map(Path::to_owned));
    view.extend(language.recipe.precompiled.as_ref().map(|_| headers_dir.to_owned()));
    view
}

fn own_shelf(recipe: &Recipe) -> Shelf {
    let library = |name: &String| {
        Some(File { name: name.clone(), content: support::library(name)?.to_vec() })
    };
    let mut files: Vec<File> = recipe.preload.iter().filter_map(library).collect();
    if recipe.embedded {
        files.push(embedded::file());
    }
    if files.is_empty() { Shelf::default() } else { Shelf::new(files) }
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
        let preload = language.recipe.preload.as_ref();
        environment.extend(preload.map(|name| format!("LD_PRELOAD={SHELF}/{name}")));
        let shelf = own_shelf(&language.recipe);
        Self {
            language: language.clone(),
            found,
            view,
            environment,
            shelf,
            fingerprint,
            headers_dir,
        }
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
        let flags = match self.recipe().special_build(build) {
            Some(special) => {
                preferred.retain(|flag| !special.without.contains(flag));
                &special.flags
            }
            None => &self.recipe().flags,
        };
        let values =
            self.found.values().word("headers", header.unwrap_or(&self.headers_dir).display());
        let compiler = self.recipe().compiler.clone().unwrap_or_default();
        let values = values.word("compiler", compiler.display());
        values.list("flags", flags.clone()).list("preferred", preferred)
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

    pub fn is_current(&self) -> bool {
        find::stamp(&self.tool) == self.stamp
    }
}
