//! What one pupil's attempts at one problem come to.

use jiff::Timestamp;
use kletka_judge::Verdict;

use super::{Review, Terms, Window};
use crate::SubmissionId;

/// Every problem of an assignment weighs the same.
pub(super) const FULL_POINTS: f64 = 100.0;
/// So many failures in a row that gain no points mean that a pupil needs help.
const STUCK_AFTER: usize = 3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Attempt {
    pub id: SubmissionId,
    pub sent_at: Timestamp,
    /// `None` until it is judged for the first time.
    pub verdict: Option<Verdict>,
    /// Out of [`FULL_POINTS`].
    pub points: f64,
    pub is_program: bool,
    /// The teacher's decision, if there is one.
    pub credited: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    /// Those that were judged. Our own failures are no attempts.
    pub attempts: usize,
    /// The best by the deadline, out of 100. `None` if nothing was sent in time.
    pub points: Option<f64>,
    /// The best after the deadline.
    pub late_points: Option<f64>,
    /// Accepted, in time or not, and credited if that is needed.
    pub is_solved: bool,
    /// Something is still in the queue.
    pub is_judging: bool,
    /// [`Self::points`] may yet grow by a verdict or a review.
    pub is_undecided: bool,
    pub review: Option<Review>,
    /// Since the last attempt that gained points.
    pub failures: usize,
    /// The attempt to look at: the one under review, or the one that solved it, or the last.
    pub shown: Option<SubmissionId>,
    /// An attempt on which the pupil has written something that no teacher has read.
    pub unread: Option<SubmissionId>,
    /// The last attempt, if it failed and nothing before it was accepted.
    pub(super) last_failure: Option<(SubmissionId, Verdict)>,
    /// When it was solved in time, and after how many wrong programs that compiled.
    pub(super) solved_in_time: Option<(Timestamp, usize)>,
}

impl Cell {
    /// `attempts` are in the order of sending.
    pub(super) fn tally(attempts: &[Attempt], terms: &Terms, window: Window) -> Self {
        let counts = |attempt: &&Attempt| {
            attempt.verdict != Some(Verdict::JudgeError)
                && !(terms.format.is_timed() && attempt.sent_at < window.opens_at)
        };
        let mut cell = Self::default();
        let (mut best, mut wrong, mut solution) = (0.0, 0, None);
        // The accepted program that waits for the teacher. One that came in time goes first.
        let mut waiting: Option<(SubmissionId, bool)> = None;
        for attempt in attempts.iter().filter(counts) {
            let is_late = window.is_late(attempt.sent_at);
            cell.shown = Some(attempt.id);
            let Some(verdict) = attempt.verdict else {
                cell.is_judging = true;
                cell.is_undecided |= !is_late;
                continue;
            };
            cell.attempts += 1;
            let is_accepted = verdict == Verdict::Accepted;
            let is_reviewed = is_accepted && terms.review && attempt.is_program;
            let is_held = is_reviewed && attempt.credited != Some(true);
            let points = if is_held { 0.0 } else { attempt.points };
            let kept = if is_late { &mut cell.late_points } else { &mut cell.points };
            *kept = Some(kept.unwrap_or(0.0).max(points));

            if is_reviewed {
                let is_outranked = is_late && waiting.is_some_and(|(_, was_late)| !was_late);
                match attempt.credited {
                    None if cell.solved_in_time.is_some() || (is_late && cell.is_solved) => {}
                    None if is_outranked => {}
                    None => waiting = Some((attempt.id, is_late)),
                    Some(credited) => {
                        // Crediting late work does not decide about that which came in time.
                        waiting = waiting.filter(|_| is_outranked && credited);
                        if cell.review != Some(Review::Credited) {
                            cell.review = Some(Review::of(Some(credited)));
                        }
                    }
                }
            }
            if is_accepted && !is_held {
                cell.is_solved = true;
                solution = solution.or(Some(attempt.id));
                if !is_late && cell.solved_in_time.is_none() {
                    cell.solved_in_time = Some((attempt.sent_at, wrong));
                }
            }
            wrong += usize::from(!is_accepted && verdict != Verdict::CompileError);
            cell.failures =
                if is_accepted || attempt.points > best { 0 } else { cell.failures + 1 };
            best = attempt.points.max(best);
            cell.last_failure = (!is_accepted).then_some((attempt.id, verdict));
        }
        if let Some((_, is_late)) = waiting {
            cell.review = Some(Review::Waiting);
            cell.is_undecided |= !is_late;
        }
        let settled = waiting.map(|(id, _)| id).or(solution);
        if settled.is_some() {
            (cell.shown, cell.failures, cell.last_failure) = (settled, 0, None);
        }
        cell.is_undecided &= cell.solved_in_time.is_none();
        cell
    }

    pub fn is_started(&self) -> bool {
        self.shown.is_some()
    }

    pub fn is_stuck(&self) -> bool {
        self.failures >= STUCK_AFTER
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::school::Format;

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
