//! Reads an input by its description, which is also how an input is validated.
//!
//! Lines must be broken as described, because a Python program reads line by line. Extra spaces
//! between numbers and blank lines at the end trouble no program, and are allowed.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use kletka_kit::Message;

use crate::bounds::Count;
use crate::description::{Field, Kind, Node, OrderRules, Repeat};
use crate::expression::{Bindings, FieldId};
use crate::graph::vertex_count;
use crate::input::Value;
use crate::{Decimal, Description, Input, MAX_VALUES};

struct Reader<'a> {
    description: &'a Description,
    lines: Vec<&'a str>,
    /// How many lines come before the blank ones at the end.
    filled_lines: usize,
    /// How many lines have been started, and so the number of the current one.
    line: usize,
    /// What is left of the current line.
    rest: &'a str,
    bindings: Bindings,
    /// A row may take no lines at all, so the input's length does not limit the number of rows.
    rows_left: usize,
}

impl Description {
    /// The error says where the text first departs from the description.
    pub fn read(&self, text: &str) -> Result<Input, Message> {
        let lines: Vec<&str> = text.lines().collect();
        let mut reader = Reader {
            description: self,
            filled_lines: lines.iter().rposition(|it| !it.trim().is_empty()).map_or(0, |at| at + 1),
            rows_left: MAX_VALUES + 8 * lines.len(),
            lines,
            line: 0,
            rest: "",
            bindings: self.blank_bindings(),
        };
        let values = reader.block(&self.nodes)?;
        if reader.line < reader.filled_lines {
            return Err(Message::new("described-extra-line").with("line", reader.line + 1));
        }
        Ok(Input { values })
    }
}

impl<'a> Reader<'a> {
    fn block(&mut self, nodes: &[Node]) -> Result<Vec<Value>, Message> {
        let value = |node: &Node| match node {
            Node::Field(id) => self.field(*id),
            Node::Repeat(repeat) => self.rows(repeat).map(Value::List),
        };
        nodes.iter().map(value).collect()
    }

    fn field(&mut self, id: FieldId) -> Result<Value, Message> {
        let field = &self.description.fields[id];
        if field.starts_line {
            // A last line that is empty is often saved without its line break.
            let is_one_past_the_end = self.line == self.lines.len();
            let line = self.lines.get(self.line).copied().or(is_one_past_the_end.then_some(""));
            self.line += 1;
            self.rest = line.ok_or_else(|| self.missing(field))?;
        }
        let range = field.bounds().and_then(|bounds| bounds.range(&self.bindings));
        let value = if let Some(count) = &field.count {
            Value::List(self.array(field, count, &range)?)
        } else if field.takes_rest_of_line() {
            let rest = std::mem::take(&mut self.rest);
            let text =
                if field.starts_line { rest } else { rest.strip_prefix(' ').unwrap_or(rest) };
            self.item(field, text, &range).or_else(|_| self.item(field, text.trim(), &range))?
        } else {
            let word = self.next_word().ok_or_else(|| self.missing(field))?;
            self.item(field, word, &range)?
        };
        self.bindings[id] = value.binding(field);
        for condition in field.conditions.iter().filter(|it| !it.expression.holds(&self.bindings)) {
            if let Some(source) = &condition.source {
                let message = Message::new("described-condition").with("condition", source);
                return Err(message.with("line", self.line));
            }
        }
        if field.ends_line
            && let Some(extra) = self.next_word()
        {
            let message = Message::new("described-extra-value").quoting("found", extra);
            return Err(message.with("line", self.line));
        }
        Ok(value)
    }

    fn next_word(&mut self) -> Option<&'a str> {
        let rest = self.rest.trim_ascii_start();
        let (word, rest) = rest.split_at(rest.find([' ', '\t']).unwrap_or(rest.len()));
        self.rest = rest;
        (!word.is_empty()).then_some(word)
    }

    fn with_line_and_name(&self, field: &Field, message: Message) -> Message {
        message.with("line", self.line).with("name", &field.name)
    }

    fn missing(&self, field: &Field) -> Message {
        let message = match self.line > self.filled_lines {
            true => Message::new("described-missing-line"),
            false => Message::new("described-missing-value"),
        };
        self.with_line_and_name(field, message)
    }

    fn item(
        &self,
        field: &Field,
        word: &str,
        range: &Option<RangeInclusive<i64>>,
    ) -> Result<Value, Message> {
        let refuse =
            |message: Message| self.with_line_and_name(field, message.quoting("found", word));
        let bounds = match &field.kind {
            Kind::Text(pattern) if pattern.matches(word, &self.bindings) => {
                return Ok(Value::Text(word.to_owned()));
            }
            Kind::Text(_) if self.line > self.filled_lines => return Err(self.missing(field)),
            Kind::Text(pattern) => {
                return Err(refuse(
                    Message::new("described-no-match").with("pattern", &pattern.source),
                ));
            }
            Kind::Number(bounds) => bounds,
        };
        let Some(number) = Decimal::parse(word).filter(|it| it.decimals <= bounds.decimals) else {
            return Err(refuse(match bounds.decimals {
                0 => Message::new("described-not-integer"),
                decimals => Message::new("described-not-real").with("decimals", decimals),
            }));
        };
        let units = number.floor_units(bounds.decimals).and_then(|units| units.try_into().ok());
        units
            .filter(|it| range.as_ref().is_some_and(|range| range.contains(it)))
            .map(Value::Number)
            .ok_or_else(|| {
                let [low, high] = [&bounds.low, &bounds.high]
                    .map(|bound| bound.value(&self.bindings).unwrap_or_default().to_string());
                refuse(Message::new("described-out-of-range").with("low", low).with("high", high))
            })
    }

    fn array(
        &mut self,
        field: &Field,
        count: &Count,
        range: &Option<RangeInclusive<i64>>,
    ) -> Result<Vec<Value>, Message> {
        let wanted = count.range(&self.bindings);
        let most =
            if field.ends_line { usize::MAX } else { wanted.as_ref().map_or(0, |it| *it.end()) };
        let words: Vec<&str> = std::iter::from_fn(|| self.next_word()).take(most).collect();
        if !wanted.is_some_and(|wanted| wanted.contains(&words.len())) {
            if self.line > self.filled_lines {
                return Err(self.missing(field));
            }
            let message = Message::new("described-item-count").with("found", words.len());
            return Err(
                self.with_line_and_name(field, message.with("wanted", self.count_as_text(count)))
            );
        }
        let items = words.into_iter().map(|word| self.item(field, word, range));
        let items = items.collect::<Result<Vec<_>, _>>()?;
        match first_out_of_order(items.iter(), field.order) {
            None => Ok(items),
            Some((index, disorder)) => {
                let message = match disorder {
                    Disorder::Repeated => Message::new("described-repeated-item"),
                    Disorder::Unsorted => Message::new("described-unsorted-items"),
                };
                Err(self.with_line_and_name(
                    field,
                    message.quoting("found", &items[index].to_text(field)),
                ))
            }
        }
    }

    fn count_as_text(&self, count: &Count) -> String {
        let [low, high] = [&count.bounds.low, &count.bounds.high]
            .map(|bound| bound.value(&self.bindings).unwrap_or_default());
        if low == high { low.to_string() } else { format!("{low}..{high}") }
    }

    fn rows(&mut self, repeat: &Repeat) -> Result<Vec<Value>, Message> {
        let wanted = repeat.count.range(&self.bindings);
        let (first_line, described_count) = (self.line + 1, self.count_as_text(&repeat.count));
        let (mut rows, mut lines) = (Vec::new(), Vec::new());
        while self.rows_left > 0 && self.has_next_row(repeat, rows.len(), &wanted)? {
            self.rows_left -= 1;
            lines.push(self.line + 1);
            rows.push(Value::List(self.block(&repeat.nodes)?));
        }
        if !wanted.is_some_and(|wanted| wanted.contains(&rows.len())) {
            let message = Message::new("described-row-count").with("line", first_line);
            return Err(message.with("found", rows.len()).with("wanted", described_count));
        }
        for rules in &repeat.line_rules {
            let keys = rows.iter().map(|row| &row.items()[rules.nodes.clone()]);
            if let Some((index, disorder)) = first_out_of_order(keys, rules.order) {
                let message = match disorder {
                    Disorder::Repeated => Message::new("described-repeated-line"),
                    Disorder::Unsorted => Message::new("described-unsorted-lines"),
                };
                return Err(message.with("line", lines[index]));
            }
        }
        if let Some(graph) = &repeat.graph {
            let vertices = graph.vertices.range(&self.bindings);
            graph.check(&rows, vertices.as_ref().map_or(0, vertex_count), &lines)?;
        }
        Ok(rows)
    }

    /// Also consumes the repeat's closing line, the one that `until` names, if it comes next.
    fn has_next_row(
        &mut self,
        repeat: &Repeat,
        rows_read: usize,
        wanted: &Option<RangeInclusive<usize>>,
    ) -> Result<bool, Message> {
        let Some(last_line) = &repeat.until else {
            let lacks_rows = wanted.as_ref().is_some_and(|wanted| rows_read < *wanted.start());
            return Ok(lacks_rows || !repeat.count.is_fixed() && self.line < self.filled_lines);
        };
        let Some(line) = self.lines.get(self.line) else {
            return Err(Message::new("described-no-last-line").with("wanted", last_line));
        };
        let is_last = line.split_ascii_whitespace().eq(last_line.split(' '));
        self.line += usize::from(is_last);
        Ok(!is_last)
    }
}

enum Disorder {
    Repeated,
    Unsorted,
}

fn first_out_of_order<T: Ord + std::hash::Hash + Copy>(
    items: impl Iterator<Item = T>,
    rules: OrderRules,
) -> Option<(usize, Disorder)> {
    let (mut seen, mut previous) = (HashSet::new(), None);
    for (index, item) in items.enumerate() {
        if rules.distinct && !seen.insert(item) {
            return Some((index, Disorder::Repeated));
        }
        if rules.sorted && previous.replace(item).is_some_and(|previous| previous > item) {
            return Some((index, Disorder::Unsorted));
        }
    }
    None
}
