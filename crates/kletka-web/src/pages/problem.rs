//! The problem page: the statement, and beside it the editor, help and earlier attempts.

use askama::Template;
use axum::extract::{Path, Query};
use kletka_archive::{
    DraftBase, DraftEdit, Drafts, MAX_SOURCE_BYTES, OfferedLanguage, ProblemEntry, ProblemPage,
    Standing, Status, Submission, SubmissionEntry, SubmissionList, SubmissionQuery,
};
use kletka_judge::{Explanation, Report};
use kletka_kit::Message;
use kletka_problem::Kind;
use serde::Deserialize;

use super::answer::{self, AnswerState};
use crate::download::asset_link;
use crate::error::{Refusal, Reply};
use crate::form::{Posted, redirect};
use crate::page::{Page, form_html};
use crate::views::statement;
use crate::views::step::StepLink;
use crate::words::Phrase;
use crate::{assets, authoring, school};

/// What the editor of a Robot problem starts with.
const ROBOT_STARTER_PROGRAM: &str = "использовать Робот\nалг\nнач\n  \nкон\n";
const ATTEMPTS_SHOWN: usize = 10;

/// The state of the editor panel. A language, text or input that is `None` is taken from the saved
/// draft.
#[derive(Default)]
pub struct WorkbenchState {
    pub language: Option<String>,
    /// The program, or the typed answer.
    pub text: Option<String>,
    pub input: Option<String>,
    /// The draft revision that the posted `text` was based on.
    pub base: Option<DraftBase>,
    /// "Run" was pressed, so an error is shown in place of the run's result.
    pub was_run: bool,
    /// The run's result, as HTML.
    pub run: Option<String>,
    /// The result of checking the typed answer in `text`.
    pub report: Option<Report>,
    /// The typed answer was sent during an exam, so its result is not shown yet.
    pub is_sealed: bool,
    /// Why the program in `text` failed, shown while the pupil fixes it.
    pub explanation: Option<Explanation>,
    pub refusal: Option<Refusal>,
}

impl WorkbenchState {
    /// Fills the editor with the values that a form posted.
    pub fn holding(draft: &DraftEdit) -> Self {
        Self {
            language: Some(draft.language.clone()).filter(|language| !language.is_empty()),
            text: Some(draft.text.clone()),
            input: draft.input.clone(),
            base: Some(draft.base.clone().unwrap_or_default()),
            ..Self::default()
        }
    }
}

#[derive(Template)]
#[template(path = "problem.html")]
struct ProblemView<'a> {
    page: &'a Page,
    shown: &'a ProblemPage,
    entry: &'a ProblemEntry,
    bench: &'a WorkbenchState,
    refusal: Option<&'a Refusal>,
    has_editor: bool,
    /// This and the next four are HTML.
    answer_form: String,
    statement: &'a str,
    hints: Vec<String>,
    school_block: String,
    authoring_block: String,
    languages: Vec<OfferedLanguage>,
    attempts: Option<SubmissionList>,
    next: Option<StepLink>,
}

impl ProblemView<'_> {
    fn is_code(&self) -> bool {
        self.entry.kind == Kind::Code
    }

    fn limits(&self) -> Phrase {
        let (page, limits) = (self.page, &self.shown.problem.limits);
        let phrase =
            page.t("web-limits").with("seconds", page.decimal(&limits.cpu_time.as_secs_f64()));
        phrase.with("memory", page.size(limits.memory.as_u64()))
    }

    fn drafts(&self) -> &Drafts {
        &self.shown.drafts
    }

    /// The prefix of element ids in templates shared with the typed answer's form.
    fn id_prefix(&self) -> &'static str {
        ""
    }

    fn text(&self) -> &str {
        let draft = self.shown.drafts.main().map(|draft| &draft.source);
        let blank = if self.shown.problem.robot.is_some() { ROBOT_STARTER_PROGRAM } else { "" };
        self.bench.text.as_ref().or(draft).map_or(blank, String::as_str)
    }

    /// The field that the Robot's "Run" starts from: the first example's.
    fn robot_field(&self) -> Option<String> {
        let problem = &self.shown.problem;
        let example = problem.robot.as_ref().map(|_| problem.samples().next())?;
        let input = example.and_then(|test| test.load().ok()).map(|data| data.input);
        Some(String::from_utf8_lossy(&input.unwrap_or_default()).into_owned())
    }

    fn input(&self) -> &str {
        self.bench.input.as_ref().unwrap_or(&self.shown.run_input)
    }

    fn base(&self) -> DraftBase {
        let from_saved_drafts = || self.shown.drafts.base_for(self.text(), self.input());
        self.bench.base.clone().unwrap_or_else(from_saved_drafts)
    }

    fn is_chosen(&self, language: &OfferedLanguage) -> bool {
        let draft = self.shown.drafts.main().map(|draft| &draft.language);
        let usual_language = self.page.viewer.person().and_then(|person| person.language.as_ref());
        self.bench.language.as_ref().or(draft).or(usual_language) == Some(&language.id)
    }

    fn has_help(&self) -> bool {
        let help = &self.shown.help;
        let has_opened_hints =
            help.hints.get(self.page.locale).is_some_and(|hints| !hints.is_empty());
        has_opened_hints || help.hints_left > 0 || help.has_editorial
    }
}

#[derive(Deserialize)]
pub struct Start {
    /// The id of a submission whose source or answer is loaded into the editor.
    from: Option<String>,
    /// The id of a submission whose counterexample is loaded as the input for "Run".
    input_from: Option<String>,
}

pub async fn show(page: Page, Path(slug): Path<String>, Query(start): Query<Start>) -> Reply {
    let (archive, viewer) = (&page.archive, &page.viewer);
    let shown = archive.problem_with_variant(viewer, &slug).await?;
    let check_same_problem = |entry: &SubmissionEntry| {
        if entry.problem_slug != shown.entry.slug {
            return Err(Refusal::invalid(Message::new("web-error-other-problem")));
        }
        Ok(())
    };
    let mut bench = WorkbenchState::default();
    if let Some(id) = start.from.filter(|_| !page.is_guest()) {
        let Submission { entry, report, .. } = archive.submission(viewer, id.parse()?).await?;
        check_same_problem(&entry)?;
        bench.text = Some(archive.source(viewer, entry.id).await?.text);
        bench.explanation = report.as_ref().and_then(|report| report.explanation.clone());
        bench.is_sealed = entry.status == Status::Sealed;
        (bench.language, bench.report) = (entry.language, report);
    }
    if let Some(id) = start.input_from.filter(|_| !page.is_guest()) {
        let submission = archive.submission(viewer, id.parse()?).await?;
        check_same_problem(&submission.entry)?;
        let example = submission.report.and_then(|report| report.explanation?.counterexample);
        bench.input = example.map(|example| example.input);
    }
    render(&page, &shown, &bench).await
}

/// What a logged-in viewer has beside the statement.
#[derive(Default)]
struct Personal {
    languages: Vec<OfferedLanguage>,
    attempts: Option<SubmissionList>,
    next: Option<StepLink>,
}

impl Personal {
    async fn read(page: &Page, shown: &ProblemPage) -> Result<Self, Refusal> {
        if page.is_guest() {
            return Ok(Self::default());
        }
        let (archive, viewer, slug) = (&page.archive, &page.viewer, &shown.entry.slug);
        let problem = Some(slug.clone());
        let query = SubmissionQuery { problem, limit: ATTEMPTS_SHOWN, ..Default::default() };
        let next = async {
            match shown.entry.standing {
                Standing::Solved => archive.next_step(viewer, slug).await,
                _ => Ok(None),
            }
        };
        let (mut languages, attempts, next) =
            tokio::try_join!(archive.languages(), archive.submissions(viewer, &query), next)?;
        let allowed = &shown.problem.languages;
        languages.retain(|language| allowed.is_empty() || allowed.contains(&language.id));
        let next = next.map(|step| StepLink::next(page, &step));
        Ok(Self { languages, attempts: Some(attempts), next })
    }
}

async fn opened_hints(page: &Page, shown: &ProblemPage) -> Result<Vec<String>, Refusal> {
    let hints = shown.help.hints.get(page.locale).cloned().unwrap_or_default();
    if hints.is_empty() {
        return Ok(hints);
    }
    statement::render_off_thread(page, &shown.problem, move |page, problem| {
        hints.iter().map(|hint| statement::prose(page, problem, hint)).collect()
    })
    .await
}

pub async fn render(page: &Page, shown: &ProblemPage, bench: &WorkbenchState) -> Reply {
    let ((school_block, standing), Personal { languages, attempts, next }) =
        tokio::try_join!(school::problem_block(page, shown), Personal::read(page, shown))?;
    let entry = &ProblemEntry { standing, ..shown.entry.clone() };
    // A problem that was solved earlier may be waiting to be solved again for an assignment.
    let next = next.filter(|_| standing == Standing::Solved);
    let mut authoring_block = String::new();
    if page.viewer.is_staff() {
        authoring_block = authoring::problem_block(page, shown).await?;
    }
    let statement = statement::cached(page, shown).await?;
    let hints = opened_hints(page, shown).await?;
    let has_editor =
        entry.kind == Kind::Code || !(shown.problem.has_native_variants() || languages.is_empty());
    let (refusal, empty_state) = (bench.refusal.as_ref(), WorkbenchState::default());
    // An answer problem has two forms, and only the editor's sends a language.
    let is_for_answer_form =
        entry.kind == Kind::Answer && (bench.language.is_none() || !has_editor);
    let (answer_state, bench) =
        if is_for_answer_form { (bench, &empty_state) } else { (&empty_state, bench) };
    let mut answer_form = String::new();
    if entry.kind == Kind::Answer {
        let state = AnswerState {
            text: answer_state.text.as_deref(),
            base: answer_state.base.as_ref(),
            report: answer_state.report.as_ref(),
            is_sealed: answer_state.is_sealed,
            refusal: answer_state.refusal.as_ref(),
        };
        answer_form = answer::render(page, shown, &state, has_editor)?;
    }
    let view = ProblemView {
        has_editor,
        answer_form,
        page,
        shown,
        entry,
        bench,
        refusal: bench.refusal.as_ref(),
        statement: &statement,
        hints,
        school_block,
        authoring_block,
        languages,
        attempts: attempts.filter(|attempts| !attempts.items.is_empty()),
        next,
    };
    form_html(&view, refusal)
}

#[derive(Deserialize)]
pub struct Visibility {
    hidden: bool,
}

pub async fn set_visibility(
    page: Page,
    Path(slug): Path<String>,
    Posted(form): Posted<Visibility>,
) -> Reply {
    let slug = page.archive.problem(&page.viewer, &slug).await?.entry.slug;
    page.archive.set_hidden(&page.viewer, &slug, form.hidden).await?;
    redirect(&format!("/problems/{slug}?done=saved"))
}
