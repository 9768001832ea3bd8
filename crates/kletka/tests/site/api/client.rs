//! A program that calls the API.

use std::thread::sleep;
use std::time::{Duration, Instant};

use kletka_testing::{Kletka, Server};
use serde_json::Value;

use crate::site::PATIENCE;
use crate::visitor::{Reply, Visitor};

pub struct Client {
    visitor: Visitor,
    pub token: Option<String>,
}

impl Client {
    pub fn guest(server: &Server) -> Self {
        Self { visitor: Visitor::new(&server.url), token: None }
    }

    /// Makes the account.
    pub fn new(kletka: &Kletka, server: &Server, login: &str, role: &str) -> Self {
        kletka.run(&["user", "add", login, "--role", role]).succeeds();
        Self::of(kletka, server, login)
    }

    pub fn of(kletka: &Kletka, server: &Server, login: &str) -> Self {
        let token = kletka.run(&["user", "token", login]).succeeds().stdout.trim().to_owned();
        Self { token: Some(token), ..Self::guest(server) }
    }

    /// The same token at another server.
    pub fn at(&self, server: &Server) -> Self {
        Self { token: self.token.clone(), ..Self::guest(server) }
    }

    pub fn call(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Reply {
        let bearer = self.token.as_ref().map(|token| format!("Bearer {token}"));
        let mut headers = headers.to_vec();
        headers.extend(bearer.as_deref().map(|bearer| ("authorization", bearer)));
        self.visitor.request(method, path, &headers, body.to_vec())
    }

    pub fn get(&self, path: &str) -> Reply {
        self.call("GET", path, &[], b"")
    }

    #[track_caller]
    pub fn json(&self, path: &str) -> Value {
        self.get(path).is(200).json()
    }

    pub fn post(&self, body: &impl ToString, headers: &[(&str, &str)]) -> Reply {
        self.call("POST", "/api/v1/submissions", headers, body.to_string().as_bytes())
    }

    pub fn create_assignment(&self, body: &Value) -> Reply {
        self.call("POST", "/api/v1/assignments", &[], body.to_string().as_bytes())
    }

    /// Gives the submission's address.
    #[track_caller]
    pub fn submit(&self, body: &Value) -> String {
        self.post(body, &[]).is(201).header("location")
    }

    /// The submission, once it is judged and explained.
    pub fn settled(&self, path: &str) -> Value {
        let start = Instant::now();
        loop {
            let submission = self.json(path);
            assert_eq!(submission["status"] == "done", submission["report"].is_object());
            if submission["explanation_status"] != "pending" {
                return submission;
            }
            assert!(start.elapsed() < PATIENCE, "{submission}");
            sleep(Duration::from_millis(100));
        }
    }
}

impl Reply {
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|error| panic!("{error}: {}", self.body))
    }

    /// It is a problem+json with this status, whose `detail` holds `cause`.
    #[track_caller]
    pub fn fails(self, status: u16, cause: &str) -> Self {
        let reply = self.is(status);
        assert_eq!(reply.header("content-type"), "application/problem+json");
        let failure = reply.json();
        assert_eq!(failure["status"], status);
        assert!(failure["detail"].as_str().unwrap().contains(cause), "no {cause:?} in {failure}");
        reply
    }
}
