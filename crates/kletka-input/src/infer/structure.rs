//! Searches for the simplest structure that all the tests have.
//!
//! Each shape has a cost, which is low if it explains much: "the first number counts the lines"
//! is cheaper than "there are some lines". The search takes the tests in step, line by line, and
//! branches wherever a repeat could start.

use super::shape::{CountShape, Cursor, Formula, Numbering, Shape, Tail, TestText};
use crate::Decimal;

/// More values than this on every line are taken for an array.
const MAX_SINGLE_VALUES: usize = 6;
const MAX_SHAPES: usize = 12;
const MAX_SHAPES_IN_BLOCK: usize = 4;
/// A repeat's line is guessed from this many rows of each test.
const SAMPLED_ROWS: usize = 40;
/// After this much work the search stops, and returns the best structure so far.
const MAX_LINES_WALKED: usize = 20_000_000;

type Cost = u32;

#[derive(Clone)]
struct Prefix<'a> {
    shapes: Vec<Shape>,
    cost: Cost,
    /// Where each test stands after the shapes.
    cursors: Vec<Cursor<'a>>,
}

struct Search {
    best: Option<(Cost, Vec<Shape>)>,
    walk_budget: usize,
}

pub(super) fn simplest<'a>(tests: &[&'a TestText<'a>]) -> Option<Vec<Shape>> {
    let cursors = tests.iter().map(|test| test.start()).collect();
    let mut search = Search { best: None, walk_budget: MAX_LINES_WALKED };
    search.complete(&Prefix { shapes: Vec::new(), cost: 0, cursors });
    search.best.map(|(_, shapes)| shapes).filter(|shapes| !shapes.is_empty())
}

impl Search {
    fn complete(&mut self, prefix: &Prefix) {
        if self.best.as_ref().is_some_and(|(cost, _)| *cost <= prefix.cost) {
            return;
        }
        if prefix.cursors.iter().all(|cursor| cursor.lines_left() == 0) {
            self.best = Some((prefix.cost, prefix.shapes.clone()));
        } else if prefix.shapes.len() < MAX_SHAPES {
            for longer in self.extensions(prefix, 0) {
                self.complete(&longer);
            }
        }
    }

    /// `prefix` with each shape that can come next. `depth` counts the repeats round it.
    fn extensions<'a>(&mut self, prefix: &Prefix<'a>, depth: usize) -> Vec<Prefix<'a>> {
        let cursors = &prefix.cursors[..];
        let mut next: Vec<(Vec<Shape>, Cost)> = Vec::new();
        for (count, count_cost) in repeat_counts(cursors, depth) {
            let rows_of = |cursor: &Cursor| {
                let all_but_last =
                    cursor.lines_left().saturating_sub(usize::from(count != CountShape::Open));
                cursor.count(&count).unwrap_or(all_but_last)
            };
            let rows = cursors.iter().flat_map(|cursor| {
                (0..rows_of(cursor).min(SAMPLED_ROWS)).map(|row| cursor.skipping(row))
            });
            let (line, line_cost) = line_shape(&rows.collect::<Vec<_>>());
            let mut bodies = vec![(vec![line], line_cost)];
            if depth == 0 && !matches!(count, CountShape::Constant(_)) {
                let with_rows = cursors.iter().filter(|cursor| rows_of(cursor) > 0);
                bodies.extend(self.blocks(with_rows.cloned().collect()));
            }
            for (body, cost) in bodies {
                next.push((vec![Shape::Repeat { count: count.clone(), body }], count_cost + cost));
            }
        }
        let (line, cost) = line_shape(cursors);
        next.push((vec![line], cost));
        next.sort_by_key(|(_, cost)| *cost);
        next.into_iter().filter_map(|(shapes, cost)| self.extended(prefix, shapes, cost)).collect()
    }

    fn extended<'a>(
        &mut self,
        prefix: &Prefix<'a>,
        shapes: Vec<Shape>,
        cost: Cost,
    ) -> Option<Prefix<'a>> {
        let mut cursors = prefix.cursors.clone();
        for cursor in &mut cursors {
            let before = cursor.lines_left();
            let walked = cursor.walk(&shapes, Numbering::default(), &mut ());
            self.walk_budget =
                self.walk_budget.saturating_sub(SAMPLED_ROWS + before - cursor.lines_left());
            walked.filter(|()| self.walk_budget > 0)?;
        }
        Some(Prefix {
            shapes: [&prefix.shapes[..], &shapes].concat(),
            cost: prefix.cost + cost,
            cursors,
        })
    }

    /// Blocks of several lines that fit the first row of a repeat in each test.
    fn blocks(&mut self, cursors: Vec<Cursor>) -> Vec<(Vec<Shape>, Cost)> {
        let mut blocks = Vec::new();
        let mut level = vec![Prefix { shapes: Vec::new(), cost: 0, cursors }];
        for _ in 0..MAX_SHAPES_IN_BLOCK {
            level = level.iter().flat_map(|prefix| self.extensions(prefix, 1)).collect();
            let is_block = |it: &&Prefix| !matches!(it.shapes[..], [Shape::Line { .. }]);
            blocks.extend(level.iter().filter(is_block).map(|it| (it.shapes.clone(), it.cost)));
        }
        blocks
    }
}

fn varies(mut values: impl Iterator<Item = usize>) -> bool {
    values.next().is_some_and(|first| values.any(|value| value != first))
}

/// The ways in which a repeat that starts here could be counted.
fn repeat_counts(cursors: &[Cursor], depth: usize) -> Vec<(CountShape, Cost)> {
    let Some(first) = cursors.first() else { return Vec::new() };
    let mut counts = Vec::new();
    for formula in Formula::all(0..first.singles.len()) {
        let fitting =
            |it: &Cursor| formula.value(&it.singles).filter(|&rows| rows <= it.lines_left());
        let Some(rows) = cursors.iter().map(fitting).collect::<Option<Vec<_>>>() else { continue };
        // A count that never changes may be a coincidence.
        let cost = match (varies(rows.iter().copied()), formula.is_plain()) {
            (true, true) => 5,
            (true, false) => 8,
            (false, true) if rows[0] > 1 => 13,
            (false, _) => continue,
        };
        counts.push((CountShape::Formula(formula), cost));
    }
    if depth > 0 || cursors.iter().all(|cursor| cursor.lines_left() < 2) {
        return counts;
    }
    if !varies(cursors.iter().map(Cursor::lines_left)) {
        counts.push((CountShape::Constant(first.lines_left()), 35));
        return counts;
    }
    let last_line = first.last_line();
    let is_plain = last_line.chars().all(|it| it.is_alphanumeric() || " -".contains(it));
    if is_plain && cursors.iter().all(|it| it.lines_left() > 0 && it.last_line() == last_line) {
        counts.push((CountShape::Until(last_line.to_owned()), 12));
    }
    counts.push((CountShape::Open, 60));
    counts
}

/// The simplest shape of the lines at these cursors.
fn line_shape(lines: &[Cursor]) -> (Shape, Cost) {
    let line = |singles, tail, cost| (Shape::Line { singles, tail }, cost);
    let Some(first) = lines.first() else { return line(1, None, 10) };
    let (outer, width) = (first.singles.len(), first.word_count());
    let widths_vary = varies(lines.iter().map(Cursor::word_count));
    for singles in 0..=if widths_vary { 2 } else { 0 } {
        let counts_line = |formula: &Formula| {
            let counts = |at: &Cursor| {
                let own =
                    at.text().split_ascii_whitespace().take(singles).map(|word| word.parse().ok());
                let known: Vec<_> = at.singles.iter().copied().chain(own).collect();
                formula.value(&known).is_some_and(|items| singles + items == at.word_count())
            };
            (widths_vary || formula.is_plain() && width > 2) && lines.iter().all(counts)
        };
        if let Some(formula) = Formula::all(0..outer + singles).find(counts_line) {
            return line(singles, Some(Tail::Array(CountShape::Formula(formula))), 10);
        }
    }
    let is_number = |word: &str| Decimal::parse(word).is_some();
    let are_numbers =
        lines.iter().all(|at| at.text().split_ascii_whitespace().take(100).all(is_number));
    match (widths_vary, are_numbers) {
        (false, _) if (1..=MAX_SINGLE_VALUES).contains(&width) => line(width, None, 10),
        (false, true) => line(0, Some(Tail::Array(CountShape::Constant(width))), 10),
        (true, true) => line(0, Some(Tail::Array(CountShape::Open)), 25),
        (_, false) => line(0, Some(Tail::Text), 30),
    }
}
