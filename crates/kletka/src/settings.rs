//! Settings shared by all commands, from the arguments and the environment.

use std::env;
use std::path::{self, PathBuf};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use kletka_judge::{Judge, Languages};
use kletka_kit::Message;
use kletka_problem::Locale;

use crate::failure::Failure;

#[derive(Args)]
pub struct Global {
    #[arg(long, global = true, value_name = "DIR", display_order = 900)]
    pub data: Option<PathBuf>,
    #[arg(long, global = true, value_name = "URL", display_order = 901)]
    pub database: Option<String>,
    #[arg(long, global = true, value_name = "ru|en", display_order = 902, value_parser = locale_parser())]
    pub locale: Option<Locale>,
}

pub struct Settings {
    pub locale: Locale,
    /// A PostgreSQL address, which can hold a password. `None` means SQLite in the data folder.
    pub database: Option<String>,
    data: Option<PathBuf>,
}

impl Settings {
    pub fn new(global: Global, locale: Locale) -> Result<Self, Failure> {
        let database = global.database.or_else(|| variable("KLETKA_DATABASE"));
        let is_postgres = |url: &str| {
            url.split_once("://").is_some_and(|(kind, _)| matches!(kind, "postgres" | "postgresql"))
        };
        if database.as_deref().is_some_and(|url| !is_postgres(url)) {
            return Err(Failure::bad_call(Message::new("cli-bad-database")));
        }
        let data = global.data.or_else(|| folder_variable("KLETKA_DATA"));
        let data = data.or_else(|| user_folder("XDG_DATA_HOME", ".local/share"));
        Ok(Self { locale, database, data })
    }

    /// The absolute path of the folder that holds all state. It need not exist yet.
    pub fn data(&self) -> Result<PathBuf, Failure> {
        let unknown = || Failure::bad_call(Message::new("cli-no-data-folder"));
        let folder = self.data.as_ref().ok_or_else(unknown)?;
        if folder.exists() && !folder.is_dir() {
            let message = Message::new("cli-not-a-folder");
            return Err(Failure::bad_call(message.with("file", folder.display().to_string())));
        }
        Ok(path::absolute(folder)?)
    }

    pub fn judge(&self) -> Result<Judge, Failure> {
        Judge::new(self.for_judge(self.languages())).map_err(Failure::of_judge)
    }

    /// The built-in languages, and those that were added in the data folder.
    pub fn languages(&self) -> Languages {
        Languages::load(self.data().ok().map(|data| data.join("languages")).as_deref())
    }

    /// The judge needs no data folder, but must hide an existing one from programs.
    pub fn for_judge(&self, languages: Languages) -> kletka_judge::Settings {
        let hidden = self.data().into_iter().collect();
        kletka_judge::Settings { languages: Some(languages), hidden, ..Default::default() }
    }
}

/// The language of the user's messages, by POSIX's order of variables.
pub fn system_locale() -> Locale {
    let tag = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    tag.and_then(|tag| Locale::from_tag(&tag)).unwrap_or(Locale::En)
}

/// An empty variable counts as one that is not set.
pub fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

fn folder_variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

fn user_folder(xdg_variable: &str, below_home: &str) -> Option<PathBuf> {
    let chosen = folder_variable(xdg_variable).filter(|folder| folder.is_absolute());
    Some(chosen.or_else(|| Some(env::home_dir()?.join(below_home)))?.join("kletka"))
}

fn locale_parser() -> impl TypedValueParser<Value = Locale> {
    PossibleValuesParser::new(Locale::ALL.map(Locale::code))
        .map(|code| Locale::from_tag(&code).unwrap_or(Locale::En))
}
