//! A form that is refused changes nothing.

use kletka_testing::Database;

use super::{assignment_form, create_class, enrol, give};
use crate::site::{Site, submit};

#[test]
fn a_refused_comment_credits_nothing_and_is_given_back() {
    let database = Database::sqlite();
    let site = Site::with(database.machine(), &["--workers", "0"]);
    let (teacher, pupil) = (&site.admin, &site.pupil("anna"));
    let class = create_class(teacher, "7A");
    enrol(teacher, &class, pupil);
    give(teacher, &assignment_form(teacher, &class, "life").with("review", "on"));
    let program = submit(pupil, "life", "n = 1\nprint(n)\n");
    database.run("DELETE FROM jobs; UPDATE submissions SET verdict = 'AC'");

    let page = teacher.get(&program).says("name=\"line\" min=\"1\" max=\"2\"");
    let form = page.form(&format!("{program}/comments"));
    let form = form.with("text", "Name it better").with("credited", "true");
    let refusal = teacher.send(&form.clone().with("line", "99")).is(400);
    refusal.says("from 1 to 2").says("Name it better");
    assert_eq!(["reviews", "comments"].map(|table| database.count(table)), [0, 0]);

    teacher.send(&form.with("line", "2")).is(303);
    teacher.get(&program).says("has credited").says("Name it better");
}
