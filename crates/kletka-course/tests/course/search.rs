//! The unit on exhaustive search, against naive solvers and broken inputs.

use crate::common::{agrees_with, inputs, logic, numbers, refuses, text};
use crate::neighbours::cells;

/// How many of the seeded inputs have an answer that starts so.
fn answered(slug: &str, max_size: i32, start: &str) -> usize {
    inputs(slug, max_size)
        .filter(|input| logic(slug).solve(input).unwrap().starts_with(start))
        .count()
}

#[test]
fn crosses_agree_with_a_count_row_by_row_on_every_input() {
    let all_rows: Vec<[i64; 3]> = (0..8).map(|n| [n / 4, n / 2 % 2, n % 2]).collect();
    let mut total = 0;
    for code in 0..4096 {
        let wanted: Vec<i64> = (0..6).map(|digit| (code >> (2 * digit)) % 4).collect();
        let rows = |i: usize| {
            let crosses = wanted[3 + i];
            all_rows.iter().filter(move |row| row.iter().sum::<i64>() == crosses)
        };
        let mut count = 0;
        for (a, b) in rows(0).flat_map(|a| rows(1).map(move |b| (a, b))) {
            count += rows(2).filter(|c| (0..3).all(|j| a[j] + b[j] + c[j] == wanted[j])).count();
        }
        assert_eq!(logic("crosses").solve(&text(&[wanted])).unwrap(), format!("{count}\n"));
        total += count;
    }
    assert_eq!(total, 512);
}

#[test]
fn submatrices_compare_every_pair_cell_by_cell() {
    agrees_with("submatrices", 7, |input| {
        let lines = numbers(input);
        let (n, k, table) = (lines[0][0] as usize, lines[0][1] as usize, &lines[1..]);
        let square = |side: usize| (0..side * side).map(move |at| (at / side, at % side));
        let pairs = square(n - k + 1).flat_map(|a| square(n - k + 1).map(move |b| (a, b)));
        let ordered = pairs.filter(|(a, b)| {
            square(k).any(|(i, j)| table[a.0 + i][a.1 + j] != table[b.0 + i][b.1 + j])
        });
        format!("{}\n", ordered.count() / 2)
    });
}

#[test]
fn queen_slides_from_each_number_to_the_next() {
    agrees_with("queen", 6, |input| {
        let lines = numbers(input);
        let mut stops = cells(&lines[1..]);
        stops.retain(|stop| stop.1 > 0);
        let rank = |number| stops.iter().filter(|stop| stop.1 <= number).count() as i64;
        let reaches = |[i, j]: [i64; 2], to: [i64; 2]| {
            let mut steps = (0..9).map(|n| (n / 3 - 1, n % 3 - 1));
            steps.any(|(di, dj)| (1..6).any(|far| [i + di * far, j + dj * far] == to))
        };
        let is_true = stops.len() as i64 == lines[0][2] + 1
            && stops.iter().all(|a| {
                let mut others = stops.iter().filter(|b| b.0 != a.0);
                others.all(|b| b.1 != a.1 && (rank(b.1) != rank(a.1) + 1 || reaches(a.0, b.0)))
            });
        let ranks = |row: &Vec<i64>| row.iter().map(|&number| rank(number)).collect();
        let board: Vec<Vec<i64>> = lines[1..].iter().map(ranks).collect();
        if is_true { text(&board) } else { "Wrong Board\n".into() }
    });
    assert!((80..320).contains(&answered("queen", 6, "Wrong")));
}

/// Tries both ways of laying each domino, and backs out as soon as a row has two colours.
fn can_turn(dominoes: &[Vec<([i64; 2], i64)>], row_colours: [i64; 9]) -> bool {
    let Some((halves, rest)) = dominoes.split_first() else { return true };
    let (first, second) = (halves[0].1.signum(), halves[1].1.signum());
    let ways = [[first, second], [second, first]];
    ways[..if first == second { 1 } else { 2 }].iter().any(|way| {
        let mut row_colours = row_colours;
        let fits = halves.iter().zip(way).all(|(([row, _], _), &colour)| {
            std::mem::replace(&mut row_colours[*row as usize], colour) != -colour
        });
        fits && can_turn(rest, row_colours)
    })
}

#[test]
fn dominoes_agree_with_trying_the_turns() {
    agrees_with("dominoes", 10, |input| {
        let board = cells(&numbers(input));
        let halves = |n| board.iter().copied().filter(|cell| cell.1.abs() == n).collect();
        let dominoes: Vec<_> = (1..=32).map(halves).collect();
        if can_turn(&dominoes, [0; 9]) { "YES\n" } else { "NO\n" }.into()
    });
    assert!((80..320).contains(&answered("dominoes", 10, "YES")));
}

#[test]
fn the_figure_of_dominoes_shows_the_second_example() {
    let problem = kletka_course::find("dominoes").unwrap().load();
    let example = problem.samples().nth(1).unwrap().load().unwrap().input;
    let figure = logic("dominoes").figure("example").unwrap();
    assert_eq!(figure.boards[0].tiles.map(|tile| tile.text.clone()).to_text().as_bytes(), example);
}

#[test]
fn each_broken_promise_is_refused() {
    const RANGE: &str = "read-out-of-range";
    refuses("crosses", &[("0 0 0 0 0 4", RANGE, 1), ("-1", RANGE, 1), ("1 1 1", "read-ended", 1)]);
    refuses(
        "submatrices",
        &[
            ("11 1", RANGE, 1),
            ("2 2", RANGE, 1),
            ("2 0", RANGE, 1),
            ("2 1\n1 0\n1 1", RANGE, 2),
            ("2 1\n1 1\n1 10", RANGE, 3),
        ],
    );
    refuses(
        "queen",
        &[
            ("301 1 0", RANGE, 1),
            ("1 301 0", RANGE, 1),
            ("2 3 6", RANGE, 1),
            ("1 1 0\n-1", RANGE, 2),
            ("1 1 0\n1000000001", RANGE, 2),
        ],
    );
    let row = "1 1 2 2 3 3 4 4\n";
    refuses(
        "dominoes",
        &[
            ("33", RANGE, 1),
            ("1 0", "dominoes-zero", 1),
            ("1 2 -1", "dominoes-apart", 1),
            ("1 2 2 3 3 4 4 5\n5", "dominoes-apart", 2),
            (&format!("{row}-1"), "dominoes-third-half", 2),
            (row, "read-ended", 1),
        ],
    );
}
