//! Formats results for the terminal.

mod explanation;
mod report;

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use kletka_judge::Verdict;
use kletka_kit::Message;
use kletka_problem::{Diagnostic, Locale};
use kletka_render::terminal::{self, BAD, GOOD, HEADING, QUIET, WARNING, harmless, styled};
use kletka_render::{phrase, say};

use crate::output;

pub use self::explanation::Pictures;

#[derive(Clone, Copy)]
pub struct Screen {
    pub locale: Locale,
    pub width: usize,
}

impl Screen {
    pub fn new(locale: Locale) -> Self {
        Self { locale, width: output::width() }
    }

    /// Translates a message and makes it safe to print in a terminal.
    pub fn words(self, message: &Message) -> String {
        harmless(&say(self.locale, message))
    }

    /// Wraps `text` after `prefix`, with a hanging indent.
    pub fn paragraph(self, prefix: &str, text: &str) -> String {
        terminal::wrapped(prefix, &harmless(text), self.width)
    }

    pub fn sentence(self, prefix: &str, message: &Message) -> String {
        self.paragraph(prefix, &say(self.locale, message))
    }

    /// Formats diagnostics as an indented list, each with its location and remedy.
    pub fn diagnostics(self, diagnostics: &[Diagnostic]) -> String {
        let mut text = String::new();
        for diagnostic in diagnostics {
            let label = match diagnostic.is_error() {
                true => styled(BAD, &phrase(self.locale, "cli-error")),
                false => styled(WARNING, &phrase(self.locale, "cli-warning")),
            };
            let fault = Diagnostic { remedy: None, ..diagnostic.clone() }.to_message();
            text += &self.sentence(&format!("  {label} "), &fault);
            text.extend(diagnostic.remedy.iter().map(|remedy| self.sentence("    → ", remedy)));
        }
        text
    }

    pub fn heading(self, id: &str) -> String {
        styled(HEADING, &phrase(self.locale, id)) + "\n"
    }

    /// The top row of a table.
    pub fn titles<const N: usize>(self, titles: [Message; N]) -> Vec<String> {
        titles.map(|title| styled(QUIET, &say(self.locale, &title))).into()
    }

    /// A spinner on standard error, drawn only if that is a terminal, and erased when dropped.
    pub fn progress(self, doing: &Message) -> ProgressBar {
        let bar = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        bar.set_message(self.words(doing));
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        bar
    }
}

/// Turns a spinner into a bar.
pub fn show_count(bar: &ProgressBar, done: usize, total: usize) {
    if bar.length().is_none()
        && let Ok(style) = ProgressStyle::with_template("{spinner} {msg} {bar:24} {pos}/{len}")
    {
        bar.set_style(style);
    }
    bar.set_length(total as u64);
    bar.set_position(done as u64);
}

/// Puts ✓ or ✗ before `text`, so that the result is clear without colour too.
pub fn with_status_sign(is_good: bool, text: &str) -> String {
    let (style, sign) = if is_good { (GOOD, '✓') } else { (BAD, '✗') };
    styled(style, format!("{sign} {text}").trim_end())
}

/// A verdict's code in its colour.
pub fn verdict(code: &str) -> String {
    let styles =
        [(Verdict::Accepted, GOOD), (Verdict::Skipped, QUIET), (Verdict::JudgeError, WARNING)];
    let known = styles.into_iter().find(|(verdict, _)| verdict.code() == code);
    styled(known.map_or(BAD, |(_, style)| style), code)
}
