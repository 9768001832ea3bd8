//! What an assignment opens and closes, and its standings.

use kletka_archive::school::{Allowed, Cause, Format, Terms};
use kletka_archive::{ExplanationStatus, SubmissionQuery, Viewer};
use kletka_judge::Verdict;

use crate::support::school::{School, extended_to, id, plan, terms, window};
use crate::support::{Database, OPERATOR};

on_both! {
    help_is_withheld_from_the_opening_to_each_pupils_deadline,
    a_hidden_problem_opens_with_its_assignment,
    each_class_is_ranked_by_its_own_clock,
    work_is_late_for_the_assignment_that_was_due_last,
}

fn help_is_withheld_from_the_opening_to_each_pupils_deadline(database: &Database) {
    let site = School::open(database);
    let School { olga, anna, boris, class, .. } = &site;
    let none = Allowed { hints: false, editorials: false, counterexamples: false };
    let strict = Terms { allowed: none, ..terms() };
    site.ok(site.open_hint(anna, "life", 1));
    site.ok(site.open_editorial(anna, "life"));
    let failed = site.sent(anna, "life", "WA", 0);
    let allowed = |pupil: &Viewer| site.ok(site.problem(pupil, "life")).help.allowed;

    let work = site.give(strict.clone(), window(5, 10));
    assert_eq!(site.refuses(site.own_sheet(anna, work)), "school-no-assignment");
    assert_eq!(allowed(anna), Allowed::ALL);
    let shift = |opens, due| {
        let plan = plan(strict.clone(), &[(*class, window(opens, due))]);
        site.ok(site.change_assignment(olga, work, &plan));
    };

    shift(-10, 10);
    site.give(terms(), window(-10, 10));
    let help = site.ok(site.problem(anna, "life")).help;
    assert_eq!((help.hints.en, help.hints_left, help.has_editorial), (Some(Vec::new()), 0, false));
    assert_eq!(site.refuses(site.open_hint(anna, "life", 1)), "school-help-off");
    assert_eq!(site.refuses(site.open_editorial(boris, "life")), "school-help-off");
    assert_eq!(site.refuses(site.editorial(anna, "life")), "school-help-off");
    let status = |viewer| site.ok(site.submission(viewer, failed)).explanation_status;
    assert_eq!([status(anna), status(olga)], [ExplanationStatus::None, ExplanationStatus::Done]);
    site.ok(site.open_hint(anna, "cities", 1));

    shift(-10, -5);
    let early = site.set_own_window(olga, work, id(anna), extended_to(-7));
    assert_eq!(site.refuses(early), "school-early-extension");
    site.ok(site.set_own_window(olga, work, id(anna), extended_to(5)));
    assert_eq!([allowed(anna), allowed(boris)], [none, Allowed::ALL]);
    let due = |pupil| site.ok(site.due_with_problem(pupil, "life", 5)).len();
    assert_eq!([due(anna), due(boris)], [2, 1]);
    site.ok(site.archive_class(olga, *class, true));
    assert_eq!((allowed(anna), due(anna)), (Allowed::ALL, 0));
}

fn a_hidden_problem_opens_with_its_assignment(database: &Database) {
    let site = School::open(database);
    let [loner] = site.store.pupils(["loner"]);
    site.ok(site.set_hidden(OPERATOR, "life", true));
    site.give(terms(), window(5, 10));
    assert_eq!(site.refuses(site.problem(&site.anna, "life")), "archive-no-problem");
    let work = site.give(terms(), window(-5, 10));
    site.sent(&site.anna, "life", "AC", 0);
    site.ok(site.next_problem(&site.anna, "life"));
    assert_eq!(site.ok(site.own_sheet(&site.anna, work)).lines[0].points(), Some(100.0));
    assert_eq!(site.refuses(site.problem(&loner, "life")), "archive-no-problem");
}

fn each_class_is_ranked_by_its_own_clock(database: &Database) {
    let site = School::open(database);
    let School { olga, pavel, anna, boris, class, .. } = &site;
    let [vera, gleb] = site.store.pupils(["vera", "gleb"]);
    let (second, foreign) = (site.create_class(olga, "7B"), site.create_class(pavel, "8A"));
    let (second, foreign) = (site.ok(second), site.ok(foreign));
    site.enrol(olga, second, &[&vera]);
    site.enrol(pavel, foreign, &[&gleb]);
    let classes = [(*class, window(-100, -50)), (second, window(-40, 5)), (foreign, window(-9, 5))];
    let contest = |format| plan(Terms { format, public_standings: true, ..terms() }, &classes);
    assert_eq!(site.refuses(site.give_assignment(olga, &contest(Format::Icpc))), "school-no-class");
    let work = site.ok(site.give_assignment(OPERATOR, &contest(Format::Icpc)));
    assert_eq!(site.refuses(site.delete_assignment(olga, work)), "school-shared-assignment");

    let start =
        |class: usize, minute: i64| classes[class].1.opens_at.as_millisecond() + minute * 60_000;
    for (pupil, problem, verdict, at) in [
        (anna, "life", "CE", start(0, 1)),
        (anna, "life", "WA", start(0, 2)),
        (anna, "life", "AC", start(0, 10)),
        (anna, "mirror", "TLE", start(0, 11)),
        (boris, "life", "AC", start(0, -1)),
        (boris, "life", "AC", start(0, 60)),
        (boris, "mirror", "TLE", start(0, 12)),
        (&vera, "life", "AC", start(1, 25)),
    ] {
        let id = site.sent(pupil, problem, verdict, 0);
        database.run(&format!("UPDATE submissions SET created_at = {at} WHERE id = {id}"));
    }
    let table = |viewer| {
        let ranking = site.ok(site.ranking(viewer, work));
        let row = |it: &kletka_archive::school::Place| {
            let login = &ranking.sheet.lines[it.line].pupil.login;
            format!("{} {login} {}", it.rank.unwrap_or(0), it.penalty_minutes)
        };
        ranking.places.iter().map(row).collect::<Vec<_>>()
    };
    assert_eq!(table(olga), ["1 vera 25", "2 anna 30", "3 boris 0", "0 gleb 0"]);
    assert_eq!(table(anna), table(olga));
    assert_eq!(table(pavel), table(olga));
    site.ok(site.change_assignment(OPERATOR, work, &contest(Format::Points)));
    assert_eq!(table(olga), ["1 anna 0", "1 vera 0", "3 boris 0", "0 gleb 0"]);

    let mistakes = site.ok(site.mistakes(&site.ok(site.sheet(olga, work, None))));
    let found: Vec<_> =
        mistakes.iter().map(|it| (it.problem, &it.cause, it.pupils.len())).collect();
    assert_eq!(found, [(1, &Cause::Verdict(Verdict::TimeLimit), 2)]);
}

fn work_is_late_for_the_assignment_that_was_due_last(database: &Database) {
    let site = School::open(database);
    let School { olga, pavel, anna, class, .. } = &site;
    let club = site.ok(site.create_class(pavel, "Club"));
    site.enrol(pavel, club, &[anna]);
    let give = |teacher, class, title: &str, window| {
        let terms = Terms { title: title.into(), ..terms() };
        site.ok(site.give_assignment(teacher, &plan(terms, &[(class, window)])));
    };
    give(pavel, club, "Second", window(-10, 20));
    give(olga, *class, "First", window(-10, 10));
    give(olga, *class, "Not yet open", window(60, 90));
    for (problem, minutes) in [("life", 5), ("life", 15), ("life", 25), ("rotate", 25)] {
        site.sent(anna, problem, "WA", minutes);
    }
    let missed = |viewer: &Viewer| -> Vec<String> {
        let query = SubmissionQuery { everyone: viewer.is_staff(), ..SubmissionQuery::default() };
        let oldest_first = site.ok(site.submissions(viewer, &query)).items.into_iter().rev();
        oldest_first.map(|entry| entry.late_for.unwrap_or_default()).collect()
    };
    assert_eq!(missed(anna), ["", "", "Second", ""]);
    assert_eq!(missed(olga), ["", "First", "First", ""]);
    site.ok(site.archive_class(pavel, club, true));
    assert_eq!(missed(anna), ["", "First", "First", ""]);
}
