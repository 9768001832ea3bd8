//! Compares a program's output with the answer, for problems that have only one right answer.
//!
//! An error marks the wrong word as a cell: the row is the index of its line among the non-blank
//! lines, and the column is its index in that line.

pub use crate::by_hand::typed;
use crate::reader::is_blank;
use crate::{Message, Point};

/// Accepts the same words in the same order, with any whitespace between them.
pub fn tokens(answer: &str, output: &str) -> Result<(), Message> {
    if answer == output {
        return Ok(());
    }
    tokens_by(answer.as_bytes(), output.as_bytes(), |_, _| false)
}

/// Like [`tokens`], but also accepts two different words if `same(expected, found)` is true.
pub fn tokens_by(
    answer: &[u8],
    output: &[u8],
    same: impl Fn(&[u8], &[u8]) -> bool,
) -> Result<(), Message> {
    let mut expected = words(answer);
    let mut count = 0_usize;
    for found in words(output) {
        let error = match expected.next() {
            Some(word) if word == found || same(word, found) => {
                count += 1;
                continue;
            }
            Some(word) => Message::new("compare-token").quoting("expected", &quote(word)),
            None => Message::new("compare-extra"),
        };
        let (line, cell) = place(output, found);
        let error = error.with("line", line).with("word", cell.col + 1);
        return Err(error.quoting("found", &quote(found)).marking([cell]));
    }
    match expected.count() {
        0 => Ok(()),
        _ if count == 0 => Err(Message::new("compare-empty")),
        left => Err(Message::new("compare-few-tokens")
            .with("found", count)
            .with("expected", count + left)),
    }
}

/// Accepts the same lines, ignoring trailing whitespace on each line and blank lines at the end.
pub fn lines(answer: &str, output: &str) -> Result<(), Message> {
    let mut expected = trimmed_lines(answer);
    let mut count = 0_usize;
    for found in trimmed_lines(output) {
        count += 1;
        let error = match expected.next() {
            Some(line) if line == found => continue,
            Some(line) => {
                // Quotes are truncated, so start shortly before the first difference to keep it
                // visible in a long line.
                let same = line.chars().zip(found.chars()).take_while(|(a, b)| a == b).count();
                let tail = |text: &str| {
                    text.chars().skip(same.saturating_sub(20)).take(64).collect::<String>()
                };
                let error = Message::new("compare-line").with("column", same + 1);
                error.quoting("expected", &tail(line)).quoting("found", &tail(found))
            }
            None => Message::new("compare-extra").quoting("found", found),
        };
        return Err(error.with("line", count));
    }
    match expected.count() {
        0 => Ok(()),
        _ if count == 0 => Err(Message::new("compare-empty")),
        left => Err(Message::new("compare-few-lines")
            .with("found", count)
            .with("expected", count + left)),
    }
}

fn is_blank_char(c: char) -> bool {
    u8::try_from(c).is_ok_and(is_blank)
}

pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| is_blank(byte)).filter(|word| !word.is_empty())
}

/// Decodes the start of `text`, which may be invalid UTF-8, to pass to [`Message::quoting`].
pub fn quote(text: &[u8]) -> String {
    String::from_utf8_lossy(&text[..text.len().min(256)]).into_owned()
}

/// Locates `part`, which must be a subslice of `text`. Returns its line number, counted from 1, and
/// its cell: its index among the non-blank lines and among that line's words, counted from 0.
pub fn place(text: &[u8], part: &[u8]) -> (usize, Point) {
    let before = &text[..part.as_ptr().addr() - text.as_ptr().addr()];
    let mut lines = before.rsplit(|&byte| byte == b'\n');
    let column = lines.next().map_or(0, |line| words(line).count());
    let row = lines.clone().filter(|line| words(line).next().is_some()).count();
    (lines.count() + 1, Point::new(row as i32, column as i32))
}

fn trimmed_lines(text: &str) -> impl Iterator<Item = &str> {
    let text = text.trim_end_matches(is_blank_char);
    text.lines().map(|line| line.trim_end_matches(is_blank_char))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code(result: Result<(), Message>) -> String {
        result.unwrap_err().code
    }

    #[test]
    fn harmless_differences_pass() {
        for output in ["1 2\n3", "1 2\r\n3\r\n", "1 2  \n3 \n\n\n"] {
            assert_eq!(tokens("1 2\n3\n", output), Ok(()));
            assert_eq!(lines("1 2\n3\n", output), Ok(()));
        }
    }

    #[test]
    fn tokens_name_what_differs() {
        assert_eq!(tokens("1 2\n3 4", "1 2\n\n3 5").unwrap_err().cells, [Point::new(1, 1)]);
        assert_eq!(code(tokens("1", "01")), "compare-token");
        assert_eq!(code(tokens("1", "1\0")), "compare-token");
        assert_eq!(code(tokens("1", "1 1")), "compare-extra");
        assert_eq!(code(tokens("1 2", "1")), "compare-few-tokens");
        assert_eq!(code(tokens("1", " \n")), "compare-empty");
    }

    #[test]
    fn lines_mind_inner_and_leading_blanks() {
        assert_eq!(code(lines("  1  2", "1  2")), "compare-line");
        assert_eq!(code(lines("1\n2", "1\n\n2")), "compare-line");
        assert_eq!(code(lines("1", "1\n2")), "compare-extra");
        assert_eq!(code(lines("1\n2", "1")), "compare-few-lines");
    }
}
