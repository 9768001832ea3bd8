//! Filling classes, and whose they are.

use kletka_archive::school::{ClassId, Terms};
use kletka_archive::{NewAccount, Role, SubmissionQuery, Viewer};

use crate::support::school::{School, extended_to, id, terms, window};
use crate::support::{Database, OPERATOR};

on_both! {
    a_list_adds_each_pupil_once_and_keeps_namesakes_apart,
    a_teacher_has_only_their_own_classes_and_pupils,
    a_deleted_pupil_leaves_nothing_behind,
}

fn a_list_adds_each_pupil_once_and_keeps_namesakes_apart(database: &Database) {
    let site = School::open(database);
    let class = site.ok(site.create_class(&site.olga, "7Б"));
    assert_eq!(site.refuses(site.create_class(&site.olga, " 7б ")), "school-class-exists");
    let names = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect::<Vec<_>>();
    let logins = || site.ok(site.pupils_logins(class));

    let list = names(&["Яшин Пётр", "Ким Анна", "Ким Анна"]);
    let add = || site.add_pupils(&site.olga, class, &list, None);
    let (first, second) = site.wait(async { tokio::join!(add(), add()) });
    let made: Vec<_> = [first, second].into_iter().flat_map(Result::unwrap).collect();
    assert_eq!(made.iter().filter(|pupil| pupil.password.is_some()).count(), 3);
    assert_eq!(logins(), ["yashin.p", "kim.a", "kim.a2"]);

    site.ok(site.add_pupils(&site.olga, class, &names(&["Бек Лев", "ПЕТР ЯШИН"]), None));
    assert_eq!(logins(), ["yashin.p", "kim.a", "kim.a2", "bek.l"]);
    let whole = names(&["Бек Лев", "Ким Анна", "Ким Анна", "Яшин Петр"]);
    site.ok(site.add_pupils(&site.olga, class, &whole, None));
    assert_eq!(logins(), ["bek.l", "kim.a", "kim.a2", "yashin.p"]);

    let slip = made.iter().find(|pupil| pupil.password.is_some()).unwrap();
    let session = site.ok(site.log_in(&slip.login, slip.password.as_ref().unwrap(), ""));
    let new =
        site.ok(site.reset_pupils_passwords(&site.olga, class, Some(session.person.id), None));
    assert_eq!(site.ok(site.session_viewer(&session.token)), Viewer::Guest);
    site.ok(site.log_in(&slip.login, new[0].password.as_ref().unwrap(), ""));

    site.ok(site.set_registration_open(OPERATOR, false));
    site.ok(site.allow_joining(&site.olga, class, true));
    let code = site.ok(site.class_code(&site.olga, class)).unwrap();
    let account =
        NewAccount { login: "eva".into(), name: "Ева Ли".into(), password: code.clone() };
    site.ok(site.register_in_class(&code.to_uppercase().replace('-', " "), &account, None));
    assert_eq!(logins().last().unwrap(), "eva");
    site.ok(site.archive_class(&site.olga, class, true));
    assert_eq!(site.refuses(site.join_class(&site.anna, &code)), "school-bad-code");
    site.ok(site.create_class(&site.olga, "7Б"));
    let back = site.archive_class(&site.olga, class, false);
    assert_eq!(site.refuses(back), "school-class-exists");
}

impl School<'_> {
    async fn pupils_logins(&self, class: ClassId) -> kletka_archive::Result<Vec<String>> {
        let pupils = self.archive.pupils(&self.olga, class).await?;
        Ok(pupils.into_iter().map(|pupil| pupil.login).collect())
    }
}

fn a_teacher_has_only_their_own_classes_and_pupils(database: &Database) {
    let site = School::open(database);
    let School { olga, pavel, anna, boris, class, .. } = &site;
    let [loner] = site.store.pupils(["loner"]);
    let (annas, loners) = (site.sent(anna, "life", "WA", 0), site.sent(&loner, "life", "WA", 0));
    let seen_by = |viewer| {
        let query = SubmissionQuery { everyone: true, ..SubmissionQuery::default() };
        site.ok(site.submissions(viewer, &query)).items.iter().map(|it| it.id).collect::<Vec<_>>()
    };
    assert_eq!((seen_by(olga), seen_by(pavel)), (vec![annas], vec![]));
    assert_eq!(seen_by(OPERATOR), [loners, annas]);
    assert_eq!(site.refuses(site.source(olga, loners)), "archive-no-submission");
    assert_eq!(site.refuses(site.source(pavel, annas)), "archive-no-submission");
    assert_eq!(site.refuses(site.rejudge(pavel, annas)), "archive-no-submission");
    assert_eq!(site.ok(site.classes(pavel)), []);

    let club = site.ok(site.create_class(pavel, "Club"));
    let away = site.move_pupil(olga, *class, id(boris), Some(club));
    assert_eq!(site.refuses(away), "school-no-class");
    site.enrol(pavel, club, &[anna]);
    assert_eq!(seen_by(pavel), [annas]);
    assert_eq!(site.refuses(site.delete_pupil(pavel, club, id(anna))), "school-shared-pupil");
    assert_eq!(site.refuses(site.delete_class(pavel, club)), "school-class-not-empty");
    site.ok(site.move_pupil(pavel, club, id(anna), None));
    site.ok(site.delete_class(pavel, club));

    site.ok(site.set_role(OPERATOR, id(boris), Role::Admin));
    let reset = site.reset_pupils_passwords(olga, *class, Some(id(boris)), None);
    assert_eq!(site.refuses(reset), "school-not-a-pupil");
    site.ok(site.hand_class_over(OPERATOR, *class, id(pavel)));
    assert_eq!((seen_by(olga), seen_by(pavel)), (vec![], vec![annas]));
}

fn a_deleted_pupil_leaves_nothing_behind(database: &Database) {
    let site = School::open(database);
    let School { olga, anna, boris, class, .. } = &site;
    let work = site.give(Terms { review: true, ..terms() }, window(-10, 10));
    site.sent(boris, "life", "AC", 0);
    site.sent(anna, "life", "WA", 0);
    let accepted = site.sent(anna, "life", "AC", 0);
    site.ok(site.review(olga, accepted, true));
    site.ok(site.comment(olga, accepted, "Good", None));
    site.ok(site.open_hint(anna, "life", 1));
    site.ok(site.set_mark(olga, work, id(anna), Some(5), "Neat"));
    site.ok(site.set_own_window(olga, work, id(anna), extended_to(60)));
    let counters = || {
        let entry = site.entry(olga, "life");
        (entry.accepted, entry.rejected)
    };
    assert_eq!(counters(), (2, 1));

    site.ok(site.delete_pupil(olga, *class, id(anna)));
    assert_eq!(counters(), (1, 0));
    database.assert_counters_are_right();
    for table in ["comments", "reviews", "marks", "help_taken"] {
        assert_eq!(database.count(table), 0, "{table}");
    }
    for table in ["submissions", "submission_bodies", "drafts", "enrolments", "participants"] {
        assert_eq!(database.count(table), 1, "{table}");
    }
    assert_eq!(database.count("people WHERE login = 'anna'"), 0);
}
