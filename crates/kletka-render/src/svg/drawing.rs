//! Draws one board (a grid of tiles) as SVG shapes. Lengths are in pixels.

use kletka_kit::{Board, Direction, Paint, Point};

use crate::board;
use crate::escape::escaped;

pub const PAPER: &str = "#ffffff";
pub const INK: &str = "#1c2330";
const GRID_COLOUR: &str = "#b4bdca";
const NUMBER_COLOUR: &str = "#5b6575";
const PATH_COLOUR: &str = "#1f5fd6";
const MARK_COLOUR: &str = "#c8102e";

/// Each paint with its CSS class and its colour in the light theme.
const PAINTS: [(Paint, &str, &str); 8] = [
    (Paint::Plain, "plain", PAPER),
    (Paint::Grey, "grey", "#d8dde5"),
    (Paint::Dark, "dark", "#667080"),
    (Paint::Blue, "blue", "#bcdcfb"),
    (Paint::Green, "green", "#bfe8c5"),
    (Paint::Yellow, "yellow", "#fdeea4"),
    (Paint::Orange, "orange", "#fdcfa1"),
    (Paint::Purple, "purple", "#ddccf7"),
];

/// A tile with this text is drawn as a shape, since fonts make the character tiny.
const ROBOT: &str = "◆";

const CELL_SIDE: usize = 32;
/// The width of a character in the tiles' 15-pixel monospace font, and in the numbers' smaller one.
const TILE_CHAR_WIDTH: usize = 9;
const NUMBER_CHAR_WIDTH: usize = 7;
const NUMBERS_HEIGHT: usize = 16;
/// Room for the half of an outline that lies outside the board.
const MARGIN: usize = 3;

pub struct Drawing {
    pub width: usize,
    pub height: usize,
    pub shapes: String,
}

struct Layout<'a> {
    board: &'a Board,
    /// The left side of each column, and then the right side of the last.
    sides: Vec<usize>,
    top: usize,
}

impl Drawing {
    pub fn of(board: &Board) -> Self {
        let layout = Layout::of(board);
        let layers = [
            layout.paints(),
            layout.grid_lines(),
            layout.outlines(),
            layout.hit_wall(),
            layout.path(),
            layout.labels(),
            layout.robots(),
            layout.numbers(),
            layout.marks(),
        ];
        let end = Point::new(board.tiles.height(), board.tiles.width());
        let (right, bottom) = layout.corner(end);
        let font = r#"font-family="DejaVu Sans Mono,Consolas,monospace" text-anchor="middle""#;
        let shapes = format!("<g {font}>{}</g>", layers.concat());
        Self { width: right + MARGIN, height: bottom + MARGIN, shapes }
    }
}

impl<'a> Layout<'a> {
    fn of(board: &'a Board) -> Self {
        let (rows, columns) = board::numbers(board);
        let room = |numbers: &[String]| {
            numbers.iter().map(|number| number.len() * NUMBER_CHAR_WIDTH + 6).max().unwrap_or(0)
        };
        let min_column_width = CELL_SIDE.max(room(&columns));
        let mut sides = vec![MARGIN + room(&rows)];
        for chars in board::column_chars(board) {
            sides.push(sides[sides.len() - 1] + min_column_width.max(chars * TILE_CHAR_WIDTH + 12));
        }
        Self { board, sides, top: MARGIN + if columns.is_empty() { 0 } else { NUMBERS_HEIGHT } }
    }

    /// The top left corner of a cell, which may be one past the last row or column.
    fn corner(&self, at: Point) -> (usize, usize) {
        (self.sides[at.col as usize], self.top + at.row as usize * CELL_SIDE)
    }

    fn width(&self, at: Point) -> usize {
        self.corner(at + Direction::Right).0 - self.corner(at).0
    }

    fn centre(&self, at: Point) -> (usize, usize) {
        let (x, y) = self.corner(at);
        (x + self.width(at) / 2, y + CELL_SIDE / 2)
    }

    /// A cell's rectangle as path data, drawn `inset` inside its sides.
    fn rectangle(&self, at: Point, inset: usize) -> String {
        let (x, y) = self.corner(at);
        let (width, height) = (self.width(at) - 2 * inset, CELL_SIDE - 2 * inset);
        format!("M{} {}h{width}v{height}h-{width}z", x + inset, y + inset)
    }

    fn paints(&self) -> String {
        let tiles = &self.board.tiles;
        let layer = |(paint, class, colour): (Paint, &str, &str)| {
            let cells = tiles.points().filter(|&at| tiles[at].paint == paint);
            let data: String = cells.map(|at| self.rectangle(at, 0)).collect();
            shape(class, &format!(r#"fill="{colour}""#), &data)
        };
        PAINTS.map(layer).concat()
    }

    fn grid_lines(&self) -> String {
        let (height, width) = (self.board.tiles.height(), self.board.tiles.width());
        let (left, top) = self.corner(Point::new(0, 0));
        let (right, bottom) = self.corner(Point::new(height, width));
        let across = (top..=bottom).step_by(CELL_SIDE).map(|y| format!("M{left} {y}H{right}"));
        let down = self.sides.iter().map(|x| format!("M{x} {top}V{bottom}"));
        let attributes = format!(r#"{} shape-rendering="crispEdges""#, stroke(GRID_COLOUR, 1));
        shape("ruling", &attributes, &across.chain(down).collect::<String>())
    }

    fn outlines(&self) -> String {
        let mut data = String::new();
        for row in 0..=self.board.tiles.height() {
            for at in (0..=self.board.tiles.width()).map(|col| Point::new(row, col)) {
                let (x, y) = self.corner(at);
                if board::is_outlined(self.board, at, at + Direction::Up) {
                    data += &format!("M{x} {y}h{}", self.width(at));
                }
                if board::is_outlined(self.board, at, at + Direction::Left) {
                    data += &format!("M{x} {y}v{CELL_SIDE}");
                }
            }
        }
        shape("outline", &stroke(INK, 3), &data)
    }

    fn hit_wall(&self) -> String {
        let tiles = &self.board.tiles;
        let is_drawn = |cells: &[Point; 2]| cells.iter().any(|&at| tiles.contains(at));
        let Some([before, at]) = self.board.hit_wall.filter(is_drawn) else { return String::new() };
        let (x, y) = self.corner(at);
        let line = if before.row == at.row {
            format!("v{CELL_SIDE}")
        } else {
            format!("h{}", self.width(at))
        };
        shape("hit", &stroke(MARK_COLOUR, 6), &format!("M{x} {y}{line}"))
    }

    /// A ring round the first cell, a line that text can be read through, and an arrowhead.
    fn path(&self) -> String {
        const RING_RADIUS: f64 = 12.0;
        const ARROWHEAD_LENGTH: f64 = 11.0;
        let path = board::path(self.board);
        let centre = |&at| (self.centre(at).0 as f64, self.centre(at).1 as f64);
        let mut points: Vec<(f64, f64)> = path.iter().map(centre).collect();
        let Some(&(x, y)) = points.first() else { return String::new() };
        let attributes = stroke(PATH_COLOUR, 2);
        let ring =
            format!(r#"<circle class="p-path" {attributes} cx="{x}" cy="{y}" r="{RING_RADIUS}"/>"#);
        let [.., before, last] = points[..] else { return ring };
        let towards = |from: (f64, f64), to: (f64, f64), length: f64| {
            let share = length / (to.0 - from.0).hypot(to.1 - from.1);
            (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
        };
        let end = path.len() - 1;
        let clearance = if self.board.tiles[path[end]].text.is_empty() { -4.0 } else { 9.0 };
        let (tip, base) =
            (towards(last, before, clearance), towards(last, before, clearance + ARROWHEAD_LENGTH));
        let wing = ((tip.1 - base.1) * 0.55, (base.0 - tip.0) * 0.55);
        let head = [tip, (base.0 + wing.0, base.1 + wing.1), (base.0 - wing.0, base.1 - wing.1)];
        points[0] = towards(points[0], points[1], RING_RADIUS);
        points[end] = base;
        let data = |points: &[(f64, f64)]| {
            let points: Vec<_> = points.iter().map(|(x, y)| format!("{x:.1} {y:.1}")).collect();
            format!("M{}", points.join("L"))
        };
        let attributes =
            format!(r#"{} stroke-opacity=".4" stroke-linejoin="round""#, stroke(PATH_COLOUR, 4));
        let line = shape("path", &attributes, &data(&points));
        ring + &line + &shape("arrow", &format!(r#"fill="{PATH_COLOUR}""#), &data(&head))
    }

    fn labels(&self) -> String {
        let tiles = &self.board.tiles;
        let layer = |(on_dark, class, colour)| {
            let is_here = |&at: &Point| {
                !["", ROBOT].contains(&tiles[at].text.as_str())
                    && (tiles[at].paint == Paint::Dark) == on_dark
            };
            let label = |at| (self.centre(at).0, self.centre(at).1 + 5, board::label(&tiles[at]));
            texts(class, colour, 15, tiles.points().filter(is_here).map(label))
        };
        [(false, "ink", INK), (true, "chalk", PAPER)].map(layer).concat()
    }

    fn robots(&self) -> String {
        let tiles = &self.board.tiles;
        let diamond = |at| format!("M{} {}l9 9-9 9-9-9z", self.centre(at).0, self.centre(at).1 - 9);
        let data: String =
            tiles.points().filter(|&at| tiles[at].text == ROBOT).map(diamond).collect();
        shape("ink", &format!(r#"fill="{INK}""#), &data)
    }

    fn numbers(&self) -> String {
        let (rows, columns) = board::numbers(self.board);
        let beside = |(row, number)| {
            (self.sides[0] / 2 - 1, self.corner(Point::new(row, 0)).1 + CELL_SIDE / 2 + 4, number)
        };
        let above = |(col, number)| (self.centre(Point::new(0, col)).0, self.top - 6, number);
        texts(
            "number",
            NUMBER_COLOUR,
            11,
            (0..).zip(rows).map(beside).chain((0..).zip(columns).map(above)),
        )
    }

    /// A frame and a crossed badge, so that a mark has a shape as well as a colour.
    fn marks(&self) -> String {
        let (mut frames, mut badges, mut crosses) = (String::new(), String::new(), String::new());
        for at in board::marks(self.board) {
            let (right, top) = self.corner(at + Direction::Right);
            frames += &self.rectangle(at, 3);
            badges += &format!("M{} {}h10v10h-10z", right - 8, top - 2);
            crosses += &format!("M{} {}l4 4m0-4l-4 4", right - 5, top + 1);
        }
        shape("mark", &stroke(MARK_COLOUR, 2), &frames)
            + &shape("badge", &format!(r#"fill="{MARK_COLOUR}""#), &badges)
            + &shape("cross", &stroke(PAPER, 1), &crosses)
    }
}

fn stroke(colour: &str, width: usize) -> String {
    format!(r#"fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round""#)
}

fn shape(class: &str, attributes: &str, data: &str) -> String {
    match data {
        "" => String::new(),
        _ => format!(r#"<path class="p-{class}" {attributes} d="{data}"/>"#),
    }
}

fn texts(
    class: &str,
    colour: &str,
    size: usize,
    texts: impl Iterator<Item = (usize, usize, String)>,
) -> String {
    let text = |(x, y, text): (_, _, String)| {
        format!(r#"<text x="{x}" y="{y}">{}</text>"#, escaped(&text))
    };
    match texts.map(text).collect::<String>().as_str() {
        "" => String::new(),
        texts => format!(r#"<g class="p-{class}" fill="{colour}" font-size="{size}">{texts}</g>"#),
    }
}
