//! Parses a test's input or a program's output, with errors that give the line number.

use std::ops::RangeInclusive;

use crate::{Grid, Message, Point};

/// Checks values and their limits strictly, but ignores CRLF line ends, blank lines and extra
/// whitespace.
///
/// The `name` argument of a method is what the problem's statement calls the value (`N`, `k`,
/// `a[i][j]`). Error messages show it untranslated.
pub struct Reader<'a> {
    text: &'a str,
    at: usize,
    line: usize,
    /// Whether [`Self::end_line`] insists on a line break.
    keeps_lines: bool,
    at_line_start: bool,
}

impl<'a> Reader<'a> {
    /// For a test's input, where each value must be on the line that the statement specifies.
    pub fn of_input(text: &'a str) -> Self {
        Self { text, at: 0, line: 1, keeps_lines: true, at_line_start: true }
    }

    /// For a program's output, where a line break is treated like a space.
    pub fn of_output(text: &'a str) -> Self {
        Self { keeps_lines: false, ..Self::of_input(text) }
    }

    /// An error about the line that was read last.
    pub fn error(&self, code: &str) -> Message {
        Message::new(code).with("line", self.line)
    }

    /// The next whitespace-separated word.
    #[inline]
    pub fn word(&mut self, name: &str) -> Result<&'a str, Message> {
        let line = self.line;
        self.skip_blanks(self.at_line_start || !self.keeps_lines);
        self.at_line_start = false;
        match self.take_word() {
            "" => Err(self.missing(name, line)),
            word => Ok(word),
        }
    }

    #[inline]
    pub fn int(&mut self, name: &str, range: RangeInclusive<i32>) -> Result<i32, Message> {
        let word = self.word(name)?;
        match word.parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => Err(self.bad_number(name, word, range)),
        }
    }

    /// A line that holds one number.
    pub fn int_line(&mut self, name: &str, range: RangeInclusive<i32>) -> Result<i32, Message> {
        let number = self.int(name, range)?;
        self.end_line().map(|()| number)
    }

    /// `row column`, counted from 1 in the text and from 0 in the result.
    pub fn cell(&mut self, height: i32, width: i32) -> Result<Point, Message> {
        Ok(Point::new(self.int("r", 1..=height)? - 1, self.int("c", 1..=width)? - 1))
    }

    /// `height` lines of `width` numbers.
    pub fn numbers(
        &mut self,
        height: i32,
        width: i32,
        range: RangeInclusive<i32>,
    ) -> Result<Grid<i32>, Message> {
        let mut cells = Vec::with_capacity(height as usize * width as usize);
        for row in 1..=height {
            for col in 1..=width {
                if let Some(number) = self.plain_int(&range) {
                    cells.push(number);
                    continue;
                }
                // Formatting the name allocates, so do it only when there is an error.
                let named = |error: Message| error.with("name", format!("a[{row}][{col}]"));
                cells.push(self.int("", range.clone()).map_err(named)?);
            }
            self.end_line()?;
        }
        Ok(Grid::from_cells(height, width, cells))
    }

    /// `height` lines of `width` characters, each one of the ASCII characters in `alphabet`.
    pub fn letters(
        &mut self,
        height: i32,
        width: i32,
        alphabet: &str,
    ) -> Result<Grid<char>, Message> {
        let mut allowed = [false; 128];
        alphabet.bytes().for_each(|letter| allowed[usize::from(letter)] = true);
        let mut cells = Vec::with_capacity(height as usize * width as usize);
        for row in 0..height {
            if self.is_finished() {
                return Err(self
                    .error("read-few-rows")
                    .with("found", row)
                    .with("expected", height));
            }
            let word = self.word("")?;
            let is_foreign = |letter: char| allowed.get(letter as usize) != Some(&true);
            // Everything before the first invalid character is ASCII, so its byte offset is also
            // its column.
            if let Some((col, letter)) = word.char_indices().find(|&(_, c)| is_foreign(c)) {
                let error = self.error("read-bad-letter").with("column", col + 1);
                let error = error.quoting("found", &letter.to_string()).with("alphabet", alphabet);
                return Err(error.marking([Point::new(row, col as i32)]));
            }
            if word.len() != width as usize {
                let error = self.error("read-row-length").with("found", word.len());
                return Err(error.with("expected", width));
            }
            cells.extend(word.bytes().map(char::from));
            self.end_line()?;
        }
        Ok(Grid::from_cells(height, width, cells))
    }

    /// Fails if anything but whitespace is left on the line. Does nothing when reading an output.
    pub fn end_line(&mut self) -> Result<(), Message> {
        if self.keeps_lines {
            self.skip_blanks(false);
            self.refuse_word("read-long-line")?;
            self.at_line_start = true;
        }
        Ok(())
    }

    /// Whether only whitespace is left.
    pub fn is_finished(&self) -> bool {
        self.text.as_bytes()[self.at..].iter().copied().all(is_blank)
    }

    /// Fails if anything but whitespace is left.
    pub fn finish(&mut self) -> Result<(), Message> {
        self.skip_blanks(true);
        self.refuse_word("read-extra")
    }

    /// The fast path for large tables: reads one space and a number of up to nine digits within
    /// `range`. For anything else it consumes nothing and returns `None`, and the caller falls back
    /// to [`Self::int`].
    #[inline]
    fn plain_int(&mut self, range: &RangeInclusive<i32>) -> Option<i32> {
        let rest: &[u8; 12] = self.text.as_bytes()[self.at..].first_chunk()?;
        // Handle the sign with arithmetic: signs are random, so a branch would often be
        // mispredicted.
        let minus = rest[1] == b'-';
        let first = 1 + usize::from(minus);
        let (mut end, mut size) = (first, 0);
        while end < first + 9 && rest[end].is_ascii_digit() {
            size = size * 10 + i32::from(rest[end] - b'0');
            end += 1;
        }
        let number = size * (1 - 2 * i32::from(minus));
        let is_plain = rest[0] == b' ' && end > first && is_blank(rest[end]);
        (is_plain && range.contains(&number)).then(|| {
            (self.at, self.at_line_start) = (self.at + end, false);
            number
        })
    }

    fn refuse_word(&mut self, code: &str) -> Result<(), Message> {
        match self.take_word() {
            "" => Ok(()),
            word => Err(self.error(code).quoting("found", word)),
        }
    }

    #[inline]
    fn skip_blanks(&mut self, across_lines: bool) {
        while let Some(&byte) = self.text.as_bytes().get(self.at) {
            if !is_blank(byte) || (byte == b'\n' && !across_lines) {
                break;
            }
            self.line += usize::from(byte == b'\n');
            self.at += 1;
        }
    }

    #[inline]
    fn take_word(&mut self) -> &'a str {
        let rest = &self.text[self.at..];
        let len = rest.bytes().position(is_blank).unwrap_or(rest.len());
        self.at += len;
        &rest[..len]
    }

    #[cold]
    fn missing(&self, name: &str, last_line: usize) -> Message {
        let code = if self.is_finished() { "read-ended" } else { "read-short-line" };
        let line = if self.is_finished() { last_line } else { self.line };
        Message::new(code).with("line", line).with("name", name)
    }

    #[cold]
    fn bad_number(&self, name: &str, word: &str, range: RangeInclusive<i32>) -> Message {
        let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let error = if is_number {
            self.error("read-out-of-range").with("min", *range.start()).with("max", *range.end())
        } else {
            self.error("read-not-a-number")
        };
        error.with("name", name).quoting("found", word)
    }
}

#[inline]
pub(crate) fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Argument;

    fn table(mut reader: Reader) -> Result<Grid<i32>, Message> {
        let side = reader.int_line("N", 1..=3)?;
        let table = reader.numbers(side, side, 0..=9)?;
        reader.finish().map(|()| table)
    }

    #[test]
    fn how_the_text_was_saved_does_not_matter() {
        let clean = table(Reader::of_input("2\n1 2\n3 4\n")).unwrap();
        for text in ["2\r\n1 2\r\n3 4\r\n", "\n 2 \n\n1\t 2 \n3 4"] {
            assert_eq!(table(Reader::of_input(text)).unwrap(), clean);
        }
    }

    #[test]
    fn complaints_name_the_line() {
        for (text, code, line) in [
            ("", "read-ended", 1),
            ("4\n", "read-out-of-range", 1),
            ("99999999999999999999\n", "read-out-of-range", 1),
            ("2\n1 2\n3 x\n", "read-not-a-number", 3),
            ("2\n1\n3 4\n", "read-short-line", 2),
            ("2\n1 2 3\n4\n", "read-long-line", 2),
            ("2\n1 2\n", "read-ended", 2),
            ("1\n1\n\n7\n", "read-extra", 4),
        ] {
            let error = table(Reader::of_input(text)).unwrap_err();
            assert_eq!((&*error.code, &error.arguments["line"]), (code, &Argument::Number(line)));
        }
    }

    #[test]
    fn a_table_takes_the_same_words_as_a_single_number_does() {
        let words = "0 -0 +7 007 -12 999999999 -999999999 1000000000 2147483648 - --1 1- 5x 1.5 я";
        for word in words.split(' ') {
            for range in [0..=9, i32::MIN..=i32::MAX] {
                let single = Reader::of_input(word).int("a[1][2]", range.clone());
                let text = format!("1 {word}{}", " ".repeat(20));
                let table = Reader::of_input(&text).numbers(1, 2, range);
                assert_eq!(table.map(|table| table.cells()[1]), single, "{word}");
            }
        }
    }

    #[test]
    fn an_output_may_break_lines_anywhere() {
        assert_eq!(table(Reader::of_output("2 1\n2 3 4")).unwrap().cells(), [1, 2, 3, 4]);
    }

    #[test]
    fn a_foreign_letter_is_marked() {
        let error = Reader::of_input("CD\nDС\n").letters(2, 2, "CD").unwrap_err();
        assert_eq!((&*error.code, error.cells), ("read-bad-letter", vec![Point::new(1, 1)]));
    }
}
