//! `ru.md` and `en.md`: a problem's title, statement, hints and editorial in one file.

use kletka_problem::{Editorial, Locale, Localized, Problem};

use crate::read::{Reading, statement};

const HINT_HEADINGS: [&str; 4] = ["подсказки", "подсказка", "hints", "hint"];
const EDITORIAL_HEADINGS: [&str; 5] = ["разбор", "решение", "editorial", "solution", "analysis"];

// The indices of a page's sections.
const STATEMENT: usize = 0;
const HINTS: usize = 1;
const EDITORIAL: usize = 2;

#[derive(Debug, Default, PartialEq)]
struct Page {
    title: Option<String>,
    statement: String,
    hints: String,
    editorial: String,
}

pub fn path(locale: Locale) -> String {
    format!("{}.md", locale.code())
}

/// The text of `ru.md` or `en.md` without its title, hints and editorial.
pub fn statement_of_page(page: &str) -> String {
    Page::parse(page).statement
}

/// Fills in the texts that the folder has in no other file. The site saves an edited text to a
/// file of its own, which must win.
pub fn read(reading: &mut Reading, problem: &mut Problem) {
    let pages = Localized::from_fn(|locale| Some(Page::parse(&reading.text(&path(locale))?)));
    problem.title = Localized::from_fn(|locale| {
        problem.title.exactly(locale).cloned().or_else(|| pages.exactly(locale)?.title.clone())
    });
    let mut shown: Vec<&str> = Vec::new();
    if problem.statement.values().next().is_none() {
        problem.statement = Localized::from_fn(|it| Some(pages.exactly(it)?.statement.clone()));
        shown.extend(pages.values().map(|page| page.statement.as_str()));
    }
    if problem.editorial.values().next().is_none() {
        problem.editorial = Localized::from_fn(|locale| pages.exactly(locale)?.editorial());
        shown.extend(pages.values().flat_map(|page| [page.hints.as_str(), &page.editorial]));
    }
    statement::add_pictures(reading, "", &shown, problem);
}

impl Page {
    fn parse(text: &str) -> Self {
        let (title, rest) = statement::split_title(text.trim_start());
        let mut page = Self { title: title.map(str::to_owned), ..Self::default() };
        let (mut section, mut is_code) = (STATEMENT, false);
        let mut sections = [String::new(), String::new(), String::new()];
        for line in rest.lines() {
            is_code ^= line.starts_with("```");
            let heading = line.trim_matches(|it: char| !it.is_alphanumeric()).to_lowercase();
            let is_heading = !is_code && line.trim_start().starts_with('#');
            // Inside the editorial, a `###` heading is a subheading and starts no new section.
            let opens_section = is_heading && (section != EDITORIAL || !line.starts_with("###"));
            if opens_section && HINT_HEADINGS.contains(&heading.as_str()) {
                section = HINTS;
            } else if opens_section && EDITORIAL_HEADINGS.contains(&heading.as_str()) {
                section = EDITORIAL;
            } else {
                sections[section].extend([line, "\n"]);
            }
        }
        [page.statement, page.hints, page.editorial] = sections.map(|it| it.trim().to_owned());
        page
    }

    fn editorial(&self) -> Option<Editorial> {
        if self.hints.is_empty() && self.editorial.is_empty() {
            return None;
        }
        Some(Editorial { hints: statement::split_hints(&self.hints), text: self.editorial.clone() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_spelling_of_a_heading_leaves_the_editorial_in_the_statement() {
        for heading in [
            "## Разбор",
            "# РАЗБОР",
            "### Решение:",
            "## **Editorial**",
            "##Solution",
            " ##\u{a0}Разбор\u{a0}",
        ] {
            let text = format!(
                "\n#\u{a0}Зал\n\nУсловие\n## Hints\nА\n---\nБ\n{heading}\nИдея\n### Решение\nВ"
            );
            let page = Page::parse(&text);
            assert_eq!((page.title.as_deref(), &*page.statement), (Some("Зал"), "Условие"));
            assert_eq!(page.editorial().unwrap().hints, ["А", "Б"]);
            assert_eq!(page.editorial, "Идея\n### Решение\nВ");
        }
    }

    #[test]
    fn a_comment_in_code_is_no_heading() {
        let text = "```python\n# решение\n```";
        assert_eq!(Page::parse(text), Page { statement: text.to_owned(), ..Page::default() });
    }
}
