//! A problem's texts as HTML: the statement with its examples, hints and the editorial.

use std::sync::Arc;

use askama::Template;
use kletka_archive::ProblemPage;
use kletka_archive::off_thread;
use kletka_kit::{Board, Picture};
use kletka_problem::{Example, FittingExamples, Kind, Problem};
use kletka_render::markdown::{self, Context};

use super::pane::Pane;
use super::statement_cache;
use crate::download::picture_link;
use crate::error::Refusal;
use crate::page::Page;

/// A drawing can be a hundred times larger than its text. Once the examples' HTML reaches this
/// size, the remaining ones are shown as text only.
const MAX_DRAWN_HTML_BYTES: usize = 512 << 10;

#[derive(Template)]
#[template(path = "parts/example.html")]
struct ExampleView<'a> {
    page: &'a Page,
    texts: [Pane<'a>; 2],
    grids: Option<[Pane<'a>; 2]>,
    /// Whether `texts` are pictures of the Robot's field, which need more room.
    is_field: bool,
}

pub async fn cached(page: &Page, shown: &ProblemPage) -> Result<Arc<str>, Refusal> {
    if let Some(html) = statement_cache::find(&shown.problem, page.locale) {
        return Ok(html);
    }
    let rendering = render_off_thread(page, &shown.problem, |page, problem| {
        let examples = problem.fitting_examples();
        // Cache only complete statements: an example may be left out by a temporary read error.
        let has_all_examples = examples.left_out == 0;
        let text = kletka_render::statement(problem, page.locale);
        (
            with_examples(page, problem, &text, &|name| picture_link(problem, name), examples),
            has_all_examples,
        )
    });
    let (html, has_all_examples) = rendering.await?;
    let html = html?.into();
    if shown.is_shared && has_all_examples {
        statement_cache::keep(&shown.problem, page.locale, &html);
    }
    Ok(html)
}

/// Blocks the thread.
pub fn statement(page: &Page, problem: &Problem) -> Result<String, Refusal> {
    let images = |name: &str| picture_link(problem, name);
    statement_with(page, problem, &kletka_render::statement(problem, page.locale), &images)
}

/// `images` maps a picture's name to its URL.
pub fn statement_with(
    page: &Page,
    problem: &Problem,
    text: &str,
    images: &dyn Fn(&str) -> Option<String>,
) -> Result<String, Refusal> {
    with_examples(page, problem, text, images, problem.fitting_examples())
}

fn with_examples(
    page: &Page,
    problem: &Problem,
    text: &str,
    images: &dyn Fn(&str) -> Option<String>,
    FittingExamples { examples, left_out }: FittingExamples,
) -> Result<String, Refusal> {
    let heading = page.t("web-examples").with("count", examples.len()).to_string();
    let heading = format!("<h2>{heading}</h2>");
    let examples = examples_html(page, problem, &examples, left_out)?;
    let context = context_of(page, problem).images(images);
    let context = context.samples(&examples).samples_heading(&heading);
    Ok(markdown::html(text, &context))
}

/// Runs `render` on a blocking thread, so that a long text does not delay other requests.
pub async fn render_off_thread<Html: Send + 'static>(
    page: &Page,
    problem: &Arc<Problem>,
    render: impl FnOnce(&Page, &Problem) -> Html + Send + 'static,
) -> Result<Html, Refusal> {
    let (page, problem) = (page.clone(), problem.clone());
    Ok(off_thread(move || render(&page, &problem)).await?)
}

/// Renders a hint or an editorial. Blocks the thread.
pub fn prose(page: &Page, problem: &Problem, text: &str) -> String {
    let images = |name: &str| picture_link(problem, name);
    markdown::html(text, &context_of(page, problem).images(&images))
}

fn context_of<'a>(page: &'a Page, problem: &'a Problem) -> Context<'a> {
    Context::new(page.locale).drawer(problem.drawer.as_deref()).library(page.archive.library())
}

fn examples_html(
    page: &Page,
    problem: &Problem,
    examples: &[Example],
    left_out: usize,
) -> Result<Vec<String>, Refusal> {
    let mut blocks: Vec<String> = Vec::new();
    for example in examples {
        let may_draw = blocks.iter().map(String::len).sum::<usize>() < MAX_DRAWN_HTML_BYTES;
        blocks.push(example_view(page, problem, example, may_draw).render()?);
    }
    if left_out > 0 {
        let notice = page.t("web-examples-left-out").with("count", left_out);
        blocks.push(format!("<p class=\"notice\">{notice}</p>"));
    }
    Ok(blocks)
}

fn example_view<'a>(
    page: &'a Page,
    problem: &Problem,
    example: &Example,
    may_draw: bool,
) -> ExampleView<'a> {
    if let Some(task) = problem.robot.as_ref().filter(|_| may_draw) {
        return ExampleView {
            page,
            texts: super::robot::example(page, task, example),
            grids: None,
            is_field: true,
        };
    }
    let titles = match problem.kind {
        Kind::Code => ["web-input", "web-output"],
        Kind::Answer => ["web-given", "web-answer"],
    };
    let pane = |side: usize| Pane::new(page, page.t(titles[side]));
    let pictures = if may_draw {
        [draw_input(problem, &example.input), draw_output(problem, &example.input, &example.output)]
    } else {
        [None, None]
    };
    let texts = [&example.input, &example.output];
    let drawn = |side: usize| match &pictures[side] {
        Some(picture) => pane(side).picture(Some(picture)),
        None => pane(side).text(texts[side]),
    };
    ExampleView {
        page,
        texts: [0, 1].map(|side| pane(side).text(texts[side])),
        grids: pictures.iter().any(Option::is_some).then(|| [0, 1].map(drawn)),
        is_field: false,
    }
}

pub fn draw_input(problem: &Problem, input: &str) -> Option<Picture> {
    problem.drawer.as_ref().map_or_else(|| draw_as_grid(input), |drawer| drawer.draw_input(input))
}

pub fn draw_output(problem: &Problem, input: &str, output: &str) -> Option<Picture> {
    problem
        .drawer
        .as_ref()
        .map_or_else(|| draw_as_grid(output), |drawer| drawer.draw_output(input, output))
}

/// For a problem without a drawer: shows multi-line text as a grid of its words.
fn draw_as_grid(text: &str) -> Option<Picture> {
    Board::of_words(text).filter(|_| text.trim().contains('\n')).map(Picture::from)
}
