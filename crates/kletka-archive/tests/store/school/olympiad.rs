//! An olympiad of two teachers' classes and a guest, from the first start to the protocol.

use std::sync::Arc;

use kletka_archive::school::{Allowed, AwardThresholds, Format, Guest, Terms};
use kletka_archive::{DraftEdit, ProblemQuery, Standing, SubmissionQuery, Viewer};
use kletka_problem::Locale;

use crate::support::school::{School, id, in_minutes, plan, terms, window};
use crate::support::{Database, OPERATOR};

on_both! {
    everybody_shares_one_table_until_the_protocol,
    a_test_hides_earlier_work_and_a_freeze_hides_others_verdicts,
}

fn everybody_shares_one_table_until_the_protocol(database: &Database) {
    let site = School::open(database);
    let School { olga, pavel, anna, boris, class, .. } = &site;
    let [vera, gleb, dina] = site.store.pupils(["vera", "gleb", "dina"]);
    let other = site.ok(site.create_class(pavel, "8A"));
    site.enrol(pavel, other, &[&vera, &gleb]);
    site.ok(site.set_hidden(OPERATOR, "life", true));
    let terms = Terms {
        format: Format::Points,
        allowed: Allowed::NONE,
        public_standings: true,
        duration_minutes: Some(60),
        freeze_minutes: Some(20),
        ..terms()
    };
    let mut olympiad = plan(terms, &[(*class, window(-200, 200)), (other, window(-200, 30))]);
    let work = site.ok(site.give_assignment(OPERATOR, &olympiad));

    site.ok(site.invite_guests(OPERATOR, work, true, Locale::En));
    let guests = site.ok(site.class_named(OPERATOR, "Guests: Grids", None)).unwrap().id;
    let code = site.ok(site.class_code(OPERATOR, guests)).unwrap();
    site.ok(site.join_class(&dina, &code));
    let guest = Guest::parse("7", "Lyceum").unwrap();
    site.ok(site.introduce_guest(&dina, &site.ok(site.invitation(&code)), &guest));
    olympiad.classes.push((guests, window(-200, 200)));

    // Before the start there are no problems to read, and nothing sent counts.
    assert_eq!(site.refuses(site.problem(anna, "life")), "archive-no-problem");
    assert!(site.ok(site.own_sheet(anna, work)).assignment.problems.is_empty());
    site.sent(boris, "mirror", "AC", 0);
    let minutes_for = |pupil| {
        let own = site.ok(site.start_assignment(pupil, work));
        assert_eq!(site.ok(site.start_assignment(pupil, work)), own);
        own.ends_at().unwrap().duration_since(own.opens_at).as_mins()
    };
    assert_eq!([anna, &dina, &gleb].map(minutes_for)[..2], [60, 60]);
    assert!((25..=31).contains(&minutes_for(&vera)), "her class's window closes sooner");

    site.ok(site.ask_jury(anna, work, "Is the board square?"));
    site.ok(site.ask_jury(&vera, work, "My mouse is broken"));
    let asked = site.ok(site.jury_messages(pavel, work));
    site.ok(site.answer_question(pavel, work, asked[1].id, "Yes", true));
    site.ok(site.make_announcement(olga, work, "Lunch is at noon"));
    let messages = |viewer| site.ok(site.jury_messages(viewer, work));
    assert_eq!([olga, anna, &vera, &dina, boris].map(|it| messages(it).len()), [3, 2, 3, 2, 1]);
    assert!(messages(&dina).iter().all(|message| message.asker_name.is_none()));

    site.sent(anna, "life", "AC", 5);
    site.sent(&dina, "life", "AC", 5);
    site.sent(&dina, "mirror", "AC", 50);
    site.sent(&vera, "life", "WA", 1);
    site.sent(&gleb, "life", "AC", 1);
    site.sent(anna, "mirror", "AC", 70);
    let foreign = site.disqualify(olga, work, id(&gleb), Some("Phone"));
    assert_eq!(site.refuses(foreign), "archive-no-person");
    site.ok(site.disqualify(pavel, work, id(&gleb), Some("Phone")));
    let rest = ["3 vera 8A 0", "- boris 7A 0", "- gleb 8A 100"];
    let frozen = [&["1 anna 7A 100", "1 dina Lyceum 100"][..], &rest].concat();
    let real = [&["1 dina Lyceum 200", "2 anna 7A 100"][..], &rest].concat();
    for (viewer, table) in [(olga, &real), (pavel, &real), (boris, &frozen), (&dina, &frozen)] {
        assert_eq!(&site.standings_for(viewer, work), table);
    }
    let [one, another] = [anna, &vera].map(|viewer| site.ok(site.ranking(viewer, work)));
    assert!(Arc::ptr_eq(&one, &another), "the standings are computed once");
    assert_eq!(one.places[0].upsolved_score, 100.0, "upsolving is frozen too");
    site.ok(site.lift_freeze(OPERATOR, work, true));
    assert_eq!(site.standings_for(boris, work), real);
    assert_eq!(site.ok(site.ranking(boris, work)).places[1].upsolved_score, 200.0);

    let thresholds = [(Some(7), AwardThresholds::parse("200", "100").unwrap())];
    site.ok(site.set_award_thresholds(OPERATOR, work, &thresholds));
    let csv = site.ok(site.protocol(pavel, work)).spreadsheet(Locale::En).csv().unwrap();
    let expected = [
        "1;dina;7;Lyceum;100;100;200;winner",
        "2;anna;7;7A;100;;100;prize-winner",
        "1;vera;8;8A;0;;0;participant",
        ";gleb;8;8A;100;;100;disqualified",
    ];
    assert_eq!(String::from_utf8(csv).unwrap().lines().skip(1).collect::<Vec<_>>(), expected);

    // One whose own time is up gets no editorial while others can still start.
    let long_ago = in_minutes(-100).as_millisecond();
    database.run(&format!(
        "UPDATE participants SET started_at = {long_ago} WHERE person_id = {}",
        id(anna)
    ));
    site.ok(site.change_assignment(OPERATOR, work, &olympiad));
    assert!(site.line(work, anna).window.is_over());
    assert_eq!(site.refuses(site.editorial(anna, "life")), "school-help-off");
    olympiad.classes.iter_mut().for_each(|(_, times)| *times = window(-200, -10));
    site.ok(site.change_assignment(OPERATOR, work, &olympiad));
    assert_eq!(site.refuses(site.start_assignment(boris, work)), "school-too-late-to-start");
    assert_eq!(site.ok(site.problem(boris, "life")).help.allowed, Allowed::ALL);
}

fn a_test_hides_earlier_work_and_a_freeze_hides_others_verdicts(database: &Database) {
    let site = School::open(database);
    let School { olga, anna, boris, class, .. } = &site;
    let earlier = site.sent(anna, "life", "AC earlier", -60);
    let unsent =
        DraftEdit { language: "python".into(), text: "unsent".into(), ..Default::default() };
    site.ok(site.save_draft(anna, "life", &unsent));
    database.run(&format!("UPDATE drafts SET saved_at = {}", in_minutes(-60).as_millisecond()));
    let listed = |viewer: &Viewer| {
        let query = ProblemQuery { search: "life".into(), limit: 100, ..Default::default() };
        let found = site.ok(site.problems(viewer, &query)).items;
        found.into_iter().find(|entry| entry.slug == "life").unwrap()
    };
    let in_public = || {
        site.ok(site.refit_ratings());
        let entry = listed(&Viewer::Guest);
        (entry.accepted, entry.rejected, entry.rating)
    };
    let before = in_public();

    // A tick that vanished before the start would name the olympiad's problems.
    let points = Terms { format: Format::Points, public_standings: true, ..terms() };
    let terms = Terms { duration_minutes: Some(30), freeze_minutes: Some(30), ..points.clone() };
    let mut olympiad = plan(terms, &[(*class, window(-10, 100))]);
    let work = site.ok(site.give_assignment(olga, &olympiad));
    assert_eq!(listed(anna).standing, Standing::Solved);
    for pupil in [anna, boris] {
        site.ok(site.start_assignment(pupil, work));
    }
    let page = site.ok(site.problem(anna, "life"));
    assert_eq!([listed(anna).standing, page.entry.standing], [Standing::Untried; 2]);
    assert!(page.is_ever_solved && page.drafts.main().is_none() && !page.help.editorial_open);
    assert_eq!(site.ok(site.profile(anna)).solved, 0);
    assert_eq!(site.refuses(site.source(anna, earlier)), "school-earlier-work-closed");
    assert_eq!(site.ok(site.submissions(anna, &SubmissionQuery::default())).items, []);
    site.ok(site.source(olga, earlier));

    // Each sees their own verdicts, and nothing else moves, not even another contest's table.
    let rival = site.give(points, window(-10, 100));
    site.settled(site.send(anna, "life", "WA"));
    site.settled(site.send(boris, "life", "AC"));
    assert_eq!(listed(anna).standing, Standing::Tried { best_score: 0.0 });
    assert_eq!(listed(boris).standing, Standing::Solved);
    assert_eq!(site.ok(site.own_sheet(boris, work)).lines[0].solved(), 1);
    assert_eq!(site.standings_for(anna, rival), ["1 anna 7A 0", "1 boris 7A 0"]);
    assert_eq!(in_public(), before);
    site.ok(site.delete_assignment(olga, rival));

    // The freeze outlasts the olympiad, but the earlier work comes back.
    let shift = |table: &str, column: &str| {
        database.run(&format!("UPDATE {table} SET {column} = {column} - 3600000"));
    };
    shift("submissions", "created_at");
    shift("participants", "started_at");
    olympiad.classes[0].1 = window(-70, -10);
    site.ok(site.change_assignment(olga, work, &olympiad));
    site.ok(site.update_frozen_submissions());
    site.ok(site.rebuild(OPERATOR));
    assert_eq!([anna, boris].map(|pupil| listed(pupil).standing), [Standing::Solved; 2]);
    assert_eq!(site.ok(site.source(anna, earlier)).text, "AC earlier");
    assert_eq!(site.ok(site.problem(anna, "life")).drafts.besides("WA")[0].source, "unsent");
    assert_eq!(in_public(), before);
    site.ok(site.lift_freeze(olga, work, true));
    let (accepted, rejected, rating) = in_public();
    assert!((accepted, rejected) == (2, 1) && rating < before.2);
    database.assert_counters_are_right();
    site.ok(site.lift_freeze(olga, work, false));
    assert_eq!(in_public(), before);
}
