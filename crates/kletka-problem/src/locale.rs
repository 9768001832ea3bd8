//! The languages that people read Kletka in.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Locale {
    Ru,
    En,
}

impl Locale {
    pub const ALL: [Self; 2] = [Self::Ru, Self::En];

    pub fn code(self) -> &'static str {
        match self {
            Self::Ru => "ru",
            Self::En => "en",
        }
    }

    /// Takes `ru`, `ru-RU`, `ru_RU.UTF-8` and the like.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = tag.trim().split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|locale| locale.code().eq_ignore_ascii_case(language))
    }
}

/// Something that an author wrote in one language or both.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Localized<T> {
    pub ru: Option<T>,
    pub en: Option<T>,
}

impl<T> Default for Localized<T> {
    fn default() -> Self {
        Self { ru: None, en: None }
    }
}

impl<T> Localized<T> {
    pub fn from_fn(mut text: impl FnMut(Locale) -> Option<T>) -> Self {
        Self { ru: text(Locale::Ru), en: text(Locale::En) }
    }

    /// Fills in the missing languages from `other`.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        Self { ru: self.ru.or(other.ru), en: self.en.or(other.en) }
    }

    pub fn exactly(&self, locale: Locale) -> Option<&T> {
        match locale {
            Locale::Ru => self.ru.as_ref(),
            Locale::En => self.en.as_ref(),
        }
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.ru.iter().chain(&self.en)
    }

    /// Falls back on the other language.
    pub fn get(&self, locale: Locale) -> Option<&T> {
        match locale {
            Locale::Ru => self.ru.as_ref().or(self.en.as_ref()),
            Locale::En => self.en.as_ref().or(self.ru.as_ref()),
        }
    }
}

impl Localized<String> {
    pub fn text(&self, locale: Locale) -> &str {
        self.get(locale).map_or("", String::as_str)
    }
}
