//! One form makes a whole problem from a statement, a description of the input and a solution.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::{create, finished, form, home, judged, publish, save};
use crate::school::{assignment_form, create_class, enrol, give};
use crate::site::{PATIENCE, Site};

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
    page.says("The only line holds integers");
    petya.get("/problems/greater").is(200).says("The only line holds integers");
    judged(petya, slug, GREATER).says("100 of 100");
    let wrong = judged(
        petya,
        slug,
        "a, b = input().split()\nprint('first', a) if a == b else print(max(a, b))",
    );
    let id =
        wrong.says("data-verdict=\"WA\"").never_says("show-failed-test").between("?from=", "#");

    let failed_test = &format!("/submissions/{id}/failed-test");
    admin.get(&format!("/submissions/{id}")).says(failed_test);
    admin.get(failed_test).is(200).says("data-verdict=\"WA\"").says("\nfirst ");
    petya.get(failed_test).is(403);
    let built_in = judged(petya, "mirror", "print(0)").between("?from=", "#");
    admin.get(&format!("/submissions/{built_in}/failed-test")).is(200);
    let showing = admin.get("/problems/greater").form("/problems/greater/failed-tests");
    admin.send(&showing).is(303);
    petya.get(failed_test).is(200).says("\nfirst ");
    // Not in a test, even one that allows counterexamples.
    let class = create_class(admin, "7A");
    enrol(admin, &class, petya);
    let test = assignment_form(admin, &class, slug).with("format", "points");
    let due = format!("due-{}", class.rsplit('/').next().unwrap());
    give(admin, &test.with("counterexamples", "on").with(&due, "2100-01-01T00:00"));
    petya.get(failed_test).is(403);
}

#[test]
fn a_description_is_proposed_from_typed_tests_and_adds_none_unasked() {
    let site = Site::open();
    let admin = &site.admin;
    let slug = &create(admin, "Greater", "code");
    save(
        admin,
        slug,
        "tests",
        &[("new_input", "1 9"), ("new_input_3", "9 1"), ("solution", GREATER)],
    );
    admin.get(&format!("{}/edit/description", home(slug))).says("value=\"a: 1..9, b: 1..9\n\"");
    save(admin, slug, "description", &[("description", "a: 1..9, b: 1..9")]);
    publish(admin, slug).says("no errors");
    site.kletka.file("nine.py", "print(9)");
    site.kletka.run(&["judge", slug, "nine.py"]).succeeds();
}

#[test]
fn an_answer_problem_with_variants_is_made_on_the_same_page() {
    let site = Site::open();
    let admin = &site.admin;
    let slug = &create(admin, "Square", "answer");
    let pascal = "var n: longint;\nbegin\n  readln(n);\n  writeln(n * n)\nend.";
    let whole = form(admin, slug, "description").with("statement_en", "Square the number {{n}}.");
    let whole = whole.with("description", "n: 100..9999").with("solution", pascal);
    admin.send(&whole.with("then", "publish")).goes_to(&home(slug));
    finished(admin, &home(slug)).says("no errors");
    site.guest().get("/problems/square").says("Square the number n.");
}

#[test]
fn an_outage_during_a_verification_is_waited_out() {
    let site = Site::open();
    let admin = &site.admin;
    let slug = &create(admin, "Greater", "code");
    save(
        admin,
        slug,
        "tests",
        &[("new_input", "1 9"), ("new_input_2", "77 8"), ("solution", GREATER)],
    );
    publish(admin, slug).says("no errors");

    // The copy of a test is gone, and there is nowhere to fetch it to.
    let cache = site.kletka.data().join("cache");
    let copies = fs::read_dir(cache.join("blobs")).unwrap().map(|entry| entry.unwrap().path());
    let mut copies = copies.filter(|path| fs::read(path).unwrap() == b"77\n");
    let form = admin.get(&home(slug)).form(&format!("{}/verify", home(slug)));
    fs::remove_file(copies.next().unwrap()).unwrap();
    fs::remove_dir_all(cache.join("scratch")).unwrap();
    fs::write(cache.join("scratch"), "").unwrap();
    admin.send(&form.with("goal", "verify")).is(303);
    let start = Instant::now();
    while !site.server.log().contains("has to wait") {
        assert!(start.elapsed() < PATIENCE);
        sleep(Duration::from_millis(50));
    }
    fs::remove_file(cache.join("scratch")).unwrap();
    finished(admin, &home(slug)).says("no errors").never_says("Cannot get");
}
