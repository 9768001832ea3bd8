//! Parses Markdown into parts: the parser's events, with each image and code block as one part,
//! and the problem's examples inserted.

use kletka_kit::Message;
use pulldown_cmark::{CodeBlockKind, CowStr, Event, Options, Parser, Tag, TagEnd, TextMergeStream};

use super::{Context, limits, math};
use crate::say;

const NEXT_SAMPLE: &str = "{{nextsample}}";
const REMAINING_SAMPLES: &str = "{{remainingsamples}}";

pub enum Part<'a> {
    Event(Event<'a>),
    Image {
        address: String,
        caption: Vec<Event<'a>>,
    },
    Code {
        language: String,
        text: String,
    },
    /// An example or the examples' heading, as the caller rendered it.
    Ready(&'a str),
}

pub fn parts<'a>(text: &'a str, context: &Context<'a>) -> Vec<Part<'a>> {
    parsed(text, context).unwrap_or_else(|reason| as_typed(text, reason, context))
}

/// The fallback for a text over a limit: the reason, the start of the raw text, and the examples.
pub fn as_typed<'a>(text: &str, reason: Message, context: &Context<'a>) -> Vec<Part<'a>> {
    let notice = Message::new("markdown-shown-as-typed").with("reason", reason);
    let text = text.chars().take(limits::MAX_CHARS).collect();
    let parts = vec![
        Part::Event(Event::Start(Tag::Paragraph)),
        Part::Event(Event::Text(say(context.locale, &notice).into())),
        Part::Event(Event::End(TagEnd::Paragraph)),
        Part::Code { language: String::new(), text },
    ];
    let mut builder = PartsBuilder { parts, context, samples_placed: 0 };
    builder.samples(usize::MAX);
    builder.parts
}

/// Fails if the text is past a limit.
pub fn parsed<'a>(text: &'a str, context: &Context<'a>) -> Result<Vec<Part<'a>>, Message> {
    limits::check_source(text)?;
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_MATH;
    let events = TextMergeStream::new(Parser::new_ext(text, options));
    let mut events = limits::collect(events)?.into_iter();
    let mut builder = PartsBuilder { parts: Vec::new(), context, samples_placed: 0 };
    while let Some(event) = events.next() {
        match event {
            Event::Start(Tag::Image { dest_url, .. }) => {
                let caption = caption(&mut events);
                builder.parts.push(Part::Image { address: dest_url.into_string(), caption });
            }
            Event::Start(Tag::CodeBlock(kind)) => {
                let language = match kind {
                    CodeBlockKind::Fenced(info) => info.trim().to_lowercase(),
                    CodeBlockKind::Indented => String::new(),
                };
                let inside = events.by_ref().take_while(|e| *e != Event::End(TagEnd::CodeBlock));
                let text = words(&inside.collect::<Vec<_>>());
                builder.parts.push(Part::Code { language, text });
            }
            Event::Start(Tag::HtmlBlock) => {
                // A block comes line by line, and only the whole of it can be parsed.
                let line = |event| if let Event::Html(line) = event { Some(line) } else { None };
                let lines = events.by_ref().take_while(|e| *e != Event::End(TagEnd::HtmlBlock));
                let markup: String = lines.filter_map(line).map(CowStr::into_string).collect();
                builder.parts.push(Part::Event(Event::Html(markup.into())));
            }
            Event::Text(text) if text.contains("{{") => builder.text_with_samples(&text),
            event => builder.parts.push(Part::Event(event)),
        }
    }
    builder.samples(usize::MAX);
    Ok(builder.parts)
}

/// The plain text of events, without their markup.
pub fn words(events: &[Event]) -> String {
    let word = |event: &Event| match event {
        Event::Text(text) | Event::Code(text) => text.to_string(),
        Event::InlineMath(tex) | Event::DisplayMath(tex) => math::text(tex),
        Event::SoftBreak | Event::HardBreak => " ".to_owned(),
        _ => String::new(),
    };
    events.iter().map(word).collect()
}

/// The events up to the end of an image. An image inside it gives only its words.
fn caption<'a>(events: &mut impl Iterator<Item = Event<'a>>) -> Vec<Event<'a>> {
    let (mut caption, mut depth) = (Vec::new(), 0_usize);
    for event in events {
        match event {
            Event::Start(Tag::Image { .. }) => depth += 1,
            Event::End(TagEnd::Image) if depth == 0 => break,
            Event::End(TagEnd::Image) => depth -= 1,
            event => caption.push(event),
        }
    }
    caption
}

struct PartsBuilder<'a, 'b> {
    parts: Vec<Part<'a>>,
    context: &'b Context<'a>,
    samples_placed: usize,
}

impl PartsBuilder<'_, '_> {
    fn text_with_samples(&mut self, text: &str) {
        let mut start = 0;
        for (at, _) in text.match_indices("{{") {
            let placeholders = [(NEXT_SAMPLE, 1), (REMAINING_SAMPLES, usize::MAX)];
            if let Some((placeholder, count)) =
                placeholders.iter().find(|(p, _)| text[at..].starts_with(p))
            {
                self.text(&text[start..at]);
                self.samples(*count);
                start = at + placeholder.len();
            }
        }
        self.text(&text[start..]);
    }

    fn text(&mut self, text: &str) {
        self.parts.push(Part::Event(Event::Text(text.to_owned().into())));
    }

    fn samples(&mut self, count: usize) {
        for sample in self.context.samples.iter().skip(self.samples_placed).take(count) {
            if self.samples_placed == 0 {
                self.parts.push(Part::Ready(self.context.samples_heading));
            }
            self.parts.push(Part::Ready(sample));
            self.samples_placed += 1;
        }
    }
}
