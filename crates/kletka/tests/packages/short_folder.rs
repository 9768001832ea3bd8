//! The short layout: texts in `ru.md` and `en.md`, slips in `judge.yaml`, and tests as seeds.

use std::fs;

use crate::fixture::{Fixture, RIGHT, assert_holds, of_tests, wrong_on};

const FOLDER: &str = "--- judge.yaml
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

#[test]
fn a_short_folder_is_a_whole_problem_and_its_seeds_give_the_same_tests_again() {
    let fixture = Fixture::new(FOLDER).with("solution.py", RIGHT);
    let shown = fixture.run(&["show", "./p"]).prints("Twice").prints("Double").prints("42");
    shown.never_says("itself").never_says("Multiply");
    fixture.kletka.file("square.py", "print(int(input()) ** 2)");
    fixture.run(&["judge", "./p", "square.py"]).prints("That is a square.");
    let narrow_fault = wrong_on(&(777_000..777_010).collect::<Vec<_>>());
    fixture.gives(&narrow_fault, "WA 0/100");

    let chosen = of_tests(&fixture.report(RIGHT), "name");
    fixture.run(&["verify", "./p", "--save-seeds"]).succeeds().prints("wrong/squared.py");
    let settings = fs::read_to_string(fixture.kletka.folder().join("p/judge.yaml")).unwrap();
    assert_holds(&settings, &["seeds:", "tests_sha256:", "That is a square."]);
    assert_eq!(of_tests(&fixture.report(RIGHT), "name"), chosen);
}

#[test]
fn a_slip_that_does_not_fit_its_solution_is_named() {
    let fixture = Fixture::new(FOLDER).with("solution.py", "n = int(input())\nprint(n + n)");
    assert_holds(&fixture.faults().0, &["judge.yaml:6", "2 * int(input())", "solution.py"]);
}
