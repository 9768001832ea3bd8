//! A program with numbered lines, and remarks under the lines that they are about.

use askama::Template;
use kletka_render::highlight;

use crate::error::Refusal;

#[derive(Template)]
#[template(path = "parts/listing.html")]
pub struct Listing<'a> {
    /// HTML.
    pub lines: &'a [String],
    /// Each with its line's number, from 1.
    pub remarks: Vec<(u32, String)>,
}

impl Listing<'_> {
    fn remarks_on(&self, line: usize) -> Vec<&str> {
        let on_line = self.remarks.iter().filter(|(number, _)| *number as usize == line);
        on_line.map(|(_, remark)| remark.as_str()).collect()
    }
}

/// Highlighting a long source takes a while, so it stays off the threads that serve requests.
pub async fn highlighted(language: &str, source: String) -> Result<Vec<String>, Refusal> {
    let language = language.to_owned();
    Ok(tokio::task::spawn_blocking(move || highlight::lines(&language, &source)).await?)
}
