//! The trait that a built-in problem implements: parsing, solving, checking, generating and
//! drawing.

use crate::{Board, Choices, Message, Picture, Plan, Reader, compare};

pub trait Task {
    type Input;

    /// Whether more than one answer can be right. Such a task has a [`Self::check`] of its own.
    const MANY_ANSWERS: bool = false;

    /// Reads an input and checks every limit and guarantee in the statement.
    fn read(reader: &mut Reader) -> Result<Self::Input, Message>;

    /// A right answer, ending in a line break.
    fn solve(input: &Self::Input) -> String;

    /// Checks a program's `output`, which is untrusted and may be any text. `answer` is a right
    /// answer.
    fn check(_input: &Self::Input, answer: &str, output: &str) -> Result<(), Message> {
        compare::tokens(answer, output)
    }

    /// Generates an input, which must be valid for any draws from `choices`, even if all are zero.
    ///
    /// `size` is at least 1. It bounds the grid's height and width, or the problem's equivalent,
    /// and the task must cap it at its own limits. Smaller draws should give a shorter input.
    fn generate(size: i32, choices: &mut Choices) -> String;

    /// The secret tests. A problem that is answered by hand has none.
    fn plan(_tests: &mut Plan) {}

    /// Draws an input. Called only for small inputs.
    fn draw_input(input: &Self::Input) -> Option<Picture>;

    /// Draws an output, which may be the right answer or any text that a program printed.
    ///
    /// The cells of a [`Message`] from [`Self::check`] are marked on the picture's last board.
    fn draw_output(_input: &Self::Input, output: &str) -> Option<Picture> {
        Board::of_words(output).map(Picture::from)
    }

    /// The picture that a statement, editorial or lesson shows as `![…](figure:NAME)`.
    fn figure(_name: &str) -> Option<Picture> {
        None
    }

    /// Reads a whole input.
    fn parse(text: &str) -> Result<Self::Input, Message> {
        let mut reader = Reader::of_input(text);
        let input = Self::read(&mut reader)?;
        reader.finish().map(|()| input)
    }
}
