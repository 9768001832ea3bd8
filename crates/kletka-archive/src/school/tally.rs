//! Computes one pupil's result for one problem from their attempts.

use jiff::Timestamp;
use kletka_judge::Verdict;

use super::{Format, Terms, Window};
use crate::SubmissionId;

/// After this many failures in a row that gain no points, a pupil is shown as needing help.
const STUCK_AFTER_FAILURES: usize = 3;

/// Whether a teacher has credited an accepted program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Review {
    Waiting,
    Credited,
    Redo,
}

impl Review {
    pub(super) fn of(credited: Option<bool>) -> Self {
        match credited {
            None => Self::Waiting,
            Some(true) => Self::Credited,
            Some(false) => Self::Redo,
        }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Credited => "credited",
            Self::Redo => "redo",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Attempt {
    pub id: SubmissionId,
    pub sent_at: Timestamp,
    /// `None` until it is judged for the first time.
    pub verdict: Option<Verdict>,
    pub points: f64,
    /// The viewer may not know its verdict, which is therefore `None`.
    pub is_concealed: bool,
    pub is_program: bool,
    /// Whether the teacher credited the program. `None` if it has not been reviewed.
    pub credited: Option<bool>,
}

impl Attempt {
    /// Judge errors never count, nor does work sent before a timed assignment opened.
    fn counts(&self, terms: &Terms, window: Window) -> bool {
        let is_too_early = terms.format.is_timed() && self.sent_at < window.opens_at;
        self.verdict != Some(Verdict::JudgeError) && !is_too_early
    }
}

/// One pupil's result for one problem of an assignment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    /// The number of judged attempts, not counting those that ended in a judge error.
    pub attempts: usize,
    /// The best score by the deadline, or in an exam the last. `None` if nothing was sent in time.
    pub points: Option<f64>,
    /// The best score among the attempts sent after the deadline.
    pub late_points: Option<f64>,
    /// An attempt was accepted, in time or late, and credited if the assignment requires review.
    pub is_solved: bool,
    /// An attempt is still waiting for its verdict.
    pub is_judging: bool,
    /// An attempt's verdict is kept from the viewer, by an exam or a freeze.
    pub is_concealed: bool,
    /// [`Self::points`] may still increase when a pending verdict or review arrives.
    pub is_undecided: bool,
    pub review: Option<Review>,
    /// The number of failed attempts since the last one that gained points.
    pub failures: usize,
    /// The attempt to link to: the one awaiting review, else the first solution, else the last.
    pub shown: Option<SubmissionId>,
    /// The latest attempt with a comment by the pupil that no teacher has read.
    pub unread: Option<SubmissionId>,
    /// The last attempt, if it failed and nothing before it was accepted.
    pub(super) last_failure: Option<(SubmissionId, Verdict)>,
    /// If solved by the deadline: when, and after how many wrong attempts. Compilation errors are
    /// not counted.
    pub(super) solved_in_time: Option<(Timestamp, usize)>,
}

impl Cell {
    /// `attempts` are in the order of sending.
    pub(super) fn tally(attempts: &[Attempt], terms: &Terms, window: Window) -> Self {
        let mut tally = Tally::default();
        let counted = || attempts.iter().filter(|attempt| attempt.counts(terms, window));
        let is_answer = |attempt: &&Attempt| {
            !window.is_late(attempt.sent_at) && attempt.verdict != Some(Verdict::CompileError)
        };
        // In an exam only the last answer counts, or a pupil could send every possible one.
        let last_answer = counted().rfind(is_answer).filter(|_| terms.format == Format::Exam);
        for attempt in counted() {
            if last_answer.is_some_and(|last| attempt.id < last.id) {
                tally.cell.attempts += 1;
            } else {
                tally.add(attempt, terms, window.is_late(attempt.sent_at));
            }
        }
        tally.finish()
    }

    pub fn is_started(&self) -> bool {
        self.shown.is_some()
    }

    pub fn is_solved_in_time(&self) -> bool {
        self.solved_in_time.is_some()
    }

    /// The best score, in time or late.
    pub fn best_points(&self) -> f64 {
        self.points.unwrap_or(0.0).max(self.late_points.unwrap_or(0.0))
    }

    pub fn is_stuck(&self) -> bool {
        self.failures >= STUCK_AFTER_FAILURES
    }
}

/// A [`Cell`] being built from attempts, which are added in the order of sending.
#[derive(Default)]
struct Tally {
    cell: Cell,
    /// The best score so far, including late attempts and those not yet credited.
    best_points: f64,
    /// Failed attempts so far, not counting compilation errors.
    wrong_attempts: usize,
    first_solution: Option<SubmissionId>,
    awaiting_review: Option<AwaitingReview>,
}

/// The accepted program that the teacher should review next.
#[derive(Clone, Copy)]
struct AwaitingReview {
    id: SubmissionId,
    is_late: bool,
}

impl Tally {
    fn add(&mut self, attempt: &Attempt, terms: &Terms, is_late: bool) {
        self.cell.shown = Some(attempt.id);
        let Some(verdict) = attempt.verdict else {
            self.cell.is_concealed |= attempt.is_concealed;
            self.cell.is_judging |= !attempt.is_concealed;
            self.cell.is_undecided |= !is_late;
            return;
        };
        self.cell.attempts += 1;
        let is_accepted = verdict == Verdict::Accepted;
        let needs_review = is_accepted && terms.review && attempt.is_program;
        let lacks_credit = needs_review && attempt.credited != Some(true);

        self.record_points(if lacks_credit { 0.0 } else { attempt.points }, is_late);
        if needs_review {
            self.record_review(attempt, is_late);
        }
        if is_accepted && !lacks_credit {
            self.record_solution(attempt, is_late);
        }
        self.record_progress(attempt, verdict);
    }

    fn record_points(&mut self, points: f64, is_late: bool) {
        let best = if is_late { &mut self.cell.late_points } else { &mut self.cell.points };
        *best = Some(best.unwrap_or(0.0).max(points));
    }

    /// A newer program replaces the one awaiting review, except that a late program never
    /// replaces one that was sent in time.
    fn record_review(&mut self, attempt: &Attempt, is_late: bool) {
        let timely_one_has_priority =
            is_late && self.awaiting_review.is_some_and(|waiting| !waiting.is_late);
        let Some(credited) = attempt.credited else {
            let cannot_improve_result =
                self.cell.solved_in_time.is_some() || (is_late && self.cell.is_solved);
            if !cannot_improve_result && !timely_one_has_priority {
                self.awaiting_review = Some(AwaitingReview { id: attempt.id, is_late });
            }
            return;
        };
        // A decision also settles the earlier program, unless it credits late work while a program
        // that was sent in time is still waiting.
        if !(timely_one_has_priority && credited) {
            self.awaiting_review = None;
        }
        if self.cell.review != Some(Review::Credited) {
            self.cell.review = Some(Review::of(Some(credited)));
        }
    }

    fn record_solution(&mut self, attempt: &Attempt, is_late: bool) {
        self.cell.is_solved = true;
        self.first_solution = self.first_solution.or(Some(attempt.id));
        if !is_late && self.cell.solved_in_time.is_none() {
            self.cell.solved_in_time = Some((attempt.sent_at, self.wrong_attempts));
        }
    }

    /// Updates the counts behind the ICPC penalty and [`Cell::is_stuck`].
    fn record_progress(&mut self, attempt: &Attempt, verdict: Verdict) {
        let is_accepted = verdict == Verdict::Accepted;
        if !is_accepted && verdict != Verdict::CompileError {
            self.wrong_attempts += 1;
        }
        let is_progress = is_accepted || attempt.points > self.best_points;
        self.cell.failures = if is_progress { 0 } else { self.cell.failures + 1 };
        self.best_points = attempt.points.max(self.best_points);
        self.cell.last_failure = if is_accepted { None } else { Some((attempt.id, verdict)) };
    }

    fn finish(self) -> Cell {
        let mut cell = self.cell;
        if let Some(waiting) = self.awaiting_review {
            cell.review = Some(Review::Waiting);
            cell.is_undecided |= !waiting.is_late;
        }
        // Failures do not matter once the problem is solved or a program awaits review.
        let accepted = self.awaiting_review.map(|waiting| waiting.id).or(self.first_solution);
        if accepted.is_some() {
            cell.shown = accepted;
            cell.failures = 0;
            cell.last_failure = None;
        }
        cell.is_undecided &= cell.solved_in_time.is_none();
        cell
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Opens at minute 10 and is due at minute 50. An attempt is `MINUTE VERDICT POINTS`, with
    /// `+` or `-` after it for the teacher's decision; its id is its minute.
    fn tally(format: Format, review: bool, attempts: &str) -> Cell {
        let at = |minute: i64| Timestamp::from_second(minute * 60).unwrap();
        let attempts = attempts.split_terminator(", ").map(|attempt| {
            let words: Vec<_> = attempt.split(' ').collect();
            let minute = words[0].parse().unwrap();
            Attempt {
                id: SubmissionId(minute),
                sent_at: at(minute),
                verdict: serde_json::from_value(words[1].into()).ok(),
                points: words[2].parse().unwrap(),
                is_concealed: false,
                is_program: true,
                credited: words.get(3).map(|&sign| sign == "+"),
            }
        });
        let terms = Terms { format, review, ..Terms::default() };
        let window = Window { opens_at: at(10), due_at: Some(at(50)) };
        Cell::tally(&attempts.collect::<Vec<_>>(), &terms, window)
    }

    #[test]
    fn nothing_zero_and_late_work_are_told_apart() {
        for (attempts, points, late) in [
            ("", None, None),
            ("20 JE 0", None, None),
            ("20 CE 0", Some(0.0), None),
            ("20 WA 40, 30 WA 20", Some(40.0), None),
            ("50 WA 40, 51 AC 100", Some(40.0), Some(100.0)),
            ("60 WA 0", None, Some(0.0)),
        ] {
            let cell = tally(Format::Homework, false, attempts);
            assert_eq!((cell.points, cell.late_points), (points, late), "{attempts}");
        }
    }

    #[test]
    fn earlier_work_counts_for_homework_but_not_in_a_test() {
        assert_eq!(tally(Format::Homework, false, "5 AC 100").points, Some(100.0));
        assert_eq!(tally(Format::Points, false, "5 AC 100"), Cell::default());
    }

    #[test]
    fn in_an_exam_the_last_answer_that_compiled_counts() {
        for (attempts, points) in [
            ("11 AC 100, 12 WA 0", 0.0),
            ("11 WA 0, 12 AC 100, 13 CE 0, 14 JE 0", 100.0),
            ("11 WA 40, 60 AC 100", 40.0),
        ] {
            assert_eq!(tally(Format::Exam, false, attempts).points, Some(points), "{attempts}");
        }
    }

    #[test]
    fn a_pupil_is_stuck_only_without_progress() {
        for (attempts, is_stuck) in [
            ("11 WA 0, 12 CE 0, 13 RE 0", true),
            ("11 WA 0, 12 JE 0, 13 RE 0", false),
            ("11 WA 0, 12 WA 0, 13 WA 20, 14 WA 20", false),
            ("11 WA 40, 12 WA 0, 13 WA 20, 14 WA 40", true),
            ("11 AC 100, 12 WA 0, 13 WA 0, 14 WA 0", false),
        ] {
            assert_eq!(tally(Format::Homework, false, attempts).is_stuck(), is_stuck, "{attempts}");
        }
    }

    #[test]
    fn an_accepted_program_counts_once_it_is_credited() {
        use Review::*;
        for (attempts, review, shown, points, is_undecided) in [
            ("11 AC 100, 12 AC 100", Waiting, 12, 0.0, true),
            ("11 AC 100, 12 AC 100 -", Redo, 12, 0.0, false),
            ("11 WA 40, 12 AC 100 -, 13 AC 100", Waiting, 13, 40.0, true),
            ("11 AC 100 -, 12 AC 100 +, 13 AC 100", Credited, 12, 100.0, false),
            ("11 AC 100, 60 AC 100", Waiting, 11, 0.0, true),
            ("11 AC 100, 60 AC 100 +", Waiting, 11, 0.0, true),
            ("11 AC 100 -, 60 AC 100", Waiting, 60, 0.0, false),
        ] {
            let cell = tally(Format::Homework, true, attempts);
            let found = (cell.review, cell.shown, cell.points, cell.is_undecided);
            let expected = (Some(review), Some(SubmissionId(shown)), Some(points), is_undecided);
            assert_eq!(found, expected, "{attempts}");
        }
    }

    #[test]
    fn a_submission_in_the_queue_keeps_the_result_open() {
        assert!(tally(Format::Homework, false, "49 ? 0").is_undecided);
        assert!(!tally(Format::Homework, false, "55 ? 0").is_undecided);
    }
}
