//! Classes, assignments, the live lesson, marks and olympiads.

mod assignments;
mod blocks;
mod board;
mod cell;
mod classes;
mod clock;
mod colleagues;
mod discussion;
mod enrolment;
mod heading;
mod joining;
mod jury;
mod marks;
mod news;
mod plan;
mod plan_fields;
mod protocol;
mod pupils;
mod register;
mod results;
mod standings;
mod standings_table;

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
        post("/classes/{id}/colleagues", colleagues::add),
        post("/classes/{id}/colleagues/{teacher}/remove", colleagues::remove),
        post("/classes/{id}/next-year", classes::move_up),
        get("/classes/{id}/register", register::show),
        post_up_to(LIST_FORM_BYTES, "/classes/{id}/register", register::set_term_marks),
        get("/classes/{id}/register/{format}", register::export),
        post("/classes/{id}/terms", register::set_terms),
        get("/marks", register::own),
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
        live_stream("/assignments/{id}/standings/events", standings::events),
        post("/assignments/{id}/start", assignments::start),
        live_stream("/assignments/{id}/news", news::events),
        post("/assignments/{id}/questions", news::ask),
        get("/assignments/{id}/jury", jury::show),
        live_stream("/assignments/{id}/jury/events", jury::events),
        post("/assignments/{id}/questions/{question}", jury::answer),
        post("/assignments/{id}/announcements", jury::announce),
        post("/assignments/{id}/freeze", jury::lift_freeze),
        post("/assignments/{id}/guests", jury::invite_guests),
        get("/assignments/{id}/protocol", protocol::show),
        post("/assignments/{id}/protocol", protocol::set_thresholds),
        get("/assignments/{id}/protocol/{format}", protocol::export),
        get("/assignments/{id}/diplomas", protocol::diplomas),
        get("/assignments/{id}/marks", marks::show),
        post_up_to(LIST_FORM_BYTES, "/assignments/{id}/marks", marks::give),
        get("/assignments/{id}/marks/{format}", marks::export),
        post("/assignments/{id}/thresholds", marks::set_thresholds),
        get("/assignments/{id}/pupils/{pupil}", results::show),
        post("/assignments/{id}/pupils/{pupil}", results::admit),
        post("/assignments/{id}/pupils/{pupil}/mark", results::set_mark),
        post("/assignments/{id}/pupils/{pupil}/deadline", results::set_window),
        post("/assignments/{id}/pupils/{pupil}/absence", results::set_absence),
        post("/assignments/{id}/pupils/{pupil}/grade", results::set_grade),
        post("/assignments/{id}/pupils/{pupil}/disqualification", results::disqualify),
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

    /// What a problem is called in standings: A to Z, and then its number. Takes `Display`, so that
    /// templates can pass the index by value or by reference.
    fn problem_letter(&self, index: impl std::fmt::Display) -> String {
        let index: usize = index.to_string().parse().unwrap_or_default();
        ('A'..='Z').nth(index).map_or_else(|| (index + 1).to_string(), String::from)
    }

    /// `None` is shown as a dash, to tell it from zero points.
    fn points(&self, points: Option<f64>) -> String {
        points.map_or_else(|| "—".to_owned(), |points| self.decimal(&points))
    }
}
