//! Exports checkers, interactors and validators as programs of Kattis's Problem Package Format,
//! which exit with 42 to accept and 43 to reject.

use kletka_kit::Message;
use kletka_problem::{Build, Checker, Program, Protocol, Referee, Stock};

use super::{Exporter, language_code};
use crate::paths::{file_name, stem};
use crate::writer::Names;

const RUST_MAIN: &str = include_str!("templates/main.rs.txt");
const RUST_BUILD: &str = "#!/bin/sh\nexec rustc --edition 2024 -C opt-level=1 -o run validate.rs\n";
const COMPARE_SCRIPT: &str = include_str!("templates/compare.py");
const RUN_SCRIPT_TEMPLATE: &str = include_str!("templates/run.sh");
/// The exit codes that mean a wrong answer, as patterns of the shell's `case`.
const EJUDGE_WRONG_CODES: &str = "4 | 5";
const TESTLIB_WRONG_CODES: &str = "1 | 2 | 4 | 5 | 8";
const SCRIPT_START: &str = "#!/bin/sh\nhere=$(dirname \"$0\")\n";

impl Exporter<'_> {
    /// Writes the programs. Returns the arguments that the checker needs on every test.
    pub(super) fn programs(&mut self) -> Result<Vec<String>, Message> {
        let problem = self.problem;
        self.input_validators()?;
        for include in &problem.includes {
            let language = match include.language.as_deref() {
                None if self.is_legacy() => {
                    return Err(self.cannot_express("package-what-default-include"));
                }
                language => language_code(language.unwrap_or("default")),
            };
            for file in &include.files {
                self.writer.file(&format!("include/{language}/{}", file.name), &file.bytes)?;
            }
        }
        if let Some(generator) =
            problem.generator.as_ref().and_then(kletka_problem::Generator::program)
        {
            self.copy(generator, "generators/small")?;
            self.set_in_judge_yaml("generator", "generators/small");
        }
        if let Checker::Stock(stock) = problem.checker {
            self.set_in_judge_yaml("checker", stock.name());
        }
        if let Some(flags) = self.default_flags() {
            return Ok(flags.split_whitespace().map(str::to_owned).collect());
        }
        if self.is_legacy() {
            self.set(
                "validation",
                if problem.interactor.is_some() { "custom interactive" } else { "custom" },
            );
        }
        self.output_validator()?;
        Ok(Vec::new())
    }

    /// The flags that make the format's default validator act as this checker, if there are such.
    fn default_flags(&self) -> Option<String> {
        let has_own_check =
            self.problem.native_source.is_some_and(|code| code.contains("fn check("));
        // A Robot problem's checker is Kletka's own code, which `rust_validator` refuses to export.
        Some(match self.problem.checker {
            _ if self.problem.interactor.is_some() || self.problem.robot.is_some() => return None,
            Checker::Default | Checker::Stock(Stock::YesNo) => String::new(),
            Checker::Native(_) if has_own_check => return None,
            Checker::Native(_) | Checker::Stock(Stock::Words) => "case_sensitive".to_owned(),
            Checker::Stock(Stock::Reals { digits }) => format!("float_tolerance 1e-{digits}"),
            Checker::Stock(_) | Checker::Programs(_) => return None,
        })
    }

    fn output_validator(&mut self) -> Result<(), Message> {
        let problem = self.problem;
        let directory =
            if self.is_legacy() { "output_validators/check" } else { "output_validator" };
        let checkers = match &problem.checker {
            Checker::Native(_) => return self.rust_validator(directory),
            Checker::Programs(checkers) => &checkers[..],
            _ => &[],
        };
        let referees: Vec<&Referee> = problem.interactor.iter().chain(checkers).collect();
        match referees[..] {
            [only] if only.protocol == Protocol::Kattis => {
                self.kattis_program(&only.program, directory)
            }
            _ if checkers.len() > 1
                || referees.iter().any(|it| it.protocol == Protocol::Kattis) =>
            {
                Err(self.cannot_express("package-what-checkers"))
            }
            _ => self.testlib_adapter(directory, checkers.first()),
        }
    }

    /// Writes a script that adapts testlib's interactor and checker to the format's protocol.
    /// `judge.yaml` names the programs themselves, so Kletka does not use the script.
    fn testlib_adapter(
        &mut self,
        directory: &str,
        checker: Option<&Referee>,
    ) -> Result<(), Message> {
        let problem = self.problem;
        let is_ejudge = checker
            .or(problem.interactor.as_ref())
            .is_some_and(|it| it.protocol == Protocol::Ejudge);
        let is_percent = problem.checker_gives_percent;
        let mut run = RUN_SCRIPT_TEMPLATE
            .replace("@WRONG@", if is_ejudge { EJUDGE_WRONG_CODES } else { TESTLIB_WRONG_CODES })
            .replace("@SCALE@", if is_percent { "100" } else { "1" })
            .replace("@SCORE@", if is_percent { "score_multiplier.txt" } else { "score.txt" });
        let mut build = String::new();
        if problem.interactor.is_none() {
            run += "cat > \"$output\"\n";
        }
        let mut commands = Vec::new();
        for (role, referee) in [("interactor", problem.interactor.as_ref()), ("checker", checker)] {
            let Some(Referee { program, .. }) = referee else { continue };
            let (compile, command) = self.copy_with_commands(program, directory, role)?;
            build += &compile;
            commands.push(command);
            self.set_in_judge_yaml(
                role,
                path_in_judge_yaml(program, &format!("{directory}/{role}")),
            );
        }
        let stock = match problem.checker {
            Checker::Stock(stock) => Some(stock),
            // Both compare words without regard to case.
            Checker::Default => Some(Stock::YesNo),
            _ => None,
        };
        if let Some(stock) = stock {
            self.writer.file(&format!("{directory}/compare.py"), COMPARE_SCRIPT)?;
            commands.push(format!("python3 \"$here/compare.py\" {}", stock.name()));
            self.set_in_judge_yaml("checker", stock.name());
        } else if checker.is_none() {
            self.set_in_judge_yaml("checker", "none");
        }
        let passes_group_names = problem.tests.iter().any(|test| !test.testlib_args().is_empty());
        for (index, command) in commands.iter().enumerate() {
            let is_checker = checker.is_some() && index + 1 == commands.len();
            let flags = if is_checker && passes_group_names { " \"$@\"" } else { "" };
            // The template's function `rule` turns the exit code into a verdict.
            run += &format!(
                "{command} \"$input\" \"$output\" \"$answer\"{flags} 2> \"$log\"\nrule $?\n"
            );
        }
        self.set_in_judge_yaml("checker_protocol", is_ejudge.then_some("ejudge"));
        self.set_in_judge_yaml("checker_gives_percent", is_percent.then_some(true));
        self.scripts(directory, &build, &(run + "exit 42\n"))
    }

    fn input_validators(&mut self) -> Result<(), Message> {
        if self.problem.native_source.is_some() {
            self.notes.push(Message::new("package-export-needs-rustc"));
            return self.rust_validator("input_validators/validate");
        }
        let description = self.problem.description.as_deref();
        self.set_in_judge_yaml("input", description.map(|description| description.source()));
        if self.problem.input_validators.is_empty() {
            let Some(description) = description else {
                self.notes.push(Message::new("package-export-no-validator"));
                return Ok(());
            };
            let validator = description.python_validator();
            return self.writer.file("input_validators/described/validate.py", validator);
        }
        let mut names = Names::default();
        for Referee { program, protocol } in &self.problem.input_validators {
            let directory = format!("input_validators/{}", names.fresh(stem(&program.path)));
            if *protocol == Protocol::Kattis {
                self.kattis_program(program, &directory)?;
            } else {
                let (build, command) = self.copy_with_commands(program, &directory, "validator")?;
                self.scripts(
                    &directory,
                    &build,
                    &format!("{SCRIPT_START}{command} \"$@\" || exit 43\nexit 42\n"),
                )?;
            }
        }
        Ok(())
    }

    /// Writes the problem's Rust module and `kletka_kit` as one source file, which works as both an
    /// input validator and an output validator.
    fn rust_validator(&mut self, directory: &str) -> Result<(), Message> {
        let code = self.problem.native_source.unwrap_or_default();
        let task =
            code.split_once("impl Task for ").and_then(|(_, rest)| rest.split_whitespace().next());
        let task = task.ok_or_else(|| self.cannot_express("package-what-checkers"))?;
        let kit = kletka_kit::source::with_task(code);
        let source = format!("{kit}type Problem = problem::{task};\n\n{RUST_MAIN}");
        self.writer.file(&format!("{directory}/validate.rs"), source)?;
        self.writer.file(&format!("{directory}/build"), RUST_BUILD)
    }

    /// The format builds only C, C++ and Python by itself; other languages get wrapper scripts.
    fn kattis_program(&mut self, program: &Program, directory: &str) -> Result<(), Message> {
        match &program.build {
            Build::Sources { language, .. }
                if !["c", "cpp", "python"].contains(&language.as_str()) =>
            {
                let (build, command) = self.copy_with_commands(program, directory, "program")?;
                self.scripts(directory, &build, &format!("{SCRIPT_START}exec {command} \"$@\"\n"))
            }
            _ => self.copy(program, directory),
        }
    }

    fn copy(&mut self, program: &Program, directory: &str) -> Result<(), Message> {
        let mut files = program.files.iter();
        files.try_for_each(|file| {
            self.writer.file(&format!("{directory}/{}", file.name), &file.bytes)
        })
    }

    fn scripts(&mut self, directory: &str, build: &str, run: &str) -> Result<(), Message> {
        self.writer.file(&format!("{directory}/build"), format!("#!/bin/sh\nset -e\n{build}"))?;
        self.writer.file(&format!("{directory}/run"), run)
    }

    /// Copies a program into `directory/role`. Returns the shell commands that build and run it.
    fn copy_with_commands(
        &mut self,
        program: &Program,
        directory: &str,
        role: &str,
    ) -> Result<(String, String), Message> {
        self.copy(program, &format!("{directory}/{role}"))?;
        let here = format!("\"$here/{role}\"");
        let binary = format!("{here}/program");
        let (compile, command) = match &program.build {
            Build::Scripts => ("[ ! -f build ] || ./build".to_owned(), format!("{here}/run")),
            Build::Sources { language, sources } => {
                let all = sources
                    .iter()
                    .map(|name| quoted(&format!("./{name}")))
                    .collect::<Vec<_>>()
                    .join(" ");
                match language.as_str() {
                    "cpp" => (format!("g++ -O2 -std=gnu++20 -o program {all}"), binary),
                    "c" => (format!("gcc -O2 -o program {all} -lm"), binary),
                    "rust" => (format!("rustc -O --edition 2021 -o program {all}"), binary),
                    "pascal" => {
                        let support = self.export.pascal_support.iter();
                        for (name, text) in support.filter(|it| program.file(it.0).is_none()) {
                            self.writer.file(&format!("{directory}/{role}/{name}"), text)?;
                        }
                        (format!("fpc -Mdelphi -O2 -oprogram {all}"), binary)
                    }
                    "java" => (
                        format!("javac {all}"),
                        format!("java -cp {here} {}", quoted(stem(&sources[0]))),
                    ),
                    "python" | "pypy" => ("true".to_owned(), format!("python3 {here}/{all}")),
                    "javascript" => ("true".to_owned(), format!("node {here}/{all}")),
                    _ => return Err(self.cannot_express("package-what-checkers")),
                }
            }
        };
        Ok((format!("(cd {role} && {{ {compile}; }})\n"), command))
    }
}

/// The path by which `judge.yaml` names a program that was put into `directory`.
fn path_in_judge_yaml(program: &Program, directory: &str) -> String {
    match &program.build {
        Build::Sources { sources, .. } if sources == &[file_name(&program.path)] => {
            format!("{directory}/{}", sources[0])
        }
        _ => directory.to_owned(),
    }
}

/// Quotes any text as a single shell word.
fn quoted(word: &str) -> String {
    format!("'{}'", word.replace('\'', r"'\''"))
}
