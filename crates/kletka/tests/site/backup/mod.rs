//! Backups: the commands and the administrator's page.

mod commands;

use crate::access::{Cast, LOG_IN, Names, Row};
use crate::site::Site;

#[rustfmt::skip]
pub const ACCESS: &[Row] = &[
    ("GET /admin/backups", "", [LOG_IN, 403, 403, 403, 200]),
    ("POST /admin/backups", "", [LOG_IN, 403, 403, 403, 303]),
    ("GET /admin/backups/{file}", "", [LOG_IN, 403, 403, 403, 200]),
    ("POST /admin/backups/{file}/delete", "", [LOG_IN, 403, 403, 403, 303]),
];

pub fn prepare(cast: &Cast) -> Names {
    vec![("/admin/backups/{file}", press_the_button(&cast.site))]
}

/// Gives the link to the new backup.
fn press_the_button(site: &Site) -> String {
    let form = site.admin.get("/admin/backups").form("/admin/backups");
    site.admin.send(&form).goes_to("/admin/backups?done=backup");
    let name = site.admin.get("/admin/backups").between("href=\"/admin/backups/", "\"");
    format!("/admin/backups/{name}")
}
