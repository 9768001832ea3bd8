//! Reads and writes `.fil` files, Kumir's format for the Robot's fields.
//!
//! What Kumir's own format cannot say stands in comments, so that Kumir still opens the file:
//!
//! ```text
//! ; kletka: endless
//! ; kletka: finish
//! ; kletka: stretch x3 y1-2 0..8
//! ```

use std::fmt;
use std::str::FromStr;

use super::field::{Band, Cell, Field, Point, Stretch};
use crate::number;

const DIRECTIVE: &str = "kletka:";
const NO_LETTER: char = '$';
const MAX_STRETCHES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldError {
    /// From 1.
    pub line: usize,
    pub fault: FieldFault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldFault {
    /// The size is missing or is not from 1 to [`Field::MAX_SIDE`].
    Size,
    /// The Robot's place is missing or is outside the field.
    Robot,
    Cell,
    CellOutside,
    Directive,
    /// A band is outside the field or overlaps another, or there are too many.
    Band,
    /// The Robot's own row or column could be repeated zero times.
    RobotVanishes,
    /// The largest member exceeds [`Field::MAX_SIDE`].
    StretchedTooFar,
}

impl FromStr for Field {
    type Err = FieldError;

    fn from_str(text: &str) -> Result<Self, FieldError> {
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
        let (comments, data): (Vec<_>, Vec<_>) =
            lines.filter(|(_, text)| !text.is_empty()).partition(|(_, text)| text.starts_with(';'));
        let at = |line| move |fault| FieldError { line, fault };
        let mut data = data.into_iter();

        let (line, size) = data.next().unwrap_or((1, ""));
        let is_side = |side| (1..=Self::MAX_SIDE).contains(&side);
        let size = pair(size).filter(|size| is_side(size.x) && is_side(size.y));
        let size = size.ok_or(FieldFault::Size).map_err(at(line))?;
        let mut field = Self::empty(size.x, size.y);

        let (line, robot) = data.next().unwrap_or((line + 1, ""));
        let robot = pair(robot).filter(|&robot| field.contains(robot));
        field.robot = robot.ok_or(FieldFault::Robot).map_err(at(line))?;

        for (line, text) in data {
            let (point, cell) = cell(text).ok_or(FieldFault::Cell).map_err(at(line))?;
            if !field.contains(point) {
                return Err(at(line)(FieldFault::CellOutside));
            }
            field.put(point, cell);
        }
        for (line, comment) in comments {
            if let Some(directive) = comment[1..].trim_start().strip_prefix(DIRECTIVE) {
                field.apply_directive(directive).map_err(at(line))?;
            }
        }
        Ok(field)
    }
}

fn pair(text: &str) -> Option<Point> {
    let [x, y] = text.split_whitespace().collect::<Vec<_>>()[..] else { return None };
    Some(Point { x: x.parse().ok()?, y: y.parse().ok()? })
}

fn cell(text: &str) -> Option<(Point, Cell)> {
    let words: Vec<_> = text.split_whitespace().collect();
    let [x, y, walls, paint, ref rest @ ..] = words[..] else { return None };
    let real = |index| {
        rest.get(index).map_or(Some(0.0), |it: &&str| number::parse_real(&it.replace(',', ".")))
    };
    let letter = |index| {
        rest.get(index).and_then(|it: &&str| it.chars().next()).filter(|&it| it != NO_LETTER)
    };
    let cell = Cell {
        walls: walls.parse().ok().filter(|&walls: &u8| walls < 16)?,
        is_painted: paint.parse::<u8>().ok()? != 0,
        radiation: real(0)?,
        temperature: real(1)? as i32,
        letters: [letter(2), letter(3)],
        has_dot: rest.get(4).is_some_and(|dot| *dot != "0"),
    };
    (rest.len() <= 5).then_some((Point { x: x.parse().ok()?, y: y.parse().ok()? }, cell))
}

fn stretch(bands: &[&str], range: &str) -> Option<Stretch> {
    let band = |word: &&str| {
        let lines = word.strip_prefix(['x', 'y'])?;
        let (first, last) = lines.split_once('-').unwrap_or((lines, lines));
        Some(Band {
            is_rows: word.starts_with('y'),
            first: first.parse().ok()?,
            last: last.parse().ok()?,
        })
    };
    let (fewest, most) = range.split_once("..")?;
    let (fewest, most) = (fewest.parse().ok()?, most.parse().ok()?);
    let bands: Vec<_> = bands.iter().map(band).collect::<Option<_>>()?;
    (fewest <= most && !bands.is_empty()).then_some(Stretch { bands, fewest, most })
}

impl Field {
    fn apply_directive(&mut self, directive: &str) -> Result<(), FieldFault> {
        match directive.split_whitespace().collect::<Vec<_>>()[..] {
            ["endless"] => self.is_endless = true,
            ["finish"] => self.finish_matters = true,
            ["stretch", ref bands @ .., range] => {
                self.stretches.push(stretch(bands, range).ok_or(FieldFault::Directive)?);
                self.check_bands(false, self.width, self.robot.x)?;
                self.check_bands(true, self.height, self.robot.y)?;
            }
            _ => return Err(FieldFault::Directive),
        }
        Ok(())
    }

    fn check_bands(&self, is_rows: bool, side: i32, robot: i32) -> Result<(), FieldFault> {
        let mut is_taken = vec![false; side as usize];
        let mut longest_side = i64::from(side);
        for stretch in &self.stretches {
            for band in stretch.bands.iter().filter(|band| band.is_rows == is_rows) {
                let lines =
                    is_taken.get_mut(band.first as usize..=band.last as usize).unwrap_or_default();
                if lines.is_empty() || lines.contains(&true) || self.stretches.len() > MAX_STRETCHES
                {
                    return Err(FieldFault::Band);
                }
                lines.fill(true);
                longest_side += lines.len() as i64 * (i64::from(stretch.most) - 1);
                if stretch.fewest == 0 && (band.first..=band.last).contains(&robot) {
                    return Err(FieldFault::RobotVanishes);
                }
            }
        }
        if longest_side > Self::MAX_SIDE.into() { Err(FieldFault::StretchedTooFar) } else { Ok(()) }
    }
}

/// The text of a `.fil` file. Equal fields give equal texts.
impl fmt::Display for Field {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (word, is_set) in [("endless", self.is_endless), ("finish", self.finish_matters)] {
            if is_set {
                writeln!(out, "; {DIRECTIVE} {word}")?;
            }
        }
        for Stretch { bands, fewest, most } in &self.stretches {
            write!(out, "; {DIRECTIVE} stretch")?;
            for Band { is_rows, first, last } in bands {
                write!(out, " {}{first}", if *is_rows { 'y' } else { 'x' })?;
                if last != first {
                    write!(out, "-{last}")?;
                }
            }
            writeln!(out, " {fewest}..{most}")?;
        }
        writeln!(out, "{} {}\n{} {}", self.width, self.height, self.robot.x, self.robot.y)?;
        for point in self.points().filter(|&point| self.cell(point) != Cell::default()) {
            let Cell { walls, is_painted, radiation, temperature, letters, has_dot } =
                self.cell(point);
            let (paint, dot) = (u8::from(is_painted), u8::from(has_dot));
            let [upper, lower] = letters.map(|letter| letter.unwrap_or(NO_LETTER));
            let Point { x, y } = point;
            writeln!(
                out,
                "{x} {y} {walls} {paint} {radiation} {temperature} {upper} {lower} {dot}"
            )?;
        }
        Ok(())
    }
}
