//! Makes a problem's validator, solver, checker, generator and drawer from a [`Task`] that is
//! written in Rust and compiled in.

use std::marker::PhantomData;
use std::sync::Arc;

use kletka_kit::{Choices, Message, Picture, Plan, Recipe, Task};

use crate::{
    CheckError, Checker, Drawer, Generator, InputFormat, InputGenerator, Model, OutputChecker,
    Problem, Solver,
};

/// A longer input would make a picture that nobody can read.
const MAX_DRAWN_INPUT_BYTES: usize = 4096;

/// A [`Task`] with its input type erased.
pub trait Logic: InputFormat + Solver + OutputChecker + InputGenerator + Drawer {}

pub fn logic_of<T: Task + 'static>() -> Arc<dyn Logic> {
    Arc::new(Native::<T>(PhantomData))
}

impl Problem {
    /// Takes every part from `logic`. `source` is its Rust module, which an export has to carry.
    pub fn set_native_parts(&mut self, logic: Arc<dyn Logic>, source: &'static str) {
        self.input_format = Some(logic.clone());
        self.model = Some(Model::Native(logic.clone()));
        self.checker = Checker::Native(logic.clone());
        self.generator = Some(Generator::Native(logic.clone()));
        self.drawer = Some(logic);
        self.native_source = Some(source);
    }
}

struct Native<T>(PhantomData<fn() -> T>);

impl<T: Task> Logic for Native<T> {}

impl<T: Task> InputFormat for Native<T> {
    fn validate(&self, input: &str) -> Result<(), Message> {
        T::parse(input).map(drop)
    }
}

impl<T: Task> Solver for Native<T> {
    fn solve(&self, input: &str) -> Result<String, Message> {
        T::parse(input).map(|input| T::solve(&input))
    }
}

impl<T: Task> OutputChecker for Native<T> {
    fn check(&self, input: &str, answer: &str, output: &str) -> Result<(), CheckError> {
        let input = T::parse(input).map_err(CheckError::BadInput)?;
        T::check(&input, answer, output).map_err(CheckError::WrongOutput)
    }

    fn many_answers(&self) -> bool {
        T::MANY_ANSWERS
    }
}

impl<T: Task> InputGenerator for Native<T> {
    fn generate(&self, size: i32, choices: &mut Choices) -> String {
        T::generate(size, choices)
    }

    fn recipes(&self) -> Vec<Recipe> {
        let mut plan = Plan::default();
        T::plan(&mut plan);
        plan.into_recipes()
    }
}

impl<T: Task> Drawer for Native<T> {
    fn draw_input(&self, input: &str) -> Option<Picture> {
        T::draw_input(&parse_if_drawable::<T>(input)?)
    }

    fn draw_output(&self, input: &str, output: &str) -> Option<Picture> {
        T::draw_output(&parse_if_drawable::<T>(input)?, output)
    }

    fn figure(&self, name: &str) -> Option<Picture> {
        T::figure(name)
    }
}

fn parse_if_drawable<T: Task>(input: &str) -> Option<T::Input> {
    if input.len() > MAX_DRAWN_INPUT_BYTES {
        return None;
    }
    T::parse(input).ok()
}
