//! Makes a text that matches a pattern.

use super::{Generator, Stop, mirror};
use crate::fault::Place;
use crate::pattern::{Alphabet, Pattern, Piece};
use crate::random::Random;
use crate::recipe::{Order, Values};

impl Generator<'_> {
    pub(super) fn text(&mut self, pattern: &Pattern, place: Place) -> Result<String, Stop> {
        let mut characters = Vec::new();
        self.extend_text(&mut characters, &pattern.piece, place)?;
        let mut text = String::from_iter(&characters);
        if self.recipe.order == Order::Mirrored {
            mirror(&mut characters);
            let palindrome = String::from_iter(characters);
            if pattern.matches(&palindrome, &self.bindings) {
                text = palindrome;
            }
        }
        self.take_room(text.len(), place)?;
        Ok(text)
    }

    fn extend_text(
        &mut self,
        text: &mut Vec<char>,
        piece: &Piece,
        place: Place,
    ) -> Result<(), Stop> {
        match piece {
            Piece::Character(alphabet) => text.push(self.character(alphabet)),
            Piece::Sequence(parts) => {
                for part in parts {
                    self.extend_text(text, part, place)?;
                }
            }
            Piece::Choice(options) => {
                let option = match self.recipe.values {
                    Values::Simplest | Values::Least if self.scatter == 0 => 0,
                    _ => self.random.index(options.len()),
                };
                self.extend_text(text, &options[option], place)?;
            }
            Piece::Repeat(repeat) => {
                let (part, count) = &**repeat;
                let is_optional = count.range(&self.bindings) == Some(0..=1);
                let times = match self.recipe.values {
                    Values::Simplest | Values::Greatest => self.count(count)?,
                    // `-?` is a choice rather than a size: large inputs need both forms too.
                    _ if is_optional => self.random.index(2),
                    _ => self.count(count)?,
                };
                // A character is quicker to draw than a number, so four count as one draw.
                self.spend_draws(1 + times / 4, place)?;
                for _ in 0..times {
                    self.extend_text(text, part, place)?;
                }
            }
        }
        if text.len() > self.room.bytes { Err(Stop::TooLarge(place)) } else { Ok(()) }
    }

    fn character(&mut self, alphabet: &Alphabet) -> char {
        let drawn = &alphabet.drawn[..];
        if drawn.len() == 1 {
            return drawn[0];
        }
        let kind = match self.recipe.values {
            _ if self.scatter > 0 => return self.random.pick(drawn),
            Values::Mixed => {
                self.random.pick(&[Values::Uniform, Values::Extreme, Values::Constants])
            }
            kind => kind,
        };
        let mut fixed_random = Random::new(self.recipe.seed);
        match kind {
            Values::Simplest | Values::Least => drawn[0],
            Values::Greatest => drawn.iter().copied().rfind(|&it| it != ' ').unwrap_or(drawn[0]),
            Values::Equal => fixed_random.pick(drawn),
            Values::Few | Values::Related => {
                let few = [drawn[0], fixed_random.pick(drawn), fixed_random.pick(&alphabet.edges)];
                self.random.pick(&few)
            }
            Values::Extreme | Values::Round => self.random.pick(&alphabet.edges),
            // A map that is nearly empty, in which paths exist and regions are large.
            Values::Magnitudes | Values::Squares if !self.random.one_in(8) => drawn[0],
            Values::Constants => self.hinted_character(alphabet),
            _ if alphabet.contains(' ') && self.random.one_in(5) => ' ',
            Values::Uniform if !self.recipe.seed.is_multiple_of(3) => {
                let reach = usize::try_from(self.recipe.reach).unwrap_or(usize::MAX);
                self.random.pick(&drawn[..=reach.min(drawn.len() - 1)])
            }
            _ => self.random.pick(drawn),
        }
    }

    /// Copies pieces of the programs' string constants, so that `"aeiou"` yields each vowel and
    /// `"abc"` yields that substring.
    fn hinted_character(&mut self, alphabet: &Alphabet) -> char {
        if self.copied.is_empty() && !self.hinted_texts.is_empty() && !self.random.one_in(3) {
            let text = &self.hinted_texts[self.random.index(self.hinted_texts.len())];
            self.copied =
                text.chars().filter(|&it| alphabet.contains(it) && !it.is_control()).collect();
            if !self.copied.is_empty() && self.random.one_in(2) {
                self.copied.drain(..self.random.index(self.copied.len()));
            }
        }
        let copied = self.copied.pop_front().filter(|&it| alphabet.contains(it));
        copied.unwrap_or_else(|| self.random.pick(&alphabet.drawn))
    }
}
