//! Kattis's own `verifyproblem`, which `scripts/test` puts on the PATH, accepts our exports.

use std::process::Command;

use kletka_testing::Kletka;
use kletka_testing::package::examples::full_with_groups;

#[track_caller]
fn assert_accepted(kletka: &Kletka, problem: &str) {
    kletka.run(&["export", problem, "out", "--format", "legacy"]).succeeds();
    let output = Command::new("verifyproblem")
        .arg(kletka.folder().join("out").join(problem))
        .args(["-p", "config", "data", "submissions"])
        .output()
        .expect("verifyproblem must be on the PATH: run scripts/test");
    let said =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    assert!(output.status.success() && said[0].contains("tested: 0 errors"), "{}", said.concat());
}

#[test]
fn cities_with_its_groups_and_checker() {
    assert_accepted(&Kletka::new(), "cities");
}

#[test]
fn ants_which_is_passed_or_failed() {
    assert_accepted(&Kletka::new(), "ants");
}

#[test]
fn a_polygon_package_with_dependencies() {
    let fixture = full_with_groups().with("judge.yaml", "checker: lcmp");
    fixture.put("statement/problem.ru.md", "Удвойте число.");
    assert_accepted(&fixture.kletka, "./p");
}
