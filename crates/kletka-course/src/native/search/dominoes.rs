//! Whether dominoes can be turned in place so that every row of the board is one colour.
//!
//! There are 2³² ways to turn the dominoes but only 2⁸ ways to colour the rows. Once the rows have
//! their colours, each domino either fits or does not, whatever the others do.

use kletka_kit::{
    Board, Choices, Direction, Grid, Message, Paint, Picture, Plan, Point, Reader, Task, Tile,
};

const SIDE: i32 = 8;
const DOMINOES: i32 = 32;
/// A colouring has a bit for each row, from the top, which is set if the row is black.
const COLOURINGS: i32 = 1 << SIDE;
const ALTERNATING: i32 = 0b1010_1010;

const SECOND_EXAMPLE: &str = "\
-1 2 2 7 7 8 8 9
1 -3 -6 -10 -10 -11 -11 -9
-4 -3 -6 -31 -31 -24 -23 -12
-4 -5 -5 30 -32 -24 -23 -12
28 29 29 -30 32 25 22 13
28 27 27 26 26 25 22 13
-18 -19 -19 -20 -20 -21 -21 14
18 17 17 16 16 15 15 -14
";

pub struct Dominoes;

/// The two cells of a domino, in reading order.
type Place = [Point; 2];

pub struct Covering {
    /// By the number of the domino.
    places: Vec<Place>,
    is_black: Grid<bool>,
}

impl Task for Dominoes {
    type Input = Covering;

    fn read(reader: &mut Reader) -> Result<Covering, Message> {
        let mut halves = vec![Vec::new(); DOMINOES as usize];
        let mut is_black = Grid::filled(SIDE, SIDE, false);
        for at in is_black.points() {
            let name = format!("a[{}][{}]", at.row + 1, at.col + 1);
            let value = reader.int(&name, -DOMINOES..=DOMINOES)?;
            let error = |code| reader.error(code).with("number", value.abs()).with("cell", at);
            if value == 0 {
                return Err(error("dominoes-zero"));
            }
            let seen: &mut Vec<Point> = &mut halves[value.unsigned_abs() as usize - 1];
            match seen[..] {
                [other] if !at.sides().contains(&other) => {
                    return Err(error("dominoes-apart").with("other", other));
                }
                [_, _] => return Err(error("dominoes-third-half")),
                _ => seen.push(at),
            }
            is_black[at] = value < 0;
            if at.col == SIDE - 1 {
                reader.end_line()?;
            }
        }
        // 64 halves, and no domino has three: so each has two.
        Ok(Covering { places: halves.iter().map(|seen| [seen[0], seen[1]]).collect(), is_black })
    }

    fn solve(covering: &Covering) -> String {
        if covering.colouring().is_some() { "YES\n" } else { "NO\n" }.to_owned()
    }

    fn generate(size: i32, choices: &mut Choices) -> String {
        let places = stirred(choices.value(0..=size.min(10) * 40), choices);
        let mut covering = Covering::in_rows(places, choices.int(0..=COLOURINGS - 1));
        for _ in 0..choices.int(0..=2) {
            let place = choices.pick(&covering.places);
            covering.repaint(&place[..choices.int(1..=2) as usize]);
        }
        covering.jumbled(choices).values().to_text()
    }

    fn plan(tests: &mut Plan) {
        let mut add = |name: &str, places: Vec<Place>, colouring, spoilt: &[(i32, i32)]| {
            let cells: Vec<_> = spoilt.iter().map(|&(row, col)| Point::new(row, col)).collect();
            tests.make(name, move |choices| {
                let mut covering = Covering::in_rows(places.clone(), colouring);
                covering.repaint(&cells);
                covering.jumbled(choices).values().to_text()
            });
        };
        let (lying, standing) = (|| laid(|_| false), || laid(|_| true));
        add("lying-all-black", lying(), COLOURINGS - 1, &[]);
        add("lying-all-white", lying(), 0, &[]);
        add("lying-uneven-rows", lying(), 0b1001_1101, &[]);
        add("lying-top-row-black", lying(), 0b1, &[]);
        add("lying-bottom-row-white", lying(), 0b0111_1111, &[]);
        add("standing-two-white-rows", standing(), 0b1110_0111, &[]);
        add("standing-two-black-rows", standing(), 0b1000_0001, &[]);
        add("lying-row-of-mixed", lying(), 0, &[(3, 0), (3, 2), (3, 5), (3, 7)]);
        add("standing-all-mixed", standing(), ALTERNATING, &[]);
        add("standing-some-mixed", standing(), 0b0011_0110, &[]);
        add("standing-mixed-among-white", standing(), 0, &[(6, 7)]);
        add("standing-black-among-mixed", standing(), ALTERNATING, &[(0, 3)]);
        add("standing-white-and-black", standing(), 0, &[(2, 0), (3, 0)]);
        let pillar = |top| laid(move |at| at.row == top && at.col >= 6);
        add("standing-meets-lying-below", pillar(3), 0b1_0000, &[(4, 6), (4, 7)]);
        add("standing-meets-lying-above", pillar(5), 0b10_0000, &[(5, 6), (5, 7)]);
        add("mixed-between-equal-rows", pillar(1), 0b110, &[(1, 6), (2, 7)]);
        // Two faults cancel out, so that there are white halves for a whole number of rows.
        add("balanced-mixed", lying(), 0b1111_0000, &[(1, 2), (6, 5)]);
        add("balanced-lying", lying(), 0b0010_0110, &[(2, 4), (2, 5), (4, 0), (4, 1)]);
        add("balanced-standing", standing(), 0b0000_1100, &[(2, 1), (3, 1), (6, 5), (7, 5)]);
        add("balanced-half-row", lying(), 0, &(0..8).map(|n| (n / 4, n % 4)).collect::<Vec<_>>());
        // Each row can have a colour, but the mixed dominoes stand between equal rows.
        let pillars = laid(|at| [1, 5].contains(&at.row) && at.col < 2);
        add("balanced-pillars", pillars, 0b1111_0000, &[(1, 0), (2, 1), (5, 0), (6, 1)]);
        for (top, bottom) in [(5, 7), (1, 4), (2, 6), (0, 7)] {
            // Only the ends of the chain have lying dominoes; mixed ones pass the colour along.
            let chain =
                || laid(|at| (top..bottom).contains(&at.row) && (at.row > top || at.col < 2));
            let far_end = chain().into_iter().filter(|place| place[0].row == bottom);
            let far_end = far_end.filter(|place| place[1].row == bottom).flatten();
            let far_end: Vec<_> = far_end.map(|at| (at.row, at.col)).collect();
            let colouring = ALTERNATING >> (top / 2 % 2);
            let name = format!("chain-{}-{}", top + 1, bottom + 1);
            add(&format!("{name}-agrees"), chain(), colouring, &[]);
            add(&format!("{name}-disagrees"), chain(), colouring, &far_end);
        }
        for row in 0..SIDE {
            let stranger = [(row, row % 4 * 2), (row, row % 4 * 2 + 1)];
            add(&format!("stranger-in-row-{}", row + 1), lying(), 0b0110_1001, &stranger);
        }
        // One mixed or one-colour domino alone is at fault, in every row and column by turns.
        for index in 0..SIDE {
            let (lying, standing) = (Point::new(index, index * 3 % 7), Point::new(index * 3 % 7, index));
            for (name, place) in [
                ("mixed-lying-in-row", [lying, lying + Direction::Right]),
                ("standing-in-column", [standing, standing + Direction::Down]),
            ] {
                tests.make(&format!("{name}-{}", index + 1), move |c| with_one_fault(place, index, c));
            }
        }
        for number in 1..=8 {
            tests.make(&format!("random-{number}"), move |choices| {
                let places = stirred(2000, choices);
                Covering::in_rows(places, choices.int(0..=COLOURINGS - 1)).jumbled(choices).values().to_text()
            });
        }
    }

    fn draw_input(covering: &Covering) -> Option<Picture> {
        Some(covering.board().into())
    }

    fn figure(name: &str) -> Option<Picture> {
        match name {
            "example" => {
                let before = Self::parse(SECOND_EXAMPLE).ok()?;
                let after = Covering::in_rows(before.places.clone(), before.colouring()?);
                Some(Picture::from([
                    before.board().captioned(Message::new("dominoes-before")),
                    after.board().captioned(Message::new("dominoes-after")),
                ]))
            }
            _ => None,
        }
    }
}

fn is_black_row(colouring: i32, at: Point) -> bool {
    (colouring >> at.row) & 1 == 1
}

impl Covering {
    /// Colours for the rows that every domino fits, as it lies or turned.
    fn colouring(&self) -> Option<i32> {
        (0..COLOURINGS).find(|&colouring| {
            self.places.iter().all(|&[a, b]| {
                let wanted = (is_black_row(colouring, a), is_black_row(colouring, b));
                let (first, second) = (self.is_black[a], self.is_black[b]);
                wanted == (first, second) || wanted == (second, first)
            })
        })
    }

    /// Dominoes that already show this colouring.
    fn in_rows(places: Vec<Place>, colouring: i32) -> Self {
        Self { places, is_black: Grid::from_fn(SIDE, SIDE, |at| is_black_row(colouring, at)) }
    }

    fn repaint(&mut self, cells: &[Point]) {
        cells.iter().for_each(|&at| self.is_black[at] ^= true);
    }

    /// The board as the input writes it.
    fn values(&self) -> Grid<i32> {
        let mut values = Grid::filled(SIDE, SIDE, 0);
        for (number, place) in (1..).zip(&self.places) {
            for &at in place {
                values[at] = if self.is_black[at] { -number } else { number };
            }
        }
        values
    }

    /// Turns some dominoes and numbers them all anew.
    fn jumbled(mut self, choices: &mut Choices) -> Self {
        for &[a, b] in &self.places {
            if choices.chance(50) {
                (self.is_black[a], self.is_black[b]) = (self.is_black[b], self.is_black[a]);
            }
        }
        choices.shuffle(&mut self.places);
        self
    }

    fn board(&self) -> Board {
        let tile = |&value: &i32| {
            let paint = if value < 0 { Paint::Dark } else { Paint::Plain };
            Tile::new(value, paint).in_piece(value.unsigned_abs() as u16)
        };
        Board::new(self.values().map(tile)).numbered()
    }
}

/// A board that is spoilt only by one repainted half of the domino at `place`.
///
/// The three bits of `variant` choose the colour of the row where that domino starts, the colour
/// that it starts with, and its number: the first or the last, which a loop may miss.
fn with_one_fault(place: Place, variant: i32, choices: &mut Choices) -> String {
    let [is_row_black, starts_black, is_last] = [1, 2, 4].map(|bit| variant & bit != 0);
    let places = choices.until(1000, |c| stirred(1000, c), |places| places.contains(&place));
    loop {
        let colouring = choices.int(0..=COLOURINGS - 1);
        let mut covering = Covering::in_rows(places.clone(), colouring);
        covering.repaint(&[choices.pick(&place)]);
        let mut covering = covering.jumbled(choices);
        if let Some(culprit) = covering.places.iter().position(|&it| it == place)
            && is_black_row(colouring, place[0]) == is_row_black
            && covering.is_black[place[0]] == starts_black
            && covering.colouring().is_none()
        {
            covering.places.swap(culprit, if is_last { DOMINOES as usize - 1 } else { 0 });
            return covering.values().to_text();
        }
    }
}

/// Covers the board in reading order. `stands` says which dominoes go down, and must leave room.
fn laid(stands: impl Fn(Point) -> bool) -> Vec<Place> {
    let mut is_covered = Grid::filled(SIDE, SIDE, false);
    let mut places = Vec::new();
    for at in is_covered.points() {
        if !is_covered[at] {
            let other = at + if stands(at) { Direction::Down } else { Direction::Right };
            is_covered[other] = true;
            places.push([at, other]);
        }
    }
    places
}

/// A covering made by `tries` attempts to turn two dominoes that fill a 2×2 square.
fn stirred(tries: i32, choices: &mut Choices) -> Vec<Place> {
    let mut places = laid(|_| false);
    for _ in 0..tries {
        let first = choices.index(places.len());
        let [a, b] = places[first];
        let across = if a.row == b.row { Direction::Down } else { Direction::Right };
        if let Some(second) = places.iter().position(|&place| place == [a + across, b + across]) {
            (places[first], places[second]) = ([a, a + across], [b, b + across]);
        }
    }
    places
}
