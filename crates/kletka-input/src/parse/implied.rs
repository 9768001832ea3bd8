//! Works out what follows from a description, so that the generator does not have to find it by
//! trial and error. For example, `a[n]: 1..10 distinct` implies `n <= 10`.

use crate::bounds::{Bounds, Count};
use crate::description::{Condition, Field, Kind, Node, Repeat};
use crate::expression::{Binary, Expression, FieldId};
use crate::fault::Place;

/// Marks the fields that are sizes, narrows the counts and adds implied conditions. Returns the
/// places of all choices of a size.
pub(super) fn work_out(nodes: &mut [Node], fields: &mut [Field]) -> Vec<Place> {
    let mut sizes = Vec::new();
    block(nodes, fields, &mut sizes);
    sizes.extend(fields.iter().filter(|field| field.is_size).map(|field| field.place));
    sizes.sort();
    sizes.dedup();
    sizes
}

fn block(nodes: &mut [Node], fields: &mut [Field], sizes: &mut Vec<Place>) {
    // Only its own fields get conditions: one on an outer field would apply even with no rows here.
    let own = field_ids(nodes);
    let imply = |fields: &mut [Field], bounds: &Bounds, place: Place| {
        // One condition for each pair is easier to solve than one with `min` and `max` in it.
        for low in operands(&bounds.low, Binary::Max) {
            for high in operands(&bounds.high, Binary::Min).into_iter().filter(|&high| high != low)
            {
                let expression = low.clone().at_most(high.clone());
                if let Some(id) = expression.last_field().filter(|id| own.contains(id)) {
                    fields[id].conditions.push(Condition { expression, place, source: None });
                }
            }
        }
    };
    for node in nodes {
        let mut counts = Vec::new();
        match node {
            Node::Field(id) => {
                let field = &mut fields[*id];
                if let (Some(count), Kind::Number(bounds)) = (&mut field.count, &field.kind)
                    && field.order.distinct
                {
                    count.lower_feasible_high(value_count(bounds));
                }
                counts.extend(field.count.clone());
                if let Kind::Text(pattern) = &field.kind {
                    counts.extend(pattern.counts().into_iter().cloned());
                }
                if let Some(bounds) = field.scalar_bounds().cloned() {
                    let place = field.place;
                    imply(fields, &bounds, place);
                }
            }
            Node::Repeat(repeat) => {
                narrow_row_count(repeat, fields);
                counts.push(repeat.count.clone());
                for id in repeat.graph.iter().flat_map(|graph| graph.vertices.fields()) {
                    fields[id].is_size = true;
                }
                block(&mut repeat.nodes, fields, sizes);
            }
        }
        for count in counts {
            for id in count.bounds.fields() {
                fields[id].is_size = fields[id].scalar_bounds().is_some();
            }
            if !count.is_fixed() {
                sizes.push(count.place);
            }
            let low = count.feasible.low.join(Binary::Max, Expression::whole(0));
            imply(fields, &Bounds { low, ..count.feasible }, count.place);
        }
    }
}

/// `a`, `b` and `c` of `min(min(a, b), c)`, if `operator` is `min`.
fn operands(expression: &Expression, operator: Binary) -> Vec<&Expression> {
    match expression {
        Expression::Binary(own, sides) if *own == operator => {
            sides.iter().flat_map(|side| operands(side, operator)).collect()
        }
        single => vec![single],
    }
}

fn field_ids(nodes: &[Node]) -> Vec<FieldId> {
    let id = |node: &Node| if let Node::Field(id) = node { Some(*id) } else { None };
    nodes.iter().filter_map(id).collect()
}

/// How many different values lie within the bounds.
fn value_count(bounds: &Bounds) -> Expression {
    let span = bounds.high.clone().join(Binary::Subtract, bounds.low.clone());
    let steps = span.join(Binary::Multiply, Expression::whole(bounds.unit().into()));
    steps.join(Binary::Add, Expression::whole(1))
}

fn narrow_row_count(repeat: &mut Repeat, fields: &[Field]) {
    let own = field_ids(&repeat.nodes);
    for rules in repeat.line_rules.iter().filter(|rules| rules.order.distinct) {
        let values = field_ids(&repeat.nodes[rules.nodes.clone()]).into_iter().map(|id| {
            let bounds = fields[id].scalar_bounds()?;
            bounds.fields().all(|used| !own.contains(&used)).then(|| value_count(bounds))
        });
        // Capped at each step, so that the product cannot overflow.
        let cap = || Expression::whole(i64::MAX.into());
        let product =
            |all: Expression, next| all.join(Binary::Multiply, next).join(Binary::Min, cap());
        let values: Option<Vec<_>> = values.collect();
        if let Some(lines) = values.and_then(|values| values.into_iter().reduce(product)) {
            repeat.count.lower_feasible_high(lines);
        }
    }
    let Some(graph) = &repeat.graph else { return };
    let vertices = value_count(&graph.vertices);
    let tree_edges = vertices.clone().join(Binary::Subtract, Expression::whole(1));
    if graph.connected {
        let low = repeat.count.feasible.low.clone();
        repeat.count.feasible.low = low.join(Binary::Max, tree_edges.clone());
    }
    if graph.tree {
        repeat.count.lower_feasible_high(tree_edges);
    } else if graph.simple {
        let ordered_pairs_per_edge = Expression::whole(if graph.directed { 1 } else { 2 });
        let pairs = vertices
            .join(Binary::Multiply, tree_edges)
            .join(Binary::Divide, ordered_pairs_per_edge);
        repeat.count.lower_feasible_high(pairs);
    }
}

impl Count {
    fn lower_feasible_high(&mut self, most: Expression) {
        self.feasible.high = self.feasible.high.clone().join(Binary::Min, most);
    }
}
