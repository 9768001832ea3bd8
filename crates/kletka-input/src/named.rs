//! An input's values by their names, as a statement quotes them.

use crate::description::{Field, Node};
use crate::input::Value;
use crate::{Description, Input};

impl Description {
    /// The text of `a`, or of its third item for `a[3]`. A name inside a `repeat` has one item in
    /// each row, and gives a line for each. `None` if there is no such name or item.
    pub fn named_value(&self, input: &Input, reference: &str) -> Option<String> {
        let (name, position) = match reference.strip_suffix(']').and_then(|it| it.split_once('[')) {
            Some((name, position)) => (name, Some(position.parse::<usize>().ok()?)),
            None => (reference, None),
        };
        if !self.has_name(name) {
            return None;
        }
        let mut found = Vec::new();
        self.collect_named(name, &self.nodes, &input.values, &mut found);
        let Some(position) = position else {
            let lines: Vec<_> = found.iter().map(|(field, value)| value.to_text(field)).collect();
            return Some(lines.join("\n"));
        };
        let index = position.checked_sub(1)?;
        match found[..] {
            [(field, Value::List(items))] => Some(items.get(index)?.to_text(field)),
            _ => found.get(index).map(|(field, value)| value.to_text(field)),
        }
    }

    fn collect_named<'a>(
        &'a self,
        name: &str,
        nodes: &[Node],
        values: &'a [Value],
        found: &mut Vec<(&'a Field, &'a Value)>,
    ) {
        for (node, value) in nodes.iter().zip(values) {
            match node {
                Node::Field(id) if self.fields[*id].name == name => {
                    found.push((&self.fields[*id], value));
                }
                Node::Field(_) => {}
                Node::Repeat(repeat) => {
                    for row in value.items() {
                        self.collect_named(name, &repeat.nodes, row.items(), found);
                    }
                }
            }
        }
    }

    pub fn has_name(&self, name: &str) -> bool {
        self.fields.iter().any(|field| field.name == name)
    }
}
