//! Making, importing and editing problems.

use kletka_archive::ProblemPage;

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

/// HTML for the staff's row of links and buttons on the problem page.
pub async fn problem_block(_page: &Page, _shown: &ProblemPage) -> Result<String, Refusal> {
    Ok(String::new())
}
