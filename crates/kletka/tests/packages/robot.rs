//! A folder of fields for Kumir's Robot.

use kletka_testing::package::{Fixture, assert_holds};
use serde_json::{Value, json};

/// A corridor of 2 to 31 cells, to be painted whole.
const CORRIDOR: &str = "; kletka: stretch x1 0..29\n3 1\n0 0\n";
const RIGHT: &str = "закрасить\nнц пока справа свободно\nвправо; закрасить\nкц";

fn program(body: &str) -> String {
    format!("использовать Робот\nалг\nнач\n{body}\nкон\n")
}

fn judged(fixture: &Fixture, body: &str) -> Value {
    fixture.kletka.file("a.kum", program(body));
    fixture.run(&["judge", "./p", "a.kum", "--json"]).json()
}

#[test]
fn a_family_is_marked_as_at_the_exam_and_gives_the_smallest_failing_field() {
    let fixture = Fixture::new("--- judge.yaml\nexam_points: true")
        .with("tests/1.fil", CORRIDOR)
        .with("model.kum", program(RIGHT));
    let up_to = |most| {
        format!("закрасить\nнц {most} раз\nесли справа свободно то вправо; закрасить все\nкц")
    };
    for (body, verdict, score, size) in [
        (format!("вывод 'отладка'\n{RIGHT}\nвлево"), "AC", 2.0, None),
        (up_to(24), "WA", 1.0, Some("26 1")),
        (up_to(4), "WA", 0.0, Some("6 1")),
        (format!("вправо; вправо; влево; влево\n{RIGHT}"), "RE", 0.0, Some("2 1")),
    ] {
        let report = judged(&fixture, &body);
        assert_eq!(
            (&report["verdict"], report["score"].as_f64()),
            (&json!(verdict), Some(score)),
            "{report:#}"
        );
        let field = report["explanation"]["counterexample"]["input"].as_str();
        assert_eq!(field.and_then(|text| text.lines().next()), size, "{report:#}");
    }
    let drawn = fixture.run(&["judge", "./p", "a.kum"]).exits(1);
    assert_holds(&drawn.stdout, &["walked into a wall", "Робот разбился", "◆", "✖"]);

    fixture.put("en.md", "# Corridor\n\nPaint it.");
    assert_holds(&fixture.run(&["show", "./p"]).succeeds().stdout, &["should become", "▒"]);

    // Another language could write the record of any walk that it liked.
    assert_eq!(fixture.report("print('walk P1 R1 P1')")["verdict"], "CE");
    assert_eq!(fixture.faults().0, "");
    // This mistake breaks the Robot in the shortest corridor, and leaves the others unpainted.
    fixture.put("wrong/two.kum", program("вправо; вправо"));
    for (verdict, is_met) in [("RE", true), ("WA", true), ("TLE", false)] {
        let mistake = format!(
            "solution: model.kum\nmistakes: {{wrong/two.kum: {{verdict: {verdict}, en: Use a loop.}}}}"
        );
        fixture.put("judge.yaml", mistake);
        fixture.run(&["verify", "./p"]).exits(if is_met { 0 } else { 1 });
    }
    fixture.put("tests/2.fil", "3 1\n0 0\n7 0 0 1\n");
    assert_holds(&fixture.faults().0, &["tests/2.fil", "Line 3", "outside the field"]);
}

#[test]
fn one_program_is_run_and_traced_on_a_field() {
    let fixture = Fixture::new(&format!("--- 1.fil\n{CORRIDOR}"));
    assert_holds(&fixture.faults().0, &["model solution in Kumir"]);
    fixture
        .kletka
        .file("a.kum", program("цел n = 7\nзакрасить; вправо; закрасить\nвывод n\nвверх"));
    let run = fixture.run(&["run", "a.kum", "--field", "p/1.fil", "--trace", "--json"]).json();
    assert_eq!((&run["verdict"], &run["output"]), (&json!("RE"), &json!("7")));
    assert_eq!(run["field"], json!({"robot": [1, 0], "painted": [[0, 0], [1, 0]]}));
    assert_eq!(run["steps"][5], json!({"line": 7, "variables": {"n": "7"}}));
}
