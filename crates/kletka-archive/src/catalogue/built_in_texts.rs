//! The opening lines and the searchable text of built-in problems. They are computed on first use,
//! so that a site starts without reading any statement.

use std::collections::HashMap;
use std::sync::OnceLock;

use kletka_problem::{Library, Localized};
use kletka_render::markdown;
use parking_lot::Mutex;

use super::card::opening;
use super::index::Details;
use crate::Archive;
use crate::text::fold;

/// Both maps are keyed by the problem's slug in the [`Library`], which may differ from the site's.
#[derive(Default)]
pub(crate) struct BuiltInTexts {
    openings: Mutex<HashMap<String, Localized<String>>>,
    searchable: OnceLock<HashMap<&'static str, String>>,
}

impl BuiltInTexts {
    /// Each problem's searchable text, normalised by [`fold`]. The first call blocks.
    pub fn searchable(&self, library: &dyn Library) -> &HashMap<&'static str, String> {
        self.searchable.get_or_init(|| {
            let units = library.courses().iter().flat_map(|course| &course.units);
            let summaries = units.flat_map(|it| &it.problems).filter_map(|it| library.summary(it));
            let texts = summaries.map(|summary| {
                let names = [summary.aliases, summary.title_ru, summary.title_en];
                let mut parts = names.map(str::to_owned).to_vec();
                parts
                    .extend(library.statement(summary.slug).values().map(|it| markdown::plain(it)));
                (summary.slug, fold(&parts.join(" ")))
            });
            texts.collect()
        })
    }
}

impl Archive {
    /// The start of a problem's statement, as plain text.
    pub(crate) fn opening(&self, details: &Details) -> Localized<String> {
        let Some(slug) = details.library_slug() else { return details.card.opening.clone() };
        let mut known = self.built_in_texts.openings.lock();
        let read = || opening(&self.library.statement(slug));
        known.entry(slug.to_owned()).or_insert_with(read).clone()
    }
}
