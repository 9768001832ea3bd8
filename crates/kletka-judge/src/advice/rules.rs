//! Repairs that are one replacement in the text. They are data, in `rules/`.
//!
//! Patterns see the code with its comments and the insides of its strings blanked.

use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use regex::bytes::{Captures, Regex, RegexBuilder};
use serde::Deserialize;

use super::repair::{Repair, Symptom, edited};
use super::tokens::Dialect;
use crate::Code;
use crate::faults::Fault;

/// Each match is tried alone, up to this many, and then all are tried together.
const MAX_SINGLE_MATCHES: usize = 3;
const MAX_REPLACEMENT_PASSES: usize = 12;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rules {
    /// For a program that does not compile.
    refused: Vec<Rule>,
    /// For one that compiles and fails.
    #[serde(default)]
    wrong: Vec<Rule>,
}

/// In a pattern, `@` stands for the text that an earlier pattern captured as the group `name`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Rule {
    /// The code of the hint.
    say: String,
    /// The phrase's `$name`, if no pattern has a group of that name.
    name: String,
    /// Must match the compiler's message.
    error: Option<String>,
    /// The mistake. Its group `at`, or else the whole match, is what `put` replaces.
    find: Option<String>,
    /// May hold groups of `find`, as `${group}`.
    put: Option<String>,
    /// A unit or a header to add, instead of `find` and `put`.
    import: Option<String>,
    place: Place,
    /// Must match, and must not match, somewhere in the program.
    needs: Option<String>,
    lacks: Option<String>,
    /// Must not match the line that was found.
    unless: Option<String>,
    /// Must not match the text to be replaced, taken with its strings not blanked.
    unless_text: Option<String>,
    /// Whether to replace again and again, until `find` matches no more.
    repeats: bool,
    /// Whether the advice is about the line of the error, though another one is changed.
    blames_error: bool,
    /// These three set `cures`, `is_sure` and `shows_repaired_line` of the [`Repair`].
    cures: Symptom,
    is_sure: bool,
    is_shown: Option<bool>,
}

/// Where a match must begin, relative to a compile error.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Place {
    #[default]
    Line,
    /// The last line of code above it.
    Before,
    /// Either of those.
    Near,
    Anywhere,
}

struct Match {
    replaced: Range<usize>,
    replacement: String,
    name: String,
}

fn rules(dialect: Dialect) -> &'static Rules {
    let parse = |text| toml::from_str(text).expect("the rules are fixed");
    static RULES: [OnceLock<Rules>; 3] = [const { OnceLock::new() }; 3];
    RULES[dialect as usize].get_or_init(|| match dialect {
        Dialect::Python => parse(include_str!("rules/python.toml")),
        Dialect::Pascal => parse(include_str!("rules/pascal.toml")),
        Dialect::C => parse(include_str!("rules/c.toml")),
    })
}

pub(super) fn for_compile_error(code: &Code, error: &Fault) -> Vec<Repair> {
    let Some(dialect) = Dialect::of(code) else { return Vec::new() };
    let apply = |rule| Search { rule, code, dialect, error: Some(error) }.repairs();
    rules(dialect).refused.iter().filter_map(apply).flatten().collect()
}

pub(super) fn for_failed_run(code: &Code) -> Vec<Repair> {
    let Some(dialect) = Dialect::of(code) else { return Vec::new() };
    let apply = |rule| Search { rule, code, dialect, error: None }.repairs();
    rules(dialect).wrong.iter().filter_map(apply).flatten().collect()
}

fn regex(pattern: &str, name: &str, dialect: Dialect) -> Regex {
    RegexBuilder::new(&pattern.replace('@', &regex::escape(name)))
        .unicode(false)
        .multi_line(true)
        .case_insensitive(dialect == Dialect::Pascal)
        .build()
        .expect("the patterns are fixed, and a name is ASCII")
}

/// One rule applied to one program.
struct Search<'a> {
    rule: &'a Rule,
    code: &'a Code<'a>,
    dialect: Dialect,
    error: Option<&'a Fault>,
}

impl Search<'_> {
    /// `None` if the rule is about another error or another kind of program.
    fn repairs(&self) -> Option<Vec<Repair>> {
        let Self { rule, code, .. } = *self;
        let name = self.name_in_error()?;
        let error_line = self.error.and_then(|error| error.line).unwrap_or(1);
        let repair = |line, name: &str, text| Repair {
            text,
            cures: rule.cures,
            is_sure: rule.is_sure,
            shows_repaired_line: rule.is_shown.unwrap_or(true),
            ..Repair::new(&rule.say, line, name)
        };
        if let Some(import) = &rule.import {
            let mut repair =
                repair(error_line, &name, self.with_import(import)).hiding_repaired_line();
            repair.message = repair.message.with("other", import);
            return Some(vec![repair]);
        }
        let Some(find) = &rule.find else {
            return self.fits_program(&name).then(|| vec![repair(error_line, &name, None)]);
        };
        let find = regex(find, &name, self.dialect);
        let matches = self.matches(&find, code, &name);
        let line_of = |found: &Match| match rule.blames_error {
            true => error_line,
            false => code.line_at(found.replaced.start),
        };
        let first = matches.first()?;
        if rule.put.is_none() {
            return Some(vec![repair(line_of(first), &first.name, None)]);
        }
        if rule.repeats {
            return Some(vec![repair(line_of(first), &first.name, self.repeated(&find, &name))]);
        }
        let singles = matches.chunks(1).take(MAX_SINGLE_MATCHES);
        let groups = singles.chain((matches.len() > 1).then_some(&matches[..]));
        let repairs = groups.filter_map(|group| {
            let text = replaced(code.text, group)?;
            Some(repair(line_of(&group[0]), &group[0].name, Some(text)))
        });
        Some(repairs.collect())
    }

    fn name_in_error(&self) -> Option<String> {
        let Some(pattern) = &self.rule.error else { return Some(self.rule.name.clone()) };
        let message = &self.error?.original;
        let groups = regex(pattern, "", self.dialect).captures(message.as_bytes())?;
        Some(group(&groups, "name", message).unwrap_or(&self.rule.name).to_owned())
    }

    /// `None` if the rule has no such pattern.
    fn pattern_matches(&self, pattern: &Option<String>, name: &str, text: &str) -> Option<bool> {
        Some(regex(pattern.as_ref()?, name, self.dialect).is_match(text.as_bytes()))
    }

    fn fits_program(&self, name: &str) -> bool {
        self.pattern_matches(&self.rule.needs, name, &self.code.bare) != Some(false)
            && self.pattern_matches(&self.rule.lacks, name, &self.code.bare) != Some(true)
    }

    fn is_in_place(&self, line: u32) -> bool {
        let Some(error_line) = self.error.and_then(|error| error.line) else { return true };
        let has_code =
            |&line: &u32| self.code.bare_line(line).is_some_and(|it| !it.trim().is_empty());
        let is_before = || (1..error_line).rfind(has_code) == Some(line);
        match self.rule.place {
            Place::Line => line == error_line,
            Place::Before => is_before(),
            Place::Near => line == error_line || is_before(),
            Place::Anywhere => true,
        }
    }

    fn matches(&self, find: &Regex, code: &Code, name: &str) -> Vec<Match> {
        static GROUP: LazyLock<regex::Regex> =
            LazyLock::new(|| regex::Regex::new(r"\$\{([a-z]+)\}").expect("the pattern is fixed"));
        let read = |groups: Captures| {
            let whole = groups.get(0)?.range();
            let replaced = groups.name("at").map_or(whole.clone(), |it| it.range());
            let text = code.text.get(replaced.clone())?;
            let first_line = code.line_at(code.text.floor_char_boundary(whole.start));
            let line = code.bare_line(code.line_at(replaced.start)).unwrap_or_default();
            let name = group(&groups, "name", code.text).unwrap_or(name);
            if !self.is_in_place(first_line)
                || !name.is_ascii()
                || self.pattern_matches(&self.rule.unless, name, line) == Some(true)
                || self.pattern_matches(&self.rule.unless_text, name, text) == Some(true)
                || !self.fits_program(name)
            {
                return None;
            }
            let put = self.rule.put.as_deref().unwrap_or_default();
            let replacement = GROUP.replace_all(put, |wanted: &regex::Captures| match &wanted[1] {
                "name" => name,
                other => group(&groups, other, code.text).unwrap_or_default(),
            });
            Some(Match { replaced, replacement: replacement.into_owned(), name: name.to_owned() })
        };
        const MAX_MATCHES: usize = 200;
        find.captures_iter(code.bare.as_bytes()).take(MAX_MATCHES).filter_map(read).collect()
    }

    fn repeated(&self, find: &Regex, name: &str) -> Option<String> {
        let mut text = self.code.text.to_owned();
        for _ in 0..MAX_REPLACEMENT_PASSES {
            let matches = self.matches(find, &Code::new(&self.code.file, &text), name);
            let Some(next) = replaced(&text, &matches) else { break };
            text = next;
        }
        (text != self.code.text).then_some(text)
    }

    fn with_import(&self, import: &str) -> Option<String> {
        let code = self.code;
        if self.dialect == Dialect::C {
            return Some(format!("#include <{import}>\n{}", code.text));
        }
        let after = |keyword: &str| {
            let (at, word) = code.words().find(|(_, word)| word.eq_ignore_ascii_case(keyword))?;
            Some(at + word.len())
        };
        let (at, text) = match (after("uses"), after("program")) {
            (Some(at), _) => (at, format!(" {import},")),
            (None, Some(at)) => (at + code.bare[at..].find(';')? + 1, format!(" uses {import};")),
            (None, None) => (0, format!("uses {import}; ")),
        };
        edited(code.text, &[(at..at, &text)])
    }
}

fn group<'a>(groups: &Captures, name: &str, text: &'a str) -> Option<&'a str> {
    text.get(groups.name(name)?.range())
}

fn replaced(text: &str, matches: &[Match]) -> Option<String> {
    let edits = matches.iter().map(|it| (it.replaced.clone(), it.replacement.as_str()));
    edited(text, &edits.collect::<Vec<_>>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pattern_compiles() {
        for dialect in [Dialect::Python, Dialect::Pascal, Dialect::C] {
            let Rules { refused, wrong } = rules(dialect);
            for rule in refused.iter().chain(wrong) {
                let Rule { error, find, needs, lacks, unless, unless_text, .. } = rule;
                for pattern in
                    [error, find, needs, lacks, unless, unless_text].into_iter().flatten()
                {
                    regex(pattern, "x", dialect);
                }
                assert!(
                    rule.put.is_some() || rule.import.is_some() || rule.is_sure,
                    "{}",
                    rule.say
                );
            }
        }
    }
}
