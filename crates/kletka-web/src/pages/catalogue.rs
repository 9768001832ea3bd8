//! The list of problems. Its whole state is in the query string, so any view can be shared.

use askama::Template;
use axum::extract::Query;
use kletka_archive::courses::Visit;
use kletka_archive::{
    Band, CourseInMenu, ProblemEntry, ProblemQuery, Sort, Start, Topic, kind_code, parse_kind,
};
use kletka_kit::Message;
use kletka_problem::Kind;
use serde::Deserialize;

use crate::error::{Refusal, Reply};
use crate::form::link;
use crate::page::{Page, form_html};
use crate::views::pager::Pager;
use crate::words::Phrase;

/// How many of a topic's tags are shown as links, and how many are offered in the filter. Only the
/// topic with teachers' own tags can have so many.
const TAGS_SHOWN: usize = 30;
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
    topics: Vec<Topic>,
    courses: Vec<CourseInMenu>,
}

impl Catalogue<'_> {
    fn title(&self) -> String {
        let (page, filters) = (self.page, self.filters);
        let mut units = self.courses.iter().flat_map(|course| &course.units).map(|it| it.unit);
        let unit = units.find(|unit| unit.slug == filters.unit);
        let parts = [
            Some(page.t("web-catalogue").to_string()),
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

    fn has_chosen_tag(&self, topic: &Topic) -> bool {
        let chosen = &self.filters.tag;
        topic.name == chosen || topic.tags.iter().take(TAG_CHOICES).any(|it| it.tag == *chosen)
    }

    fn has_unlisted_tag(&self) -> bool {
        !self.filters.tag.is_empty() && !self.topics.iter().any(|topic| self.has_chosen_tag(topic))
    }

    fn has_chosen_unit(&self, course: &CourseInMenu) -> bool {
        course.units.iter().any(|it| it.unit.slug == self.filters.unit)
    }

    /// A note that the list depends on the viewer, so a shared link shows another one. A guest is
    /// told only if the link names a personal filter or order.
    fn personal_note(&self) -> Option<Phrase> {
        let (page, filters) = (self.page, self.filters);
        let sorts_by_suitability = filters.sort == Sort::Suitable.code();
        if page.is_guest() {
            return (filters.is_unsolved() || sorts_by_suitability)
                .then(|| page.t("web-personal-guest"));
        }
        if filters.is_unsolved() {
            return Some(page.t("web-personal-unsolved"));
        }
        (sorts_by_suitability || filters.sort.is_empty()).then(|| page.t("web-personal-order"))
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
    let listing = async { Ok(archive.problems_with_menu(viewer, &filters.query()?).await?) };
    let course = archive.course_of_unit(&filters.unit).ok();
    let record_visit = archive.note_visit(viewer, course.map_or(Visit::Catalogue, Visit::Course));
    let (found, refusal, menu) = match tokio::join!(listing, record_visit).0 {
        Ok((found, menu)) => (Some(found), None, menu),
        Err(refusal) => (None, Some(refusal), archive.menu(viewer).await?),
    };
    let catalogue = Catalogue {
        page: &page,
        filters: &filters,
        refusal: refusal.as_ref(),
        found: found.as_ref(),
        topics: menu.topics,
        courses: menu.courses,
    };
    form_html(&catalogue, refusal.as_ref())
}
