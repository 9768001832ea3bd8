//! The report on copying for 840 pupils against 84, as a teacher's browser gets it.
//!
//! `cargo bench --bench copying -- 12` compares 120 pupils with 12.

mod homework;
mod measure;

use kletka_archive::{Archive, Config};
use kletka_testing::{Database, Server};
use measure::{chosen_words, median, milliseconds, timed};

const CLASS_SIZE: usize = 28;
const ROUNDS: usize = 21;
const PASSWORD: &str = "a teacher's password";

struct School {
    server: Server,
    cookie: String,
    _database: Database,
}

/// Writes to the tables, because hashing so many passwords would take most of the run.
fn classes_with_their_work(pupils: usize) -> String {
    let mut script = String::from("BEGIN;");
    for (index, source) in homework::programs(pupils).iter().enumerate() {
        let (id, class) = (index + 2, index / CLASS_SIZE + 1);
        script += &format!(
            "INSERT INTO people (id, login, login_folded, name, name_folded, role, created_at)
             VALUES ({id}, 'p{id}', 'p{id}', 'Pupil {id}', 'pupil {id}', 'pupil', 0);
             INSERT OR IGNORE INTO classes (id, teacher_id, name, name_folded, archived, created_at)
             VALUES ({class}, 1, '{class}', '{class}', 0, 0);
             INSERT INTO enrolments (class_id, person_id, position, joined_at)
             VALUES ({class}, {id}, {id}, 0);
             INSERT INTO submissions
                 (id, person_id, problem_id, language, after_editorial, created_at, verdict, score)
             SELECT {id}, {id}, id, 'python', 0, {id}, 'AC', 100 FROM problems WHERE slug = 'saddle';
             INSERT INTO submission_bodies (submission_id, source)
             VALUES ({id}, CAST('{source}' AS BLOB));"
        );
    }
    script + "COMMIT"
}

impl School {
    fn new(pupils: usize) -> Self {
        let database = Database::sqlite();
        let add = ["user", "add", "teacher", "--role", "teacher", "--password-stdin"];
        database.kletka.run_with_input(&add, PASSWORD).succeeds();
        let server = database.kletka.serve(&["--workers", "0"]);
        database.run(&classes_with_their_work(pupils));
        let config = Config { data: database.kletka.data(), database: database.url.clone() };
        let session = tokio::runtime::Runtime::new().unwrap().block_on(async {
            Archive::open(&config, kletka_course::library())
                .await?
                .log_in("teacher", PASSWORD, "")
                .await
        });
        let cookie = format!("kletka_session={}", session.unwrap().token);
        Self { server, cookie, _database: database }
    }

    /// Gives the number of pairs.
    fn report(&self) -> usize {
        let request = ureq::get(format!("{}/copying?problem=saddle", self.server.url));
        let request = request.header("cookie", &self.cookie).config().proxy(None).build();
        let page = request.call().unwrap().body_mut().read_to_string().unwrap();
        page.matches("href=\"/copying/").count()
    }
}

fn main() {
    let few = chosen_words().first().map_or(84, |word| word.parse().expect("a number of pupils"));
    let sizes = [few, 10 * few];
    let schools = sizes.map(School::new);
    let pairs = schools.each_ref().map(School::report);
    let time = |school: &School| milliseconds(timed(|| school.report()).1);
    let rounds: Vec<[f64; 2]> = (0..ROUNDS).map(|_| schools.each_ref().map(time)).collect();
    let times = [0, 1].map(|side| median(rounds.iter().map(|round| round[side])));
    for ((pupils, pairs), time) in sizes.into_iter().zip(pairs).zip(times) {
        println!("{pupils:>5} pupils: {time:7.1} ms, {pairs} pairs for {} copies", pupils / 10);
    }
    println!("ratio {:.1} (target: at most 12)", times[1] / times[0]);
}
