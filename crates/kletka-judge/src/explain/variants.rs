//! Finds, among many slightly different sources, the first that is right.
//!
//! Compiling costs far more than a run on a small input. So where a language allows it, a batch of
//! sources becomes one program, a *bundle*, and a file chooses among them. A bundle is only a
//! filter: a source that passes in it is then compiled and tested alone.

use std::ops::Range;
use std::time::Duration;

use kletka_sandbox::File;

use super::Explainer;
use super::runner::{Halt, Subject};
use super::shrink::BATCH;
use crate::advice::outline::Outline;
use crate::faults::compiler;
use crate::{Build, Code, Family, Verdict, parallel};

/// Holds the index of the source to run, as one byte. With an argument instead, each run would be
/// another command, and Python would start anew for it.
const SELECTOR_FILE: &str = "kletka-variant";
const MAX_BUNDLED: usize = 48;
/// A bundle that does not compile is tried again without the sources that had errors.
const MAX_BUNDLE_ATTEMPTS: usize = 4;
/// A source in a bundle is run on this many inputs before it is compiled alone.
const INPUTS_IN_BUNDLE: usize = 24;
/// Many edits make a loop endless, so the first run gets the short time limit divided by this.
const FIRST_RUN_TIME_DIVISOR: u32 = 3;

/// A source by its index, ready to run.
type Variant = (usize, Subject);

impl Explainer<'_> {
    /// The index of the first of `texts` that is right on the first of `inputs`, and wrong on none.
    pub(super) fn first_right_program(
        &mut self,
        texts: &[&str],
        mut inputs: Vec<String>,
    ) -> Result<Option<usize>, Halt> {
        let counterexample = inputs[0].clone();
        let mut can_bundle =
            texts.len() > 1 && (self.code.family == Family::Python || self.is_cpp());
        let mut start = 0;
        while start < texts.len() {
            let batch = &texts[start..];
            let batch = &batch[..batch.len().min(if can_bundle { MAX_BUNDLED } else { BATCH })];
            let variants =
                if can_bundle { self.bundled(batch)? } else { Some(self.compiled(batch)?) };
            let Some(variants) = variants else {
                can_bundle = false;
                continue;
            };
            for (index, mut variant) in variants {
                let tried =
                    if can_bundle { inputs.len().min(INPUTS_IN_BUNDLE) } else { inputs.len() };
                if !self.passes_quickly(&mut variant, &counterexample)?
                    || !self.passes(&mut variant, &mut inputs[..tried])?
                {
                    continue;
                }
                if can_bundle {
                    let Some((_, mut alone)) = self.compiled(&[batch[index]])?.pop() else {
                        continue;
                    };
                    if !self.passes(&mut alone, &mut inputs)? {
                        continue;
                    }
                }
                return Ok(Some(start + index));
            }
            start += batch.len();
        }
        Ok(None)
    }

    fn passes_quickly(&mut self, variant: &mut Subject, input: &str) -> Result<bool, Halt> {
        let short_time_limit = self.runner.short_time_limit;
        self.runner.short_time_limit = short_time_limit.map(|time| time / FIRST_RUN_TIME_DIVISOR);
        let attempt = self.runner.attempt(variant, input);
        self.runner.short_time_limit = short_time_limit;
        Ok(attempt?.verdict == Verdict::Accepted)
    }

    /// An input that exposes one source is likely to expose the next, so it moves to the front.
    fn passes(&mut self, variant: &mut Subject, inputs: &mut [String]) -> Result<bool, Halt> {
        let mut start = 0;
        while start < inputs.len() {
            // Most sources fail at once, so the batches start small and grow.
            let batch = &inputs[start..inputs.len().min(2 * start + BATCH)];
            let attempts = self.runner.attempts(variant, batch)?;
            if let Some(failed) = attempts.iter().position(|attempt| attempt.failed()) {
                inputs[..=start + failed].rotate_right(1);
                return Ok(false);
            }
            start += attempts.len();
        }
        Ok(true)
    }

    fn is_cpp(&self) -> bool {
        self.code.file.ends_with(".cpp")
    }

    /// A compilation's cost to the budget. It is fixed, so that the result does not depend on load.
    fn compiling_time(&self) -> Duration {
        Duration::from_millis(match self.code.family {
            Family::Python | Family::Pascal => 50,
            _ if self.code.file.ends_with(".c") => 100,
            _ => 700,
        })
    }

    fn compiled(&mut self, texts: &[&str]) -> Result<Vec<Variant>, Halt> {
        let (runner, language) = (&self.runner, self.language);
        let results =
            parallel::map(BATCH, texts, |text| runner.compile(language, text, Build::Plain));
        let mut variants = Vec::new();
        for (index, compiled) in results.into_iter().enumerate() {
            self.runner.charge(self.compiling_time());
            variants.extend(compiled?.program.map(|program| (index, Subject::new(program))));
        }
        Ok(variants)
    }

    /// `None` if these sources cannot be bundled.
    fn bundled(&mut self, texts: &[&str]) -> Result<Option<Vec<Variant>>, Halt> {
        let mut members: Vec<(usize, &str)> = texts.iter().copied().enumerate().collect();
        for _ in 0..MAX_BUNDLE_ATTEMPTS {
            let bundle = if self.is_cpp() { cpp_bundle(&members) } else { python_bundle(texts) };
            let compiled = self.runner.compile(self.language, &bundle.text, Build::Plain)?;
            self.runner.charge(self.compiling_time());
            if let Some(program) = compiled.program {
                let variant = |&(index, _): &(usize, &str)| {
                    let file = File { name: SELECTOR_FILE.to_owned(), content: vec![index as u8] };
                    (index, Subject::with_file(program.clone(), file))
                };
                return Ok(Some(members.iter().map(variant).collect()));
            }
            let errors = compiler::errors(&compiled.log, &self.code.file);
            let count = members.len();
            let mut lines = bundle.lines.iter();
            members.retain(|_| {
                let has_error = |own: &Range<u32>| {
                    errors.iter().any(|error| error.line.is_some_and(|line| own.contains(&line)))
                };
                !lines.next().is_some_and(has_error)
            });
            if members.len() == count || members.is_empty() {
                break;
            }
        }
        Ok(None)
    }
}

struct Bundle {
    text: String,
    /// The lines that each member takes, where a member can fail to compile.
    lines: Vec<Range<u32>>,
}

fn python_bundle(texts: &[&str]) -> Bundle {
    // A JSON array of strings is Python too.
    let sources = serde_json::Value::from(texts);
    let text = format!(
        "exec({sources}[open('{SELECTOR_FILE}', 'rb').read()[0]], {{'__name__': '__main__'}})\n"
    );
    Bundle { text, lines: Vec::new() }
}

/// Puts each source in a namespace of its own, below the headers that they share.
fn cpp_bundle(members: &[(usize, &str)]) -> Bundle {
    let is_include = |line: &&str| line.trim_start().starts_with('#') && line.contains("include");
    let first = members.first().map_or("", |member| member.1);
    let mut text: String = first.lines().filter(is_include).flat_map(|line| [line, "\n"]).collect();
    text += "#include <stdio.h>\n#pragma GCC optimize(\"O0\")\n";
    let (mut lines, mut calls) = (Vec::new(), String::new());
    let next_line = |text: &str| text.lines().count() as u32 + 1;
    for &(index, source) in members {
        let start = next_line(&text);
        text += &format!("namespace variant{index} {{\n");
        text.extend(
            with_return(source).lines().filter(|it| !is_include(it)).flat_map(|it| [it, "\n"]),
        );
        text += "}\n";
        lines.push(start..next_line(&text));
        calls += &format!("case {index}: return variant{index}::main();\n");
    }
    // A program may have defined `int` as a macro.
    let selector = format!("fgetc(fopen(\"{SELECTOR_FILE}\", \"rb\"))");
    Bundle { text: format!("{text}signed main() {{ switch ({selector}) {{\n{calls}}} }}\n"), lines }
}

/// Only the real `main` may end without `return`.
fn with_return(source: &str) -> String {
    let code = Code::new("variant.cpp", source);
    let end = Outline::of(&code).and_then(|outline| {
        let end = outline.closer(outline.next(outline.all("main").next()?, "{"));
        Some(outline.tokens.get(end)?.bytes.start)
    });
    end.map_or(source.to_owned(), |end| format!("{}return 0; {}", &source[..end], &source[end..]))
}
