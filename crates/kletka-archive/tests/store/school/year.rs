//! A school year: chosen pupils, a missed test, an exam, the register, colleagues and the next year.

use std::collections::HashMap;

use kletka_archive::school::{Format, Mark, OwnWindow, PeriodKey, Plan, Terms};
use kletka_archive::{Role, Standing, Status, SubmissionQuery, Viewer};
use kletka_judge::Verdict;
use kletka_problem::Locale;

use crate::support::school::{School, id, in_minutes, plan, terms, window};
use crate::support::{Database, OPERATOR};

on_both! {
    a_missed_test_stays_closed_and_an_exam_tells_nothing,
    a_term_is_marked_and_the_class_moves_up,
}

fn a_missed_test_stays_closed_and_an_exam_tells_nothing(database: &Database) {
    let site = School::open(database);
    let School { olga, anna, boris, class, .. } = &site;
    site.ok(site.set_hidden(OPERATOR, "life", true));
    let mut exam = plan(
        Terms { format: Format::Exam, public_standings: true, ..terms() },
        &[(*class, window(-10, 30))],
    );
    exam.points.insert("life".into(), 7);
    let work = site.ok(site.give_assignment(olga, &exam));
    // A homework with the same problem must not show what the exam hides.
    let homework = Plan { terms: terms(), chosen: vec![(*class, id(anna))], ..exam.clone() };
    let homework = site.ok(site.give_assignment(olga, &homework));
    assert_eq!(site.refuses(site.own_sheet(boris, homework)), "school-no-assignment");

    site.ok(site.set_absent(olga, work, id(boris), true));
    assert_eq!(site.refuses(site.problem(boris, "life")), "archive-no-problem");
    let own_start = |minutes| OwnWindow { opens_at: Some(in_minutes(minutes)), due_at: None };
    site.ok(site.set_own_window(olga, work, id(boris), own_start(60)));
    assert_eq!(site.refuses(site.problem(boris, "life")), "archive-no-problem");
    assert_eq!(site.refuses(site.ranking(boris, work)), "school-no-assignment");
    assert_eq!(site.ok(site.upcoming(boris)).len(), 1);
    let own = site.line(work, boris).window;
    assert_eq!((own.due_at.unwrap().duration_since(own.opens_at).as_secs() + 30) / 60, 40);
    site.ok(site.set_own_window(olga, work, id(boris), own_start(-1)));
    site.ok(site.problem(boris, "life"));

    let right = site.sent(anna, "life", "AC", 0);
    site.sent(anna, "mirror", "AC", 0);
    site.sent(anna, "mirror", "WA", 0);
    let broken = site.sent(anna, "life", "CE", 0);
    let seen = site.ok(site.submission(anna, right));
    assert_eq!((seen.entry.status, seen.entry.score, seen.report), (Status::Sealed, None, None));
    let listed = site.ok(site.submissions(anna, &SubmissionQuery::default())).items;
    let verdicts: Vec<_> = listed.iter().filter_map(|it| Some((it.id, it.verdict?))).collect();
    assert_eq!(verdicts, [(broken, Verdict::CompileError)]);
    let entry = site.entry(anna, "life");
    assert_eq!((entry.standing, entry.accepted), (Standing::Untried, 0));
    for sheet in site.ok(site.own_sheets(anna)) {
        assert_eq!(sheet.lines[0].solved(), 0);
    }
    assert_eq!(site.standings_for(boris, work), ["1 anna 7A 0", "- boris 7A 0"]);
    assert_eq!(site.standings_for(olga, work), ["1 anna 7A 7", "- boris 7A 0"]);

    // A later start of her own does not tell Anna her verdicts.
    site.ok(site.set_own_window(olga, work, id(anna), own_start(60)));
    site.ok(site.unseal_finished_exams());
    assert_eq!(site.ok(site.submission(anna, right)).entry.status, Status::Sealed);
    site.ok(site.set_own_window(olga, work, id(anna), OwnWindow::default()));

    let mut clocked = exam.clone();
    clocked.terms.duration_minutes = Some(20);
    let refusal = site.refuses(site.change_assignment(olga, work, &clocked));
    assert_eq!(refusal, "school-duration-after-work");
    assert_eq!(site.line(work, anna).points(), Some(7.0));

    database
        .run(&format!("UPDATE submissions SET created_at = {}", in_minutes(-8).as_millisecond()));
    exam.classes[0].1 = window(-10, -5);
    site.ok(site.change_assignment(olga, work, &exam));
    assert_eq!(site.ok(site.submission(anna, right)).entry.verdict, Some(Verdict::Accepted));
    site.ok(site.unseal_finished_exams());
    database.assert_counters_are_right();
    let late = site.sent(anna, "mirror", "AC", 0);
    let late_for = || site.ok(site.submission(anna, late)).entry.late_for;
    assert_eq!(late_for(), None, "it is in time for the homework");
    site.ok(site.delete_assignment(olga, homework));
    assert_eq!(late_for().as_deref(), Some("Grids"));
    let overdue = |problem| site.ok(site.due_with_problem(anna, problem, 5)).len();
    assert_eq!([overdue("life"), overdue("mirror")], [0, 1]);

    // A retake goes to everybody when its pupils are unticked, but not when they have left.
    let unticked = plan(terms(), &[(*class, window(-10, 30))]);
    let for_boris = Plan { chosen: vec![(*class, id(boris))], ..unticked.clone() };
    let [widened, deserted] = [(); 2].map(|()| site.ok(site.give_assignment(olga, &for_boris)));
    site.ok(site.change_assignment(olga, widened, &unticked));
    site.ok(site.own_sheet(anna, widened));
    site.ok(site.move_pupil(olga, *class, id(boris), None));
    for _ in 0..2 {
        site.ok(site.change_assignment(olga, deserted, &unticked));
        assert_eq!(site.refuses(site.own_sheet(anna, deserted)), "school-no-assignment");
    }
}

fn a_term_is_marked_and_the_class_moves_up(database: &Database) {
    let site = School::open(database);
    let School { olga, pavel, anna, boris, class, .. } = &site;
    site.ok(site.set_school_zone(olga, "Asia/Yekaterinburg"));
    let give = |title: &str, opens: &str, chosen: &[&Viewer]| {
        let mut times = window(0, 60);
        times.opens_at = opens.parse().unwrap();
        let mut plan = plan(Terms { title: title.into(), ..terms() }, &[(*class, times)]);
        plan.chosen = chosen.iter().map(|pupil| (*class, id(pupil))).collect();
        site.ok(site.give_assignment(olga, &plan))
    };
    let first = give("=Loops", "2020-09-10T08:00Z", &[]);
    let second = give("Test", "2020-10-31T18:59Z", &[]);
    let retake = give("Retake", "2020-10-31T18:59Z", &[boris]);
    // It is already November in the school.
    give("Next term", "2020-10-31T19:00Z", &[]);

    assert_eq!(site.refuses(site.sheet(pavel, first, None)), "school-no-assignment");
    site.ok(site.add_colleague(olga, *class, id(pavel)));
    site.sent(anna, "life", "AC", 0);
    site.ok(site.give_marks(pavel, first, None, &HashMap::from([(id(anna), 3)])));
    site.ok(site.set_mark(pavel, second, id(anna), Some(4), "Oral"));
    site.ok(site.set_absent(pavel, second, id(boris), true));
    site.ok(site.set_mark(olga, retake, id(boris), Some(5), "Oral"));
    assert_eq!(site.refuses(site.delete_pupil(pavel, *class, id(anna))), "school-not-in-charge");

    let [term, year]: [PeriodKey; 2] = ["2020-1", "2020-0"].map(|key| key.parse().unwrap());
    let marks = [(id(anna), Some(Mark::Number(4))), (id(boris), Some(Mark::NotAssessed))];
    site.ok(site.set_term_marks(olga, *class, term, &marks));
    let bad = [(id(boris), None), (id(anna), Some(Mark::Number(6)))];
    assert_eq!(site.refuses(site.set_term_marks(olga, *class, term, &bad)), "school-bad-mark");
    let table = |key| {
        let register = site.ok(site.class_register(olga, *class, Some(key), None));
        let csv = String::from_utf8(register.spreadsheet(Locale::Ru).csv().unwrap()).unwrap();
        csv.lines().map(str::to_owned).collect::<Vec<_>>()
    };
    let header = "\u{feff}№;Ученик;10.09 =Loops;31.10 Test;31.10 Retake;Средний балл;Итоговая";
    assert_eq!(table(term), [header, "1;anna;3;4;;3,5;4", "2;boris;;н;5;5;н/а"]);
    assert_eq!(table(year)[1..], ["1;anna;4;;;;4;", "2;boris;н/а;;;;;"]);

    let course = "robot".into();
    site.ok(site.set_class_course(olga, *class, &course, true));
    let next = site.ok(site.move_class_up(olga, *class, "8A"));
    assert!(site.ok(site.classes_with_course(olga, &course)).contains(&next));
    assert_eq!(
        site.ok(site.archive.pupils(pavel, next)),
        site.ok(site.archive.pupils(olga, *class))
    );
    let own = site.ok(site.own_registers(anna, Some(term)));
    let found: Vec<_> =
        own.iter().map(|it| (&*it.class_name, it.columns.len(), it.rows[0].mean())).collect();
    assert_eq!(found, [("8A", 0, None), ("7A", 2, Some(3.5))]);
    site.ok(site.remove_colleague(olga, next, id(pavel)));
    assert_eq!(site.ok(site.classes(pavel)), []);

    // A list finds the accounts of the teacher's own pupils, and of nobody else's.
    let names = ["Boris".to_owned(), "Anna".to_owned()];
    let offered = |teacher| {
        let preview = site.ok(site.preview_pupils(teacher, None, &names));
        let namesakes = preview.into_iter().flat_map(|pupil| pupil.namesakes);
        namesakes.map(|it| (it.id, it.is_likely)).collect::<Vec<_>>()
    };
    assert_eq!(offered(olga), [(id(boris), true), (id(anna), true)]);
    assert_eq!(offered(pavel), []);
    let foreign = site.ok(site.create_class(pavel, "9A"));
    assert_eq!(
        site.refuses(site.add_known_pupils(pavel, foreign, &[id(anna)])),
        "archive-no-person"
    );

    // A colleague cannot delete a shared pupil through a class of their own either.
    for shared in [*class, next] {
        site.ok(site.add_colleague(olga, shared, id(pavel)));
    }
    site.ok(site.add_known_pupils(pavel, foreign, &[id(anna)]));
    assert_eq!(site.refuses(site.delete_pupil(pavel, foreign, id(anna))), "school-shared-pupil");

    // Nor move a pupil out of the last class whose teachers can manage the account.
    site.ok(site.move_pupil(olga, *class, id(boris), None));
    let moved = site.move_pupil(pavel, next, id(boris), Some(foreign));
    assert_eq!(site.refuses(moved), "school-move-by-colleague");
    site.ok(site.rename_pupil(olga, next, id(boris), "Boris"));

    // Nor do they keep rights over the account once removed, whatever class they pass the pupil to.
    let rename = |teacher, class| site.rename_pupil(teacher, class, id(anna), "Anna");
    site.ok(rename(pavel, foreign));
    let club = site.ok(site.create_class(pavel, "Club"));
    site.ok(site.move_pupil(pavel, foreign, id(anna), Some(club)));
    site.ok(site.add_known_pupils(pavel, foreign, &[id(anna)]));
    let moved_up = site.ok(site.move_class_up(pavel, foreign, "10A"));
    for shared in [*class, next] {
        site.ok(site.remove_colleague(olga, shared, id(pavel)));
    }
    for own in [foreign, club, moved_up] {
        assert_eq!(site.refuses(rename(pavel, own)), "school-borrowed-pupil");
        for only in [Some(id(anna)), None] {
            let reset = site.reset_pupils_passwords(pavel, own, only, None);
            assert_eq!(site.refuses(reset), "school-borrowed-pupil");
        }
    }
    // A member who has become a teacher does not turn the refusal into an empty list.
    site.enrol(pavel, moved_up, &[boris]);
    site.ok(site.set_role(OPERATOR, id(boris), Role::Teacher));
    let reset = site.reset_pupils_passwords(pavel, moved_up, None, None);
    assert_eq!(site.refuses(reset), "school-borrowed-pupil");
    site.ok(rename(olga, next));
    // A pupil who types the code has chosen the class.
    site.enrol(pavel, club, &[anna]);
    site.ok(rename(pavel, club));
}
