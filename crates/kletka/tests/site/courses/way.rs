//! Where the home page and "Next" lead.

use super::{add_unit, create_course, give_course, unit_form};
use crate::school::{assignment_form, create_class, enrol, give};
use crate::site::Site;
use crate::visitor::{Reply, Visitor};

fn button(page: &Reply) -> String {
    page.between("id=\"next-problem\" class=\"button primary\" href=\"", "\"")
}

fn answer(pupil: &Visitor, slug: &str, typed: &str) -> Reply {
    let path = format!("/problems/{slug}");
    pupil.send(&pupil.get(&path).form(&path).with("answer", typed)).is(303);
    pupil.get(&path)
}

#[test]
fn a_pupil_is_led_through_a_course_and_through_an_assignment() {
    let site = Site::without_judging();
    for slug in ["a", "b", "c", "d"] {
        site.kletka.file(&format!("set/{slug}/judge.yaml"), "kind: answer\nanswers: ['1']");
        site.kletka.file(&format!("set/{slug}/en.md"), format!("# Problem {slug}\n\nType 1."));
    }
    site.kletka.run(&["import", "./set", "--publish"]).succeeds();
    let (teacher, pupil) = (&site.admin, &site.pupil("petya"));
    let first_lesson = format!("/course/{}", kletka_course::library().courses()[0].units[0].slug);
    assert_eq!([&site.guest(), pupil].map(|it| button(&it.get("/"))), [&*first_lesson; 2]);

    let id = create_course(teacher, "Club");
    for (title, problems) in [("One", "a c"), ("Two", "b d")] {
        let path = add_unit(teacher, &id, title);
        teacher.send(&unit_form(teacher, &path, title).with("problems", problems)).is(303);
    }
    let class = create_class(teacher, "8A");
    enrol(teacher, &class, pupil);
    give_course(teacher, &class, &id);
    let [one, two] = ["one", "two"].map(|unit| format!("/courses/{id}/units/{unit}"));
    let home = || button(&pupil.get("/"));
    assert_eq!(home(), one, "a newcomer starts with the course of their class");
    pupil.get(&two).is(200);
    assert_eq!(home(), two);
    answer(pupil, "a", "2");
    assert_eq!(home(), "/problems/a");
    assert_eq!(button(&answer(pupil, "a", "1")), "/problems/c");
    assert_eq!(home(), "/problems/c");
    assert_eq!(button(&answer(pupil, "c", "1")), two, "a new unit starts with its lesson");

    let form = assignment_form(teacher, &class, "c").with("problem-d", "on");
    let assignment = give(teacher, &form);
    pupil.get(&assignment).is(200);
    assert_eq!(button(&pupil.get("/problems/c")), "/problems/d");
    assert_eq!(button(&answer(pupil, "d", "1")), assignment);
    pupil.get(&format!("/courses/{id}")).says("3 of 4 solved");
    assert_eq!(button(&pupil.get("/problems/d")), "/problems/b", "what was skipped comes last");
    assert_eq!(button(&answer(pupil, "b", "1")), format!("/courses/{id}"));
    teacher.get(&format!("{class}/courses/{id}")).says("data-solved=\"petya\">4<");
}
