//! How a submission's page shows groups and points.

use crate::site::{Site, settled, wait_for_languages};

#[test]
fn a_test_outside_every_group_shifts_no_group_s_number() {
    let site = Site::open();
    for n in 1..=3 {
        site.kletka.file(&format!("echo/{n}.in"), n.to_string());
        site.kletka.file(&format!("echo/{n}.out"), n.to_string());
    }
    let settings = "groups: {a: {tests: 2, points: 40}, b: {tests: 3, points: 60}}";
    site.kletka.file("echo/judge.yaml", settings);
    site.kletka.run(&["import", "echo", "--publish"]).succeeds();
    let pupil = site.pupil("petya");
    wait_for_languages(&pupil, &["python"]);
    let form = pupil.get("/problems/echo").form("/problems/echo").with("language", "python");
    let form = form.with("source", "print(max(2, int(input())))");
    let submission = pupil.send(&form).is(303).header("location");
    let page = settled(&pupil, &submission).says("data-verdict=\"WA\"");
    page.says("Other tests").says("Group 2").never_says("Group 3").says("takes every test");
}
