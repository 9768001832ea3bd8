//! The jury's live list of questions.

use super::{assignment_form, create_class, enrol, give, last_part};
use crate::site::Site;

#[test]
fn the_list_stays_live_while_one_pupil_has_extra_time() {
    let site = Site::open();
    let (teacher, pupil) = (&site.admin, site.pupil("anna"));
    let class = create_class(teacher, "7A");
    enrol(teacher, &class, &pupil);
    let form = assignment_form(teacher, &class, "life").with("format", "points");
    let form = form.with(&format!("opens-{}", last_part(&class)), "2020-01-01T00:00");
    let test = give(teacher, &form.with(&format!("due-{}", last_part(&class)), "2020-01-02T00:00"));
    let own_page = format!("{test}/pupils/{}", last_part(&site.page_of("anna")));
    let extension = teacher.get(&own_page).form(&format!("{own_page}/deadline"));
    teacher.send(&extension.with("zone", "UTC").with("due", "2150-01-01T00:00")).is(303);

    let mut events = teacher.follow(&format!("{test}/jury/events"));
    assert!(events.any(|line| line == "event: result"));
    let question = pupil.get(&test).form(&format!("{test}/questions"));
    pupil.send(&question.with("text", "May the field be empty")).is(303);
    assert!(events.any(|line| line.contains("May the field be empty")));
}
