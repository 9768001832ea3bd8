//! Statements, editorials and lessons: CommonMark with tables, footnotes and dollar maths.
//!
//! A package's text is untrusted. It cannot put a script, style or remote resource into a page, or
//! a control character into a terminal. A text that exceeds the `limits` is shown unformatted.

mod html;
mod html_cost;
mod limits;
mod math;
mod parts;
mod pieces;
mod plain;
mod sanitise;
mod terminal;

pub use html::{check, html, missing_pictures};
use kletka_kit::Picture;
use kletka_problem::{Drawer, Library, Locale};
pub use pieces::{Piece, PieceProgram, pieces};
pub use plain::{opening, plain};
pub use terminal::terminal;

pub const STYLESHEET: &str = include_str!("markdown.css");

/// Gives the address of a package's picture from its relative path, if there is such a picture.
type Images<'a> = &'a dyn Fn(&str) -> Option<String>;

/// What a text can refer to: figures, images and examples.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    locale: Locale,
    drawer: Option<&'a dyn Drawer>,
    library: Option<&'a dyn Library>,
    images: Images<'a>,
    piece_html: Option<&'a dyn Fn(&Piece) -> String>,
    samples: &'a [String],
    samples_heading: &'a str,
}

impl<'a> Context<'a> {
    pub fn new(locale: Locale) -> Self {
        Self {
            locale,
            drawer: None,
            library: None,
            images: &|_| None,
            piece_html: None,
            samples: &[],
            samples_heading: "",
        }
    }

    /// What draws `figure:NAME`.
    #[must_use]
    pub fn drawer(self, drawer: Option<&'a dyn Drawer>) -> Self {
        Self { drawer, ..self }
    }

    /// Where `figure:SLUG/NAME` is found.
    #[must_use]
    pub fn library(self, library: &'a dyn Library) -> Self {
        Self { library: Some(library), ..self }
    }

    #[must_use]
    pub fn images(self, images: Images<'a>) -> Self {
        Self { images, ..self }
    }

    /// For lessons: each [`Piece`] of code is replaced by the trusted HTML that this gives.
    #[must_use]
    pub fn piece_html(self, piece_html: &'a dyn Fn(&Piece) -> String) -> Self {
        Self { piece_html: Some(piece_html), ..self }
    }

    /// The examples, already rendered and trusted. They go at `{{nextsample}}` and
    /// `{{remainingsamples}}`, or else at the end.
    #[must_use]
    pub fn samples(self, samples: &'a [String]) -> Self {
        Self { samples, ..self }
    }

    /// Goes before the first example; rendered and trusted too.
    #[must_use]
    pub fn samples_heading(self, samples_heading: &'a str) -> Self {
        Self { samples_heading, ..self }
    }

    fn figure(&self, address: &str) -> Option<Picture> {
        let name = address.strip_prefix("figure:")?;
        match name.split_once('/') {
            Some((slug, name)) => self.library?.figure(slug, name),
            None => self.drawer?.figure(name),
        }
    }
}
