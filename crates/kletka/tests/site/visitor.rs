//! A browser without script: it keeps cookies, reads forms from pages and follows no redirect.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::sync::{Arc, Mutex};

use kletka_testing::mentions;
use ureq::http::{HeaderMap, Request, Response};
use ureq::tls::{Certificate, TlsConfig};
use ureq::{Agent, Body};

use crate::site::PATIENCE;

const BOUNDARY: &str = "kletka-test-boundary";

pub struct Visitor {
    url: String,
    agent: Agent,
    cookies: Mutex<BTreeMap<String, String>>,
}

pub struct Reply {
    call: String,
    pub status: u16,
    pub headers: HeaderMap,
    pub bytes: Vec<u8>,
    pub body: String,
}

#[derive(Clone, Default)]
pub struct Form {
    pub action: String,
    pub is_multipart: bool,
    pub fields: Vec<(String, String)>,
    /// Each with its field and its name.
    pub files: Vec<(String, String, Vec<u8>)>,
}

impl Visitor {
    pub fn new(url: &str) -> Self {
        Self::with_tls(url, TlsConfig::default())
    }

    /// Accepts only this certificate, and those that it has signed.
    pub fn trusting(url: &str, pem: &[u8]) -> Self {
        #[expect(deprecated, reason = "it is the provider that the binary uses")]
        let provider = rustls::crypto::ring::default_provider();
        let tls = TlsConfig::builder()
            .root_certs([Certificate::from_pem(pem).unwrap()].into())
            .unversioned_rustls_crypto_provider(Arc::new(provider));
        Self::with_tls(url, tls.build())
    }

    fn with_tls(url: &str, tls: TlsConfig) -> Self {
        let config = Agent::config_builder().max_redirects(0).http_status_as_error(false);
        // A server that refuses a body unread closes the connection, and this client never retries.
        let config = config.max_idle_connections(0).tls_config(tls);
        let agent = config.proxy(None).timeout_global(Some(PATIENCE)).build().into();
        Self { url: url.to_owned(), agent, cookies: Mutex::default() }
    }

    pub fn cookie(&self, name: &str) -> String {
        self.cookies.lock().unwrap().get(name).cloned().unwrap_or_default()
    }

    pub fn cookie_header(&self) -> String {
        let cookies = self.cookies.lock().unwrap().clone();
        let cookies: Vec<_> =
            cookies.iter().map(|(name, value)| format!("{name}={value}")).collect();
        cookies.join("; ")
    }

    /// Another tab that has today's cookies and will not learn of new ones.
    pub fn twin(&self) -> Self {
        self.twin_at(&self.url)
    }

    /// Like [`Self::twin`], with its requests going to another server of the same site.
    pub fn twin_at(&self, url: &str) -> Self {
        Self { cookies: self.cookies.lock().unwrap().clone().into(), ..Self::new(url) }
    }

    pub fn can_connect(&self) -> bool {
        self.agent.get(format!("{}/healthz", self.url)).call().is_ok()
    }

    pub fn get(&self, path: &str) -> Reply {
        self.request("GET", path, &[], Vec::new())
    }

    pub fn send(&self, form: &Form) -> Reply {
        self.send_with(form, &[])
    }

    pub fn send_with(&self, form: &Form, headers: &[(&str, &str)]) -> Reply {
        let (kind, body) = form.encoded();
        self.request("POST", &form.action, &[headers, &[("content-type", &kind)]].concat(), body)
    }

    /// Asks for English unless `headers` say otherwise.
    pub fn request(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: Vec<u8>,
    ) -> Reply {
        let (parts, mut body) = self.call(method, path, headers, body).into_parts();
        for line in parts.headers.get_all("set-cookie") {
            let pair = line.to_str().unwrap().split(';').next().unwrap();
            let (name, value) = pair.split_once('=').unwrap();
            self.cookies.lock().unwrap().insert(name.to_owned(), value.to_owned());
        }
        let bytes = body.with_config().read_to_vec().unwrap();
        let (call, body) = (format!("{method} {path}"), String::from_utf8_lossy(&bytes).into());
        Reply { call, status: parts.status.as_u16(), headers: parts.headers, bytes, body }
    }

    /// The lines of an event stream, as they arrive.
    pub fn follow(&self, path: &str) -> impl Iterator<Item = String> + use<> {
        let stream = self.call("GET", path, &[], Vec::new()).into_body().into_reader();
        BufReader::new(stream).lines().map(Result::unwrap)
    }

    fn call(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: Vec<u8>,
    ) -> Response<Body> {
        let mut request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        for (name, value) in headers {
            request = request.header(*name, *value);
        }
        let request =
            request.header("accept-language", "en").header("cookie", self.cookie_header());
        let response = match method {
            "GET" => self.agent.run(request.body(()).unwrap()),
            _ => self.agent.run(request.body(body).unwrap()),
        };
        response.unwrap()
    }
}

impl Reply {
    #[track_caller]
    pub fn is(self, status: u16) -> Self {
        assert!(
            self.status == status,
            "{}: {} for {status}\n{}",
            self.call,
            self.status,
            self.body
        );
        self
    }

    #[track_caller]
    pub fn goes_to(self, path: &str) {
        assert_eq!(self.is(303).header("location"), path);
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(mentions(&self.body, text), "{}: no {text:?} in\n{}", self.call, self.body);
        self
    }

    #[track_caller]
    pub fn never_says(self, text: &str) -> Self {
        assert!(!mentions(&self.body, text), "{}: {text:?} is in\n{}", self.call, self.body);
        self
    }

    pub fn header(&self, name: &str) -> String {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap()).to_owned()
    }

    #[track_caller]
    pub fn between(&self, start: &str, end: &str) -> String {
        let found = self.all_between(start, end).into_iter().next();
        found.unwrap_or_else(|| panic!("{}: no {start:?} in\n{}", self.call, self.body))
    }

    pub fn all_between(&self, start: &str, end: &str) -> Vec<String> {
        let pieces = self.body.split(start).skip(1);
        pieces.filter_map(|piece| Some(piece.split_once(end)?.0.to_owned())).collect()
    }

    /// The page's POST form with this action, holding its hidden fields.
    #[track_caller]
    pub fn form(&self, action: &str) -> Form {
        let html = self.between(&format!("method=\"post\" action=\"{action}\""), "</form>");
        let hidden = html.split("<input type=\"hidden\" name=\"").skip(1).map(|input| {
            let (name, rest) = input.split_once("\" value=\"").unwrap();
            (name.to_owned(), unescaped(rest.split('"').next().unwrap()))
        });
        let is_multipart = html.split('>').next().unwrap().contains("multipart/form-data");
        Form {
            action: action.to_owned(),
            is_multipart,
            fields: hidden.collect(),
            files: Vec::new(),
        }
    }
}

pub fn unescaped(html: &str) -> String {
    let entities =
        [("&#34;", "\""), ("&#39;", "'"), ("&#60;", "<"), ("&#62;", ">"), ("&#38;", "&")];
    entities.iter().fold(html.to_owned(), |text, (entity, sign)| text.replace(entity, sign))
}

impl Form {
    #[must_use]
    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.fields.retain(|(known, _)| known != name);
        self.also(name, value)
    }

    /// Keeps the field's other values, as a group of check boxes does.
    #[must_use]
    pub fn also(mut self, name: &str, value: &str) -> Self {
        self.fields.push((name.to_owned(), value.replace('\n', "\r\n")));
        self
    }

    #[must_use]
    pub fn attaching(self, name: &str, bytes: &[u8]) -> Self {
        self.attaching_as("file", name, bytes)
    }

    #[must_use]
    pub fn attaching_as(mut self, field: &str, name: &str, bytes: &[u8]) -> Self {
        self.files.push((field.to_owned(), name.to_owned(), bytes.to_vec()));
        self
    }

    fn encoded(&self) -> (String, Vec<u8>) {
        if !self.is_multipart {
            let body = serde_urlencoded::to_string(&self.fields).unwrap();
            return ("application/x-www-form-urlencoded".to_owned(), body.into());
        }
        let mut body = Vec::new();
        let mut add = |naming: String, bytes: &[u8]| {
            let head = format!("--{BOUNDARY}\r\nContent-Disposition: form-data; {naming}\r\n\r\n");
            body.extend([head.as_bytes(), bytes, b"\r\n"].concat());
        };
        for (name, value) in &self.fields {
            add(format!("name=\"{name}\""), value.as_bytes());
        }
        for (field, name, bytes) in &self.files {
            add(format!("name=\"{field}\"; filename=\"{name}\""), bytes);
        }
        if self.files.is_empty() {
            // What a browser sends when no file is chosen.
            add("name=\"file\"; filename=\"\"".to_owned(), b"");
        }
        body.extend(format!("--{BOUNDARY}--\r\n").bytes());
        (format!("multipart/form-data; boundary={BOUNDARY}"), body)
    }
}
