//! The list of problems. Its whole state is in the query string, so any view can be shared.

use askama::Template;
use axum::extract::Query;
use kletka_archive::{
    Band, ProblemEntry, ProblemQuery, Sort, Start, TagCount, UnitProgress, kind_code, parse_kind,
};
use kletka_kit::Message;
use kletka_problem::Kind;
use serde::Deserialize;

use crate::error::{Refusal, Reply};
use crate::form::link;
use crate::page::{Page, form_html};
use crate::views::pager::Pager;

const TOPICS_SHOWN: usize = 30;
const TAG_CHOICES: usize = 300;

/// Kept as raw strings, so that one invalid value does not clear the others from the form.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Filters {
    q: String,
    tag: String,
    unit: String,
    kind: String,
    rating: String,
    unsolved: String,
    sort: String,
    page: String,
}

impl Filters {
    fn query(&self) -> Result<ProblemQuery, Refusal> {
        fn given(value: &str) -> Option<&str> {
            Some(value).filter(|value| !value.is_empty())
        }
        let band = given(&self.rating).filter(|&band| band != "any");
        Ok(ProblemQuery {
            search: self.q.clone(),
            tag: given(&self.tag).map(str::to_owned),
            unit: given(&self.unit).map(str::to_owned),
            kind: given(&self.kind).map(parse_kind).transpose()?,
            band: band.map(str::parse).transpose()?,
            unsolved: self.is_unsolved(),
            sort: given(&self.sort).map_or(Ok(Sort::Suitable), str::parse)?,
            start: Start::Page(page_number(&self.page)?),
            ..ProblemQuery::default()
        })
    }

    fn is_unsolved(&self) -> bool {
        !["", "0", "false"].contains(&self.unsolved.as_str())
    }

    fn fields(&self) -> [(&'static str, &str); 8] {
        [
            ("q", &self.q),
            ("tag", &self.tag),
            ("unit", &self.unit),
            ("kind", &self.kind),
            ("rating", &self.rating),
            ("unsolved", &self.unsolved),
            ("sort", &self.sort),
            ("page", &self.page),
        ]
    }

    fn link(&self) -> String {
        link("/problems", &self.fields())
    }

    /// A link to the current list with one parameter changed. Changing a filter resets to page 1.
    fn with(&self, name: &str, value: &str) -> String {
        let changed = self.fields().map(|field| match field.0 {
            known if known == name => (known, value),
            "page" => ("page", ""),
            _ => field,
        });
        link("/problems", &changed)
    }

    fn is_filtered(&self) -> bool {
        self.fields()
            .iter()
            .any(|(name, value)| !["sort", "page"].contains(name) && !value.is_empty())
    }
}

pub fn page_number(typed: &str) -> Result<usize, Refusal> {
    match typed.parse::<u32>() {
        _ if typed.is_empty() => Ok(1),
        Ok(number @ 1..) => Ok(number as usize),
        _ => Err(Refusal::invalid(Message::new("web-error-page").quoting("found", typed))),
    }
}

#[derive(Template)]
#[template(path = "catalogue.html")]
struct Catalogue<'a> {
    page: &'a Page,
    filters: &'a Filters,
    refusal: Option<&'a Refusal>,
    found: Option<&'a kletka_archive::Page<ProblemEntry>>,
    tags: Vec<TagCount>,
    units: Vec<UnitProgress>,
}

impl Catalogue<'_> {
    fn title(&self) -> String {
        let (page, filters) = (self.page, self.filters);
        let unit = self.units.iter().find(|unit| unit.slug == filters.unit);
        let parts = [
            Some(page.t("web-problems").to_string()),
            unit.map(|unit| page.text(&unit.title).to_owned()),
            (!filters.tag.is_empty()).then(|| page.tag(&filters.tag)),
            page.known_phrase(&format!("web-band-{}", filters.rating)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// The description that messengers show in a link preview.
    fn summary(&self) -> String {
        let Some(found) = self.found else { return String::new() };
        let titles: Vec<_> = found.items.iter().take(5).map(|e| self.page.text(&e.title)).collect();
        let count = self.page.t("web-problem-count").with("count", found.total);
        if titles.is_empty() {
            count.to_string()
        } else {
            format!("{count}: {}", titles.join(", "))
        }
    }

    /// The commonest tags, and the chosen one even if no problem has it.
    fn tag_choices(&self) -> Vec<&str> {
        let mut tags: Vec<_> = self.tags.iter().take(TAG_CHOICES).map(|t| t.tag.as_str()).collect();
        let chosen = self.filters.tag.as_str();
        if !chosen.is_empty() && !tags.contains(&chosen) {
            tags.push(chosen);
        }
        tags
    }

    fn bands(&self) -> [&'static str; 5] {
        Band::ALL.map(Band::code)
    }

    fn kinds(&self) -> [&'static str; 2] {
        [Kind::Code, Kind::Answer].map(kind_code)
    }

    fn sorts(&self) -> [(&'static str, bool); 5] {
        let chosen = self.filters.sort.parse().unwrap_or(Sort::Suitable);
        Sort::ALL.map(|sort| (sort.code(), sort == chosen))
    }

    fn pager(&self, found: &kletka_archive::Page<ProblemEntry>) -> Pager<'_> {
        Pager::new(self.page, found.page, found.pages, |number| self.filters.with("page", number))
    }
}

pub async fn list(page: Page, Query(filters): Query<Filters>) -> Reply {
    let (archive, viewer) = (&page.archive, &page.viewer);
    let found: Result<_, Refusal> =
        async { Ok(archive.problems(viewer, &filters.query()?).await?) }.await;
    let refusal = found.as_ref().err();
    let catalogue = Catalogue {
        page: &page,
        filters: &filters,
        refusal,
        found: found.as_ref().ok(),
        tags: archive.tags(viewer).await?,
        units: archive.units(viewer).await?,
    };
    form_html(&catalogue, refusal)
}
