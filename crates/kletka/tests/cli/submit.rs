//! `submit`, against a real site and against scripted ones that misbehave.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::thread::{self, JoinHandle};

use kletka_testing::{Kletka, course_file};
use serde_json::json;

/// Gives each reply to one request, or hangs up for an empty one, and returns the requests' heads.
fn scripted(replies: Vec<String>) -> (String, JoinHandle<Vec<String>>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let answer = move |reply: String| {
        let mut stream = BufReader::new(listener.accept().unwrap().0);
        let mut head = String::new();
        while stream.read_line(&mut head).unwrap() > "\r\n".len() {}
        let length = header(&head, "content-length").map_or(0, |length| length.parse().unwrap());
        stream.read_exact(&mut vec![0; length]).unwrap();
        stream.get_mut().write_all(reply.as_bytes()).unwrap();
        head
    };
    (url, thread::spawn(move || replies.into_iter().map(answer).collect()))
}

fn header<'a>(head: &'a str, name: &str) -> Option<&'a str> {
    let mut headers = head.lines().filter_map(|line| line.split_once(": "));
    headers.find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value)
}

fn reply(status: &str, body: impl ToString) -> String {
    let body = body.to_string();
    format!(
        "HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    )
}

fn pupil() -> Kletka {
    let kletka = Kletka::new().with_env("KLETKA_TOKEN", "token").with_env("NO_PROXY", "127.0.0.1");
    kletka.file("a.py", "print(4 * int(input()))\n");
    kletka
}

#[test]
fn a_program_is_sent_and_followed_to_its_explanation() {
    let site = Kletka::new();
    site.run(&["user", "add", "pupil"]).succeeds();
    let token = site.run(&["user", "token", "pupil"]).succeeds().stdout;
    let server = site.serve(&["--workers", "1"]);
    let pupil = pupil().with_env("KLETKA_TOKEN", &token);
    let submit = |more: &[&str]| pupil.run(&[&["submit", "--server", &server.url], more].concat());

    let right = course_file("perimeter/solution.py");
    let run = submit(&["perimeter", &right, "--json"]).succeeds().complains("/submissions/");
    assert_eq!(run.json()["score"], 100);
    submit(&["perimeter", "a.py", "--locale", "ru"])
        .exits(1)
        .prints("Неверный ответ")
        .prints("Ваш ответ");
    submit(&["nothing", "a.py"]).exits(2).complains("The site says");
    submit(&["perimeter", "a.py", "--token", "stale"]).exits(2).complains("your profile");
}

#[test]
fn a_lost_reply_is_asked_for_again_under_the_same_key() {
    let report = json!({"verdict": "NEW\u{1b}", "score": 0, "max_score": 100, "compile_log": "",
                        "notes": [], "groups": [], "tests": [], "novelty": 1});
    let done = json!({"status": "done", "report": report, "explanation_status": "none"});
    let replies =
        vec![String::new(), reply("201 Created", json!({"id": "7"})), reply("200 OK", done)];
    let (url, heads) = scripted(replies);
    let run = pupil().run(&["submit", "cities", "a.py", "--server", &url]);
    run.exits(1).prints("NEW\u{fffd}").complains("/submissions/7");
    let heads = heads.join().unwrap();
    let key = |index: usize| header(&heads[index], "idempotency-key").unwrap();
    assert_eq!(key(0), key(1));
    assert_eq!(header(&heads[2], "authorization"), Some("Bearer token"));
}

#[test]
fn a_server_that_is_not_the_site_is_named() {
    for (replies, status, cause) in [
        (vec![reply("404 Not Found", "<html>")], 2, "HTTP 404"),
        (vec![reply("200 OK", "<html>")], 2, "does not answer as Kletka"),
        (vec![reply("308 Moved\r\nLocation: /new/api/v1/submissions", "")], 2, "--server /new"),
        (vec![String::new(); 3], 3, "Cannot reach"),
    ] {
        let (url, _) = scripted(replies);
        pupil().run(&["submit", "cities", "a.py", "--server", &url]).exits(status).complains(cause);
    }
}

#[test]
fn a_bad_call_sends_nothing() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let url = format!("http://{address}");
    for (token, file, server, cause) in [
        ("", "a.py", &url, "KLETKA_TOKEN"),
        ("two\nlines", "a.py", &url, "Copy it again"),
        ("token", "lost.py", &url, "lost.py"),
        ("token", "a.py", &address, "such as http://"),
    ] {
        let pupil = pupil().with_env("KLETKA_TOKEN", token);
        pupil.run(&["submit", "cities", file, "--server", server]).exits(2).complains(cause);
    }
    listener.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err());
}
