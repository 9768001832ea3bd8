//! Taking what pupils send, and showing it to the right people.

use kletka_archive::{
    ErrorKind, MAX_SOURCE_BYTES, NewRun, NewSubmission, Program, Standing, SubmissionQuery, Viewer,
    Work,
};

use crate::support::{Database, Puppet, Store, program, wait_for};

on_both! {
    a_request_sent_twice_is_stored_once,
    what_is_no_program_is_no_attempt,
    a_source_comes_back_unchanged_to_its_author_alone,
    answers_are_judged_at_once_and_cannot_be_guessed_through,
}

fn file(name: &str, source: &[u8]) -> NewSubmission {
    let file = Program { language: None, filename: Some(name.into()), source: source.into() };
    NewSubmission { work: Work::Program(file), ..program("cities", "") }
}

fn a_request_sent_twice_is_stored_once(database: &Database) {
    let site = Store::open(database);
    let [anna, boris] = site.pupils(["anna", "boris"]);
    let keyed = |source| NewSubmission { key: Some("key".into()), ..program("cities", source) };
    let send = || site.submit(&anna, keyed("AC"));
    let (first, second, third) = site.wait(async { tokio::join!(send(), send(), send()) });
    let id = first.unwrap();
    assert_eq!([second.unwrap(), third.unwrap()], [id; 2]);
    assert_eq!([database.count("submissions"), database.count("jobs")], [1, 1]);

    assert_eq!(site.refuses(site.submit(&anna, keyed("WA"))), "archive-key-reused");
    assert_ne!(site.ok(site.submit(&boris, keyed("AC"))), id);
    // A pupil who goes back to the form and edits the program sends the same key again.
    let [sent, edited] = ["AC", "WA"].map(|source| site.ok(site.submit_form(&anna, keyed(source))));
    assert_ne!(sent, edited);
}

fn what_is_no_program_is_no_attempt(database: &Database) {
    let site = Store::open(database);
    let [anna] = site.pupils(["anna"]);
    for (new, code) in [
        (file("a.py", b" \r\n"), "judge-source-empty"),
        (file("a.exe", b"MZ\x90\0\0\0"), "judge-source-executable"),
        (file("a.py", &vec![b'#'; MAX_SOURCE_BYTES + 1]), "archive-large-source"),
        (file("a.unknown", b"print(1)"), "archive-no-language"),
        (program("life-by-hand", "print(1)"), "archive-needs-answer"),
    ] {
        assert_eq!(site.refuses(site.submit(&anna, new)), code);
    }
    let guest = site.submit(&Viewer::Guest, program("cities", "AC"));
    assert_eq!(site.refuses(guest), "archive-log-in-first");

    site.hire(Puppet::default());
    let Work::Program(program) = program("cities", "RE").work else { unreachable!() };
    let run = NewRun {
        problem: Some("cities".into()),
        program,
        input: Some("1\0".into()),
        is_traced: false,
    };
    let run = site.ok(site.start_run(&anna, run));
    assert_eq!(wait_for("a run", || site.ok(site.run(&anna, run)).outcome).verdict.code(), "RE");
    assert_eq!(site.entry(&anna, "cities").standing, Standing::Untried);
    assert_eq!(database.count("submissions"), 0);
}

fn a_source_comes_back_unchanged_to_its_author_alone(database: &Database) {
    let site = Store::open(database);
    let [anna, boris] = site.pupils(["anna", "boris"]);
    let cp1251 = b"{ \xcf\xf0\xe8\xe2\xe5\xf2, \xec\xe8\xf0 }\r\nbegin end.\r\n";
    let id = site.ok(site.submit(&anna, file("C:\\work\\SOL.PAS", cp1251)));
    let source = site.ok(site.source(&anna, id));
    assert_eq!((&*source.filename, &source.bytes[..]), ("SOL.PAS", &cp1251[..]));
    assert_eq!(source.text, "{ Привет, мир }\nbegin end.\n");
    let draft = |pupil| site.ok(site.problem(pupil, "cities")).drafts.main().cloned();
    assert_eq!(
        draft(&anna).map(|it| (it.language, it.source)),
        Some(("pascal".into(), source.text))
    );

    assert_eq!(draft(&boris), None);
    assert_eq!(site.refuses(site.source(&boris, id)), "archive-no-submission");
    assert_eq!(site.refuses(site.submission(&boris, id)), "archive-no-submission");
    assert!(site.ok(site.submissions(&boris, &SubmissionQuery::default())).items.is_empty());
    let everyone = SubmissionQuery { everyone: true, ..Default::default() };
    assert_eq!(site.refuses(site.submissions(&boris, &everyone)), "archive-staff-only");
}

fn answers_are_judged_at_once_and_cannot_be_guessed_through(database: &Database) {
    let site = Store::open(database);
    let [anna] = site.pupils(["anna"]);
    let variant =
        || site.ok(site.problem(&anna, "perimeter-by-hand")).ready_variant().cloned().unwrap();
    let right = variant().answer;
    assert_eq!(variant().input, variant().input);
    let send = |typed: &str| {
        let new =
            NewSubmission { work: Work::Answer(typed.into()), ..program("perimeter-by-hand", "") };
        site.wait(site.submit(&anna, new))
    };
    for _ in 0..5 {
        assert_eq!(site.verdict(send("1").unwrap()), "WA");
    }
    let refused = send(&right).unwrap_err();
    assert!(refused.kind == ErrorKind::TooMany && refused.retry_after.is_some());

    database.run("UPDATE submissions SET created_at = 0");
    assert_eq!(site.verdict(send(&format!(" {right}\r\n")).unwrap()), "AC");
    database.assert_counters_are_right();
}
