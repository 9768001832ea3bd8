//! The problem `sum`, which takes the real judge next to no time.

use kletka_testing::Kletka;

pub const SLUG: &str = "sum";
pub const RIGHT: &str = "a, b = map(int, input().split())\nprint(a + b)\n";
/// With the verdict of each. The wrong ones pass the example.
pub const PROGRAMS: [(&str, &str); 4] = [
    (RIGHT, "AC"),
    ("a, b = map(int, input().split())\nprint(abs(a) + b)\n", "WA"),
    ("a, b = map(int, input().split())\nassert a > 0\nprint(a + b)\n", "RE"),
    ("print(\n", "CE"),
];

pub fn import(kletka: &Kletka) {
    let about = "problem_format_version: 2025-09\nname: Sum\n\
                 uuid: 6f1c1b0e-5a43-4f0b-9d57-0c2f6f3f7a11\nlimits:\n  time_limit: 10\n";
    for (name, content) in [
        ("problem.yaml", about),
        ("judge.yaml", "explain: false\n"),
        ("statement/problem.en.md", "Print the sum of two numbers.\n"),
        ("data/sample/1.in", "1 2\n"),
        ("data/sample/1.ans", "3\n"),
        ("data/secret/1.in", "-5 7\n"),
        ("data/secret/1.ans", "2\n"),
        ("submissions/accepted/solution.py", RIGHT),
    ] {
        kletka.file(&format!("{SLUG}/{name}"), content);
    }
    kletka.run(&["import", "./sum", "--publish"]).succeeds();
}
