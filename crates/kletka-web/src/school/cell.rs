//! One pupil's result for one problem: a coloured square, with a symbol that means the same.

use askama::Template;
use kletka_archive::SubmissionId;
use kletka_archive::school::{Cell, Review};

use crate::page::Page;

#[derive(Template)]
#[template(path = "school/cell.html")]
pub struct Square {
    class: String,
    sign: String,
    /// What it means, in words.
    pub words: String,
    attempts: usize,
    pub link: Option<SubmissionId>,
}

impl Square {
    pub fn new(page: &Page, cell: &Cell) -> Self {
        let best = cell.best_points();
        let is_late = cell.late_points.is_some_and(|late| cell.points.is_none_or(|it| late > it));
        let (tone, sign, state) = match cell.review {
            _ if cell.is_concealed => ("ink", "●".into(), page.t("school-cell-sealed")),
            Some(Review::Waiting) => ("ink", "?".into(), page.t("school-cell-waiting")),
            Some(Review::Credited) => ("good", "✓".into(), page.t("school-cell-credited")),
            _ if cell.is_solved => ("good", "✓".into(), page.t("school-cell-solved")),
            _ if cell.is_judging => ("plain busy", "…".into(), page.t("school-cell-judging")),
            Some(Review::Redo) => ("warn", "↻".into(), page.t("school-cell-redo")),
            None if !cell.is_started() => ("blank", String::new(), page.t("school-cell-untried")),
            None if best > 0.0 => {
                let state = page.t("school-cell-partial").with("points", page.decimal(&best));
                ("warn", best.floor().to_string(), state)
            }
            None => ("bad", "✗".into(), page.t("school-cell-failed")),
        };
        let (mut class, mut words) = (tone.to_owned(), state.to_string());
        // Only staff see these flags: pupils know their own comments, and need not be told that
        // they are stuck.
        let unread = cell.unread.filter(|_| page.viewer.is_staff());
        let is_stuck = cell.is_stuck() && page.viewer.is_staff();
        for (applies, name) in
            [(is_late, "late"), (is_stuck, "stuck"), (unread.is_some(), "unread")]
        {
            if applies {
                class += &format!(" {name}");
                words += &format!(", {}", page.school_word("cell", name));
            }
        }
        Self { class, sign, words, attempts: cell.attempts, link: unread.or(cell.shown) }
    }

    pub fn without_link(self) -> Self {
        Self { link: None, ..self }
    }
}
