//! Which problems can be deleted, and what is left of one.

use kletka_testing::Database;

use super::{SUM, home, judged, publish, sum_folder};
use crate::school::{assignment_form, create_class, give};
use crate::site::{Site, log_in};
use crate::visitor::{Reply, Visitor};

fn delete(teacher: &Visitor, slug: &str) -> Reply {
    teacher.send(&teacher.get(&home(slug)).form(&format!("{}/delete", home(slug))))
}

fn only_an_unused_problem_is_deleted(database: &Database) {
    let site = Site::with(database.machine(), &[]);
    let (admin, kletka) = (&site.admin, &site.kletka);
    sum_folder(kletka, "sum");
    for slug in ["mistake", "solved", "given"] {
        kletka.run(&["import", "sum", "--slug", slug]).succeeds();
    }
    let stale_form = admin.get(&home("solved")).form(&format!("{}/delete", home("solved")));
    publish(admin, "solved").never_says("Delete the problem");
    admin.send(&stale_form).is(409).says("Hide it before");
    judged(admin, "solved", SUM).says("100 of 100");
    kletka.run(&["hide", "solved"]).succeeds();
    delete(admin, "solved").is(409).says("solutions have been sent");

    let class = create_class(admin, "7A");
    give(admin, &assignment_form(admin, &class, "given"));
    delete(admin, "given").is(409).says("part of the assignment “Grids”");

    let problem = admin.get("/problems/mistake").is(200);
    let run = problem.form("/problems/mistake").with("language", "python").with("source", SUM);
    admin.send(&run.with("intent", "run").with("input", "1 2")).is(200);
    assert_eq!((database.count("runs"), database.count("drafts") > 0), (1, true));
    // It has to notice by itself.
    let machine = database.machine();
    let second_server = machine.serve(&["--workers", "0"]);
    let other = Visitor::new(&second_server.url);
    log_in(&other, &other.get("/login"), "admin").is(303);
    other.get("/problems/mistake").is(200);
    delete(admin, "mistake").goes_to("/authoring");
    for teacher in [admin, &other] {
        teacher.get("/problems/mistake").is(404);
        teacher.get(&home("mistake")).is(404);
        teacher.get("/problems/given").is(200);
        teacher.get("/problems/cities").is(200);
    }
    database.assert_counters_are_right();

    kletka.run(&["import", "sum", "--slug", "mistake"]).succeeds();
    judged(&other, "mistake", SUM).says("100 of 100");
}

#[test]
fn problems_are_deleted_in_sqlite() {
    only_an_unused_problem_is_deleted(&Database::sqlite());
}

#[test]
fn problems_are_deleted_in_postgres() {
    only_an_unused_problem_is_deleted(&Database::postgres());
}
