//! The judge itself and its settings. What it does is spread over the other modules.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use bytesize::ByteSize;
use kletka_kit::Message;
use kletka_sandbox::Level;

use crate::cache::Cache;
use crate::machine::machine_memory;
use crate::pool::Pool;
use crate::recent::Recent;
use crate::toolchain::{self, Toolchains};
use crate::{Error, Language, Languages};

/// What one busy slot is expected to need: a compiler, or a program at its limit, and its files.
const MEMORY_PER_SLOT: ByteSize = ByteSize::mib(900);
const USUAL_TOOL_DIR: &str = "/usr/bin";

#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// By default `KLETKA_CACHE`, or else the user's cache folder.
    pub cache_dir: Option<PathBuf>,
    /// Paths that no program may see, wherever they are. The most important is the data folder.
    pub hidden: Vec<PathBuf>,
    /// By default the built-in ones.
    pub languages: Option<Languages>,
    /// How many programs may run at once; by default [`default_slots`].
    pub slots: Option<usize>,
    /// By default `KLETKA_ISOLATION`, or else the best level that works here.
    pub isolation: Option<Level>,
    /// The language that will be judged first, if it is known. The first slot is set up for it.
    pub first_language: Option<Language>,
}

/// Every call blocks, and any number of threads may share one judge.
pub struct Judge {
    pub(crate) languages: Languages,
    pub(crate) toolchains: Toolchains,
    pub(crate) recent: Recent,
    pub(crate) pool: Pool,
    pub(crate) cache: Cache,
}

impl Judge {
    /// Takes a few milliseconds: languages are tested and slots are started when first needed.
    pub fn new(settings: Settings) -> Result<Self, Error> {
        let levels =
            match settings.isolation.map_or_else(level_from_environment, |l| Ok(Some(l)))? {
                Some(level) => vec![level],
                None => Level::ALL.to_vec(),
            };
        let cache = Cache::open(settings.cache_dir)?;
        let mut hidden = settings.hidden;
        hidden.push(cache.private_dir());
        let slots = settings.slots.unwrap_or_else(default_slots).max(1);
        let languages = settings.languages.unwrap_or_else(|| Languages::built_in().clone());
        let view = settings.first_language.map(|language| {
            toolchain::view(&language, USUAL_TOOL_DIR.as_ref(), &cache.headers_dir())
        });
        let pool = Pool::at_best_level(&levels, hidden, slots, &view.unwrap_or_default())?;
        let toolchains = Toolchains::new(&languages);
        Ok(Self { languages, toolchains, recent: Recent::default(), pool, cache })
    }

    pub fn level(&self) -> Level {
        self.pool.level()
    }

    pub fn slots(&self) -> usize {
        self.pool.capacity()
    }

    /// How long no program has been running.
    pub fn idle_time(&self) -> Duration {
        self.pool.idle_time()
    }

    /// Frees what is kept only to speed up the next program: idle sandbox slots, their preloaded
    /// interpreters and recent compilations.
    pub fn release_memory(&self) {
        self.pool.drop_idle_slots();
        self.recent.clear();
        kletka_sandbox::release_freed_memory();
    }

    /// All configured languages, including those that do not work on this machine.
    pub fn known_languages(&self) -> &Languages {
        &self.languages
    }
}

/// One slot per core, or fewer if there is not enough memory.
pub fn default_slots() -> usize {
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    let by_memory = machine_memory().as_u64() / MEMORY_PER_SLOT.as_u64();
    cores.min(usize::try_from(by_memory).unwrap_or(usize::MAX)).max(1)
}

fn level_from_environment() -> Result<Option<Level>, Error> {
    let Some(value) = std::env::var_os("KLETKA_ISOLATION").filter(|value| !value.is_empty()) else {
        return Ok(None);
    };
    let level = Level::ALL.into_iter().find(|level| value.eq_ignore_ascii_case(level.code()));
    let complaint = Message::new("judge-bad-isolation").quoting("value", &value.to_string_lossy());
    level.map(Some).ok_or(Error::BadSetting(complaint))
}
