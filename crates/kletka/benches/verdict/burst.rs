//! Many programs sent at once through the API, each by its own pupil.

use std::thread;
use std::time::Duration;

use kletka_testing::{Kletka, Server};
use serde_json::{Value, json};

pub struct Site {
    server: Server,
    bearers: Vec<String>,
}

pub struct Program<'a> {
    pub problem: &'a str,
    pub language: &'a str,
    pub source: String,
}

impl Site {
    pub fn with_pupils(kletka: &Kletka, count: usize) -> Self {
        let enrol = |number| {
            let login = format!("pupil{number}");
            kletka.run(&["user", "add", &login]).succeeds();
            format!("Bearer {}", kletka.run(&["user", "token", &login]).succeeds().stdout.trim())
        };
        Self { bearers: (0..count).map(enrol).collect(), server: kletka.serve(&[]) }
    }

    /// Returns at the last verdict, and panics unless all are `AC`.
    pub fn judge(&self, programs: &[Program]) {
        let ids: Vec<String> = thread::scope(|scope| {
            let pupils = programs.iter().zip(&self.bearers);
            let sending: Vec<_> = pupils
                .map(|(program, bearer)| scope.spawn(|| self.send(program, bearer)))
                .collect();
            sending.into_iter().map(|sent| sent.join().unwrap()).collect()
        });
        // One at a time, since polling takes its time from the same cores.
        for (id, bearer) in ids.iter().zip(&self.bearers) {
            assert_eq!(self.wait_for(id, bearer)["verdict"], "AC");
        }
    }

    fn send(&self, Program { problem, language, source }: &Program, bearer: &str) -> String {
        let request = ureq::post(format!("{}/api/v1/submissions", self.server.url));
        let body = json!({"problem": problem, "language": language, "source": source});
        let reply = request.header("authorization", bearer).send_json(body).unwrap();
        reply.into_body().read_json::<Value>().unwrap()["id"].as_str().unwrap().to_owned()
    }

    fn wait_for(&self, id: &str, bearer: &str) -> Value {
        loop {
            let request = ureq::get(format!("{}/api/v1/submissions/{id}", self.server.url));
            let reply = request.header("authorization", bearer).call().unwrap();
            let mut submission: Value = reply.into_body().read_json().unwrap();
            if submission["status"] == "done" {
                return submission["report"].take();
            }
            thread::sleep(Duration::from_millis(50));
        }
    }
}
