//! Parses a description: its lines, their blocks and their fields.

mod expressions;
mod implied;
mod patterns;
mod rules;
mod tokens;

use std::iter::Peekable;
use std::vec;

use kletka_kit::Message;

use self::expressions::Scope;
use self::rules::Rules;
use self::tokens::Tokens;
use crate::bounds::{Bounds, Count};
use crate::description::{Condition, Field, GraphRules, Kind, LineRules, Node, OrderRules, Repeat};
use crate::expression::{Expression, FieldId};
use crate::fault::{Parsed, Place};
use crate::{Decimal, Description, Fault};

const MAX_SOURCE_BYTES: usize = 8 << 10;
const MAX_NESTED_REPEATS: usize = 6;

struct Line<'a> {
    indent: u32,
    tokens: Tokens<'a>,
}

/// The parsed lines of a block.
#[derive(Default)]
struct Block {
    nodes: Vec<Node>,
    line_rules: Vec<LineRules>,
    graph: Option<GraphRules>,
}

struct Parser<'a> {
    lines: Peekable<vec::IntoIter<Line<'a>>>,
    fields: Vec<Field>,
    /// The fields of the current block and of the blocks round it.
    visible: Vec<FieldId>,
    tried: Vec<Decimal>,
    open_repeats: usize,
    /// A repeat that runs to the end of the input, after which no line may follow.
    open_ended: Option<Place>,
}

impl Description {
    /// Checks the syntax and the names. [`Self::check`] finds the rest by generating inputs.
    pub fn parse(source: &str) -> Result<Self, Box<Fault>> {
        let start = Place { line: 1, column: 1 };
        if source.len() > MAX_SOURCE_BYTES {
            let message = Message::new("description-too-long").with("kib", MAX_SOURCE_BYTES >> 10);
            return Err(start.fault(message, Message::new("description-simplify")));
        }
        let mut parser = Parser {
            lines: lines(source)?.into_iter().peekable(),
            fields: Vec::new(),
            visible: Vec::new(),
            tried: Vec::new(),
            open_repeats: 0,
            open_ended: None,
        };
        let Block { mut nodes, .. } = parser.block(0)?;
        if let Some(line) = parser.lines.peek() {
            return Err(bad_indent(line));
        }
        if nodes.is_empty() {
            let message = Message::new("description-empty");
            return Err(start.fault(message, Message::new("description-write-field")));
        }
        let Parser { mut fields, tried, .. } = parser;
        let sizes = implied::work_out(&mut nodes, &mut fields);
        Ok(Self { source: source.to_owned(), nodes, fields, sizes, tried })
    }
}

/// Parses limits such as `n: 1..10, a: 0..1` for the fields of a description.
pub(crate) fn limits(source: &str, fields: &[Field]) -> Parsed<Vec<(FieldId, Bounds)>> {
    let mut limits = Vec::new();
    for Line { mut tokens, .. } in lines(source)? {
        while !tokens.is_at_end() {
            let (name, place) = field_name(&mut tokens)?;
            tokens.expect(":", Message::new("description-write-limits"))?;
            // Two repeats may each have a field of this name.
            let is_named = |&id: &FieldId| fields[id].name == name && fields[id].bounds().is_some();
            let ids: Vec<FieldId> = (0..fields.len()).filter(is_named).collect();
            if ids.is_empty() {
                let message = Message::new("description-unknown-name").quoting("name", name);
                return Err(place.fault(message, Message::new("description-write-limits")));
            }
            let at_bounds = tokens.clone();
            for id in ids {
                tokens = at_bounds.clone();
                // A name in the bounds means the nearest field before this one.
                let visible: Vec<FieldId> = (0..id).rev().collect();
                limits.push((id, Scope { fields, visible: &visible }.bounds(&mut tokens)?));
            }
            tokens.skip(",");
        }
    }
    Ok(limits)
}

fn lines(source: &str) -> Parsed<Vec<Line<'_>>> {
    let mut lines = Vec::new();
    for (number, text) in (1..).zip(source.lines()) {
        let tokens = Tokens::of(text, Place { line: number, column: 1 })?;
        if !tokens.is_at_end() {
            lines.push(Line { indent: tokens.peek().place.column, tokens });
        }
    }
    Ok(lines)
}

fn bad_indent(line: &Line) -> Box<Fault> {
    let message = Message::new("description-indent");
    line.tokens.peek().place.fault(message, Message::new("description-align"))
}

fn field_name<'a>(tokens: &mut Tokens<'a>) -> Parsed<(&'a str, Place)> {
    let token = tokens.peek();
    let tokens::Kind::Word(name) = token.kind else {
        let wanted = Message::new("description-a-name");
        let remedy = match token.kind {
            tokens::Kind::Number(_) => Message::new("description-write-number"),
            _ => Message::new("description-write-field"),
        };
        return Err(tokens.unexpected(wanted, remedy));
    };
    tokens.take();
    Ok((name, token.place))
}

impl Parser<'_> {
    fn scope(&self) -> Scope<'_> {
        Scope { fields: &self.fields, visible: &self.visible }
    }

    /// Takes the lines that are indented further than `outer_indent`.
    fn block(&mut self, outer_indent: u32) -> Parsed<Block> {
        let mut block = Block::default();
        let mut indent = None;
        while let Some(mut line) = self.lines.next_if(|line| line.indent > outer_indent) {
            if *indent.get_or_insert(line.indent) != line.indent {
                return Err(bad_indent(&line));
            }
            self.statement(&mut line, &mut block)?;
        }
        Ok(block)
    }

    fn statement(&mut self, line: &mut Line, block: &mut Block) -> Parsed<()> {
        let tokens = &mut line.tokens;
        let place = tokens.peek().place;
        let is_field = tokens.has_field_at(0);
        if tokens.is_at_where() {
            return self.condition(tokens);
        }
        if !is_field && tokens.skip("try") {
            return self.tried_values(tokens);
        }
        if let Some(open_ended) = self.open_ended {
            return Err(end_is_unknown(open_ended));
        }
        if !is_field && tokens.skip("repeat") {
            let repeat = self.repeat(line, place)?;
            block.nodes.push(Node::Repeat(Box::new(repeat)));
            return Ok(());
        }
        self.line_of_fields(tokens, block)
    }

    fn condition(&mut self, tokens: &mut Tokens) -> Parsed<()> {
        tokens.skip("where");
        let first = tokens.peek();
        let expression = self.scope().condition(tokens)?;
        if !tokens.is_at_end() {
            let wanted = Message::new("description-line-end");
            return Err(tokens.unexpected(wanted, Message::new("description-write-where")));
        }
        let Some(id) = expression.last_field() else {
            let message = Message::new("description-condition-without-names");
            return Err(first.place.fault(message, Message::new("description-write-where")));
        };
        let source = Some(tokens.source_since(first).to_owned());
        self.fields[id].conditions.push(Condition { expression, place: first.place, source });
        Ok(())
    }

    fn tried_values(&mut self, tokens: &mut Tokens) -> Parsed<()> {
        loop {
            let place = tokens.peek().place;
            let value = self.scope().arithmetic(tokens)?.value(&[]);
            let message = Message::new("description-try-constants");
            let fault = || place.fault(message, Message::new("description-write-try"));
            self.tried.push(value.ok_or_else(fault)?);
            if tokens.is_at_end() {
                return Ok(());
            }
            tokens.expect(",", Message::new("description-write-try"))?;
        }
    }

    fn repeat(&mut self, line: &mut Line, place: Place) -> Parsed<Repeat> {
        if self.open_repeats == MAX_NESTED_REPEATS {
            let message = Message::new("description-nested").with("most", MAX_NESTED_REPEATS);
            return Err(place.fault(message, Message::new("description-simplify")));
        }
        let count = self.scope().count(&mut line.tokens)?;
        let until = line.tokens.skip("until").then(|| until_line(&mut line.tokens)).transpose()?;
        line.tokens.expect(":", Message::new("description-write-repeat"))?;

        let outer_names = self.visible.len();
        self.open_repeats += 1;
        let mut block = Block::default();
        if line.tokens.is_at_end() {
            block = self.block(line.indent)?;
        } else {
            self.statement(line, &mut block)?;
        }
        // A condition just below a repeat may use its names, however that line is indented.
        let is_condition = |below: &Line| below.indent >= line.indent && below.tokens.is_at_where();
        while let Some(mut below) = self.lines.next_if(is_condition) {
            self.condition(&mut below.tokens)?;
        }
        self.open_repeats -= 1;
        self.visible.truncate(outer_names);

        if block.nodes.is_empty() {
            let message = Message::new("description-empty-repeat");
            return Err(place.fault(message, Message::new("description-write-repeat")));
        }
        if until.is_none() && !count.is_fixed() {
            if self.open_repeats > 0 {
                return Err(end_is_unknown(place));
            }
            self.open_ended = Some(place);
        }
        let Block { nodes, line_rules, graph } = block;
        Ok(Repeat { count, until, nodes, line_rules, graph })
    }

    fn line_of_fields(&mut self, tokens: &mut Tokens, block: &mut Block) -> Parsed<()> {
        let (first_id, first_node) = (self.fields.len(), block.nodes.len());
        loop {
            let mut field = self.field(tokens)?;
            field.starts_line = self.fields.len() == first_id;
            let has_next_field = tokens.peek().kind == tokens::Kind::Symbol(",")
                && !matches!(tokens.look_ahead(1).kind, tokens::Kind::End)
                && (tokens.has_field_at(1) || !is_rule_word(tokens.look_ahead(1).kind));
            field.ends_line = !has_next_field;
            check_end_is_findable(&field)?;
            block.nodes.push(Node::Field(self.fields.len()));
            self.visible.push(self.fields.len());
            self.fields.push(field);
            if !has_next_field {
                break;
            }
            tokens.take();
        }

        let rules = Rules::parse(tokens)?;
        let array = self.fields[first_id..].iter_mut().rfind(|field| field.count.is_some());
        if rules.is_graph {
            if self.open_repeats == 0 || first_node > 0 {
                return Err(rules.bad_graph());
            }
            block.graph = Some(rules.graph(&self.fields, first_id)?);
        } else if let Some(array) = array {
            array.order.distinct |= rules.order.distinct;
            array.order.sorted = rules.order.sorted;
        } else if rules.order != OrderRules::default() {
            if self.open_repeats == 0 {
                let message = Message::new("description-nothing-to-order");
                return Err(rules.place.fault(message, Message::new("description-write-order")));
            }
            let nodes = first_node..block.nodes.len();
            block.line_rules.push(LineRules { nodes, order: rules.order });
        }
        if tokens.is_at_where() { self.condition(tokens) } else { Ok(()) }
    }

    fn field(&mut self, tokens: &mut Tokens) -> Parsed<Field> {
        let (name, place) = field_name(tokens)?;
        if self.scope().find(name).is_some() {
            let message = Message::new("description-name-taken").quoting("name", name);
            return Err(place.fault(message, Message::new("description-rename")));
        }
        let mut count: Option<Count> = None;
        if tokens.skip("[") {
            count = Some(self.scope().count(tokens)?);
            tokens.expect("]", Message::new("description-write-array"))?;
        }
        let remedy = match count {
            Some(_) => Message::new("description-write-array"),
            None => Message::new("description-write-field"),
        };
        tokens.expect(":", remedy)?;

        let mut order = OrderRules::default();
        let token = tokens.peek();
        let kind = match (token.kind, &count) {
            (tokens::Kind::Pattern(source), _) => {
                tokens.take();
                Kind::Text(patterns::parse(source, token.place, self.scope())?)
            }
            (tokens::Kind::Word("permutation"), Some(count)) if count.is_fixed() => {
                tokens.take();
                order.distinct = true;
                Kind::Number(Bounds { low: Expression::whole(1), ..count.bounds.clone() })
            }
            _ => Kind::Number(self.scope().bounds(tokens)?),
        };
        Ok(Field {
            name: name.to_owned(),
            place,
            kind,
            count,
            order,
            conditions: Vec::new(),
            is_size: false,
            starts_line: false,
            ends_line: false,
        })
    }
}

fn is_rule_word(kind: tokens::Kind) -> bool {
    let words = ["distinct", "sorted", "graph", "simple", "connected", "directed", "tree", "where"];
    matches!(kind, tokens::Kind::Word(word) if words.contains(&word))
}

/// The text after `until`.
fn until_line(tokens: &mut Tokens) -> Parsed<String> {
    let first = tokens.peek();
    while !tokens.is_at_end() && tokens.peek().kind != tokens::Kind::Symbol(":") {
        tokens.take();
    }
    let words: Vec<&str> = tokens.source_since(first).split_whitespace().collect();
    if words.is_empty() {
        let wanted = Message::new("description-a-number");
        return Err(tokens.unexpected(wanted, Message::new("description-write-repeat")));
    }
    Ok(words.join(" "))
}

fn end_is_unknown(place: Place) -> Box<Fault> {
    place.fault(Message::new("description-open-ended"), Message::new("description-write-repeat"))
}

/// Refuses a field whose end a program could not find.
fn check_end_is_findable(field: &Field) -> Parsed<()> {
    let has_open_count = field.count.as_ref().is_some_and(|count| !count.is_fixed());
    let has_spaces = matches!(&field.kind, Kind::Text(pattern) if pattern.allows(' '));
    if has_open_count && !field.ends_line || has_spaces && !field.takes_rest_of_line() {
        let message = Message::new("description-must-end-line").quoting("name", &field.name);
        return Err(field.place.fault(message, Message::new("description-own-line")));
    }
    Ok(())
}
