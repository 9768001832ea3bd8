//! The pieces of code in a lesson. A piece is a run of fenced blocks: the same program in one or
//! more languages, then an optional `input` block and an `output` block. A program for the Robot
//! is followed by the `field` that it starts on.

use std::iter::Peekable;

use kletka_problem::{Locale, language_of};

use super::Context;
use super::parts::{Part, parsed};

/// The labels (after the opening fence) of blocks that hold no program.
const TEXT_LABELS: [&str; 5] = ["", "text", "field", "input", "output"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Piece {
    /// At least one.
    pub programs: Vec<PieceProgram>,
    pub field: Option<String>,
    pub input: Option<String>,
    pub output: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PieceProgram {
    /// A language's id.
    pub language: String,
    pub source: String,
}

impl Piece {
    /// Whether it is a whole program. Any other piece is a fragment, which is only shown.
    pub fn is_runnable(&self) -> bool {
        self.output.is_some() || self.field.is_some()
    }

    /// Falls back on the first program.
    pub fn program_in(&self, language: &str) -> &PieceProgram {
        self.programs.iter().find(|it| it.language == language).unwrap_or(&self.programs[0])
    }
}

/// Every piece of a lesson, in order.
pub fn pieces(text: &str) -> Vec<Piece> {
    let mut parts =
        parsed(text, &Context::new(Locale::En)).unwrap_or_default().into_iter().peekable();
    let mut pieces = Vec::new();
    loop {
        match take_piece(&mut parts) {
            Some(piece) => pieces.push(piece),
            None if parts.next().is_none() => return pieces,
            None => {}
        }
    }
}

/// Takes the piece that starts here, if one does.
pub(super) fn take_piece<'a>(
    parts: &mut Peekable<impl Iterator<Item = Part<'a>>>,
) -> Option<Piece> {
    let mut take_if = |is_wanted: &dyn Fn(&str) -> bool| {
        let is_block =
            |part: &Part| matches!(part, Part::Code { language, .. } if is_wanted(language));
        match parts.next_if(is_block)? {
            Part::Code { language, text } => Some((language, text)),
            _ => None,
        }
    };
    let mut programs: Vec<PieceProgram> = Vec::new();
    while let Some((label, source)) = take_if(&|label| {
        !TEXT_LABELS.contains(&label) && programs.iter().all(|it| it.language != language_id(label))
    }) {
        programs.push(PieceProgram { language: language_id(&label).to_owned(), source });
    }
    if programs.is_empty() {
        return None;
    }
    let field = take_if(&|label| label == "field").map(|(_, text)| text);
    let input = take_if(&|label| label == "input").map(|(_, text)| text);
    let output = take_if(&|label| label == "output").map(|(_, text)| text);
    Some(Piece { programs, field, input, output })
}

/// Authors also label a block with a file's extension, such as `py` or `c++`.
fn language_id(label: &str) -> &str {
    language_of(&format!("program.{label}")).unwrap_or(label)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_piece_ends_at_its_output_at_prose_or_at_a_language_that_it_has() {
        let block = |label| match label {
            "prose" => "Words.\n\n".to_owned(),
            _ => format!("```{label}\n{label}\n```\n\n"),
        };
        let labels = "py pascal C++ input output python output python python prose cpp text output";
        let shape = |piece: Piece| {
            let languages = piece.programs.into_iter().map(|program| program.language + "\n");
            let parts: String = languages.chain(piece.input).chain(piece.output).collect();
            parts.trim_end().replace('\n', " ")
        };
        let found = pieces(&labels.split(' ').map(block).collect::<String>());
        assert_eq!(
            found.into_iter().map(shape).collect::<Vec<_>>(),
            ["python pascal cpp input output", "python output", "python", "python", "cpp"]
        );
    }
}
