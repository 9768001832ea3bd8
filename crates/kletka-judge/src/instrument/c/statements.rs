//! Inserts a step call before each statement of a C or C++ function, and a watch call after each
//! declaration.

use std::collections::HashMap;
use std::ops::Range;

use kletka_problem::Trace;

use super::declarations::{Base, Names, Reader, Type, Variable};
use super::watches::Watches;
use crate::instrument::tokens::{Insertions, MAX_NESTING, Tokens};

/// The C variable that holds the number of the current function call.
const CALL: &str = "kletka_this_call";
const MAIN_NAMES: [&str; 3] = ["main", "_tmain", "wmain"];
/// A macro may stand for a whole statement, so there need be no `;` before one of these.
const STATEMENT_STARTS: &str = "if else for while do switch try return case default";
/// The most tokens between a lambda's parameters and its body.
const MAX_RETURN_TYPE_TOKENS: usize = 40;

type LoopMacros<'a> = HashMap<&'a str, Option<usize>>;

/// Its methods return the index after what they have walked, or `None` if it is nested too deeply.
pub struct Walker<'t, 'a> {
    pub tokens: &'t Tokens<'a>,
    pub names: Names<'a>,
    pub watches: Watches,
    loop_macros: LoopMacros<'a>,
    /// `typedef` names that came before their structure's definition, each with its tag.
    pub early_aliases: Vec<(&'a str, &'a str)>,
    pub insertions: Insertions,
    pub nesting: usize,
    /// Where the current function's variables begin in `names.locals`. A lambda's come after those
    /// of the function around it.
    first_local: usize,
    /// The step call that ends each iteration of the current loop. `continue` must make it too.
    iteration_step: Option<String>,
}

impl<'t, 'a> Walker<'t, 'a> {
    pub fn new(tokens: &'t Tokens<'a>, is_cpp: bool, loop_macros: LoopMacros<'a>) -> Self {
        Self {
            tokens,
            names: Names { is_cpp, ..Names::default() },
            watches: Watches::new(is_cpp),
            loop_macros,
            early_aliases: Vec::new(),
            insertions: Insertions::default(),
            nesting: 0,
            first_local: 0,
            iteration_step: None,
        }
    }

    pub fn reader(&self) -> Reader<'_, 'a> {
        Reader { tokens: self.tokens, names: &self.names }
    }

    /// Records the types that `range` declares, and returns its variables.
    pub fn declare(&mut self, range: Range<usize>) -> Vec<Variable<'a>> {
        let tokens = self.tokens;
        if tokens.is(range.start, "using") && tokens.is(range.start + 2, "=") {
            self.names.types.insert(tokens.text(range.start + 1), Type::default());
        }
        let declaration = self.reader().declaration(range.clone());
        if !declaration.is_typedef {
            return declaration.variables;
        }
        for Variable { name, kind, .. } in declaration.variables {
            if kind.base == Base::Incomplete && self.early_aliases.len() < Trace::MAX_VARIABLES {
                self.early_aliases.push((name, tokens.text(range.start + 2)));
            }
            self.names.types.insert(name, kind);
        }
        Vec::new()
    }

    pub fn function(&mut self, name: &str, parameters: Range<usize>, body: usize) -> Option<()> {
        let tokens = self.tokens;
        let name = if MAIN_NAMES.contains(&name) { "main" } else { name };
        let name: String = name.chars().filter(|&c| c != '"' && c != '\\').collect();
        let outer_first = std::mem::replace(&mut self.first_local, self.names.locals.len());
        let outer_step = self.iteration_step.take();
        let mut variables = self.reader().parameters(parameters);
        variables.retain(|_| name != "main");
        let watches = self.watch(variables);
        self.insertions.add(tokens.end(body), format!(" KLETKA_ENTER(\"{name}\"){watches}"));
        self.statements(tokens.inside(body))?;
        let closing = tokens.skip(body) - 1;
        self.insertions.add(tokens.start(closing), self.step("kletka_step", closing) + "; ");
        self.names.locals.truncate(self.first_local);
        (self.first_local, self.iteration_step) = (outer_first, outer_step);
        Some(())
    }

    /// Instruments the lambdas in an expression. One that fits a line counts as part of that line.
    pub fn lambdas(&mut self, range: Range<usize>) -> Option<()> {
        let (tokens, mut at) = (self.tokens, range.start);
        if !self.names.is_cpp || tokens.find(range.clone(), "constexpr static_assert") < range.end {
            return Some(());
        }
        while at < range.end {
            let before = at.saturating_sub(1);
            if !tokens.is(at, "[") || !tokens.is_any(before, "= ( , ? : { ; } return") {
                at += 1;
                continue;
            }
            let parameters = tokens.skip(at);
            let limit = range.end.min(tokens.skip(parameters) + MAX_RETURN_TYPE_TOKENS);
            let body = tokens.find(parameters..limit, "{ ; = ) constexpr");
            if !tokens.is(body, "{") || tokens.line(body) == tokens.line(tokens.skip(body) - 1) {
                at += 1;
                continue;
            }
            let is_named = tokens.is(before, "=") && before > 0 && tokens.is_word(before - 1);
            let name = if is_named { tokens.text(before - 1) } else { "lambda" };
            let has_parameters = tokens.is(parameters, "(");
            self.function(
                name,
                if has_parameters { tokens.inside(parameters) } else { 0..0 },
                body,
            )?;
            at = tokens.skip(body);
        }
        Some(())
    }

    /// A call of `kletka_step` or `kletka_repeat` for the line of a token.
    fn step(&self, function: &str, at: usize) -> String {
        let in_scope = self.names.locals.len() - self.first_local;
        format!(" {function}({CALL}, {}, {in_scope})", self.tokens.line(at))
    }

    /// Brings variables into scope, and returns the statements that watch them.
    fn watch(&mut self, variables: Vec<Variable<'a>>) -> String {
        let mut code = String::new();
        for variable in variables {
            let slot = self.names.locals.len() - self.first_local;
            if slot < Trace::MAX_VARIABLES {
                code += &format!(" {};", self.watches.watch(CALL, slot, &variable));
                self.names.locals.push(variable.name);
            }
        }
        code
    }

    fn statements(&mut self, range: Range<usize>) -> Option<()> {
        let mut at = range.start;
        while at < range.end {
            at = self.statement(at..range.end)?;
        }
        Some(())
    }

    /// Walks the statement that `range` begins with.
    fn statement(&mut self, range: Range<usize>) -> Option<usize> {
        self.nesting = Some(self.nesting + 1).filter(|&nesting| nesting < MAX_NESTING)?;
        let (tokens, at) = (self.tokens, range.start);
        let next = match tokens.text(at) {
            _ if range.is_empty() => at,
            // An `else` comes here only after a macro that stands for an `if`.
            ";" | "else" => at + 1,
            "{" => {
                let outer = self.names.locals.len();
                self.statements(tokens.inside(at))?;
                self.names.locals.truncate(outer);
                tokens.skip(at)
            }
            "case" | "default" => tokens.find(range, ":") + 1,
            "try" => self.statement(at + 1..range.end)?,
            "catch" => self.statement(tokens.skip(at + 1)..range.end)?,
            "do" => self.do_while(range)?,
            _ if tokens.is_word(at) && tokens.is(at + 1, ":") => {
                // A `goto` may come back to the same line.
                let step = self.step("kletka_repeat", at + 2);
                self.insertions.add(tokens.end(at + 1), step + ";");
                self.statement(at + 2..range.end)?
            }
            _ => self.statement_with_step(range)?,
        };
        self.nesting -= 1;
        Some(next)
    }

    fn statement_with_step(&mut self, range: Range<usize>) -> Option<usize> {
        let (tokens, at) = (self.tokens, range.start);
        if !tokens.is_any(at, "typedef using") {
            self.insertions.add(tokens.start(at), self.step("kletka_step", at) + "; ");
        }
        match tokens.text(at) {
            "if" => self.if_chain(range),
            "switch" => self.body(tokens.skip(at + 1)..range.end, "", ""),
            "for" | "while" => self.loop_with_header(range),
            name if self.loop_macros.contains_key(name) => self.loop_with_header(range),
            _ => self.simple_statement(range),
        }
    }

    /// Walks a whole chain of `else if` in a loop, since a pupil may write hundreds of them.
    fn if_chain(&mut self, range: Range<usize>) -> Option<usize> {
        let (tokens, mut at) = (self.tokens, range.start);
        loop {
            let condition = at + 1 + usize::from(tokens.is(at + 1, "constexpr"));
            self.lambdas(tokens.inside(condition))?;
            at = self.body(tokens.skip(condition)..range.end, "", "")?;
            if !tokens.is(at, "else") {
                return Some(at);
            }
            let inside = tokens.inside(at + 2);
            let is_expression = tokens.is(at + 2, "(")
                && tokens.find(inside.clone(), ";") == inside.end
                && self.reader().declaration(inside).variables.is_empty();
            if !tokens.is(at + 1, "if") || !is_expression {
                return self.body(at + 1..range.end, "", "");
            }
            at += 1;
            self.insertions.add(tokens.end(at + 1), self.step("kletka_step", at) + ", ");
        }
    }

    /// Walks the statement under an `if` or a loop, and puts it in braces with `first` and `last`.
    fn body(&mut self, range: Range<usize>, first: &str, last: &str) -> Option<usize> {
        let (tokens, outer) = (self.tokens, self.names.locals.len());
        self.insertions.add(tokens.start(range.start), format!("{{{first}"));
        let mut next = self.statement(range.clone())?;
        // The body is a label with its statement, or a `try` with its handlers.
        while next < range.end && (tokens.is(next, "catch") || tokens.is(next - 1, ":")) {
            next = self.statement(next..range.end)?;
        }
        self.insertions.add(tokens.end(next - 1), format!("{last}}}"));
        self.names.locals.truncate(outer);
        Some(next)
    }

    /// The header's line gets a step before the loop, and one after each iteration.
    fn loop_with_header(&mut self, range: Range<usize>) -> Option<usize> {
        let (tokens, at) = (self.tokens, range.start);
        let (header, outer) = (tokens.inside(at + 1), self.names.locals.len());
        self.lambdas(header.clone())?;
        let mut variables = match self.loop_macros.get(tokens.text(at)) {
            Some(counter) => counter.and_then(|it| self.argument(header, it)).into_iter().collect(),
            None if tokens.is(at, "for") => {
                let end = tokens.find(header.clone(), ";");
                let end = if end < header.end { end } else { tokens.find(header.clone(), ":") };
                self.declare(header.start..end)
            }
            None => Vec::new(),
        };
        // They are watched only inside the body, when the header may have set them.
        variables.iter_mut().for_each(|variable| variable.is_unset = false);
        let watches = self.watch(variables);
        let iteration_step = self.step("kletka_repeat", at) + "; ";
        let outer_step = self.iteration_step.replace(iteration_step.clone());
        let next = self.body(tokens.skip(at + 1)..range.end, &watches, &iteration_step)?;
        self.iteration_step = outer_step;
        self.names.locals.truncate(outer);
        Some(next)
    }

    /// A macro's argument, if it is just a name.
    fn argument(&self, arguments: Range<usize>, position: usize) -> Option<Variable<'a>> {
        let tokens = self.tokens;
        let after_comma = |at, _| tokens.find(at..arguments.end, ",") + 1;
        let at = (0..position).fold(arguments.start, after_comma);
        let is_name = at < arguments.end && tokens.is_word(at) && tokens.is_any(at + 1, ", )");
        is_name.then(|| Variable { name: tokens.text(at), kind: Type::default(), is_unset: false })
    }

    fn do_while(&mut self, range: Range<usize>) -> Option<usize> {
        let tokens = self.tokens;
        let outer_step = self.iteration_step.take();
        let keyword = self.body(range.start + 1..range.end, "", "")?;
        self.iteration_step = outer_step;
        self.insertions.add(tokens.end(keyword + 1), self.step("kletka_repeat", keyword) + ", ");
        Some(tokens.skip(keyword + 1) + 1)
    }

    fn simple_statement(&mut self, range: Range<usize>) -> Option<usize> {
        let (tokens, at) = (self.tokens, range.start);
        if let Some(iteration_step) =
            self.iteration_step.as_ref().filter(|_| tokens.is(at, "continue"))
        {
            self.insertions.add(tokens.start(at), iteration_step);
        }
        let mut end = tokens.skip(at);
        while end < range.end && !tokens.is(end, ";") && !tokens.is_any(end, STATEMENT_STARTS) {
            end = tokens.skip(end);
        }
        if !tokens.is(end, ";") {
            return Some(end);
        }
        if !tokens.is_any(at, "struct class") {
            self.lambdas(at..end)?;
        }
        let variables = self.declare(at..end);
        let watches = self.watch(variables);
        self.insertions.add(tokens.end(end), watches);
        Some(end + 1)
    }
}
