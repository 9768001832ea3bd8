//! The list of problems.

use crate::site::Site;
use crate::visitor::Reply;

fn slugs(page: &Reply) -> Vec<String> {
    page.all_between("data-problem=\"", "\"")
}

#[test]
fn every_view_is_a_link_and_a_bad_one_keeps_what_was_typed() {
    let site = Site::without_judging();
    let guest = site.guest();
    let course: Vec<_> = kletka_course::all().map(|problem| problem.slug).collect();
    let first = guest.get("/problems").says("href=\"/problems?page=2\"").says("id=\"legend\"");
    let listed = [slugs(&first), slugs(&guest.get("/problems?page=2"))].concat();
    assert_eq!(listed, course[..course.len().min(40)], "a guest gets the teaching order");
    first.never_says("id=\"personal\"");
    guest.get("/problems?unsolved=1").says("different for everybody");
    site.admin.get("/problems?unsolved=1").says("your unsolved problems");
    site.admin.get("/problems?sort=new").never_says("id=\"personal\"");

    let view = guest.get("/problems?unit=neighbours&kind=answer&sort=hard&q=&rating=").is(200);
    let link = "data-copy=\"/problems?unit=neighbours&#38;kind=answer&#38;sort=hard\"";
    let view = view.says(link).says("og:description").says("<option value=\"answer\" selected>");
    assert_eq!(slugs(&view), ["life-by-hand", "minesweeper-by-hand", "perimeter-by-hand"]);

    let found = guest.get("/problems?q=%D0%93%D0%9E%D0%A0%D0%9E%D0%94%D0%90");
    assert_eq!(slugs(&found.says("href=\"/login?next=/problems/cities\""))[0], "cities");
    guest.get("/problems?tag=%3Cb%3Enew").is(200).says("No problem fits").never_says("<b>new");
    let past_the_end = guest.get("/problems?page=4000000000").is(200);
    assert_eq!(slugs(&past_the_end), course[(course.len() - 1) / 20 * 20..]);
    for bad in ["rating=9", "sort=best", "kind=essay", "page=0", "page=two"] {
        let page = guest.get(&format!("/problems?q=queen&{bad}")).is(400);
        page.says("role=\"alert\"").says("name=\"q\" value=\"queen\"");
    }
}

#[test]
fn a_hidden_problem_is_as_good_as_absent() {
    let site = Site::without_judging();
    let pupil = site.pupil("petya");
    let page = pupil.get("/problems/cities");
    let hide = site.admin.get("/problems/cities").form("/problems/cities/visibility");
    site.admin.send(&hide).is(303);

    site.admin.get("/problems/cities").says("hidden from pupils");
    for path in ["/courses/data", "/problems?unit=olympiad", "/course/olympiad", "/profile"] {
        pupil.get(path).is(200).never_says("/problems/cities");
    }
    for path in ["/problems/cities", "/problems/cities/editorial", "/submissions?problem=cities"] {
        pupil.get(path).is(404).never_says("Cities");
    }
    pupil.send(&page.form("/problems/cities/hints")).is(404);
    let program =
        page.form("/problems/cities").with("language", "python").with("source", "print(1)");
    pupil.send(&program).is(404).says("print(1)");
    site.admin.get("/submissions?everyone=1").says("No submissions yet");
}
