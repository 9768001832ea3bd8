//! Writes a description as a Python validator, for systems that have no Kletka.

use crate::bounds::Bounds;
use crate::description::{Field, Kind, Node, OrderRules, Repeat};
use crate::expression::{Binary, Comparison, Expression, FieldId, Unary};
use crate::pattern::Piece;
use crate::{Decimal, Description};

/// Python code that the generated lines call. It accepts what [`Description::read`] accepts.
const READER: &str = include_str!("reader.py");

struct Script<'a> {
    description: &'a Description,
    text: String,
    depth: usize,
}

impl Description {
    /// A program that reads an input and exits with 42 if it fits, and otherwise with 43.
    pub fn python_validator(&self) -> String {
        let text =
            format!("#!/usr/bin/env python3\n{READER}\n\ndef read(reader: Reader) -> None:\n");
        let mut script = Script { description: self, text, depth: 1 };
        script.block(&self.nodes);
        script.text + "\n\nvalidate(read)\n"
    }
}

impl Script<'_> {
    fn line(&mut self, statement: &str) {
        self.text.extend([&"    ".repeat(self.depth), statement, "\n"]);
    }

    fn block(&mut self, nodes: &[Node]) {
        for node in nodes {
            match node {
                Node::Field(id) => self.field(*id),
                Node::Repeat(repeat) => self.rows(repeat),
            }
        }
    }

    fn field(&mut self, id: FieldId) {
        let field = &self.description.fields[id];
        if field.starts_line {
            self.line("reader.start_line()");
        }
        let item = match &field.kind {
            Kind::Number(bounds) => format!("number({}, {})", bounds.decimals, self.bounds(bounds)),
            Kind::Text(pattern) => format!("text({})", self.pattern(&pattern.piece)),
        };
        let value = match &field.count {
            Some(count) => {
                let (count, ends_line) = (self.bounds(&count.bounds), python_bool(field.ends_line));
                format!("reader.array({item}, {count}, {ends_line})")
            }
            None if field.takes_rest_of_line() => {
                format!("reader.rest_of_line({item}, {})", python_bool(field.starts_line))
            }
            None => format!("reader.single({item})"),
        };
        self.line(&format!("v{id} = {value}  # {}", field.name));
        self.order(&format!("v{id}"), field.order);
        for condition in field.conditions.iter().filter(|it| it.source.is_some()) {
            let condition = self.expression(&condition.expression);
            self.line(&format!("require({condition}, 'a condition does not hold')"));
        }
        if field.ends_line {
            self.line("reader.end_line()");
        }
    }

    fn order(&mut self, items: &str, rules: OrderRules) {
        if rules != OrderRules::default() {
            let [distinct, sorted] = [rules.distinct, rules.sorted].map(python_bool);
            self.line(&format!("check_order({items}, {distinct}, {sorted})"));
        }
    }

    fn rows(&mut self, repeat: &Repeat) {
        let rows = format!("rows{}", self.depth);
        let until = repeat.until.as_deref().map_or("None".to_owned(), string_literal);
        let (count, is_fixed) =
            (self.bounds(&repeat.count.bounds), python_bool(repeat.count.is_fixed()));
        self.line(&format!("{rows} = []"));
        self.line(&format!("for _ in reader.rows({count}, {is_fixed}, {until}):"));
        self.depth += 1;
        self.block(&repeat.nodes);
        let value = |node: &Node| match node {
            Node::Field(id) => format!("v{id}, "),
            Node::Repeat(_) => "None, ".to_owned(),
        };
        self.line(&format!(
            "{rows}.append(({}))",
            repeat.nodes.iter().map(value).collect::<String>()
        ));
        self.depth -= 1;
        for rules in &repeat.line_rules {
            let keys =
                format!("[row[{}:{}] for row in {rows}]", rules.nodes.start, rules.nodes.end);
            self.order(&keys, rules.order);
        }
        if let Some(graph) = &repeat.graph {
            let flags =
                [graph.simple, graph.connected, graph.directed, graph.tree].map(python_bool);
            let vertices = self.bounds(&graph.vertices);
            self.line(&format!("check_graph({rows}, {vertices}, {})", flags.join(", ")));
        }
    }

    fn bounds(&self, bounds: &Bounds) -> String {
        format!("{}, {}", self.expression(&bounds.low), self.expression(&bounds.high))
    }

    /// A Python expression that builds the regular expression.
    fn pattern(&self, piece: &Piece) -> String {
        let list = |parts: &[Piece]| {
            parts.iter().map(|part| self.pattern(part)).collect::<Vec<_>>().join(", ")
        };
        match piece {
            Piece::Character(alphabet) => {
                let ranges = alphabet.ranges.iter().map(|range| {
                    format!(r"\U{:08x}-\U{:08x}", *range.start() as u32, *range.end() as u32)
                });
                format!("r'[{}]'", ranges.collect::<String>())
            }
            Piece::Sequence(parts) => format!("''.join([{}])", list(parts)),
            Piece::Choice(options) => format!("either([{}])", list(options)),
            Piece::Repeat(repeat) => {
                format!("repeated({}, {})", self.pattern(&repeat.0), self.bounds(&repeat.1.bounds))
            }
        }
    }

    fn expression(&self, expression: &Expression) -> String {
        match expression {
            Expression::Constant(number) => constant(*number),
            Expression::Field(id) => binding(*id, &self.description.fields[*id]),
            Expression::Unary(operator, operand) => {
                let operand = self.expression(operand);
                match operator {
                    Unary::Negate => format!("(-{operand})"),
                    Unary::Abs => format!("abs({operand})"),
                    Unary::Not => format!("(not {operand})"),
                }
            }
            Expression::Binary(operator, operands) => {
                let [left, right] = [0, 1].map(|side| self.expression(&operands[side]));
                let sign = match operator {
                    Binary::Divide => return format!("quotient({left}, {right})"),
                    Binary::Remainder => return format!("({left} % abs({right}))"),
                    Binary::Min => return format!("min({left}, {right})"),
                    Binary::Max => return format!("max({left}, {right})"),
                    Binary::Add => "+",
                    Binary::Subtract => "-",
                    Binary::Multiply => "*",
                    Binary::Power => "**",
                    Binary::And => "and",
                    Binary::Or => "or",
                    Binary::Compare(Comparison::Less) => "<",
                    Binary::Compare(Comparison::AtMost) => "<=",
                    Binary::Compare(Comparison::Equal) => "==",
                    Binary::Compare(Comparison::NotEqual) => "!=",
                    Binary::Compare(Comparison::AtLeast) => ">=",
                    Binary::Compare(Comparison::Greater) => ">",
                };
                format!("({left} {sign} {right})")
            }
        }
    }
}

/// What a field's name stands for in an expression.
fn binding(id: FieldId, field: &Field) -> String {
    if field.scalar_bounds().is_some() { format!("v{id}") } else { format!("len(v{id})") }
}

fn constant(number: Decimal) -> String {
    match number.decimals {
        0 if number.units >= 0 => number.to_string(),
        0 => format!("({number})"),
        _ => format!("Fraction('{number}')"),
    }
}

fn python_bool(is_set: bool) -> &'static str {
    if is_set { "True" } else { "False" }
}

/// Every character is escaped, so no text can end the literal.
fn string_literal(text: &str) -> String {
    format!("'{}'", text.chars().map(|it| format!(r"\U{:08x}", it as u32)).collect::<String>())
}
