//! A program with numbered lines, and remarks under the lines that they are about.

use askama::Template;
use kletka_archive::off_thread;
use kletka_render::highlight;

use crate::error::Refusal;
use crate::page::Page;

/// Listings are limited because the server keeps one in memory for each open page of a submission
/// being judged, and each line or highlighted token adds about thirty bytes of HTML.
pub const MAX_SHOWN_LINES: usize = 3000;
const MAX_SHOWN_BYTES: usize = 64 << 10;
const MAX_COLOURED_BYTES: usize = 32 << 10;

#[derive(Template)]
#[template(path = "parts/listing.html")]
pub struct Listing<'a> {
    /// The HTML of each line.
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

/// The HTML of each line. A source that is too long to show is cut, and a last line says so.
pub async fn highlighted(
    page: &Page,
    language: &str,
    source: String,
) -> Result<Vec<String>, Refusal> {
    let start = shown_prefix(&source).to_owned();
    let is_cut = start.len() < source.len();
    let syntax = page.archive.syntax_of(language).await?;
    let syntax = syntax.filter(|_| start.len() <= MAX_COLOURED_BYTES);
    // Highlighting takes a while, so it stays off the threads that serve requests.
    let mut lines = off_thread(move || highlight::lines(syntax.as_ref(), &start)).await?;
    if is_cut {
        lines.push(format!("<b>{}</b>", page.t("web-listing-cut")));
    }
    Ok(lines)
}

fn shown_prefix(source: &str) -> &str {
    let start = &source[..source.floor_char_boundary(MAX_SHOWN_BYTES)];
    let length = start.split_inclusive('\n').take(MAX_SHOWN_LINES).map(str::len).sum();
    &start[..length]
}
