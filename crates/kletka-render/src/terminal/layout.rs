//! Arranging text in columns. Widths are in terminal columns, and styles take none.

use std::fmt;

use textwrap::core::display_width;
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};

use super::{HEADING, QUIET, harmless, styled};

const BLOCK_GAP: usize = 4;

/// Lines that stay together.
#[derive(Clone, Debug, Default)]
pub struct Block {
    pub(super) lines: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

impl Block {
    /// The start of any text, with `…` wherever it was cut.
    pub fn excerpt(text: &str, max_lines: usize, max_chars: usize) -> Self {
        let cut = |line: &str| match line.char_indices().nth(max_chars) {
            Some((end, _)) => harmless(&line[..end]) + &styled(QUIET, "…"),
            None => harmless(line),
        };
        let mut rest = text.trim_end().lines();
        let mut lines: Vec<String> = rest.by_ref().take(max_lines).map(cut).collect();
        lines.extend(rest.next().map(|_| styled(QUIET, "…")));
        Self { lines }
    }

    #[must_use]
    pub fn titled(mut self, title: &str) -> Self {
        self.lines.insert(0, styled(HEADING, title));
        self
    }

    pub fn width(&self) -> usize {
        self.lines.iter().map(|line| display_width(line)).max().unwrap_or(0)
    }

    /// Places blocks side by side, starting a new row when the next does not fit in `width`.
    pub fn flow(blocks: impl IntoIterator<Item = Self>, width: usize) -> Self {
        let mut rows: Vec<Self> = Vec::new();
        for block in blocks {
            match rows.last_mut() {
                Some(row) if row.width() + BLOCK_GAP + block.width() <= width => {
                    row.append_on_right(block)
                }
                _ => rows.push(block),
            }
        }
        let rows: Vec<Vec<String>> = rows.into_iter().map(|row| row.lines).collect();
        Self { lines: rows.join(&String::new()) }
    }

    fn append_on_right(&mut self, right: Self) {
        let width = self.width() + BLOCK_GAP;
        self.lines.resize(self.lines.len().max(right.lines.len()), String::new());
        for (line, more) in self.lines.iter_mut().zip(right.lines) {
            *line = padded(line, width, Align::Left) + &more;
        }
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines.iter().try_for_each(|line| writeln!(f, "{}", line.trim_end()))
    }
}

/// Formats a table. Cells must have gone through [`harmless`]. Columns beyond `aligns` align left.
pub fn table(rows: &[Vec<String>], aligns: &[Align]) -> String {
    let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for (index, cell) in rows.iter().flat_map(|row| row.iter().enumerate()) {
        widths[index] = display_width(cell).max(widths[index]);
    }
    let line = |row: &Vec<String>| {
        let cell = |(index, cell): (usize, &String)| {
            padded(cell, widths[index], aligns.get(index).copied().unwrap_or(Align::Left))
        };
        row.iter().enumerate().map(cell).collect::<Vec<_>>().join("  ")
    };
    Block { lines: rows.iter().map(line).collect() }.to_string()
}

/// Wraps text after `prefix`, with a hanging indent. The text must have gone through [`harmless`].
/// Words are never split, so that a path or a command can be copied.
pub fn wrapped(prefix: &str, text: &str, width: usize) -> String {
    let hanging = " ".repeat(display_width(prefix));
    let options = Options::new(width)
        .initial_indent(prefix)
        .subsequent_indent(&hanging)
        .break_words(false)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation)
        .wrap_algorithm(WrapAlgorithm::FirstFit);
    textwrap::fill(text, options) + "\n"
}

pub fn indented(text: &str) -> String {
    textwrap::indent(text, "  ")
}

pub(super) fn padded(text: &str, width: usize, align: Align) -> String {
    let blanks = " ".repeat(width.saturating_sub(display_width(text)));
    match align {
        Align::Left => format!("{text}{blanks}"),
        Align::Right => format!("{blanks}{text}"),
    }
}
