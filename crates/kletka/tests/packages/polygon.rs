//! Polygon's packages, full and standard.

use crate::fixture::{Fixture, RIGHT, assert_holds, of_tests, wrong_on};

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

#[test]
fn groups_have_policies_and_dependencies() {
    let fixture = full_with_groups();
    fixture.gives(RIGHT, "AC 100/100").gives(&wrong_on(&[2]), "WA 50/100");
    fixture.gives(&wrong_on(&[4]), "WA 30/100").gives(&wrong_on(&[5]), "WA 90/100");
    fixture.gives("print(2 * int(open('twice.in').read()))", "AC 100/100");
}

#[test]
fn a_standard_package_gets_its_tests_generated() {
    let fixture = standard();
    assert_eq!(of_tests(&fixture.report(&wrong_on(&[7])), "verdict"), "AC AC WA");
    assert_eq!(of_tests(&fixture.report(&wrong_on(&[5])), "verdict"), "AC WA SKIP");
    fixture.verify().succeeds();
    fixture.put("files/gen.py", "print(9)\nprint(1, file=open('3', 'w'))");
    assert_holds(&fixture.faults().0, &["tests/02", "files/v.py"]);
    fixture.put("files/gen.py", "1 / 0");
    assert_holds(&fixture.faults().0, &["files/gen.py", "ZeroDivisionError"]);
}

#[test]
fn solutions_are_held_to_their_tags() {
    let tagged = |tag, name| {
        format!(r#"<solution tag="{tag}"><source path="{name}.py" type="python.3"/></solution>"#)
    };
    let tags = [
        ("wrong-answer", "wa"),
        ("rejected", "re"),
        ("do-not-run", "absent"),
        ("time-limit-exceeded", "ok"),
    ];
    let solutions = tags.map(|(tag, name)| tagged(tag, name)).concat();
    let fixture = polygon("<tests><test/></tests>", &format!("<solutions>{solutions}</solutions>"));
    fixture.put("wa.py", "print(0)").put("re.py", "1 / 0").put("ok.py", RIGHT);
    let errors = fixture.with_pairs("tests/0#", "tests/0#.a", &[1]).faults().0;
    assert!(
        errors.starts_with("ok.py: No test gives any of: TLE.") && !errors.contains('\n'),
        "{errors}"
    );
}

#[test]
fn the_statement_is_put_together_from_its_sections() {
    let properties = r#"{"legend": "Дано число~$n$.", "input": "Одно \\textbf{число}.", "output": null,
        "sampleTests": [{"input": "21\r\n", "output": "42\r\n"}]}"#;
    let fixture = full_with_groups().with("statements/russian/problem-properties.json", properties);
    let shown = fixture.run(&["show", "./p"]).succeeds().stdout;
    assert_holds(&shown, &["Дважды", "Дано число", "Входные данные", "Одно число.", "21", "42"]);
    fixture.put("statement/problem.ru.md", "Новое условие.");
    fixture.run(&["show", "./p"]).prints("Новое условие.").never_says("Дано");
}

#[test]
fn faults_are_named_with_their_lines() {
    polygon("<tests><test>", "").is_refused("problem.xml:10: Cannot read this XML");
    polygon(r#"<tests><test cmd="other 1"/></tests>"#, "")
        .is_refused("problem.xml:9: A test calls the generator “other”");
    let fixture = full_with_groups();
    let config = std::fs::read_to_string(fixture.kletka.folder().join("p/problem.xml")).unwrap();
    fixture
        .put("problem.xml", config.replace("<judging", r#"<judging run-count="2""#))
        .is_refused("run-count");
}
