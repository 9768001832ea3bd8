//! What the course's tests share. Inputs are parsed here without the kit, to stay independent.

use kletka_kit::{Argument, Choices, Message};
use kletka_problem::{CheckError, Logic};

pub fn logic(slug: &str) -> std::sync::Arc<dyn Logic> {
    kletka_course::find(slug).and_then(|it| it.logic()).unwrap_or_else(|| panic!("no logic {slug}"))
}

/// 400 seeded inputs, at sizes from 1 to `max_size`.
pub fn inputs(slug: &str, max_size: i32) -> impl Iterator<Item = String> {
    let logic = logic(slug);
    let size = move |seed: u64| (seed / 4) as i32 % max_size + 1;
    (0..400).map(move |seed| logic.generate(size(seed), &mut Choices::varied(seed)))
}

/// Compares the solver with a naive one on [`inputs`], line by line.
pub fn agrees_with(slug: &str, max_size: i32, naive: impl Fn(&str) -> String) {
    for input in inputs(slug, max_size) {
        assert_eq!(logic(slug).solve(&input).unwrap(), naive(&input), "{slug} on\n{input}");
    }
}

/// Each input is refused with its code, and on its line.
pub fn refuses(slug: &str, cases: &[(&str, &str, i64)]) {
    for &(input, code, line) in cases {
        let error = logic(slug).validate(input).expect_err(input);
        let found = (error.code.as_str(), &error.arguments["line"]);
        assert_eq!(found, (code, &Argument::Number(line)), "{slug} on\n{input}");
    }
}

/// The checker's ruling on an output for a valid input.
pub fn ruling(slug: &str, input: &str, output: &str) -> Result<(), Message> {
    let answer = logic(slug).solve(input).unwrap();
    logic(slug).check(input, &answer, output).map_err(|error| match error {
        CheckError::WrongOutput(message) => message,
        CheckError::BadInput(message) => panic!("{slug} refuses {input}: {message:?}"),
    })
}

/// The numbers of each line.
pub fn numbers(text: &str) -> Vec<Vec<i64>> {
    let row = |line: &str| line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    text.lines().map(row).collect()
}

/// The reverse of [`numbers`].
pub fn text(rows: &[Vec<i64>]) -> String {
    let line = |row: &Vec<i64>| row.iter().map(i64::to_string).collect::<Vec<_>>().join(" ") + "\n";
    rows.iter().map(line).collect()
}
