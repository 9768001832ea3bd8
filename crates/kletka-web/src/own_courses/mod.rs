//! The pages on which teachers make courses, exchange them and give them to classes.

mod classes;
mod list;
mod outline;
mod texts;
mod unit;

pub use classes::class_block;
use kletka_package::{MAX_COURSE_BYTES, MAX_PACKAGE_BYTES};

use crate::route::{Route, get, post, upload};

const IMPORT_BYTES: usize = MAX_PACKAGE_BYTES as usize;
const UNIT_BYTES: usize = MAX_COURSE_BYTES as usize;

pub fn routes() -> Vec<Route> {
    vec![
        get("/own-courses", list::show),
        post("/own-courses", list::create),
        upload(IMPORT_BYTES, "/own-courses/import", list::import),
        post("/courses/{course}/copy", list::copy),
        get("/courses/{course}/export", list::export),
        get("/own-courses/{course}", outline::show),
        post("/own-courses/{course}", outline::save),
        post("/own-courses/{course}/publish", outline::publish_problems),
        post("/own-courses/{course}/delete", outline::delete),
        post("/own-courses/{course}/units", outline::add_unit),
        post("/own-courses/{course}/units/{unit}/move", outline::move_unit),
        get("/own-courses/{course}/units/{unit}", unit::show),
        upload(UNIT_BYTES, "/own-courses/{course}/units/{unit}", unit::save),
        post("/own-courses/{course}/units/{unit}/delete", unit::delete),
        post("/classes/{id}/courses", classes::give),
        get("/classes/{id}/courses/{course}", classes::progress),
        post("/classes/{id}/courses/{course}/withdraw", classes::withdraw),
    ]
}
