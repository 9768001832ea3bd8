//! Form fields that hold a text in each language, such as `title_ru` and `title_en`.

use std::collections::BTreeMap;

use kletka_problem::{Locale, Localized};
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(transparent)]
pub struct Typed(BTreeMap<String, String>);

impl Typed {
    pub fn get(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }

    pub fn set(&mut self, name: &str, value: impl Into<String>) {
        self.0.insert(name.to_owned(), value.into());
    }

    pub fn localized(&self, name: &str) -> Localized<String> {
        Localized::from_fn(|locale| self.0.get(&format!("{name}_{}", locale.code())).cloned())
    }

    pub fn set_localized(&mut self, name: &str, text: &Localized<String>) {
        for locale in Locale::ALL {
            let value = text.exactly(locale).cloned().unwrap_or_default();
            self.set(&format!("{name}_{}", locale.code()), value);
        }
    }

    /// The field `title` of a form that has only one, as a text in the page's language.
    pub fn title_in(&self, locale: Locale) -> Localized<String> {
        Localized::from_fn(|it| (it == locale).then(|| self.get("title").to_owned()))
    }

    /// The keys of the fields named `KIND-KEY`.
    pub fn ticked(&self, kind: &str) -> Vec<String> {
        let keys = self.0.keys().filter_map(|name| name.strip_prefix(kind)?.strip_prefix('-'));
        keys.map(str::to_owned).collect()
    }
}
