//! Workers of two releases on one database.

use kletka_archive::Status;

use crate::support::{Database, Puppet, Store, sum};

on_both! { a_worker_leaves_the_jobs_of_another_release_alone }

fn a_worker_leaves_the_jobs_of_another_release_alone(database: &Database) {
    sum::import(&database.kletka);
    let site = Store::open(database);
    let [anna] = site.pupils(["anna"]);
    database.run("UPDATE site SET built_in_fingerprint = 'another'");
    let built_in = site.send(&anna, "mirror", "AC built in");
    site.send(&anna, sum::SLUG, "AC of an unknown kind");
    database.run("UPDATE jobs SET task = 'foretell' WHERE submission_id = 2");
    let imported = site.send(&anna, sum::SLUG, "AC imported");
    let judge = site.hire(Puppet::default());
    site.settled(imported);
    assert_eq!(site.ok(site.submission(&anna, built_in)).entry.status, Status::Queued);

    site.ok(site.sync_course());
    site.settled(built_in);
    assert_eq!(judge.begun(2), ["AC imported", "AC built in"]);
    assert_eq!(database.count("jobs WHERE attempts = 0"), 1);
}
