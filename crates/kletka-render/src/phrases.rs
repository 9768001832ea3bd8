//! Messages in the reader's language, from the Fluent files that the binary hands over.
//!
//! The result is plain text, and arguments go into it as they are: whoever shows it must escape it.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use kletka_kit::{Argument, Message};
use kletka_problem::Locale;

/// Fluent keeps numbers as `f64`, which would change the digits of anything larger.
const MAX_EXACT_NUMBER: u64 = 1 << 53;

static FILES: OnceLock<fn(Locale) -> Vec<String>> = OnceLock::new();

/// Says where the texts of the Fluent files come from. A locale's files are asked for and parsed
/// when its first phrase is needed. Until this is called, every code is unknown.
pub fn set_phrase_files(files: fn(Locale) -> Vec<String>) {
    FILES.get_or_init(|| files);
}

/// A message in words. An unknown code, as from a newer worker, is shown with its arguments.
pub fn say(locale: Locale, message: &Message) -> String {
    let Some(bundle) = bundle(locale) else { return code_with_arguments(locale, message) };
    let Some(pattern) = bundle.get_message(&message.code).and_then(|phrase| phrase.value()) else {
        return code_with_arguments(locale, message);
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
    bundle(locale).is_some_and(|bundle| bundle.has_message(id))
}

fn in_words(locale: Locale, argument: &Argument) -> String {
    match argument {
        Argument::Number(number) => number.to_string(),
        Argument::Text(text) => text.clone(),
        Argument::Message(message) => say(locale, message),
    }
}

fn code_with_arguments(locale: Locale, message: &Message) -> String {
    let pair = |(name, argument)| format!("{name}: {}", in_words(locale, argument));
    let arguments: Vec<String> = message.arguments.iter().map(pair).collect();
    if arguments.is_empty() {
        return message.code.clone();
    }
    format!("{} ({})", message.code, arguments.join(", "))
}

fn bundle(locale: Locale) -> Option<&'static FluentBundle<FluentResource>> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Locale::ALL.len()] =
        [const { OnceLock::new() }; Locale::ALL.len()];
    let files = FILES.get()?;
    Some(BUNDLES[locale as usize].get_or_init(|| {
        let language: unic_langid::LanguageIdentifier = locale.code().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        bundle.set_use_isolating(false);
        for source in files(locale) {
            // A test checks that the files parse. If one does not, still use its valid entries.
            let resource = FluentResource::try_new(source).unwrap_or_else(|(parsed, _)| parsed);
            bundle.add_resource_overriding(resource);
        }
        bundle
    }))
}
