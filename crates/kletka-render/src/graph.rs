//! A graph as text, for a terminal and for a reader who cannot see its drawing.

use kletka_kit::Graph;

/// A line for each vertex, with the vertices that its edges lead to: `1 — 2, 3 (7)`.
pub fn adjacency_lines(graph: &Graph) -> Vec<String> {
    let line = |(vertex, name): (usize, &String)| {
        let neighbours = graph.edges.iter().filter_map(|edge| {
            let other = match (edge.from == vertex, edge.to == vertex && !graph.directed) {
                (true, _) => graph.vertices.get(edge.to)?,
                (false, true) => graph.vertices.get(edge.from)?,
                (false, false) => return None,
            };
            Some(if edge.label.is_empty() {
                other.clone()
            } else {
                format!("{other} ({})", edge.label)
            })
        });
        match neighbours.collect::<Vec<_>>().join(", ") {
            none if none.is_empty() => name.clone(),
            neighbours => format!("{name} {} {neighbours}", if graph.directed { '→' } else { '—' }),
        }
    };
    graph.vertices.iter().enumerate().map(line).collect()
}
