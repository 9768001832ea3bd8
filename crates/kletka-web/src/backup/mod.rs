//! The administrator's backups.

use crate::areas::Link;
use crate::page::Page;
use crate::routes::Route;

pub fn routes() -> Vec<Route> {
    Vec::new()
}

pub fn links(_page: &Page) -> Vec<Link> {
    Vec::new()
}
