//! Strips Markdown down to plain text, for searching and for previews in lists.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::parts::{Part, parsed, words};
use super::{Context, sanitise};
use crate::escape::is_unprintable;

/// All the words, on one line.
pub fn plain(text: &str) -> String {
    plain_text(text, true)
}

/// The first words of the prose, ending in `…` if there are more than fit in `max_chars`.
pub fn opening(text: &str, max_chars: usize) -> String {
    let prose = plain_text(text, false);
    if prose.chars().count() <= max_chars {
        return prose;
    }
    let start: String = prose.chars().take(max_chars).collect();
    let whole_words = match start.rsplit_once(' ') {
        Some((words, _)) => words.to_owned(),
        None => start.chars().take(max_chars.saturating_sub(1)).collect(),
    };
    format!("{}…", whole_words.trim_end_matches([' ', ',', ';', ':', '.', '—', '-']))
}

fn plain_text(text: &str, is_whole_text: bool) -> String {
    let mut all = String::new();
    let mut in_heading = false;
    // A text that is past a limit gives no words.
    for part in parsed(text, &Context::new(kletka_problem::Locale::En)).unwrap_or_default() {
        match part {
            // Stop at the first heading after some prose: it usually starts the input format.
            Part::Event(Event::Start(Tag::Heading { .. })) if !is_whole_text => {
                if !all.trim().is_empty() {
                    break;
                }
                in_heading = true;
            }
            Part::Event(Event::End(TagEnd::Heading(_))) => (in_heading, all) = (false, all + " "),
            _ if in_heading => {}
            Part::Event(Event::End(
                TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough | TagEnd::Link,
            )) => {}
            Part::Event(Event::End(_) | Event::Start(Tag::List(_))) => all.push(' '),
            Part::Event(Event::Html(markup)) => all += &sanitise::words(&markup),
            Part::Event(event) => all += &words(&[event]),
            Part::Image { caption, .. } if is_whole_text => {
                all += &format!(" {} ", words(&caption))
            }
            Part::Code { text, .. } if is_whole_text => all += &format!(" {text} "),
            _ => {}
        }
    }
    all.replace(is_unprintable, " ").split_whitespace().collect::<Vec<_>>().join(" ")
}
