//! The small parts of forms and tables that many pages have, called through the templates' macros.
//!
//! A macro's text is compiled again at each call, so the markup is here, where it is compiled once.

use std::fmt::Display;

use askama::Template;
use askama::filters::HtmlSafe;
use jiff::Timestamp;

use crate::error::Refusal;
use crate::page::Page;

/// Every POST form starts with this: the CSRF token, and the `once` field against double clicks.
#[derive(Template)]
#[template(path = "controls/guard.html")]
pub struct Guard<'a> {
    pub page: &'a Page,
}

/// Why a form was refused, if it was.
#[derive(Template)]
#[template(path = "controls/why-refused.html")]
pub struct WhyRefused<'a> {
    pub page: &'a Page,
    pub refusal: Option<&'a Refusal>,
}

/// A labelled input of one line.
#[derive(Template)]
#[template(path = "controls/field.html")]
pub struct Field<'a> {
    pub name: &'a dyn Display,
    pub label: &'a dyn Display,
    pub value: &'a dyn Display,
    /// The input's `type`.
    pub kind: &'a str,
    /// The input's `autocomplete`.
    pub fill: &'a str,
    pub hint: &'a dyn Display,
    pub required: bool,
}

/// An option of a list. It is selected if its value reads the same as `chosen`.
#[derive(Template)]
#[template(path = "controls/option.html")]
pub struct ListOption<'a> {
    pub value: &'a dyn Display,
    pub label: &'a dyn Display,
    pub chosen: &'a dyn Display,
}

#[derive(Template)]
#[template(path = "controls/time.html")]
pub struct Time<'a> {
    pub page: &'a Page,
    pub at: &'a Timestamp,
}

// Each template escapes the texts that it is given.
impl HtmlSafe for Guard<'_> {}
impl HtmlSafe for WhyRefused<'_> {}
impl HtmlSafe for Field<'_> {}
impl HtmlSafe for ListOption<'_> {}
impl HtmlSafe for Time<'_> {}
