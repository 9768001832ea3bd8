//! A site with default settings, whose pupils send programs through the API.
//!
//! It uses only what the first release offers, so that any two builds can be compared.

// Each benchmark uses its own part of this.
#![allow(dead_code)]

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use kletka_testing::{Kletka, Server};
use serde_json::{Value, json};
use ureq::Agent;

use crate::measure::processes::wait_until_idle;
use crate::program::Program;

const PATIENCE: Duration = Duration::from_secs(900);

/// How a burst is watched. Polling takes its time from the cores that judge.
#[derive(Clone, Copy, PartialEq)]
pub enum Watch {
    /// Asks for one unfinished submission at a time, so only the last times are exact.
    Last,
    /// Asks for all of them in turn, which slows the site.
    Each,
}

impl Watch {
    fn pause(self, waited: Duration) -> Duration {
        match self {
            Self::Last => (waited / 50).clamp(Duration::from_millis(4), Duration::from_millis(25)),
            Self::Each => Duration::from_millis(100),
        }
    }
}

/// Times run from the start of the burst.
pub struct Outcome {
    pub verdict_after: Duration,
    /// The time of the verdict, if that needs no explanation.
    pub explanation_after: Duration,
    pub report: Value,
}

struct Sent {
    id: String,
    verdict_after: Option<Duration>,
    explanation_after: Option<Duration>,
    /// Parsed only when the clock has stopped.
    last_reply: String,
}

/// Adds a pupil, and gives their `Authorization` header.
pub fn enrol(kletka: &Kletka) -> String {
    // Several classrooms may be opened on one data folder, one after another.
    static ENROLLED: AtomicUsize = AtomicUsize::new(0);
    let login = format!("pupil{}", ENROLLED.fetch_add(1, Ordering::Relaxed));
    kletka.run(&["user", "add", &login]).succeeds();
    format!("Bearer {}", kletka.run(&["user", "token", &login]).succeeds().stdout.trim())
}

pub struct Classroom {
    pub server: Server,
    agent: Agent,
    /// Each pupil's `Authorization` header.
    bearers: Vec<String>,
}

impl Classroom {
    /// Returns when the site is idle and has tested its compilers.
    pub fn open(kletka: &Kletka, pupils: usize) -> Self {
        let bearers = (0..pupils).map(|_| enrol(kletka)).collect();
        let config = Agent::config_builder().proxy(None).timeout_global(Some(PATIENCE));
        // The server closes idle connections, and this client never retries.
        let agent = config.max_idle_age(Duration::from_secs(1)).build().into();
        let classroom = Self { server: kletka.serve(&[]), agent, bearers };
        let start = Instant::now();
        while !classroom.offers(&["python", "pascal", "cpp"]) {
            assert!(start.elapsed() < PATIENCE, "a language is not offered");
            sleep(Duration::from_millis(300));
        }
        wait_until_idle(classroom.server.pid());
        classroom
    }

    fn offers(&self, languages: &[&str]) -> bool {
        let problem: Value = serde_json::from_str(&self.get(0, "problems/mirror")).unwrap();
        languages.iter().all(|&id| problem["languages"].as_array().unwrap().contains(&id.into()))
    }

    /// Each program is sent by its own pupil, all at once. Returns at the last explanation.
    pub fn burst(&self, programs: &[Program], watch: Watch) -> Vec<Outcome> {
        assert!(programs.len() <= self.bearers.len());
        let start = Instant::now();
        let mut all: Vec<Sent> = thread::scope(|scope| {
            let send = |(pupil, program)| scope.spawn(move || self.send(pupil, program));
            let sending: Vec<_> = programs.iter().enumerate().map(send).collect();
            sending.into_iter().map(|thread| thread.join().unwrap()).collect()
        });
        while all.iter().any(|sent| sent.explanation_after.is_none()) {
            let awaits_verdicts = all.iter().any(|sent| sent.verdict_after.is_none());
            let is_awaited = |sent: &Sent| match watch {
                Watch::Last if awaits_verdicts => sent.verdict_after.is_none(),
                _ => sent.explanation_after.is_none(),
            };
            for (pupil, sent) in all.iter_mut().enumerate().filter(|(_, sent)| is_awaited(sent)) {
                self.poll(pupil, sent, start);
                if watch == Watch::Last && is_awaited(sent) {
                    break;
                }
            }
            if all.iter().any(is_awaited) {
                assert!(start.elapsed() < PATIENCE, "a submission is never finished");
                sleep(watch.pause(start.elapsed()));
            }
        }
        let outcome = |sent: Sent| Outcome {
            verdict_after: sent.verdict_after.unwrap(),
            explanation_after: sent.explanation_after.unwrap(),
            report: serde_json::from_str::<Value>(&sent.last_reply).unwrap()["report"].take(),
        };
        all.into_iter().map(outcome).collect()
    }

    /// The time to the last verdict of a burst. Panics unless all are `AC`.
    pub fn accept(&self, programs: &[Program]) -> Duration {
        let outcomes = self.burst(programs, Watch::Last);
        for (outcome, Program { problem, language, .. }) in outcomes.iter().zip(programs) {
            assert_eq!(outcome.report["verdict"], "AC", "{problem} in {language}");
        }
        outcomes.iter().map(|outcome| outcome.verdict_after).max().unwrap()
    }

    fn send(&self, pupil: usize, Program { problem, language, source }: &Program) -> Sent {
        let request = self.agent.post(format!("{}/api/v1/submissions", self.server.url));
        let body = json!({"problem": problem, "language": language, "source": source});
        let reply = request.header("authorization", &self.bearers[pupil]).send_json(body).unwrap();
        let id = reply.into_body().read_json::<Value>().unwrap()["id"].as_str().unwrap().to_owned();
        Sent { id, verdict_after: None, explanation_after: None, last_reply: String::new() }
    }

    fn poll(&self, pupil: usize, sent: &mut Sent, start: Instant) {
        sent.last_reply = self.get(pupil, &format!("submissions/{}", sent.id));
        if sent.last_reply.contains(r#""status":"done""#) {
            sent.verdict_after.get_or_insert(start.elapsed());
            if !sent.last_reply.contains(r#""explanation_status":"pending""#) {
                sent.explanation_after = Some(start.elapsed());
            }
        }
    }

    fn get(&self, pupil: usize, path: &str) -> String {
        let request = self.agent.get(format!("{}/api/v1/{path}", self.server.url));
        let reply = request.header("authorization", &self.bearers[pupil]).call().unwrap();
        reply.into_body().read_to_string().unwrap()
    }
}
