//! Localisation helpers for templates. They all return plain text, which the templates escape.

use std::fmt::{self, Display};
use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use kletka_judge::{Languages, Verdict};
use kletka_kit::Message;
use kletka_problem::{Locale, Localized};

use crate::page::Page;

/// `{{ page.t(ID).with("count", count) }}`
pub struct Phrase {
    locale: Locale,
    message: Message,
}

impl Phrase {
    /// Adds an argument. An integer is passed as a number, so that it can select the plural form.
    pub fn with(self, name: &str, value: impl Display) -> Self {
        let text = value.to_string();
        let message = match text.parse::<i64>() {
            Ok(number) if number.to_string() == text => self.message.with(name, number),
            _ => self.message.with(name, text),
        };
        Self { message, ..self }
    }
}

impl Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&kletka_render::say(self.locale, &self.message))
    }
}

impl Page {
    pub fn t(&self, id: &str) -> Phrase {
        Phrase { locale: self.locale, message: Message::new(id) }
    }

    /// The phrase `web-KIND-CODE`, which names one value of a fixed set, such as a role.
    pub fn word(&self, kind: &str, code: &str) -> Phrase {
        self.t(&format!("web-{kind}-{code}"))
    }

    pub fn say(&self, message: &Message) -> String {
        kletka_render::say(self.locale, message)
    }

    pub fn known_phrase(&self, id: &str) -> Option<String> {
        kletka_render::has_phrase(self.locale, id).then(|| kletka_render::phrase(self.locale, id))
    }

    pub fn text<'a>(&self, text: &'a Localized<String>) -> &'a str {
        text.text(self.locale)
    }

    pub fn verdict(&self, verdict: &Verdict) -> Phrase {
        self.t(&format!("verdict-{}", verdict.code()))
    }

    pub fn tag(&self, tag: &str) -> String {
        self.known_phrase(&format!("tag-{tag}")).unwrap_or_else(|| tag.to_owned())
    }

    pub fn language_name<'a>(&self, id: &'a str) -> &'a str {
        Languages::built_in().get(id).map_or(id, |language| &language.name)
    }

    /// To two decimal places at most, with the language's decimal sign.
    pub fn decimal(&self, number: &f64) -> String {
        let text = ((number * 100.0).round() / 100.0 + 0.0).to_string();
        if self.locale == Locale::Ru { text.replace('.', ",") } else { text }
    }

    pub fn seconds(&self, time: &Duration) -> Phrase {
        let tenths = (time.as_secs_f64() * 10.0).round();
        self.t("web-seconds").with("count", self.decimal(&(tenths / 10.0)))
    }

    pub fn mebibytes(&self, kibibytes: &u64) -> Phrase {
        let tenths = (*kibibytes as f64 / 102.4).round();
        self.t("web-mebibytes").with("size", self.decimal(&(tenths / 10.0)))
    }

    /// Takes `Display`, so that templates can pass any integer type, by value or by reference.
    pub fn size(&self, bytes: impl Display) -> Phrase {
        self.mebibytes(&(bytes.to_string().parse().unwrap_or(0) / 1024))
    }

    /// Formats in the school's time zone, as deadlines are. Until that is chosen it uses the
    /// server's, and a script in the page converts it to the reader's.
    pub fn time(&self, at: &Timestamp) -> String {
        let day = if self.locale == Locale::Ru { "%d.%m.%Y" } else { "%d/%m/%Y" };
        let (zone, format) = match &self.zone {
            Some(zone) => (zone.clone(), format!("{day}, %H:%M")),
            None => (TimeZone::system(), format!("{day}, %H:%M %Z")),
        };
        at.to_zoned_datetime(zone).strftime(&format).to_string()
    }
}
