//! Pictures as SVG.
//!
//! A drawing carries its light colours as presentation attributes, which a strict content security
//! policy allows and which need no stylesheet. Its classes let [`STYLESHEET`] turn it dark.

mod description;
mod drawing;
mod graph;

use kletka_kit::{Message, Picture};
use kletka_problem::Locale;

use self::description::description;
use self::drawing::{Drawing, INK, PAPER};
use crate::escape::escaped;
use crate::graph::adjacency_lines;
use crate::say;

pub const STYLESHEET: &str = include_str!("picture.css");

const GAP_PX: usize = 24;
const CAPTION_LINE_PX: usize = 18;
/// A generous width for a character of a caption, since the font is not known.
const CAPTION_CHAR_PX: usize = 8;
const MIN_CAPTION_CHARS: usize = 16;
/// Small boards are enlarged towards this longest side, up to [`MAX_ZOOM_PERCENT`].
const TARGET_SIDE_PX: usize = 220;
const MAX_ZOOM_PERCENT: usize = 175;

/// For a page: a drawing for each board, so that they wrap on a narrow screen.
pub fn inline(locale: Locale, picture: &Picture) -> String {
    zoomed(locale, picture, Zoom::NATURAL)
}

/// How large boards are drawn, in per cent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zoom(usize);

impl Zoom {
    pub const NATURAL: Self = Self(100);

    /// A common zoom for pictures shown side by side. Tiny ones are enlarged to be seen
    /// across a room.
    pub fn common_to<'a>(pictures: impl IntoIterator<Item = &'a Picture>) -> Self {
        let drawings = pictures.into_iter().flat_map(|picture| &picture.boards).map(Drawing::of);
        let side = drawings.map(|drawing| drawing.width.max(drawing.height)).max().unwrap_or(1);
        Self((100 * TARGET_SIDE_PX / side).clamp(100, MAX_ZOOM_PERCENT))
    }
}

pub fn zoomed(locale: Locale, picture: &Picture, Zoom(zoom): Zoom) -> String {
    let mut html = String::from(r#"<div class="picture">"#);
    for board in &picture.boards {
        let Drawing { width, height, shapes } = Drawing::of(board);
        let label = escaped(&description(locale, board));
        let (zoomed_width, zoomed_height) = (width * zoom / 100, height * zoom / 100);
        html += &format!(
            r#"<div class="picture-board"><svg width="{zoomed_width}" height="{zoomed_height}" viewBox="0 0 {width} {height}" role="img" aria-label="{label}">{shapes}</svg>"#
        );
        if let Some(caption) = &board.caption {
            let caption = escaped(&say(locale, caption));
            html += &format!(r#"<div class="picture-caption">{caption}</div>"#);
        }
        html += "</div>";
    }
    for graph in &picture.graphs {
        let Drawing { width, height, shapes } = Drawing::of_graph(graph);
        let label = Message::new("picture-graph").with("edges", adjacency_lines(graph).join("; "));
        let label = escaped(&say(locale, &label));
        html += &format!(
            r#"<div class="picture-board"><svg width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" aria-label="{label}">{shapes}</svg></div>"#
        );
    }
    html + "</div>"
}

/// A whole SVG file, on a background of its own.
pub fn standalone(locale: Locale, picture: &Picture) -> String {
    let (mut left, mut bottom, mut body) = (GAP_PX / 2, 0, String::new());
    for board in &picture.boards {
        let Drawing { width, height, shapes } = Drawing::of(board);
        let caption = board.caption.as_ref().map(|caption| say(locale, caption));
        let chars = (width / CAPTION_CHAR_PX).max(MIN_CAPTION_CHARS);
        let lines = caption.as_ref().map(|text| textwrap::wrap(text, chars)).unwrap_or_default();
        let room = if lines.is_empty() { width } else { width.max(chars * CAPTION_CHAR_PX) };
        let (x, mut y) = (left + (room - width) / 2, GAP_PX / 2);
        body += &format!(r#"<g transform="translate({x} {y})">{shapes}</g>"#);
        y += height;
        for line in lines {
            y += CAPTION_LINE_PX;
            let (x, line) = (left + room / 2, escaped(&line));
            body += &format!(r#"<text x="{x}" y="{y}" text-anchor="middle">{line}</text>"#);
        }
        bottom = bottom.max(y);
        left += room + GAP_PX;
    }
    let (width, height) = (left - GAP_PX / 2, bottom + GAP_PX / 2);
    let labels: Vec<String> = picture.boards.iter().map(|b| description(locale, b)).collect();
    let title = escaped(&labels.join(" "));
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="13" fill="{INK}"><title>{title}</title><rect width="{width}" height="{height}" fill="{PAPER}"/>{body}</svg>
"#
    )
}
