//! Reads values from the keyboard or from a file.

use std::io::{BufRead, BufReader, Read};

use super::strings;
use crate::error::{Outcome, fail};
use crate::value::{Type, Value};

const MAX_QUOTED_LETTERS: usize = 30;

/// Reads a line at a time, so that an interactive program can talk through a pipe.
pub struct Reader {
    source: BufReader<Box<dyn Read>>,
    /// The current line, with `\n` for any line break.
    line: String,
    /// How much of `line` has been read.
    offset: usize,
    bytes_before_line: usize,
    line_bytes: usize,
    /// Whether a number or a truth value was the last thing read.
    is_after_word: bool,
    is_console: bool,
}

impl Reader {
    pub fn new(source: Box<dyn Read>, is_console: bool) -> Self {
        let (source, line) = (BufReader::new(source), String::new());
        Self {
            source,
            line,
            offset: 0,
            bytes_before_line: 0,
            line_bytes: 0,
            is_after_word: false,
            is_console,
        }
    }

    pub fn bytes_read(&self) -> usize {
        self.bytes_before_line + self.offset
    }

    /// Whether the next value may have to be waited for.
    pub fn may_wait(&self) -> bool {
        self.source.buffer().is_empty() && self.line[self.offset..].trim_start().is_empty()
    }

    /// What is left of the line, or the next line. Empty only at the end of the input.
    fn rest(&mut self) -> &str {
        if self.offset == self.line.len() {
            let mut bytes = Vec::new();
            self.bytes_before_line += self.line_bytes;
            // An input that cannot be read has ended.
            self.line_bytes = self.source.read_until(b'\n', &mut bytes).unwrap_or(0);
            self.line = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
            self.offset = self.line.len() - self.line.trim_start_matches('\u{feff}').len();
        }
        &self.line[self.offset..]
    }

    /// Returns whether anything follows the blanks.
    fn skip_blanks(&mut self) -> bool {
        loop {
            let rest = self.rest();
            let (length, length_after_blanks) = (rest.len(), rest.trim_start().len());
            self.offset += length - length_after_blanks;
            if length_after_blanks > 0 || length == 0 {
                return length_after_blanks > 0;
            }
        }
    }

    /// Whether only blanks are left, which stay unread.
    pub fn has_only_blanks(&mut self) -> bool {
        while !self.rest().is_empty() && self.line[self.offset..].trim_start().is_empty() {
            let mut next = Vec::new();
            if self.source.read_until(b'\n', &mut next).unwrap_or(0) == 0 {
                return true;
            }
            self.line_bytes += next.len();
            self.line += &String::from_utf8_lossy(&next).replace("\r\n", "\n");
        }
        self.rest().is_empty()
    }

    /// Blanks after the last number do not count, so a loop that reads numbers stops there.
    pub fn is_at_end(&mut self) -> bool {
        if self.is_after_word { self.has_only_blanks() } else { self.rest().is_empty() }
    }

    pub fn skip_line(&mut self) {
        self.is_after_word = false;
        self.take_line();
    }

    fn take_line(&mut self) -> Value {
        let rest = self.rest();
        let end = rest.find('\n');
        let (text, length) = (Value::text(&rest[..end.unwrap_or(rest.len())]), rest.len());
        self.offset += end.map_or(length, |end| end + 1);
        text
    }

    pub fn read(&mut self, kind: Type) -> Outcome<Value> {
        let was_after_word = std::mem::replace(&mut self.is_after_word, !kind.is_textual());
        if !kind.is_textual() {
            return self.read_word(kind);
        }
        if was_after_word && self.is_console {
            // As in Kumir's own console, skip the blanks and the line break after a number.
            let rest = &self.line[self.offset..];
            let next = rest.trim_start_matches([' ', '\t']);
            self.offset += rest.len() - next.strip_prefix('\n').unwrap_or(next).len();
        }
        match self.rest().chars().next() {
            Some(letter) if kind == Type::Char => {
                self.offset += letter.len_utf8();
                Ok(Value::Char(letter))
            }
            None if kind == Type::Char || self.is_console => {
                fail!("входные данные кончились, а программа вводит ещё")
            }
            _ => Ok(self.take_line()),
        }
    }

    fn read_word(&mut self, kind: Type) -> Outcome<Value> {
        if !self.skip_blanks() {
            fail!("входные данные кончились, а программа вводит ещё");
        }
        let word = self.line[self.offset..].split(char::is_whitespace).next().unwrap_or_default();
        self.offset += word.len();
        if !self.is_console {
            // In a file the blank or line break after a word is read with it.
            self.offset += self.line[self.offset..].chars().next().map_or(0, char::len_utf8);
        }
        let Some(value) = strings::parse(kind, word) else {
            let word: String = word.chars().take(MAX_QUOTED_LETTERS).collect();
            fail!("программа вводит значение типа {kind}, а «{word}» ему не подходит");
        };
        Ok(value)
    }
}
