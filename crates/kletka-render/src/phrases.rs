//! Messages in the reader's language, from the Fluent files of Kletka and of the course.
//!
//! The result is plain text, and arguments go into it as they are: whoever shows it must escape it.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use kletka_kit::{Argument, Message};
use kletka_problem::Locale;
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "locales"]
struct Locales;

/// Fluent keeps numbers as `f64`, which would change the digits of anything larger.
const MAX_EXACT_NUMBER: u64 = 1 << 53;

static EXTRA_FILES: OnceLock<fn(Locale) -> Vec<String>> = OnceLock::new();

/// Adds the texts of more Fluent files. Call it once, before the first phrase is needed.
pub fn set_phrase_files(files: fn(Locale) -> Vec<String>) {
    EXTRA_FILES.get_or_init(|| files);
}

/// A message in words. An unknown code, as from a newer worker, is shown with its arguments.
pub fn say(locale: Locale, message: &Message) -> String {
    let bundle = bundle(locale);
    let Some(pattern) = bundle.get_message(&message.code).and_then(|phrase| phrase.value()) else {
        return spelled_out(locale, message);
    };
    let mut arguments = FluentArgs::with_capacity(message.arguments.len());
    for (name, argument) in &message.arguments {
        let value: FluentValue = match argument {
            Argument::Number(number) if number.unsigned_abs() <= MAX_EXACT_NUMBER => number.into(),
            other => in_words(locale, other).into(),
        };
        arguments.set(name.as_str(), value);
    }
    // A missing argument shows as `{$name}`, which says more than no phrase at all.
    bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
}

/// A phrase that has no arguments.
pub fn phrase(locale: Locale, id: &str) -> String {
    say(locale, &Message::new(id))
}

pub fn has_phrase(locale: Locale, id: &str) -> bool {
    bundle(locale).has_message(id)
}

fn in_words(locale: Locale, argument: &Argument) -> String {
    match argument {
        Argument::Number(number) => number.to_string(),
        Argument::Text(text) => text.clone(),
        Argument::Message(message) => say(locale, message),
    }
}

fn spelled_out(locale: Locale, message: &Message) -> String {
    let pair = |(name, argument)| format!("{name}: {}", in_words(locale, argument));
    let arguments: Vec<String> = message.arguments.iter().map(pair).collect();
    if arguments.is_empty() {
        return message.code.clone();
    }
    format!("{} ({})", message.code, arguments.join(", "))
}

fn bundle(locale: Locale) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Locale::ALL.len()] =
        [const { OnceLock::new() }; Locale::ALL.len()];
    BUNDLES[locale as usize].get_or_init(|| {
        let language: unic_langid::LanguageIdentifier = locale.code().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        bundle.set_use_isolating(false);
        for source in
            own_files(locale).chain(EXTRA_FILES.get().into_iter().flat_map(|files| files(locale)))
        {
            // A test checks that the files parse. If one does not, still use its valid entries.
            let resource = FluentResource::try_new(source).unwrap_or_else(|(parsed, _)| parsed);
            bundle.add_resource_overriding(resource);
        }
        bundle
    })
}

fn own_files(locale: Locale) -> impl Iterator<Item = String> {
    Locales::iter()
        .filter(move |path| path.starts_with(locale.code()) && path.ends_with(".ftl"))
        .filter_map(|path| String::from_utf8(Locales::get(&path)?.data.into_owned()).ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn russian_plurals_agree_with_the_number() {
        for (count, words) in [(1, "1 символ,"), (3, "3 символа,"), (11, "11 символов,")]
        {
            let message = Message::new("read-row-length").with("line", 2).with("found", count);
            assert!(say(Locale::Ru, &message.with("expected", 5)).contains(words));
        }
    }

    #[test]
    fn numbers_keep_their_digits_and_nothing_is_isolated() {
        for number in [1_000_000, -5, i64::MAX] {
            let message = Message::new("author-text").with("ru", number).with("en", "");
            assert_eq!(say(Locale::Ru, &message), number.to_string());
        }
        let message = Message::new("read-repeated-cell").with("line", 12345).with("cell", "(1, 2)");
        assert_eq!(say(Locale::En, &message), "Line 12345: the cell (1, 2) is listed twice.");
    }

    #[test]
    fn a_message_may_hold_a_message() {
        let inner = Message::new("author-text").with("ru", "да").with("en", "yes");
        let outer = Message::new("author-text").with("ru", inner.clone()).with("en", inner);
        assert_eq!(Locale::ALL.map(|locale| say(locale, &outer)), ["да", "yes"]);
    }

    #[test]
    fn an_unknown_code_keeps_what_it_says() {
        let code = ["from", "the", "future"].join("-");
        assert_eq!(phrase(Locale::En, &code), code);
        let message = Message::new(&code).with("line", 3).with("found", "x");
        assert_eq!(say(Locale::En, &message), "from-the-future (found: x, line: 3)");
    }
}
