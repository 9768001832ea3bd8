//! What `kletka judge` tells a pupil about a program that fails.

mod advice;
mod counterexamples;
mod course;
mod hints;
mod lines;
mod packages;
mod terminal;

use kletka_judge::{Judge, Settings};
use kletka_testing::Kletka;
use serde_json::Value;

/// The start of a right Python program for any problem that reads `N M` and a table.
const READ_TABLE: &str = "n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
";

struct Judged {
    report: Value,
}

fn judge() -> Judge {
    Judge::new(Settings { cache_dir: Some(kletka_testing::cache()), ..Settings::default() })
        .unwrap()
}

fn judged(problem: &str, file: &str, source: &str) -> Judged {
    judged_in(&Kletka::new(), problem, file, source)
}

fn judged_in(kletka: &Kletka, problem: &str, file: &str, source: &str) -> Judged {
    kletka.file(file, source);
    Judged { report: kletka.run(&["judge", problem, file, "--json"]).json() }
}

impl Judged {
    fn explanation(&self) -> &Value {
        &self.report["explanation"]
    }

    #[track_caller]
    fn gets(&self, verdict: &str) -> &Self {
        assert_eq!(self.report["verdict"], verdict, "{:#}", self.report);
        self
    }

    #[track_caller]
    fn fails_on(&self, input: &str) -> &Self {
        assert_eq!(
            self.explanation()["counterexample"]["input"],
            input,
            "{:#}",
            self.explanation()
        );
        self
    }

    #[track_caller]
    fn has_no_counterexample(&self) -> &Self {
        assert!(self.explanation()["counterexample"].is_null(), "{:#}", self.explanation());
        self
    }

    #[track_caller]
    fn at_line(&self, line: u32) -> &Self {
        assert_eq!(self.explanation()["line"], line, "{:#}", self.explanation());
        self
    }

    /// These hints and no others, each with its line.
    #[track_caller]
    fn hints(&self, expected: &[(&str, Option<u64>)]) -> &Self {
        let hints = self.explanation()["hints"].as_array().into_iter().flatten();
        let hints: Vec<_> =
            hints.map(|it| (it["code"].as_str().unwrap(), it["line"].as_u64())).collect();
        assert_eq!(hints, expected, "{:#}", self.explanation());
        self
    }

    /// Some part of the explanation holds these words.
    #[track_caller]
    fn says(&self, words: &str) -> &Self {
        assert!(self.explanation().to_string().contains(words), "{:#}", self.explanation());
        self
    }
}
