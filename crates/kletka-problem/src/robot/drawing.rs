//! Pictures of the Robot's field: the start, the expected result, and the result of a run.

use kletka_kit::{Board, Grid, Message, Paint, Picture, Point, Tile};
use kletka_kumir::robot::{self, Difference, Direction, Field, Walk};

use super::{read_field, read_walk};

const ROBOT_SYMBOL: &str = "◆";
const MISSED_CELL_SYMBOL: &str = "?";
const DOT_SYMBOL: &str = "•";
/// A picture of an endless field grows by up to this many cells on each side to follow the Robot.
const MAX_MARGIN: i32 = 3;
const MAX_CELLS_IN_MARKDOWN: i32 = 400;

/// The part of a field that is drawn.
struct Frame<'a> {
    field: &'a Field,
    top_left: robot::Point,
    bottom_right: robot::Point,
}

impl<'a> Frame<'a> {
    fn around(field: &'a Field, points: impl IntoIterator<Item = robot::Point>) -> Self {
        let corner = robot::Point { x: field.width() - 1, y: field.height() - 1 };
        let (mut top_left, mut bottom_right) = (robot::Point::default(), corner);
        for robot::Point { x, y } in points {
            top_left = robot::Point {
                x: x.clamp(-MAX_MARGIN, top_left.x),
                y: y.clamp(-MAX_MARGIN, top_left.y),
            };
            bottom_right.x = x.clamp(bottom_right.x, corner.x + MAX_MARGIN);
            bottom_right.y = y.clamp(bottom_right.y, corner.y + MAX_MARGIN);
        }
        Self { field, top_left, bottom_right }
    }

    fn on_board(&self, point: robot::Point) -> Point {
        Point::new(point.y - self.top_left.y, point.x - self.top_left.x)
    }

    fn on_field(&self, at: Point) -> robot::Point {
        robot::Point { x: at.col + self.top_left.x, y: at.row + self.top_left.y }
    }

    fn edge(&self, point: robot::Point, side: Direction) -> [Point; 2] {
        let mut cells = [point, point.next(side)].map(|point| self.on_board(point));
        cells.sort();
        cells
    }

    /// The walls, the paint that `walk` left, and the Robot. `None` if it is too large to draw.
    fn board(&self, walk: &Walk, robot: robot::Point) -> Option<Board> {
        let size = self.on_board(self.bottom_right) + Point::new(1, 1);
        if size.row.max(size.col) as usize > Board::MAX_SIDE {
            return None;
        }
        let mut board = Board::new(Grid::from_fn(size.row, size.col, |at| {
            let point = self.on_field(at);
            let cell = self.field.cell(point);
            let paint = if walk.painted.contains(&point) { Paint::Blue } else { Paint::Plain };
            let mut text: String = cell.letters.into_iter().flatten().collect();
            if point == robot {
                text = ROBOT_SYMBOL.to_owned();
            } else if cell.has_dot && text.is_empty() {
                text = DOT_SYMBOL.to_owned();
            }
            Tile::new(text, paint)
        }));
        for point in self.field.points() {
            let sides = Direction::ALL.into_iter().filter(|&side| self.field.has_wall(point, side));
            board.walls.extend(sides.map(|side| self.edge(point, side)));
        }
        Some(board)
    }
}

pub(super) fn draw_start(field: &Field) -> Option<Picture> {
    Some(Frame::around(field, []).board(&Walk::start(field), field.robot())?.into())
}

/// Draws a `field` block of Markdown, which holds the text of a `.fil` file. Stretchable rows and
/// columns get the length nearest to 1. `None` if the text is invalid or the field is too large.
pub fn draw_small_field(text: &str) -> Option<Picture> {
    let field = read_field(text).ok()?.as_drawn();
    draw_start(Some(&field).filter(|it| it.width() * it.height() <= MAX_CELLS_IN_MARKDOWN)?)
}

/// Draws the expected result. The path is left out, because it would give the solution away. The
/// Robot is shown at its start, unless the problem requires a particular finish.
pub(super) fn draw_goal(field: &Field, model: &Walk) -> Option<Picture> {
    let robot = if field.finish_matters { model.place } else { field.robot() };
    let frame = Frame::around(field, model.painted.iter().copied().chain([robot]));
    Some(frame.board(model, robot)?.into())
}

/// The Robot's path, and the wall that it hit. With the model's `answer`, wrong cells are marked.
pub fn draw_walk(input: &str, answer: Option<&str>, output: &str) -> Option<Picture> {
    let (field, walk) = read_walk(input, output)?;
    let model = answer.and_then(|answer| Walk::replay(&field, answer));
    let Difference { missed, extra, finish } =
        model.map(|model| walk.difference_from(&model, &field)).unwrap_or_default();
    let path = walk.path(&field);
    let frame = Frame::around(&field, path.iter().chain(&missed).copied());
    let mut board = frame.board(&walk, walk.place)?;
    board.path = path.into_iter().map(|point| frame.on_board(point)).collect();
    board.hit_wall = walk.hit.map(|side| frame.edge(walk.place, side));
    for point in missed.iter().filter(|&&point| point != walk.place) {
        let at = frame.on_board(*point);
        if board.tiles.contains(at) {
            board.tiles[at] = Tile::plain(MISSED_CELL_SYMBOL);
        }
    }
    let wrong_finish = finish.filter(|_| walk.hit.is_none()).map(|_| &walk.place);
    board.marks =
        missed.iter().chain(&extra).chain(wrong_finish).map(|&it| frame.on_board(it)).collect();
    board.caption = (missed.len() + extra.len() > 0).then(|| Message::new("robot-legend"));
    Some(board.into())
}
