//! The regular expression that a text must match.

mod matching;

use std::ops::RangeInclusive;

use crate::bounds::Count;

/// From a class with more characters than this, such as `.` or `\d`, only ordinary ones are drawn.
const MAX_DRAWN_CHARACTERS: usize = 256;

#[derive(Clone, Debug)]
pub(crate) struct Pattern {
    pub source: String,
    pub piece: Piece,
}

#[derive(Clone, Debug)]
pub(crate) enum Piece {
    Character(Alphabet),
    Sequence(Vec<Piece>),
    Choice(Vec<Piece>),
    Repeat(Box<(Piece, Count)>),
}

#[derive(Clone, Debug)]
pub(crate) struct Alphabet {
    pub ranges: Vec<RangeInclusive<char>>,
    /// The characters that inputs are made of, the simplest first. Never empty.
    pub drawn: Vec<char>,
    /// The first and the last character of each run, such as `a` and `z`, which expose mistakes.
    pub edges: Vec<char>,
}

impl Alphabet {
    /// `None` if no character of it can stand in a line of input.
    pub fn new(ranges: Vec<RangeInclusive<char>>) -> Option<Self> {
        let all = ranges.iter().cloned().flatten().filter(|c| !c.is_control());
        let mut drawn: Vec<char> = all.take(MAX_DRAWN_CHARACTERS + 1).collect();
        if drawn.len() > MAX_DRAWN_CHARACTERS {
            let contains = |c: &char| ranges.iter().any(|range| range.contains(c));
            let mut ordinary = [' '..='~', 'А'..='я']
                .into_iter()
                .map(|usual| usual.filter(contains).collect::<Vec<_>>());
            drawn = ordinary.find(|usual| !usual.is_empty()).unwrap_or(drawn);
        }
        let are_consecutive =
            |a: &char, b: &char| *a as u32 + 1 == *b as u32 && rank(*a).0 == rank(*b).0;
        let runs = drawn.chunk_by(are_consecutive);
        let mut edges: Vec<char> = runs.flat_map(|run| [run[0], run[run.len() - 1]]).collect();
        edges.dedup();
        drawn.sort_by_key(|&c| rank(c));
        (!drawn.is_empty()).then_some(Self { ranges, drawn, edges })
    }

    pub fn contains(&self, character: char) -> bool {
        self.ranges.iter().any(|range| range.contains(&character))
    }
}

/// Orders characters by how easily they are read in a counterexample.
pub(crate) fn rank(character: char) -> (u8, char) {
    let class = match character {
        c if c.is_lowercase() => 0,
        c if c.is_ascii_digit() => 1,
        c if c.is_uppercase() => 2,
        // In a map, a dot is the empty cell.
        '.' => 3,
        ' ' => 5,
        _ => 4,
    };
    (class, character)
}

impl Pattern {
    fn pieces(&self) -> Vec<&Piece> {
        let mut pieces = vec![&self.piece];
        let mut next = 0;
        while let Some(&piece) = pieces.get(next) {
            match piece {
                Piece::Character(_) => {}
                Piece::Sequence(parts) | Piece::Choice(parts) => pieces.extend(parts),
                Piece::Repeat(repeat) => pieces.push(&repeat.0),
            }
            next += 1;
        }
        pieces
    }

    pub fn counts(&self) -> Vec<&Count> {
        let pieces = self.pieces().into_iter();
        pieces
            .filter_map(|it| if let Piece::Repeat(it) = it { Some(&it.1) } else { None })
            .collect()
    }

    pub fn alphabets(&self) -> Vec<&Alphabet> {
        let pieces = self.pieces().into_iter();
        pieces
            .filter_map(|it| if let Piece::Character(it) = it { Some(it) } else { None })
            .collect()
    }

    pub fn allows(&self, character: char) -> bool {
        self.alphabets().iter().any(|alphabet| alphabet.contains(character))
    }

    /// The alphabet and the length, if the pattern is just `[…]{…}`.
    pub fn as_repeated_class(&self) -> Option<(&Alphabet, &Count)> {
        match &self.piece {
            Piece::Repeat(repeat) => match &**repeat {
                (Piece::Character(alphabet), count) => Some((alphabet, count)),
                _ => None,
            },
            _ => None,
        }
    }
}
