//! Packages that many tests start from.

use super::{CURRENT, Fixture, RIGHT};

/// The usual recipe for subtasks in the legacy format.
pub fn legacy_subtasks() -> Fixture {
    Fixture::new(
        "--- problem.yaml
type: scoring
author: A. Author
license: cc0
--- .timelimit
2
--- data/testdata.yaml
on_reject: continue
grader_flags: ignore_sample
range: 0 100
--- data/secret/testdata.yaml
grader_flags: first_error accept_if_any_accepted
--- data/secret/g1/testdata.yaml
{on_reject: break, grader_flags: min, accept_score: 30, range: 0 30}
--- data/secret/g2/testdata.yaml
{on_reject: break, grader_flags: min, accept_score: 70, range: 0 70}",
    )
    .with_data("sample", &[1])
    .with_data("secret/g1", &[2, 3])
    .with_data("secret/g2", &[3, 4, 5])
}

pub fn current_subtasks() -> Fixture {
    Fixture::new(
        "--- data/secret/a/test_group.yaml
max_score: 20
--- data/secret/b/test_group.yaml
{max_score: 30, require_pass: [sample, secret/a]}
--- data/secret/c/test_group.yaml
{max_score: 50, score_aggregation: sum}",
    )
    .with("problem.yaml", format!("{CURRENT}type: scoring"))
    .with_data("sample", &[1])
    .with_data("secret/a", &[2, 3])
    .with_data("secret/b", &[4])
    .with_data("secret/c", &[5, 6])
}

/// A package whose main solution is right. `testset` and `assets` go inside those elements.
pub fn polygon(testset: &str, assets: &str) -> Fixture {
    let config = format!(
        r#"<?xml version="1.0" encoding="utf-8"?>
<problem short-name="twice">
  <names><name language="russian" value="Дважды"/></names>
  <judging input-file="twice.in" output-file="">
    <testset name="tests">
      <time-limit>1000</time-limit><memory-limit>268435456</memory-limit>
      <input-path-pattern>tests/%02d</input-path-pattern>
      <answer-path-pattern>tests/%02d.a</answer-path-pattern>
      {testset}
    </testset>
  </judging>
  <files><executables><executable><source path="files/gen.py" type="python.3"/></executable></executables></files>
  <assets>
    {assets}
    <solutions><solution tag="main"><source path="solutions/main.py" type="python.3"/></solution></solutions>
  </assets>
</problem>"#
    );
    Fixture::new("").with("problem.xml", config).with("solutions/main.py", RIGHT)
}

/// `large` stands before the group that it depends on.
pub fn full_with_groups() -> Fixture {
    let testset = r#"<tests>
        <test sample="true" group="0"/>
        <test group="large" points="0"/><test group="large" points="50"/>
        <test group="small" points="20"/>
        <test group="each" points="10"/><test group="each" points="20"/>
      </tests>
      <groups>
        <group name="large" points-policy="complete-group"><dependencies><dependency group="small"/></dependencies></group>
        <group name="small" points-policy="complete-group"/>
        <group name="each" points-policy="each-test"/>
      </groups>"#;
    polygon(testset, r#"<checker name="std::ncmp.cpp"/>"#).with_pairs(
        "tests/0#",
        "tests/0#.a",
        &[1, 2, 3, 4, 5, 6],
    )
}

/// It has a manual test with no answer, and two that are generated.
pub fn standard() -> Fixture {
    let testset = r#"<tests>
        <test method="manual" sample="true"/>
        <test method="generated" cmd="gen 2 &quot;+ 3&quot;"/>
        <test method="generated" cmd="gen 7" from-file="3"/>
      </tests>"#;
    let validator = r#"<validators><validator><source path="files/v.py" type="python.3"/></validator></validators>"#;
    let generator = "import sys\nn = eval(' '.join(sys.argv[1:]))\nprint(n, file=open('3', 'w') if n == 7 else None)";
    polygon(testset, validator).with("tests/01", "1\r\n").with("files/gen.py", generator).with(
        "files/v.py",
        "import sys\nassert sys.argv[1:] == ['--testset', 'tests'] and int(input()) < 9",
    )
}

/// The short layout, without its `solution.py`.
pub const SHORT_FOLDER: &str = "--- judge.yaml
solution: solution.pas
input: 'n: 1..10^6'
examples: [{input: '21', output: '42'}]
extra_tests: [{like: 'n: 777000..777009'}]
mistakes:
  squared: {in: solution.py, find: '2 * int(input())', replace: 'int(input()) ** 2', en: That is a square.}
--- solution.pas
var n: longint; begin read(n); writeln(2 * n) end.
--- en.md
# Twice
Double the number.
## Hints
Add it to itself.
## Editorial
Multiply by two.";
