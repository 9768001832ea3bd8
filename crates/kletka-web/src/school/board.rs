//! The live lesson board: a table of pupils and problems, who needs help, and common mistakes.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::{Duration, Instant};

use askama::Template;
use axum::extract::{Path, Query};
use kletka_archive::SubmissionId;
use kletka_archive::school::{AssignmentId, Cause, Cell, Line, Mistake, Review, Sheet};

use super::cell::Square;
use super::heading::{Heading, Scope};
use crate::error::{Refusal, Reply};
use crate::form::link;
use crate::live::{self, Snapshot};
use crate::page::{Page, html};

const MIN_UPDATE_PAUSE: Duration = Duration::from_millis(500);
/// The pause between updates is this many times the board's loading time, so that a large board
/// does not slow down judging.
const PAUSE_FACTOR: u32 = 10;

#[derive(Template)]
#[template(path = "school/board.html")]
struct BoardPage<'a> {
    page: &'a Page,
    heading: Heading<'a>,
    title: &'a str,
    is_projector: bool,
    /// The URL of the ordinary board, for leaving projector mode.
    with_names: String,
    /// The URL of the stream of updates.
    events: String,
    board: String,
}

#[derive(Template)]
#[template(path = "school/live.html")]
struct Board<'a> {
    page: &'a Page,
    sheet: &'a Sheet,
    /// Projector mode hides names and links, and shuffles the rows so that their order reveals
    /// nobody.
    is_projector: bool,
    lines: Vec<&'a Line>,
    mistakes: Vec<Mistake>,
    /// How many questions wait for the jury.
    questions: usize,
}

/// A pupil and a problem that need the teacher's attention.
struct FlaggedCell<'a> {
    name: &'a str,
    problem: &'a str,
    cell: &'a Cell,
    attempt: SubmissionId,
}

impl Board<'_> {
    fn square(&self, cell: &Cell) -> Square {
        let square = Square::new(self.page, cell);
        if self.is_projector { square.without_link() } else { square }
    }

    fn title(&self, problem: &usize) -> &str {
        self.page.text(&self.sheet.assignment.problems[*problem].title)
    }

    fn has_several_classes(&self) -> bool {
        self.lines.iter().any(|line| line.handout.class != self.lines[0].handout.class)
    }

    /// How many have solved each problem.
    fn totals(&self) -> Vec<usize> {
        let solved = |at: usize| self.lines.iter().filter(|line| line.cells[at].is_solved).count();
        (0..self.sheet.assignment.problems.len()).map(solved).collect()
    }

    fn flagged_cells(&self, wanted: fn(&Cell) -> bool) -> Vec<FlaggedCell<'_>> {
        let mut flagged = Vec::new();
        for line in &self.lines {
            for (index, cell) in line.cells.iter().enumerate().filter(|(_, cell)| wanted(cell)) {
                let (name, problem) = (&*line.pupil.name, self.title(&index));
                flagged.extend(cell.shown.map(|attempt| FlaggedCell {
                    name,
                    problem,
                    cell,
                    attempt,
                }));
            }
        }
        flagged
    }

    fn stuck(&self) -> Vec<FlaggedCell<'_>> {
        let mut flagged = self.flagged_cells(Cell::is_stuck);
        flagged.sort_by_key(|it| std::cmp::Reverse(it.cell.failures));
        flagged
    }

    fn waiting(&self) -> Vec<FlaggedCell<'_>> {
        self.flagged_cells(|cell| cell.review == Some(Review::Waiting))
    }

    fn idle(&self) -> Vec<&str> {
        let idle = self
            .lines
            .iter()
            .filter(|line| line.window.has_opened() && !line.is_started() && !line.is_absent);
        idle.map(|line| &*line.pupil.name).collect()
    }

    /// Splits the mistakes into those made by several pupils and those made by only one.
    fn shared_and_single(&self) -> (&[Mistake], &[Mistake]) {
        self.mistakes.split_at(self.mistakes.partition_point(|it| it.pupils.len() > 1))
    }

    fn cause(&self, mistake: &Mistake) -> String {
        match &mistake.cause {
            Cause::Named(message) => self.page.say(message),
            Cause::Verdict(verdict) => self.page.verdict(verdict).to_string(),
        }
    }

    fn name(&self, line: &usize) -> &str {
        &self.sheet.lines[*line].pupil.name
    }
}

async fn draw(page: &Page, sheet: &Sheet, is_projector: bool) -> Result<String, Refusal> {
    let is_shown = |line: &&Line| !line.has_left || line.is_started();
    let mut lines: Vec<_> = sheet.lines.iter().filter(is_shown).collect();
    if is_projector {
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        lines.sort_by_cached_key(|line| hasher.hash_one((sheet.assignment.id, line.pupil.id)));
    }
    // On the projector, naming a mistake would give the whole class a hint.
    let hides_mistakes = is_projector && !sheet.assignment.terms.allowed.hints;
    let mistakes = if hides_mistakes { Vec::new() } else { page.archive.mistakes(sheet).await? };
    let mut questions = 0;
    if sheet.assignment.terms.format.is_timed() {
        let messages = page.archive.jury_messages(&page.viewer, sheet.assignment.id).await?;
        questions = messages.iter().filter(|message| message.answer.is_none()).count();
    }
    Ok(Board { page, sheet, is_projector, lines, mistakes, questions }.render()?)
}

pub async fn show(page: &Page, id: AssignmentId, scope: &Scope) -> Reply {
    let sheet = page.archive.sheet(&page.viewer, id, scope.class()?).await?;
    let is_projector = scope.is_projector();
    let board = draw(page, &sheet, is_projector).await?;
    html(&BoardPage {
        page,
        heading: Heading::new(page, &sheet.assignment, scope, "")?,
        title: &sheet.assignment.terms.title,
        is_projector,
        with_names: scope.link(id, ""),
        events: link(
            &format!("/assignments/{id}/events"),
            &[("class", &scope.class), ("projector", &scope.projector)],
        ),
        board,
    })
}

pub async fn events(page: Page, Path(id): Path<String>, Query(scope): Query<Scope>) -> Reply {
    let (id, class, is_projector) = (id.parse()?, scope.class()?, scope.is_projector());
    let start = Instant::now();
    page.archive.sheet(&page.viewer, id, class).await?;
    let pause = MIN_UPDATE_PAUSE.max(start.elapsed() * PAUSE_FACTOR);
    Ok(live::events(page.archive.changes(), move || {
        let mut page = page.clone();
        async move {
            tokio::time::sleep(pause).await;
            // A board stays open for hours, and must stop updating when its teacher logs out.
            page.viewer =
                page.archive.session_viewer(page.session.as_deref().unwrap_or("")).await?;
            let sheet = page.archive.sheet(&page.viewer, id, class).await?;
            Ok(Snapshot { html: draw(&page, &sheet, is_projector).await?, is_last: false })
        }
    }))
}
