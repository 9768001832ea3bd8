//! Listing and reading problems.

use kletka_testing::Kletka;
use serde_json::{Value, json};

use super::Client;
use crate::site::Site;

fn column(list: &Value, field: &str) -> Vec<Value> {
    list["items"].as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

#[test]
fn the_catalogue_is_filtered_sorted_and_paged() {
    let kletka = Kletka::new();
    let server = kletka.serve(&["--workers", "0"]);
    let guest = Client::guest(&server);
    let list = |query: &str| guest.json(&format!("/api/v1/problems?{query}"));
    assert_eq!(list("q=&tag=&kind=&rating=&sort=&limit=&cursor="), list(""));

    for sort in ["suitable", "new", "popular", "easy", "hard"] {
        let whole = list(&format!("tag=2d-arrays&sort={sort}&limit=100"));
        let (mut slugs, mut cursor) = (Vec::new(), Some(String::new()));
        while let Some(after) = cursor {
            let page = list(&format!("tag=2d-arrays&sort={sort}&limit=9&cursor={after}"));
            assert_eq!(page["total"], whole["total"]);
            slugs.extend(column(&page, "slug"));
            cursor = page["next_cursor"].as_str().map(str::to_owned);
        }
        assert_eq!(slugs, column(&whole, "slug"));
        assert_eq!(whole["total"], slugs.len());
    }
    let easy = list("sort=easy&limit=100");
    let keys = column(&easy, "kind").into_iter().zip(column(&easy, "rating"));
    assert!(
        keys.map(|(kind, rating)| (kind != "code", rating.is_null(), rating.as_u64())).is_sorted()
    );

    // "ГОРОДА".
    assert_eq!(list("q=%D0%93%D0%9E%D0%A0%D0%9E%D0%94%D0%90")["items"][0]["slug"], "cities");
    let by_hand = column(&list("kind=answer"), "kind");
    assert!(!by_hand.is_empty() && by_hand.iter().all(|kind| kind == "answer"));
    assert_eq!(list("tag=no-such-tag"), json!({"items": [], "total": 0, "next_cursor": null}));
    for (query, cause) in [
        ("kind=quiz", "code, answer"),
        ("rating=900", "800-1199"),
        ("sort=best", "suitable"),
        ("limit=0", "100"),
        ("limit=-1", "100"),
        ("limit=ten", "100"),
        ("cursor=%00", ""),
        ("sort=new&sort=easy", "more than once"),
    ] {
        guest.get(&format!("/api/v1/problems?{query}")).fails(400, cause);
    }
}

#[test]
fn a_problem_has_its_statement_and_none_of_its_secrets() {
    let site = Site::without_judging();
    let guest = Client::guest(&site.server);
    let pupil = Client::new(&site.kletka, &site.server, "pupil", "pupil");
    let perimeter = guest.json("/api/v1/problems/perimeter");
    assert!(perimeter["statement"].as_str().unwrap().contains("chessboard"));
    assert_eq!(perimeter["examples"][0]["output"], "8\n");
    assert!(perimeter["limits"]["cpu_ms"].as_u64().unwrap() >= 1000);
    assert!(perimeter["languages"].as_array().unwrap().contains(&json!("pascal")));
    let in_russian =
        guest.call("GET", "/api/v1/problems/cities", &[("accept-language", "ru")], b"");
    let cities = in_russian.json();
    assert_eq!(cities["title"], "Города");
    assert_eq!(guest.json(&format!("/api/v1/problems/{}", cities["number"]))["slug"], "cities");

    let by_hand = "/api/v1/problems/rotate-by-hand";
    assert_eq!(guest.json(by_hand)["variant"], Value::Null);
    let given = pupil.json(by_hand)["variant"].as_str().unwrap().to_owned();
    let answer = site.kletka.run_with_input(&["solve", "rotate-by-hand"], given).succeeds().stdout;
    for (answer, verdict) in [(json!(1), "WA"), (json!(answer), "AC")] {
        let sent =
            pupil.json(&pupil.submit(&json!({"problem": "rotate-by-hand", "answer": answer})));
        assert_eq!(sent["report"]["verdict"], verdict);
        assert_eq!(
            (&sent["language"], &sent["report"]["tests"][0]["message"]),
            (&Value::Null, &json!(""))
        );
    }

    let hiding = site.admin.get("/problems/cities").form("/problems/cities/visibility");
    site.admin.send(&hiding.with("hidden", "true")).is(303);
    let unknown = pupil.get("/api/v1/problems/towns").fails(404, "").body;
    assert_eq!(pupil.get("/api/v1/problems/cities").body, unknown.replace("towns", "cities"));
    pupil.post(&json!({"problem": "cities", "language": "c", "source": "x"}), &[]).fails(404, "");
    pupil.get("/api/v1/problems?tag=2d-arrays&limit=100").never_says("\"cities\"");
}
