//! The two routes of a site's API that `submit` needs.

use std::hash::{BuildHasher, RandomState};
use std::thread::sleep;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use kletka_kit::Message;
use kletka_problem::Locale;
use kletka_render::ReportView;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use ureq::http::{Response, StatusCode, Uri, header};
use ureq::{Agent, Body, RequestBuilder};

use crate::failure::Failure;
use crate::program::Program;

const REQUEST_TIMEOUT: Duration = Duration::from_secs(30);
const RETRY_PAUSE: Duration = Duration::from_millis(500);
/// Sending is tried only a few times, so that a wrong address fails quickly. Polling is tried for
/// longer, to survive a server restart once the submission is stored.
const SUBMIT_TRIES: usize = 3;
const POLL_TRIES: usize = 60;

pub struct Client {
    agent: Agent,
    server: String,
    token: String,
    locale: Locale,
}

#[derive(Deserialize)]
pub struct Submission {
    pub status: String,
    pub report: Option<ReportView>,
    pub explanation_status: String,
}

#[derive(Deserialize)]
struct Created {
    id: String,
}

impl Client {
    pub fn new(server: &str, token: &str, locale: Locale) -> Result<Self, Failure> {
        let server = server.trim().trim_end_matches('/').to_owned();
        let is_site =
            |uri: Uri| matches!(uri.scheme_str(), Some("http" | "https")) && uri.query().is_none();
        if !server.parse().is_ok_and(is_site) {
            return Err(Failure::bad_call(Message::new("cli-bad-server")));
        }
        let token = token.trim().to_owned();
        if !token.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(Failure::bad_call(Message::new("cli-bad-token")));
        }
        // An error only means that the crypto provider is installed already.
        #[expect(deprecated, reason = "it lacks post-quantum keys, but the database driver has it")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        // Redirects are not followed: the token and the program go only where the user said.
        let config = Agent::config_builder().http_status_as_error(false).max_redirects(0);
        let agent = config.timeout_global(Some(REQUEST_TIMEOUT)).build().new_agent();
        Ok(Self { agent, server, token, locale })
    }

    /// Returns the new submission's id.
    pub fn submit(
        &self,
        problem: &str,
        language: Option<&str>,
        program: &Program,
    ) -> Result<String, Failure> {
        let mut body = json!({
            "problem": problem,
            "filename": program.name,
            "source_base64": BASE64_STANDARD.encode(&program.bytes),
        });
        if let Some(language) = language {
            body["language"] = language.into();
        }
        // All retries share one idempotency key, so a lost response cannot create a duplicate.
        let random = RandomState::new();
        let key = format!("{:016x}{:016x}", random.hash_one(0), random.hash_one(1));
        let url = format!("{}/api/v1/submissions", self.server);
        let send = || {
            self.with_headers(self.agent.post(&url))
                .header("Idempotency-Key", &key)
                .send_json(&body)
        };
        self.request_with_retries(SUBMIT_TRIES, send).map(|Created { id }| id)
    }

    pub fn submission(&self, id: &str) -> Result<Submission, Failure> {
        let url = format!("{}/api/v1/submissions/{id}", self.server);
        let with_submission_link = |failure: Failure| {
            failure.and(Message::new("cli-submit-is-stored").with("url", self.page(id)))
        };
        self.request_with_retries(POLL_TRIES, || self.with_headers(self.agent.get(&url)).call())
            .map_err(with_submission_link)
    }

    pub fn page(&self, id: &str) -> String {
        format!("{}/submissions/{id}", self.server)
    }

    fn with_headers<B>(&self, request: RequestBuilder<B>) -> RequestBuilder<B> {
        request
            .header(header::AUTHORIZATION, format!("Bearer {}", self.token))
            .header(header::ACCEPT_LANGUAGE, self.locale.code())
    }

    fn request_with_retries<T: DeserializeOwned>(
        &self,
        tries: usize,
        request: impl Fn() -> Result<Response<Body>, ureq::Error>,
    ) -> Result<T, Failure> {
        let mut reply = request();
        for _ in 1..tries {
            if reply.as_ref().is_ok_and(|reply| !reply.status().is_server_error()) {
                break;
            }
            sleep(RETRY_PAUSE);
            reply = request();
        }
        let mut reply = reply.map_err(|error| {
            let message = Message::new("cli-server-unreachable").with("url", &self.server);
            Failure::ours(message.with("detail", error.to_string()))
        })?;
        if !reply.status().is_success() {
            return Err(self.refusal(reply));
        }
        reply.body_mut().read_json().map_err(|_| self.unexpected_reply(reply.status()))
    }

    fn refusal(&self, mut reply: Response<Body>) -> Failure {
        let status = reply.status();
        let moved = reply.headers().get(header::LOCATION).and_then(|url| url.to_str().ok());
        if let Some(url) = moved {
            let url = url.split("/api/v1/").next().unwrap_or(url);
            return Failure::bad_call(Message::new("cli-server-moved").with("url", url));
        }
        let problem: Value = reply.body_mut().read_json().unwrap_or_default();
        let Some(detail) = problem["detail"].as_str().or(problem["title"].as_str()) else {
            return self.unexpected_reply(status);
        };
        let message = Message::new("cli-server-refused").with("detail", detail);
        match status {
            StatusCode::UNAUTHORIZED => {
                Failure::bad_call(message).and(Message::new("cli-get-token"))
            }
            _ if status.is_server_error() => Failure::ours(message),
            _ => Failure::bad_call(message),
        }
    }

    fn unexpected_reply(&self, status: StatusCode) -> Failure {
        let message = Message::new("cli-server-foreign").with("url", &self.server);
        let message = message.with("status", status.as_u16());
        if status.is_server_error() { Failure::ours(message) } else { Failure::bad_call(message) }
    }
}
