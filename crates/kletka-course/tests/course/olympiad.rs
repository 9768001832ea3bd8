//! The olympiad unit, against naive solvers and checkers, corrupted answers and broken inputs.

use std::collections::BTreeSet;

use kletka_kit::{Choices, Point};

use crate::by_hand::variants;
use crate::common::{agrees_with, inputs, logic, numbers, refuses, ruling, text};
use crate::neighbours::cells;

type Cells = BTreeSet<[i64; 2]>;

/// Where `letter` stands in these lines.
fn places<'a>(lines: impl Iterator<Item = &'a str>, letter: char) -> Cells {
    let rows: Vec<Vec<char>> = lines.map(|line| line.chars().collect()).collect();
    cells(&rows).into_iter().filter(|cell| cell.1 == letter).map(|cell| cell.0).collect()
}

fn is_one_piece(mut cells: Cells) -> bool {
    let mut waiting = Vec::from_iter(cells.pop_first());
    while let Some([i, j]) = waiting.pop() {
        let sides = [[i - 1, j], [i + 1, j], [i, j - 1], [i, j + 1]];
        waiting.extend(sides.into_iter().filter(|side| cells.remove(side)));
    }
    cells.is_empty()
}

fn secret_inputs(slug: &str) -> impl Iterator<Item = (String, String)> {
    logic(slug).recipes().into_iter().map(|recipe| (recipe.name.clone(), recipe.input()))
}

fn is_fair_split(input: &str, output: &str) -> bool {
    let cities = places(input.lines().skip(1), 'C');
    ['1', '2']
        .map(|digit| places(output.lines(), digit))
        .into_iter()
        .all(|state| 2 * state.intersection(&cities).count() == cities.len() && is_one_piece(state))
}

#[test]
fn cities_are_split_fairly() {
    for input in inputs("cities", 9).chain(secret_inputs("cities").map(|test| test.1)) {
        assert!(is_fair_split(&input, &logic("cities").solve(&input).unwrap()), "{input}");
    }
}

#[test]
fn cities_takes_every_fair_split_and_no_other() {
    for input in ["3\nDDD\nDDC\nDDC\n", "3\nCDC\nDDD\nCDC\n", "3\nDCD\nCCC\nCCD\n"] {
        let mut fair = 0;
        for code in 0..512 {
            let row = |i: i32| (0..3).map(move |j| ['1', '2'][(code >> (3 * i + j)) % 2]);
            let output: String = (0..3).flat_map(|i| row(i).chain(['\n'])).collect();
            let is_fair = is_fair_split(input, &output);
            assert_eq!(ruling("cities", input, &output).is_ok(), is_fair, "{input}{output}");
            fair += usize::from(is_fair);
        }
        assert!(fair > 2);
    }
}

#[test]
fn cities_names_the_broken_rule_and_its_cells() {
    let judge = |output| ruling("cities", "3\nCDD\nDDD\nDDC\n", output);
    for output in ["1 1 1\n1 2 2\n2 2 2", "111 122 222", "1 1 1 1 2 2 2 2 2", "\n11 1\n\n122\n222"]
    {
        assert_eq!(judge(output), Ok(()));
    }
    for (output, code, marks) in [
        ("111\n111\n111", "cities-unequal", &[(0, 0), (2, 2)][..]),
        ("122\n212\n222", "cities-in-pieces", &[(1, 1)]),
        ("121\n111\n112", "cities-in-pieces", &[(2, 2)]),
        ("111\n102\n222", "cities-not-a-state", &[(1, 1)]),
        ("1111\n22\n222", "cities-row-length", &[]),
        ("111122222", "cities-row-length", &[]),
        ("111\n222", "compare-few-lines", &[]),
        ("111\n122\n222\n222", "cities-many-rows", &[]),
        (" \n", "compare-empty", &[]),
    ] {
        let error = judge(output).unwrap_err();
        let marks: Vec<_> = marks.iter().map(|&(row, col)| Point::new(row, col)).collect();
        assert_eq!((error.code.as_str(), error.cells), (code, marks), "{output}");
    }
}

#[test]
fn only_the_first_group_of_cities_has_two_cities() {
    for recipe in logic("cities").recipes() {
        let has_two = recipe.input().matches('C').count() == 2;
        assert_eq!(recipe.group.unwrap(), if has_two { "two-cities" } else { "unrestricted" });
    }
}

fn is_voyage(input: &str, route: &[Vec<i64>]) -> bool {
    let land = places(input.lines().skip(2), '#');
    let around = |&[i, j]: &[i64; 2]| (0..9).map(move |n| [i + n / 3 - 1, j + n % 3 - 1]);
    let coast: Cells = land.iter().flat_map(around).filter(|cell| !land.contains(cell)).collect();
    let step =
        |pair: &[Vec<i64>]| (pair[0][0] - pair[1][0]).abs() + (pair[0][1] - pair[1][1]).abs();
    route.len() == coast.len()
        && route.iter().map(|cell| [cell[0], cell[1]]).collect::<Cells>() == coast
        && route.windows(2).all(|pair| step(pair) == 1)
}

#[test]
fn island_takes_any_start_and_direction_and_no_damaged_route() {
    let mut choices = Choices::seeded(1);
    for input in inputs("island", 8).chain(secret_inputs("island").map(|test| test.1)) {
        let mut route = numbers(&logic("island").solve(&input).unwrap());
        assert!(is_voyage(&input, &route), "{input}");
        let (a, b) = (choices.index(route.len()), choices.index(route.len()));
        route.rotate_left(a);
        if choices.chance(50) {
            route.reverse();
        }
        assert_eq!(ruling("island", &input, &text(&route).replace('\n', " ")), Ok(()), "{input}");
        match choices.int(0..=3) {
            0 => route.swap(a, b),
            1 => drop(route.remove(a)),
            2 => route.push(route[a].clone()),
            _ => route[a][b % 2] += 1,
        }
        assert_eq!(ruling("island", &input, &text(&route)).is_ok(), is_voyage(&input, &route));
    }
}

#[test]
fn island_draws_a_route_up_to_the_broken_rule() {
    let input = "3\n4\n....\n.#..\n....\n";
    for (output, code, mark, drawn) in [
        ("1 1\n1 2\n2 2", "island-on-land", Some((1, 1)), 2),
        ("1 3\n1 4", "island-too-far", Some((0, 3)), 1),
        ("1 1\n1 2\n1 1", "island-visited-twice", Some((0, 0)), 2),
        ("1 2\n2 3", "island-jump", Some((1, 2)), 1),
        ("1 1 1 2 1 3 2 3 3 3 3 2 3 1", "island-missed", Some((1, 0)), 7),
        ("1 1\n0 1", "read-out-of-range", None, 1),
        ("1 1\n1", "read-ended", None, 1),
    ] {
        let error = ruling("island", input, output).unwrap_err();
        let marks = Vec::from_iter(mark.map(|(row, col)| Point::new(row, col)));
        assert_eq!((error.code.as_str(), error.cells), (code, marks));
        assert_eq!(logic("island").draw_output(input, output).unwrap().boards[0].path.len(), drawn);
    }
}

/// The answer, and how many steps it takes when the matrices are really cut and turned.
fn annihilated(input: &str) -> (String, usize) {
    let mut left = numbers(input).split_off(1);
    let right = left.split_off(left.len() / 2);
    let mut matrices = [left, right];
    let (mut steps, mut idle_steps) = (0, 0);
    while !matrices[0].is_empty() && idle_steps < 4 {
        let [left, right] = &matrices;
        let kept: Vec<_> =
            (0..left.len()).filter(|&i| left[i].last() != right[i].first()).collect();
        idle_steps = if kept.len() == left.len() { idle_steps + 1 } else { 0 };
        matrices = matrices.map(|matrix| {
            let upwards = |j: usize| kept.iter().rev().map(|&i| matrix[i][j]).collect::<Vec<_>>();
            (0..matrix[0].len()).map(upwards).filter(|row| !row.is_empty()).collect()
        });
        steps += 1;
    }
    (text(&[matrices.map(|matrix| matrix.iter().flatten().sum()).into()]), steps)
}

#[test]
fn annihilation_agrees_with_really_turning_the_matrices() {
    agrees_with("annihilation", 7, |input| annihilated(input).0);
    assert!(inputs("annihilation", 4).filter(|input| annihilated(input).1 > 5).count() > 20);
    for recipe in logic("annihilation").recipes() {
        if !recipe.name.starts_with("largest") {
            let input = recipe.input();
            let (answer, steps) = annihilated(&input);
            assert_eq!(logic("annihilation").solve(&input).unwrap(), answer, "{}", recipe.name);
            assert!(!recipe.name.starts_with("hundreds") || steps > 250, "{steps} steps");
        }
    }
}

/// For each row, the rectangles that start in it and pass the statement's test cell by cell.
fn flags_by_top_row(input: &str) -> Vec<i64> {
    let cloth: Vec<&[u8]> = input.lines().skip(1).map(str::as_bytes).collect();
    let width = cloth[0].len();
    let mut counts = vec![0; cloth.len()];
    for (top, count) in counts.iter_mut().enumerate() {
        for stripe in 1..=(cloth.len() - top) / 3 {
            for (left, right) in (0..width).flat_map(|l| (l..width).map(move |r| (l, r))) {
                let colour = |i: usize| cloth[top + i / stripe * stripe][left];
                let is_plain =
                    |i: usize| cloth[top + i][left..=right].iter().all(|&c| c == colour(i));
                let differs = colour(0) != colour(stripe) && colour(stripe) != colour(2 * stripe);
                *count += i64::from(differs && (0..3 * stripe).all(is_plain));
            }
        }
    }
    counts
}

#[test]
fn flags_agree_with_trying_every_rectangle() {
    let naive = |input: &str| format!("{}\n", flags_by_top_row(input).iter().sum::<i64>());
    agrees_with("flags", 6, naive);
    assert!(inputs("flags", 6).filter(|input| naive(input) != "0\n").count() > 100);
    let small = logic("flags").recipes().into_iter().take_while(|test| !test.name.contains("1000"));
    for input in small.map(|recipe| recipe.input()) {
        assert_eq!(logic("flags").solve(&input).unwrap(), naive(&input));
    }
}

#[test]
fn each_broken_promise_is_refused() {
    const RANGE: &str = "read-out-of-range";
    refuses(
        "cities",
        &[
            ("1\nC", RANGE, 1),
            ("51", RANGE, 1),
            ("2\nDD\nDD", "cities-count", 3),
            ("2\nCC\nCD", "cities-count", 3),
            ("2\nCC\nDc", "read-bad-letter", 3),
            ("2\nCCD\nDD", "read-row-length", 2),
        ],
    );
    refuses(
        "island",
        &[
            ("2\n3", RANGE, 1),
            ("3\n101", RANGE, 2),
            ("3\n3\n...\n...\n...", "island-no-land", 5),
            ("3\n3\n...\n.##\n...", "island-at-the-edge", 5),
            ("3\n3\n.#.\n.#.\n...", "island-at-the-edge", 5),
            ("4\n5\n.....\n.#.#.\n.###.\n.....", "island-broken-row", 6),
            ("5\n4\n....\n.##.\n.#..\n.##.\n....", "island-broken-column", 7),
            ("4\n4\n....\n.#..\n..#.\n....", "island-in-pieces", 6),
        ],
    );
    refuses(
        "annihilation",
        &[
            ("1001", RANGE, 1),
            ("1\n1001\n0", RANGE, 2),
            ("1\n0\n-1001", RANGE, 3),
            ("1\n0", "read-ended", 2),
        ],
    );
    refuses("flags", &[("1001 1", RANGE, 1), ("1 0", RANGE, 1), ("1 2\naB", "read-bad-letter", 2)]);
}

#[test]
fn every_variant_of_the_quilt_has_six_varied_one_digit_counts() {
    for (variant, answer) in variants("flags-by-hand") {
        let counts = flags_by_top_row(&variant.input);
        assert_eq!(counts[6..], [0, 0]);
        assert_eq!(answer, text(&[counts[..6].to_vec()]));
        assert!(BTreeSet::from_iter(&counts[..6]).len() >= 4 && answer.len() == 12, "{answer}");
        assert_eq!(variant.check(&answer.replace(' ', "")), Ok(()));
    }
}
