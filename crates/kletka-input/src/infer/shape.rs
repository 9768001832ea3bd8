//! The structure of an input without its limits, and a cursor that matches a test against it.

use std::ops::Range;

pub(super) struct TestText<'a> {
    lines: Vec<&'a str>,
    word_counts: Vec<usize>,
    /// How many lines come before the blank ones at the end.
    filled_lines: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Shape {
    /// Single values, and then perhaps one field that takes the rest of the line.
    Line {
        singles: usize,
        tail: Option<Tail>,
    },
    Repeat {
        count: CountShape,
        body: Vec<Shape>,
    },
}

#[derive(Clone, Debug)]
pub(super) enum Tail {
    Array(CountShape),
    Text,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum CountShape {
    Formula(Formula),
    Constant(usize),
    /// To the end of the line, or of the input.
    Open,
    Until(String),
}

/// `factor * value + offset`, of an earlier single value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Formula {
    /// The value's position in [`Cursor::singles`].
    pub single: usize,
    pub factor: i64,
    pub offset: i64,
}

/// A position in a test.
#[derive(Clone)]
pub(super) struct Cursor<'a> {
    test: &'a TestText<'a>,
    line: usize,
    /// The single values that are in scope; `None` for one that is not an integer.
    pub singles: Vec<Option<i64>>,
}

/// Is told of each field and repeat that a cursor passes. Both are numbered as in the description.
pub(super) trait Observer {
    fn field(&mut self, _field: usize, _words: &mut dyn Iterator<Item = &str>) {}
    fn rows(&mut self, _repeat: usize, _count: usize) {}
}

impl Observer for () {}

/// The numbers that the next field and the next repeat have.
#[derive(Clone, Copy, Default)]
pub(super) struct Numbering {
    pub field: usize,
    pub repeat: usize,
}

impl<'a> TestText<'a> {
    pub fn new(text: &'a str) -> Self {
        let lines: Vec<&str> = text.lines().collect();
        let word_counts: Vec<_> =
            lines.iter().map(|it| it.split_ascii_whitespace().count()).collect();
        let filled_lines = word_counts.iter().rposition(|&words| words > 0).map_or(0, |at| at + 1);
        Self { lines, word_counts, filled_lines }
    }

    pub fn start(&'a self) -> Cursor<'a> {
        Cursor { test: self, line: 0, singles: Vec::new() }
    }
}

impl Formula {
    /// The likeliest first.
    pub fn all(singles: Range<usize>) -> impl Iterator<Item = Self> {
        let of = move |(factor, offset)| {
            singles.clone().map(move |single| Self { single, factor, offset })
        };
        [(1, 0), (1, -1), (1, 1), (2, 0)].into_iter().flat_map(of)
    }

    pub fn is_plain(self) -> bool {
        (self.factor, self.offset) == (1, 0)
    }

    pub fn value(self, singles: &[Option<i64>]) -> Option<usize> {
        let value = (*singles.get(self.single)?)?;
        value.checked_mul(self.factor)?.checked_add(self.offset)?.try_into().ok()
    }
}

impl<'a> Cursor<'a> {
    pub fn lines_left(&self) -> usize {
        self.test.filled_lines.saturating_sub(self.line)
    }

    pub fn last_line(&self) -> &'a str {
        self.test.lines.get(self.test.filled_lines.wrapping_sub(1)).map_or("", |line| line.trim())
    }

    /// Past the end, a line is empty.
    pub fn text(&self) -> &'a str {
        self.test.lines.get(self.line).copied().unwrap_or_default()
    }

    pub fn word_count(&self) -> usize {
        self.test.word_counts.get(self.line).copied().unwrap_or_default()
    }

    pub fn skipping(&self, lines: usize) -> Self {
        Self { line: self.line + lines, ..self.clone() }
    }

    /// How many rows a repeat has here, if that is known beforehand.
    pub fn count(&self, count: &CountShape) -> Option<usize> {
        match count {
            CountShape::Formula(formula) => formula.value(&self.singles),
            CountShape::Constant(count) => Some(*count),
            CountShape::Open | CountShape::Until(_) => None,
        }
    }

    /// Moves past `shapes`; `None` if the test departs from them.
    pub fn walk(
        &mut self,
        shapes: &[Shape],
        mut next: Numbering,
        observer: &mut dyn Observer,
    ) -> Option<()> {
        for shape in shapes {
            match shape {
                Shape::Line { singles, tail } => {
                    self.walk_line(*singles, tail, next.field, observer)?
                }
                Shape::Repeat { count, body } => self.walk_rows(count, body, next, observer)?,
            }
            next = next.after(shape);
        }
        Some(())
    }

    fn walk_line(
        &mut self,
        singles: usize,
        tail: &Option<Tail>,
        first_field: usize,
        observer: &mut dyn Observer,
    ) -> Option<()> {
        if self.line > self.test.lines.len() {
            return None;
        }
        let tail_words = self.word_count().checked_sub(singles)?;
        let mut words = self.text().split_ascii_whitespace();
        for (field, word) in (first_field..).zip(words.by_ref().take(singles)) {
            self.singles.push(word.parse().ok());
            observer.field(field, &mut [word].into_iter());
        }
        match tail {
            None if tail_words == 0 => {}
            Some(Tail::Text) => observer.field(first_field, &mut [self.text()].into_iter()),
            Some(Tail::Array(count))
                if *count == CountShape::Open || self.count(count) == Some(tail_words) =>
            {
                observer.field(first_field + singles, &mut words);
            }
            _ => return None,
        }
        self.line += 1;
        Some(())
    }

    fn walk_rows(
        &mut self,
        count: &CountShape,
        body: &[Shape],
        next: Numbering,
        observer: &mut dyn Observer,
    ) -> Option<()> {
        let (outer_singles, known) = (self.singles.len(), self.count(count));
        let mut rows = 0;
        while match count {
            CountShape::Open => self.lines_left() > 0,
            CountShape::Until(last_line) => self.text().trim() != last_line,
            _ => rows < known.filter(|&known| known <= self.test.lines.len() + 1)?,
        } {
            let first_line = self.line;
            self.walk(body, Numbering { repeat: next.repeat + 1, ..next }, observer)?;
            if self.line == first_line {
                return None;
            }
            self.singles.truncate(outer_singles);
            rows += 1;
        }
        self.line += usize::from(matches!(count, CountShape::Until(_)));
        observer.rows(next.repeat, rows);
        Some(())
    }
}

impl Numbering {
    pub fn after(self, shape: &Shape) -> Self {
        match shape {
            Shape::Line { singles, tail } => {
                Self { field: self.field + singles + usize::from(tail.is_some()), ..self }
            }
            Shape::Repeat { body, .. } => {
                body.iter().fold(Self { repeat: self.repeat + 1, ..self }, Self::after)
            }
        }
    }
}

/// Whether `shapes` account for the whole test.
pub(super) fn covers(shapes: &[Shape], test: &TestText) -> bool {
    let mut cursor = test.start();
    cursor.walk(shapes, Numbering::default(), &mut ()).is_some() && cursor.lines_left() == 0
}
