//! The checks that apply to a problem of any format, once it has been read.

use kletka_kit::Message;
use kletka_problem::{Checker, Diagnostic, Flags, Kind, Limits, Locale, Problem, Solution};

use super::{Reading, judge_yaml};

pub fn check_whole(reading: &mut Reading, problem: &mut Problem) {
    if problem.title.ru.is_none() && problem.title.en.is_none() {
        problem.title.en = Some(problem.slug.clone());
    }
    if problem.statement.get(Locale::En).is_none()
        && problem.statement_pdf.get(Locale::En).is_none()
    {
        let warning = Diagnostic::warning(Message::new("package-no-statement"));
        reading.note(warning.with_remedy(Message::new("package-add-statement")));
    }
    if problem.kind == Kind::Answer {
        if problem.answers.is_empty() && !problem.has_variants() && !reading.has_errors() {
            reading.error(judge_yaml::FILE, Message::new("package-no-answers"));
        }
        return;
    }
    if problem.tests.is_empty() && problem.test_plan.is_none() && !reading.has_errors() {
        reading.note(Diagnostic::error(Message::new("package-no-tests")));
    }
    let pending = problem.tests.iter().find(|test| test.pending.is_some());
    if let Some(test) = pending.filter(|_| problem.model_solution().is_none()) {
        reading.error(test.path.as_deref().unwrap_or_default(), Message::new("package-no-model"));
    }
    if problem.checker == Checker::Default {
        for test in &problem.tests {
            if let Err(fault) = Flags::parse(&test.checker_args) {
                reading.note(Diagnostic::error(fault));
            }
        }
    }
    if problem.time_rule.inferred && !problem.solutions.iter().any(Solution::sets_time_limit) {
        problem.time_rule.inferred = false;
        problem.limits.cpu_time = Limits::default().cpu_time;
        let warning = Diagnostic::warning(Message::new("package-no-time-limit"));
        reading
            .note(warning.with_remedy(Message::new("package-set-key").with("key", "time_limit")));
    }
}
