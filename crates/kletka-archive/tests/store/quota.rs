//! How much one account may store in a day.

use kletka_archive::{DraftEdit, ErrorKind, MAX_SOURCE_BYTES};

use crate::support::{Database, Store, program};

on_both! {
    a_day_s_bytes_are_limited,
    a_day_s_long_drafts_are_limited,
    a_day_s_submissions_and_comments_are_limited,
}

const REFUSAL: &str = "archive-daily-submissions";
const A_DAY_EARLIER: &str = "SET created_at = created_at - 24 * 60 * 60 * 1000";

fn blob_of(bytes: usize, database: &Database) -> String {
    match database.url {
        Some(_) => format!("CAST(repeat('a', {bytes}) AS BYTEA)"),
        None => format!("zeroblob({bytes})"),
    }
}

fn a_day_s_long_drafts_are_limited(database: &Database) {
    let site = Store::open(database);
    let [anna] = site.pupils(["anna"]);
    let draft_of = |bytes| DraftEdit { text: "#".repeat(bytes), ..Default::default() };
    site.ok(site.save_draft(&anna, "cities", &draft_of(MAX_SOURCE_BYTES)));
    database.run(&format!("UPDATE drafts SET source = {}", blob_of(16 << 20, database)));
    let refusal = site.refuses(site.save_draft(&anna, "perimeter", &draft_of((16 << 10) + 1)));
    assert_eq!(refusal, "archive-daily-drafts");
    site.ok(site.save_draft(&anna, "perimeter", &draft_of(16 << 10)));
}

fn a_day_s_bytes_are_limited(database: &Database) {
    let site = Store::open(database);
    let [anna, boris] = site.pupils(["anna", "boris"]);
    let set_first_report = |bytes| {
        let report = blob_of(bytes, database);
        database.run(&format!(
            "UPDATE submission_bodies SET report = {report} WHERE submission_id = 1"
        ));
    };
    site.send(&anna, "cities", "AC");
    set_first_report(64 << 20);
    for _ in 1..50 {
        site.send(&anna, "cities", "AC");
    }
    assert_eq!(site.refuses(site.submit(&anna, program("cities", "AC"))), REFUSAL);
    database.run("DELETE FROM jobs");
    // Leaves room for one program of the largest size.
    set_first_report((64 << 20) - MAX_SOURCE_BYTES);
    site.send(&anna, "cities", &"#".repeat(MAX_SOURCE_BYTES));

    let refusal = site.wait(site.submit(&anna, program("cities", "AC"))).unwrap_err();
    assert_eq!((refusal.kind, &*refusal.message.code), (ErrorKind::TooMany, REFUSAL));
    assert_eq!(refusal.retry_after.unwrap().as_secs().div_ceil(60 * 60), 24);
    assert_eq!(database.count("submissions"), 51);
    site.send(&boris, "cities", "AC");
    database.run(&format!("UPDATE submissions {A_DAY_EARLIER} WHERE id = 1"));
    site.send(&anna, "cities", "AC");
}

fn a_day_s_submissions_and_comments_are_limited(database: &Database) {
    let site = Store::open(database);
    let [anna] = site.pupils(["anna"]);
    let olga = &site.people(&["olga"], "admin")[0];
    let first = site.send(&anna, "cities", "AC");
    database.run(
        "WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 4998)
         INSERT INTO submissions (person_id, problem_id, language, after_editorial, created_at)
         SELECT person_id, problem_id, language, 0, created_at FROM submissions, copies;
         INSERT INTO submission_bodies (submission_id, source)
         SELECT id, source FROM submissions, submission_bodies WHERE id <> submission_id",
    );
    site.send(&anna, "cities", "AC");
    assert_eq!(site.refuses(site.submit(&anna, program("cities", "AC"))), REFUSAL);

    site.ok(site.comment(olga, first, "1", None));
    database.run(
        "INSERT INTO comments (submission_id, author_id, body, seen, created_at)
         SELECT submissions.id, author_id, body, 0, comments.created_at FROM comments, submissions
         LIMIT 1998",
    );
    site.ok(site.comment(olga, first, "2000", None));
    assert_eq!(site.refuses(site.comment(olga, first, "2001", None)), "archive-daily-comments");
    database.run(&format!("UPDATE comments {A_DAY_EARLIER}"));
    site.ok(site.comment(olga, first, "2001", None));
}
