//! The short layout: texts in `ru.md` and `en.md`, slips in `judge.yaml`, and tests as seeds.

use std::fs;

use kletka_testing::package::examples::SHORT_FOLDER;
use kletka_testing::package::{Fixture, RIGHT, assert_holds, of_tests, wrong_on};

#[test]
fn a_short_folder_is_a_whole_problem_and_its_seeds_give_the_same_tests_again() {
    let fixture = Fixture::new(SHORT_FOLDER).with("solution.py", RIGHT);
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
