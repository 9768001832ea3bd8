//! Draws a small graph as SVG, with its vertices on a circle. Lengths are in pixels.

use std::collections::HashMap;
use std::f64::consts::TAU;

use kletka_kit::{Edge, Graph};

use super::drawing::{Drawing, INK, PAPER};
use crate::escape::escaped;

const VERTEX_RADIUS: f64 = 14.0;
/// Room round the circle of vertices for loops and their labels.
const MARGIN: f64 = 56.0;
/// How far each further edge between the same two vertices bends away from the straight one.
const BEND: f64 = 30.0;

type Position = (f64, f64);

impl Drawing {
    pub fn of_graph(graph: &Graph) -> Self {
        let count = graph.vertices.len().min(Graph::MAX_VERTICES);
        let radius = if count > 1 { 30.0 + 10.0 * count as f64 } else { 0.0 };
        let centre = radius + MARGIN;
        let outward = |vertex: usize| (TAU * vertex as f64 / count as f64).sin_cos();
        let at = |vertex: usize, distance: f64| {
            let (sin, cos) = outward(vertex);
            (centre + distance * sin, centre - distance * cos)
        };

        let (mut lines, mut labels) = (String::new(), String::new());
        let mut drawn_between: HashMap<(usize, usize), u32> = HashMap::new();
        for Edge { from, to, label } in graph.edges.iter().filter(|it| it.from.max(it.to) < count) {
            let earlier_edges = drawn_between.entry((*from.min(to), *from.max(to))).or_default();
            let (shape, middle) = if from == to {
                let size = 11.0 + 3.0 * f64::from(*earlier_edges);
                let (x, y) = at(*from, radius + 8.0 + size);
                (
                    format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{size}"/>"#),
                    at(*from, radius + 16.0 + 2.0 * size),
                )
            } else {
                // The side is counted from the lower vertex, so that opposite arcs do not overlap.
                let side = if earlier_edges.is_multiple_of(2) == (from < to) { 1.0 } else { -1.0 };
                let bend = side * BEND * f64::from(earlier_edges.div_ceil(2));
                arc(at(*from, radius), at(*to, radius), bend, graph.directed)
            };
            *earlier_edges += 1;
            lines += &shape;
            labels += &edge_label(middle, label);
        }
        let vertex = |(index, label): (usize, &String)| {
            let (x, y) = at(index, radius);
            let circle = format!(
                r#"<circle class="p-plain p-outline" cx="{x:.1}" cy="{y:.1}" r="{VERTEX_RADIUS}" fill="{PAPER}" stroke="{INK}"/>"#
            );
            circle + &text((x, y), label)
        };
        let vertices: String = graph.vertices.iter().take(count).enumerate().map(vertex).collect();
        let shapes = format!(
            r#"<g font-family="DejaVu Sans Mono,Consolas,monospace" font-size="13" text-anchor="middle"><g class="p-outline" fill="none" stroke="{INK}" stroke-width="1.5">{lines}</g>{labels}{vertices}</g>"#
        );
        let side = (2.0 * centre) as usize;
        Self { width: side, height: side, shapes }
    }
}

/// An edge's path, and the place for its label.
fn arc(from: Position, to: Position, bend: f64, has_arrow: bool) -> (String, Position) {
    let towards = |start: Position, end: Position| {
        let length = (end.0 - start.0).hypot(end.1 - start.1);
        ((end.0 - start.0) / length, (end.1 - start.1) / length)
    };
    let (across, down) = towards(from, to);
    let control = (from.0.midpoint(to.0) - down * bend, from.1.midpoint(to.1) + across * bend);
    let (across, down) = towards(control, to);
    let tip = (to.0 - across * VERTEX_RADIUS, to.1 - down * VERTEX_RADIUS);
    let mut path = format!(
        "M{:.1} {:.1}Q{:.1} {:.1} {:.1} {:.1}",
        from.0, from.1, control.0, control.1, tip.0, tip.1
    );
    for side in [-5.0, 5.0].into_iter().filter(|_| has_arrow) {
        let barb = (-across * 10.0 - down * side, -down * 10.0 + across * side);
        path += &format!("M{:.1} {:.1}l{:.1} {:.1}", tip.0, tip.1, barb.0, barb.1);
    }
    // The label goes at 40% of the curve, not the middle, where a circle's diagonals all cross.
    let on_curve = |start: f64, control: f64, end: f64| 0.36 * start + 0.48 * control + 0.16 * end;
    (
        format!(r#"<path d="{path}"/>"#),
        (on_curve(from.0, control.0, to.0), on_curve(from.1, control.1, to.1)),
    )
}

fn edge_label((x, y): Position, label: &str) -> String {
    if label.is_empty() {
        return String::new();
    }
    let width = 8.0 * label.chars().count() as f64 + 4.0;
    let (left, top) = (x - width / 2.0, y - 8.0);
    format!(
        r#"<rect class="p-plain" x="{left:.1}" y="{top:.1}" width="{width}" height="16" rx="4" fill="{PAPER}"/>"#
    ) + &text((x, y), label)
}

fn text((x, y): Position, label: &str) -> String {
    format!(
        r#"<text class="p-ink" x="{x:.1}" y="{:.1}" fill="{INK}">{}</text>"#,
        y + 4.5,
        escaped(label)
    )
}
