//! What is written gives the same verdicts and scores when it is read back.

use std::fs;

use kletka_package::Export;
use kletka_testing::package::examples::{current_subtasks, full_with_groups, legacy_subtasks};

use crate::reading::{package_at, problem_at, score};

#[test]
fn groups_survive_both_formats_whichever_tests_fail() {
    let is_in = |bits: i32, input: i32| bits & (1 << (input - 1)) != 0;
    let every_set_of_inputs: Vec<Vec<i32>> =
        (0..1 << 6).map(|bits| (1..=6).filter(|&input| is_in(bits, input)).collect()).collect();
    for fixture in [legacy_subtasks(), current_subtasks(), full_with_groups()] {
        let package = package_at(&fixture.path());
        for (folder, is_legacy) in [("current", false), ("legacy", true)] {
            let path = fixture.kletka.folder().join(folder);
            fs::create_dir(&path).unwrap();
            let export = Export {
                problem: &package.problem,
                package: Some(&package),
                is_legacy,
                pascal_support: &[],
                svg: &|_, _| String::new(),
                say: &kletka_render::say,
                try_solution: &|_| None,
                is_turbo_pascal: &|_| false,
            };
            export.write(&path).unwrap();
            let with_settings = problem_at(&path);
            // Other systems ignore this file.
            let _ = fs::remove_file(path.join("judge.yaml"));
            for exported in [with_settings, problem_at(&path)] {
                for inputs in &every_set_of_inputs {
                    let expected = score(&package.problem, inputs);
                    let format = package.format.code();
                    assert_eq!(
                        score(&exported, inputs),
                        expected,
                        "{format} as {folder}: {inputs:?}"
                    );
                }
            }
        }
    }
}
