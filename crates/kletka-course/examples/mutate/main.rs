//! Mutation testing: changes each editorial's Pascal program in one place at a time, and lists the
//! mutants that the secret tests let through.
//!
//! Slugs as arguments choose the problems. Needs `fpc` and `prlimit`; the mutants run outside the
//! sandbox. It fails if a generated input shows a survivor to be wrong.

mod pascal;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use kletka_kit::Choices;
use kletka_problem::{Logic, Problem};

const GENERATED_INPUTS: u64 = 120;
const MAX_OUTPUT_BYTES: u64 = 4 << 20;

struct Case {
    input: String,
    answer: String,
}

struct Trial<'a> {
    folder: &'a Path,
    logic: &'a dyn Logic,
    cpu_seconds: u64,
}

fn main() -> io::Result<ExitCode> {
    let slugs: Vec<String> = std::env::args().skip(1).collect();
    let folder: PathBuf =
        std::env::temp_dir().join(format!("kletka-mutate-{}", std::process::id()));
    fs::create_dir(&folder)?;
    let mut gaps = 0;
    for built_in in kletka_course::natives() {
        if slugs.is_empty() || slugs.iter().any(|slug| slug == built_in.slug) {
            let problem = built_in.load();
            let cpu_seconds = problem.limits.cpu_time.as_secs();
            gaps +=
                Trial { folder: &folder, logic: &*built_in.logic().expect("native"), cpu_seconds }
                    .run(&problem)?;
        }
    }
    fs::remove_dir_all(folder)?;
    Ok(if gaps == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl Trial<'_> {
    /// Gives the number of survivors that are known to be wrong.
    fn run(&self, problem: &Problem) -> io::Result<usize> {
        let Some(solution) = problem.editorial_solutions().find(|it| it.path.ends_with(".pas"))
        else {
            return Ok(0);
        };
        let source = String::from_utf8_lossy(&solution.source);
        let secret = self.cases(self.logic.recipes().iter().map(|recipe| recipe.input()));
        let generated = self.cases(
            (0..GENERATED_INPUTS)
                .map(|seed| self.logic.generate(seed as i32 / 12 + 1, &mut Choices::varied(seed))),
        );
        if !self.compiles(&source, "-O2")? || self.first_failed(&secret)?.is_some() {
            return Err(io::Error::other(format!("{} fails unchanged", problem.slug)));
        }

        let (mut killed, mut survivors, mut gaps) = (0, 0, 0);
        for pascal::Mutant { source, change } in pascal::mutants(&source) {
            if !self.compiles(&source, "-O2")? {
                continue;
            }
            if self.first_failed(&secret)?.is_some() {
                killed += 1;
                continue;
            }
            survivors += 1;
            if let Some(case) = self.first_failed(&generated)? {
                gaps += 1;
                println!("  WRONG    {change}\n{}", case.input);
            } else if self.compiles(&source, "-Cr")? && self.first_failed(&secret)?.is_some() {
                // The tests do take it out of an array or a type, and it gets away with that.
                println!("  lucky    {change}");
            } else {
                println!("  survives {change}");
            }
        }
        println!("{}: {killed} killed, {survivors} alive, {gaps} of them wrong", problem.slug);
        Ok(gaps)
    }

    fn cases(&self, inputs: impl Iterator<Item = String>) -> Vec<Case> {
        let case = |input: String| Case { answer: self.logic.solve(&input).unwrap(), input };
        inputs.map(case).collect()
    }

    fn compiles(&self, source: &str, flag: &str) -> io::Result<bool> {
        fs::write(self.folder.join("mutant.pas"), source)?;
        let mut fpc = Command::new("fpc");
        fpc.args(["-Mdelphi", "-XS", "-Xs", flag, "mutant.pas"]).current_dir(self.folder);
        Ok(fpc.output()?.status.success())
    }

    fn first_failed<'a>(&self, cases: &'a [Case]) -> io::Result<Option<&'a Case>> {
        let (input, output) = (self.folder.join("input"), self.folder.join("output"));
        for case in cases {
            fs::write(&input, &case.input)?;
            // On a small input, only an endless loop takes a second.
            let seconds = if case.input.len() < 1000 { 1 } else { self.cpu_seconds };
            let status = Command::new("prlimit")
                .args([format!("--cpu={seconds}"), format!("--fsize={MAX_OUTPUT_BYTES}")])
                .args(["--core=0", "./mutant"])
                .current_dir(self.folder)
                .stdin(File::open(&input)?)
                .stdout(File::create(&output)?)
                .stderr(Stdio::null())
                .status()?;
            let output = fs::read(&output)?;
            let output = String::from_utf8_lossy(&output);
            if !status.success() || self.logic.check(&case.input, &case.answer, &output).is_err() {
                return Ok(Some(case));
            }
        }
        Ok(None)
    }
}
