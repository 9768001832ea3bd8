//! The secret tests of a problem whose generator and solver are compiled into Kletka.

use std::sync::Arc;

use kletka_problem::{Generator, Model, Problem, SECRET_GROUP, Test, TestData, TestLabel};

/// Adds the generated tests. The problem's groups must be set first: they are scored all or
/// nothing, so each test is given its group's full score.
pub fn add_tests(problem: &mut Problem) {
    let (Some(Generator::Native(generator)), Some(Model::Native(solver))) =
        (&problem.generator, &problem.model)
    else {
        return;
    };
    for (number, recipe) in (1..).zip(generator.recipes().into_iter().map(Arc::new)) {
        let group = recipe.group.clone().unwrap_or_else(|| SECRET_GROUP.to_owned());
        let label =
            TestLabel { group, name: format!("{number:02}-{}", recipe.name), is_generated: false };
        let solver = solver.clone();
        let mut test = Test::new(label.full_name(), label.group, move || {
            let input = recipe.input();
            Ok(TestData { answer: solver.solve(&input)?.into(), input: input.into() })
        });
        test.points = problem.group_of(&test).map_or(0.0, |group| group.max_score);
        problem.tests.push(test);
    }
}
