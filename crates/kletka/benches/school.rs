//! A class logging in at the bell, and the live board of a school against that of one teacher.
//!
//! `cargo bench --bench school`; add `-- small` for a quick try.

// The tests' helpers have more than is needed here.
#![allow(dead_code)]

#[path = "../tests/common/mod.rs"]
mod common;
mod measure;
#[path = "../tests/site/site.rs"]
mod site;
#[path = "../tests/site/visitor.rs"]
mod visitor;

use std::sync::Barrier;
use std::thread;
use std::time::Duration;

use common::Database;
use measure::{chosen_words, median, milliseconds, timed};
use serde_json::Value;
use site::{Site, settled, solution, submit, wait_for_languages};

const CLASS_SIZE: usize = 28;
const PROBLEMS: [&str; 6] = ["life", "mirror", "rotate", "transpose", "perimeter", "saddle"];
const BOARD: &str = "/assignments/1";

fn log_in_at_once(count: usize) {
    let site = Site::without_judging();
    let names = ('а'..='я').take(count + 1).map(|letter| format!("Тестов Тест{letter}\n"));
    site.kletka.file("list.txt", names.collect::<String>());
    let made = site.kletka.run(&["class", "import", "7A", "list.txt", "--json"]).succeeds();
    let made: Value = serde_json::from_str(&made.stdout).unwrap();
    let (first, rest) = made["pupils"].as_array().unwrap().split_first().unwrap();
    let log_in = |pupil: &Value, bell: &Barrier| {
        let visitor = site.guest();
        let form = visitor.get("/login").form("/login");
        let form = ["login", "password"]
            .iter()
            .fold(form, |form, field| form.with(field, pupil[field].as_str().unwrap()));
        bell.wait();
        timed(|| visitor.send(&form).status == 303 && visitor.get("/profile").status == 200)
    };
    let (_, alone) = log_in(first, &Barrier::new(1));
    let bell = Barrier::new(rest.len());
    let results: Vec<_> = thread::scope(|scope| {
        let pupils: Vec<_> = rest.iter().map(|it| scope.spawn(|| log_in(it, &bell))).collect();
        pupils.into_iter().map(|pupil| pupil.join().unwrap()).collect()
    });
    let succeeded = results.iter().filter(|(is_in, _)| *is_in).count();
    let last = results.iter().map(|&(_, time)| time).max().unwrap();
    println!(
        "{succeeded} of {count} log-ins at once succeeded; the last took {:.0} ms, {:.1} times one alone",
        milliseconds(last),
        last.div_duration_f64(alone),
    );
    assert_eq!(succeeded, count);
}

/// Each pupil has three attempts at each problem, and half of the third ones are accepted. Every
/// attempt carries a copy of one real report with its explanation.
fn school(classes: usize) -> (Site, Database) {
    let database = Database::sqlite();
    let site = Site::with(database.machine(), &[]);
    wait_for_languages(&site.admin, &["python"]);
    let wrong = solution("life", "wrong_answer/negative_index.py");
    settled(&site.admin, &submit(&site.admin, "life", &wrong)).says("data-hint");
    let numbers = |count: usize| {
        format!(
            "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})"
        )
    };
    let (each_class, each_pupil, each_try) =
        (numbers(classes), numbers(classes * CLASS_SIZE), numbers(3));
    let slugs = PROBLEMS.join("', '");
    database.run(&format!(
        "{each_class} INSERT INTO classes SELECT n, 1, n || 'A', n || 'a', 0, 0 FROM numbers;
         {each_pupil} INSERT INTO people (login, login_folded, name, name_folded, role, created_at)
             SELECT 'p' || n, 'p' || n, 'Ученик ' || n, 'ученик ' || n, 'pupil', 0 FROM numbers;
         INSERT INTO class_pupils SELECT 1 + id % {classes}, id, id FROM people WHERE role = 'pupil';
         INSERT INTO assignments VALUES (1, 'Grids', 'homework', 1, 1, 1, 0, 0, 40, 60, 85, 0);
         INSERT INTO assignment_classes SELECT 1, id, 0, NULL FROM classes;
         INSERT INTO assignment_problems SELECT 1, id, id FROM problems WHERE slug IN ('{slugs}');
         {each_try} INSERT INTO submissions
             (person_id, problem_id, language, after_editorial, created_at, verdict, score, max_score)
             SELECT person_id, problem_id, 'python', 0, n, IIF(is_right, 'AC', 'WA'), 100 * is_right, 100
             FROM (SELECT n, person_id, problem_id, n = 3 AND (person_id + problem_id) % 2 = 0 AS is_right
                   FROM numbers, class_pupils, assignment_problems) ORDER BY n;
         INSERT INTO submission_bodies (submission_id, source, report)
             SELECT id, source, report FROM submissions, submission_bodies
             WHERE submission_id = 1 AND id > 1;"
    ));
    site.admin
        .get(BOARD)
        .is(200)
        .says(&format!("Ученик {}<", classes * CLASS_SIZE))
        .says("id=\"mistakes\"");
    (site, database)
}

fn main() {
    let is_small = chosen_words().iter().any(|word| word == "small");
    let (log_ins, classes, rounds) = if is_small { (5, [1, 2], 1) } else { (30, [3, 30], 15) };
    log_in_at_once(log_ins);

    let schools = classes.map(school);
    let mut times: [Vec<Duration>; 2] = Default::default();
    // In turns, so that both meet the same load.
    for _ in 0..rounds {
        for ((site, _), times) in schools.iter().zip(&mut times) {
            times.push(timed(|| site.admin.get(BOARD).is(200)).1);
        }
    }
    let [small, large] = times.map(median);
    let [few, many] = classes.map(|count| count * CLASS_SIZE);
    println!(
        "the board: {:.1} ms for {few} pupils and {:.1} ms for {many}, {:.1} times as long",
        milliseconds(small),
        milliseconds(large),
        large.div_duration_f64(small),
    );
}
