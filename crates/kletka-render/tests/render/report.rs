use kletka_problem::Locale;
use kletka_problem::Report;
use kletka_render::{ReportView, Score};
use serde_json::json;

#[test]
fn a_stored_report_becomes_the_released_json() {
    kletka_testing::load_phrases();
    let said = |text| json!({"code": "author-text", "arguments": {"ru": text, "en": "no"}});
    let stored = json!({
        "verdict": "WA", "score": 40.0, "max_score": 100.0, "language": "pascal",
        "problem_version": "1", "compile_log": "", "notes": [said("заметка")],
        "groups": [{"name": "small", "score": 12.5, "max_score": 40.0}],
        "tests": [{"name": "sample/1", "group": "sample", "secret": false, "verdict": "AC",
                   "cpu_ms": 1, "memory_kib": 812}],
        "explanation": {
            "counterexample": {"verdict": "WA", "input": "1\n", "expected": "2\n", "actual": "3\n",
                               "message": said("причина")},
            "line": {"number": 14, "message": said("строка")},
            "hints": [{"code": "unequal-cities", "message": said("подсказка")}],
        },
    });
    let released = json!({
        "verdict": "WA", "score": 40, "max_score": 100, "language": "pascal",
        "compile_log": "", "notes": ["заметка"],
        "groups": [{"name": "small", "score": 12.5, "max_score": 40}],
        "tests": [{"name": "sample/1", "group": "sample", "verdict": "AC",
                   "cpu_ms": 1, "memory_kib": 812, "message": ""}],
        "explanation": {
            "counterexample": {"input": "1\n", "expected": "2\n", "actual": "3\n",
                               "message": "причина", "verdict": "WA"},
            "line": 14, "line_message": "строка",
            "hints": [{"code": "unequal-cities", "text": "подсказка", "line": null}],
            "search": null,
        },
    });
    let view = ReportView::new(&serde_json::from_value::<Report>(stored).unwrap(), Locale::Ru);
    assert_eq!(serde_json::to_string(&view).unwrap(), released.to_string());
    assert_eq!(serde_json::from_value::<ReportView>(released).unwrap(), view);
}

#[test]
fn a_score_is_shown_briefly() {
    let shown = [40.0, 100.0 / 3.0, -0.0, 0.5].map(|score| Score(score).to_string());
    assert_eq!(shown, ["40", "33.33", "0", "0.5"]);
}
