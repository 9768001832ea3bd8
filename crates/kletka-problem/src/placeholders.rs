//! Puts a variant's values into a problem's texts, in place of `{{a}}`, `{{a[3]}}` and `{{input}}`.

use std::borrow::Cow;

use crate::Problem;

const WHOLE_INPUT_PLACEHOLDER: &str = "input";
/// These mark the places of examples.
const EXAMPLE_MARKS: [&str; 2] = ["nextsample", "remainingsamples"];

impl Problem {
    /// The problem as the owner of the variant with this input reads it. A reader who has no
    /// variant gets the names themselves, so the text still reads as a general statement.
    pub fn with_values(&self, variant_input: Option<&str>) -> Cow<'_, Self> {
        if !self.has_variants() || self.texts().all(|text| placeholders(text).is_empty()) {
            return Cow::Borrowed(self);
        }
        let value = self.value_finder(variant_input);
        let mut problem = self.clone();
        let statements = [&mut problem.statement.ru, &mut problem.statement.en];
        let editorials = [&mut problem.editorial.ru, &mut problem.editorial.en];
        let editorials = editorials.into_iter().flatten();
        let help = editorials.flat_map(|it| it.hints.iter_mut().chain([&mut it.text]));
        for text in statements.into_iter().flatten().chain(help) {
            *text = filled(text, &value);
        }
        Cow::Owned(problem)
    }

    /// Whether the statement or the data file gives pupils their variant. If neither does, the page
    /// has to show the input beside the statement.
    pub fn presents_variant(&self) -> bool {
        let value = self.value_finder(None);
        let mut quoted = self.statement.values().flat_map(|text| placeholders(text));
        self.data_file.is_some() || quoted.any(|(_, reference)| value(reference).is_some())
    }

    /// The first placeholder for which this input has no value.
    pub fn unfilled_placeholder(&self, variant_input: &str) -> Option<&str> {
        let value = self.value_finder(Some(variant_input));
        let references = self.texts().flat_map(|text| placeholders(text));
        references.map(|(_, reference)| reference).find(|reference| value(reference).is_none())
    }

    fn texts(&self) -> impl Iterator<Item = &String> {
        let help = self.editorial.values().flat_map(|it| it.hints.iter().chain([&it.text]));
        self.statement.values().chain(help)
    }

    fn value_finder(&self, variant_input: Option<&str>) -> impl Fn(&str) -> Option<String> {
        let description = self.description.as_deref();
        let parsed = description.zip(variant_input).and_then(|(it, input)| it.read(input).ok());
        move |reference| {
            let name = reference.split('[').next().unwrap_or_default();
            match (description.filter(|it| it.has_name(name)), &parsed) {
                (Some(description), Some(parsed)) => description.named_value(parsed, reference),
                (Some(_), None) => Some(reference.to_owned()),
                (None, _) if reference == WHOLE_INPUT_PLACEHOLDER => {
                    Some(variant_input.map_or("…", str::trim_end).to_owned())
                }
                (None, _) => None,
            }
        }
    }
}

/// The text with each placeholder's own name in its place, for a summary that everybody sees.
pub fn with_placeholder_names(text: &str) -> String {
    filled(text, |reference| Some(reference.to_owned()))
}

/// The position of each `{{reference}}`, and the reference. In `2^{{{n}}}` it is the innermost pair.
fn placeholders(text: &str) -> Vec<(usize, &str)> {
    let is_reference_char = |letter: char| letter.is_alphanumeric() || "_[]".contains(letter);
    let mut found = Vec::new();
    for (start, _) in text.match_indices('{') {
        let Some(rest) = text[start..].strip_prefix("{{") else { continue };
        let (reference, after) =
            rest.split_at(rest.find(|it| !is_reference_char(it)).unwrap_or(rest.len()));
        let is_name = reference.starts_with(char::is_alphabetic);
        if is_name && after.starts_with("}}") && !EXAMPLE_MARKS.contains(&reference) {
            found.push((start, reference));
        }
    }
    found
}

fn filled(text: &str, value: impl Fn(&str) -> Option<String>) -> String {
    let (mut result, mut copied) = (String::new(), 0);
    for (start, reference) in placeholders(text) {
        if let Some(value) = value(reference) {
            result.extend([&text[copied..start], &value]);
            copied = start + reference.len() + "{{}}".len();
        }
    }
    result + &text[copied..]
}

#[cfg(test)]
mod tests {
    use kletka_input::Description;

    use super::*;
    use crate::{Kind, Locale};

    #[test]
    fn values_take_the_places_of_their_names() {
        let mut problem = Problem { kind: Kind::Answer, ..Problem::default() };
        let description = "n: 2..2, s: /[{}n]{5}/\na[n]: 0..9\nrepeat n: x: 0..9, y: 0..9";
        problem.set_description(Description::parse(description).unwrap());
        let input = "2 {{n}}\n7 8\n1 2\n3 4\n";
        for (text, own, general) in [
            ("$2^{{{n}}}$, \\frac{{k}}{2}", "$2^{2}$, \\frac{{k}}{2}", "$2^{n}$, \\frac{{k}}{2}"),
            ("{{a}} и {{a[2]}}", "7 8 и 8", "a и a[2]"),
            ("{{x}}; {{y[1]}}", "1\n3; 2", "x; y[1]"),
            ("{{s}} {{a[0]}} {{a[3]}} {{n", "{{n}} {{a[0]}} {{a[3]}} {{n", "s a[0] a[3] {{n"),
            ("{{input}}{{nextsample}}", "2 {{n}}\n7 8\n1 2\n3 4{{nextsample}}", "…{{nextsample}}"),
        ] {
            problem.statement.en = Some(text.to_owned());
            assert_eq!(problem.with_values(Some(input)).statement.text(Locale::En), own);
            assert_eq!(problem.with_values(None).statement.text(Locale::En), general);
        }
    }
}
