//! Classes, assignments, the live lesson and marks.

mod assignments;
mod blocks;
mod board;
mod cell;
mod classes;
mod clock;
mod discussion;
mod enrolment;
mod heading;
mod joining;
mod marks;
mod plan;
mod pupils;
mod results;
mod standings;

pub use blocks::{home_block, problem_block};
pub use discussion::{line_remarks, submission_block};
use kletka_archive::class_list;

use crate::page::Page;
use crate::route::{Route, get, live_stream, post, post_up_to, upload};

/// Room for a field or two for each pupil of the largest class.
const LIST_FORM_BYTES: usize = 1 << 20;

pub fn routes() -> Vec<Route> {
    vec![
        get("/classes", classes::list),
        post("/classes", classes::create),
        get("/classes/{id}", classes::show),
        post("/classes/{id}/name", classes::rename),
        post("/classes/{id}/teacher", classes::hand_over),
        post("/classes/{id}/code", classes::allow_joining),
        post("/classes/{id}/archive", classes::archive),
        post("/classes/{id}/delete", classes::delete),
        get("/classes/{id}/marks/{format}", marks::export_class),
        // Twice the limit, because an ambiguous list is posted again in Base64.
        upload(2 * class_list::MAX_BYTES, "/classes/{id}/preview", enrolment::preview),
        post_up_to(LIST_FORM_BYTES, "/classes/{id}/pupils", enrolment::add),
        post("/classes/{id}/passwords", enrolment::reset_passwords),
        get("/classes/{id}/pupils/{pupil}", pupils::show),
        post("/classes/{id}/pupils/{pupil}/password", pupils::reset_password),
        post("/classes/{id}/pupils/{pupil}/unlock", pupils::lift_lock_out),
        post("/classes/{id}/pupils/{pupil}/name", pupils::rename),
        post("/classes/{id}/pupils/{pupil}/move", pupils::transfer),
        post("/classes/{id}/pupils/{pupil}/delete", pupils::delete),
        post("/admin/time-zone", classes::set_zone),
        get("/join", joining::form),
        post("/join", joining::join),
        get("/assignments", assignments::list),
        get("/assignments/new", plan::new),
        post_up_to(LIST_FORM_BYTES, "/assignments/new", plan::give),
        get("/assignments/{id}", assignments::show),
        live_stream("/assignments/{id}/events", board::events),
        get("/assignments/{id}/edit", plan::edit),
        post_up_to(LIST_FORM_BYTES, "/assignments/{id}/edit", plan::change),
        post("/assignments/{id}/delete", plan::delete),
        get("/assignments/{id}/standings", standings::show),
        get("/assignments/{id}/marks", marks::show),
        post_up_to(LIST_FORM_BYTES, "/assignments/{id}/marks", marks::give),
        get("/assignments/{id}/marks/{format}", marks::export),
        post("/assignments/{id}/thresholds", marks::set_thresholds),
        get("/assignments/{id}/pupils/{pupil}", results::show),
        post("/assignments/{id}/pupils/{pupil}", results::admit),
        post("/assignments/{id}/pupils/{pupil}/mark", results::set_mark),
        post("/assignments/{id}/pupils/{pupil}/deadline", results::extend),
        post("/submissions/{id}/comments", discussion::reply),
    ]
}

impl Page {
    /// The phrase `school-KIND-CODE`, which names one value of a fixed set.
    fn school_word(&self, kind: &str, code: &str) -> crate::words::Phrase {
        self.t(&format!("school-{kind}-{code}"))
    }

    fn author_of(&self, comment: &kletka_archive::school::Comment) -> String {
        comment.author_name.clone().unwrap_or_else(|| self.t("web-deleted-account").to_string())
    }

    /// No points are shown as a dash, to tell them from zero points.
    fn points(&self, points: Option<f64>) -> String {
        points.map_or_else(|| "—".to_owned(), |points| self.decimal(&points))
    }
}
