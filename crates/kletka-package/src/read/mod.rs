//! Reading a package into a [`Problem`]. Readers record each error and continue, to
//! report them all.

#[cfg(test)]
mod agreement;
mod checks;
mod course;
#[cfg(test)]
mod damage;
mod described;
mod detect;
mod edition;
mod inline_tests;
mod interpretation;
mod judge_yaml;
mod mistakes;
mod neighbours;
mod notices;
mod pascal_dialect;
mod plain;
mod polygon;
mod ppf;
mod programs;
mod quantity;
mod reading;
mod statement;
mod twins;
mod value_examples;
mod variants;
mod version;
mod yaml;
mod yaml_repair;

use std::path::Path;
use std::sync::Arc;

use kletka_kit::Message;
use kletka_problem::TestFiles;
use kletka_problem::{Diagnostic, Folder, Kind, Logic, MemoryFolder, Problem, text};
use serde_json::Value;

pub use course::{Courses, is_picture, read_courses, unit_directory, unit_pictures};
pub use detect::{find_packages, slug_from};
use edition::Edition;
use interpretation::Inferred;
pub use interpretation::Interpretation;
pub use plain::robot::field_files;
pub use plain::statement_of_page;
use reading::Reading;
pub(crate) use yaml::top_level;

use crate::writer::Writer;
use crate::{Overlay, open_folder};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The Problem Package Format before 2023.
    Legacy,
    /// The Problem Package Format 2025-09, or a draft of it.
    Current,
    Polygon,
    /// A folder of tests with the `problem.xml` of PCMS or IJE.
    Pcms,
    /// A folder of tests.
    Plain,
}

impl Format {
    pub fn code(self) -> &'static str {
        match self {
            Self::Legacy => "legacy",
            Self::Current => "2025-09",
            Self::Polygon => "polygon",
            Self::Pcms => "pcms",
            Self::Plain => "plain",
        }
    }
}

#[derive(Clone)]
pub struct Package {
    pub slug: String,
    pub format: Format,
    pub folder: Arc<dyn Folder>,
    /// As much as could be read. With errors, it must not be judged.
    pub problem: Problem,
    pub diagnostics: Vec<Diagnostic>,
    /// Whether verifying can go on to run the programs: errors, if any, are confined to single
    /// tests and settings.
    pub can_run: bool,
    /// To be stored with the files; see [`Self::read_stored`].
    pub interpretation: Interpretation,
    /// What this release infers from the files, ignoring the stored interpretation.
    inferred_today: Inferred,
    test_files: Vec<String>,
}

/// Every problem in a directory or an archive; at least one.
pub fn open(path: &Path) -> Result<Vec<Package>, Message> {
    let folder = open_folder(path)?;
    let full = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let name = if full.is_dir() { full.file_name() } else { full.file_stem() };
    find_packages(&text::decode(name.unwrap_or_default().as_encoded_bytes()), folder)
}

/// Reads a built-in problem. Where its tests and checker are written in Rust, `native` has them,
/// with the source of their module.
pub fn read_built_in(
    slug: &str,
    folder: &dyn Folder,
    native: Option<(Arc<dyn Logic>, &'static str)>,
) -> Result<Problem, Message> {
    let files = folder.paths().iter().filter_map(|path| Some((path, folder.read(path).ok()?)));
    let folder = Arc::new(files.collect::<MemoryFolder>());
    let mut problem = Problem { origin: kletka_problem::Origin::BuiltIn, ..Problem::default() };
    if let Some((logic, source)) = native {
        problem.set_native_parts(logic, source);
    }
    let mut problem =
        Package::read_into(problem, slug, folder, &Interpretation::newest()).into_problem()?;
    // Set the tolerance now: a trial run compares answers without waiting for generated tests.
    let seeds = problem.test_plan.as_ref().and_then(|plan| plan.seeds.as_ref());
    if let Some(tolerance) = seeds.and_then(|seeds| seeds.tolerance) {
        problem.set_tolerance(tolerance);
    }
    Ok(problem)
}

impl Package {
    /// Reads a folder that holds exactly one problem, at its top.
    pub fn read(slug: &str, folder: Arc<dyn Folder>) -> Self {
        Self::read_stored(slug, folder, &Interpretation::newest())
    }

    /// Reads a package as it was understood when it was stored.
    pub fn read_stored(slug: &str, folder: Arc<dyn Folder>, recorded: &Interpretation) -> Self {
        Self::read_into(Problem::default(), slug, folder, recorded)
    }

    /// `problem` has the parts that do not come from the folder.
    fn read_into(
        problem: Problem,
        slug: &str,
        folder: Arc<dyn Folder>,
        recorded: &Interpretation,
    ) -> Self {
        let mut paths_without_generated_tests = folder.paths().to_vec();
        paths_without_generated_tests
            .retain(|path| !path.starts_with(described::STORED_TESTS_FOLDER));
        let mut reading = Reading::new(&folder, recorded.edition);
        let mut problem = Problem { slug: slug.to_owned(), explain: true, ..problem };
        let judge_yaml = judge_yaml::JudgeYaml::read(&mut reading);
        if judge_yaml.has("input") {
            reading.paths = &paths_without_generated_tests;
        }
        judge_yaml.apply_first(&mut problem);
        let format = if ppf::is_package(&*folder, "") {
            ppf::read(&mut reading, &judge_yaml, &mut problem)
        } else if polygon::is_package(&*folder, "") {
            polygon::read(&mut reading, &mut problem);
            Format::Polygon
        } else {
            plain::read(&mut reading, &judge_yaml, &mut problem)
        };
        let settings = Inferred::of_settings(&problem);
        recorded.inferred.apply_settings(&mut reading, &mut problem);
        judge_yaml.apply_last(&mut reading, format, &mut problem);
        if format == Format::Plain {
            plain::leave_points_to_checker(&mut reading, &judge_yaml, &mut problem);
        }
        let inferred_today = settings.with_points_of(&problem);
        recorded.inferred.apply_points(&mut problem);
        if format == Format::Plain
            && problem.kind == Kind::Code
            && plain::robot::is_for_robot(&reading, &judge_yaml)
        {
            plain::robot::read(&mut reading, &judge_yaml, &mut problem);
        }
        described::read(&mut reading, &judge_yaml, format, &mut problem);
        variants::read(&mut reading, &judge_yaml, &mut problem);
        if format == Format::Polygon {
            polygon::pass_group_names_to_checker(&mut problem);
        }
        checks::check_whole(&mut reading, &mut problem);
        share_encoding(&mut reading, &judge_yaml, &mut problem);
        twins::finish_keys(&mut problem);
        if format == Format::Plain && judge_yaml.has("needs_all_tests") {
            reading.add_text_to_version("needs_all_tests");
        }
        problem.version = version::of(&problem, reading.data_digest());
        // Set after the version is computed, so that stored plain folders keep their versions.
        // Robot problems are left out: their examples are among the secret tests, and count there.
        problem.needs_all_tests |= format == Format::Plain
            && !judge_yaml.has("needs_all_tests")
            && problem.robot.is_none();
        let Reading { diagnostics, can_run, test_files, .. } = reading;
        let inferred = recorded.inferred.completed_by(&inferred_today);
        let interpretation = Interpretation { edition: recorded.edition, inferred };
        Self {
            slug: slug.to_owned(),
            format,
            folder,
            problem,
            diagnostics,
            can_run,
            interpretation,
            inferred_today,
            test_files,
        }
    }

    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }

    /// The problem, or the first error.
    pub fn into_problem(self) -> Result<Problem, Message> {
        match self.diagnostics.iter().find(|diagnostic| diagnostic.is_error()) {
            Some(error) => Err(error.to_message()),
            None => Ok(self.problem),
        }
    }

    /// Returns the problem even if it has an error, which becomes its [`Problem::fault`]. This is
    /// for packages stored by an earlier release, which checked less.
    pub fn into_shown_problem(self) -> Problem {
        let error = self.diagnostics.iter().find(|diagnostic| diagnostic.is_error());
        Problem { fault: error.map(Diagnostic::to_message), ..self.problem }
    }

    /// The same package with these files added or replaced. Nothing is written.
    #[must_use]
    pub fn with_files(&self, files: Arc<dyn Folder>) -> Self {
        self.edited(Arc::new(Overlay::new(self.folder.clone(), files)))
    }

    /// The next version of this package, made of the files of `folder`. The inferred settings are
    /// kept, except those that the changed files affect.
    #[must_use]
    pub fn edited(&self, folder: Arc<dyn Folder>) -> Self {
        let Interpretation { edition, inferred: recorded } = &self.interpretation;
        let read = |inferred| {
            let interpretation = Interpretation { edition: *edition, inferred };
            Self::read_stored(&self.slug, folder.clone(), &interpretation)
        };
        let freshly_inferred = read(Inferred::default());
        if *recorded == self.inferred_today {
            return freshly_inferred;
        }
        read(recorded.untouched_by(&self.inferred_today, &freshly_inferred.inferred_today))
    }

    /// The keys and values of its `judge.yaml`.
    pub fn settings(&self) -> serde_json::Map<String, Value> {
        let source = text::decode(&self.folder.read(judge_yaml::FILE).unwrap_or_default());
        yaml::mapping(&judge_yaml::mended(&source, self.interpretation.edition))
    }

    /// The same package with these keys set in its `judge.yaml`; a null removes its key. Nothing
    /// is written.
    #[must_use]
    pub fn with_settings(&self, settings: &[(&str, Value)]) -> Self {
        if settings.is_empty() {
            return self.clone();
        }
        let old = text::decode(&self.folder.read(judge_yaml::FILE).unwrap_or_default());
        let file = [(judge_yaml::FILE, yaml::with_keys(&old, settings))];
        self.with_files(Arc::new(MemoryFolder::from_iter(file)))
    }

    /// The package plus what the judge computed for `prepared`: the pending tests, which are
    /// written into the empty directory `scratch`, and an inferred time limit.
    pub fn completed(&self, prepared: &Problem, scratch: &Path) -> Result<Self, Message> {
        let mut package = self.clone();
        let mut writer = Writer::new(scratch);
        let chosen = prepared.test_choice.as_ref().filter(|_| self.problem.test_plan.is_some());
        let is_chosen = |test: &&kletka_problem::Test| chosen.is_some() && test.path.is_none();
        let own_tests = prepared.tests.iter().filter(|test| !is_chosen(test));
        for (test, prepared_test) in self.problem.tests.iter().zip(own_tests) {
            if let Some(pending) = &test.pending {
                let data = prepared_test.load()?;
                if pending.generation.is_some() {
                    writer.file(&pending.input_path, data.input)?;
                }
                writer.file(&pending.answer_path, data.answer)?;
            }
        }
        if chosen.is_some() {
            described::store(prepared, &mut writer)?;
        }
        if chosen.is_some() || self.problem.tests.iter().any(|test| test.pending.is_some()) {
            package = package.with_files(open_folder(scratch)?);
        }
        if self.problem.time_rule.inferred {
            let seconds = prepared.limits.cpu_time.as_secs_f64();
            package = package.with_settings(&[("time_limit", seconds.into())]);
        }
        Ok(package)
    }
}

/// Gives the tests' shared decoder the list of files from which to detect their encoding.
fn share_encoding(
    reading: &mut Reading,
    judge_yaml: &judge_yaml::JudgeYaml,
    problem: &mut Problem,
) {
    let data_files = problem.tests.iter().flat_map(|test| &test.files).map(|file| &file.path);
    let paths = reading.test_files.iter().chain(data_files).cloned().collect();
    let (folder, stated) = (reading.folder.clone(), judge_yaml.encoding(reading));
    reading.test_encoding.set_files(TestFiles { folder, paths, stated });
    problem.test_encoding = reading.test_encoding.clone();
}
