//! The part of the submission page that changes during judging and explanation. It is rendered with
//! the page, and again for each update of the event stream.

use askama::Template;
use kletka_archive::{ExplanationStatus, Status, Submission};
use kletka_judge::{Counterexample, Explanation, GroupScore, Location, TestResult, Verdict};
use kletka_problem::{SAMPLE_GROUP, SECRET_GROUP, UNGROUPED};
use kletka_render::svg::Zoom;

use super::listing::Listing;
use super::pane::{Pane, without_control_chars};
use super::step::StepLink;
use crate::error::Refusal;
use crate::page::Page;

#[derive(Template)]
#[template(path = "parts/result.html")]
struct ResultView<'a> {
    page: &'a Page,
    submission: &'a Submission,
    /// The source, as HTML.
    lines: &'a [String],
    /// Comments on the source, each with its line number.
    comments: Vec<(u32, String)>,
    next: Option<StepLink>,
    may_see_failed_test: bool,
}

struct GroupRow<'a> {
    title: String,
    score: Option<&'a GroupScore>,
    /// Each with its number in the whole report, from 1.
    tests: Vec<(usize, &'a TestResult)>,
}

pub async fn render(
    page: &Page,
    submission: &Submission,
    lines: &[String],
    comments: Vec<(u32, String)>,
) -> Result<String, Refusal> {
    let entry = &submission.entry;
    let next = if entry.verdict == Some(Verdict::Accepted) && page.is(entry.author.id) {
        page.archive
            .next_step(&page.viewer, &entry.problem_slug)
            .await?
            .map(|it| StepLink::next(page, &it))
    } else {
        None
    };
    let may_see_failed_test = page.archive.may_see_failed_test(&page.viewer, submission).await?;
    Ok(ResultView { page, submission, lines, comments, next, may_see_failed_test }.render()?)
}

/// Whether this is a Robot problem's: the input is a field, and the answer is a walk on it.
fn is_on_field(example: &Counterexample) -> bool {
    example.input_picture.is_some()
        && kletka_problem::read_walk(&example.input, &example.expected).is_some()
}

impl ResultView<'_> {
    fn is_program(&self) -> bool {
        self.submission.entry.language.is_some()
    }

    fn tests(&self) -> &[TestResult] {
        self.submission.report.as_ref().map_or(&self.submission.tests, |report| &report.tests)
    }

    fn tests_left(&self) -> usize {
        match self.submission.entry.status {
            Status::Running => self.submission.test_count.saturating_sub(self.tests().len()),
            Status::Queued | Status::Done | Status::Sealed => 0,
        }
    }

    fn first_failure(&self) -> Option<(usize, &TestResult)> {
        let passed =
            |test: &TestResult| matches!(test.verdict, Verdict::Accepted | Verdict::Skipped);
        // An accepted program may have failed a test that does not count.
        let is_shown =
            self.is_program() && self.submission.entry.verdict != Some(Verdict::Accepted);
        (1..).zip(self.tests()).find(|(_, test)| !passed(test)).filter(|_| is_shown)
    }

    /// Groups are titled by number, as in statements. Their names are the author's internal ids.
    fn groups(&self) -> Vec<GroupRow<'_>> {
        let scores = self.submission.report.as_ref().map_or(&[][..], |report| &report.groups);
        let numbered: Vec<_> = (1..).zip(self.tests()).collect();
        let mut secret_groups = 0;
        let groups = numbered.chunk_by(|a, b| a.1.group == b.1.group).map(|tests| {
            let name = &tests[0].1.group;
            let score = scores.iter().find(|score| score.name == *name);
            // Tests outside the statement's groups must not shift their numbers.
            let is_outside_groups = match score {
                Some(score) => scores.len() > 1 && (score.max_score == 0.0 || name == SECRET_GROUP),
                None => name == UNGROUPED,
            };
            let title = if name == SAMPLE_GROUP {
                self.page.t("web-examples").with("count", tests.len())
            } else if is_outside_groups {
                self.page.t("web-other-tests")
            } else {
                secret_groups += 1;
                self.page.t("web-group").with("number", secret_groups)
            };
            let score = score.filter(|score| score.max_score > 0.0);
            GroupRow { title: title.to_string(), score, tests: tests.to_vec() }
        });
        groups.collect()
    }

    fn explanation(&self) -> Option<&Explanation> {
        let explanation = self.submission.report.as_ref()?.explanation.as_ref()?;
        (*explanation != Explanation::default()).then_some(explanation)
    }

    fn is_explaining(&self) -> bool {
        let is_wrong = self.submission.entry.verdict.is_some_and(|it| it != Verdict::Accepted);
        is_wrong && self.submission.explanation_status == ExplanationStatus::Pending
    }

    /// A compiler's log is in English, so it stays folded unless nothing else tells what is wrong.
    fn has_only_log(&self) -> bool {
        let Submission { entry, report, .. } = self.submission;
        entry.verdict == Some(Verdict::CompileError)
            && self.submission.is_settled()
            && report.as_ref().is_some_and(|it| it.explanation.is_none() && it.notes.is_empty())
    }

    fn panes(&self, example: &Counterexample) -> [Pane<'_>; 3] {
        let page = self.page;
        if is_on_field(example) {
            return super::robot::counterexample(page, example);
        }
        let sides = [
            (page.t("web-input"), &example.input, example.input_picture.as_ref()),
            (page.t("web-expected"), &example.expected, example.expected_picture.as_ref()),
            (page.t("web-actual"), &example.actual, example.actual_picture.as_ref()),
        ];
        let zoom = Zoom::common_to(sides.iter().filter_map(|side| side.2));
        sides.map(|(title, text, picture)| Pane::new(page, title).text(text).zoomed(picture, zoom))
    }

    fn listing(&self) -> Listing<'_> {
        let mut remarks = Vec::new();
        if let Some(explanation) = self.explanation() {
            let line = explanation.line.iter().map(|line| (line.number, &line.message));
            let hints =
                explanation.hints.iter().filter_map(|hint| Some((hint.line?, &hint.message)));
            remarks.extend(line.chain(hints).map(|(at, message)| (at, self.page.say(message))));
            if let Some(location @ Location { line: Some(at) }) = explanation.location {
                remarks.push((at, self.page.say(&location.message())));
            }
        }
        remarks.extend(self.comments.iter().cloned());
        Listing { lines: self.lines, remarks }
    }
}
