//! Reviews, comments and marks.

use std::collections::HashMap;

use kletka_archive::school::{Earned, Review, Terms, Thresholds};
use kletka_problem::Locale;

use crate::support::Database;
use crate::support::school::{School, extended_to, id, plan, terms, window};

on_both! {
    only_a_teacher_changes_a_mark_that_was_given,
    a_reviewed_program_counts_once_it_is_credited,
    many_comments_on_one_program_hide_no_others,
}

fn only_a_teacher_changes_a_mark_that_was_given(database: &Database) {
    let site = School::open(database);
    let School { olga, anna, boris, class, .. } = &site;
    let work = site.give(terms(), window(-60, -30));
    let solved = site.sent(anna, "life", "AC", -40);
    let failed = site.sent(anna, "mirror", "WA", -40);
    site.sent(boris, "life", "AC", -20);
    assert_eq!(site.line(work, boris).earned, Earned::NotAttempted);
    let seen = HashMap::from([(id(anna), 3), (id(boris), 2)]);
    assert_eq!(site.ok(site.give_marks(olga, work, None, &seen)), 1);

    // The second program turns out to be right.
    database.run(&format!(
        "UPDATE submission_bodies SET source = (SELECT source FROM submission_bodies
         WHERE submission_id = {solved}) WHERE submission_id = {failed}"
    ));
    site.ok(site.rejudge(olga, failed));
    assert_eq!(site.verdict(failed), "AC");
    let line = site.line(work, anna);
    assert_eq!((line.changed_mark(), line.given.unwrap().mark), (Some(5), 3));

    let set = |mark, reason| site.set_mark(olga, work, id(boris), Some(mark), reason);
    assert_eq!(site.refuses(set(4, " ")), "school-needs-reason");
    assert_eq!(site.refuses(set(6, "Why not")), "school-bad-mark");
    site.ok(set(4, "=Was ill;\n\"really\""));
    let csv = |table: kletka_archive::school::Spreadsheet| {
        String::from_utf8(table.csv().unwrap()).unwrap()
    };
    let table = csv(site.ok(site.sheet(olga, work, None)).spreadsheet(Locale::En));
    let expected = [
        "1;anna;7A;100;100;200;100;;5;3;",
        "2;boris;7A;;;;;100;not attempted;4;\"'=Was ill; \"\"really\"\"\"",
    ];
    assert_eq!(table.lines().skip(1).collect::<Vec<_>>(), expected);
    let register = csv(site.ok(site.class_marks(olga, *class, Locale::En)));
    assert_eq!(register, "\u{feff}No.;Pupil;Grids\r\n1;anna;3\r\n2;boris;4\r\n");

    site.ok(site.give_marks(olga, work, None, &HashMap::from([(id(anna), 5)])));
    site.ok(site.set_own_window(olga, work, id(boris), extended_to(-10)));
    site.ok(site.set_thresholds(olga, work, Thresholds::parse(["10", "50", "90"]).unwrap()));
    assert_eq!(site.line(work, boris).earned, Earned::Mark(4));

    let other = site.ok(site.create_class(olga, "7B"));
    site.ok(site.move_pupil(olga, *class, id(anna), Some(other)));
    let lines = site.ok(site.sheet(olga, work, None)).lines;
    let marks: Vec<_> =
        lines.iter().map(|it| (it.given.clone().unwrap().mark, it.has_left)).collect();
    assert_eq!(marks, [(4, false), (5, true)]);
    let elsewhere = plan(terms(), &[(other, window(-60, 60))]);
    assert_eq!(
        site.refuses(site.change_assignment(olga, work, &elsewhere)),
        "school-class-has-marks"
    );
}

fn a_reviewed_program_counts_once_it_is_credited(database: &Database) {
    let site = School::open(database);
    let School { olga, pavel, anna, boris, .. } = &site;
    let work = site.give(Terms { review: true, ..terms() }, window(-10, 10));
    let state = || {
        let line = site.line(work, anna);
        (line.cells[0].review.unwrap(), line.earned)
    };
    let first = site.sent(anna, "life", "AC", 0);
    assert_eq!(state(), (Review::Waiting, Earned::Undecided));
    assert_eq!(site.refuses(site.review(anna, first, true)), "archive-staff-only");
    assert_eq!(site.refuses(site.review(pavel, first, true)), "archive-no-submission");
    site.ok(site.review(olga, first, false));
    assert_eq!(state(), (Review::Redo, Earned::Mark(2)));

    let unread = || [olga, pavel, anna, boris].map(|it| site.ok(site.unread_comments(it)).len());
    assert_eq!(site.refuses(site.comment(olga, first, "Here", Some(2))), "school-bad-line");
    site.ok(site.comment(olga, first, "Name the variables", Some(1)));
    assert_eq!(unread(), [0, 0, 1, 0]);
    assert_eq!(site.ok(site.discussion(anna, first)).comments[0].line, Some(1));
    site.ok(site.comment(anna, first, "Which\0 ones?", None));
    assert_eq!((unread(), site.line(work, anna).cells[0].unread), ([1, 0, 0, 0], Some(first)));
    assert_eq!(site.refuses(site.comment(boris, first, "Hello", None)), "archive-no-submission");
    assert_eq!(site.ok(site.comments(boris, first)), []);
    assert_eq!(site.ok(site.discussion(olga, first)).comments.len(), 2);
    assert_eq!(unread(), [0; 4]);

    let second = site.sent(anna, "life", "AC again", 0);
    assert_eq!(site.ok(site.discussion(olga, second)).previous, Some(first));
    let credit = |text, line| site.review_with_comment(olga, second, true, text, line);
    assert_eq!(site.refuses(credit("Good", Some(99))), "school-bad-line");
    let too_long = "a".repeat(4001);
    assert_eq!(site.refuses(credit(&too_long, None)), "school-long-text");
    assert_eq!(state(), (Review::Waiting, Earned::Undecided));
    let refused = site.review_with_comment(anna, second, true, "Good", None);
    assert_eq!(site.refuses(refused), "archive-staff-only");
    site.ok(credit("Good", Some(1)));
    assert_eq!(state(), (Review::Credited, Earned::Mark(3)));
    assert_eq!(site.ok(site.comments(anna, second)).len(), 1);
}

fn many_comments_on_one_program_hide_no_others(database: &Database) {
    let site = School::open(database);
    let School { olga, anna, boris, .. } = &site;
    let [quiet, busy] = [boris, anna].map(|pupil| site.sent(pupil, "life", "WA", 0));
    site.ok(site.comment(boris, quiet, "Why?", None));
    for number in 0..30 {
        site.ok(site.comment(anna, busy, &format!("Question {number}"), None));
    }
    let unread = site.ok(site.unread_comments(olga));
    assert_eq!(unread.iter().map(|it| it.submission).collect::<Vec<_>>(), [busy, quiet]);
}
