//! Mends an input after an edit. Lowering `n` must also shorten `a[n]` and lower `k: 1..n`.

use crate::bounds::Count;
use crate::description::{Field, Kind, Node};
use crate::expression::{Bindings, FieldId};
use crate::input::Value;
use crate::solve::Solver;
use crate::{Description, Input};

/// An edit is not meant to make an input grow, so a list is lengthened by this much at most.
const MAX_ADDED_ITEMS: usize = 8;

impl Description {
    /// A valid input close to `edited`, and its text. `None` if that takes more than moving
    /// numbers into their bounds and changing the lengths of lists.
    pub(crate) fn fit(&self, mut edited: Input) -> Option<(Input, String)> {
        self.fit_block(&self.nodes, &mut edited.values, &mut self.blank_bindings())?;
        // Reading drops stray spaces, so the text is written again from what was read.
        let input = self.read(&self.write(&edited)).ok()?;
        let text = self.write(&input);
        Some((input, text))
    }

    fn fit_block(
        &self,
        nodes: &[Node],
        values: &mut [Value],
        bindings: &mut Bindings,
    ) -> Option<()> {
        for (node, value) in nodes.iter().zip(values) {
            match node {
                Node::Field(id) => {
                    let field = &self.fields[*id];
                    fit_field(*id, field, value, bindings)?;
                    bindings[*id] = value.binding(field);
                }
                Node::Repeat(repeat) => {
                    fit_length(value, &repeat.count, bindings)?;
                    for row in value.items_mut() {
                        self.fit_block(&repeat.nodes, row.items_mut(), bindings)?;
                    }
                }
            }
        }
        Some(())
    }
}

fn fit_field(id: FieldId, field: &Field, value: &mut Value, bindings: &mut Bindings) -> Option<()> {
    if let (Some(bounds), Value::Number(number)) = (field.scalar_bounds(), &mut *value) {
        let range = bounds.range(bindings)?;
        let mut solver = Solver { id, field, decimals: bounds.decimals, bindings };
        *number = solver.nearest((*number).clamp(*range.start(), *range.end()), &range)?;
        return Some(());
    }
    let items = match &field.count {
        Some(count) => {
            fit_length(value, count, bindings)?;
            value.items_mut()
        }
        None => std::slice::from_mut(value),
    };
    let range = field.bounds().and_then(|bounds| bounds.range(bindings));
    for item in items.iter_mut() {
        match (&field.kind, item) {
            (Kind::Text(pattern), Value::Text(text)) => {
                if let Some((_, length)) = pattern.as_repeated_class() {
                    *text = text.chars().take(*length.range(bindings)?.end()).collect();
                }
            }
            (_, Value::Number(number)) => {
                let range = range.as_ref()?;
                *number = (*number).clamp(*range.start(), *range.end());
            }
            _ => {}
        }
    }
    if field.order.sorted {
        items.sort_unstable();
    }
    Some(())
}

fn fit_length(list: &mut Value, count: &Count, bindings: &Bindings) -> Option<()> {
    let Value::List(items) = list else { return None };
    let (least, most) = count.range(bindings)?.into_inner();
    items.truncate(most);
    if items.len() < least {
        let last = items.last().filter(|_| least - items.len() <= MAX_ADDED_ITEMS)?;
        items.resize(least, last.clone());
    }
    Some(())
}
