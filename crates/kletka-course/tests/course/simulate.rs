//! The unit on simulation, against naive solvers, corrupted answers and broken inputs.

use std::collections::{BTreeSet, HashMap};

use kletka_kit::Point;

use crate::by_hand::variants;
use crate::common::{agrees_with, logic, numbers, refuses, ruling, text};

/// Rows and columns count from 1, and a heading is a vector that is turned by geometry.
fn ants(input: &str) -> String {
    let lines = numbers(input);
    let (height, width, minutes) = (lines[0][0], lines[0][1], lines[0][2]);
    let mut ants: Vec<_> = lines[1..].iter().map(|cell| ((cell[0], cell[1]), (-1, 0))).collect();
    let mut marks = HashMap::new();
    for _ in 0..minutes {
        for (number, (at, heading)) in (1..).zip(&mut ants) {
            *heading = if marks.remove(at).is_some() {
                (-heading.1, heading.0)
            } else {
                marks.insert(*at, number);
                (heading.1, -heading.0)
            };
            *at = ((at.0 + heading.0).clamp(1, height), (at.1 + heading.1).clamp(1, width));
        }
    }
    let row = |i| (1..=width).map(|j| marks.get(&(i, j)).copied().unwrap_or(0)).collect();
    text(&(1..=height).map(row).collect::<Vec<_>>())
}

#[test]
fn magicsquare_follows_the_recipe_and_is_magic() {
    for side in (1..=29_usize).step_by(2) {
        let mut square = vec![vec![0; side]; side];
        let (mut i, mut j) = (0, side / 2);
        for number in 1..=(side * side) as i64 {
            square[i][j] = number;
            let up = if i == 0 { side - 1 } else { i - 1 };
            let right = if j == side - 1 { 0 } else { j + 1 };
            (i, j) = if square[up][right] == 0 { (up, right) } else { (i + 1, j) };
        }
        assert_eq!(logic("magicsquare").solve(&side.to_string()).unwrap(), text(&square));
        let sum = |cell: &dyn Fn(usize) -> i64| (0..side).map(cell).sum::<i64>();
        let mut sums = BTreeSet::from([sum(&|k| square[k][k]), sum(&|k| square[k][side - 1 - k])]);
        sums.extend((0..side).flat_map(|n| [sum(&|k| square[n][k]), sum(&|k| square[k][n])]));
        assert_eq!(sums.len(), 1);
    }
}

#[test]
fn spiralfill_turns_left_whenever_it_can() {
    for n in 1..=15_i64 {
        let mut table = HashMap::from([((0, 0), 0)]);
        let (mut at, mut heading) = ((0, 0), (0, 1));
        for number in 1..(2 * n + 1).pow(2) {
            let left = (-heading.1, heading.0);
            if !table.contains_key(&(at.0 + left.0, at.1 + left.1)) {
                heading = left;
            }
            at = (at.0 + heading.0, at.1 + heading.1);
            table.insert(at, number);
        }
        let row = |i| (-n..=n).map(|j| format!("{:>3}", table[&(i, j)])).collect::<String>() + "\n";
        let expected: String = (-n..=n).map(row).collect();
        assert_eq!(logic("spiralfill").solve(&n.to_string()).unwrap(), expected);
    }
}

#[test]
fn spiralfill_tells_wrong_spacing_from_wrong_numbers() {
    let judge = |output| ruling("spiralfill", "1\n", output);
    assert_eq!(judge("  2  1  8  \r\n  3  0  7\r\n  4  5  6\r\n\r\n"), Ok(()));
    for output in
        ["2 1 8\n3 0 7\n4 5 6", "2  1  8\n  3  0  7\n  4  5  6", "  2  1  8  3  0  7  4  5  6"]
    {
        assert_eq!(judge(output).unwrap_err().code, "spiralfill-spacing");
    }
    let error = judge("  2  1  8\n  3  0100\n  4  5  6").unwrap_err();
    assert_eq!((error.code.as_str(), error.cells), ("compare-line", vec![Point::new(1, 2)]));
}

#[test]
fn ants_take_turns_on_one_field() {
    agrees_with("ants", 12, ants);
}

#[test]
fn robotspiral_draws_the_first_steps_of_its_program() {
    agrees_with("robotspiral", 12, |input| {
        let [n, d, k] = numbers(input)[0][..] else { panic!("{input}") };
        let headings = [(0, 1), (-1, 0), (0, -1), (1, 0)];
        let run = |i: u32| (0..d * k.pow(i / 2)).map(move |_| headings[i as usize % 4]);
        let mut trail = vec![(0, 0)];
        for (down, right) in (0..).flat_map(run).take(n as usize) {
            let (i, j) = trail[trail.len() - 1];
            trail.push((i + down, j + right));
        }
        let (rows, cols): (BTreeSet<i64>, BTreeSet<i64>) = trail.iter().copied().unzip();
        let trail = BTreeSet::from_iter(trail);
        let mut picture = format!("{} {}\n", rows.len(), cols.len());
        for i in rows {
            picture.extend(cols.iter().map(|&j| if trail.contains(&(i, j)) { '*' } else { '.' }));
            picture.push('\n');
        }
        picture
    });
}

#[test]
fn robotspiral_marks_the_wrong_cell() {
    let judge = |output| ruling("robotspiral", "3 2 2\n", output);
    assert_eq!(judge("2\n3\n..*\n***"), Ok(()));
    let error = judge("2 3\n..*\n*.*").unwrap_err();
    assert_eq!((error.code.as_str(), error.cells), ("robotspiral-cell", vec![Point::new(1, 1)]));
    for output in ["3 2\n..*\n***", "2 3\n..*\n**", "2 3\n..*", "..*\n***"] {
        assert_eq!(judge(output).unwrap_err().cells, []);
    }
}

#[test]
fn each_broken_promise_is_refused() {
    const RANGE: &str = "read-out-of-range";
    refuses("magicsquare", &[("4", "magicsquare-even", 1), ("31", RANGE, 1), ("-1", RANGE, 1)]);
    refuses("spiralfill", &[("0", RANGE, 1), ("16", RANGE, 1)]);
    refuses(
        "ants",
        &[
            ("101 2 1", RANGE, 1),
            ("2 101 1", RANGE, 1),
            ("2 2 0", RANGE, 1),
            ("2 2 1001", RANGE, 1),
            ("2 3 1\n1 1\n3 2\n1 2", RANGE, 3),
            ("3 2 1\n1 1\n1 2\n2 3", RANGE, 4),
            ("2 2 1\n1 1\n1 2\n1 1", "read-repeated-cell", 4),
            ("2 2 1\n1 1\n1 2", "read-ended", 3),
        ],
    );
    for input in ["0 1 2", "1001 1 2", "1 0 2", "1 101 2", "1 1 1", "1 1 6"] {
        refuses("robotspiral", &[(input, RANGE, 1)]);
    }
}

#[test]
fn every_variant_of_the_farm_leaves_marks_of_all_three_ants() {
    for (variant, answer) in variants("ants-by-hand") {
        assert!(variant.input.starts_with("4 4 5\n"));
        assert_eq!(answer, ants(&variant.input));
        assert!(['1', '2', '3'].into_iter().all(|mark| answer.contains(mark)), "{answer}");
        assert_eq!(variant.check(&answer.replace([' ', '\n'], "")), Ok(()));
        assert!(variant.check(&answer.replacen('1', "2", 1)).is_err());
    }
}
