//! Formats a report: the tests, the groups, and the verdict last, where it is easiest to see.

use kletka_judge::Verdict;
use kletka_kit::Message;
use kletka_render::terminal::{Align, Block, harmless, indented, table};
use kletka_render::{ReportView, TestView, say, verdict_name};

use super::{Screen, verdict, with_status_sign};

const MAX_LOG_LINES: usize = 40;
const MAX_LOG_CHARS: usize = 300;

impl Screen {
    /// Formats the whole report except the explanation and the compiler's log.
    pub fn report(self, report: &ReportView) -> String {
        let notes = report.notes.iter().map(|note| self.paragraph("! ", note)).collect();
        let mut parts = match report.verdict == Verdict::CompileError.code() {
            true => Vec::new(),
            false => vec![self.tests(&report.tests), self.groups(report)],
        };
        parts.extend([notes, self.conclusion(report)]);
        parts.retain(|part| !part.is_empty());
        parts.join("\n")
    }

    /// Empty unless the verdict is `CE`. The log is in English, so it goes after the advice.
    pub fn compile_log(self, verdict: &str, log: &str) -> String {
        if verdict != Verdict::CompileError.code() || log.trim().is_empty() {
            return String::new();
        }
        let excerpt = Block::excerpt(log, MAX_LOG_LINES, MAX_LOG_CHARS);
        format!("\n{}{excerpt}", self.heading("web-compile-log"))
    }

    fn tests(self, tests: &[TestView]) -> String {
        let (skipped, run): (Vec<_>, Vec<_>) =
            tests.iter().partition(|test| test.verdict == Verdict::Skipped.code());
        let mut rows = vec![self.titles([
            Message::new("cli-column-test"),
            Message::new("cli-column-verdict"),
            Message::new("cli-column-time"),
            Message::new("cli-column-memory"),
        ])];
        rows.extend(run.iter().map(|test| {
            let mib = format!("{:.1}", test.memory_kib as f64 / 1024.0);
            vec![harmless(&test.name), verdict(&test.verdict), test.cpu_ms.to_string(), mib]
        }));
        let aligns = [Align::Left, Align::Left, Align::Right, Align::Right];
        let mut text = if run.is_empty() { String::new() } else { table(&rows, &aligns) };
        if !skipped.is_empty() {
            text += &self.sentence("", &Message::new("cli-skipped").with("count", skipped.len()));
        }
        indented(&text)
    }

    fn groups(self, report: &ReportView) -> String {
        // A lone group would only repeat the total.
        if report.groups.len() < 2 {
            return String::new();
        }
        let titles = [Message::new("cli-column-group"), Message::new("cli-column-points")];
        let mut rows = vec![self.titles(titles)];
        rows.extend(report.groups.iter().map(|group| {
            vec![harmless(&group.name), format!("{} / {}", group.score, group.max_score)]
        }));
        indented(&table(&rows, &[Align::Left, Align::Right]))
    }

    fn conclusion(self, report: &ReportView) -> String {
        let name = format!("{} ({})", verdict_name(self.locale, &report.verdict), report.verdict);
        let points = Message::new("cli-points").with("score", report.score.to_string());
        let points = self.words(&points.with("max", report.max_score.to_string()));
        let mut text = format!("{}. {points}\n", with_status_sign(report.is_accepted(), &name));
        let has_verdict = |test: &&TestView| test.verdict == report.verdict;
        if let Some(test) = report.tests.iter().find(has_verdict).filter(|_| !report.is_accepted())
        {
            let place = say(self.locale, &Message::new("cli-failed-test").with("name", &test.name));
            text += &self.paragraph("  ", &format!("{place} {}", test.message));
        }
        text
    }
}
