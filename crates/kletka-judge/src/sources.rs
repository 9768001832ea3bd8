//! The files that a program is compiled from.

use std::time::Duration;

use bytesize::ByteSize;
use kletka_problem::text::{Encoding, UTF_8};
use kletka_problem::{self as problem, Problem, Solution, text};
use kletka_sandbox::{File, Limits};

use crate::language::{Extra, support};
use crate::toolchain::Toolchain;
use crate::{Build, Language, cache, invisible, letters};

pub(crate) const COMPILER_LIMITS: Limits = Limits {
    cpu_time: Duration::from_secs(20),
    wall_time: Duration::from_secs(40),
    memory: ByteSize::mib(1024),
    address_space: None,
    output: ByteSize::mib(64),
    threads: 128,
};

#[derive(Clone)]
pub(crate) struct Sources {
    /// The name of the file to start from.
    pub main: String,
    /// The names of the other files that are handed to the compiler.
    pub others: Vec<String>,
    /// All the files, including headers and data.
    pub files: Vec<File>,
    pub limits: Limits,
}

impl Sources {
    pub fn single(language: &Language, text: &str) -> Self {
        let main = language.source_name(text);
        let file = File { name: main.clone(), content: language.rewritten(text).into_bytes() };
        Self { main, others: Vec::new(), files: vec![file], limits: COMPILER_LIMITS }
    }

    /// `names` are the files to compile, the one to start from first.
    pub fn of_files(language: &Language, names: &[String], files: &[problem::File]) -> Self {
        Self {
            main: names.first().cloned().unwrap_or_default(),
            others: names.iter().skip(1).cloned().collect(),
            files: files.iter().map(|file| decoded(language, file)).collect(),
            limits: COMPILER_LIMITS,
        }
    }

    pub fn of_solution(language: &Language, solution: &Solution) -> Self {
        if solution.companions.is_empty() {
            return Self::single(language, &text::decode(&solution.source));
        }
        let name = solution.path.rsplit('/').next().unwrap_or_default();
        let main = problem::File::new(name, solution.source.clone());
        Self::of_files(language, &[name.to_owned()], &[main]).adding(language, &solution.companions)
    }

    /// Adds the problem's included files, which replace the submission's files of the same name.
    pub fn including(self, problem: &Problem, language: &Language) -> Self {
        let included = problem.included_files(&language.id);
        // A driver that calls the submission takes over as the file to start from.
        let driver = included.iter().find(|file| {
            let stem = file.name.split('.').next().unwrap_or_default().to_ascii_lowercase();
            language.owns_file(&file.name) && ["main", "__main__", "grader"].contains(&&stem[..])
        });
        let own = if driver.is_some() { self.renamed_for_driver(problem, included) } else { self };
        let mut sources = own.adding(language, included);
        let (limits, stated) = (&mut sources.limits, &problem.stated_limits);
        limits.cpu_time = limits.cpu_time.max(stated.compiler_time.unwrap_or_default());
        limits.wall_time = limits.wall_time.max(limits.cpu_time * 2);
        limits.memory = limits.memory.max(stated.compiler_memory.unwrap_or_default());
        if let Some(driver) = driver.filter(|it| it.name != sources.main) {
            sources.others.retain(|name| *name != driver.name);
            sources.others.push(std::mem::replace(&mut sources.main, driver.name.clone()));
        }
        sources
    }

    /// Renames a Python submission to the module that the driver imports: our default name, an
    /// example solution's name or the problem's slug.
    fn renamed_for_driver(mut self, problem: &Problem, included: &[problem::File]) -> Self {
        let [file] = &mut self.files[..] else { return self };
        let Some(default_name) = file.name.strip_suffix(".py") else { return self };
        let examples = problem.solutions.iter().filter_map(|it| it.path.rsplit('/').next());
        let other_names =
            examples.filter_map(|name| name.strip_suffix(".py")).chain([&*problem.slug]);
        let scripts = || included.iter().filter(|file| file.name.ends_with(".py"));
        let is_imported = |module: &&str| {
            scripts().all(|script| script.name != format!("{module}.py"))
                && scripts().any(|script| imports(&text::decode(&script.bytes), module))
        };
        let module = [default_name].into_iter().chain(other_names).find(is_imported);
        if let Some(module) = module {
            file.name = format!("{module}.py");
            self.main.clone_from(&file.name);
        }
        self
    }

    fn adding(mut self, language: &Language, files: &[problem::File]) -> Self {
        for file in files.iter().map(|file| decoded(language, file)) {
            match self.files.iter_mut().find(|known| known.name == file.name) {
                Some(known) => *known = file,
                None => {
                    self.others.extend(language.owns_file(&file.name).then(|| file.name.clone()));
                    self.files.push(file);
                }
            }
        }
        self
    }

    /// With the calls that `build` needs inserted into the main file. `None` if that fails.
    pub fn instrumented(mut self, language: &Language, build: Build) -> Option<Self> {
        if let Some(grammar) = language.recipe.special_build(build).and_then(|it| it.instrument) {
            let main = self.files.iter_mut().find(|file| file.name == self.main)?;
            main.content = grammar.instrument(&String::from_utf8_lossy(&main.content))?.into();
        }
        Some(self)
    }

    /// With the string and character constants of every source in `encoding`.
    pub fn with_constants_in(mut self, encoding: &'static Encoding, language: &Language) -> Self {
        for file in self.files.iter_mut().filter(|file| is_source(language, &file.name)) {
            let source = String::from_utf8_lossy(&file.content);
            if encoding != UTF_8 && !source.is_ascii() {
                file.content = letters::with_constants_in(encoding, language, &source);
            }
        }
        self
    }

    /// With plain characters for the invisible ones outside strings. `None` if there are none.
    pub fn without_invisible(&self, language: &Language) -> Option<Self> {
        let mut plain: Option<Self> = None;
        for (index, file) in self.files.iter().enumerate() {
            if !is_source(language, &file.name) || file.content.is_ascii() {
                continue;
            }
            let text = String::from_utf8_lossy(&file.content);
            let code = language.code(&text);
            let replaced = invisible::replaced_outside_strings(&code);
            if replaced != text {
                // Apply the rewrites again: an invisible character may have kept one from matching.
                let content = language.rewritten(&replaced).into_bytes();
                plain.get_or_insert_with(|| self.clone()).files[index].content = content;
            }
        }
        plain
    }

    /// The language's extra flags that one of the sources needs.
    pub fn extras<'a>(&self, language: &'a Language) -> Vec<&'a Extra> {
        let mut needed = Vec::new();
        for file in self.files.iter().filter(|file| is_source(language, &file.name)) {
            let text = String::from_utf8_lossy(&file.content);
            let code = language.code(&text);
            needed.extend(language.recipe.extra.iter().filter(|it| it.is_needed_by(&code)));
        }
        needed
    }

    /// Adds the support file `name`, unless there is one of that name.
    pub fn support(files: &mut Vec<File>, name: &str) {
        if let Some(text) = support::text(name)
            && !files.iter().any(|file| file.name.eq_ignore_ascii_case(name))
        {
            files.push(File { name: name.to_owned(), content: text.into() });
        }
    }

    /// The files for the compiler's working folder, and the names to put on its command line.
    pub fn with_support(&self, language: &Language, build: Build) -> (Vec<File>, Vec<String>) {
        let recipe = &language.recipe;
        let special = recipe.special_build(build);
        let added_sources = special.iter().flat_map(|special| &special.sources);
        let added_support = special.iter().flat_map(|special| &special.support);
        let mut files = self.files.clone();
        for name in recipe.support.iter().chain(added_sources.clone()).chain(added_support) {
            Self::support(&mut files, name);
        }
        let names = [&self.main].into_iter().chain(&self.others).chain(added_sources);
        (files, names.cloned().collect())
    }

    pub fn key(&self, toolchain: &Toolchain, build: Build) -> String {
        let setting =
            format!("{} {build:?} {} {:?}", toolchain.fingerprint, self.main, self.others);
        let files = self.files.iter().flat_map(|file| [file.name.as_bytes(), &file.content]);
        cache::key(files.chain([setting.as_bytes()]))
    }

    pub fn main_text(&self) -> String {
        let main = self.files.iter().find(|file| file.name == self.main);
        main.map(|file| String::from_utf8_lossy(&file.content).into_owned()).unwrap_or_default()
    }
}

fn imports(script: &str, module: &str) -> bool {
    script.lines().any(|line| {
        let mut words = line.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        match words.next() {
            Some("import") => words.any(|word| word == module),
            Some("from") => words.next() == Some(module),
            _ => false,
        }
    })
}

fn is_source(language: &Language, name: &str) -> bool {
    language.owns_file(name) || [".h", ".hpp", ".inc"].iter().any(|end| name.ends_with(end))
}

/// Sources become UTF-8, as a submission does; data stays as it is.
fn decoded(language: &Language, file: &problem::File) -> File {
    let content = if is_source(language, &file.name) {
        language.rewritten(&text::decode(&file.bytes)).into_bytes()
    } else {
        file.bytes.to_vec()
    };
    File { name: file.name.clone(), content }
}
