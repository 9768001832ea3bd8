//! One person's calls to the API of a running server.

use std::io::{BufRead, BufReader};

use kletka_testing::Kletka;
use serde_json::{Value, json};
use ureq::Agent;

use super::{PATIENCE, wait_for};

pub struct Client {
    agent: Agent,
    bearer: String,
}

impl Client {
    /// Makes the account too.
    pub fn new(kletka: &Kletka, login: &str, role: &str) -> Self {
        kletka.run(&["user", "add", login, "--role", role]).succeeds();
        Self::with_token(kletka.run(&["user", "token", login]).succeeds().stdout.trim_end())
    }

    pub fn with_token(token: &str) -> Self {
        let config = Agent::config_builder().proxy(None).http_status_as_error(false);
        let agent = config.timeout_global(Some(PATIENCE)).build().into();
        Self { agent, bearer: format!("Bearer {token}") }
    }

    /// `None` if the server did not answer.
    pub fn get(&self, url: &str) -> Option<(u16, String)> {
        let mut reply = self.agent.get(url).header("authorization", &self.bearer).call().ok()?;
        Some((reply.status().as_u16(), reply.body_mut().read_to_string().ok()?))
    }

    /// Asks for a page as the holder of a session, and gives its lines as they come.
    pub fn page(&self, url: &str, session: &str) -> impl Iterator<Item = String> + use<> {
        let cookies = format!("kletka_session={session}");
        let request = self.agent.get(url).header("cookie", cookies).header("accept-language", "en");
        let reply = request.call().unwrap();
        assert_eq!(reply.status(), 200, "{url}");
        BufReader::new(reply.into_body().into_reader()).lines().map(Result::unwrap)
    }

    /// Sends a Python program. `None` if the server did not answer.
    pub fn try_submit(
        &self,
        site: &str,
        problem: &str,
        source: &str,
        key: &str,
    ) -> Option<(u16, Value)> {
        let request = self.agent.post(format!("{site}/api/v1/submissions"));
        let request = request.header("authorization", &self.bearer).header("idempotency-key", key);
        let body = json!({"problem": problem, "language": "python", "source": source});
        let mut reply = request.header("accept-language", "en").send_json(body).ok()?;
        Some((reply.status().as_u16(), reply.body_mut().read_json().ok()?))
    }

    #[track_caller]
    pub fn submit(&self, site: &str, problem: &str, source: &str) -> String {
        let key = kletka_archive::random_token();
        let (status, body) = self.try_submit(site, problem, source, &key).unwrap();
        assert_eq!(status, 201, "{body}");
        body["id"].as_str().unwrap().to_owned()
    }

    /// `None` if the server or its database is away.
    #[track_caller]
    pub fn submission(&self, site: &str, id: &str) -> Option<Value> {
        let (status, body) = self.get(&format!("{site}/api/v1/submissions/{id}"))?;
        assert!(matches!(status, 200 | 503), "{status} {body}");
        (status == 200).then(|| serde_json::from_str(&body).unwrap())
    }

    pub fn verdict_now(&self, site: &str, id: &str) -> Option<String> {
        Some(self.submission(site, id)?["report"]["verdict"].as_str()?.to_owned())
    }

    #[track_caller]
    pub fn verdict(&self, site: &str, id: &str) -> String {
        wait_for("a verdict", || self.verdict_now(site, id))
    }
}
