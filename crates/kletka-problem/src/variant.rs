//! One pupil's own copy of an answer problem.

use std::sync::Arc;

use kletka_kit::{Choices, Message, Picture};

use crate::{CheckError, Checker, Drawer, Model, OutputChecker, Problem, Solver};

pub struct Variant {
    pub input: String,
    solver: Arc<dyn Solver>,
    checker: Arc<dyn OutputChecker>,
    drawer: Option<Arc<dyn Drawer>>,
}

impl Problem {
    /// A seed always gives the same variant. Variants are made while a page is served, with no
    /// sandbox, so this is `None` unless the generator, the model and the checker are all native.
    pub fn variant(&self, seed: u64) -> Option<Variant> {
        let (Some(Model::Native(solver)), Checker::Native(checker)) = (&self.model, &self.checker)
        else {
            return None;
        };
        let generator = self.generator.as_ref()?.native()?;
        Some(Variant {
            input: generator.generate(self.variant_size?, &mut Choices::seeded(seed)),
            solver: solver.clone(),
            checker: checker.clone(),
            drawer: self.drawer.clone(),
        })
    }
}

impl Variant {
    pub fn picture(&self) -> Option<Picture> {
        self.drawer.as_ref()?.draw_input(&self.input)
    }

    /// Judges what a pupil typed. The reason gives the answer away, so it is for staff only.
    pub fn check(&self, typed: &str) -> Result<(), CheckError> {
        let answer = self.answer().map_err(CheckError::BadInput)?;
        self.checker.check(&self.input, &answer, typed)
    }

    pub fn answer(&self) -> Result<String, Message> {
        self.solver.solve(&self.input)
    }
}
