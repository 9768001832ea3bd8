//! The catalogue and statements.

use axum::Json;
use axum::extract::{Path, RawQuery};
use kletka_archive::{
    MAX_PAGE_SIZE, ProblemEntry, ProblemPage, ProblemQuery, Start, kind_code, off_thread,
    parse_kind,
};
use kletka_kit::Message;
use kletka_problem::{Asset, Kind, Locale};
use kletka_render::Score;
use serde::{Deserialize, Serialize};

use super::caller::Caller;
use crate::download::{asset_link, encoded_path};
use crate::error::Refusal;

/// An empty value is the same as none.
#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(utoipa::IntoParams))]
#[cfg_attr(test, into_params(parameter_in = Query))]
pub struct Filters {
    /// Words that must all occur in the number, a title or the statement.
    q: Option<String>,
    tag: Option<String>,
    /// `code` or `answer`.
    kind: Option<String>,
    /// `lt800`, `800-1199`, `1200-1599`, `1600plus` or `unrated`.
    rating: Option<String>,
    /// `suitable` (the default), `new`, `popular`, `easy` or `hard`.
    sort: Option<String>,
    #[cfg_attr(test, param(value_type = Option<u32>, minimum = 1, maximum = 100, default = 20))]
    limit: Option<String>,
    /// The `next_cursor` of the page before, which had the same filters and sort.
    cursor: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct ProblemList {
    items: Vec<ProblemSummary>,
    /// On all pages together.
    total: usize,
    /// Null on the last page.
    #[cfg_attr(test, schema(required))]
    next_cursor: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
struct ProblemSummary {
    slug: String,
    #[cfg_attr(test, schema(required))]
    number: Option<u32>,
    title: String,
    /// `code` takes a program, `answer` a typed answer.
    kind: &'static str,
    /// Each kind has a scale of its own.
    #[cfg_attr(test, schema(required))]
    rating: Option<u32>,
    /// `easy`, `medium` or `hard`, among the rated problems of its kind.
    #[cfg_attr(test, schema(required))]
    difficulty: Option<&'static str>,
    tags: Vec<String>,
    /// Attempts on this site.
    accepted: u64,
    rejected: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct Problem {
    #[serde(flatten)]
    summary: ProblemSummary,
    /// Markdown with formulas between dollar signs. `{{nextsample}}` and `{{remainingsamples}}`
    /// mark the places of examples, and `figure:NAME` a drawing that the problem's page shows.
    statement: String,
    /// Null for an answer problem.
    #[cfg_attr(test, schema(required))]
    limits: Option<Limits>,
    examples: Vec<Example>,
    max_score: Score,
    /// The ids of the languages that a program can be sent in now.
    languages: Vec<String>,
    /// A name that works besides standard input and `input.txt`.
    #[cfg_attr(test, schema(required))]
    input_file: Option<String>,
    #[cfg_attr(test, schema(required))]
    output_file: Option<String>,
    /// The caller's own data for an answer problem that gives everyone different data.
    #[cfg_attr(test, schema(required))]
    variant: Option<String>,
    /// The statement's pictures, attachments, and a statement in PDF.
    files: Vec<File>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
struct Limits {
    cpu_ms: u64,
    memory_kib: u64,
    output_kib: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
struct Example {
    input: String,
    output: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
struct File {
    name: String,
    /// On this site.
    path: String,
}

/// List the catalogue
#[cfg_attr(test, utoipa::path(get, path = "/api/v1/problems", params(Filters), security((), ("token" = [])),
    responses((status = 200, description = "One page", body = ProblemList))))]
pub async fn list_problems(
    caller: Caller,
    RawQuery(query): RawQuery,
) -> Result<Json<ProblemList>, Refusal> {
    let viewer = caller.viewer().await?;
    let filters: Filters = serde_urlencoded::from_str(&query.unwrap_or_default())
        .map_err(|_| Refusal::invalid(Message::new("api-repeated-parameter")))?;
    let page = caller.archive.problems(&viewer, &filters.into_query()?).await?;
    let items = page.items.into_iter().map(|entry| ProblemSummary::new(entry, caller.locale));
    Ok(Json(ProblemList {
        items: items.collect(),
        total: page.total,
        next_cursor: page.next_cursor,
    }))
}

/// Read a problem
#[cfg_attr(test, utoipa::path(get, path = "/api/v1/problems/{slug}", security((), ("token" = [])),
    params(("slug" = String, Path, description = "A slug or a catalogue number")),
    responses((status = 200, description = "Statement, limits and examples", body = Problem))))]
pub async fn get_problem(
    caller: Caller,
    Path(slug): Path<String>,
) -> Result<Json<Problem>, Refusal> {
    let page = caller.archive.problem_with_variant(&caller.viewer().await?, &slug).await?;
    let offered = caller.archive.languages().await?.into_iter().map(|it| it.id).collect();
    // The examples are read from files.
    let problem = off_thread(move || Problem::new(page, offered, caller.locale));
    Ok(Json(problem.await?))
}

impl Filters {
    fn into_query(self) -> Result<ProblemQuery, Refusal> {
        let given = |value: Option<String>| value.filter(|text| !text.is_empty());
        let usual = ProblemQuery::default();
        let bad_limit =
            |_| Refusal::invalid(Message::new("archive-bad-limit").with("most", MAX_PAGE_SIZE));
        Ok(ProblemQuery {
            search: self.q.unwrap_or_default(),
            tag: given(self.tag),
            kind: given(self.kind).map(|kind| parse_kind(&kind)).transpose()?,
            band: given(self.rating).map(|band| band.parse()).transpose()?,
            sort: given(self.sort).map_or(Ok(usual.sort), |sort| sort.parse())?,
            limit: given(self.limit).map_or(Ok(usual.limit), |it| it.parse()).map_err(bad_limit)?,
            start: given(self.cursor).map_or(Start::Page(1), Start::Cursor),
            ..usual
        })
    }
}

impl ProblemSummary {
    fn new(entry: ProblemEntry, locale: Locale) -> Self {
        Self {
            title: entry.title.text(locale).to_owned(),
            slug: entry.slug,
            number: entry.number,
            kind: kind_code(entry.kind),
            rating: entry.rating,
            difficulty: entry.difficulty.map(|difficulty| difficulty.code()),
            tags: entry.tags,
            accepted: entry.accepted,
            rejected: entry.rejected,
        }
    }
}

impl Problem {
    fn new(page: ProblemPage, mut languages: Vec<String>, locale: Locale) -> Self {
        let problem = &page.problem;
        let is_code = problem.kind == Kind::Code;
        let allowed = &problem.languages;
        languages.retain(|id| is_code && (allowed.is_empty() || allowed.contains(id)));
        let examples = problem.fitting_examples().examples.into_iter();
        let assets = page.pictures().chain(&problem.attachments);
        let file =
            |asset: &Asset| File { name: asset.name.clone(), path: asset_link(problem, asset) };
        let mut files: Vec<File> =
            assets.chain(problem.statement_pdf.get(locale)).map(file).collect();
        files.extend(page.data_file().map(|(name, _)| {
            let path = format!("/problems/{}/files/{}", problem.slug, encoded_path(name));
            File { name: name.to_owned(), path }
        }));
        let variant = page.ready_variant().map(|variant| variant.input.clone());
        Self {
            summary: ProblemSummary::new(page.entry, locale),
            statement: kletka_render::statement(problem, locale).into_owned(),
            limits: is_code.then(|| Limits {
                cpu_ms: problem.limits.cpu_time.as_millis() as u64,
                memory_kib: problem.limits.memory.as_u64() / 1024,
                output_kib: problem.limits.output.as_u64() / 1024,
            }),
            examples: examples.map(|it| Example { input: it.input, output: it.output }).collect(),
            max_score: Score(problem.max_score()),
            languages,
            input_file: problem.input_file.clone(),
            output_file: problem.output_file.clone(),
            variant,
            files,
        }
    }
}
