//! What the preview of a rejudge counts as a change.

use kletka_testing::Database;

use super::{create, judged, publish, rejudge, save};
use crate::site::Site;

fn a_new_maximum_is_a_change(database: &Database) {
    let site = Site::with(database.machine(), &[]);
    let (admin, slug) = (&site.admin, &create(&site.admin, "Echo", "code"));
    save(admin, slug, "tests", &[("new_input", "1"), ("new_answer", "1"), ("samples", "0")]);
    let groups = [
        ("group_name_1", "a"),
        ("group_tests_1", "1"),
        ("group_points_1", "10"),
        ("group_name_2", "b"),
        ("group_tests_2", "2"),
        ("group_points_2", "90"),
    ];
    save(admin, slug, "tests", &[&groups[..], &[("new_input", "2"), ("new_answer", "2")]].concat());
    publish(admin, slug).says("no errors");
    judged(admin, slug, "print(1)").says("10 of 100");
    save(admin, slug, "tests", &[("group_points_2", "40")]);
    publish(admin, slug).says("no errors");
    rejudge(admin, slug).says("would change: 1 of 1").says("10/100").says("10/50");
}

#[test]
fn a_new_maximum_is_a_change_in_sqlite() {
    a_new_maximum_is_a_change(&Database::sqlite());
}

#[test]
fn a_new_maximum_is_a_change_in_postgres() {
    a_new_maximum_is_a_change(&Database::postgres());
}
