//! Statements, editorials and their pictures.

use kletka_kit::Message;
use kletka_problem::{Locale, Problem};

use super::{Exporter, png, tex};
use crate::writer::Names;

const FIGURE_LINK_START: &str = "](figure:";

/// The languages that get a statement. Never empty, because the format requires a statement.
pub fn locales(problem: &Problem) -> Vec<Locale> {
    let is_there = |&l: &Locale| {
        problem.statement.exactly(l).is_some() || problem.statement_pdf.exactly(l).is_some()
    };
    let found: Vec<Locale> = Locale::ALL.into_iter().filter(is_there).collect();
    if found.is_empty() {
        vec![if problem.title.en.is_some() { Locale::En } else { Locale::Ru }]
    } else {
        found
    }
}

impl Exporter<'_> {
    pub(super) fn statement(&mut self) -> Result<(), Message> {
        let problem = self.problem;
        let directory = if self.is_legacy() { "problem_statement" } else { "statement" };
        for locale in locales(problem) {
            let base = format!("{directory}/problem.{}", locale.code());
            let title = problem.title.text(locale);
            match (problem.statement.exactly(locale), problem.statement_pdf.exactly(locale)) {
                (None, Some(pdf)) => self.writer.file(&format!("{base}.pdf"), pdf.read()?)?,
                (text, _) => {
                    let text = text.map_or(title, String::as_str);
                    let text = self.with_pictures(text, directory, locale, self.is_legacy())?;
                    match self.is_legacy() {
                        true => self
                            .writer
                            .file(&format!("{base}.tex"), tex::from_markdown(title, &text))?,
                        false => self.writer.file(&format!("{base}.md"), text)?,
                    }
                }
            }
        }
        // The legacy format has no editorials, and its tools leave the directory alone.
        for locale in Locale::ALL {
            let Some(editorial) = problem.editorial.exactly(locale) else { continue };
            let hints = editorial.hints.join("\n\n---\n\n");
            for (name, text) in [("solution", &editorial.text), ("hints", &hints)] {
                let text = self.with_pictures(text.trim_end(), "solution", locale, false)?;
                if !text.is_empty() {
                    self.writer
                        .file(&format!("solution/{name}.{}.md", locale.code()), text + "\n")?;
                }
            }
        }
        for file in &problem.attachments {
            self.writer.file(&format!("attachments/{}", file.name), file.read()?)?;
        }
        Ok(())
    }

    /// Writes the pictures that a text refers to. Returns the text with links to the written files.
    fn with_pictures(
        &mut self,
        text: &str,
        directory: &str,
        locale: Locale,
        as_png: bool,
    ) -> Result<String, Message> {
        let mut pieces = text.split(FIGURE_LINK_START);
        let mut result = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (name, rest) = piece.split_once(')').unwrap_or((piece, ""));
            let Some(picture) = self.problem.drawer.as_ref().and_then(|drawer| drawer.figure(name))
            else {
                result.extend([FIGURE_LINK_START, piece]);
                continue;
            };
            let file = if as_png {
                format!("{name}.png")
            } else {
                format!("{name}.{}.svg", locale.code())
            };
            let content = if as_png {
                png::draw(&picture)
            } else {
                (self.export.svg)(locale, &picture).into()
            };
            self.writer.file(&format!("{directory}/{file}"), content)?;
            // The PNG font lacks the letters for the boards' captions, so they go into the text.
            let captions =
                picture.boards.iter().filter_map(|board| board.caption.as_ref().filter(|_| as_png));
            let captions: Vec<String> =
                captions.map(|caption| (self.export.say)(locale, caption)).collect();
            if !captions.is_empty() {
                result += &format!(" ({})", crate::tex::escape(&captions.join("; ")).trim_end());
            }
            result += &format!("]({file}){rest}");
        }
        let mut names = Names::default();
        for picture in &self.problem.pictures {
            let name = names.fresh(&picture.name);
            let spellings = [
                format!("<{}>", picture.name),
                picture.name.clone(),
                picture.name.replace(' ', "%20"),
            ];
            let mut is_shown = result.contains(&picture.name);
            for spelling in spellings.map(|spelling| format!("]({spelling}")) {
                is_shown |= result.contains(&spelling);
                result = result.replace(&spelling, &format!("]({name}"));
            }
            if is_shown {
                self.writer.file(&format!("{directory}/{name}"), picture.read()?)?;
            }
        }
        Ok(result)
    }
}
