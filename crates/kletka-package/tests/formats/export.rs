//! What is written gives the same verdicts and scores when it is read back.

use std::fs;
use std::path::Path;

use kletka_package::{Export, Package};
use kletka_testing::package::examples::{current_subtasks, full_with_groups, legacy_subtasks};

use crate::reading::{package_at, problem_at, score};

fn export(package: &Package, is_legacy: bool, path: &Path) {
    fs::create_dir(path).unwrap();
    let export = Export {
        problem: &package.problem,
        package: Some(package),
        is_legacy,
        pascal_support: &[],
        svg: &|_, _| String::new(),
        say: &kletka_render::say,
        try_solution: &|_| None,
        is_turbo_pascal: &|_| false,
    };
    export.write(path).unwrap();
}

#[test]
fn solutions_with_russian_names_all_get_files_of_their_own() {
    let mut fixture = legacy_subtasks();
    for name in ["а", "б", "аб"] {
        fixture = fixture.with(&format!("submissions/accepted/{name}.py"), format!("# {name}"));
    }
    let (package, path) = (package_at(&fixture.path()), fixture.kletka.folder().join("out"));
    export(&package, false, &path);
    assert_eq!(problem_at(&path).solutions.len(), package.problem.solutions.len());
}

#[test]
fn groups_survive_both_formats_whichever_tests_fail() {
    let is_in = |bits: i32, input: i32| bits & (1 << (input - 1)) != 0;
    let every_set_of_inputs: Vec<Vec<i32>> =
        (0..1 << 6).map(|bits| (1..=6).filter(|&input| is_in(bits, input)).collect()).collect();
    for fixture in [legacy_subtasks(), current_subtasks(), full_with_groups()] {
        let package = package_at(&fixture.path());
        for (folder, is_legacy) in [("current", false), ("legacy", true)] {
            let path = fixture.kletka.folder().join(folder);
            export(&package, is_legacy, &path);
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
