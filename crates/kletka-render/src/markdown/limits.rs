//! Limits on a Markdown text. It is rendered on every page view, so its cost must be bounded.
//!
//! The Markdown and HTML parsers take time in proportion to the length times the depth of nesting,
//! and a few characters can ask for a whole drawing or for a table of empty cells. The limits here
//! are for the Markdown; `html_cost` has those for the HTML that it becomes.

use kletka_kit::Message;
use pulldown_cmark::{Event, Tag};

pub const MAX_CHARS: usize = 100_000;
/// A level of a list takes two columns or more, and a level of quotation takes one.
const MAX_MARGIN_COLUMNS: usize = 200;
const TAB_COLUMNS: usize = 4;
pub const MAX_ELEMENTS: usize = 20_000;
/// An element is a start, an end and usually some text.
const MAX_EVENTS: usize = 4 * MAX_ELEMENTS;
const MAX_FORMULAS: usize = 2000;
const MAX_FIGURES: usize = 30;

pub fn too_deep() -> Message {
    Message::new("markdown-too-deep")
}

pub fn too_many_elements() -> Message {
    Message::new("markdown-too-many-elements").with("most", MAX_ELEMENTS)
}

/// Whether the text is safe to give to the parser, which cannot be stopped halfway.
pub fn check_source(text: &str) -> Result<(), Message> {
    if text.chars().nth(MAX_CHARS).is_some() {
        return Err(Message::new("markdown-too-long").with("most", MAX_CHARS));
    }
    if text.split(['\n', '\r']).any(|line| margin_columns(line) > MAX_MARGIN_COLUMNS) {
        return Err(too_deep());
    }
    Ok(())
}

/// The width of the blanks and markers before a line's content, which bounds how deep it is nested.
fn margin_columns(line: &str) -> usize {
    let line = line.trim_end();
    let mut content = line;
    loop {
        content = content.trim_start_matches([' ', '\t', '>']);
        let Some(rest) = after_marker(content) else { break };
        content = rest;
    }
    let margin = &line[..line.len() - content.len()];
    margin.chars().map(|c| if c == '\t' { TAB_COLUMNS } else { 1 }).sum()
}

/// What follows the `-`, `1.` or `[^note]:` that the text starts with.
fn after_marker(text: &str) -> Option<&str> {
    if let Some(footnote) = text.strip_prefix("[^") {
        return footnote.split_once("]:").map(|(_, rest)| rest);
    }
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_digits.len() < text.len() {
        after_digits.strip_prefix(['.', ')'])?
    } else {
        text.strip_prefix(['-', '+', '*'])?
    };
    rest.starts_with([' ', '\t']).then_some(rest)
}

/// All the events, unless there are too many of some kind.
pub fn collect<'a>(events: impl Iterator<Item = Event<'a>>) -> Result<Vec<Event<'a>>, Message> {
    let events: Vec<Event> = events.take(MAX_EVENTS + 1).collect();
    if events.len() > MAX_EVENTS {
        return Err(too_many_elements());
    }
    let is_formula = |event: &&Event| matches!(event, Event::InlineMath(_) | Event::DisplayMath(_));
    if events.iter().filter(is_formula).count() > MAX_FORMULAS {
        return Err(Message::new("markdown-too-many-formulas").with("most", MAX_FORMULAS));
    }
    let is_figure = |event: &&Event| match event {
        Event::Start(Tag::Image { dest_url, .. }) => dest_url.starts_with("figure:"),
        _ => false,
    };
    if events.iter().filter(is_figure).count() > MAX_FIGURES {
        return Err(Message::new("markdown-too-many-figures").with("most", MAX_FIGURES));
    }
    Ok(events)
}
