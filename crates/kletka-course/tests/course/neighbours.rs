//! The unit on neighbours, against naive solvers, corrupted answers and broken inputs.

use kletka_kit::{Choices, Point};

use crate::common::{agrees_with, inputs, logic, numbers, refuses, ruling, text};

/// Every cell with its row and column, from 1.
pub fn cells<T: Copy>(rows: &[Vec<T>]) -> Vec<([i64; 2], T)> {
    let row = |(i, row): (i64, &Vec<T>)| (1..).zip(row).map(|(j, &x)| ([i, j], x)).collect();
    (1..).zip(rows).flat_map::<Vec<_>, _>(row).collect()
}

fn share_a_side(a: &[i64], b: &[i64]) -> bool {
    (a[0] - b[0]).abs() + (a[1] - b[1]).abs() == 1
}

fn touch(a: [i64; 2], b: [i64; 2]) -> bool {
    (a[0] - b[0]).abs().max((a[1] - b[1]).abs()) == 1
}

/// Four sides a cell, less those where two cells meet.
pub fn perimeter(shape: &[Vec<i64>]) -> usize {
    shape.iter().map(|a| 4 - shape.iter().filter(|b| share_a_side(a, b)).count()).sum()
}

/// The field of a `minesweeper` input.
pub fn field(input: &str) -> Vec<([i64; 2], char)> {
    cells(&input.lines().skip(1).map(|row| row.chars().collect()).collect::<Vec<_>>())
}

pub fn lit_flags(input: &str) -> Vec<Vec<i64>> {
    let field = field(input);
    let flags = || field.iter().filter(|cell| cell.1 == 'F').map(|cell| cell.0);
    let has_too_many = |&&(at, cell): &&([i64; 2], char)| {
        cell.to_digit(10).is_some_and(|n| flags().filter(|&f| touch(at, f)).count() > n as usize)
    };
    let digits: Vec<_> = field.iter().filter(has_too_many).collect();
    flags().filter(|&flag| digits.iter().any(|digit| touch(digit.0, flag))).map(Vec::from).collect()
}

pub fn life_step(rows: &[Vec<i64>]) -> Vec<Vec<i64>> {
    let live: Vec<_> = cells(rows).into_iter().filter(|cell| cell.1 == 1).collect();
    let mut next = rows.to_vec();
    for (at, cell) in cells(rows) {
        let near = live.iter().filter(|other| touch(at, other.0)).count();
        let lives = if cell == 1 { near == 2 || near == 3 } else { near == 3 };
        next[at[0] as usize - 1][at[1] as usize - 1] = lives.into();
    }
    next
}

#[test]
fn perimeter_loses_two_sides_at_each_joint() {
    agrees_with("perimeter", 8, |input| format!("{}\n", perimeter(&numbers(input)[1..])));
}

#[test]
fn minesweeper_lights_the_flags_of_each_crowded_digit() {
    agrees_with("minesweeper", 8, |input| {
        let lit = lit_flags(input);
        format!("{}\n{}", lit.len(), text(&lit))
    });
}

#[test]
fn minesweeper_takes_the_lit_flags_in_any_order_and_nothing_else() {
    let mut choices = Choices::seeded(1);
    let mut with_lit_flags = 0;
    for input in inputs("minesweeper", 6) {
        let judge = |list: &[Vec<i64>]| {
            ruling("minesweeper", &input, &format!("{}\n{}", list.len(), text(list)))
        };
        let mut lit = lit_flags(&input);
        choices.shuffle(&mut lit);
        assert_eq!(judge(&lit), Ok(()));
        for (at, cell) in field(&input) {
            let code = match cell {
                'F' if lit.contains(&at.to_vec()) => "minesweeper-repeated",
                'F' => "minesweeper-not-lit",
                _ => "minesweeper-not-a-flag",
            };
            let error = judge(&[&lit[..], &[at.to_vec()]].concat()).unwrap_err();
            let mark = Point::new(at[0] as i32 - 1, at[1] as i32 - 1);
            assert_eq!((error.code.as_str(), error.cells), (code, vec![mark]));
        }
        if lit.pop().is_some() {
            assert_eq!(judge(&lit).unwrap_err().code, "minesweeper-missed");
            with_lit_flags += 1;
        }
    }
    assert!(with_lit_flags >= 50, "only {with_lit_flags} inputs have a lit flag");
}

#[test]
fn minesweeper_minds_the_count_and_the_field_s_edges() {
    for (output, code) in [
        ("2\n1 2", "minesweeper-count"),
        ("0\n1 2", "minesweeper-count"),
        ("1\n0 1", "read-out-of-range"),
        ("1\n1 3", "read-out-of-range"),
        ("1\n1 2\n1", "read-ended"),
        ("", "compare-empty"),
    ] {
        assert_eq!(ruling("minesweeper", "1 2\n0F\n", output).unwrap_err().code, code);
    }
}

#[test]
fn life_changes_all_cells_at_once() {
    agrees_with("life", 10, |input| {
        let lines = numbers(input);
        text(&(0..lines[0][1]).fold(lines[1..].to_vec(), |field, _| life_step(&field)))
    });
}

#[test]
fn cows_agree_with_a_recount_after_each_arrival() {
    agrees_with("cows", 4, |input| {
        let herd = &numbers(input)[1..];
        let comfortable = |herd: &[Vec<i64>]| {
            herd.iter().filter(|a| herd.iter().filter(|b| share_a_side(a, b)).count() == 3).count()
        };
        (1..=herd.len()).map(|count| format!("{}\n", comfortable(&herd[..count]))).collect()
    });
}

#[test]
fn small_herds_reach_every_edge_and_the_largest_herd_is_reached_too() {
    let cows: Vec<Vec<i64>> = inputs("cows", 1).flat_map(|i| numbers(&i).split_off(1)).collect();
    for (axis, edge) in [(0, 0), (0, 1000), (1, 0), (1, 1000)] {
        assert!(cows.iter().any(|cow| cow[axis] == edge));
    }
    assert!(logic("cows").generate(1000, &mut Choices::varied(3)).starts_with("100000\n"));
}

#[test]
fn each_broken_promise_is_refused() {
    const RANGE: &str = "read-out-of-range";
    refuses("perimeter", &[("0\n", RANGE, 1), ("65\n", RANGE, 1), ("1\n9 1\n", RANGE, 2)]);
    refuses("perimeter", &[("2\n1 1\n1 1\n", "read-repeated-cell", 3)]);
    refuses("perimeter", &[("2\n1 1\n2 2\n", "perimeter-in-pieces", 3)]);
    refuses("perimeter", &[("7\n1 1\n1 2\n1 3\n2 1\n2 3\n3 1\n3 2\n", "perimeter-hole", 8)]);
    refuses("minesweeper", &[("16 1\n", RANGE, 1), ("1 16\n", RANGE, 1)]);
    refuses(
        "minesweeper",
        &[("1 2\nF9\n", "read-bad-letter", 2), ("1 2\nF\n", "read-row-length", 2)],
    );
    refuses("life", &[("11 1\n", RANGE, 1), ("1 0\n", RANGE, 1), ("1 101\n", RANGE, 1)]);
    refuses("life", &[("1 1\n2\n", RANGE, 2)]);
    refuses("cows", &[("100001\n", RANGE, 1), ("1\n-1 0\n", RANGE, 2), ("1\n0 1001\n", RANGE, 2)]);
    refuses("cows", &[("2\n0 7\n0 7\n", "cows-repeated", 3), ("2\n0 0\n", "read-ended", 2)]);
}
