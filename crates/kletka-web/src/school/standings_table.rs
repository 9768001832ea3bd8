//! The table of standings. It names no problem and no viewer, so it is drawn once for all who share
//! a ranking and a language.

use std::sync::{Arc, Weak};

use askama::Template;
use kletka_archive::school::{Cell, Format, Freeze, Line, Place, Ranking};
use kletka_problem::Locale;
use parking_lot::Mutex;

use crate::error::Refusal;
use crate::page::Page;

struct CachedTable {
    ranking: Weak<Ranking>,
    locale: Locale,
    is_upsolving: bool,
    html: String,
}

/// A table is evicted once the archive no longer holds its ranking.
static CACHE: Mutex<Vec<CachedTable>> = Mutex::new(Vec::new());

#[derive(Template)]
#[template(path = "school/standings-table.html")]
struct Table<'a> {
    page: &'a Page,
    ranking: &'a Ranking,
    places: Vec<&'a Place>,
    is_icpc: bool,
    is_upsolving: bool,
}

/// One problem's result.
struct Entry {
    tone: &'static str,
    text: String,
    /// The minute at which it was solved.
    minute: Option<i64>,
}

impl Table<'_> {
    fn line(&self, place: &Place) -> &Line {
        &self.ranking.sheet.lines[place.line]
    }

    fn frozen_minutes(&self) -> Option<u32> {
        if let Freeze::On { minutes } = self.ranking.freeze { Some(minutes) } else { None }
    }

    fn entry_in_time(&self, cell: &Cell, solution: Option<(i64, usize)>) -> Entry {
        let points = |points| self.page.decimal(&points);
        let (tone, text) = match (self.is_icpc, solution, cell.points) {
            (false, None, Some(so_far)) if cell.is_undecided && so_far > 0.0 => {
                ("plain", format!("{}?", points(so_far)))
            }
            (_, None, _) if cell.is_undecided => ("plain", "?".to_owned()),
            (_, _, None) => ("", String::new()),
            (true, Some((_, 0)), _) => ("good", "+".to_owned()),
            (true, Some((_, wrong)), _) => ("good", format!("+{wrong}")),
            (true, None, _) => ("bad", "−".to_owned()),
            (false, Some(_), Some(full)) => ("good", points(full)),
            (false, None, Some(0.0)) => ("bad", "0".to_owned()),
            (false, None, Some(part)) => ("warn", points(part)),
        };
        Entry { tone, text, minute: solution.filter(|_| self.is_icpc).map(|(minute, _)| minute) }
    }

    /// `None` unless late work has improved on the result.
    fn upsolved(&self, cell: &Cell) -> Option<Entry> {
        let text = if self.is_icpc {
            (cell.is_solved && !cell.is_solved_in_time()).then(|| "+".to_owned())?
        } else {
            let best = cell.best_points();
            (best > cell.points.unwrap_or(0.0)).then(|| self.page.decimal(&best))?
        };
        Some(Entry { tone: "ink upsolved", text, minute: None })
    }

    fn entries(&self, place: &Place) -> Vec<Entry> {
        let results = self.line(place).cells.iter().zip(&place.solutions);
        let entries = results.map(|(cell, &solution)| {
            let upsolved = self.upsolved(cell).filter(|_| self.is_upsolving);
            upsolved.unwrap_or_else(|| self.entry_in_time(cell, solution))
        });
        entries.collect()
    }
}

fn draw(page: &Page, ranking: &Ranking, is_upsolving: bool) -> Result<String, Refusal> {
    let mut places: Vec<_> = ranking.places.iter().collect();
    if is_upsolving {
        places.retain(|place| place.upsolved_score > 0.0);
        places.sort_by(|a, b| b.upsolved_score.total_cmp(&a.upsolved_score));
    }
    let is_icpc = ranking.sheet.assignment.terms.format == Format::Icpc;
    Ok(Table { page, ranking, places, is_icpc, is_upsolving }.render()?)
}

pub fn render(page: &Page, ranking: &Arc<Ranking>, is_upsolving: bool) -> Result<String, Refusal> {
    let (locale, weak) = (page.locale, Arc::downgrade(ranking));
    let mut cache = CACHE.lock();
    cache.retain(|table| table.ranking.strong_count() > 0);
    let is_wanted = |it: &&CachedTable| {
        it.ranking.ptr_eq(&weak) && it.locale == locale && it.is_upsolving == is_upsolving
    };
    if let Some(table) = cache.iter().find(is_wanted) {
        return Ok(table.html.clone());
    }
    let html = draw(page, ranking, is_upsolving)?;
    cache.push(CachedTable { ranking: weak, locale, is_upsolving, html: html.clone() });
    Ok(html)
}
