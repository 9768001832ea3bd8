//! The explanation as a pupil reads it.

use kletka_testing::Kletka;

use crate::READ_TABLE;

#[test]
fn the_verdict_comes_first_and_then_the_marked_grid_and_the_hint() {
    let kletka = Kletka::new();
    kletka.file("b.py", format!("{READ_TABLE}print(a[0][m])\n"));
    kletka.file(
        "c.py",
        "n = int(input())\nfor row in zip(*[input().split() for _ in range(n)]): print(*row)\n",
    );
    let run = kletka.run(&["judge", "rotate", "c.py", "--locale", "ru"]).exits(1);
    let places = ["Неверный ответ", "Ваш ответ", "[1][0]", "Подсказка", "зеркально"]
        .map(|words| run.stdout.find(words).unwrap_or_else(|| panic!("no {words} in {run}")));
    assert!(places.is_sorted(), "{run}");

    kletka.run(&["judge", "matrixsum", "b.py"]).exits(1).prints("> 3 │ print(a[0][m])");
    kletka.run(&["judge", "matrixsum", "b.py", "--no-explain"]).exits(1).never_says("> 3");

    // The compiler speaks English, so its log follows the advice.
    kletka.file("a.pas", "begin\n  writeln(x)\nend.");
    for command in [&["judge", "matrixsum"][..], &["run"]] {
        let run = kletka.run_with_input(&[command, &["a.pas", "--locale", "ru"]].concat(), "");
        let said = format!("{}{}", run.stdout, run.stderr);
        let places = ["(CE)", "> 2 │", "Identifier not found"]
            .map(|words| said.find(words).unwrap_or_else(|| panic!("no {words} in {run}")));
        assert!(places.is_sorted(), "{run}");
    }
}

#[test]
fn a_fault_that_no_drawing_shows_is_written_out() {
    let kletka = Kletka::new();
    for (problem, input, output, shown) in [
        ("spiralfill", "1\n", "2 1 8\n3 0 7\n4 5 6\n", "  2  1  8         2 1 8"),
        ("island", "3\n3\n...\n.#.\n...\n", "0 0\n0 1\n", "0 1"),
        ("transpose", "1 1\n7\n", "[7]\n", " [7]"),
    ] {
        kletka.file("in", input);
        kletka.run_with_input(&["check", problem, "in", "-"], output).exits(1).prints(shown);
    }
}
