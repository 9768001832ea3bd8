//! Small edits of a program: another operator, constant or variable, and a `+ 1` more or less.
//!
//! Edits on different lines can have the same effect, and the first that works is blamed. So those
//! that undo a common slip come first, and those that could make up for one elsewhere come last.

use std::collections::HashSet;
use std::ops::Range;

use crate::advice::tokens::{Token, is_built_in, tokens};
use crate::{Code, Family};

const MAX_EDITS: usize = 1200;
const MAX_VARIABLES: usize = 12;
/// How many of the program's own numbers, or of its strings, are tried in place of one another.
const MAX_LITERALS: usize = 12;
const MULTIPLICATIVE_OPERATORS: &str = "* / // % div mod **";
const EXPRESSION_ENDS: &str =
    ") ] , ; : < <= > >= == != <> << do to downto then else end and or && ||";
const TYPES: &str = "int long double float char bool string auto unsigned short";

pub(super) struct Edit {
    pub line: u32,
    /// The whole edited source.
    pub text: String,
}

/// The edited sources, likeliest first. Some will not compile.
pub(super) fn small_edits(code: &Code) -> Vec<Edit> {
    let mut editor = Editor::new(code);
    let kinds_of_edit = [
        Editor::other_operator,
        Editor::remove_plus_or_minus_one,
        Editor::adjacent_number,
        Editor::other_variable,
        Editor::add_plus_or_minus_one,
        Editor::other_assigned_variable,
        Editor::other_number,
    ];
    for edit_at in kinds_of_edit {
        for at in editor.editable.clone() {
            edit_at(&mut editor, at);
        }
    }
    editor.other_strings();
    editor.edits
}

/// Groups of signs and words that are mistaken for each other.
fn alternatives(family: Family) -> &'static [&'static str] {
    match family {
        Family::Python => &[
            "< <= > >= == !=",
            "+ - * // % /",
            "= += -= *= //= %=",
            "and or",
            "min max",
            "True False",
            "break continue",
            "if elif while",
        ],
        Family::Pascal => &[
            "< <= > >= = <>",
            "+ - * div mod",
            "/ div *",
            "and or",
            "min max",
            "true false",
            "break continue",
            "to downto",
            "inc dec",
            "round trunc",
            "integer longint int64",
        ],
        _ => &[
            "< <= > >= == !=",
            "+ - * / %",
            "= += -= *= /= %=",
            "++ --",
            "&& ||",
            "min max",
            "true false",
            "break continue",
            "if while",
        ],
    }
}

struct Editor<'a> {
    code: &'a Code<'a>,
    tokens: Vec<Token>,
    /// The indices of the tokens outside imports and other directives.
    editable: Vec<usize>,
    /// Each variable's name, with the index of the token where it first occurs.
    variables: Vec<(String, usize)>,
    edits: Vec<Edit>,
    seen: HashSet<String>,
}

impl<'a> Editor<'a> {
    fn new(code: &'a Code<'a>) -> Self {
        let tokens = tokens(code);
        let directives: HashSet<u32> = tokens
            .iter()
            .filter(|it| it.is_any("# import using uses program"))
            .map(|it| it.line)
            .collect();
        let editable =
            (0..tokens.len()).filter(|&at| !directives.contains(&tokens[at].line)).collect();
        let (variables, edits, seen) = Default::default();
        let mut editor = Self { code, tokens, editable, variables, edits, seen };
        for at in editor.editable.clone() {
            let name = &editor.tokens[at].text;
            if editor.looks_like_variable(at)
                && !editor.is_variable(at)
                && editor.variables.len() < MAX_VARIABLES
            {
                editor.variables.push((name.clone(), at));
            }
        }
        editor
    }

    fn is(&self, at: usize, list: &str) -> bool {
        self.tokens.get(at).is_some_and(|token| token.is_any(list))
    }

    fn follows(&self, at: usize, list: &str) -> bool {
        at > 0 && self.is(at - 1, list)
    }

    /// Pupils also name variables after library functions: `max`, `sum`, `count`.
    fn looks_like_variable(&self, at: usize) -> bool {
        let token = &self.tokens[at];
        token.is_word()
            && (!is_built_in(self.code, &token.text)
                || token.is_any("min max sum count len length size index result"))
            && !self.is(at + 1, "( \" '")
            && !self.follows(at, ".")
    }

    fn is_variable(&self, at: usize) -> bool {
        self.looks_like_variable(at)
            && self.variables.iter().any(|(name, _)| *name == self.tokens[at].text)
    }

    fn is_declaration(&self, at: usize) -> bool {
        match self.code.family {
            Family::Python => false,
            Family::Pascal => {
                self.tokens[at..]
                    .iter()
                    .find(|it| !it.is_word() && it.text != ",")
                    .is_some_and(|it| it.text == ":")
                    && !self.follows(at, "( of")
            }
            _ => self.follows(at, TYPES) || self.variables.iter().any(|&(_, first)| first == at),
        }
    }

    fn is_operand_end(&self, at: usize) -> bool {
        self.is(at, ") ]")
            || self.tokens[at].is_number()
            || self.is_variable(at) && !self.is_declaration(at)
    }

    fn add(&mut self, bytes: Range<usize>, replacement: &str) {
        if self.edits.len() == MAX_EDITS {
            return;
        }
        let source = self.code.text;
        let text = [&source[..bytes.start], replacement, &source[bytes.end..]].concat();
        if text != source && self.seen.insert(text.clone()) {
            self.edits.push(Edit { line: self.code.line_at(bytes.start), text });
        }
    }

    fn replace(&mut self, at: usize, replacement: &str) {
        self.add(self.tokens[at].bytes.clone(), replacement);
    }

    fn other_operator(&mut self, at: usize) {
        let token = self.tokens[at].clone();
        let is_template = token.text == "<" && self.follows(at, "vector pair map set")
            || token.text == ">" && self.follows(at, TYPES);
        let is_first_value =
            token.text == "=" && self.variables.iter().any(|&(_, first)| first + 1 == at);
        if is_template || is_first_value || self.is_variable(at) {
            return;
        }
        if token.is_any("not ! abs") || token.text == "-" && at > 0 && !self.is_operand_end(at - 1)
        {
            return self.replace(at, "");
        }
        let group = alternatives(self.code.family).iter().find(|group| token.is_any(group));
        for other in group.iter().flat_map(|group| group.split(' ')).filter(|it| *it != token.text)
        {
            let is_spaced = !token.is_word() && other.starts_with(char::is_alphabetic);
            self.replace(at, &if is_spaced { format!(" {other} ") } else { other.to_owned() });
        }
    }

    fn remove_plus_or_minus_one(&mut self, at: usize) {
        if self.is(at, "+ -") && self.is(at + 1, "1") && at > 0 && self.is_operand_end(at - 1) {
            self.add(self.tokens[at].bytes.start..self.tokens[at + 1].bytes.end, "");
        }
    }

    /// The token's value, if it is an integer other than the exit code in a final `return`.
    fn number(&self, at: usize) -> Option<i64> {
        let is_exit_code = self.code.family == Family::Braces
            && self.follows(at, "return")
            && at + 4 > self.tokens.len();
        self.tokens[at].text.parse::<i32>().ok().filter(|_| !is_exit_code).map(i64::from)
    }

    fn replace_with_number(&mut self, at: usize, number: i64) {
        self.replace(at, &if number < 0 { format!("({number})") } else { number.to_string() });
    }

    fn adjacent_number(&mut self, at: usize) {
        let Some(number) = self.number(at) else { return };
        self.replace_with_number(at, number + 1);
        self.replace_with_number(at, number - 1);
    }

    fn other_variable(&mut self, at: usize) {
        if self.is_variable(at) && !self.is_declaration(at) && !self.is_assigned(at) {
            self.replace_with_variables(at);
        }
    }

    /// Assigning to another variable can make up for reading the wrong one, so it is tried later.
    fn other_assigned_variable(&mut self, at: usize) {
        if self.is_variable(at) && !self.is_declaration(at) && self.is_assigned(at) {
            self.replace_with_variables(at);
        }
    }

    fn is_assigned(&self, at: usize) -> bool {
        let signs = if self.code.family == Family::Pascal { ":=" } else { "= in" };
        self.is(at + 1, signs)
    }

    fn replace_with_variables(&mut self, at: usize) {
        for (name, first) in self.variables.clone() {
            if first < at && name != self.tokens[at].text {
                self.replace(at, &name);
            }
        }
    }

    fn add_plus_or_minus_one(&mut self, at: usize) {
        if !self.is_operand_end(at)
            || self.tokens[at].is_number() && !self.follows(at, MULTIPLICATIVE_OPERATORS)
        {
            return;
        }
        let token = self.tokens[at].clone();
        let ends_line = self.tokens.get(at + 1).is_none_or(|next| next.line > token.line);
        let ends_expression = self.is(at + 1, EXPRESSION_ENDS)
            || self.is(at + 1, "+ -")
            || if self.code.family == Family::Python {
                ends_line
            } else {
                self.code.family == Family::Pascal && self.is(at + 1, "=")
            };
        let is_factor = token.is_word()
            && (self.follows(at, MULTIPLICATIVE_OPERATORS)
                || self.is(at + 1, MULTIPLICATIVE_OPERATORS));
        if self.is_in_input_or_heading(at) {
            return;
        }
        for step in ["+ 1", "- 1"] {
            if is_factor {
                self.replace(at, &format!("({} {step})", token.text));
            }
            if ends_expression {
                self.add(token.bytes.end..token.bytes.end, &format!(" {step}"));
            }
        }
    }

    /// Whether the token is read into, or closes a statement's own brackets, where no sum can stand.
    fn is_in_input_or_heading(&self, at: usize) -> bool {
        let line = self.tokens[at].line;
        let mut statement =
            self.tokens[..at].iter().rev().take_while(|it| it.line == line && it.text != ";");
        let is_last =
            self.tokens.get(at + 1).is_none_or(|next| next.line > line || next.is_any("; :"));
        statement.any(|it| {
            it.is_any("read readln cin scanf")
                || self.is(at, ")") && is_last && it.is_any("print write writeln printf range")
        })
    }

    fn other_number(&mut self, at: usize) {
        let Some(number) = self.number(at) else {
            if self.is_variable(at) && !self.is_declaration(at) && !self.is_in_input_or_heading(at)
            {
                self.replace(at, "0");
                self.replace(at, "1");
            }
            return;
        };
        let own = (0..self.tokens.len()).filter_map(|other| self.number(other)).take(MAX_LITERALS);
        let others: Vec<i64> =
            [0, 1, 2, 10, number * 10, number / 10, -number].into_iter().chain(own).collect();
        for other in others {
            self.replace_with_number(at, other);
        }
        self.replace_with_variables(at);
    }

    /// One string of the program in place of another, as `YES` for `NO`, or in other letter case.
    fn other_strings(&mut self) {
        let code = self.code;
        let literals = &code.literals[..code.literals.len().min(MAX_LITERALS)];
        for literal in literals {
            let text = &code.text[literal.clone()];
            let others = literals.iter().map(|other| code.text[other.clone()].to_owned());
            for other in others.chain([text.to_uppercase(), text.to_lowercase()]) {
                self.add(literal.clone(), &other);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_slip_is_undone_on_its_own_line() {
        for (file, right, slips) in [
            (
                "a.py",
                "n = int(input())\ns = 1\nfor i in range(1, n + 1): s *= i % 10",
                "n + 1>n|*=>+=|i %>n %|10>100|(1,>(1 + 1,",
            ),
            (
                "a.pas",
                "var n, s: word;\nbegin read(n);\nif n <= 2 then s := (n - 1) DIV 2 end.",
                "<=><|(n - 1)>n|:= (n>:= (s|<= 2><= 3",
            ),
            (
                "a.cpp",
                "#include <vector>\nint n, s;\nint main() { s += n - 1; }",
                "+=>=|n - 1>n|+= n>+= s",
            ),
        ] {
            for (from, to) in slips.split('|').map(|slip| slip.split_once('>').unwrap()) {
                let wrong = right.replace(from, to);
                let squeezed = |text: &str| text.replace(' ', "");
                let edits = small_edits(&Code::new(file, &wrong));
                let undone = edits.iter().find(|edit| squeezed(&edit.text) == squeezed(right));
                assert_eq!(undone.map(|edit| edit.line), Some(3), "{wrong}");
            }
        }
    }
}
