//! Classes, assignments and the teacher's review.

use kletka_archive::{ProblemPage, Submission};

use crate::areas::Link;
use crate::error::Refusal;
use crate::page::Page;
use crate::routes::Route;

pub fn routes() -> Vec<Route> {
    Vec::new()
}

pub fn links(_page: &Page) -> Vec<Link> {
    Vec::new()
}

/// HTML for the top of the home page.
pub async fn home_block(_page: &Page) -> Result<String, Refusal> {
    Ok(String::new())
}

/// HTML for the problem page, above the editor.
pub async fn problem_block(_page: &Page, _shown: &ProblemPage) -> Result<String, Refusal> {
    Ok(String::new())
}

/// HTML for the submission page, under the source.
pub async fn submission_block(_page: &Page, _submission: &Submission) -> Result<String, Refusal> {
    Ok(String::new())
}

/// Plain text to show under lines of the source, which count from 1.
pub async fn line_remarks(
    _page: &Page,
    _submission: &Submission,
) -> Result<Vec<(u32, String)>, Refusal> {
    Ok(Vec::new())
}
