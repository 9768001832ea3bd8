//! A class logging in at the bell, the live board of a school against that of one teacher, and a
//! pupil's pages late in the year against early in it.
//!
//! `cargo bench --bench school`; add `-- small` for a quick try.

// The tests' helpers have more than is needed here.
#![allow(dead_code)]

mod measure;
#[path = "../tests/site/site.rs"]
mod site;
#[path = "../tests/site/visitor.rs"]
mod visitor;

use std::sync::Barrier;
use std::thread;
use std::time::Duration;

use kletka_testing::Database;
use measure::{chosen_words, median, milliseconds, timed};
use serde_json::Value;
use site::{Site, settled, solution, submit, wait_for_languages};
use visitor::{Reply, Visitor};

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

struct School {
    site: Site,
    /// In the first class.
    pupil: Visitor,
    database: Database,
}

/// Every class has every assignment. All of them are running and have the same problems, which is
/// the most work for a pupil's pages. Each pupil has `tries` attempts at each problem, and half of
/// the last ones are accepted. Every attempt carries a copy of one real report with its explanation.
fn school(classes: usize, assignments: usize, tries: usize) -> School {
    let database = Database::sqlite();
    let site = Site::with(database.machine(), &[]);
    wait_for_languages(&site.admin, &["python"]);
    let wrong = solution("life", "wrong/negative_index.py");
    settled(&site.admin, &submit(&site.admin, "life", &wrong)).says("data-hint");
    let pupil = site.pupil("anna");
    let numbers = |count: usize| {
        format!(
            "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})"
        )
    };
    let others = classes * CLASS_SIZE - 1;
    let [each_class, each_pupil, each_assignment, each_try] =
        [classes, others, assignments, tries].map(numbers);
    let slugs = PROBLEMS.join("', '");
    database.run(&format!(
        "{each_class} INSERT INTO classes (id, teacher_id, name, name_folded, archived, created_at)
             SELECT n, 1, n || 'A', n || 'a', 0, 0 FROM numbers;
         {each_pupil} INSERT INTO people (login, login_folded, name, name_folded, role, created_at)
             SELECT 'p' || n, 'p' || n, 'Ученик ' || n, 'ученик ' || n, 'pupil', 0 FROM numbers;
         INSERT INTO enrolments (class_id, person_id, position, joined_at)
             SELECT 1 + (id - 2) % {classes}, id, id, 0 FROM people WHERE role = 'pupil';
         {each_assignment} INSERT INTO assignments (id, title, format, hints, editorials,
                 counterexamples, review, public_standings, for_three, for_four, for_five, created_at)
             SELECT n, 'Grids ' || n, 'homework', 1, 1, 1, 0, 0, 40, 60, 85, 0 FROM numbers;
         INSERT INTO assignment_classes
             SELECT assignments.id, classes.id, 0, NULL, 0, 0 FROM assignments, classes;
         INSERT INTO assignment_problems SELECT assignments.id, problems.id, problems.id, 100
             FROM assignments, problems WHERE slug IN ('{slugs}');
         INSERT INTO participants (assignment_id, person_id, class_id, opens_at)
             SELECT assignment_id, person_id, class_id, 0
             FROM assignment_classes JOIN enrolments USING (class_id);
         {each_try} INSERT INTO submissions
             (person_id, problem_id, language, after_editorial, created_at, verdict, score, max_score)
             SELECT person_id, problem_id, 'python', 0, n, IIF(is_right, 'AC', 'WA'), 100 * is_right, 100
             FROM (SELECT n, person_id, problem_id, n = {tries} AND (person_id + problem_id) % 2 = 0 AS is_right
                   FROM numbers, enrolments, assignment_problems WHERE assignment_id = 1) ORDER BY n;
         INSERT INTO submission_bodies (submission_id, source, report)
             SELECT id, source, report FROM submissions, submission_bodies
             WHERE submission_id = 1 AND id > 1;"
    ));
    site.admin.get(BOARD).is(200).says(&format!("Ученик {others}<")).says("id=\"mistakes\"");
    School { site, pupil, database }
}

/// Prints the median times of a page in the small school and in the large one.
fn compare(page: &str, schools: &[School; 2], rounds: usize, open: impl Fn(&School) -> Reply) {
    let mut times: [Vec<Duration>; 2] = Default::default();
    // In turns, so that both meet the same load.
    for _ in 0..rounds {
        for (school, times) in schools.iter().zip(&mut times) {
            times.push(timed(|| open(school).is(200)).1);
        }
    }
    let [small, large] = times.map(median);
    println!(
        "{page}: {:.1} ms and {:.1} ms, {:.1} times as long",
        milliseconds(small),
        milliseconds(large),
        large.div_duration_f64(small),
    );
}

fn board(classes: [usize; 2], rounds: usize) {
    let schools = classes.map(|count| school(count, 1, 3));
    let [few, many] = classes.map(|count| count * CLASS_SIZE);
    let page = format!("the board, for {few} pupils and for {many}");
    compare(&page, &schools, rounds, |school| school.site.admin.get(BOARD));
}

/// One class, with `assignments` and `tries`, and then with ten times as many of both.
fn pupils_pages(assignments: usize, tries: usize, rounds: usize) {
    let schools = [1, 10].map(|times| school(1, assignments * times, tries * times));
    let [small, large] = schools.each_ref().map(|school| {
        let [given, sent] = ["assignments", "submissions"].map(|it| school.database.count(it));
        format!("{given} assignments and {sent} submissions")
    });
    println!("a pupil's pages, with {small}, and with {large}");
    for (page, path) in [
        ("  the home page", "/"),
        ("  a problem's page", "/problems/life"),
        ("  the list of all assignments", "/assignments"),
    ] {
        compare(page, &schools, rounds, |school| school.pupil.get(path).says("Grids "));
    }
}

fn main() {
    if chosen_words().iter().any(|word| word == "small") {
        log_in_at_once(5);
        board([1, 2], 1);
        pupils_pages(2, 1, 1);
    } else {
        log_in_at_once(30);
        board([3, 30], 15);
        pupils_pages(20, 18, 31);
    }
}
