//! Sending programs and reading reports.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use base64::prelude::{BASE64_STANDARD, Engine};
use kletka_testing::{Kletka, Server};
use serde_json::{Value, json};

use super::Client;
use crate::site::{PATIENCE, Site, solution};

fn python(problem: &str, source: &str) -> Value {
    json!({"problem": problem, "language": "python", "source": source})
}

/// The first line of the reply to a request that is sent no further than this.
fn status_line(server: &Server, head: &str, body: &[u8]) -> String {
    let mut stream = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    write!(stream, "POST /api/v1/submissions HTTP/1.1\r\nHost: kletka\r\n{head}\r\n\r\n").unwrap();
    stream.write_all(body).unwrap();
    BufReader::new(stream).lines().next().unwrap().unwrap()
}

#[test]
fn a_report_tells_staff_everything_and_a_pupil_nothing_of_secret_tests() {
    let site = Site::with(Kletka::new(), &["--workers", "1"]);
    let pupil = Client::new(&site.kletka, &site.server, "pupil", "pupil");
    let root = Client::new(&site.kletka, &site.server, "root", "admin");

    // It passes the examples, and then tries to carry a test out in its output.
    let spy = "n = int(input())\nprint({3: 8, 1: 4}.get(n, 'smuggled_%d' % n))";
    let path = pupil.submit(&python("perimeter", spy));
    let mut own = pupil.settled(&path);
    assert_eq!(
        (&own["report"]["verdict"], &own["explanation_status"]),
        (&json!("WA"), &json!("done"))
    );
    let explanation = own["report"]["explanation"].take();
    assert!(explanation["counterexample"]["input"].as_str().unwrap().starts_with("2\n"));
    assert!(!own.to_string().contains("smuggled"), "{own}");
    let tests = own["report"]["tests"].as_array().unwrap();
    let (index, failed) = tests.iter().enumerate().find(|(_, it)| it["verdict"] == "WA").unwrap();
    assert_eq!(failed["name"], format!("secret/{}", index + 1));
    let told = root.json(&path)["report"]["tests"][index]["message"].take();
    assert!(told.as_str().unwrap().contains("smuggled"), "{told}");
    let metrics = root.get("/metrics").says("\nkletka_verdict_wait_median_seconds ");
    metrics.says("\nkletka_workers 1\n").says("workers{language=\"python\"} 1\n");

    // "# да" in CP1251 comes back byte for byte.
    let right = solution("perimeter", "solution.py");
    let ascii = right.bytes().filter(u8::is_ascii);
    let saved: Vec<u8> = b"# \xe4\xe0\r\n".iter().copied().chain(ascii).collect();
    site.kletka.file("SOL.PY", &saved);
    let (token, url) = (pupil.token.as_ref().unwrap(), &site.server.url);
    let call = ["submit", "perimeter", "SOL.PY", "--server", url, "--token", token, "--json"];
    let run = site.kletka.run(&call).succeeds();
    let id =
        run.stderr.split("/submissions/").nth(1).unwrap().split(|c: char| !c.is_alphanumeric());
    let id = id.into_iter().next().unwrap();
    assert_eq!(run.json(), pupil.json(&format!("/api/v1/submissions/{id}"))["report"]);
    assert_eq!(site.admin.get(&format!("/submissions/{id}/source")).bytes, saved);
}

#[test]
fn a_key_stores_a_submission_once_and_a_full_queue_says_when_to_return() {
    let kletka = Kletka::new();
    let server = kletka.serve(&["--workers", "0"]);
    let [first, second] = ["first", "second"].map(|it| Client::new(&kletka, &server, it, "pupil"));
    let (program, key) = (python("cities", "print(1)"), [("idempotency-key", "lesson 1")]);
    let ids: Vec<Value> = std::thread::scope(|scope| {
        let send = || first.post(&program, &key).is(201).json()["id"].take();
        [(); 4].map(|()| scope.spawn(send)).map(|thread| thread.join().unwrap()).into()
    });
    assert!(ids.iter().all(|id| id.is_string() && *id == ids[0]), "{ids:?}");
    first.post(&python("cities", "print(2)"), &key).fails(409, "");
    first.post(&program, &[("idempotency-key", &"k".repeat(256))]).fails(400, "255");
    let others = second.post(&program, &key).is(201);
    assert_ne!(others.json()["id"], ids[0]);
    let waiting = second.json(&others.header("location"));
    let state = ["status", "place", "report", "explanation_status"].map(|it| waiting[it].clone());
    assert_eq!(json!(state), json!(["queued", 2, null, "pending"]));

    let mut replies = (0..1000).map(|_| first.post(&program, &[]));
    let refused = replies.find(|reply| reply.status != 201).unwrap().fails(429, "");
    assert!(refused.header("retry-after").parse::<u32>().unwrap() > 0);
    assert_eq!(first.post(&program, &key).is(201).json()["id"], ids[0]);
}

#[test]
fn a_bad_submission_is_refused_with_its_cause_and_queues_nothing() {
    let kletka = Kletka::new();
    let server = kletka.serve(&["--workers", "0"]);
    let root = Client::new(&kletka, &server, "root", "admin");
    let file = |name: &str, bytes: &[u8]| json!({"problem": "cities", "filename": name, "source_base64": BASE64_STANDARD.encode(bytes)});
    for (body, status, cause) in [
        (json!([]), 400, "object"),
        (json!({"problem": "rotate-by-hand", "answer": 1e20}), 400, "answer"),
        (json!({"source": "x"}), 400, "“problem”"),
        (json!({"problem": "cities", "code": "x"}), 400, "exactly one"),
        (json!({"problem": "cities", "source": "x", "answer": "1"}), 400, "exactly one"),
        (json!({"problem": "cities", "source": ["x"]}), 400, "“source” must be a string"),
        (json!({"problem": "cities", "source_base64": "?"}), 400, "Base64"),
        (json!({"problem": "cities", "source": "x"}), 400, "pascal"),
        (json!({"problem": "cities", "source": "x", "language": "cobol"}), 400, "cobol"),
        (json!({"problem": "cities", "answer": "1"}), 400, "program"),
        (python("rotate-by-hand", "print(1)"), 400, "answer"),
        (python("no\0where", "print(1)"), 404, ""),
        (python("cities", " \n"), 400, "empty"),
        (file("a.py", b"PK\x03\x04\0\0word/document.xml"), 400, ""),
        (python("cities", &"#".repeat((256 << 10) + 1)), 413, "256"),
        (python("cities", &"#".repeat(9 << 20)), 413, "256"),
    ] {
        root.post(&body, &[]).fails(status, cause);
    }
    root.post(&"{\n  \"problem\": cities", &[]).fails(400, "line 2");
    let chunk = format!("300000\r\n{}", " ".repeat(0x300000));
    for (head, body) in [
        ("Content-Length: 5000000000", ""),
        ("Content-Length: 5000000\r\nExpect: 100-continue", ""),
        ("Transfer-Encoding: chunked", &chunk),
    ] {
        assert!(status_line(&server, head, body.as_bytes()).contains(" 413 "), "{head}");
    }
    root.get("/metrics").says("\nkletka_queue_waiting 0\n");

    // As PowerShell and the `base64` command write them.
    root.post(&format!("\u{feff}{}", python("cities", "print(1)")), &[]).is(201);
    root.submit(
        &json!({"problem": "cities", "filename": "a.py", "source_base64": "cHJpbn\nQoMSk=\n"}),
    );
    root.submit(&python("cities", &"#".repeat(256 << 10)));
}
