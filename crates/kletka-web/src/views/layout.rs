//! The parts of `base.html` that are the same on every page. They are templates of their own,
//! since the text of `base.html` is compiled again for each page that extends it.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::page::Page;

/// The icon, the style sheet and the script.
#[derive(Template)]
#[template(path = "layout/links.html")]
pub struct Links<'a> {
    pub page: &'a Page,
}

/// The site's name, the menu and the account's links.
#[derive(Template)]
#[template(path = "layout/masthead.html")]
pub struct Masthead<'a> {
    pub page: &'a Page,
}

/// What stands above a page's own content: the administration's tabs, a warning, a confirmation.
#[derive(Template)]
#[template(path = "layout/notices.html")]
pub struct Notices<'a> {
    pub page: &'a Page,
}

// Each template escapes the texts that it is given.
impl HtmlSafe for Links<'_> {}
impl HtmlSafe for Masthead<'_> {}
impl HtmlSafe for Notices<'_> {}
