//! The code of one problem.

use crate::{Board, Choices, Message, Picture, Plan, Reader, compare};

pub trait Task {
    type Input;

    /// Whether more than one answer can be right. Such a task has a [`Self::check`] of its own.
    const MANY_ANSWERS: bool = false;

    /// Reads an input and enforces every limit and promise of the statement.
    fn read(reader: &mut Reader) -> Result<Self::Input, Message>;

    /// A right answer, ending in a line break.
    fn solve(input: &Self::Input) -> String;

    /// Judges `output`, which is hostile. `answer` is a right one.
    fn check(_input: &Self::Input, answer: &str, output: &str) -> Result<(), Message> {
        compare::tokens(answer, output)
    }

    /// A valid input, whatever `choices` gives, even zeros for ever.
    ///
    /// `size` is 1 or more and bounds the side of the grid, or whatever plays its part; the task
    /// brings it within its own limits. Simpler choices should give a shorter input.
    fn generate(size: i32, choices: &mut Choices) -> String;

    /// The secret tests. A problem that is answered by hand has none.
    fn plan(_tests: &mut Plan) {}

    /// How an input is best seen. Called only for small ones.
    fn draw_input(input: &Self::Input) -> Option<Picture>;

    /// How an output, right or hostile, is best seen.
    ///
    /// The cells of a [`Message`] from [`Self::check`] are marked on the last board.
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
