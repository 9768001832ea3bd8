//! One pupil's own copy of an answer problem.

use kletka_kit::{Choices, Message, Picture};

use crate::{CheckError, Logic, Problem};

pub struct Variant {
    pub input: String,
    logic: &'static dyn Logic,
}

impl Problem {
    /// `None` unless this is an answer problem with a generator. A seed always gives one variant.
    pub fn variant(&self, seed: u64) -> Option<Variant> {
        let logic = self.logic?;
        Some(Variant {
            input: logic.generate(self.variant_size?, &mut Choices::seeded(seed)),
            logic,
        })
    }
}

impl Variant {
    pub fn picture(&self) -> Option<Picture> {
        self.logic.draw_input(&self.input)
    }

    /// Judges what a pupil typed. The reason gives the answer away, so it is for staff only.
    pub fn check(&self, typed: &str) -> Result<(), CheckError> {
        let answer = self.answer().map_err(CheckError::BadInput)?;
        self.logic.check(&self.input, &answer, typed)
    }

    pub fn answer(&self) -> Result<String, Message> {
        self.logic.solve(&self.input)
    }
}
