//! Renders Markdown as sanitised HTML.
//!
//! The author's markup is sanitised with an empty `<slot>` standing for each thing that we render
//! ourselves, and the slots are filled afterwards. The sanitiser escapes `<` in text and `"` in
//! attributes, so what looks like a slot in its output is always an element.

use kletka_kit::Message;
use kletka_problem::Locale;
use pulldown_cmark::{CowStr, Event, HeadingLevel, Tag, TagEnd};

use super::parts::{Part, as_typed, parsed, words};
use super::pieces::take_piece;
use super::sanitise::{self, FOOTNOTE_PREFIX};
use super::{Context, math};
use crate::escape::escaped;
use crate::{highlight, svg};

const SLOT_START: &str = "<slot name=\"";
const SLOT_END: &str = "\"></slot>";
/// After this many slots, a `field` block (a map for the Robot) is left as text: a few bytes of it
/// can take kilobytes to draw.
const MAX_SLOTS_BEFORE_FIELD: usize = 200;

pub fn html(text: &str, context: &Context) -> String {
    let formatted = parsed(text, context).and_then(|parts| rendered(parts, context));
    let html = formatted.or_else(|reason| rendered(as_typed(text, reason, context), context));
    // The fallback has too little markup to exceed a limit, so it cannot fail.
    html.unwrap_or_default()
}

/// Fails, naming the limit, if [`html`] would fall back to showing the text unformatted.
pub fn check(text: &str) -> Result<(), Message> {
    let context = Context::new(Locale::En);
    rendered(parsed(text, &context)?, &context).map(drop)
}

fn rendered(parts: Vec<Part>, context: &Context) -> Result<String, Message> {
    let mut page = Page { context, slots: Vec::new() };
    let clean = sanitise::text(&page.unsanitised_markup(parts), context.images)?;
    Ok(page.filled(&clean.replace("<p></p>", "").replace("<p>\n</p>", "")))
}

/// The pictures that [`html`] would leave out, as the text names them.
pub fn missing_pictures(text: &str, context: &Context) -> Vec<String> {
    // A text over a limit is shown unformatted, so it needs no pictures.
    let Ok(parts) = parsed(text, context) else { return Vec::new() };
    let mut page = Page { context, slots: Vec::new() };
    sanitise::missing_pictures(&page.unsanitised_markup(parts), context.images)
}

struct Page<'a> {
    context: &'a Context<'a>,
    slots: Vec<Slot>,
}

struct Slot {
    html: String,
    kind: SlotKind,
}

#[derive(PartialEq)]
enum SlotKind {
    /// It is shown even if the author's markup removes its slot.
    Example,
    InlineFormula,
    Other,
}

impl Page<'_> {
    fn unsanitised_markup(&mut self, parts: Vec<Part>) -> String {
        let (mut parts, mut events) = (parts.into_iter().peekable(), Vec::new());
        loop {
            let piece =
                self.context.piece_html.and_then(|html| Some(html(&take_piece(&mut parts)?)));
            events.push(match piece {
                Some(html) => Event::InlineHtml(self.slot(html, SlotKind::Other).into()),
                None => match parts.next() {
                    Some(part) => self.part(part),
                    None => break,
                },
            });
        }
        // A content security policy blocks inline styles, so align table columns by attribute.
        markup(events).replace(" style=\"text-align: ", " align=\"")
    }

    fn part<'a>(&mut self, part: Part<'a>) -> Event<'a> {
        let markup = match part {
            Part::Event(event) => return self.event(event),
            Part::Ready(html) => outside_paragraph(&self.slot(html.to_owned(), SlotKind::Example)),
            Part::Code { language, text }
                if &*language == "field"
                    && self.slots.len() < MAX_SLOTS_BEFORE_FIELD
                    && let Some(picture) = kletka_problem::draw_small_field(&text) =>
            {
                self.slot(svg::inline(self.context.locale, &picture), SlotKind::Other)
            }
            Part::Code { language, text } => {
                let lines =
                    highlight::lines(kletka_problem::Syntax::named(&language), &text).join("\n");
                self.slot(format!("<pre><code>{lines}</code></pre>"), SlotKind::Other)
            }
            Part::Image { address, caption } => self.image(&address, caption),
        };
        Event::InlineHtml(markup.into())
    }

    fn event<'a>(&mut self, event: Event<'a>) -> Event<'a> {
        let footnote = |label: CowStr| format!("{FOOTNOTE_PREFIX}{label}").into();
        match event {
            Event::InlineMath(tex) => {
                Event::Html(self.slot(math::html(&tex, false), SlotKind::InlineFormula).into())
            }
            Event::DisplayMath(tex) => {
                Event::Html(self.slot(math::html(&tex, true), SlotKind::Other).into())
            }
            Event::FootnoteReference(label) => Event::FootnoteReference(footnote(label)),
            Event::Start(Tag::FootnoteDefinition(label)) => {
                Event::Start(Tag::FootnoteDefinition(footnote(label)))
            }
            // The page already has an `<h1>`.
            Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }) => {
                Event::Html("<h2>".into())
            }
            Event::End(TagEnd::Heading(HeadingLevel::H1)) => Event::Html("</h2>".into()),
            event => event,
        }
    }

    fn image(&mut self, address: &str, caption: Vec<Event>) -> String {
        let Some(picture) = self.context.figure(address) else {
            let (address, caption) = (escaped(address), escaped(&words(&caption)));
            return format!(r#"<img src="{address}" alt="{caption}">"#);
        };
        let picture = self.slot(svg::inline(self.context.locale, &picture), SlotKind::Other);
        let caption = match markup(caption.into_iter().map(|event| self.event(event)).collect()) {
            caption if caption.is_empty() => caption,
            caption => format!("<figcaption>{caption}</figcaption>"),
        };
        outside_paragraph(&format!("<figure>{picture}{caption}</figure>"))
    }

    fn slot(&mut self, html: String, kind: SlotKind) -> String {
        self.slots.push(Slot { html, kind });
        format!("{SLOT_START}{}{SLOT_END}", self.slots.len() - 1)
    }

    /// Fills the slots. Each is filled only once, so an author cannot inflate the page
    /// by copying one.
    fn filled(self, clean: &str) -> String {
        let mut slots: Vec<Option<Slot>> = self.slots.into_iter().map(Some).collect();
        let mut pieces = clean.split(SLOT_START);
        let mut html = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let slot = piece.split_once(SLOT_END).and_then(|(index, rest)| {
                Some((slots.get_mut(index.parse::<usize>().ok()?)?.take()?, rest))
            });
            match slot {
                Some((slot, rest)) if slot.kind == SlotKind::InlineFormula => {
                    push_with_punctuation(&mut html, &slot.html, rest);
                }
                Some((slot, rest)) => html.extend([&slot.html, rest]),
                None => html.extend([SLOT_START, piece]),
            }
        }
        let removed_examples =
            slots.into_iter().flatten().filter(|slot| slot.kind == SlotKind::Example);
        html.extend(removed_examples.map(|slot| slot.html));
        html
    }
}

/// Adds a formula and the text after it. A browser would break a line between a formula and the
/// bracket or comma that touches it, so those go into one span with it.
fn push_with_punctuation(html: &mut String, formula: &str, rest: &str) {
    let opening = html.split_off(html.trim_end_matches(['(', '[', '«', '“']).len());
    let after = rest.trim_start_matches([')', ']', '»', '”', ',', '.', ';', ':', '!', '?']);
    let closing = &rest[..rest.len() - after.len()];
    if opening.is_empty() && closing.is_empty() {
        html.extend([formula, rest]);
    } else {
        html.extend(["<span class=\"unbroken\">", &opening, formula, closing, "</span>", after]);
    }
}

fn markup(events: Vec<Event>) -> String {
    let mut markup = String::new();
    pulldown_cmark::html::push_html(&mut markup, events.into_iter());
    markup
}

/// Closes the paragraph around a block. The sanitiser balances the tags, and empty paragraphs are
/// dropped afterwards.
fn outside_paragraph(block: &str) -> String {
    format!("</p>{block}<p>")
}
