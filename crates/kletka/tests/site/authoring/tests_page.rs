//! A change on the page of tests reaches the test that it was meant for, and no other.

use kletka_testing::Database;

use super::{create, form, home, save, test_field, zipped};
use crate::browser::Browser;
use crate::site::Site;
use crate::visitor::{Form, Reply, Visitor, unescaped};

fn problem_with(teacher: &Visitor, title: &str, inputs: &[&str]) -> String {
    let slug = create(teacher, title, "code");
    let attach = |form: Form, (number, input): (usize, &&str)| {
        form.attaching_as("tests", &format!("{number}.in"), input.as_bytes())
    };
    teacher.send(&(1..).zip(inputs).fold(form(teacher, &slug, "tests"), attach)).is(303);
    slug
}

fn inputs(teacher: &Visitor, slug: &str) -> Vec<String> {
    let files = (1..).map(|place| teacher.get(&format!("{}/files/tests/{place}.in", home(slug))));
    files.take_while(|file| file.status == 200).map(|file| file.body.trim().to_owned()).collect()
}

/// The page's form with its text areas, as a browser sends it.
fn filled(page: &Reply, action: &str) -> Form {
    let areas = page.all_between("<textarea name=\"", "</textarea>");
    areas.iter().fold(page.form(action), |form, area| {
        let (name, text) = (area.split('"').next().unwrap(), area.split_once(">\n").unwrap().1);
        form.with(name, &unescaped(text))
    })
}

fn changes_stay_with_their_tests(database: &Database) {
    let site = Site::with(database.machine(), &["--workers", "0"]);
    let admin = &site.admin;

    // After Back, the latest version's form has the old tick. The twin test must not inherit it.
    let slug = &problem_with(admin, "Back", &["a", "b", "b", "c"]);
    let removal = &test_field(admin, slug, "remove", 2);
    let first = form(admin, slug, "tests").with(removal, "on");
    admin.send(&first).is(303);
    admin.send(&first).is(303);
    save(admin, slug, "tests", &[(removal, "on")]);
    assert_eq!(inputs(admin, slug), ["a", "b", "c"]);

    let slug = &problem_with(admin, "Conflict", &["a", "b", "c", "d"]);
    let field = |part, place| test_field(admin, slug, part, place);
    let stale = form(admin, slug, "tests");
    let edits = stale.clone().with(&field("input", 2), "b2").with(&field("input", 3), "c2");
    let edits = edits.attaching_as("tests", "more.zip", &zipped(&[("1.in", b"e")]));
    save(admin, slug, "tests", &[(&field("remove", 2), "on")]);
    let conflict = admin.send(&edits).is(409).says("Choose them again: more.zip");
    admin.send(&filled(&conflict, &edits.action).with("unplaced_add_1", "on")).is(303);
    assert_eq!(inputs(admin, slug), ["a", "c2", "d", "b2"]);

    // Only the settings change here, but the group was meant for `d`, which is now the third.
    let group = stale.with("group_name_1", "last").with("group_tests_1", "4");
    admin.send(&group.with("group_points_1", "100")).is(409).says("tests_1\" value=\"3\"");

    let files = form(admin, slug, "files").with("remove:tests/2.in", "on");
    save(admin, slug, "tests", &[(&field("remove", 2), "on")]);
    admin.send(&files).is(409).never_says("2.in\" checked");
}

#[test]
fn changes_stay_with_their_tests_in_sqlite() {
    changes_stay_with_their_tests(&Database::sqlite());
}

#[test]
fn changes_stay_with_their_tests_in_postgres() {
    changes_stay_with_their_tests(&Database::postgres());
}

#[tokio::test]
async fn a_browser_repeats_nothing_after_back_and_keeps_a_zip_through_a_conflict() {
    let site = Site::without_judging();
    let admin = &site.admin;
    let slug = &problem_with(admin, "Sum", &["a", "b", "c", "d"]);
    let field = |part, place| test_field(admin, slug, part, place);
    let css = |part, place| format!("[name='{}']", field(part, place));
    let browser = Browser::open(&site.server.url, "ru").await;
    browser.enter_as(admin).await;
    browser.go(&format!("{}/edit/tests", home(slug))).await;
    browser.click(&css("remove", 2)).await;
    browser.types("#new_input", "e").await;
    browser.click("#save").await;
    browser.find("[name=base][value='3']").await;
    browser.script("history.back()").await;
    browser.find("body:not(:has(.notice.good)) #save").await;
    browser.click("#save").await;
    browser.find(".notice.good").await;
    assert_eq!(inputs(admin, slug), ["a", "c", "d", "e"]);

    let zip = site.kletka.file("more.zip", zipped(&[("1.in", b"f")]));
    browser.types("#tests", zip.to_str().unwrap()).await;
    browser.types(&css("input", 3), "2").await;
    save(admin, slug, "tests", &[(&field("remove", 2), "on")]);
    browser.click("#save").await;
    browser.sees("#outcome", "сохранена версия 4").await;
    browser.click("#save").await;
    browser.find("[name=base][value='5']").await;
    assert_eq!(inputs(admin, slug), ["a", "d\n2", "e", "f"]);
}
