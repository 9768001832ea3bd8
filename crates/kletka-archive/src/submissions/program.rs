//! The checks that a program passes before it is queued, to be judged or only run.

use kletka_judge::Source;
use kletka_kit::Message;
use kletka_problem::Problem;

use super::MAX_SOURCE_BYTES;
use crate::text::one_line;
use crate::{Archive, Error, Result};

const MAX_FILENAME_CHARS: usize = 100;

#[derive(Clone, Debug, Default)]
pub struct Program {
    /// If `None`, it follows from the file's name.
    pub language: Option<String>,
    pub filename: Option<String>,
    /// In any encoding.
    pub source: Vec<u8>,
}

pub(crate) struct Screened {
    pub language: String,
    pub filename: Option<String>,
    pub source: Source,
}

/// The last part of a path, fit to be a download's name. A long one keeps its end.
fn safe_filename(path: &str) -> Option<String> {
    let name = one_line(path.rsplit(['/', '\\']).next()?);
    let extra = name.chars().count().saturating_sub(MAX_FILENAME_CHARS);
    let name: String = name.chars().skip(extra).collect();
    Some(name).filter(|name| !name.trim_matches('.').is_empty())
}

impl Archive {
    pub(crate) async fn screen(&self, problem: &Problem, program: &Program) -> Result<Screened> {
        if program.source.len() > MAX_SOURCE_BYTES {
            return Err(Error::too_large("archive-large-source", MAX_SOURCE_BYTES));
        }
        let filename = program.filename.as_deref().and_then(safe_filename);
        let source =
            Source::screen(&program.source, filename.as_deref()).map_err(Error::invalid)?;

        let mut offered = self.languages().await?;
        offered.retain(|it| problem.languages.is_empty() || problem.languages.contains(&it.id));
        let (found, refusal) = match program.language.as_deref().filter(|id| !id.is_empty()) {
            Some(id) => (
                offered.iter().find(|language| language.id == id),
                Message::new("archive-bad-language").quoting("language", id),
            ),
            None => {
                let extension = filename.as_deref().and_then(|name| name.rsplit_once('.'));
                let extension = extension.map(|(_, extension)| extension.to_lowercase());
                let found = extension.and_then(|it| {
                    offered.iter().find(|language| language.extensions.contains(&it))
                });
                (found, Message::new("archive-no-language"))
            }
        };
        let Some(language) = found else {
            let ids: Vec<_> = offered.iter().map(|language| language.id.as_str()).collect();
            return Err(Error::invalid(match ids[..] {
                [] => Message::new("archive-no-languages"),
                _ => refusal.with("choices", ids.join(", ")),
            }));
        };
        Ok(Screened { language: language.id.clone(), filename, source })
    }
}
