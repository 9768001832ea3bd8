//! Looks up an input's values by name, for the placeholders in a problem's statement.

use crate::description::{Field, Node};
use crate::input::Value;
use crate::{Description, Input};

impl Description {
    /// The text of `a`, or of its third item for `a[3]`. For a field inside a `repeat`, `a` gives a
    /// line for each row and `a[3]` gives the third row's. `None` if there is no such name or item.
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
        let is_outside_repeats = (self.nodes.iter())
            .any(|node| matches!(node, Node::Field(id) if self.fields[*id].name == name));
        match found[..] {
            [(field, Value::List(items))] if is_outside_repeats => {
                Some(items.get(index)?.to_text(field))
            }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_in_a_repeat_counts_rows_even_if_there_is_only_one() {
        let description = Description::parse("n: 1..2\nrepeat n: a[2]: 0..9").unwrap();
        let value = |input: &str, reference| {
            description.named_value(&description.read(input).unwrap(), reference)
        };
        assert_eq!(value("2\n5 6\n7 8\n", "a[1]").as_deref(), Some("5 6"));
        assert_eq!(value("1\n5 6\n", "a[1]").as_deref(), Some("5 6"));
        assert_eq!(value("1\n5 6\n", "a[2]"), None);
    }
}
