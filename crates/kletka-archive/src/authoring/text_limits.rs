//! Limits on a problem's texts. They are rendered on every view, so expensive ones are rejected.

use kletka_kit::Message;
use kletka_problem::{Locale, Problem};
use kletka_render::markdown;

/// The total length of a problem's titles and tags. Limited because catalogue pages show them.
const MAX_LABEL_CHARS: usize = 2000;

/// One message for each text that exceeds a limit. Parses Markdown, so it blocks the thread.
pub(super) fn faults(problem: &Problem) -> Vec<Message> {
    let mut texts = Vec::new();
    for locale in Locale::ALL {
        if let Some(statement) = problem.statement.exactly(locale) {
            texts.push((Message::new("authoring-section-statement"), statement.clone()));
        }
        if let Some(editorial) = problem.editorial.exactly(locale) {
            texts.push((Message::new("authoring-section-editorial"), editorial.text.clone()));
            // Hints are checked together, because one page shows them all.
            texts.push((Message::new("authoring-field-hints"), editorial.hints.join("\n\n")));
        }
    }
    let mut faults = Vec::new();
    for (name, text) in texts {
        if let Err(fault) = markdown::check(&text) {
            faults.push(Message::new("package-at").with("place", name).with("fault", fault));
        }
    }
    let labels = problem.title.values().chain(&problem.tags);
    if labels.map(|label| label.chars().count()).sum::<usize>() > MAX_LABEL_CHARS {
        faults.push(Message::new("authoring-long-labels").with("most", MAX_LABEL_CHARS));
    }
    faults
}
