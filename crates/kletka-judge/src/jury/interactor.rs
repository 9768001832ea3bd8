//! Runs a solution against an interactor, each in its own slot, joined by two pipes.
//!
//! When both fail, the verdict depends on which caused the failure, not on which exited first. We
//! keep the solution's output pipe open, so the interactor sees no end of file until we close it.
//! After the solution fails, the interactor may read everything that was sent. If it rejects that,
//! the answer was wrong whatever happened next. If it just waits for more, the solution's own
//! failure is the verdict. We do not keep the interactor's output open, since a solution may have
//! to read it to the end.

use std::io::{self, PipeReader, PipeWriter};
use std::os::fd::AsFd;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use kletka_problem::{Checker, Problem, Protocol, Referee, Ruling, Test, TestData};
use kletka_sandbox::{self as sandbox, Outcome, Role};
use rustix::event::{PollFd, PollFlags, Timespec};

use super::build::usable;
use super::checker::{FEEDBACK, OUTPUT, Reply, call};
use super::referee_limits;
use crate::interference::retry_if_interrupted;
use crate::outcome::succeeded;
use crate::run::{Launch, describe, error_if_host_limit_caused_crash, execution};
use crate::{Check, Error, Execution, Judge, Program, Setback, Verdict, data_files, letters};

/// Extra real time for the solution, which waits while the interactor starts and computes.
const EXTRA_WAIT: Duration = Duration::from_secs(3);
/// How long the interactor has to reject the last data that it read from a failed solution.
const TIME_TO_REJECT: Duration = Duration::from_millis(500);
/// A longer wait if the interactor has closed its output: it has probably exited, and the sandbox
/// has yet to report that.
const TIME_TO_END: Duration = Duration::from_secs(3);

struct Dialogue {
    solution: Outcome,
    interactor: Outcome,
    /// Whether we closed the interactor's input after the solution failed. Its ruling may then be
    /// just a reaction to that.
    was_cut_off: bool,
}

impl Judge {
    /// See [`Judge::run_on_test`]. The execution's output is the file that the interactor wrote.
    pub(crate) fn interact(
        &self,
        problem: &Problem,
        referee: &Referee,
        solution: &Program,
        launch: Launch,
        test: &Test,
        data: &TestData,
    ) -> Result<(Execution, Option<Check>), Setback> {
        // Nothing converts what goes through the pipes, so both sides have to use one encoding.
        let compiled = self.compile_jury_for(&referee.program, solution.encoding);
        let interactor = usable(&referee.program.path, compiled)?;
        let files = &data_files::with_included(problem, Some(solution.language()), launch.files)?;
        let launch = Launch { extra_wait: EXTRA_WAIT, files, ..launch };
        let limits = referee_limits(problem, data.input.len());
        let (arguments, files) = &call(problem, referee.protocol, test, &data.input, &data.answer)?;
        let referee_launch = Launch {
            arguments,
            files,
            output_names: &[&FEEDBACK[..], &[OUTPUT]].concat(),
            // It has to outlast the solution, or a deadlock would look like the author's fault.
            extra_wait: launch.limits.cpu_time * 3 + EXTRA_WAIT,
            ..Launch::new(limits)
        };
        let converse = || self.converse((solution, &launch), (&interactor, &referee_launch));
        let dialogue = retry_if_interrupted(
            Role::Program,
            |dialogue: &Dialogue| vec![&dialogue.solution, &dialogue.interactor],
            || self.pool.drop_idle_slots(),
            converse,
        )
        .map_err(Error::from)?;
        let interactor_outcome =
            error_if_host_limit_caused_crash(&interactor, &referee_launch, dialogue.interactor)?;
        let interactor_outcome = letters::from_program(interactor.encoding, interactor_outcome);
        let mut reply =
            Reply::read(problem, referee, test, &interactor, limits, &interactor_outcome);
        if let Ruling::Unmeasured(points) = reply.ruling {
            // There is no run of the model solution to compare the points with.
            reply.ruling = problem.compared_with_jury(test, points, None);
        }
        let ruling = reply.into_check();
        let mut run = execution(solution, &launch, dialogue.solution)?;
        let written = interactor_outcome.files.into_iter().find(|file| file.name == OUTPUT);
        run.output = written.map(|file| file.content).unwrap_or_default();
        // Partial points are not a rejection: the solution completed the dialogue.
        let is_rejected = ruling.verdict != Verdict::Accepted && ruling.points.is_none();
        let has_checker = referee.protocol != Protocol::Kattis
            && problem.checker != Checker::Programs(Vec::new());
        let check = match run.failure.clone() {
            Some(failure) if dialogue.was_cut_off || !is_rejected => Some(failure.into()),
            None if ruling.is_plain_acceptance() && has_checker => None,
            _ => Some(ruling),
        };
        Ok((run, check))
    }

    fn converse(
        &self,
        solution: (&Program, &Launch),
        interactor: (&Program, &Launch),
    ) -> Result<Dialogue, sandbox::Error> {
        // The two take turns, so together they keep one core busy.
        let turn = self.pool.wait_for_turn();
        let start =
            |(program, launch): (&Program, &Launch), stdin: &PipeReader, stdout: PipeWriter| {
                turn.with_slot(&program.parts.toolchain.view, &program.parts.shelf, |slot| {
                    let (stdin, stdout) = (stdin.as_fd(), stdout.into());
                    describe(program, launch, |run| slot.run_with_streams(run, stdin, stdout))
                })
            };
        let (from_solution, to_interactor) = io::pipe()?;
        let (from_interactor, to_solution) = io::pipe()?;
        let kept_open = to_interactor.try_clone()?;
        let (ended_sender, interactor_ended) = mpsc::channel::<()>();
        thread::scope(|scope| {
            let interactor = scope.spawn(|| {
                let outcome = start(interactor, &from_solution, to_solution);
                drop(ended_sender);
                drain(&from_solution);
                outcome
            });
            let solution = start(solution, &from_interactor, to_interactor);
            let has_failed = solution.as_ref().is_ok_and(|outcome| !succeeded(outcome));
            let was_cut_off = has_failed
                && !interactor_ends_by_itself(&from_solution, &from_interactor, &interactor_ended);
            drop(kept_open);
            drain(&from_interactor);
            let interactor = interactor.join().unwrap_or_else(|it| std::panic::resume_unwind(it));
            Ok(Dialogue { solution: solution?, interactor: interactor?, was_cut_off })
        })
    }
}

fn interactor_ends_by_itself(
    from_solution: &PipeReader,
    from_interactor: &PipeReader,
    ended: &Receiver<()>,
) -> bool {
    let ends_within = |time| ended.recv_timeout(time) == Err(RecvTimeoutError::Disconnected);
    // The interactor's own limits bound this wait.
    while rustix::io::ioctl_fionread(from_solution).is_ok_and(|unread| unread > 0) {
        if ends_within(Duration::from_millis(10)) {
            return true;
        }
    }
    ends_within(TIME_TO_REJECT) || has_no_writer(from_interactor) && ends_within(TIME_TO_END)
}

fn has_no_writer(pipe: &PipeReader) -> bool {
    let mut events = [PollFd::new(pipe, PollFlags::empty())];
    rustix::event::poll(&mut events, Some(&Timespec::default())).is_ok()
        && events[0].revents().contains(PollFlags::HUP)
}

/// Drains the input of a side that has exited, so that the other side never blocks on a write.
fn drain(mut pipe: &PipeReader) {
    // If reading fails, the writer is left to its own time limit.
    let _ = io::copy(&mut pipe, &mut io::sink());
}
