//! Assignments, the personal start and standings.

use serde_json::{Value, json};

use super::Client;
use crate::school::{create_class, enrol};
use crate::site::Site;

pub fn contest(classes: &[&str]) -> Value {
    json!({
        "title": "Olympiad", "kind": "points", "problems": ["rotate-by-hand"], "classes": classes,
        "opens": "2020-01-01T10:00:00+03:00", "deadline": "2100-01-01T10:00:00Z", "duration_minutes": 90,
    })
}

#[test]
fn a_program_holds_a_contest() {
    let site = Site::without_judging();
    let teacher = site.staff("olga", "teacher");
    for (class, login) in [("7A", "anna"), ("8A", "boris")] {
        enrol(&teacher, &create_class(&teacher, class), &site.pupil(login));
    }
    create_class(&site.admin, "7A");
    let [admin, olga, anna] =
        ["admin", "olga", "anna"].map(|login| Client::of(&site.kletka, &site.server, login));

    admin.create_assignment(&contest(&["7A"])).fails(400, "Several classes");
    for (field, value, cause) in [
        ("classes", json!(["9A"]), "9A"),
        ("classes", json!("7A"), "classes"),
        ("kind", json!("quiz"), "icpc"),
        ("kind", json!("homework"), "Only timed work"),
        ("title", json!(null), "title"),
        ("deadline", json!("2100-01-01T10:00"), "with its zone"),
        ("deadline", json!("2019-01-01T10:00:00Z"), "must come after"),
        ("duration_minutes", json!(0), "whole minutes"),
        ("duration_minutes", json!(-5), "duration_minutes"),
    ] {
        let mut body = contest(&["7A"]);
        body[field] = value;
        olga.create_assignment(&body).fails(400, cause);
    }

    let create = |body: &Value| {
        let created = olga.create_assignment(body).is(201).json();
        format!("/api/v1/assignments/{}", created["id"].as_str().unwrap())
    };
    let path = create(&contest(&["7a", "8A"]));
    let start = || anna.call("POST", &format!("{path}/start"), &[], b"").is(200).json();
    let time = start();
    let [opens, ends] =
        ["opens", "ends"].map(|it| time[it].as_str().unwrap().parse::<jiff::Timestamp>().unwrap());
    assert_eq!((ends.duration_since(opens).as_secs(), start()), (90 * 60, time));
    let rows = anna.json(&format!("{path}/standings"))["rows"].take();
    let rows =
        rows.as_array().unwrap().iter().map(|row| json!([row["name"], row["place"], row["score"]]));
    assert_eq!(Value::from_iter(rows), json!([["anna", 1, 0.0], ["boris", null, 0.0]]));

    let mut exam = contest(&["7A"]);
    (exam["kind"], exam["public_standings"]) = (json!("exam"), json!(false));
    anna.get(&format!("{}/standings", create(&exam))).fails(403, "standings");
    // Six wrong answers would be slowed down outside an exam, which would give them away.
    for _ in 0..6 {
        let sent = anna.json(&anna.submit(&json!({"problem": "rotate-by-hand", "answer": "1"})));
        assert_eq!((&sent["status"], &sent["report"]), (&json!("sealed"), &Value::Null));
    }
}
