//! Who goes next, and what happens to a job whose worker fails.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use kletka_archive::{ErrorKind, ExplanationStatus, NewSubmission, Program, Status, Work, Worker};
use kletka_judge::Verdict;

use crate::support::{Database, OPERATOR, Puppet, Store, program, wait_until};

on_both! {
    twenty_programs_of_one_pupil_delay_another_by_one_at_most,
    newcomers_cannot_starve_a_pupil_with_several_programs,
    a_pupil_has_a_limited_share_of_the_queue,
    rejudges_and_explanations_yield_to_fresh_submissions,
    an_overdue_explanation_goes_before_waiting_verdicts,
    a_backlog_neither_delays_nor_interrupts_another_pupil_s_explanation,
    programs_sent_one_by_one_cannot_keep_interrupting_an_explanation,
    a_pile_of_explanations_waits_for_the_only_one_of_another_pupil,
    the_result_of_a_worker_that_came_back_too_late_is_dropped,
    retries_are_capped_and_cost_the_pupil_nothing,
    a_job_that_one_machine_has_no_room_for_holds_nobody_up,
    a_worker_takes_only_its_languages,
    a_preview_waits_its_turn_beside_the_other_jobs_of_its_submission,
}

fn twenty_programs_of_one_pupil_delay_another_by_one_at_most(database: &Database) {
    let site = Store::open(database);
    let [anna, boris] = site.pupils(["anna", "boris"]);
    let loops: Vec<_> = (0..20).map(|it| site.send(&anna, "cities", &format!("AC {it}"))).collect();
    let judge = site.hire(Puppet::held());
    let place = |id| site.ok(site.submission(OPERATOR, id)).place;
    for round in 0..4 {
        assert_eq!(judge.begun(2 * round + 1).last().unwrap(), &format!("AC {round}"));
        let id = site.send(&boris, "cities", "AC boris");
        assert_eq!([place(loops[round]), place(id)], [None, Some(1)]);
        assert_eq!([place(loops[round + 1]), place(loops[19])], [Some(2), Some(20 - round)]);
        judge.allow(1);
        assert_eq!(judge.begun(2 * round + 2).last().unwrap(), "AC boris");
        judge.allow(1);
    }
    judge.begun(9);
    let queue = site.ok(site.queue_state(OPERATOR));
    assert_eq!((queue.waiting, queue.running, queue.workers.len()), (15, 1, 1));
    assert_eq!(queue.recent.unwrap().count, 8);
}

fn newcomers_cannot_starve_a_pupil_with_several_programs(database: &Database) {
    let site = Store::open(database);
    let crowd = site.crowd(9);
    for source in ["AC first", "AC second"] {
        site.send(&crowd[0], "cities", source);
    }
    let judge = site.hire(Puppet::held());
    // Two arrive for each one that is judged.
    for (judged, pair) in crowd[1..].chunks(2).enumerate() {
        judge.begun(judged + 1);
        for pupil in pair {
            site.send(pupil, "cities", "AC newcomer");
        }
        judge.allow(1);
    }
    assert_eq!(judge.begun(5)[..4], ["AC first", "AC newcomer", "AC newcomer", "AC second"]);
}

fn a_pupil_has_a_limited_share_of_the_queue(database: &Database) {
    let site = Store::open(database);
    let [anna, boris] = site.pupils(["anna", "boris"]);
    let ids: Vec<_> = (0..50).map(|_| site.send(&anna, "cities", "AC")).collect();
    let refused = site.wait(site.submit(&anna, program("cities", "AC"))).unwrap_err();
    assert!(refused.kind == ErrorKind::TooMany && refused.retry_after.is_some());
    assert_eq!(database.count("submissions"), 50);
    site.send(&boris, "cities", "AC");

    site.hire(Puppet::held()).allow(1);
    site.settled(ids[0]);
    site.send(&anna, "cities", "AC");
}

fn rejudges_and_explanations_yield_to_fresh_submissions(database: &Database) {
    let site = Store::open(database);
    let [anna, boris] = site.pupils(["anna", "boris"]);
    let judge = site.hire(Puppet { explains_slowly: AtomicBool::new(true), ..Puppet::default() });
    let old = site.send(&anna, "cities", "AC old");
    site.settled(old);
    let wrong = site.send(&anna, "cities", "WA");
    judge.begun(3);
    let waiting = site.ok(site.submission(&anna, wrong));
    assert_eq!(waiting.entry.status, Status::Done);
    assert_eq!(waiting.explanation_status, ExplanationStatus::Pending);

    site.ok(site.rejudge(OPERATOR, old));
    site.settled(site.send(&boris, "cities", "AC fresh"));
    judge.explains_slowly.store(false, Ordering::Relaxed);
    assert_eq!(judge.begun(6), ["AC old", "WA", "why WA", "AC fresh", "why WA", "AC old"]);
    assert_eq!(site.settled(wrong).explanation_status, ExplanationStatus::Done);
}

fn an_overdue_explanation_goes_before_waiting_verdicts(database: &Database) {
    let site = Store::open(database);
    let crowd = site.crowd(4);
    for (pupil, source) in crowd.iter().zip(["WA", "AC 1", "AC 2", "AC 3"]) {
        site.send(pupil, "cities", source);
    }
    let judge = site.hire(Puppet::held());
    judge.allow(1);
    assert_eq!(judge.begun(2), ["WA", "AC 1"]);
    database.run("UPDATE jobs SET created_at = created_at - 31000");
    judge.allow(3);
    assert_eq!(judge.begun(5)[2..], ["why WA", "AC 2", "AC 3"]);
}

fn a_backlog_neither_delays_nor_interrupts_another_pupil_s_explanation(database: &Database) {
    let site = Store::open(database);
    let [anna, boris, clara] = site.pupils(["anna", "boris", "clara"]);
    for _ in 0..49 {
        site.send(&anna, "cities", "TLE");
    }
    let wrong = site.send(&boris, "cities", "WA");
    let judge = site.hire(Puppet { explains_slowly: AtomicBool::new(true), ..Puppet::held() });
    judge.allow(2);
    assert_eq!(judge.begun(3), ["TLE", "WA", "why WA"]);

    // Clara's program interrupts it, but Anna's fiftieth does not.
    site.send(&anna, "cities", "TLE");
    judge.allow(2);
    site.send(&clara, "cities", "AC");
    assert_eq!(judge.begun(6)[3..], ["TLE", "AC", "why WA"]);
    judge.explains_slowly.store(false, Ordering::Relaxed);
    assert_eq!(site.settled(wrong).explanation_status, ExplanationStatus::Done);
    assert_eq!(judge.begun(7)[6], "TLE");
}

fn programs_sent_one_by_one_cannot_keep_interrupting_an_explanation(database: &Database) {
    let site = Store::open(database);
    let [anna, boris] = site.pupils(["anna", "boris"]);
    let judge = site.hire(Puppet { explains_slowly: AtomicBool::new(true), ..Puppet::default() });
    let wrong = site.send(&boris, "cities", "WA");
    for interruptions in 0..5 {
        assert_eq!(judge.begun(2 * interruptions + 2).last().unwrap(), "why WA");
        site.settled(site.send(&anna, "cities", "AC"));
    }
    judge.begun(12);
    let sixth = site.send(&anna, "cities", "AC");
    // Time for an interruption, if one were to come.
    std::thread::sleep(Duration::from_millis(500));
    judge.explains_slowly.store(false, Ordering::Relaxed);
    site.settled(sixth);
    site.settled(wrong);
    assert_eq!(judge.begun(13)[11..], ["why WA", "AC"]);
}

fn a_pile_of_explanations_waits_for_the_only_one_of_another_pupil(database: &Database) {
    let site = Store::open(database);
    let [anna, boris] = site.pupils(["anna", "boris"]);
    for _ in 0..3 {
        site.send(&anna, "cities", "TLE");
    }
    let judge = site.hire(Puppet { explains_slowly: AtomicBool::new(true), ..Puppet::default() });
    assert_eq!(judge.begun(4), ["TLE", "TLE", "TLE", "why TLE"]);
    site.send(&boris, "cities", "WA");
    assert_eq!(judge.begun(6)[4..], ["WA", "why WA"]);
}

fn the_result_of_a_worker_that_came_back_too_late_is_dropped(database: &Database) {
    let site = Store::open(database);
    let [anna] = site.pupils(["anna"]);
    let before = database.results_revision();
    let paused = site.hire(Puppet { insists_on: Some(Verdict::TimeLimit), ..Puppet::held() });
    let id = site.send(&anna, "cities", "AC");
    paused.begun(1);
    let other = site.hire(Puppet::held());
    // The first worker's heartbeat may get in between.
    wait_until("the job to pass on", || {
        database.run("UPDATE jobs SET lease_until = 0 WHERE attempts = 1");
        database.count("jobs WHERE attempts = 2") == 1
    });
    other.begun(1);

    // It has one slot, so once it begins this, it is through with the first.
    site.send(&anna, "cities", "AC next");
    paused.allow(1);
    paused.begun(2);
    assert_eq!(site.ok(site.submission(&anna, id)).entry.status, Status::Running);
    other.allow(1);
    assert_eq!(site.verdict(id), "AC");
    assert_eq!(database.results_revision() - before, 1);
}

fn retries_are_capped_and_cost_the_pupil_nothing(database: &Database) {
    let site = Store::open(database);
    let [anna] = site.pupils(["anna"]);
    let deadly = site.send(&anna, "cities", "AC, but five workers died of it");
    database.run("UPDATE jobs SET attempts = 5");
    let [failing, fine] = ["crash", "AC"].map(|source| site.send(&anna, "cities", source));
    let judge = site.hire(Puppet::default());
    assert_eq!([deadly, failing, fine].map(|id| site.verdict(id)), ["JE", "JE", "AC"]);
    assert_eq!(judge.begun(4), ["crash", "crash", "crash", "AC"]);

    // Nor does our failure in a rejudge take a verdict away.
    database.run("UPDATE submission_bodies SET source = (SELECT source FROM submission_bodies WHERE submission_id = 2)");
    site.ok(site.rejudge(OPERATOR, fine));
    assert_eq!((site.verdict(fine), judge.begun(7).len()), ("AC", 7));
    let entry = site.entry(&anna, "cities");
    assert_eq!((entry.accepted, entry.rejected), (1, 0));
}

fn a_job_that_one_machine_has_no_room_for_holds_nobody_up(database: &Database) {
    let site = Store::open(database);
    let [anna] = site.pupils(["anna"]);
    let [large, small] = ["AC large", "AC"].map(|source| site.send(&anna, "cities", source));
    site.hire(Puppet { has_no_room_for: Some("AC large"), ..Puppet::default() });
    assert_eq!(site.verdict(small), "AC");
    assert_eq!(database.count("jobs WHERE failures = 0"), 1);
    site.hire(Puppet::default());
    assert_eq!(site.verdict(large), "AC");
}

fn a_worker_takes_only_its_languages(database: &Database) {
    let site = Store::open(database);
    let [anna] = site.pupils(["anna"]);
    let written_in = |language: &str| {
        let source = format!("AC {language}").into_bytes();
        let file = Program { language: Some(language.into()), filename: None, source };
        site.submit(&anna, NewSubmission { work: Work::Program(file), ..program("cities", "") })
    };
    let [java, pascal, python] = ["java", "pascal", "python"].map(|it| site.ok(written_in(it)));
    let first = site.hire(Puppet::default());
    site.settled(python);
    let second = site.hire(Puppet { language: "pascal", ..Puppet::default() });
    site.settled(pascal);
    assert_eq!([first.begun(1), second.begun(1)], [["AC python"], ["AC pascal"]]);
    assert_eq!(site.refuses(written_in("java")), "archive-bad-language");

    let idle = site.ok(Worker::register(&site, Arc::new(Puppet::default()), 1));
    site.ok(idle.end_stranded_jobs(Duration::ZERO));
    assert_eq!(site.settled(java).report.unwrap().notes[0].code, "archive-judge-no-language");
}

fn a_preview_waits_its_turn_beside_the_other_jobs_of_its_submission(database: &Database) {
    let site = Store::open(database);
    let [anna] = site.pupils(["anna"]);
    let judge = site.hire(Puppet::held());
    let old = site.send(&anna, "cities", "AC old");
    judge.allow(1);
    site.settled(old);
    site.send(&anna, "mirror", "AC busy");
    judge.begun(2);

    assert_eq!(site.ok(site.start_rejudge(OPERATOR, "cities")), 1);
    assert!(site.ok(site.submission(&anna, old)).is_settled(), "a pupil sees nothing of a preview");
    site.ok(site.rejudge(OPERATOR, old));
    site.send(&anna, "mirror", "AC fresh");
    judge.allow(3);
    assert_eq!(judge.begun(5)[2..], ["AC fresh", "AC old", "AC old"]);
    let pending = || site.ok(site.rejudge_preview(OPERATOR, "cities")).unwrap().pending;
    assert_eq!((site.verdict(old), pending()), ("AC", 1));
    judge.allow(1);
    site.wait_for_empty_queue();
    assert_eq!(pending(), 0);
}
