//! What works on this machine, and how to mend what does not.

use std::path::PathBuf;

use kletka_kit::Message;
use kletka_sandbox::Level;
use serde::Serialize;

use crate::toolchain::{Availability, Unavailable};
use crate::{Judge, Language, distribution, headers, parallel};

#[derive(Clone, Debug, Serialize)]
pub struct Diagnosis {
    pub level: Level,
    /// How this isolation level is weaker than the best one.
    pub weaknesses: Vec<Message>,
    pub slots: usize,
    pub cache_dir: PathBuf,
    pub languages: Vec<LanguageStatus>,
    /// Language files that cannot be read, and a cache that cannot be written or was damaged.
    pub faults: Vec<Message>,
}

/// A working language has a version and, unless it is embedded, a path. Any other has a cause.
#[derive(Clone, Debug, Default, Serialize)]
pub struct LanguageStatus {
    pub id: String,
    pub name: String,
    pub version: Option<String>,
    pub path: Option<PathBuf>,
    pub cause: Option<Message>,
    pub remedy: Option<Message>,
}

impl Judge {
    /// Self-tests every language anew, and discards what is damaged in the cache.
    pub fn diagnose(&self) -> Diagnosis {
        let weaknesses = match self.level() {
            Level::Namespaces => Vec::new(),
            Level::Landlock => vec![
                Message::new("judge-weak-names"),
                Message::new("judge-weak-counting"),
                Message::new("judge-weak-remedy")
                    .with("remedy", distribution::how_to_allow_namespaces()),
            ],
        };
        let mut faults = self.languages.faults().to_vec();
        faults.extend((!self.cache.lasts()).then(|| Message::new("judge-cache-temporary")));
        let languages = parallel::map(self.slots(), self.languages.all(), |it| self.status(it));
        let mut damaged = self.cache.discard_damaged();
        for toolchain in self.languages.all().iter().filter_map(|it| self.toolchain(&it.id).ok()) {
            damaged.extend(headers::discard_damaged(&toolchain));
        }
        let discarded = |path: &PathBuf| {
            Message::new("judge-cache-damaged").with("file", path.display().to_string())
        };
        faults.extend(damaged.iter().map(discarded));
        Diagnosis {
            level: self.level(),
            weaknesses,
            slots: self.slots(),
            cache_dir: self.cache.dir().to_owned(),
            languages,
            faults,
        }
    }

    fn status(&self, language: &Language) -> LanguageStatus {
        let (id, name) = (language.id.clone(), language.name.clone());
        let status = LanguageStatus { id, name, ..LanguageStatus::default() };
        match self.retest(language) {
            Ok(Availability::Ready(toolchain)) => LanguageStatus {
                version: Some(toolchain.found.version.clone()),
                path: (!language.recipe.embedded).then(|| toolchain.found.tool.clone()),
                ..status
            },
            Ok(Availability::Missing(Unavailable { cause, remedy })) => {
                LanguageStatus { cause: Some(cause), remedy: Some(remedy), ..status }
            }
            Err(error) => LanguageStatus { cause: Some(error.message()), ..status },
        }
    }
}
