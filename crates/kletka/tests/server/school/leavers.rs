//! What stays and what goes when an administrator deletes an account.

use kletka_archive::Viewer;

use crate::support::school::{School, id, terms, window};
use crate::support::{Database, OPERATOR, Puppet, Store, sum};

on_both! {
    a_deleted_teacher_leaves_classes_problems_and_comments,
    a_deleted_pupil_leaves_no_work_in_the_queue_or_the_counters,
    a_deleted_pupil_leaves_their_present_and_former_classes,
}

fn a_deleted_teacher_leaves_classes_problems_and_comments(database: &Database) {
    sum::import(&database.kletka);
    let site = School::open(database);
    let [admin]: [Viewer; 1] = site.people(&["admin"], "admin").try_into().unwrap();
    site.ok(site.set_owner(OPERATOR, sum::SLUG, "olga"));
    let assignment = site.give(terms(), window(-10, 10));
    let sent = site.sent(&site.anna, "life", "AC", 0);
    site.ok(site.comment(&site.olga, sent, "Well done", None));
    assert_eq!(
        site.refuses(site.delete_person(&site.pavel, id(&site.olga))),
        "archive-admins-only"
    );

    database
        .kletka
        .run(&["user", "delete", "olga"])
        .succeeds()
        .prints("classes (1)")
        .prints("problems (1)");
    assert_eq!(database.count(&format!("authored_problems WHERE owner_id = {}", id(&admin))), 1);
    assert_eq!(site.ok(site.unread_comments(&site.anna)).len(), 1);
    let comments = site.ok(site.discussion(&site.anna, sent)).comments;
    assert_eq!((&*comments[0].text, &comments[0].author_name), ("Well done", &None));
    assert!(site.ok(site.unread_comments(&site.anna)).is_empty());

    assert!(site.ok(site.classes(&site.pavel)).is_empty());
    site.ok(site.hand_class_over(&admin, site.class, id(&site.pavel)));
    let sheet = site.ok(site.sheet(&site.pavel, assignment, None));
    assert_eq!(sheet.lines[0].points(), Some(100.0));
}

fn a_deleted_pupil_leaves_no_work_in_the_queue_or_the_counters(database: &Database) {
    let site = Store::open(database);
    let [anna, boris] = site.pupils(["anna", "boris"]);
    let judge = site.hire(Puppet::held());
    judge.allow(1);
    site.settled(site.send(&anna, "life", "AC"));
    site.send(&anna, "mirror", "AC");
    site.send(&anna, "cities", "AC");
    judge.begun(2);

    let kletka = &database.kletka;
    kletka.run(&["user", "delete", "anna"]).exits(2).complains("submissions (3)");
    kletka.run(&["user", "delete", "anna", "--force"]).succeeds();
    kletka.run(&["user", "delete", "anna"]).exits(2);
    assert_eq!(database.count("jobs"), 0);
    judge.allow(2);
    assert_eq!(site.verdict(site.send(&boris, "life", "AC")), "AC");
    assert_eq!(database.count("submissions"), 1);
    assert_eq!(site.entry(&boris, "life").accepted, 1);
    database.assert_counters_are_right();
}

fn a_deleted_pupil_leaves_their_present_and_former_classes(database: &Database) {
    let site = School::open(database);
    let (olga, anna) = (&site.olga, id(&site.anna));
    let assignment = site.give(terms(), window(-10, 10));
    site.sent(&site.anna, "life", "AC", 0);
    let next_class = site.ok(site.create_class(olga, "8A"));
    site.ok(site.move_pupil(olga, site.class, anna, Some(next_class)));
    let rows = |table: &str| database.count(&format!("{table} WHERE person_id = {anna}"));
    assert_eq!(["enrolments", "participants"].map(rows), [2, 1]);

    site.ok(site.delete_person(OPERATOR, anna));
    assert_eq!(["enrolments", "participants"].map(rows), [0, 0]);
    assert_eq!(site.ok(site.sheet(olga, assignment, None)).lines.len(), 1);
}
