//! Checks the answer that a pupil typed.

use kletka_kit::Message;

use crate::{CheckError, Checker, Problem, Variant};

/// The ruling on one part of a typed answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PartRuling {
    Right,
    Rejected(CheckError),
}

impl Problem {
    /// Splits an answer into its parts, which are its lines if the problem has several. The error
    /// says that their number is wrong.
    pub fn answer_parts<'a>(&self, answer: &'a str) -> Result<Vec<&'a str>, Message> {
        if !self.has_answer_parts {
            return Ok(vec![answer]);
        }
        let lines: Vec<_> = answer.lines().filter(|line| !line.trim().is_empty()).collect();
        if lines.len() != self.groups.len() {
            let fault = Message::new("answers-part-count").with("expected", self.groups.len());
            return Err(fault.with("found", lines.len()));
        }
        Ok(lines)
    }

    /// A ruling for each of [`Self::answer_parts`], against the answer of `variant` (the input
    /// generated for this pupil) or, without one, against any of [`Self::answers`].
    /// The reasons give the answer away, so they are for staff only.
    pub fn check_typed(
        &self,
        variant: Option<&Variant>,
        typed: &str,
    ) -> Result<Vec<PartRuling>, Message> {
        if let (Checker::Native(checker), Some(variant)) = (&self.checker, variant) {
            let fault = checker.check(&variant.input, &variant.answer, typed).err();
            return Ok(vec![fault.map_or(PartRuling::Right, PartRuling::Rejected)]);
        }
        let answers = variant.map_or(&self.answers[..], |it| std::slice::from_ref(&it.answer));
        let answers: Vec<_> =
            answers.iter().map(|answer| self.answer_parts(answer)).collect::<Result<_, _>>()?;
        let ruling = |(index, typed): (usize, &str)| {
            if answers.iter().any(|parts| is_same(parts[index], typed)) {
                return PartRuling::Right;
            }
            let right = answers.first().map_or("", |parts| parts[index].trim());
            let reason = Message::new("answers-expected").quoting("answer", right);
            PartRuling::Rejected(CheckError::WrongOutput(reason))
        };
        Ok(self.answer_parts(typed)?.into_iter().enumerate().map(ruling).collect())
    }
}

/// Blanks and letter case do not matter. A typed comma may stand for a blank or a decimal point.
fn is_same(right: &str, typed: &str) -> bool {
    let words = |text: &str| -> Vec<String> {
        text.split_whitespace().map(|word| word.to_lowercase().replace('ё', "е")).collect()
    };
    let readings = [typed.to_owned(), typed.replace([',', ';'], " "), typed.replace(',', ".")];
    readings.iter().any(|reading| words(reading) == words(right))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_may_be_typed_in_any_usual_way() {
        for (right, typed, is_right) in [
            ("12 34\n", " 12,34 ", true),
            ("12 34", "12;\r\n34", true),
            ("1.5", "1,5", true),
            ("Ёж", "еж", true),
            ("12 34", "1234", false),
            ("1234", "12,34", false),
            ("a, b", "a b", false),
            ("0", "", false),
        ] {
            assert_eq!(is_same(right, typed), is_right, "{typed}");
        }
    }
}
