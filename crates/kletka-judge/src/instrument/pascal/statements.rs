//! Inserts a step call before each statement of a Pascal routine.

use crate::instrument::tokens::{Insertions, MAX_NESTING, Tokens};

const LIST_ENDS: &str = "end until except finally else otherwise";

/// Its methods return the index after what they have walked, or `None` if the source ends too soon
/// or is nested too deeply.
pub struct Walker<'t, 'a> {
    pub tokens: &'t Tokens<'a>,
    pub insertions: &'t mut Insertions,
    pub nesting: usize,
    /// The step call that ends each iteration of the current loop. `continue` must make it too.
    pub iteration_step: Option<String>,
}

impl Walker<'_, '_> {
    /// Walks a routine's body. Its `end` gets a step too, which shows what the routine has done.
    pub fn routine_body(&mut self, begin: usize) -> Option<usize> {
        let end = self.list(begin + 1)?;
        self.insertions
            .add(self.tokens.start(end), format!("; {} ", self.step("kletka_step", end)));
        self.tokens.is(end, "end").then_some(end + 1)
    }

    fn step(&self, routine: &str, at: usize) -> String {
        format!("{routine}(kletka_call, {})", self.tokens.line(at))
    }

    /// The index of the first of `words`, from `at` on and outside brackets.
    fn find(&self, at: usize, words: &str) -> Option<usize> {
        Some(self.tokens.find(at..self.tokens.len(), words)).filter(|&at| at < self.tokens.len())
    }

    /// Walks statements up to a word that ends their list, and returns that word's index.
    fn list(&mut self, mut at: usize) -> Option<usize> {
        while !self.tokens.is_any(at, LIST_ENDS) {
            at = if self.tokens.is(at, ";") { at + 1 } else { self.statement(at)? };
        }
        Some(at)
    }

    fn statement(&mut self, at: usize) -> Option<usize> {
        let tokens = self.tokens;
        self.nesting =
            Some(self.nesting + 1).filter(|&it| it < MAX_NESTING && at < tokens.len())?;
        let next = match tokens.text(at).to_ascii_lowercase().as_str() {
            _ if tokens.is(at, ";") || tokens.is_any(at, LIST_ENDS) => at,
            "begin" | "try" => self.lists_to_end(at)?,
            "asm" => self.find(at, "end")? + 1,
            "repeat" => self.repeat_until(at)?,
            "on" if tokens.is_word(at + 1) => self.body(self.find(at, "do")? + 1, "")?,
            _ if tokens.is(at + 1, ":") => {
                // A `goto` may come back to the same line.
                let step = self.step("kletka_repeat", at + 2);
                self.insertions.add(tokens.end(at + 1), format!(" {step};"));
                self.statement(at + 2)?
            }
            keyword => {
                self.insertions.add(tokens.start(at), self.step("kletka_step", at) + "; ");
                self.statement_after_step(keyword, at)?
            }
        };
        self.nesting -= 1;
        Some(next)
    }

    fn statement_after_step(&mut self, keyword: &str, at: usize) -> Option<usize> {
        let tokens = self.tokens;
        match keyword {
            "if" => self.if_chain(at),
            "case" => self.case(at),
            "with" => self.body(self.find(at, "do")? + 1, ""),
            "for" | "while" => {
                let iteration_step = self.step("kletka_repeat", at);
                let outer_step = self.iteration_step.replace(iteration_step.clone());
                let next = self.body(self.find(at, "do")? + 1, &iteration_step)?;
                self.iteration_step = outer_step;
                Some(next)
            }
            _ => {
                let end = self.find(at + 1, "; end until except finally else otherwise")?;
                if let Some(iteration_step) =
                    self.iteration_step.as_ref().filter(|_| keyword == "continue")
                {
                    self.insertions.add(tokens.start(at), format!("{iteration_step}; "));
                }
                Some(end)
            }
        }
    }

    /// Walks the lists that follow `begin`, `try`, `except` and the like, up to their `end`.
    fn lists_to_end(&mut self, mut at: usize) -> Option<usize> {
        while !self.tokens.is(at, "end") {
            at = self.list(at + 1)?;
        }
        Some(at + 1)
    }

    /// Walks the statement after `then`, `else` or `do`, and makes it a block that ends with `last`.
    fn body(&mut self, at: usize, last: &str) -> Option<usize> {
        self.insertions.add(self.tokens.end(at - 1), " begin ");
        let next = self.statement(at)?;
        self.insertions.add(self.tokens.end(next - 1), format!("; {last} end "));
        Some(next)
    }

    /// Walks a whole chain of `else if` in a loop, since a pupil may write hundreds of them.
    fn if_chain(&mut self, mut at: usize) -> Option<usize> {
        let (tokens, mut open_blocks) = (self.tokens, 0);
        loop {
            at = self.body(self.find(at, "then")? + 1, "")?;
            if !tokens.is(at, "else") {
                break;
            }
            at += 1;
            if !tokens.is(at, "if") {
                at = self.body(at, "")?;
                break;
            }
            self.insertions
                .add(tokens.start(at), format!("begin {}; ", self.step("kletka_step", at)));
            open_blocks += 1;
        }
        self.insertions.add(tokens.end(at - 1), " end ".repeat(open_blocks));
        Some(at)
    }

    fn case(&mut self, start: usize) -> Option<usize> {
        let (tokens, mut at) = (self.tokens, self.find(start, "of")? + 1);
        while !tokens.is_any(at, LIST_ENDS) {
            at = if tokens.is(at, ";") { at + 1 } else { self.body(self.find(at, ":")? + 1, "")? };
        }
        self.lists_to_end(at)
    }

    fn repeat_until(&mut self, at: usize) -> Option<usize> {
        let tokens = self.tokens;
        let outer_step = self.iteration_step.take();
        let until = self.list(at + 1)?;
        self.iteration_step = outer_step;
        let end = self.find(until + 1, "; end until except finally else otherwise")?;
        let step = self.step("kletka_repeat", until);
        self.insertions.add(tokens.end(until), format!(" {step} and ("));
        self.insertions.add(tokens.end(end - 1), ")");
        Some(end)
    }
}
