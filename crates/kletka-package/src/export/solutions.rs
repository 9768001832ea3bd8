//! `submissions/`: each example solution goes into the folder named after its expected verdict.

use std::collections::HashMap;

use kletka_kit::Message;
use kletka_problem::{Expectation, Solution};
use serde_json::{Map, Value, json};

use super::{Exporter, number};
use crate::paths::{file_name, stem};
use crate::writer::Names;

/// The format's folders. A solution in a folder must get one of the verdicts listed with it.
const FOLDERS: [(&str, &[&str]); 5] = [
    ("accepted", &["AC"]),
    ("wrong_answer", &["WA"]),
    ("time_limit_exceeded", &["TLE"]),
    ("run_time_error", &["RTE"]),
    ("rejected", &["WA", "TLE", "RTE"]),
];

impl Exporter<'_> {
    pub(super) fn solutions(&mut self, is_scoring: bool) -> Result<(), Message> {
        let (mut rules, mut mistakes) = (Map::new(), Map::new());
        let mut names_by_folder: HashMap<&str, Names> = HashMap::new();
        for solution in &self.problem.solutions {
            let folder = match self.is_legacy() {
                true => self.legacy_folder(solution, is_scoring),
                false => Some(folder_of(&solution.expected).unwrap_or("other")),
            };
            let Some(folder) = folder else {
                self.notes
                    .push(Message::new("package-export-left-out").with("file", &solution.path));
                continue;
            };
            let (name, main) =
                self.solution(solution, folder, names_by_folder.entry(folder).or_default())?;
            let mut rule = rule(&solution.expected, folder);
            if self.problem.model_path() == Some(&solution.path) {
                rule.insert("model_solution".to_owned(), json!(true));
            }
            if !rule.is_empty() && !self.is_legacy() {
                rules.insert(name, rule.into());
            }
            mistakes.extend(solution.mistake.iter().map(|mistake| (main.clone(), json!(mistake))));
        }
        self.set_in_judge_yaml("mistakes", mistakes);
        self.writer.yaml("submissions/submissions.yaml", &rules)
    }

    /// Writes a solution. Returns its path and its main file's path, relative to `submissions/`.
    fn solution(
        &mut self,
        solution: &Solution,
        folder: &str,
        names: &mut Names,
    ) -> Result<(String, String), Message> {
        let mut file = file_name(&solution.path).to_owned();
        // Use the standard extension, because other systems recognise fewer than we do.
        let language = solution.language_id();
        for (id, extension) in [("pascal", "pas"), ("cpp", "cpp"), ("python2", "py2")] {
            if language == Some(id) {
                file = format!("{}.{extension}", stem(&file));
            }
        }
        let wanted = if solution.companions.is_empty() { &file } else { stem(&file) };
        let name = format!("{folder}/{}", names.fresh(wanted));
        let main =
            if solution.companions.is_empty() { name.clone() } else { format!("{name}/{file}") };
        let mut source = kletka_problem::text::decode(&solution.source);
        // Other systems run fpc in its default mode, with a 16-bit integer and short strings.
        if language == Some("pascal") && !source.to_ascii_lowercase().contains("{$mode") {
            let mode = if (self.export.is_turbo_pascal)(solution) { "tp" } else { "delphi" };
            source.insert_str(0, &format!("{{$mode {mode}}}\n"));
        }
        self.writer.file(&format!("submissions/{main}"), source)?;
        for companion in &solution.companions {
            self.writer
                .file(&format!("submissions/{name}/{}", companion.name), &companion.bytes)?;
        }
        Ok((name, main))
    }

    /// In the legacy format a folder names the overall verdict, and any points at all make it `AC`.
    fn legacy_folder(&self, solution: &Solution, is_scoring: bool) -> Option<&'static str> {
        let expected = &solution.expected;
        // A solution under `mistakes` is filed by its required verdict, though it may get others.
        let by_required = FOLDERS.iter().find(|(_, required)| expected.required == *required);
        let by_required = by_required.filter(|_| solution.mistake.is_some());
        let stated = folder_of(expected).or(by_required.map(|&(folder, _)| folder));
        match (stated, expected.score) {
            (Some("accepted"), _) => return Some("accepted"),
            (_, Some((least, _)))
                if is_scoring && least > 0.0 && least < self.problem.max_score() =>
            {
                return Some("partially_accepted");
            }
            (Some(folder), _) if !is_scoring && folder != "rejected" => return Some(folder),
            _ => {}
        }
        let standing = (self.export.try_solution)(solution)?;
        let verdict = standing.outcome.verdict()?;
        if is_scoring && standing.passes_part && verdict != "AC" {
            return Some("partially_accepted");
        }
        FOLDERS.iter().find(|(_, required)| *required == [verdict]).map(|&(folder, _)| folder)
    }
}

/// The 2025-09 folder whose default requirements match the expectation.
fn folder_of(expected: &Expectation) -> Option<&'static str> {
    if expected.is_accepted() {
        return Some("accepted");
    }
    if expected.partial || !expected.overall.is_empty() {
        return Some("rejected");
    }
    let is_same = |usual: Expectation| {
        usual.required == expected.required && usual.permitted == expected.permitted
    };
    FOLDERS
        .iter()
        .find(|(_, required)| is_same(Expectation::of(required)))
        .map(|&(folder, _)| folder)
}

/// The entry for `submissions.yaml`: the requirements that the folder does not already imply.
fn rule(expected: &Expectation, folder: &str) -> Map<String, Value> {
    let mut rule = Map::new();
    if folder == "other" {
        let any = Expectation::of(&["WA", "TLE", "RTE"]).permitted;
        let permitted = if expected.permitted.is_empty() { &any } else { &expected.permitted };
        rule.insert("permitted".to_owned(), json!(permitted));
        if !expected.required.is_empty() {
            rule.insert("required".to_owned(), json!(expected.required));
        }
    }
    if let Some((least, most)) = expected.score.filter(|_| folder != "accepted") {
        let score =
            if least == most { number(least) } else { json!([number(least), number(most)]) };
        rule.insert("score".to_owned(), score);
    }
    rule
}
