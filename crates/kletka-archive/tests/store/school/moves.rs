//! Results stay where they were earned, whoever joins or leaves a class.

use std::collections::HashMap;

use kletka_archive::school::{Allowed, AssignmentId, ClassId, Format, Terms, Window};
use kletka_archive::{NewAccount, SubmissionId, Viewer};
use kletka_problem::Locale;

use crate::support::school::{School, extended_to, id, in_minutes, plan, terms, window};
use crate::support::{Database, OPERATOR, account};

on_both! {
    marks_stay_in_their_class_and_in_the_pupils_sight,
    a_test_keeps_its_standings_and_each_pupils_window,
    joining_a_second_class_gives_no_second_sitting,
    a_former_teacher_reads_only_what_was_sent_to_their_class,
    a_move_exchanges_only_what_is_not_begun,
    a_newcomer_gets_a_finished_assignment_only_from_the_teacher,
    whoever_misses_the_last_seat_gets_no_account,
}

fn test() -> Terms {
    Terms { format: Format::Points, public_standings: true, ..terms() }
}

impl School<'_> {
    fn all_marks(&self, class: ClassId) -> Vec<String> {
        let csv = self.ok(self.class_marks(&self.olga, class, Locale::En)).csv().unwrap();
        String::from_utf8(csv).unwrap().lines().skip(1).map(str::to_owned).collect()
    }

    fn assignments_of(&self, pupil: &Viewer) -> Vec<AssignmentId> {
        self.ok(self.own_sheets(pupil)).iter().map(|sheet| sheet.assignment.id).collect()
    }

    fn can_read(&self, teacher: &Viewer, submission: SubmissionId) -> bool {
        self.wait(self.source(teacher, submission)).is_ok()
    }
}

fn marks_stay_in_their_class_and_in_the_pupils_sight(database: &Database) {
    let site = School::open(database);
    let School { olga, anna, boris, class, .. } = &site;
    let other = site.ok(site.create_class(olga, "7B"));
    let work = site.give(terms(), window(-60, -30));
    site.sent(anna, "life", "AC", -40);
    site.ok(site.give_marks(olga, work, None, &HashMap::from([(id(anna), 3)])));
    site.ok(site.set_mark(olga, work, id(boris), Some(4), "Oral"));

    site.ok(site.move_pupil(olga, *class, id(anna), Some(other)));
    assert_eq!(site.all_marks(*class), ["1;boris;4", ";anna;3"]);
    assert_eq!(site.all_marks(other), ["1;anna"]);
    site.ok(site.move_pupil(olga, *class, id(boris), None));
    assert_eq!(site.all_marks(*class), [";anna;3", ";boris;4"]);
    for (pupil, mark) in [(anna, 3), (boris, 4)] {
        let line = site.ok(site.own_sheets(pupil)).remove(0).lines.remove(0);
        assert_eq!((line.given.unwrap().mark, line.handout.class), (mark, *class));
    }
    assert_eq!(site.refuses(site.delete_class(olga, *class)), "school-class-not-empty");

    site.ok(site.set_mark(olga, work, id(anna), Some(5), "Appeal"));
    site.ok(site.move_pupil(olga, other, id(anna), Some(*class)));
    assert_eq!(site.all_marks(*class), ["1;anna;5", ";boris;4"]);
    let annas = format!("enrolments WHERE person_id = {}", id(anna));
    assert_eq!(database.count(&annas), 3);
    assert_eq!(database.count(&format!("{annas} AND left_at IS NULL")), 1);
}

fn a_test_keeps_its_standings_and_each_pupils_window(database: &Database) {
    let site = School::open(database);
    let School { olga, anna, boris, class, .. } = &site;
    let [vera, gleb] = site.store.pupils(["vera", "gleb"]);
    let other = site.ok(site.create_class(olga, "7B"));
    site.enrol(olga, *class, &[&gleb]);
    site.enrol(olga, other, &[&vera]);
    let mut both = plan(test(), &[(*class, window(-100, -60)), (other, window(-20, 20))]);
    let test = site.ok(site.give_assignment(olga, &both));
    site.sent(anna, "life", "AC", -90);
    site.sent(anna, "mirror", "AC", -80);
    site.sent(boris, "life", "AC", -70);

    // Anna wrote it with 7A. Gleb missed it, and can still write it with 7B.
    for pupil in [anna, &gleb] {
        site.ok(site.move_pupil(olga, *class, id(pupil), Some(other)));
    }
    site.sent(&gleb, "mirror", "AC", 0);
    // Vera is moved in the middle of it, and finishes in her own time.
    site.ok(site.move_pupil(olga, other, id(&vera), Some(*class)));
    site.sent(&vera, "life", "AC", 0);
    site.ok(site.move_pupil(olga, *class, id(boris), None));
    let expected = ["1 anna 7A 200", "2 boris 7A 100", "2 gleb 7B 100", "2 vera 7B 100"];
    for viewer in [olga, anna, boris] {
        assert_eq!(site.standings_for(viewer, test), expected);
    }

    both.terms.title = "Renamed".into();
    site.ok(site.change_assignment(olga, test, &both));
    assert_eq!(site.standings_for(olga, test), expected);
}

fn joining_a_second_class_gives_no_second_sitting(database: &Database) {
    let site = School::open(database);
    let School { olga, anna, class, .. } = &site;
    let other = site.ok(site.create_class(olga, "7B"));
    let both = plan(test(), &[(*class, window(-100, -60)), (other, window(-20, 20))]);
    let test = site.ok(site.give_assignment(olga, &both));
    site.enrol(olga, other, &[anna]);
    site.sent(anna, "life", "AC", 0);
    let line = site.line(test, anna);
    assert_eq!((line.handout.class, line.points().unwrap_or(0.0)), (*class, 0.0));
}

fn a_former_teacher_reads_only_what_was_sent_to_their_class(database: &Database) {
    let site = School::open(database);
    let School { olga, pavel, anna, class, .. } = &site;
    let work = site.give(Terms { review: true, ..terms() }, window(-10, 10));
    let (reviewed, practice) =
        (site.sent(anna, "life", "AC", -5), site.sent(anna, "cities", "WA", -5));
    site.ok(site.move_pupil(olga, *class, id(anna), None));
    assert!(!site.can_read(pavel, reviewed));
    let club = site.ok(site.create_class(pavel, "Club"));
    site.enrol(pavel, club, &[anna]);

    let in_time = site.sent(anna, "mirror", "WA", 5);
    let unrelated = site.sent(anna, "cities", "AC", 5);
    let afterwards = site.sent(anna, "mirror", "AC", 60);
    let sent = [reviewed, practice, in_time, unrelated, afterwards];
    assert_eq!(sent.map(|id| site.can_read(olga, id)), [true, true, true, false, false]);
    assert_eq!(sent.map(|id| site.can_read(pavel, id)), [true; 5]);

    site.ok(site.review(olga, reviewed, true));
    site.ok(site.comment(anna, reviewed, "Thank you", None));
    site.ok(site.comment(anna, afterwards, "Is this better?", None));
    let unread = site.ok(site.unread_comments(olga));
    assert_eq!(unread.iter().map(|it| it.submission).collect::<Vec<_>>(), [reviewed]);
    let line = site.line(work, anna);
    assert_eq!((line.points(), line.late_points()), (Some(100.0), None));
    assert_eq!((line.cells[1].shown, line.cells[1].unread), (Some(in_time), None));

    let reset = site.reset_pupils_passwords(olga, *class, Some(id(anna)), None);
    assert_eq!(site.refuses(reset), "archive-no-person");
    assert_eq!(site.refuses(site.delete_pupil(pavel, club, id(anna))), "school-shared-pupil");
}

fn a_move_exchanges_only_what_is_not_begun(database: &Database) {
    let site = School::open(database);
    let School { olga, anna, boris, class, .. } = &site;
    let other = site.ok(site.create_class(olga, "7B"));
    let no_hints = Terms { allowed: Allowed { hints: false, ..Allowed::ALL }, ..terms() };
    let endless = site.give(no_hints, Window { due_at: None, ..window(-10, 0) });
    let coming = site.give(test(), window(10, 20));
    let theirs = site.ok(site.give_assignment(olga, &plan(terms(), &[(other, window(-10, 10))])));
    site.sent(anna, "life", "WA", -5);
    let has_hints = |pupil| site.ok(site.problem(pupil, "life")).help.allowed.hints;
    assert!(!has_hints(anna));

    for pupil in [anna, boris] {
        site.ok(site.move_pupil(olga, *class, id(pupil), Some(other)));
    }
    assert_eq!(site.assignments_of(anna), [theirs, endless]);
    assert_eq!(site.assignments_of(boris), [theirs]);
    assert!(site.ok(site.sheet(olga, coming, None)).lines.is_empty());
    assert_eq!(site.ok(site.agenda(anna, 5)).sheets.len(), 1);
    assert!(has_hints(anna));

    // The move was a mistake.
    site.ok(site.move_pupil(olga, other, id(boris), Some(*class)));
    assert_eq!(site.assignments_of(boris), [endless]);
    assert!(!site.line(coming, boris).has_left);
    site.enrol(olga, *class, &[anna]);
    let agenda = site.ok(site.agenda(anna, 1));
    assert_eq!((agenda.sheets[0].assignment.id, agenda.left_out), (theirs, 1));
    assert!(!has_hints(anna));
}

fn a_newcomer_gets_a_finished_assignment_only_from_the_teacher(database: &Database) {
    let site = School::open(database);
    let School { olga, pavel, class, .. } = &site;
    let [vera, gleb, loner] = site.store.pupils(["vera", "gleb", "loner"]);
    let mut finished = plan(test(), &[(*class, window(-60, -30))]);
    let work = site.ok(site.give_assignment(olga, &finished));
    site.enrol(olga, *class, &[&vera, &gleb]);
    site.ok(site.change_assignment(OPERATOR, work, &finished));
    let newcomers = || {
        let pupils = site.ok(site.newcomers(olga, work, Some(*class)));
        pupils.into_iter().map(|pupil| pupil.login).collect::<Vec<_>>()
    };
    assert_eq!(newcomers(), ["gleb", "vera"]);
    assert_eq!(site.standings_for(olga, work), ["- anna 7A 0", "- boris 7A 0"]);
    assert_eq!(site.refuses(site.own_sheet(&vera, work)), "school-no-assignment");

    assert_eq!(site.refuses(site.admit_newcomer(pavel, work, id(&vera))), "school-no-assignment");
    assert_eq!(site.refuses(site.admit_newcomer(olga, work, id(&loner))), "archive-no-person");
    site.ok(site.admit_newcomer(olga, work, id(&vera)));
    site.ok(site.set_own_window(olga, work, id(&vera), extended_to(30)));
    site.sent(&vera, "life", "AC", 0);
    assert_eq!(site.line(work, &vera).points(), Some(100.0));

    // A new deadline for the class reaches everybody, and shortens no extension.
    finished.classes[0].1.due_at = Some(in_minutes(10));
    site.ok(site.change_assignment(olga, work, &finished));
    assert!(newcomers().is_empty());
    assert_eq!([&vera, &gleb].map(|pupil| site.line(work, pupil).is_extended()), [true, false]);
}

fn whoever_misses_the_last_seat_gets_no_account(database: &Database) {
    let site = School::open(database);
    let School { olga, class, .. } = &site;
    database.run(&format!(
        "WITH RECURSIVE numbers(n) AS (SELECT 3 UNION ALL SELECT n + 1 FROM numbers WHERE n < 999)
         INSERT INTO people (login, login_folded, name, name_folded, role, created_at)
         SELECT 'p' || n, 'p' || n, 'Crowd', 'crowd', 'pupil', 0 FROM numbers;
         INSERT INTO enrolments (class_id, person_id, position, joined_at)
         SELECT {class}, id, id, 0 FROM people WHERE name = 'Crowd'"
    ));
    let code = site.ok(site.class_code(olga, *class)).unwrap();
    let register = async |login: &str| {
        let account = NewAccount { name: login.into(), ..account(login) };
        site.register_in_class(&code, &account, None).await.is_ok()
    };
    let (vera, gleb) = site.wait(async { tokio::join!(register("vera"), register("gleb")) });
    assert_ne!(vera, gleb);
    assert_eq!(database.count("people WHERE login IN ('vera', 'gleb')"), 1);

    let (other, boris) = (site.ok(site.create_class(olga, "7B")), id(&site.boris));
    site.ok(site.move_pupil(olga, *class, boris, Some(other)));
    assert!(site.wait(register("dina")));
    let back = site.move_pupil(olga, other, boris, Some(*class));
    assert_eq!(site.refuses(back), "school-class-full");
}
