//! The form of a problem that takes a typed answer, with the viewer's own variant of the input.

use std::hash::{DefaultHasher, Hash, Hasher};

use askama::Template;
use kletka_archive::{DraftBase, Drafts, OwnVariant, Person, ProblemPage};
use kletka_judge::{Report, Verdict};
use kletka_render::svg::Zoom;

use crate::download::encoded_path;
use crate::error::Refusal;
use crate::page::Page;
use crate::views::pane::Pane;

/// What the form holds. A text that is `None` is taken from the saved draft.
#[derive(Default)]
pub struct AnswerState<'a> {
    pub text: Option<&'a str>,
    pub base: Option<&'a DraftBase>,
    /// The result of checking the answer in `text`.
    pub report: Option<&'a Report>,
    pub is_sealed: bool,
    pub refusal: Option<&'a Refusal>,
}

#[derive(Template)]
#[template(path = "parts/answer.html")]
struct AnswerView<'a> {
    page: &'a Page,
    me: &'a Person,
    shown: &'a ProblemPage,
    state: &'a AnswerState<'a>,
    refusal: Option<&'a Refusal>,
    /// The page also has a code editor, so this form's element ids get a prefix.
    has_editor: bool,
}

pub fn render(
    page: &Page,
    shown: &ProblemPage,
    state: &AnswerState,
    has_editor: bool,
) -> Result<String, Refusal> {
    let Some(me) = page.viewer.person() else { return Ok(String::new()) };
    Ok(AnswerView { page, me, shown, state, refusal: state.refusal, has_editor }.render()?)
}

/// A hash of the viewer's variant. The form sends it back, so that an answer is never checked
/// against a variant that the page did not show.
pub fn variant_hash(shown: &ProblemPage) -> String {
    let mut hasher = DefaultHasher::new();
    shown.ready_variant().map(|variant| &variant.input).hash(&mut hasher);
    hasher.finish().to_string()
}

impl AnswerView<'_> {
    #[expect(clippy::misnamed_getters, reason = "the template is shared with the program's form")]
    fn drafts(&self) -> &Drafts {
        &self.shown.answer_drafts
    }

    fn id_prefix(&self) -> &'static str {
        if self.has_editor { "answer-" } else { "" }
    }

    fn text(&self) -> &str {
        let draft = self.drafts().main().map(|draft| draft.source.as_str());
        self.state.text.or(draft).unwrap_or_default()
    }

    fn base(&self) -> DraftBase {
        self.state.base.cloned().unwrap_or_else(|| self.drafts().base_for(self.text(), ""))
    }

    /// `None` unless the answer has parts.
    fn part_count(&self) -> Option<usize> {
        let problem = &self.shown.problem;
        problem.has_answer_parts.then_some(problem.groups.len())
    }

    fn rows(&self) -> usize {
        self.part_count().unwrap_or(if self.has_editor { 2 } else { 5 })
    }

    fn variant_pane(&self) -> Option<Pane<'_>> {
        let variant = self.shown.ready_variant().filter(|_| self.shown.shows_variant_apart)?;
        let pane = Pane::new(self.page, self.page.t("web-variant"));
        Some(match self.shown.problem.draw_variant(&variant.input) {
            Some(picture) => pane.zoomed(Some(&picture), Zoom::common_to([&picture])),
            None => pane.text(&variant.input),
        })
    }
}
