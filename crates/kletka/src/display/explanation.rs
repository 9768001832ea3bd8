//! Why a program failed: the grids side by side, the line of the source, and the hints.

use kletka_judge::{Counterexample, Verdict};
use kletka_kit::{Message, Picture};
use kletka_render::terminal::{BAD, Block, QUIET, harmless, indented, picture, styled};
use kletka_render::{CounterexampleView, ExplanationView, phrase};

use super::Screen;

const MAX_EXCERPT_LINES: usize = 20;
const MAX_EXCERPT_CHARS: usize = 60;
/// How many lines of the source are shown on either side of the one at fault.
const NEARBY_LINES: usize = 2;

/// The drawings of a counterexample. Empty for reports from a site's API, which sends none.
#[derive(Clone, Copy, Default)]
pub struct Pictures<'a> {
    input: Option<&'a Picture>,
    expected: Option<&'a Picture>,
    actual: Option<&'a Picture>,
}

impl<'a> From<&'a Counterexample> for Pictures<'a> {
    fn from(found: &'a Counterexample) -> Self {
        Self {
            input: found.input_picture.as_ref(),
            expected: found.expected_picture.as_ref(),
            actual: found.actual_picture.as_ref(),
        }
    }
}

impl Screen {
    /// Each part starts with a blank line, so that it can follow a report.
    pub fn explanation(self, why: &ExplanationView, pictures: Pictures, source: &str) -> String {
        let mut text = String::new();
        if let Some(found) = &why.counterexample {
            text += &format!("\n{}", self.heading("cli-counterexample"));
            text += &self.paragraph("  ", &found.message);
            text += &self.comparison(found, pictures);
        }
        // What was tried, if the search for a failing input or for the line at fault found none.
        if let Some(search) = &why.search {
            text += &format!("\n{}", self.paragraph("", search));
        }
        if let Some(line) = why.line {
            text += &format!("\n{}", self.heading("cli-the-line"));
            text += &self.paragraph("  ", why.line_message.as_deref().unwrap_or_default());
            text += &self.source_lines(source, line, NEARBY_LINES);
        }
        for hint in &why.hints {
            text += &format!("\n{}{}", self.heading("cli-hint"), self.paragraph("  ", &hint.text));
            if let Some(line) = hint.line.filter(|&line| Some(line) != why.line) {
                text += &self.source_lines(source, line, 0);
            }
        }
        text
    }

    /// The input, a right answer and the wrong one, after a blank line.
    pub fn comparison(self, found: &CounterexampleView, pictures: Pictures) -> String {
        let width = self.width.saturating_sub(2);
        let as_drawing = |drawing: Option<&Picture>| {
            let block = picture(self.locale, drawing?, width);
            (block.width() <= width).then_some(block)
        };
        let as_text = |text: &str| match text.trim() {
            "" => Block::excerpt(&phrase(self.locale, "cli-nothing"), 1, MAX_EXCERPT_CHARS),
            _ => Block::excerpt(text, MAX_EXCERPT_LINES, MAX_EXCERPT_CHARS.min(width)),
        };
        let titled = |block: Block, title: Message| block.titled(&self.words(&title));
        // The input is written out even if it is drawn, so that it can be copied.
        let mut inputs = vec![titled(as_text(&found.input), Message::new("cli-input"))];
        inputs.extend(as_drawing(pictures.input).map(|block| block.titled("")));
        let is_silent_crash =
            found.verdict != Verdict::WrongAnswer.code() && found.actual.trim().is_empty();
        // Draw a wrong answer only if some cell is marked, or the drawing could hide the mistake.
        // Marks are shown as brackets, so an output that contains `[` is not drawn either.
        let is_marked = |drawing: &Picture| drawing.boards.iter().any(|it| !it.marks.is_empty());
        let is_drawn = found.verdict != Verdict::WrongAnswer.code()
            || pictures.actual.is_some_and(is_marked) && !found.actual.contains('[');
        let pictures = if is_drawn { pictures } else { Pictures::default() };
        let answers = [
            (pictures.expected, &found.expected, Message::new("cli-right-answer")),
            (pictures.actual, &found.actual, Message::new("cli-your-answer")),
        ];
        let answers = answers.into_iter().take(if is_silent_crash { 1 } else { 2 });
        let answers = answers.map(|(drawing, text, title)| {
            titled(as_drawing(drawing).unwrap_or_else(|| as_text(text)), title)
        });
        let halves = [Block::flow(inputs, width), Block::flow(answers, width)];
        format!("\n{}", indented(&Block::flow(halves, width).to_string()))
    }

    fn source_lines(self, source: &str, marked: u32, nearby: usize) -> String {
        let marked = marked as usize;
        let digits = (marked + nearby).to_string().len();
        let lines =
            (1_usize..).zip(source.lines()).filter(|(number, _)| number.abs_diff(marked) <= nearby);
        let line = |(number, text): (usize, &str)| {
            let text: String =
                harmless(text).chars().take(self.width.saturating_sub(digits + 7)).collect();
            match number == marked {
                true => format!("  {}\n", styled(BAD, &format!("> {number:digits$} │ {text}"))),
                false => format!("    {} {text}\n", styled(QUIET, &format!("{number:digits$} │"))),
            }
        };
        lines.map(line).collect()
    }
}
