//! What a trace of 1,000 steps costs beyond a plain run, and whether the course's solutions print
//! the same when they are traced.
//!
//! `cargo bench --bench trace -- cost` or `-- course` runs one part.

mod measure;

use std::fs;

use kletka_problem::Kind;
use kletka_testing::{Kletka, course_file};
use measure::{chosen_words, median, milliseconds, timed};

const ROUNDS: usize = 5;
const INPUT: &str = "22\n";
/// Each fills a table of 22 by 22, which takes a little over 1,000 steps.
const PROGRAMS: [(&str, &str); 5] = [
    (
        "table.py",
        "n = int(input())\na = [[0] * n for _ in range(n)]\n\
         for i in range(n):\n for j in range(n):\n  a[i][j] = i * j\nprint(a[3][4])",
    ),
    (
        "table.pas",
        "var a: array[1..100, 1..100] of integer; n, i, j: integer;\nbegin\nread(n);\n\
         for i := 1 to n do\nfor j := 1 to n do\na[i, j] := i * j;\nwriteln(a[3, 4])\nend.",
    ),
    (
        "table.c",
        "#include <stdio.h>\nint a[100][100];\nint main() {\nint n;\nscanf(\"%d\", &n);\n\
         for (int i = 0; i < n; i++)\nfor (int j = 0; j < n; j++)\na[i][j] = i * j;\n\
         printf(\"%d\\n\", a[3][4]);\n}",
    ),
    ("bits.cpp", "#include <bits/stdc++.h>\n"),
    ("iostream.cpp", "#include <iostream>\n#include <vector>\n"),
];
const CPP_BODY: &str = "using namespace std;\nint main() {\nint n;\ncin >> n;\n\
    vector<vector<int>> a(n, vector<int>(n));\n\
    for (int i = 0; i < n; i++)\nfor (int j = 0; j < n; j++)\na[i][j] = i * j;\n\
    cout << a[3][4] << endl;\n}";

fn main() {
    let (words, kletka) = (chosen_words(), Kletka::new());
    if words != ["course"] {
        cost(&kletka);
    }
    if words != ["cost"] {
        course(&kletka);
    }
}

fn cost(kletka: &Kletka) {
    println!(
        "{:<14}{:>8}{:>10}{:>12}{:>10}",
        "program", "steps", "run, ms", "traced, ms", "more, ms"
    );
    for (name, start) in PROGRAMS {
        kletka.file(name, format!("{start}{}", if name.ends_with("cpp") { CPP_BODY } else { "" }));
        let run = |flags: &[&str]| {
            kletka.run_with_input(&[&["run", name, "--json"], flags].concat(), INPUT).succeeds()
        };
        // This also finds the language and precompiles its header, which is done once for a machine.
        let steps = run(&["--trace"]).json()["steps"].as_array().map_or(0, Vec::len);
        let rounds = [(); ROUNDS]
            .map(|()| [&[][..], &["--trace"]].map(|flags| milliseconds(timed(|| run(flags)).1)));
        let [plain, traced] = [0, 1].map(|side| median(rounds.map(|round| round[side])));
        println!("{name:<14}{steps:>8}{plain:>10.0}{traced:>12.0}{:>10.0}", traced - plain);
    }
}

/// The judge compares the two outputs itself, and leaves a note if they differ.
fn course(kletka: &Kletka) {
    let (mut same, mut total) = (0, 0);
    for problem in kletka_course::all().map(|problem| problem.load()) {
        let examples = problem.examples();
        let Some(example) = examples.first().filter(|_| problem.kind == Kind::Code) else {
            continue;
        };
        for extension in ["py", "pas", "cpp"] {
            let path = course_file(&format!("{}/solution.{extension}", problem.slug));
            if !fs::exists(&path).expect("the course can be read") {
                continue;
            }
            let run = kletka.run_with_input(&["run", &path, "--trace", "--json"], &example.input);
            let has_steps = run.json()["steps"].as_array().is_some_and(|steps| !steps.is_empty());
            total += 1;
            if has_steps && run.status == Some(0) && !run.stderr.contains("Step by step") {
                same += 1;
            } else {
                println!("{path}: {}", run.stderr.trim());
            }
        }
    }
    println!("{same} of {total} solutions print the same on their first example when traced");
}
