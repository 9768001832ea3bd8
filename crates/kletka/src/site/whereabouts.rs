//! Warns of a command that has lost its PostgreSQL address, and so works on a SQLite file that the
//! site does not use.

use std::fs;

use kletka_archive::Config;
use kletka_kit::Message;
use kletka_problem::Locale;

use crate::display::Screen;
use crate::output;

/// An empty file in the data folder. The address itself is not kept: it may hold a password.
const MARK: &str = "on-postgresql";

/// Notes which kind of database the site is served from.
pub fn note_serving(config: &Config) {
    let mark = config.data.join(MARK);
    // Only a warning depends on it.
    let _ = if config.database.is_some() { fs::write(mark, "") } else { fs::remove_file(mark) };
}

pub fn warn_if_moved(config: &Config, locale: Locale) {
    if config.database.is_none() && config.data.join(MARK).exists() {
        warn("site-was-on-postgresql", config, locale);
    }
}

/// A worker may start before its server, so this is no error.
pub fn warn_if_alone(config: &Config, locale: Locale) {
    if !config.may_have_site() {
        warn("site-worker-alone", config, locale);
    }
}

fn warn(code: &str, config: &Config, locale: Locale) {
    let message = Message::new(code).with("path", &*config.data.to_string_lossy());
    output::log(&Screen::new(locale).sentence("! ", &message));
}
