//! Pieces that several pages show, each with a template of its own.

pub mod controls;
pub mod difference;
pub mod layout;
pub mod listing;
pub mod pager;
pub mod pane;
pub mod result;
pub mod robot;
pub mod run;
pub mod statement;
mod statement_cache;
pub mod step;
pub mod trace;
mod wrong_value;

use kletka_archive::{ProblemEntry, Standing};
use kletka_judge::Verdict;

use crate::form::link;
use crate::page::Page;

/// A CSS class for the colour, and a symbol that means the same without colour.
#[derive(Clone, Copy)]
pub struct Tone {
    pub class: &'static str,
    pub sign: &'static str,
}

impl Page {
    pub fn tone(&self, verdict: &Verdict) -> Tone {
        let (class, sign) = match verdict {
            Verdict::Accepted => ("good", "✓"),
            Verdict::Skipped => ("plain blank", "–"),
            Verdict::JudgeError => ("warn", "?"),
            _ => ("bad", "✗"),
        };
        Tone { class, sign }
    }

    /// Whether the viewer has tried or solved the problem, as a tone and a label.
    pub fn standing(&self, entry: &ProblemEntry) -> (Tone, String) {
        let (class, sign, words) = match entry.standing {
            Standing::Untried => ("blank", "", self.t("web-standing-untried")),
            Standing::Solved => ("good", "✓", self.t("web-standing-solved")),
            Standing::Tried { best_score } if best_score > 0.0 => {
                let score = self.decimal(&best_score);
                ("warn", "…", self.t("web-standing-partial").with("score", score))
            }
            Standing::Tried { .. } => ("warn", "…", self.t("web-standing-tried")),
        };
        (Tone { class, sign }, words.to_string())
    }

    pub fn tag_link(&self, tag: &str) -> String {
        link("/problems", &[("tag", tag)])
    }
}
