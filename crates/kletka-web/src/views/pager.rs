//! Links to the pages of a long list.

use askama::Template;

use crate::page::Page;

#[derive(Template)]
#[template(path = "parts/pager.html")]
pub struct Pager<'a> {
    page: &'a Page,
    current: usize,
    /// A page's number and link; `None` stands for pages left out.
    stops: Vec<Option<(usize, String)>>,
}

impl<'a> Pager<'a> {
    /// Pages count from 1.
    pub fn new(page: &'a Page, current: usize, last: usize, link: impl Fn(&str) -> String) -> Self {
        let mut stops = Vec::new();
        for number in 1..=last {
            if number == 1 || number == last || number.abs_diff(current) <= 2 {
                stops.push(Some((number, link(&number.to_string()))));
            } else if stops.last() != Some(&None) {
                stops.push(None);
            }
        }
        Self { page, current, stops }
    }
}
