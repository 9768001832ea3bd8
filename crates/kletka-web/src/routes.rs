//! The route table of the pages. A URL that has been in a release must keep working.

use axum::Router;

use crate::pages::{
    catalogue, comparison, course, failed_test, files, help, history, language, lesson, login,
    people, person, playground, problem, profile, queue, register, run, submission, workbench,
};
use crate::route::{Route, get, live_stream, post, post_up_to};
use crate::{assets, authoring, backup, copying, own_courses, school};

/// Enough for the largest allowed source when it is percent-encoded, or both typed and attached.
const CODE_FORM_BYTES: usize = 2 << 20;

fn table() -> Vec<Route> {
    let general_pages = [
        get("/", course::overview),
        get("/course/{unit}", lesson::built_in),
        get("/courses/{course}", course::show),
        get("/courses/{course}/units/{unit}", lesson::show),
        get("/courses/{course}/units/{unit}/files/{name}", lesson::picture),
        get("/problems", catalogue::list),
        get("/problems/{slug}", problem::show),
        post_up_to(CODE_FORM_BYTES, "/problems/{slug}", workbench::send),
        post_up_to(CODE_FORM_BYTES, "/problems/{slug}/draft", workbench::save_draft),
        post("/problems/{slug}/hints", help::open_hint),
        get("/problems/{slug}/editorial", help::editorial),
        post("/problems/{slug}/editorial", help::open_editorial),
        get("/problems/{slug}/files/{*name}", files::of_problem),
        post("/problems/{slug}/visibility", problem::set_visibility),
        post_up_to(CODE_FORM_BYTES, "/run", run::send),
        get("/playground", playground::open),
        get("/playground/new", playground::open_new),
        get("/playground/{number}", playground::show),
        post_up_to(CODE_FORM_BYTES, "/playground/{number}", playground::send),
        post_up_to(CODE_FORM_BYTES, "/playground/{number}/draft", playground::save),
        post("/problems/{slug}/failed-tests", failed_test::set_shown),
        get("/submissions", history::list),
        get("/submissions/{id}", submission::show),
        live_stream("/submissions/{id}/events", submission::events),
        get("/submissions/{id}/failed-test", failed_test::show),
        get("/submissions/{id}/source", files::source),
        post("/submissions/{id}/trace", run::trace_counterexample),
        post("/submissions/{id}/locate", submission::locate),
        post("/submissions/{id}/rejudge", submission::rejudge),
        get("/compare", comparison::show),
        get("/login", login::form),
        post_up_to(CODE_FORM_BYTES, "/login", login::log_in),
        post("/logout", login::log_out),
        get("/register", register::form),
        post("/register", register::register),
        get("/setup/{token}", register::setup_form),
        post("/setup/{token}", register::set_up),
        get("/profile", profile::show),
        post("/profile/password", profile::change_password),
        post("/profile/tokens", profile::create_token),
        post("/profile/tokens/{id}/revoke", profile::revoke_token),
        get("/admin/people", people::list),
        post("/admin/people", people::add),
        get("/admin/people/{id}", person::show),
        post("/admin/people/{id}/name", person::rename),
        post("/admin/people/{id}/role", person::set_role),
        post("/admin/people/{id}/password", person::reset_password),
        post("/admin/people/{id}/unlock", person::lift_lock_out),
        post("/admin/people/{id}/block", person::block),
        post("/admin/people/{id}/unblock", person::unblock),
        post("/admin/people/{id}/delete", person::delete),
        post("/admin/registration", people::set_registration),
        get("/admin/queue", queue::show),
        get("/language/{code}", language::choose),
        get("/assets/{version}/{name}", assets::serve),
    ];
    let areas = [
        school::routes(),
        authoring::routes(),
        copying::routes(),
        backup::routes(),
        own_courses::routes(),
    ];
    general_pages.into_iter().chain(areas.into_iter().flatten()).collect()
}

pub fn router() -> Router {
    table().into_iter().fold(Router::new(), |router, route| router.route(route.path, route.handler))
}

/// The method and path of every page, for the test that tries each in every role.
pub fn page_routes() -> Vec<(&'static str, &'static str)> {
    table().iter().map(|route| (route.method, route.path)).collect()
}
