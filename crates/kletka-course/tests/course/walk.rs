//! The unit on walking a table, against naive solvers and broken inputs.

use kletka_kit::Point;

use crate::common::{agrees_with, inputs, logic, numbers, refuses, ruling, text};

#[test]
fn matrixsum_adds_every_number_after_the_first_two() {
    agrees_with("matrixsum", 12, |input| {
        format!("{}\n", numbers(input)[1..].concat().iter().sum::<i64>())
    });
}

#[test]
fn transpose_makes_each_row_a_column() {
    agrees_with("transpose", 12, |input| {
        let lines = numbers(input);
        let mut result = vec![Vec::new(); lines[0][1] as usize];
        for row in &lines[1..] {
            row.iter().zip(&mut result).for_each(|(&value, line)| line.push(value));
        }
        text(&result)
    });
}

#[test]
fn mirror_reverses_and_flips_each_row() {
    let flip = |c| match c {
        '0' => '1',
        '1' => '0',
        other => other,
    };
    agrees_with("mirror", 20, |input| {
        input.lines().skip(1).flat_map(|row| row.chars().rev().map(flip).chain(['\n'])).collect()
    });
}

/// The top row goes to the right column, the next row to the column before it, and so on.
pub fn turned(rows: &[Vec<i64>]) -> Vec<Vec<i64>> {
    let mut result = vec![Vec::new(); rows.len()];
    for row in rows {
        row.iter().zip(&mut result).for_each(|(&value, line)| line.insert(0, value));
    }
    result
}

#[test]
fn rotate_turns_clockwise() {
    agrees_with("rotate", 12, |input| text(&turned(&numbers(input)[1..])));
}

#[test]
fn enlarge_takes_each_pixel_from_its_block() {
    agrees_with("enlarge", 10, |input| {
        let lines: Vec<&str> = input.lines().collect();
        let header = &numbers(lines[0])[0];
        let (side, scale) = ((header[0] * header[1]) as usize, header[1] as usize);
        let pixel = |row: usize, col: usize| lines[1 + row / scale].as_bytes()[col / scale] as char;
        (0..side).flat_map(|row| (0..side).map(move |col| pixel(row, col)).chain(['\n'])).collect()
    });
}

#[test]
fn saddle_compares_each_cell_with_its_whole_row_and_column() {
    agrees_with("saddle", 8, |input| {
        let rows = &numbers(input)[1..];
        let mut found = Vec::new();
        for (i, row) in rows.iter().enumerate() {
            for (j, &value) in row.iter().enumerate() {
                if row.iter().all(|&x| x >= value) && rows.iter().all(|other| other[j] <= value) {
                    found.push(vec![i as i64 + 1, j as i64 + 1]);
                }
            }
        }
        if found.is_empty() { "0\n".to_owned() } else { text(&found) }
    });
}

#[test]
fn saddle_inputs_have_no_point_or_one_or_several() {
    let answers: Vec<_> = inputs("saddle", 8).map(|i| logic("saddle").solve(&i).unwrap()).collect();
    for words in [1, 2, 4] {
        assert!(answers.iter().filter(|a| a.split_whitespace().count() == words).count() >= 20);
    }
}

#[test]
fn saddle_names_the_cell_at_fault() {
    let input = "2 3\n4 9 4\n1 2 3\n";
    for (output, code, (row, col)) in [
        ("1 1 1 2", "saddle-not-least", (0, 1)),
        ("2 1", "saddle-not-greatest", (1, 0)),
        ("1 1", "saddle-missed", (0, 2)),
        ("0", "saddle-missed", (0, 0)),
        ("1 3\n1 1", "saddle-out-of-order", (0, 0)),
        ("1 1\n1 3\n1 3", "saddle-out-of-order", (0, 2)),
    ] {
        let error = ruling("saddle", input, output).unwrap_err();
        assert_eq!((error.code.as_str(), error.cells), (code, vec![Point::new(row, col)]));
    }
    assert_eq!(ruling("saddle", input, "1 1 1 3"), Ok(()));
    assert_eq!(ruling("saddle", input, "1 1 01 3").unwrap_err().code, "compare-token");
}

#[test]
fn enlarge_names_the_fault_in_the_picture() {
    let input = "2 2\n10\n00\n";
    for (output, code) in [
        ("1 1 0 0\n1 1 0 0\n0 0 0 0\n0 0 0 0", "enlarge-spaces"),
        ("10\n10\n00\n00", "enlarge-width"),
        ("1100\n1100\n0000", "enlarge-height"),
        ("1100\n1100\n0000\n0000\n0000", "enlarge-height"),
        ("['1100']", "compare-token"),
        ("", "compare-empty"),
    ] {
        assert_eq!(ruling("enlarge", input, output).unwrap_err().code, code);
    }
    let error = ruling("enlarge", input, "1100\n1110\n0000\n0000").unwrap_err();
    assert_eq!((error.code.as_str(), error.cells), ("enlarge-pixel", vec![Point::new(1, 2)]));
    assert_eq!(ruling("enlarge", input, "1100 1100 0000 0000"), Ok(()));
}

#[test]
fn each_broken_promise_is_refused() {
    const RANGE: &str = "read-out-of-range";
    for slug in ["matrixsum", "transpose", "saddle"] {
        refuses(slug, &[("0 1\n", RANGE, 1), ("101 1\n", RANGE, 1), ("1 101\n", RANGE, 1)]);
        refuses(slug, &[("1 1\n0\n", RANGE, 2), ("2 1\n1\n100001\n", RANGE, 3)]);
        refuses(slug, &[("2 2\n1\n1 1\n", "read-short-line", 2), ("1 1\n1\n1\n", "read-extra", 3)]);
    }
    refuses("mirror", &[("0\n", RANGE, 1), ("21\n", RANGE, 1), ("1\n2\n", RANGE, 2)]);
    refuses("rotate", &[("101\n", RANGE, 1), ("1\n256\n", RANGE, 2), ("1\n-1\n", RANGE, 2)]);
    refuses("enlarge", &[("101 1\n", RANGE, 1), ("1 0\n", RANGE, 1), ("1 11\n", RANGE, 1)]);
    refuses(
        "enlarge",
        &[("1 1\n2\n", "read-bad-letter", 2), ("2 1\n10\n1\n", "read-row-length", 3)],
    );
}
