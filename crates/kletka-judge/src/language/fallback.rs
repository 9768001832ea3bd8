//! Changes to a compiler's command, for programs that were written for another compiler.
//!
//! Changes accumulate, since one program may use `void main`, `scanf_s` and `__int64` at once.

use kletka_problem::Code;
use serde::Deserialize;

use super::pattern::Pattern;
use super::support;

/// A change that is made after the compiler has failed.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fallback {
    /// It applies if the log matches `when` and does not match `unless`.
    pub when: Option<Pattern>,
    pub unless: Option<Pattern>,
    /// Takes the place of the language's command.
    pub compile: Option<Vec<String>>,
    #[serde(default)]
    pub flags: Vec<String>,
    #[serde(default)]
    pub without: Vec<String>,
    /// A support file that defines `kletka_NAME` for some of the names that `when` captures.
    pub library: Option<String>,
    pub note: Option<String>,
}

/// Flags for a source that would compile without them, and then run wrongly.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Extra {
    pub in_code: Option<Pattern>,
    pub in_strings: Option<Pattern>,
    pub flags: Vec<String>,
}

impl Extra {
    pub fn is_needed_by(&self, code: &Code) -> bool {
        let is_in_a_string = |pattern: &Pattern| {
            code.literals.iter().any(|it| pattern.is_in(&code.text[it.clone()]))
        };
        self.in_code.as_ref().is_some_and(|pattern| pattern.is_in(&code.bare))
            || self.in_strings.as_ref().is_some_and(is_in_a_string)
    }
}

impl Fallback {
    fn applies_to(&self, log: &str) -> bool {
        self.when.as_ref().is_none_or(|when| when.is_in(log))
            && self.unless.as_ref().is_none_or(|unless| !unless.is_in(log))
    }

    /// Such a fallback may change what a program means, so it is the last thing to try.
    fn changes_dialect(&self) -> bool {
        self.compile.is_some() || self.note.is_some()
    }
}

/// A compiler's command with the changes made so far. Its `{names}` are not filled in yet.
pub struct CompileCommand<'a> {
    template: &'a [String],
    /// Each entry is added once, however often the log asks for it.
    added: Vec<Vec<String>>,
    removed: Vec<&'a String>,
    /// The one fallback that changed the dialect, if any did.
    pub dialect: Option<&'a Fallback>,
}

impl<'a> CompileCommand<'a> {
    pub fn new(template: &'a [String]) -> Self {
        Self { template, added: Vec::new(), removed: Vec::new(), dialect: None }
    }

    pub fn add(&mut self, flags: Vec<String>) {
        if !flags.is_empty() && !self.added.contains(&flags) {
            self.added.push(flags);
        }
    }

    /// Makes the changes that `log` calls for. `false` if there is nothing new to try.
    pub fn adapt_to(&mut self, log: &str, fallbacks: &'a [Fallback]) -> bool {
        let (dialects, harmless): (Vec<_>, Vec<_>) =
            fallbacks.iter().filter(|it| it.applies_to(log)).partition(|it| it.changes_dialect());
        let changes_before = self.added.len() + self.removed.len();
        for fallback in harmless {
            self.apply(fallback, log);
        }
        if self.added.len() + self.removed.len() > changes_before {
            return true;
        }
        let (None, Some(&dialect)) = (self.dialect, dialects.first()) else { return false };
        self.apply(dialect, log);
        self.dialect = Some(dialect);
        true
    }

    /// The final arguments. `fill` substitutes the `{names}` placeholders.
    pub fn arguments(&self, fill: impl Fn(&[String]) -> Vec<String>) -> Vec<String> {
        let mut arguments = fill(&[self.template, &self.added.concat()].concat());
        arguments.retain(|argument| !self.removed.contains(&argument));
        arguments
    }

    fn apply(&mut self, fallback: &'a Fallback, log: &str) {
        if let Some(template) = &fallback.compile {
            self.template = template;
        }
        self.add(fallback.flags.clone());
        for flag in &fallback.without {
            if !self.removed.contains(&flag) {
                self.removed.push(flag);
            }
        }
        let (Some(library), Some(when)) = (&fallback.library, &fallback.when) else { return };
        let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
        let text = support::text(library).unwrap_or_default();
        let defined_names: Vec<_> =
            text.split(|c| !is_in_name(c)).filter_map(|it| it.strip_prefix("kletka_")).collect();
        for name in when.captures_in(log).filter(|name| defined_names.contains(name)) {
            self.add(vec!["-include".into(), library.clone()]);
            self.add(vec![format!("-D{name}=kletka_{name}")]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Languages;

    /// The flags that are added after each of `logs` in turn.
    fn added(language: &str, logs: &[&str]) -> Vec<String> {
        let recipe = &Languages::built_in().get(language).unwrap().recipe;
        let mut command = CompileCommand::new(&[]);
        let adapt = |log: &&str| match command.adapt_to(log, &recipe.fallback) {
            true => command.added.concat().join(" "),
            false => "nothing new".into(),
        };
        logs.iter().map(adapt).collect()
    }

    #[test]
    fn changes_add_up_and_the_dialect_changes_last() {
        let log = "error: ‘itoa’ was not declared\nerror: reference to ‘data’ is ambiguous";
        let library = "-include windows_library.h -Ditoa=kletka_itoa";
        assert_eq!(
            added("cpp", &[log, log, log]),
            [library, &format!("{library} -std=gnu++14"), "nothing new"]
        );
    }

    #[test]
    fn an_ordinary_mistake_costs_no_second_compilation() {
        assert_eq!(added("cpp", &["error: ‘n’ was not declared in this scope"]), ["nothing new"]);
        assert_eq!(added("c", &["error: ‘n’ undeclared"]), ["nothing new"]);
    }
}
