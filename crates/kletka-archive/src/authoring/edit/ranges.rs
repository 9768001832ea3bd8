//! Ranges of test numbers as people write them: `1, 4-6`, or `7-` for "to the end".

use std::collections::BTreeSet;

const SEPARATORS: [char; 3] = [',', ';', ' '];

/// The text with each range written as `4-6` or `7-`.
fn with_plain_dashes(text: &str) -> String {
    let text = text.replace(['–', '—'], "-").replace("..", "-");
    text.split('-').map(str::trim).collect::<Vec<_>>().join("-")
}

/// Whether one of the ranges runs to the last test, whichever that will be.
pub(super) fn is_open_ended(text: &str) -> bool {
    with_plain_dashes(text).split(SEPARATORS).any(|range| range.ends_with('-'))
}

/// The test numbers that the text names. `None` unless each is from 1 to `count`.
pub(super) fn parse(text: &str, count: usize) -> Option<BTreeSet<usize>> {
    let mut places = BTreeSet::new();
    for range in with_plain_dashes(text).split(SEPARATORS).filter(|range| !range.is_empty()) {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let (first, last) =
            (first.parse().ok()?, if last.is_empty() { count } else { last.parse().ok()? });
        (1 <= first && first <= last && last <= count).then(|| places.extend(first..=last))?;
    }
    Some(places)
}

/// A range that ends at `open_end` is written as `7-`, so that it includes tests added later.
pub(super) fn write(places: &[usize], open_end: Option<usize>) -> String {
    let ranges =
        places.chunk_by(|a, b| a + 1 == *b).map(|run| match (run[0], run[run.len() - 1]) {
            (first, last) if Some(last) == open_end => format!("{first}-"),
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}-{last}"),
        });
    ranges.collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_open_end_may_be_typed_in_any_way_that_parses() {
        for text in ["7-", "7–", "7 — ", "7..", "7-,", "7-; 1"] {
            assert!(is_open_ended(text) && parse(text, 9).unwrap().contains(&9), "{text}");
        }
        assert!(!is_open_ended("7 - 9, 1..2"));
    }

    #[test]
    fn ranges_are_read_as_typed_and_written_one_way() {
        let places: Vec<_> = parse("1; 3 – 4 6..7, 9-", 10).unwrap().into_iter().collect();
        assert_eq!(write(&places, None), "1, 3-4, 6-7, 9-10");
        assert_eq!(write(&places, Some(10)), "1, 3-4, 6-7, 9-");
        for text in ["0", "11", "4-3", "-2", "a", "1-2-3"] {
            assert_eq!(parse(text, 10), None, "{text}");
        }
    }
}
