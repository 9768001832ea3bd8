//! What a language file says: how to find a toolchain, compile with it and run the result.

use std::path::PathBuf;

use kletka_problem::{Code, Syntax};
use regex::Captures;
use serde::Deserialize;

use super::fallback::{Extra, Fallback};
use super::pattern::Pattern;
use super::support;
use crate::instrument::Grammar;

/// `docs/languages.md` describes every key.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub name: String,
    pub extensions: Vec<String>,
    pub programs: Vec<String>,
    /// Whether the tool is Kletka's own interpreter of Kumir, which is not looked for.
    #[serde(default)]
    pub embedded: bool,
    /// A compiler that the tool runs, as mono runs those of .NET.
    pub compiler: Option<PathBuf>,
    pub locate: Option<Vec<String>>,
    pub version: Vec<String>,
    /// The packages to install, as Debian names them.
    pub package: Option<String>,
    /// The code of a message that adds further steps to the installation of `package`.
    pub remedy: Option<String>,
    #[serde(default)]
    pub readable: Vec<String>,

    pub source: String,
    /// A built-in syntax's name, or a table.
    syntax: Option<toml::Value>,
    /// Whether it allows code that is an error in other languages with the same syntax.
    #[serde(default)]
    pub own_dialect: bool,
    pub looks_like: Option<Pattern>,
    pub takes_over: Option<Takeover>,
    pub preload: Option<String>,
    #[serde(default)]
    pub java_classes: bool,
    #[serde(default)]
    pub rewrite: Vec<Rewrite>,
    #[serde(default)]
    pub support: Vec<String>,
    pub compile: Option<Vec<String>>,
    #[serde(default)]
    pub flags: Vec<String>,
    #[serde(default)]
    pub preferred: Vec<String>,
    #[serde(default)]
    pub extra: Vec<Extra>,
    #[serde(default)]
    pub fallback: Vec<Fallback>,
    pub precompiled: Option<Precompiled>,
    pub checked: Option<SpecialBuild>,
    pub traced: Option<SpecialBuild>,
    pub keep: Vec<String>,

    pub run: Vec<String>,
    #[serde(default)]
    pub environment: Vec<String>,
    pub out_of_memory: Option<Pattern>,
    #[serde(default)]
    pub runtime_memory_mib: u32,
    #[serde(default)]
    pub starts_processes: bool,
    #[serde(default)]
    pub cpython: bool,
    pub byte_strings: Option<ByteStrings>,
    pub limit_address_space: Option<bool>,
    pub self_test: SelfTest,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rewrite {
    pattern: Pattern,
    with: String,
    /// Leaves a match alone if it starts inside a string, which the program may print.
    #[serde(default)]
    outside_strings: bool,
    #[serde(default)]
    lowercase: bool,
}

impl Rewrite {
    pub(super) fn applied(&self, syntax: Option<&Syntax>, source: String) -> String {
        let Ok(regex) = self.pattern.regex() else { return source };
        if !regex.is_match(&source) {
            return source;
        }
        let code = Code::with_syntax(syntax, "", &source);
        let replacement = |found: &Captures| {
            let start = found.get(0).map_or(0, |whole| whole.start());
            if self.outside_strings && code.is_in_string(start) {
                return found[0].to_owned();
            }
            let mut text = String::new();
            found.expand(&self.with, &mut text);
            if self.lowercase { text.to_ascii_lowercase() } else { text }
        };
        regex.replace_all(&source, replacement).into_owned()
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Precompiled {
    pub header: String,
    /// A faster subset of `header`, used instead of it if the program compiles with it.
    #[serde(default)]
    pub abridged: Vec<String>,
    /// The command with which the names that `abridged` lacks are found.
    #[serde(default)]
    pub inspect: Vec<String>,
    /// Headers to precompile together, for programs that start by including all of them. The first
    /// set that fits is used.
    #[serde(default)]
    pub sets: Vec<Vec<String>>,
    pub compile: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Build {
    /// The build used for judging.
    Plain,
    /// With the language's run-time checks on, where it has any: slow, but it says what broke.
    Checked,
    /// Writes its own steps to a file; see [`crate::trace`].
    Traced,
}

/// How the checked or the traced build differs from the plain one.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpecialBuild {
    #[serde(default)]
    pub flags: Vec<String>,
    #[serde(default)]
    pub environment: Vec<String>,
    #[serde(default)]
    pub without: Vec<String>,
    #[serde(default)]
    pub sources: Vec<String>,
    /// Like `sources`, but not named on the compiler's command line.
    #[serde(default)]
    pub support: Vec<String>,
    pub run: Option<Vec<String>>,
    /// The grammar by which tracing calls are inserted into the source, if `run` does not trace it.
    pub instrument: Option<Grammar>,
}

/// Claims the sources that fail to compile in the language `from` and match `when`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Takeover {
    pub from: String,
    pub when: Pattern,
}

/// Marks a language whose strings consist of bytes; see [`crate::letters`].
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ByteStrings {
    /// Matches a source that decodes UTF-8 itself.
    pub handles_utf8: Pattern,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SelfTest {
    pub source: String,
}

impl Recipe {
    pub(super) fn read(definition: toml::Table) -> Result<Self, String> {
        let recipe: Self = definition.try_into().map_err(|error| error.to_string())?;
        let lists = [&recipe.extensions, &recipe.programs, &recipe.keep, &recipe.run];
        if lists.into_iter().chain(&recipe.compile).any(Vec::is_empty) {
            return Err(
                "`extensions`, `programs`, `compile`, `keep` and `run` may not be empty".into()
            );
        }
        if recipe.precompiled.iter().any(|it| !it.abridged.is_empty() && it.inspect.is_empty()) {
            return Err("`abridged` needs `inspect`".into());
        }
        let builds = recipe.checked.iter().chain(&recipe.traced);
        let of_builds = builds.flat_map(|build| build.sources.iter().chain(&build.support));
        let libraries = recipe.fallback.iter().flat_map(|fallback| &fallback.library);
        let mut names = recipe.support.iter().chain(of_builds).chain(libraries);
        let unknown_library = recipe.preload.as_ref().filter(|it| support::library(it).is_none());
        match names.find(|it| support::text(it).is_none()).or(unknown_library) {
            Some(name) => Err(format!("there is no support file `{name}`")),
            None => Ok(recipe),
        }
    }

    pub(super) fn check_patterns(&self) -> Result<(), String> {
        let of_logs = self.fallback.iter().flat_map(|it| it.when.iter().chain(&it.unless));
        let of_sources = self.extra.iter().flat_map(|it| it.in_code.iter().chain(&it.in_strings));
        let takeover = self.takes_over.iter().map(|it| &it.when);
        let conditions = of_logs.chain(of_sources).chain(&self.looks_like).chain(takeover);
        let rewrites = self.rewrite.iter().map(|rewrite| &rewrite.pattern);
        let utf8 = self.byte_strings.iter().map(|it| &it.handles_utf8);
        let mut patterns = rewrites.chain(&self.out_of_memory).chain(utf8).chain(conditions);
        patterns.try_for_each(|it| it.regex().as_ref().map(drop).map_err(ToString::to_string))
    }

    /// `None` for the plain build, and for one that the language lacks.
    pub fn special_build(&self, build: Build) -> Option<&SpecialBuild> {
        match build {
            Build::Plain => None,
            Build::Checked => self.checked.as_ref(),
            Build::Traced => self.traced.as_ref(),
        }
    }

    /// The syntax that the definition names or gives, or else that of its `source` file.
    pub(super) fn syntax(&self) -> Result<Option<Syntax>, String> {
        match &self.syntax {
            None => Ok(Syntax::of_file(&self.source).cloned()),
            Some(toml::Value::String(name)) => match Syntax::named(name) {
                Some(syntax) => Ok(Some(syntax.clone())),
                None => Err(format!("`syntax` names no known syntax: {name}")),
            },
            Some(table) => {
                let syntax: Syntax = table.clone().try_into().map_err(|error| error.to_string())?;
                if syntax.has_empty_delimiter() {
                    return Err("a delimiter in `syntax` may not be empty".into());
                }
                Ok(Some(syntax))
            }
        }
    }
}

/// What the `{names}` in a command stand for.
#[derive(Clone, Default)]
pub struct Values {
    words: Vec<(String, String)>,
    lists: Vec<(String, Vec<String>)>,
}

impl Values {
    /// Adds a value that replaces `{name}` anywhere inside an argument.
    pub fn word(mut self, name: &str, value: impl ToString) -> Self {
        self.words.push((format!("{{{name}}}"), value.to_string()));
        self
    }

    /// Adds values that replace an argument which is exactly `{name}`.
    pub fn list(mut self, name: &str, values: Vec<String>) -> Self {
        self.lists.push((format!("{{{name}}}"), values));
        self
    }

    pub fn fill(&self, template: &[String]) -> Vec<String> {
        let arguments = template.iter().flat_map(|argument| {
            let list = self.lists.iter().find(|(name, _)| name == argument);
            list.map_or(std::slice::from_ref(argument), |(_, values)| values)
        });
        let with_words = |argument: &String| {
            let replace = |text: String, (name, value): &(String, String)| {
                if text.contains(name) { text.replace(name, value) } else { text }
            };
            self.words.iter().fold(argument.clone(), replace)
        };
        arguments.map(with_words).collect()
    }
}

/// `pattern` is a name in which one `*` may stand for any text.
pub fn matches_pattern(pattern: &str, name: &str) -> bool {
    match pattern.split_once('*') {
        Some((start, end)) => name.strip_prefix(start).is_some_and(|rest| rest.ends_with(end)),
        None => pattern == name,
    }
}

#[cfg(test)]
mod tests {
    use crate::Languages;

    #[test]
    fn the_built_in_patterns_compile() {
        for language in Languages::built_in().all() {
            assert_eq!(language.recipe.check_patterns(), Ok(()));
        }
    }

    #[test]
    fn a_declared_encoding_is_dropped_and_no_line_moves() {
        let rewritten = |id, text| Languages::built_in().get(id).unwrap().rewritten(text);
        assert_eq!(
            rewritten("python", "#!python\n# -*- coding: cp1251 -*-\n# coding: x"),
            "#!python\n# -*- coding: utf-8 -*-\n# coding: x"
        );
        assert_eq!(rewritten("pascal", "{$CODEPAGE cp866}\n{$R+}\n{$R *.res}"), "\n{$R+}\n");
    }

    #[test]
    fn no_rewrite_touches_a_string() {
        let pascal = "write('System.Math uses wincrt {$R *.res} {$S+} reset(f, paramstr(1))')";
        let c = "puts(\"%I64d #include <Windows.h>\"); // it's\nputs(\"\\\n#include <Math.h>\");";
        for (id, source) in [
            ("pascal", pascal),
            ("c", c),
            ("cpp", c),
            ("cpp", "int n = 1'000; auto s = R\"x(\")\"\n#include <Windows.h>\n)x\";"),
            ("python", "print('''\n# coding: cp1251''')"),
            ("python", "print('# coding: cp1251')"),
        ] {
            assert_eq!(Languages::built_in().get(id).unwrap().rewritten(source), source);
        }
    }
}
