//! Renders Markdown for reading in a terminal.

use anstyle::Style;
use kletka_kit::Message;
use pulldown_cmark::{Event, Tag, TagEnd};

use super::parts::{Part, parts, words};
use super::{Context, math, sanitise};
use crate::say;
use crate::terminal::{HEADING, QUIET, harmless, indented, picture, styled, table, wrapped};

/// Deeper lists would leave no room for their words.
const MAX_INDENT_LEVELS: usize = 8;
/// Replaces the spaces in a formula during wrapping, so that the formula stays on one line.
const NO_BREAK: &str = "\u{a0}";

/// Wrapped to `width` columns.
pub fn terminal(text: &str, context: &Context, width: usize) -> String {
    let mut writer = Writer { width, ..Writer::default() };
    for part in parts(text, context) {
        match part {
            Part::Event(event) => writer.event(event),
            Part::Ready(block) => writer.block(block),
            Part::Code { text, .. } => writer.block(&indented(&harmless(&text))),
            Part::Image { address, caption } => {
                let caption = words(&caption);
                let caption = match context.figure(&address) {
                    Some(figure) => {
                        let figure = picture(context.locale, &figure, width.saturating_sub(2));
                        writer.block(&indented(&figure.to_string()));
                        caption
                    }
                    None => {
                        let name = if caption.is_empty() { address } else { caption };
                        say(context.locale, &Message::new("picture-not-shown").with("name", name))
                    }
                };
                writer.block(&wrapped("  ", &styled(QUIET, &caption), width));
            }
        }
    }
    writer.end_paragraph();
    writer.output.replace(NO_BREAK, " ").trim_end().to_owned() + "\n"
}

#[derive(Default)]
struct Writer {
    width: usize,
    output: String,
    /// The paragraph or table cell that is being gathered.
    words: String,
    /// How many headings and emphases are open.
    open_emphases: usize,
    /// The next number of each open list, if it has numbers.
    lists: Vec<Option<u64>>,
    /// What goes before the next paragraph.
    bullet: String,
    links: Vec<String>,
    rows: Vec<Vec<String>>,
}

impl Writer {
    fn event(&mut self, event: Event) {
        match event {
            Event::Start(tag) => self.start(tag),
            Event::End(tag) => self.end(tag),
            Event::Text(text) => self.write(&text),
            Event::Code(code) => self.write(&format!("`{code}`")),
            Event::InlineMath(tex) => self.write(&math::text(&tex).replace(' ', NO_BREAK)),
            Event::DisplayMath(tex) => {
                self.block(&wrapped("    ", &harmless(&math::text(&tex)), self.width))
            }
            Event::Html(markup) => {
                self.write(sanitise::words(&markup).trim());
                self.end_paragraph();
            }
            Event::FootnoteReference(label) => self.write(&format!("[{label}]")),
            Event::SoftBreak => self.words.push(' '),
            Event::HardBreak => self.words.push('\n'),
            Event::InlineHtml(tag) if tag.starts_with("<br") => self.words.push('\n'),
            Event::Rule => self.block("───"),
            Event::InlineHtml(_) | Event::TaskListMarker(_) => {}
        }
    }

    fn start(&mut self, tag: Tag) {
        match tag {
            Tag::Heading { .. } | Tag::Strong | Tag::Emphasis | Tag::TableHead => {
                self.open_emphases += 1
            }
            Tag::List(first) => {
                self.end_line();
                self.lists.push(first);
            }
            Tag::Item => {
                self.bullet = match self.lists.last_mut() {
                    Some(Some(number)) => format!("{}. ", std::mem::replace(number, *number + 1)),
                    _ => "• ".to_owned(),
                };
            }
            Tag::FootnoteDefinition(label) => self.bullet = harmless(&format!("[{label}] ")),
            Tag::BlockQuote(_) => self.bullet = "> ".to_owned(),
            Tag::Link { dest_url, .. } => self.links.push(dest_url.into_string()),
            Tag::Table(_) => self.rows = vec![Vec::new()],
            Tag::TableRow => self.rows.push(Vec::new()),
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        if let TagEnd::Heading(_) | TagEnd::Strong | TagEnd::Emphasis | TagEnd::TableHead = tag {
            self.open_emphases = self.open_emphases.saturating_sub(1);
        }
        match tag {
            TagEnd::Paragraph | TagEnd::Heading(_) => self.end_paragraph(),
            TagEnd::Item => self.end_line(),
            TagEnd::List(_) => {
                self.lists.pop();
                if self.lists.is_empty() {
                    self.end_paragraph();
                }
            }
            TagEnd::Link => {
                let link = self.links.pop().unwrap_or_default();
                if link.contains("://") && !self.words.contains(&link) {
                    self.write(&format!(" ({link})"));
                }
            }
            TagEnd::TableCell => {
                let cell = std::mem::take(&mut self.words).replace('\n', " ");
                self.rows.last_mut().into_iter().for_each(|row| row.push(cell.clone()));
            }
            TagEnd::Table => self.block(&indented(&table(&self.rows, &[]))),
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        self.words += &styled(if self.open_emphases > 0 { HEADING } else { Style::new() }, text);
    }

    fn end_line(&mut self) {
        let words = std::mem::take(&mut self.words);
        if !words.trim().is_empty() {
            let indent = "  ".repeat(self.lists.len().min(MAX_INDENT_LEVELS));
            let prefix = indent + &std::mem::take(&mut self.bullet);
            self.output += &wrapped(&prefix, words.trim(), self.width);
        }
    }

    fn end_paragraph(&mut self) {
        self.end_line();
        if !self.output.is_empty() && !self.output.ends_with("\n\n") {
            self.output.push('\n');
        }
    }

    fn block(&mut self, block: &str) {
        self.end_paragraph();
        if !block.trim().is_empty() {
            self.output += block.trim_end();
            self.output += "\n\n";
        }
    }
}
