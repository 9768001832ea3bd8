//! An input or an output under its title: as text, as a drawing, or both.

use askama::Template;
use kletka_kit::Picture;
use kletka_render::svg::{self, Zoom};

use crate::page::Page;
use crate::words::Phrase;

#[derive(Template)]
#[template(path = "parts/pane.html")]
pub struct Pane<'a> {
    page: &'a Page,
    title: Phrase,
    text: Option<String>,
    drawing: Option<String>,
}

impl<'a> Pane<'a> {
    pub fn new(page: &'a Page, title: Phrase) -> Self {
        Self { page, title, text: None, drawing: None }
    }

    pub fn text(self, text: &str) -> Self {
        Self { text: Some(without_control_chars(text)), ..self }
    }

    pub fn picture(self, picture: Option<&Picture>) -> Self {
        self.zoomed(picture, Zoom::NATURAL)
    }

    pub fn zoomed(self, picture: Option<&Picture>, zoom: Zoom) -> Self {
        Self {
            drawing: picture.map(|picture| svg::zoomed(self.page.locale, picture, zoom)),
            ..self
        }
    }
}

/// Replaces control characters with U+FFFD, because a browser would hide them.
pub fn without_control_chars(text: &str) -> String {
    let shown = |c: char| if c.is_control() && c != '\n' && c != '\t' { '\u{fffd}' } else { c };
    text.replace("\r\n", "\n").chars().map(shown).collect()
}
