//! `kletka run`: what it prints and how it ends. The judge's own tests cover traces in depth.

use kletka_testing::Kletka;
use serde_json::json;

const SUM: &str = "a, b = map(int, input().split())\nprint(a + b)\n";

#[test]
fn a_programs_output_is_passed_through() {
    let kletka = Kletka::new();
    let file = kletka.file("sum.py", SUM);
    let run = |options: &[&str], input: &str| {
        kletka.run_with_input(&[&["run", file.to_str().unwrap()], options].concat(), input)
    };
    assert_eq!(run(&[], "2 3").succeeds().prints_exactly("5\n").stderr, "");
    run(&[], "2").exits(1).prints_exactly("").complains("(RE)");
    run(&["--trace"], "2 3").succeeds().prints_exactly("5\n").complains("b = 3");
    run(&["--language", "java", "--trace"], "").exits(2).complains("step by step");

    let mut expected = json!({
        "verdict": "OK", "output": "5\n", "compile_log": "",
        "steps": null, "truncated": false, "field": null,
    });
    assert_eq!(run(&["--json"], "2 3").succeeds().json(), expected);
    expected["steps"] =
        json!([{"line": 1, "variables": {}}, {"line": 2, "variables": {"a": "2", "b": "3"}}]);
    assert_eq!(run(&["--json", "--trace"], "2 3").succeeds().json(), expected);
    assert!(!kletka.data().exists());
}
