//! The site through HTTP: its start, its idle memory, and its pages as the archive grows.
//!
//! `cargo bench --bench catalogue`; add `-- small` for a hundredth of the data.

mod measure;
#[path = "../tests/server/support/mod.rs"]
mod support;

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use kletka_archive::{Role, Sort};
use kletka_testing::{Kletka, Server};

use measure::{chosen_words, median, milliseconds, timed};
use support::{Client, Database, Store, wait_until};

const SUBMISSIONS_PER_PUPIL: usize = 100;
/// With a number of its own, and no place in a course. Our SQLite is built without JSON functions.
const CARD_OF_COPY: &str = r#"'{"number":' || (200000 + n)
    || substr(substr(card, 1, instr(card, ',"place"')), instr(card, ',')) || '"place":null}'"#;

struct Site {
    server: Server,
    session: String,
    client: Client,
    _database: Database,
}

impl Site {
    /// The reader is the first pupil, and has as many submissions as any other.
    fn with(problems: usize, pupils: usize) -> Self {
        let database = Database::sqlite();
        let store = Store::open(&database);
        let session = store.logged_in("anna", Role::Pupil).token;
        store.wait(store.close());
        drop(store);
        database.run(&filling(database.count("problems"), problems, pupils));
        database.kletka.run(&["database", "recount"]).succeeds();
        let [problems, submissions] = ["problems", "submissions"].map(|it| database.count(it));
        println!("a site with {problems} problems and {submissions} submissions");
        let server = database.kletka.serve(&["--workers", "0"]);
        Self { server, session, client: Client::with_token(""), _database: database }
    }

    fn time(&self, path: &str, is_guest: bool) -> Duration {
        let url = format!("{}{path}", self.server.url);
        let session = if is_guest { "" } else { &self.session };
        timed(|| self.client.page(&url, session).count()).1
    }
}

/// Further problems are copies of the course's catalogue entries. A pupil sends two programs to
/// each of fifty problems, and about half of the programs are accepted.
fn filling(course: usize, problems: usize, pupils: usize) -> String {
    let problems = problems.max(course);
    let numbers = |from: usize, to: usize| {
        format!(
            "WITH RECURSIVE numbers(n) AS (SELECT {from} UNION ALL SELECT n + 1 FROM numbers WHERE n < {to})"
        )
    };
    format!(
        "PRAGMA cache_size = -400000; BEGIN;
         {} INSERT INTO problems (id, slug, version, hidden, kind, card, given_rating, revision, created_at)
         SELECT n, 'copy-' || n, version, 0, kind, {CARD_OF_COPY},
             600 + n * 37 % 1400, revision, created_at
         FROM numbers JOIN problems ON id = n % {course} + 1 WHERE n > {course};
         INSERT INTO problem_texts SELECT id, folded FROM problems
         JOIN problem_texts ON problem_id = id % {course} + 1 WHERE id > {course};
         {} INSERT INTO people (id, login, login_folded, name, name_folded, role, created_at)
         SELECT n, n, n, n, n, 'pupil', 0 FROM numbers WHERE n > 1;
         {} INSERT INTO submissions
             (person_id, problem_id, language, after_editorial, created_at, verdict, score, max_score)
         SELECT n / {SUBMISSIONS_PER_PUPIL} + 1, (n / 2 * 7919 + n / 1000) % {problems} + 1, 'python', 0, n,
             IIF(n / 2 * 7907 % 101 < 50, 'AC', 'WA'), 0.0, 100.0 FROM numbers;
         INSERT INTO submission_bodies (submission_id, source)
         SELECT id, CAST('print(1)' AS BLOB) FROM submissions;
         COMMIT",
        numbers(1, problems),
        numbers(1, pupils),
        numbers(0, pupils * SUBMISSIONS_PER_PUPIL - 1),
    )
}

fn compare_pages(size: usize, rounds: usize) {
    let sites = [Site::with(0, 1), Site::with(size, size)];
    let lists = Sort::ALL.map(|sort| format!("/problems?sort={}", sort.code()));
    println!(
        "\n{:<26}{:<8}{:>12}{:>12}{:>8}",
        "median", "reader", "course, ms", "large, ms", "ratio"
    );
    for path in lists.iter().map(String::as_str).chain(["/problems/cities"]) {
        for (reader, is_guest) in [("guest", true), ("pupil", false)] {
            let round = |_| sites.each_ref().map(|site| site.time(path, is_guest));
            let times: Vec<_> = (0..rounds).map(round).collect();
            let [small, large] =
                [0, 1].map(|site| milliseconds(median(times.iter().map(|it| it[site]))));
            println!("{path:<26}{reader:<8}{small:>12.2}{large:>12.2}{:>8.2}", large / small);
        }
    }
}

/// In megabytes, from a line of `/proc/PID/smaps_rollup`.
fn memory(pid: u32, field: &str) -> f64 {
    let text = fs::read_to_string(format!("/proc/{pid}/smaps_rollup")).unwrap_or_default();
    let line = text.lines().find_map(|line| line.strip_prefix(field));
    line.map_or(0.0, |it| it.trim_end_matches("kB").trim().parse::<f64>().unwrap() * 1024.0 / 1e6)
}

fn family(pid: u32) -> Vec<u32> {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    let lists =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok());
    let lists: Vec<_> = lists.collect();
    let children = lists.iter().flat_map(|list| list.split_whitespace());
    children.flat_map(|child| family(child.parse().unwrap())).chain([pid]).collect()
}

fn is_running(pid: u32) -> bool {
    fs::read_to_string(format!("/proc/{pid}/status")).is_ok_and(|it| it.contains("(running)"))
}

/// With default settings, an empty data folder and an empty cache.
fn start_and_idle() {
    let folder = Kletka::new();
    let kletka = Kletka::new().with_env("KLETKA_CACHE", folder.data().to_str().unwrap());
    let (server, start) = timed(|| {
        let server = kletka.serve(&[]);
        Client::with_token("").page(&format!("{}/problems", server.url), "").count();
        server
    });
    println!("from the start to the first page: {:.0} ms", milliseconds(start));
    wait_until("the self-tests", || server.log().contains("working languages"));
    // Headers are compiled after the self-tests.
    let mut last = Vec::new();
    wait_until("quiet", || {
        sleep(Duration::from_secs(5));
        std::mem::replace(&mut last, family(server.pid())) == last
            && !last.iter().any(|&pid| is_running(pid))
    });
    let together: f64 = last.iter().map(|&pid| memory(pid, "Pss:")).sum();
    println!(
        "idle: the server holds {:.1} MB (RSS); with its {} helper processes, {together:.1} MB (PSS)\n",
        memory(server.pid(), "Rss:"),
        last.len() - 1,
    );
}

fn main() {
    start_and_idle();
    match chosen_words().contains(&"small".to_owned()) {
        true => compare_pages(100, 5),
        false => compare_pages(10_000, 201),
    }
}
