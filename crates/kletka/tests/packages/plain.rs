//! The solutions, limits and checkers of plain folders.

use kletka_testing::package::{Fixture, RIGHT, assert_holds, wrong_on};

#[test]
fn a_named_solution_makes_the_missing_answers() {
    let fixture = Fixture::new("--- judge.yaml\nsolution: jury.py\n--- 1.in\n1\n--- 2.in\n2");
    fixture.put("jury.py", RIGHT).gives(RIGHT, "AC 100/100").gives(&wrong_on(&[2]), "WA 0/100");
}

#[test]
fn the_settings_give_limits_and_file_names() {
    let settings = "title: Дважды\ntime_limit:\u{a0}0.5\nmemory_limit: 64\ninput_file: two.in\noutput_file: two.out";
    let fixture = Fixture::new("--- statement.md\nDouble it.").with("judge.yaml", settings);
    let fixture = fixture.with_pairs("#.in", "#.out", &[1]);
    fixture.run(&["show", "./p"]).prints("Дважды").prints("0.5").prints("64").prints("Double it.");
    let by_files = "print(2 * int(open('two.in').read()), file=open('two.out', 'w'))";
    fixture.gives(by_files, "AC 100/100").gives(RIGHT, "AC 100/100");
    fixture.gives("x = b'x' * (100 << 20)\nprint(2)", "MLE 0/100");
}

#[test]
fn a_checker_is_known_under_the_jury_s_own_name() {
    let at_least =
        "import sys\nsys.exit(int(open(sys.argv[2]).read()) < int(open(sys.argv[3]).read()))";
    let on_testlib = "uses testlib; begin if ouf.readlongint < 2 then quit(_wa, '') end.";
    for (path, source) in [
        ("chk.py", at_least),
        ("twice_check.py", at_least),
        ("check/checker.py", at_least),
        ("tester.dpr", on_testlib),
        ("chk.py", "import sys\ni, o, a = sys.argv[1:]\nsys.exit(int(open(o).read()) < 2)"),
    ] {
        let fixture = Fixture::new("").with(path, source).with_pairs("#.in", "#.out", &[1]);
        fixture.gives("print(7)", "AC 100/100").gives("print(1)", "WA 0/100");
    }
    let fixture = Fixture::new("--- check_tests.py\nimport sys\nfor path in sys.argv[1:]: pass");
    let fixture = fixture.with_pairs("#.in", "#.out", &[1]);
    assert_holds(&fixture.gives("print(7)", "WA 0/100").faults().1, &["check_tests.py: This"]);
    fixture.put("check_a.py", at_least).put("check_b.py", at_least);
    fixture.is_refused("which of these is the checker: check_a.py, check_b.py");
}
