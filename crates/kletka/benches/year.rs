//! The register and the standings for ten times as many pupils, and what a change costs when many
//! have the standings open.
//!
//! `cargo bench --bench year`; add `-- small` for a quick try.

// The tests' helpers have more than is needed here.
#![allow(dead_code)]

mod measure;
#[path = "../tests/site/site.rs"]
mod site;
#[path = "../tests/site/visitor.rs"]
mod visitor;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use kletka_archive::{Archive, Config, Viewer};
use kletka_testing::Database;
use measure::{chosen_words, median, milliseconds, timed};
use site::Site;

const PROBLEMS: [&str; 6] = ["life", "mirror", "rotate", "transpose", "perimeter", "saddle"];
const ASSIGNMENTS: usize = 8;
const TRIES: usize = 2;
const REGISTER: &str = "/classes/1/register";
const STANDINGS: &str = "/assignments/1/standings";

struct School {
    site: Site,
    database: Database,
}

impl School {
    /// One class, larger than the site would allow, with a term's running tests. Every pupil has
    /// tried every problem, and has a mark for each test.
    fn new(pupils: usize) -> Self {
        let database = Database::sqlite();
        let site = Site::with(database.machine(), &["--workers", "0"]);
        let [each_pupil, each_assignment, each_try] = [pupils, ASSIGNMENTS, TRIES].map(|count| {
            format!("WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})")
        });
        let (slugs, far_future) = (PROBLEMS.join("', '"), 4_000_000_000_000_i64);
        database.run(&format!(
            "INSERT INTO classes (id, teacher_id, name, name_folded, archived, created_at)
                 VALUES (1, 1, '7A', '7a', 0, 0);
             {each_pupil} INSERT INTO people (login, login_folded, name, name_folded, role, created_at)
                 SELECT 'p' || n, 'p' || n, 'Ученик ' || n, 'ученик ' || n, 'pupil', 0 FROM numbers;
             INSERT INTO enrolments (class_id, person_id, position, joined_at)
                 SELECT 1, id, id, 0 FROM people WHERE role = 'pupil';
             {each_assignment} INSERT INTO assignments (id, title, format, hints, editorials,
                     counterexamples, review, public_standings, for_three, for_four, for_five, created_at)
                 SELECT n, 'Test ' || n, 'points', 0, 0, 0, 0, 1, 40, 60, 85, 0 FROM numbers;
             INSERT INTO assignment_classes (assignment_id, class_id, opens_at, due_at)
                 SELECT id, 1, 0, {far_future} FROM assignments;
             INSERT INTO assignment_problems (assignment_id, problem_id, position)
                 SELECT assignments.id, problems.id, problems.id FROM assignments, problems
                 WHERE slug IN ('{slugs}');
             INSERT INTO participants (assignment_id, person_id, class_id, opens_at, due_at)
                 SELECT assignment_id, person_id, class_id, opens_at, due_at
                 FROM assignment_classes JOIN enrolments USING (class_id);
             INSERT INTO marks SELECT assignment_id, person_id, class_id, 2 + person_id % 4, NULL, '', 0
                 FROM participants;
             {each_try} INSERT INTO submissions
                 (person_id, problem_id, language, after_editorial, created_at, verdict, score, max_score)
                 SELECT person_id, problem_id, 'python', 0, n, 'WA', person_id * problem_id * n % 100, 100
                 FROM numbers, enrolments, assignment_problems WHERE assignment_id = 1 ORDER BY n;"
        ));
        for page in [REGISTER, STANDINGS] {
            site.admin.get(page).is(200).says(&format!("Ученик {pupils}"));
        }
        Self { site, database }
    }

    /// Stands for a new verdict, so that the standings have to be computed again.
    fn change(&self) {
        self.database.run("UPDATE site SET results_revision = results_revision + 1");
    }
}

fn compare(name: &str, path: &str, schools: &[School; 2], rounds: usize) {
    let mut times: [Vec<Duration>; 2] = Default::default();
    // In turns, so that both meet the same load.
    for _ in 0..rounds {
        for (school, times) in schools.iter().zip(&mut times) {
            school.change();
            times.push(timed(|| school.site.admin.get(path).is(200)).1);
        }
    }
    let [small, large] = times.map(median);
    println!(
        "  {name}: {:.1} ms and {:.1} ms, {:.1} times as long",
        milliseconds(small),
        milliseconds(large),
        large.div_duration_f64(small),
    );
}

/// After each change, every viewer asks at once for what an open page asks for. Viewers who share
/// a computation get the same allocation, so the allocations are counted.
fn open_pages(school: &School, viewers: usize, changes: usize) {
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let database = &school.database;
    let config = Config { data: database.kletka.data(), database: database.url.clone() };
    let archive = runtime.block_on(Archive::open(&config, kletka_course::library())).unwrap();
    let viewer = |number: usize| {
        let login = format!("p{number}");
        Viewer::Person(
            runtime.block_on(archive.person_by_login(&Viewer::Operator, &login)).unwrap(),
        )
    };
    let viewers: Vec<_> = (1..=viewers).map(viewer).collect();
    let mut rankings = Vec::new();
    for _ in 0..changes {
        school.change();
        let ask = |viewer: &Viewer| {
            let (archive, viewer) = (archive.clone(), viewer.clone());
            runtime.spawn(async move { archive.ranking(&viewer, "1".parse().unwrap()).await })
        };
        let asked: Vec<_> = viewers.iter().map(ask).collect();
        rankings.extend(asked.into_iter().map(|task| runtime.block_on(task).unwrap().unwrap()));
    }
    let computations = rankings.iter().map(Arc::as_ptr).collect::<HashSet<_>>().len();
    println!(
        "{} viewers of the standings, {changes} changes: {computations} computations",
        viewers.len()
    );
    assert_eq!(computations, changes);
    runtime.block_on(archive.close());
}

fn main() {
    let is_small = chosen_words().iter().any(|word| word == "small");
    let (few, rounds) = if is_small { (30, 3) } else { (300, 15) };
    let schools = [few, few * 10].map(School::new);
    println!("for {few} pupils and for {}", few * 10);
    compare("the register", REGISTER, &schools, rounds);
    compare("the standings, after a change", STANDINGS, &schools, rounds);
    open_pages(&schools[1], 300, rounds);
}
