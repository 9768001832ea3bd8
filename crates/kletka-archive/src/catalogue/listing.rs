//! Lists of problems, as one viewer sees them.

use kletka_kit::Message;
use kletka_problem::{Kind, Localized};
use tokio::sync::RwLockReadGuard;

use super::index::Contents;
use super::order;
use super::selection::{Selected, Selection};
use super::topics::{is_topic, topic_of};
use super::{Band, Difficulty, Item, MAX_PAGE_SIZE, Menu, ProblemQuery, Sort, Start};
use crate::ratings::{Levels, MIN_OBSERVATIONS_FOR_FINAL_RATING};
use crate::standings::Standings;
use crate::text::fold;
use crate::{Archive, Error, Page, Result, Standing, Viewer};

#[derive(Clone, Debug)]
pub struct ProblemEntry {
    pub slug: String,
    pub number: Option<u32>,
    pub kind: Kind,
    pub title: Localized<String>,
    /// The start of the statement, as plain text. Only the list and the problem's page fill it in.
    pub opening: Localized<String>,
    pub tags: Vec<String>,
    /// The first unit that lists this problem. Only for built-in problems.
    pub unit: Option<String>,
    pub rating: Option<u32>,
    /// True if too few pupils have tried the problem for its rating to be reliable.
    pub provisional: bool,
    pub difficulty: Option<Difficulty>,
    pub accepted: u64,
    pub rejected: u64,
    pub hidden: bool,
    pub standing: Standing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub code_level: Option<u32>,
    pub answer_level: Option<u32>,
    pub solved: usize,
    /// Tried and not solved yet.
    pub tried: usize,
}

/// A page of the list, with what was read to make it.
struct Listing<'a> {
    page: Page<ProblemEntry>,
    standings: Standings,
    contents: RwLockReadGuard<'a, Contents>,
}

impl Contents {
    pub(crate) fn entry(&self, item: &Item, standing: Standing) -> ProblemEntry {
        let card = &item.details.card;
        ProblemEntry {
            slug: item.details.slug.clone(),
            number: card.number,
            kind: item.kind,
            title: card.title.clone(),
            opening: Localized::default(),
            tags: card.tags.clone(),
            unit: card.place.as_ref().map(|place| place.unit.clone()),
            rating: item.rating,
            provisional: item.rating.is_some()
                && item.observations < MIN_OBSERVATIONS_FOR_FINAL_RATING,
            difficulty: self.difficulty(item),
            accepted: item.accepted,
            rejected: item.rejected,
            hidden: item.hidden,
            standing,
        }
    }
}

impl Item {
    fn has_tag(&self, wanted: &str) -> bool {
        let tags = &self.details.card.tags;
        match is_topic(wanted) {
            true => tags.iter().any(|tag| topic_of(tag) == wanted),
            false => tags.iter().any(|tag| tag == wanted),
        }
    }

    fn is_among(&self, library_slugs: &[String]) -> bool {
        self.details.library_slug().is_some_and(|own| library_slugs.iter().any(|slug| slug == own))
    }

    #[inline]
    fn matches_filters(&self, query: &ProblemQuery) -> bool {
        query.kind.is_none_or(|kind| kind == self.kind)
            && query.band.is_none_or(|band| band == Band::of(self.rating))
            && query.tag.as_ref().is_none_or(|tag| self.has_tag(tag))
    }

    /// Whether `search`, already normalised by [`fold`], is this problem's number or whole title.
    fn is_named(&self, search: &str) -> bool {
        let card = &self.details.card;
        card.number.is_some_and(|number| search.parse() == Ok(number))
            || [&card.title.ru, &card.title.en].into_iter().flatten().any(|it| fold(it) == search)
    }
}

impl Archive {
    pub async fn problems(
        &self,
        viewer: &Viewer,
        query: &ProblemQuery,
    ) -> Result<Page<ProblemEntry>> {
        Ok(self.listing(viewer, query).await?.page)
    }

    pub async fn problems_with_menu(
        &self,
        viewer: &Viewer,
        query: &ProblemQuery,
    ) -> Result<(Page<ProblemEntry>, Menu)> {
        let Listing { page, standings, contents } = self.listing(viewer, query).await?;
        Ok((page, self.menu_of(viewer, &standings, &contents)))
    }

    async fn listing(&self, viewer: &Viewer, query: &ProblemQuery) -> Result<Listing<'_>> {
        if !(1..=MAX_PAGE_SIZE).contains(&query.limit) {
            let message = Message::new("archive-bad-limit").with("most", MAX_PAGE_SIZE);
            return Err(Error::invalid(message));
        }
        // People paste numbers with `№` or `#`, and titles with their quotes.
        let search = fold(&query.search.replace(['№', '#', '«', '»', '"'], " "));
        let found = self.search(&search).await?;
        let levels = async {
            match query.sort {
                Sort::Suitable => self.levels(viewer).await,
                _ => Ok(Levels::default()),
            }
        };
        let (standings, levels) = tokio::try_join!(self.standings(viewer), levels)?;
        let contents = self.contents().await?;
        let unit = query.unit.as_ref().map(|slug| self.problems_of_unit(slug));
        let mut selection = match &query.start {
            Start::Page(number) => Selection::of_page(*number, query.limit),
            Start::Cursor(cursor) => {
                Selection::after(order::read_cursor(query.sort, cursor)?, query.limit)
            }
        };
        for item in &contents.items {
            let solved = standings.is_solved(item.id);
            if item.is_visible_to(viewer)
                && item.matches_filters(query)
                && unit.is_none_or(|unit| item.is_among(unit))
                && !(query.unsolved && solved)
                && found.as_ref().is_none_or(|found| found.contains(&item.id))
            {
                let mut key = order::key(query.sort, item, solved, &levels);
                if found.is_some() && query.sort == Sort::Suitable && item.is_named(&search) {
                    key.0 -= order::ORDINARY;
                }
                selection.offer(key, item);
            }
        }
        let Selected { shown, offset, total } = selection.finish();
        let entries = shown.iter().map(|(_, item)| ProblemEntry {
            opening: self.opening(&item.details),
            ..contents.entry(item, standings.of(item.id))
        });
        let last = shown.last().filter(|_| offset + shown.len() < total);
        let page = Page {
            next_cursor: last.map(|&(key, _)| order::write_cursor(query.sort, key)),
            ..Page::new(entries.collect(), offset, query.limit, total)
        };
        Ok(Listing { page, standings, contents })
    }

    /// The library slugs of the problems in a built-in unit.
    fn problems_of_unit(&self, slug: &str) -> &[String] {
        let mut units = self.library.courses().iter().flat_map(|course| &course.units);
        units.find(|unit| unit.slug == slug).map_or(&[], |unit| &unit.problems)
    }

    /// What to solve after `slug`: the most suitable unsolved problem. A pupil with no level yet
    /// continues in teaching order. Others get a problem of the same kind, if any is left.
    pub async fn next_problem(&self, viewer: &Viewer, slug: &str) -> Result<Option<ProblemEntry>> {
        let standings = self.standings(viewer).await?;
        let levels = self.levels(viewer).await?;
        // Look it up as the operator: the pupil may no longer have access to the problem.
        let (contents, last) = self.find(&Viewer::Operator, slug).await?;
        let is_candidate =
            |item: &&Item| !item.hidden && item.id != last.id && !standings.is_solved(item.id);
        let next = contents.items.iter().filter(is_candidate).min_by_key(|item| {
            let is_detour = match levels.suitable_rating(last.kind) {
                Some(_) => item.kind != last.kind,
                None => item.position < last.position,
            };
            (is_detour, order::key(Sort::Suitable, item, false, &levels))
        });
        Ok(next.map(|item| contents.entry(item, standings.of(item.id))))
    }

    pub async fn profile(&self, viewer: &Viewer) -> Result<Profile> {
        viewer.require_person()?;
        let levels = self.levels(viewer).await?;
        let (solved, tried) = self.standings(viewer).await?.counts();
        let (code_level, answer_level) = (levels.of(Kind::Code), levels.of(Kind::Answer));
        Ok(Profile { code_level, answer_level, solved, tried })
    }
}
