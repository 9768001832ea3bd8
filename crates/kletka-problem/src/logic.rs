//! A problem's own code, with its input type erased.

use std::marker::PhantomData;

use kletka_kit::{Choices, Message, Picture, Plan, Recipe, Task};

/// See [`Task`] for what each method promises. An `Err(Message)` says why an input is not valid.
pub trait Logic: Send + Sync {
    fn validate(&self, input: &str) -> Result<(), Message>;
    fn solve(&self, input: &str) -> Result<String, Message>;
    fn check(&self, input: &str, answer: &str, output: &str) -> Result<(), CheckError>;
    fn many_answers(&self) -> bool;
    fn generate(&self, size: i32, choices: &mut Choices) -> String;
    fn recipes(&self) -> Vec<Recipe>;
    fn draw_input(&self, input: &str) -> Option<Picture>;
    fn draw_output(&self, input: &str, output: &str) -> Option<Picture>;
    fn figure(&self, name: &str) -> Option<Picture>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CheckError {
    /// The fault of whoever wrote the input, never of the program.
    BadInput(Message),
    WrongOutput(Message),
}

/// The [`Logic`] of a [`Task`] that is compiled into Kletka.
pub struct Native<T>(PhantomData<fn() -> T>);

impl<T> Native<T> {
    pub const LOGIC: Self = Self(PhantomData);
}

/// A longer input would make a picture that nobody can read.
const MAX_DRAWN_INPUT_BYTES: usize = 4096;

impl<T: Task> Native<T> {
    fn drawable(input: &str) -> Option<T::Input> {
        (input.len() <= MAX_DRAWN_INPUT_BYTES).then(|| T::parse(input).ok()).flatten()
    }
}

impl<T: Task> Logic for Native<T> {
    fn validate(&self, input: &str) -> Result<(), Message> {
        T::parse(input).map(drop)
    }

    fn solve(&self, input: &str) -> Result<String, Message> {
        T::parse(input).map(|input| T::solve(&input))
    }

    fn check(&self, input: &str, answer: &str, output: &str) -> Result<(), CheckError> {
        let input = T::parse(input).map_err(CheckError::BadInput)?;
        T::check(&input, answer, output).map_err(CheckError::WrongOutput)
    }

    fn many_answers(&self) -> bool {
        T::MANY_ANSWERS
    }

    fn generate(&self, size: i32, choices: &mut Choices) -> String {
        T::generate(size, choices)
    }

    fn recipes(&self) -> Vec<Recipe> {
        let mut plan = Plan::default();
        T::plan(&mut plan);
        plan.into_recipes()
    }

    fn draw_input(&self, input: &str) -> Option<Picture> {
        T::draw_input(&Self::drawable(input)?)
    }

    fn draw_output(&self, input: &str, output: &str) -> Option<Picture> {
        T::draw_output(&Self::drawable(input)?, output)
    }

    fn figure(&self, name: &str) -> Option<Picture> {
        T::figure(name)
    }
}
