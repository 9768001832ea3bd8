//! The fields of the problem editor's forms, called through the macros of `authoring/parts.html`.
//!
//! A `hint` is the code of a phrase, or empty. Where no label is given, it is the phrase
//! `authoring-field-NAME`.

use std::fmt::Display;

use askama::Template;
use askama::filters::HtmlSafe;

use super::uploads::UPLOAD_BYTES;
use crate::page::Page;

#[derive(Template)]
#[template(path = "authoring/controls/line.html")]
pub struct Line<'a> {
    pub page: &'a Page,
    pub name: &'a str,
    pub value: &'a str,
    pub hint: &'a str,
    pub example: &'a str,
}

#[derive(Template)]
#[template(path = "authoring/controls/area.html")]
pub struct Area<'a> {
    pub page: &'a Page,
    pub name: &'a str,
    pub label: &'a dyn Display,
    pub value: &'a str,
    pub rows: u8,
    pub hint: &'a str,
}

#[derive(Template)]
#[template(path = "authoring/controls/files.html")]
pub struct Files<'a> {
    pub page: &'a Page,
    pub name: &'a str,
    pub hint: &'a str,
    pub accept: &'a str,
    pub many: bool,
}

// Each template escapes the texts that it is given.
impl HtmlSafe for Line<'_> {}
impl HtmlSafe for Area<'_> {}
impl HtmlSafe for Files<'_> {}
