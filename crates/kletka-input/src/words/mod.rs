//! Puts a description into the sentences of a statement's "Input" section.

mod tex;

use kletka_kit::{Argument, Message};

use crate::Description;
use crate::bounds::{Bounds, Count};
use crate::description::{Field, GraphRules, Kind, Node, OrderRules, Repeat};
use crate::expression::{Binary, Expression};
use crate::pattern::Pattern;

impl Description {
    /// Sentences in Markdown with dollar maths, to be joined by spaces.
    pub fn in_words(&self) -> Vec<Message> {
        let mut sentences = Vec::new();
        self.block_in_words(&self.nodes, true, &mut sentences);
        let conditions = self.fields.iter().flat_map(|field| &field.conditions);
        for condition in conditions.filter(|condition| condition.source.is_some()) {
            let condition = self.condition_in_words(&condition.expression);
            sentences.push(Message::new("words-guaranteed").with("condition", condition));
        }
        sentences
    }

    fn block_in_words(&self, nodes: &[Node], is_whole_input: bool, sentences: &mut Vec<Message>) {
        let same_line = |_: &Node, next: &Node| matches!(next, Node::Field(id) if !self.fields[*id].starts_line);
        let statements: Vec<&[Node]> = nodes.chunk_by(same_line).collect();
        for (index, statement) in statements.iter().enumerate() {
            if let [Node::Repeat(repeat)] = statement {
                self.repeat_in_words(repeat, index == 0 && is_whole_input, sentences);
                continue;
            }
            let field = |node: &Node| {
                if let Node::Field(id) = node { Some(&self.fields[*id]) } else { None }
            };
            let fields: Vec<&Field> = statement.iter().filter_map(field).collect();
            let sentence = match (index, is_whole_input) {
                (0, true) if statements.len() == 1 => Message::new("words-only-line"),
                (0, true) => Message::new("words-first-line"),
                (0, false) => Message::new("words-first-line-of-block"),
                _ => Message::new("words-next-line"),
            };
            sentences.push(sentence.with("content", self.line_in_words(&fields)));
            sentences.extend(fields.iter().flat_map(|field| array_order_in_words(field)));
        }
    }

    fn repeat_in_words(&self, repeat: &Repeat, is_first: bool, sentences: &mut Vec<Message>) {
        let start =
            if is_first { Message::new("words-at-first") } else { Message::new("words-then") };
        let counted = |fixed: Message, open: Message| self.counted(&repeat.count, fixed, open);
        match self.single_line(repeat) {
            Some(fields) => {
                let lines = counted(Message::new("words-lines"), Message::new("words-lines-range"));
                let sentence =
                    Message::new("words-each-line").with("start", start).with("lines", lines);
                sentences.push(sentence.with("content", self.line_in_words(&fields)));
                sentences.extend(fields.iter().flat_map(|field| array_order_in_words(field)));
            }
            None => {
                let blocks =
                    counted(Message::new("words-blocks"), Message::new("words-blocks-range"));
                sentences.push(
                    Message::new("words-each-block").with("start", start).with("blocks", blocks),
                );
                self.block_in_words(&repeat.nodes, false, sentences);
            }
        }
        for OrderRules { distinct, sorted } in repeat.line_rules.iter().map(|rules| rules.order) {
            sentences.extend(distinct.then(|| Message::new("words-distinct-lines")));
            sentences.extend(sorted.then(|| Message::new("words-sorted-lines")));
        }
        sentences.extend(repeat.graph.iter().flat_map(graph_in_words));
        if let Some(last_line) = &repeat.until {
            sentences.push(Message::new("words-until").with("line", code_span(last_line)));
        }
    }

    fn line_in_words(&self, fields: &[&Field]) -> Message {
        let decimals = |field: &Field| field.scalar_bounds().map(|bounds| bounds.decimals);
        let are_same_kind_of_number = |left: &&Field, right: &&Field| {
            decimals(left).is_some() && decimals(left) == decimals(right)
        };
        let parts = fields.chunk_by(are_same_kind_of_number).map(|group| {
            match (&group[0].kind, &group[0].count) {
                (Kind::Number(bounds), None) => self.numbers_in_words(group, bounds.decimals),
                (Kind::Number(bounds), Some(count)) => self.array_in_words(group[0], bounds, count),
                (Kind::Text(pattern), _) => self.text_in_words(group[0], pattern),
            }
        });
        let sequence = |first, second| {
            Message::new("words-sequence").with("first", first).with("second", second)
        };
        parts.reduce(sequence).unwrap_or_else(|| Message::new("words-then"))
    }

    fn numbers_in_words(&self, fields: &[&Field], decimals: u32) -> Message {
        let names: Vec<String> =
            fields.iter().map(|field| format!("${}$", tex::name(&field.name))).collect();
        let limits =
            fields.chunk_by(|left, right| left.bounds() == right.bounds()).filter_map(|group| {
                let names: Vec<String> = group.iter().map(|field| tex::name(&field.name)).collect();
                Some(self.limits(&names.join(", "), group[0].bounds()?))
            });
        let limits = limits.collect::<Vec<_>>().join(", ");
        let (phrase, names) = match (names.split_last(), decimals) {
            (Some((last, others @ [_, ..])), _) => {
                let phrase = if decimals == 0 {
                    Message::new("words-integers")
                } else {
                    Message::new("words-reals")
                };
                (
                    phrase,
                    Message::new("words-and")
                        .with("first", others.join(", "))
                        .with("second", last)
                        .into(),
                )
            }
            (_, 0) => (Message::new("words-integer"), Argument::from(names.concat())),
            _ => (Message::new("words-real"), names.concat().into()),
        };
        phrase.with("names", names).with("limits", with_precision(limits, decimals))
    }

    fn array_in_words(&self, field: &Field, bounds: &Bounds, count: &Count) -> Message {
        let phrase = match bounds.decimals {
            0 => self.counted(
                count,
                Message::new("words-integer-array"),
                Message::new("words-integer-array-range"),
            ),
            _ => self.counted(
                count,
                Message::new("words-real-array"),
                Message::new("words-real-array-range"),
            ),
        };
        let limits = self.limits(&tex::item_name(&field.name), bounds);
        Message::new("words-array")
            .with("items", phrase)
            .with("limits", with_precision(limits, bounds.decimals))
    }

    fn text_in_words(&self, field: &Field, pattern: &Pattern) -> Message {
        let class = pattern.source.strip_prefix('[').and_then(|rest| rest.rsplit_once("]{"));
        let form =
            match (pattern.as_repeated_class(), class.filter(|(class, _)| !class.starts_with('^')))
            {
                (Some((_, length)), Some((class, _))) => {
                    let length = self.counted(
                        length,
                        Message::new("words-length"),
                        Message::new("words-length-range"),
                    );
                    let characters = match class.replace(' ', "") {
                        visible if visible.len() == class.len() => code_span(class).into(),
                        visible => Argument::from(
                            Message::new("words-and-spaces")
                                .with("characters", code_span(&visible)),
                        ),
                    };
                    Message::new("words-run").with("length", length).with("characters", characters)
                }
                _ => Message::new("words-pattern").with("pattern", code_span(&pattern.source)),
            };
        let what = match &field.count {
            Some(count) => {
                self.counted(count, Message::new("words-words"), Message::new("words-words-range"))
            }
            None => {
                Message::new("words-string").with("name", format!("${}$", tex::name(&field.name)))
            }
        };
        Message::new("words-text").with("what", what).with("form", form)
    }

    /// A constant count is passed as a number, so that the noun after it can agree with it.
    fn counted(&self, count: &Count, fixed: Message, open: Message) -> Message {
        let argument = |bound: &Expression| match bound {
            Expression::Constant(number) => Argument::from(number.units as i64),
            formula => format!("${}$", self.tex(formula)).into(),
        };
        match count.is_fixed() {
            true => fixed.with("count", argument(&count.bounds.low)),
            false => open
                .with("least", argument(&count.bounds.low))
                .with("most", argument(&count.bounds.high)),
        }
    }

    fn limits(&self, names: &str, bounds: &Bounds) -> String {
        format!(r"${} \le {names} \le {}$", self.tex(&bounds.low), self.tex(&bounds.high))
    }

    /// The outermost `and` and `or` are put into words, as a pupil would read them.
    fn condition_in_words(&self, condition: &Expression) -> Argument {
        let (phrase, operator, sides) = match condition {
            Expression::Binary(Binary::And, sides) => {
                (Message::new("words-and"), Binary::And, sides)
            }
            Expression::Binary(Binary::Or, sides) => (Message::new("words-or"), Binary::Or, sides),
            formula => return format!("${}$", self.tex(formula)).into(),
        };
        let [first, second] = sides.each_ref().map(|side| match side {
            Expression::Binary(inner @ (Binary::And | Binary::Or), _) if *inner != operator => {
                Message::new("words-bracketed").with("inside", self.condition_in_words(side)).into()
            }
            _ => self.condition_in_words(side),
        });
        phrase.with("first", first).with("second", second).into()
    }
}

fn with_precision(limits: String, decimals: u32) -> Argument {
    match decimals {
        0 => limits.into(),
        _ => {
            Message::new("words-precision").with("limits", limits).with("decimals", decimals).into()
        }
    }
}

fn array_order_in_words(field: &Field) -> Option<Message> {
    let sentence = match (field.order.distinct, field.order.sorted) {
        (false, false) => return None,
        (true, false) => Message::new("words-distinct-items"),
        (false, true) => Message::new("words-sorted-items"),
        (true, true) => Message::new("words-increasing-items"),
    };
    Some(sentence.with("name", format!("${}$", tex::item_name(&field.name))))
}

fn graph_in_words(graph: &GraphRules) -> Vec<Message> {
    if graph.tree {
        return vec![Message::new("words-tree")];
    }
    let kind = if graph.directed {
        Message::new("words-directed-graph")
    } else {
        Message::new("words-graph")
    };
    let simple = graph.simple.then(|| Message::new("words-simple"));
    let connected = graph.connected.then(|| Message::new("words-connected"));
    [Some(kind), simple, connected].into_iter().flatten().collect()
}

/// A Markdown code span.
fn code_span(text: &str) -> String {
    if text.contains('`') { format!("`` {text} ``") } else { format!("`{text}`") }
}
