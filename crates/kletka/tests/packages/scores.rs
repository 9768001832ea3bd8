//! A verdict and its score agree, whatever the checker gives and wherever a test stands.

use kletka_testing::package::examples::polygon;
use kletka_testing::package::{CURRENT, Fixture, RIGHT, assert_holds, summary, wrong_on};

const CHECKER: &str = r#"<checker><source path="check.py" type="python.3"/></checker>"#;

/// Accepts the answer, and gives any other output as many points as it names.
const PAYS_AS_ASKED: &str = "import sys
output, answer = (open(path).read().strip() for path in sys.argv[2:])
if output != answer:
    print('points', output, file=sys.stderr)
    sys.exit(7)";

/// Asks for `points` on the test `n`.
fn asks(n: i32, points: &str) -> String {
    format!("n = int(input())\nprint('{points}' if n == {n} else 2 * n)")
}

fn one_group_of_100_and_0(policy: &str) -> Fixture {
    let testset = format!(
        r#"<tests><test group="1" points="100"/><test group="1" points="0"/></tests>
        <groups><group name="1" points-policy="{policy}"/></groups>"#
    );
    let fixture = polygon(&testset, CHECKER).with("check.py", PAYS_AS_ASKED);
    fixture.with_pairs("tests/0#", "tests/0#.a", &[1, 2])
}

#[test]
fn partial_points_on_a_test_worth_nothing_fail_a_complete_group() {
    let fixture = one_group_of_100_and_0("complete-group");
    fixture.gives(&asks(2, "1"), "WA 0/100").gives(&asks(2, "100"), "AC 100/100");
}

#[test]
fn a_test_never_earns_more_than_it_is_worth() {
    let fixture = one_group_of_100_and_0("each-test");
    fixture.gives(&asks(2, "30"), "AC 100/100").gives(&asks(1, "30"), "WA 30/100");
    let report = fixture.report(&asks(2, "0"));
    assert_eq!(summary(&report), "AC 100/100");
    assert_holds(&report["notes"].to_string(), &["does not change the result"]);
}

#[test]
fn a_polygon_checker_is_told_the_group_here_and_in_an_export() {
    let checker = "import sys\nsys.exit(sys.argv[4:] != ['--testset', 'tests', '--group', '1'] \
                   or open(sys.argv[2]).read() != open(sys.argv[3]).read())";
    let fixture = one_group_of_100_and_0("complete-group").with("check.py", checker);
    fixture.gives(RIGHT, "AC 100/100");
    fixture.run(&["export", "./p", "out"]).succeeds();
    std::fs::remove_file(fixture.kletka.folder().join("out/p/judge.yaml")).unwrap();
    assert_eq!(summary(&fixture.judge_at("out/p", RIGHT).json()), "AC 100/100");
}

#[test]
fn the_full_score_takes_a_test_outside_every_group() {
    let settings = "groups: {a: {tests: 2, points: 40}, b: {tests: 3-4, points: 60}}";
    let fixture = Fixture::new("").with("judge.yaml", settings);
    let fixture = fixture.with_pairs("#.in", "#.out", &[1, 2, 3, 4]);
    fixture.gives(&wrong_on(&[1]), "WA 40/100").gives(&wrong_on(&[1, 2]), "WA 0/100");
    fixture.put("judge.yaml", settings.replace("60", "60, each_test: true"));
    fixture.gives(&wrong_on(&[1]), "WA 70/100").run(&["export", "./p", "out"]).succeeds();
    assert_eq!(summary(&fixture.judge_at("out/p", &wrong_on(&[1])).json()), "WA 70/100");

    let testset =
        r#"<tests><test/><test group="1" points="40"/><test group="2" points="60"/></tests>"#;
    let fixture = polygon(testset, "").with_pairs("tests/0#", "tests/0#.a", &[1, 2, 3]);
    fixture.gives(&wrong_on(&[1]), "WA 40/100");
}

/// Writes the output as the score. It rejects one that starts with `!`, and scores no `none`.
const SCORES_AS_ASKED: &str = "import sys
said = input()
if said != 'none':
    open(sys.argv[3] + 'score.txt', 'w').write(said.lstrip('!'))
sys.exit(43 if said[0] == '!' else 42)";

#[test]
fn score_txt_is_read_as_the_specification_says() {
    let fixture = Fixture::new("").with("problem.yaml", format!("{CURRENT}type: scoring"));
    let fixture = fixture.with("output_validator/v.py", SCORES_AS_ASKED);
    let fixture = fixture.with_data("sample", &[0]).with_data("secret", &[1, 2, 3]);
    for (said, expected) in [
        ("33.333333", "AC 100/100"),
        ("33.334", "AC 100/100"),
        ("33", "WA 99/100"),
        ("-5", "JE 0/100"),
        ("!0", "JE 0/100"),
    ] {
        fixture.gives(&format!("print('{said}' if int(input()) else 500)"), expected);
    }
    fixture.put("data/secret/test_group.yaml", "score_aggregation: pass-fail");
    fixture.gives("print(0)", "JE 0/100").gives("print('none')", "AC 100/100");
}

#[test]
fn open_ended_points_are_measured_against_the_jury_s_answers() {
    let fixture = Fixture::new(
        "--- problem.yaml
{type: scoring, validation: custom score}
--- .timelimit
2
--- data/testdata.yaml
{range: 0 20, accept_score: 3}",
    );
    let fixture =
        fixture.with("output_validators/v.py", SCORES_AS_ASKED).with_data("secret", &[1, 4]);
    fixture.gives(RIGHT, "AC 10/20").gives("print(99)", "AC 20/20");
    fixture.gives("print('none')", "WA 6/20").gives("print(-5)", "JE 0/20");
}
