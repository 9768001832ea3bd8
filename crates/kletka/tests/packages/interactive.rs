//! Problems where the solution talks with an interactor.

use kletka_testing::package::examples::polygon;
use kletka_testing::package::{Fixture, RIGHT, wrong_on};

pub fn kattis_dialogue() -> Fixture {
    Fixture::new(
        "--- problem.yaml
validation: custom interactive
--- .timelimit
0.3
--- data/sample/1.interaction
<21
>42
--- output_validators/v.py
import sys, time
n = int(open(sys.argv[1]).read())
print(n, flush=True)
reply = sys.stdin.readline().strip()
time.sleep(0.05 if reply == 'late' else 0)
sys.exit(42 if reply == str(2 * n) else 43)",
    )
    .with_data("secret", &[3])
}

/// The interactor passes the reply on to the checker.
pub fn polygon_dialogue() -> Fixture {
    let interactor = r#"<interactor><source path="files/i.py" type="python.3"/></interactor>"#;
    polygon("<tests><test/></tests>", &format!(r#"<checker name="std::ncmp.cpp"/>{interactor}"#))
        .with_pairs("tests/0#", "tests/0#.a", &[1])
        .with(
            "files/i.py",
            "import sys\nprint(open(sys.argv[1]).read().strip(), flush=True)\n\
             reply = sys.stdin.readline()\nopen(sys.argv[2], 'w').write(reply)\nsys.exit(not reply)",
        )
}

#[test]
fn the_verdict_goes_by_cause_and_not_by_who_ends_first() {
    let fixture = kattis_dialogue();
    let after = |reply: &str, then: &str| format!("input()\nprint('{reply}', flush=True)\n{then}");
    fixture.gives(RIGHT, "AC 100/100");
    // The solution is dead before the interactor rejects it, or lives long after.
    fixture.gives(&after("late", "import os; os._exit(1)"), "WA 0/100");
    fixture.gives(&after("7", "import time; time.sleep(0.1); 1 / 0"), "WA 0/100");
    fixture.gives(&after("7", "while True: pass"), "WA 0/100");
    // The interactor has nothing against these but that they fall silent, or has nothing at all.
    fixture.gives("1 / 0", "RE 0/100");
    fixture.gives(&after("6", "1 / 0"), "RE 0/100");
    fixture.gives(&after("6", "while True: pass"), "TLE 0/100");
    fixture.gives("pass", "WA 0/100");
}

#[test]
fn a_deadlock_is_the_solution_s_time_limit() {
    kattis_dialogue().gives("input()\ninput()", "TLE 0/100");
}

#[test]
fn the_statement_shows_the_transcript_and_hides_the_files() {
    let fixture = kattis_dialogue().with("problem_statement/problem.tex", "Double it.");
    let fixture = fixture.with_data("sample", &[777]);
    fixture.run(&["show", "./p"]).succeeds().prints("21").prints("42").never_says("777");
}

#[test]
fn a_testlib_interactor_is_followed_by_the_checker() {
    polygon_dialogue().gives(RIGHT, "AC 100/100").gives(&wrong_on(&[1]), "WA 0/100");
}

#[test]
fn a_solution_may_read_until_the_interactor_closes_its_output() {
    let fixture = kattis_dialogue().with(".timelimit", "2");
    let closing = "import os, sys\nos.write(1, b'21')\nos.close(1)\n\
                   os._exit(42 if sys.stdin.readline().strip() == '42' else 43)";
    fixture.put("output_validators/v.py", closing);
    fixture.gives("import sys\nprint(2 * int(sys.stdin.read()))", "AC 100/100");
    fixture.gives("input()\ninput()", "RE 0/100");
}

#[test]
fn an_interactor_under_any_name_is_no_checker_and_rejects_with_no_points() {
    let fixture = Fixture::new(
        "--- judge.yaml
interactor: jury.py
samples: 1
--- jury.py
# Like testlib, it reads the reply from ouf.
import sys
n = int(open(sys.argv[1]).read())
print(n, flush=True)
if int(input()) != 2 * n:
    print('points 0', file=sys.stderr)
    sys.exit(7)
print(2 * n, file=open(sys.argv[2], 'w'))",
    )
    .with_pairs("#.in", "#.out", &[1, 2]);
    fixture.gives(RIGHT, "AC 100/100").gives(&wrong_on(&[1]), "WA 0/100");
}
