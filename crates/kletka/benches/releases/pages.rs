//! Pages of one school's site, which 0.1.0 stores and this build upgrades.

use std::fs;
use std::thread;

use kletka_testing::{Database, Kletka, Server, course_file};
use ureq::Agent;

use crate::classroom::{Classroom, Watch};
use crate::program::Program;
use crate::{Builds, homework, table};

const PASSWORD: &str = "a password for all";
const CLASS_SIZE: usize = 30;

pub struct Browser {
    agent: Agent,
    site: String,
    cookie: String,
}

impl Browser {
    pub fn of_guest(server: &Server) -> Self {
        let agent = Agent::config_builder().proxy(None).max_redirects(0).build().into();
        Self { agent, site: server.url.clone(), cookie: String::new() }
    }

    fn logged_in(server: &Server, login: &str) -> Self {
        let guest = Self::of_guest(server);
        let address = format!("{}/login", server.url);
        let csrf = cookie(&guest.agent.get(&address).call().unwrap(), "kletka_csrf=");
        let token = csrf.split_once('=').unwrap().1;
        let request = guest.agent.post(&address).header("cookie", &csrf);
        let reply = request.send_form([("csrf", token), ("login", login), ("password", PASSWORD)]);
        Self { cookie: format!("{csrf}; {}", cookie(&reply.unwrap(), "kletka_session=")), ..guest }
    }

    /// Asks for a compressed page, as a browser does.
    pub fn open(&self, path: &str) {
        let request = self.agent.get(format!("{}{path}", self.site)).header("cookie", &self.cookie);
        let mut reply = request.call().unwrap();
        assert_eq!(reply.status(), 200, "{path}");
        reply.body_mut().read_to_vec().unwrap();
    }
}

fn cookie<Body>(reply: &ureq::http::Response<Body>, start: &str) -> String {
    let mut lines = reply.headers().get_all("set-cookie").iter().map(|it| it.to_str().unwrap());
    lines.find(|line| line.starts_with(start)).unwrap().split(';').next().unwrap().to_owned()
}

pub fn compare(builds: Builds) {
    let [this, earlier] = builds();
    let stored = store_school(earlier);
    fs::create_dir(this.data()).unwrap();
    stored.run(&format!("VACUUM INTO '{}'", this.data().join("kletka.sqlite").display()));
    open_pages([&this, &stored.kletka]);
}

/// Both have the school of [`store_school`].
pub fn open_pages(both: [&Kletka; 2]) {
    let servers = both.map(|kletka| kletka.serve(&["--workers", "0"]));
    let guests = servers.each_ref().map(|server| vec![Browser::of_guest(server)]);
    let teachers = servers.each_ref().map(|server| vec![Browser::logged_in(server, "teacher")]);
    // The pupils take turns, so that nothing gains from having been prepared for one of them.
    let pupils = servers
        .each_ref()
        .map(|server| (1..=CLASS_SIZE).map(|it| log_in_pupil(server, it)).collect());
    for (name, readers, path, rounds) in [
        ("the catalogue, for a guest", &guests, "/problems", 301),
        ("the catalogue, for a pupil", &pupils, "/problems", 301),
        ("the catalogue from the hardest, for a pupil", &pupils, "/problems?sort=hard", 301),
        ("a problem, for a guest", &guests, "/problems/cities", 301),
        ("a problem, for a pupil", &pupils, "/problems/cities", 301),
        ("a pupil's assignment", &pupils, "/assignments/1", 301),
        ("a pupil's submissions", &pupils, "/submissions", 301),
        ("the board of 840 pupils", &teachers, "/assignments/1", 31),
        ("the report on copying for them", &teachers, "/copying?problem=saddle", 31),
    ] {
        let mut turns = readers.each_ref().map(|readers| readers.iter().cycle());
        table::time_row(name, rounds, |build| turns[build].next().unwrap().open(path));
    }
    table::time_row("30 log-ins at once", 9, |build| {
        let server = &servers[build];
        thread::scope(|scope| {
            for number in 1..=CLASS_SIZE {
                scope.spawn(move || log_in_pupil(server, number));
            }
        });
    });
}

fn log_in_pupil(server: &Server, number: usize) -> Browser {
    Browser::logged_in(server, &format!("p{number}"))
}

pub fn store_school(kletka: Kletka) -> Database {
    let database = Database::sqlite_of(kletka);
    let kletka = &database.kletka;
    let add_teacher = ["user", "add", "teacher", "--role", "teacher", "--password-stdin"];
    kletka.run_with_input(&add_teacher, PASSWORD).succeeds();
    let source = fs::read_to_string(course_file("life/wrong/negative_index.py")).unwrap();
    let wrong = Program { problem: "life".into(), language: "python".into(), source };
    Classroom::open(kletka, 1).burst(&[wrong], Watch::Last);
    database.run(include_str!("school.sql"));
    for number in 1..=CLASS_SIZE {
        let arguments = ["user", "password", &format!("p{number}"), "--password-stdin"];
        kletka.run_with_input(&arguments, PASSWORD).succeeds();
    }
    let hand_in = |(source, pupil): (&String, usize)| {
        format!(
            "INSERT INTO submissions
                 (person_id, problem_id, language, after_editorial, created_at, verdict, score)
             SELECT {pupil}, id, 'python', 0, {pupil}, 'AC', 100 FROM problems WHERE slug = 'saddle';
             INSERT INTO submission_bodies (submission_id, source)
             VALUES (last_insert_rowid(), CAST('{source}' AS BLOB));"
        )
    };
    let handed_in: String = homework::programs(840).iter().zip(2..).map(hand_in).collect();
    database.run(&format!("BEGIN; {handed_in} COMMIT"));
    kletka.run(&["database", "recount"]).succeeds();
    database
}
