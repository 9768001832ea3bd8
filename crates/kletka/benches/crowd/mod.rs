//! A site with default settings and many pupils, who use its pages as a browser does.

use std::io::{self, BufRead, BufReader, Write};
use std::net::TcpStream;
use std::thread;
use std::time::{Duration, Instant};

use kletka_testing::Database;
use serde_json::{Value, json};

use crate::measure::processes::wait_until_idle;
use crate::measure::timed;
use crate::program::{PATH, Program};
use crate::site::{PATIENCE, Site, log_in, wait_for_languages};
use crate::visitor::{Form, Reply, Visitor};

const CLASS_SIZE: usize = 30;

pub struct Crowd {
    pub site: Site,
    pub database: Database,
    classes: usize,
    admins_bearer: String,
}

/// Times run from the press of the button.
pub struct Followed {
    pub id: String,
    pub verdict_after: Duration,
    /// With the explanation, if one is due.
    pub settled_after: Duration,
}

impl Crowd {
    /// The pupils are written straight into the database, since hashing passwords takes long.
    pub fn of(pupils: usize) -> Self {
        let database = Database::sqlite();
        let site = Site::with(database.machine().with_env("PATH", PATH), &[]);
        let classes = pupils.div_ceil(CLASS_SIZE);
        let [each_class, each_pupil] = [classes, pupils].map(|count| {
            format!("WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})")
        });
        database.run(&format!(
            "{each_class} INSERT INTO classes (id, teacher_id, name, name_folded, archived, created_at)
                 SELECT n, 1, n || 'A', n || 'a', 0, 0 FROM numbers;
             {each_pupil} INSERT INTO people (login, login_folded, name, name_folded, role, created_at)
                 SELECT 'p' || n, 'p' || n, 'Ученик ' || n, 'ученик ' || n, 'pupil', 0 FROM numbers;
             INSERT INTO passwords (person_id, hash)
                 SELECT id, hash FROM people, passwords WHERE role = 'pupil' AND person_id = 1;
             INSERT INTO enrolments (class_id, person_id, position, joined_at)
                 SELECT 1 + id % {classes}, id, id, 0 FROM people WHERE role = 'pupil';"
        ));
        let token = site.kletka.run(&["user", "token", "admin"]).succeeds().stdout;
        wait_for_languages(&site.admin, &["python", "pascal", "cpp"]);
        wait_until_idle(site.server.pid());
        Self { site, database, classes, admins_bearer: format!("Bearer {}", token.trim()) }
    }

    /// `index` is from 0.
    pub fn log_in(&self, index: usize) -> Visitor {
        let pupil = self.site.guest();
        log_in(&pupil, &pupil.get("/login"), &format!("p{}", index + 1)).is(303);
        pupil
    }

    /// Gives all classes an assignment that is open now, and returns the path of its page.
    pub fn give(&self, kind: &str, problems: &[&str]) -> String {
        let classes: Vec<_> = (1..=self.classes).map(|number| format!("{number}A")).collect();
        let body = json!({"title": kind, "kind": kind, "problems": problems, "classes": classes,
            "deadline": "2100-01-01T00:00:00Z"});
        let reply = self.call_api("POST", "assignments", body.to_string().into());
        format!("/assignments/{}", reply["id"].as_str().unwrap())
    }

    pub fn submission(&self, id: &str) -> Value {
        self.call_api("GET", &format!("submissions/{id}"), Vec::new())
    }

    fn call_api(&self, method: &str, path: &str, body: Vec<u8>) -> Value {
        let headers = [("authorization", self.admins_bearer.as_str())];
        let reply = self.site.guest().request(method, &format!("/api/v1/{path}"), &headers, body);
        assert!(reply.status < 300, "{path}: {}", reply.body);
        serde_json::from_str(&reply.body).unwrap()
    }

    /// Opens the event stream at `path`, as the script of a page does.
    pub fn listen(&self, visitor: &Visitor, path: &str) -> LivePage {
        let address = self.site.server.url.strip_prefix("http://").unwrap();
        let mut socket = TcpStream::connect(address).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        let cookies = visitor.cookie_header();
        let request =
            format!("GET {path} HTTP/1.1\r\nhost: {address}\r\ncookie: {cookies}\r\n\r\n");
        socket.write_all(request.as_bytes()).unwrap();
        let mut page = LivePage(BufReader::new(socket));
        let status = page.wait_for("HTTP/1.1");
        assert!(status.contains(" 200 "), "{path}: {status}");
        page
    }

    /// Sends a program from its problem's page, and stays on the submission's until that is final.
    pub fn submit(&self, pupil: &Visitor, program: &Program) -> Followed {
        let form = editor_form(pupil, program);
        let start = Instant::now();
        let path = pupil.send(&form).is(303).header("location");
        let mut verdict_after = None;
        if pupil.get(&path).is(200).body.contains(&format!("{path}/events")) {
            let mut page = self.listen(pupil, &format!("{path}/events"));
            page.wait_for("data-verdict=");
            verdict_after = Some(start.elapsed());
            page.wait_for("event: end");
        }
        let (id, settled_after) = (path.rsplit('/').next().unwrap().to_owned(), start.elapsed());
        Followed { id, verdict_after: verdict_after.unwrap_or(settled_after), settled_after }
    }
}

/// Presses the button `run` or `trace` on the problem's page, which runs the examples.
pub fn try_out(pupil: &Visitor, program: &Program, button: &str) -> (Reply, Duration) {
    let form = editor_form(pupil, program).with("intent", button);
    timed(|| pupil.send(&form).is(200))
}

fn editor_form(pupil: &Visitor, program: &Program) -> Form {
    let Program { problem, language, source } = program.unseen();
    let path = format!("/problems/{problem}");
    pupil.get(&path).is(200).form(&path).with("language", &language).with("source", &source)
}

/// The server writes each event as one chunk, so the lines of an event arrive whole.
pub struct LivePage(BufReader<TcpStream>);

impl LivePage {
    /// Reads up to the line that holds `text`, and returns it.
    pub fn wait_for(&mut self, text: &str) -> String {
        let start = Instant::now();
        let mut lines = (&mut self.0).lines().map(Result::unwrap);
        // The server's keep-alive lines would defeat a mere timeout of the socket.
        let found = lines.find(|line| line.contains(text) || start.elapsed() > PATIENCE);
        found.filter(|line| line.contains(text)).unwrap_or_else(|| panic!("{text:?} never came"))
    }

    /// Discards all that comes until the server ends the stream, which also ends the thread.
    pub fn keep_reading(mut self) -> thread::JoinHandle<()> {
        thread::spawn(move || drop(io::copy(&mut self.0, &mut io::sink())))
    }
}
