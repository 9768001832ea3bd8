//! One form makes a whole problem from a statement, a description of the input and a solution.

use super::{create, form, home, judged, publish, save};
use crate::site::Site;

const GREATER: &str = "print(max(map(int, input().split())))";

#[test]
fn a_problem_is_made_on_one_page() {
    let site = Site::open();
    let (admin, petya) = (&site.admin, &site.pupil("petya"));
    let slug = &create(admin, "Greater", "code");
    let with_description = |description: &str| {
        let whole =
            form(admin, slug, "description").with("statement_en", "Print the greater number.");
        whole.with("description", description).with("solution", GREATER)
    };
    let refused = admin.send(&with_description("a: 1..4,\nb: 1-4")).is(400);
    refused.says("line 2, column 7").says("two dots").says(GREATER);

    admin.send(&with_description("a: 1..4, b: 1..4\n")).is(303);
    publish(admin, slug).says("no errors");
    let page = admin.get(&format!("{}/edit/description", home(slug)));
    page.says("The only line holds integers").never_says("shown after verifying");
    petya.get("/problems/greater").is(200).says("The only line holds integers");
    judged(petya, slug, GREATER).says("100 of 100");
    judged(petya, slug, "print(input().split()[0])").says("data-verdict=\"WA\"");
}

#[test]
fn a_description_is_proposed_from_typed_tests_and_adds_none_unasked() {
    let site = Site::open();
    let admin = &site.admin;
    let slug = &create(admin, "Greater", "code");
    save(admin, slug, "tests", &[("new_input", "1 9"), ("solution", GREATER)]);
    save(admin, slug, "tests", &[("new_input", "9 1")]);
    admin.get(&format!("{}/edit/description", home(slug))).says("value=\"a: 1..9, b: 1..9\n\"");
    save(admin, slug, "description", &[("description", "a: 1..9, b: 1..9")]);
    publish(admin, slug).says("no errors");
    site.kletka.file("nine.py", "print(9)");
    site.kletka.run(&["judge", slug, "nine.py"]).succeeds();
}
