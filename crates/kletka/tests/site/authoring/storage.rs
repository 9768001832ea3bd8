//! Packages in the database: separate machines, the cache, and what is collected.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use kletka_testing::{Database, Server};

use super::{SUM, ask_to_verify, create, finished, home, judged, save, sum_folder};
use crate::site::{PATIENCE, Site};

#[test]
fn a_worker_with_few_rights_and_its_own_disk_verifies_and_judges() {
    let database = Database::postgres();
    let site = Site::with(database.machine(), &["--workers", "0"]);
    let slug = &create(&site.admin, "Sum", "code");
    save(&site.admin, slug, "tests", &[("new_input", "20 22"), ("solution", SUM)]);
    ask_to_verify(&site.admin, slug, "publish");
    site.admin.get(&home(slug)).says("waiting for a judge");
    site.guest().get("/problems/sum").is(404);
    // This one is hidden while its verification waits, and has to stay so.
    sum_folder(&site.kletka, "withdrawn");
    site.kletka.run(&["import", "withdrawn"]).succeeds();
    ask_to_verify(&site.admin, "withdrawn", "publish");
    site.kletka.run(&["hide", "withdrawn"]).succeeds();

    let (role, restricted) = database.new_role();
    database.kletka.run(&["database", "grant-worker", &role]).succeeds();
    let _worker = Server::spawn(restricted.kletka.command(&["worker"]));
    finished(&site.admin, &home(slug)).says("Pupils see version 2");
    site.guest().get("/problems/sum").is(200).says("\n42\n</pre>");
    finished(&site.admin, &home("withdrawn")).says("no errors");
    site.guest().get("/problems/withdrawn").is(404);
    for machine in [&site.kletka, &restricted.kletka] {
        fs::remove_dir_all(machine.data().join("cache")).unwrap();
    }
    site.guest().get("/problems/sum").is(200).says("\n42\n</pre>");
    judged(&site.pupil("petya"), slug, SUM).says("100 of 100");

    let path = "/problems/sum/rejudge";
    site.admin.send(&site.admin.get(path).form(path)).is(303);
    finished(&site.admin, path).says("would change: 0 of 1").never_says("could not be judged");
}

#[test]
fn a_large_file_comes_back_whole_and_a_cut_copy_is_not_believed() {
    let database = Database::sqlite();
    let kletka = &database.kletka;
    sum_folder(kletka, "sum");
    let numbers: Vec<String> = (0..200_000).map(|number| number.to_string()).collect();
    let input = numbers.join(" ") + "\n";
    kletka.file("sum/3.in", &input);
    kletka.file("sum/3.out", "19999900000\n");
    kletka.file("sum.py", SUM);
    kletka.run(&["import", "sum"]).succeeds();
    let chunks = database.count("blob_chunks");
    kletka.run(&["import", "sum", "--slug", "twin"]).succeeds();
    assert_eq!(database.count("blob_chunks"), chunks, "equal files are stored once");

    kletka.run(&["judge", "twin", "sum.py"]).succeeds();
    for copy in fs::read_dir(kletka.data().join("cache/blobs")).unwrap() {
        fs::write(copy.unwrap().path(), "7").unwrap();
    }
    kletka.run(&["judge", "twin", "sum.py"]).succeeds();
}

#[test]
fn a_stored_package_with_a_newly_known_fault_opens_and_blames_no_pupil() {
    let database = Database::sqlite();
    let site = Site::with(database.machine(), &[]);
    sum_folder(&site.kletka, "sum");
    site.kletka.run(&["import", "sum"]).succeeds();
    save(&site.admin, "sum", "files", &[("path", "3.in"), ("text", "1 1")]);
    // As if the release that imported it had seen nothing wrong in an input without an answer.
    database.run(
        "UPDATE site SET catalogue_revision = catalogue_revision + 1;
         UPDATE problems SET package = (SELECT package FROM problem_versions WHERE number = 2),
             revision = (SELECT catalogue_revision FROM site) WHERE slug = 'sum'",
    );
    site.admin.get("/problems/sum").is(200);
    judged(&site.admin, "sum", SUM);
    assert_eq!(database.count("submissions WHERE verdict = 'JE'"), 1);
}

fn only_what_nothing_names_is_collected(database: &Database) {
    let kletka = &database.kletka;
    sum_folder(kletka, "kept");
    kletka.run(&["import", "kept"]).succeeds();
    let kept = (database.count("blobs"), database.count("blob_chunks"));
    sum_folder(kletka, "gone");
    kletka.file("gone/1.in", "1 ".repeat(3_000_000));
    kletka.run(&["import", "gone"]).succeeds();
    // What an import that was killed before its last transaction leaves.
    database.run("DELETE FROM problem_versions WHERE id = 2; UPDATE blobs SET touched_at = 0");

    let _server = kletka.serve(&["--workers", "0"]);
    let start = Instant::now();
    while (database.count("blobs"), database.count("blob_chunks")) != kept {
        assert!(start.elapsed() < PATIENCE);
        sleep(Duration::from_millis(200));
    }
    kletka.run(&["export", "kept", "out"]).succeeds();
}

#[test]
fn blobs_are_collected_in_sqlite() {
    only_what_nothing_names_is_collected(&Database::sqlite());
}

#[test]
fn blobs_are_collected_in_postgres() {
    only_what_nothing_names_is_collected(&Database::postgres());
}
