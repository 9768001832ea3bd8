//! The difference between two texts, line by line.

use std::time::{Duration, Instant};

use askama::Template;
use kletka_archive::off_thread;
use similar::{Algorithm, ChangeTag, capture_diff_slices_deadline, group_diff_ops};

use super::listing::MAX_SHOWN_LINES;
use super::pane::without_control_chars;
use crate::error::Refusal;
use crate::page::Page;

const CONTEXT_LINES: usize = 5;
/// Past this limit the diff is still correct, but may not be minimal.
const DIFF_TIME_LIMIT: Duration = Duration::from_millis(500);

#[derive(Template)]
#[template(path = "parts/difference.html")]
struct Difference<'a> {
    page: &'a Page,
    /// Changed lines with those around them.
    hunks: Vec<Vec<Row>>,
    is_cut: bool,
}

#[derive(Debug, PartialEq)]
struct Row {
    class: &'static str,
    sign: &'static str,
    /// The line number in the new text, or in the old text for a removed line.
    number: usize,
    text: String,
}

pub async fn render(page: &Page, before: String, after: String) -> Result<String, Refusal> {
    let hunks = off_thread(move || hunks(&before, &after)).await?;
    let is_cut = hunks.iter().map(Vec::len).sum::<usize>() == MAX_SHOWN_LINES;
    Ok(Difference { page, hunks, is_cut }.render()?)
}

fn hunks(before: &str, after: &str) -> Vec<Vec<Row>> {
    let [before, after] = [before, after].map(|text| text.lines().collect::<Vec<_>>());
    let deadline = Some(Instant::now() + DIFF_TIME_LIMIT);
    let diff = capture_diff_slices_deadline(Algorithm::Myers, &before, &after, deadline);
    let row = |change: similar::Change<&str>| {
        let (class, sign) = match change.tag() {
            ChangeTag::Equal => ("", ""),
            ChangeTag::Delete => ("bad", "−"),
            ChangeTag::Insert => ("good", "+"),
        };
        let number = change.new_index().or(change.old_index()).unwrap_or_default() + 1;
        Row { class, sign, number, text: without_control_chars(change.value()) }
    };
    let (mut hunks, mut lines_left) = (Vec::new(), MAX_SHOWN_LINES);
    for ops in group_diff_ops(diff, CONTEXT_LINES) {
        let changes = ops.iter().flat_map(|op| op.iter_changes(&before, &after));
        let hunk: Vec<Row> = changes.take(lines_left).map(row).collect();
        lines_left -= hunk.len();
        hunks.push(hunk);
        if lines_left == 0 {
            break;
        }
    }
    hunks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_changed_lines_are_marked_and_a_last_newline_is_no_change() {
        assert!(hunks("a\nb", "a\nb\n").is_empty());
        let hunks = hunks("a\nb\nc", "a\nB\nc");
        let rows: Vec<_> = hunks[0].iter().map(|row| (row.sign, row.number, &*row.text)).collect();
        assert_eq!(rows, [("", 1, "a"), ("−", 2, "b"), ("+", 2, "B"), ("", 3, "c")]);
    }
}
