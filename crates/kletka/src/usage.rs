//! Handles arguments that run no command: prints the help, the version or a usage error.

use std::env;

use clap::error::{ContextKind, ErrorKind};
use kletka_kit::Message;
use kletka_problem::Locale;

use crate::failure::{Failure, Status};
use crate::{help, output, settings};

pub fn answer(error: &clap::Error) -> Status {
    let locale = locale_among_arguments().unwrap_or_else(settings::system_locale);
    let help = || {
        let localised_error = help::described(locale).try_get_matches().err();
        localised_error.as_ref().unwrap_or(error).render().ansi().to_string()
    };
    match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => match output::print(&help()) {
            Ok(()) => Status::Success,
            Err(failure) => output::report(&failure, locale),
        },
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            output::log(&help());
            Status::BadCall
        }
        _ => output::report(&usage_failure(error), locale),
    }
}

/// Looks for `--locale` by hand, because clap returns no parsed arguments when it fails.
fn locale_among_arguments() -> Option<Locale> {
    let words: Vec<String> = env::args_os().map(|word| word.to_string_lossy().into()).collect();
    words.iter().enumerate().find_map(|(index, word)| match word.strip_prefix("--locale")? {
        "" => Locale::from_tag(words.get(index + 1)?),
        joined => Locale::from_tag(joined.strip_prefix('=')?),
    })
}

fn usage_failure(error: &clap::Error) -> Failure {
    let context = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let argument = context(ContextKind::InvalidArg).unwrap_or_default();
    let (value, other) = (context(ContextKind::InvalidValue), context(ContextKind::PriorArg));
    let message = match (error.kind(), value, other) {
        (ErrorKind::InvalidSubcommand, ..) => Message::new("usage-unknown-command")
            .quoting("name", &context(ContextKind::InvalidSubcommand).unwrap_or_default()),
        (ErrorKind::MissingSubcommand, ..) => Message::new("usage-no-command"),
        (ErrorKind::UnknownArgument, ..) => Message::new("usage-unknown-argument"),
        (ErrorKind::MissingRequiredArgument, ..) => Message::new("usage-missing-argument"),
        (ErrorKind::InvalidUtf8, ..) => Message::new("usage-not-utf8"),
        (ErrorKind::ArgumentConflict, _, Some(other)) if other != argument => {
            Message::new("usage-conflict").with("other", other)
        }
        (ErrorKind::ArgumentConflict, ..) => Message::new("usage-repeated"),
        (_, Some(value), _) => Message::new("usage-bad-value").quoting("value", &value),
        (_, None, _) => Message::new("usage-missing-value"),
    };
    let mut failure = Failure::bad_call(message.with("argument", argument));
    if let Some(values) = context(ContextKind::ValidValue).or(context(ContextKind::ValidSubcommand))
    {
        failure = failure.and(Message::new("usage-choices").with("values", values));
    }
    let suggestions =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    if let Some(names) = suggestions.into_iter().find_map(context) {
        // clap lists the best suggestion last.
        let name = names.rsplit(", ").next().unwrap_or(&names);
        failure = failure.and(Message::new("cli-did-you-mean").with("name", name));
    }
    if let Some(usage) = context(ContextKind::Usage) {
        let usage = usage.trim_start_matches("Usage:").trim();
        failure = failure.and(Message::new("usage-form").with("usage", usage));
    }
    failure.and(Message::new("usage-see-help"))
}
