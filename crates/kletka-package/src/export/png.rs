//! A picture as a PNG, because TeX cannot include SVG. Everything is drawn with rectangles.

use std::io::Write;

use flate2::write::ZlibEncoder;
use flate2::{Compression, Crc};
use kletka_kit::{Board, Paint, Picture, Point};

use super::font;

const CELL_PX: i32 = 48;
const GAP_PX: i32 = 24;
const FONT_DOT_PX: i32 = 4;

/// An index into [`PALETTE`], which starts with the colours of `Paint` in declaration order.
type Colour = u8;
const PAPER: Colour = 0;
const INK: Colour = 8;
const GRID_LINE: Colour = 9;
const PATH: Colour = 10;
const MARK: Colour = 11;
const PALETTE: [u32; 12] = [
    0xffffff, 0xd5d9e0, 0x39414f, 0xb9d8fa, 0xbfe8c6, 0xfaeaa0, 0xfbcfa0, 0xdac9f5, 0x14181f,
    0x9aa3b0, 0x3d8ae0, 0xd12b2b,
];

struct Canvas {
    width: i32,
    height: i32,
    pixels: Vec<Colour>,
}

pub fn draw(picture: &Picture) -> Vec<u8> {
    let margin = |board: &Board| if board.numbered_from.is_some() { CELL_PX } else { 0 };
    let width = |board: &Board| margin(board) + board.tiles.width() * CELL_PX + GAP_PX;
    let heights = picture.boards.iter().map(|board| margin(board) + board.tiles.height() * CELL_PX);
    let size = (
        picture.boards.iter().map(width).sum::<i32>() + GAP_PX,
        heights.max().unwrap_or(0) + 2 * GAP_PX,
    );
    let mut canvas =
        Canvas { width: size.0, height: size.1, pixels: vec![PAPER; (size.0 * size.1) as usize] };
    let mut left = GAP_PX;
    for board in &picture.boards {
        canvas.board(board, left + margin(board), GAP_PX + margin(board));
        left += width(board);
    }
    canvas.encoded()
}

impl Canvas {
    fn fill(&mut self, (x, y): (i32, i32), width: i32, height: i32, colour: Colour) {
        for row in y.max(0)..(y + height).min(self.height) {
            for column in x.max(0)..(x + width).min(self.width) {
                self.pixels[(row * self.width + column) as usize] = colour;
            }
        }
    }

    /// Draws those sides of a cell that `is_drawn` selects. It gets the step to the neighbouring
    /// cell on that side.
    fn sides(
        &mut self,
        (x, y): (i32, i32),
        half_thickness: i32,
        colour: Colour,
        is_drawn: impl Fn(Point) -> bool,
    ) {
        for step in Point::new(0, 0).sides().into_iter().filter(|&step| is_drawn(step)) {
            let corner = (
                x + step.col.max(0) * CELL_PX - half_thickness,
                y + step.row.max(0) * CELL_PX - half_thickness,
            );
            self.fill(
                corner,
                step.row.abs() * CELL_PX + 2 * half_thickness,
                step.col.abs() * CELL_PX + 2 * half_thickness,
                colour,
            );
        }
    }

    fn text(&mut self, (x, y): (i32, i32), text: &str, largest_dot: i32, colour: Colour) {
        let (width, dots) = font::dots(text);
        let dot = ((CELL_PX - 6) / width.max(1)).clamp(1, largest_dot);
        let (x, y) = (x + (CELL_PX - width * dot) / 2, y + (CELL_PX - font::HEIGHT * dot) / 2);
        dots.into_iter().for_each(|(column, row)| {
            self.fill((x + column * dot, y + row * dot), dot, dot, colour)
        });
    }

    fn board(&mut self, board: &Board, left: i32, top: i32) {
        let corner = |at: Point| (left + at.col * CELL_PX, top + at.row * CELL_PX);
        let tiles = &board.tiles;
        for at in tiles.points() {
            self.fill(corner(at), CELL_PX, CELL_PX, tiles[at].paint as Colour);
            self.sides(corner(at), 1, GRID_LINE, |_| true);
        }
        for (index, pair) in board.path.windows(2).enumerate() {
            let (from, to) = (corner(pair[0]), corner(pair[1]));
            let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1);
            for step in 0..=steps {
                // The last segment ends in an arrowhead.
                let is_arrow = index + 2 == board.path.len() && (14..=26).contains(&(steps - step));
                let half_thickness = if is_arrow { (steps - step - 12) / 2 } else { 1 };
                let along = |from: i32, to: i32| {
                    from + (to - from) * step / steps + CELL_PX / 2 - half_thickness
                };
                self.fill(
                    (along(from.0, to.0), along(from.1, to.1)),
                    2 * half_thickness,
                    2 * half_thickness,
                    PATH,
                );
            }
        }
        for at in tiles.points() {
            let tile = &tiles[at];
            let is_edge = |step| {
                tile.piece != 0
                    && tiles.get(at + step).is_none_or(|other| other.piece != tile.piece)
            };
            self.sides(corner(at), 2, INK, is_edge);
            self.text(
                corner(at),
                &tile.text,
                FONT_DOT_PX,
                if tile.paint == Paint::Dark { PAPER } else { INK },
            );
        }
        board.marks.iter().for_each(|&at| self.sides(corner(at), 3, MARK, |_| true));
        if let Some(first) = board.numbered_from {
            for row in 0..tiles.height() {
                self.text(
                    corner(Point::new(row, -1)),
                    &(first.row + row).to_string(),
                    FONT_DOT_PX - 1,
                    GRID_LINE,
                );
            }
            for col in 0..tiles.width() {
                self.text(
                    corner(Point::new(-1, col)),
                    &(first.col + col).to_string(),
                    FONT_DOT_PX - 1,
                    GRID_LINE,
                );
            }
        }
    }

    fn encoded(&self) -> Vec<u8> {
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
        // Each row starts with a filter type byte; 0 means no filter.
        let rows = self.pixels.chunks(self.width as usize).flat_map(|row| [&[0], row]);
        let packed =
            packer.write_all(&rows.collect::<Vec<_>>().concat()).and_then(|()| packer.finish());
        // Bit depth 8 and colour type 3: each pixel is a one-byte index into the palette.
        let header =
            [&self.width.to_be_bytes()[..], &self.height.to_be_bytes(), &[8, 3, 0, 0, 0]].concat();
        let palette =
            PALETTE.iter().flat_map(|colour| colour.to_be_bytes().into_iter().skip(1)).collect();
        let data = packed.expect("writing to memory cannot fail");
        let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
        for (kind, content) in
            [(b"IHDR", header), (b"PLTE", palette), (b"IDAT", data), (b"IEND", Vec::new())]
        {
            let body = [&kind[..], &content].concat();
            let mut crc = Crc::new();
            crc.update(&body);
            file.extend(
                [&(content.len() as u32).to_be_bytes()[..], &body, &crc.sum().to_be_bytes()]
                    .concat(),
            );
        }
        file
    }
}
