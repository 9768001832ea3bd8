//! Tells a C or C++ declaration from other statements, and finds the variables that it declares.

use std::collections::HashMap;
use std::ops::Range;

use kletka_problem::Trace;

use crate::instrument::tokens::Tokens;

const QUALIFIERS: &str = "const volatile static extern register constexpr constinit inline typedef \
    thread_local mutable typename virtual explicit friend restrict __restrict __restrict__";
pub const BUILT_IN_TYPES: &str = "void bool _Bool char short int long signed unsigned float double auto \
    wchar_t size_t __int128";
pub const CLASS_KEYS: &str = "struct class union enum";
/// These are followed by brackets that are not a function's.
pub const ATTRIBUTES: &str = "__attribute__ alignas decltype typeof __typeof__";
const EXPRESSION_STARTS: &str = "return delete throw goto new using else case sizeof static_assert \
    namespace co_return co_yield co_await operator this not and or asm";
/// A longer list of template arguments is taken for comparisons.
const MAX_TEMPLATE_TOKENS: usize = 200;
/// The run-time support handles this many levels of arrays and pointers.
const MAX_LEVELS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Level {
    Array,
    Pointer,
}

/// The parts of a type that the inserted code cannot learn from the compiler.
#[derive(Clone, Default)]
pub struct Type {
    /// From the outermost inwards: `int *a[5]` is an array of pointers.
    pub levels: Vec<Level>,
    pub base: Base,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Base {
    #[default]
    Other,
    /// `void`, or a structure that is not defined yet. A pointer to it cannot be followed.
    Incomplete,
    FileStream,
    /// A C structure, by the index of its `{`.
    Structure(usize),
}

pub struct Variable<'a> {
    pub name: &'a str,
    pub kind: Type,
    /// Whether it has no value at the end of its declaration.
    pub is_unset: bool,
}

#[derive(Default)]
pub struct Declaration<'a> {
    pub variables: Vec<Variable<'a>>,
    pub is_typedef: bool,
}

/// What the names in scope stand for.
#[derive(Default)]
pub struct Names<'a> {
    pub is_cpp: bool,
    pub types: HashMap<&'a str, Type>,
    pub globals: Vec<&'a str>,
    pub locals: Vec<&'a str>,
}

impl Names<'_> {
    fn is_variable(&self, name: &str) -> bool {
        self.locals.contains(&name) || self.globals.contains(&name)
    }
}

#[derive(Clone, Copy)]
pub struct Reader<'r, 'a> {
    pub tokens: &'r Tokens<'a>,
    pub names: &'r Names<'a>,
}

impl<'a> Reader<'_, 'a> {
    /// Empty if `range` is not a declaration. It does not include the closing `;`.
    pub fn declaration(self, range: Range<usize>) -> Declaration<'a> {
        let tokens = self.tokens;
        let Some((base, mut at)) = self.specifiers(range.clone()) else {
            return Declaration::default();
        };
        let specifiers = range.start..at;
        let has = |words| tokens.find(specifiers.clone(), words) < specifiers.end;
        let mut declaration = Declaration { variables: Vec::new(), is_typedef: has("typedef") };
        let is_static = has("static thread_local");
        if has("extern friend") {
            return declaration;
        }
        // `SHOW x;` may be a macro call, which must not mark an existing `x` as unset.
        let is_surely_new = has(BUILT_IN_TYPES);
        while at < range.end && declaration.variables.len() < Trace::MAX_VARIABLES {
            let end = self.next_comma(at..range.end);
            for mut variable in self.declarator(at..end, &base, false) {
                variable.is_unset &= !is_static
                    && (is_surely_new || !self.names.is_variable(variable.name))
                    && !(end..range.end).any(|later| tokens.is(later, variable.name));
                declaration.variables.push(variable);
            }
            at = end + 1;
        }
        declaration
    }

    pub fn parameters(self, range: Range<usize>) -> Vec<Variable<'a>> {
        let (mut variables, mut at) = (Vec::new(), range.start);
        while at < range.end {
            let end = self.next_comma(at..range.end);
            if let Some((base, start)) = self.specifiers(at..end) {
                variables.extend(self.declarator(start..end, &base, true));
            }
            at = end + 1;
        }
        variables
    }

    /// Like [`Tokens::skip`], but takes a name and its template arguments for one token.
    pub fn skip(self, at: usize) -> usize {
        let tokens = self.tokens;
        let may_be_template = self.names.is_cpp
            && tokens.is(at + 1, "<")
            && tokens.is_word(at)
            && !self.names.is_variable(tokens.text(at));
        let (mut end, mut depth) = (at + 1, 0);
        while may_be_template && end < at + MAX_TEMPLATE_TOKENS {
            match tokens.text(end) {
                "<" => depth += 1,
                ">" if depth == 1 => return end + 1,
                ">" => depth -= 1,
                ";" | "{" | "}" | ")" | "]" | "?" | "" => break,
                _ => {}
            }
            end = tokens.skip(end);
        }
        tokens.skip(at)
    }

    fn next_comma(self, range: Range<usize>) -> usize {
        let mut at = range.start;
        while at < range.end && !self.tokens.is(at, ",") {
            at = self.skip(at);
        }
        at.min(range.end)
    }

    /// The type that a declaration begins with, and the index after it.
    fn specifiers(self, range: Range<usize>) -> Option<(Type, usize)> {
        let tokens = self.tokens;
        let (mut at, mut found) = (range.start, None);
        while at < range.end {
            // What a `FILE` holds means nothing to a pupil, so such variables are left out.
            if tokens.is_any(at, EXPRESSION_STARTS) || tokens.is(at, "FILE") {
                return None;
            } else if tokens.is_any(at, QUALIFIERS) {
                at += 1;
            } else if tokens.is_any(at, ATTRIBUTES) {
                found = found.or(tokens.text(at).contains("type").then(Type::default));
                at = tokens.skip(at + 1);
            } else if tokens.is_any(at, BUILT_IN_TYPES) {
                let base = if tokens.is(at, "void") { Base::Incomplete } else { Base::Other };
                found = Some(Type { levels: Vec::new(), base });
                at += 1;
            } else if tokens.is_any(at, CLASS_KEYS) {
                let (base, end) = self.class_specifier(at..range.end);
                (found, at) = (Some(Type { levels: Vec::new(), base }), end);
            } else if found.is_none() && self.names.is_variable(tokens.text(at)) {
                return None;
            } else if self.continues_type(at, found.is_some()) {
                let (kind, end) = self.named_type(at);
                (found, at) = (Some(kind), end);
            } else {
                break;
            }
        }
        Some((found?, at))
    }

    /// After a type, a word is the variable's name, unless a further word follows: `unsigned ll n`.
    fn continues_type(self, at: usize, has_type: bool) -> bool {
        let (tokens, next) = (self.tokens, self.skip(at));
        if !has_type {
            return tokens.is_word(at) || tokens.is(at, "::");
        }
        tokens.is_word(at) && tokens.is_word(next) && !tokens.is_any(next, ATTRIBUTES)
    }

    fn named_type(self, mut at: usize) -> (Type, usize) {
        let tokens = self.tokens;
        at += usize::from(tokens.is(at, "::"));
        while tokens.is(self.skip(at), "::") {
            at = self.skip(at) + 1;
        }
        let kind = match self.names.types.get(tokens.text(at)) {
            Some(kind) => kind.clone(),
            None if tokens.is_any(at, "ifstream ofstream fstream") => {
                Type { levels: Vec::new(), base: Base::FileStream }
            }
            None => Type::default(),
        };
        (kind, self.skip(at))
    }

    fn class_specifier(self, range: Range<usize>) -> (Base, usize) {
        let tokens = self.tokens;
        let name = range.start + 1 + usize::from(tokens.is_any(range.start + 1, CLASS_KEYS));
        let mut end = if tokens.is_word(name) { self.skip(name) } else { name };
        if tokens.is_any(end, ": final") {
            end = tokens.find(end..range.end, "{");
        }
        match self.names.types.get(tokens.text(name)) {
            _ if tokens.is(range.start, "enum") && !tokens.is(end, "{") => (Base::Other, end),
            _ if tokens.is(end, "{") => (Base::Structure(end), tokens.skip(end)),
            Some(kind) => (kind.base, end),
            None => (Base::Incomplete, end),
        }
    }

    /// Gives one variable, several for a structured binding, and none for anything else.
    fn declarator(self, range: Range<usize>, base: &Type, is_parameter: bool) -> Vec<Variable<'a>> {
        let tokens = self.tokens;
        let (pointers, mut at) = self.pointers(range.start);
        if tokens.is(at, "[") && (range.start - 1..at).any(|before| tokens.is(before, "auto")) {
            let names = tokens.inside(at).filter(|&name| tokens.is_word(name));
            let variable =
                |name| Variable { name: tokens.text(name), kind: Type::default(), is_unset: false };
            return names.map(variable).collect();
        }
        // `(*rows)[5]` is a pointer to arrays, and `(&a)[5]` an array.
        let is_bracketed = tokens.is(at, "(") && tokens.is_any(at + 1, "* &");
        let (mut levels, name) =
            if is_bracketed { self.pointers(at + 1) } else { (Vec::new(), at) };
        if name >= range.end || !tokens.is_word(name) || tokens.is_any(name, EXPRESSION_STARTS) {
            return Vec::new();
        }
        at = tokens.skip(at);
        if is_bracketed && !(at == name + 2 && tokens.is(at, "[")) {
            return Vec::new();
        }
        let has_no_size = !is_bracketed && tokens.is(at, "[") && tokens.is(at + 1, "]");
        while tokens.is(at, "[") {
            levels.push(Level::Array);
            at = tokens.skip(at);
        }
        levels.extend(pointers.iter().chain(&base.levels));
        let is_reference = (range.start..name).any(|before| tokens.is_any(before, "& &&"));
        if is_parameter && !is_reference && !levels.is_empty() {
            levels[0] = Level::Pointer;
        }
        let is_bare = at >= range.end;
        let is_variable = match tokens.text(at) {
            _ if is_bare => is_parameter || !has_no_size,
            "(" => self.names.is_cpp && !self.are_parameters(tokens.inside(at)),
            next => next == "=" || next == "{",
        };
        if !is_variable || levels.len() > MAX_LEVELS {
            return Vec::new();
        }
        let is_unset = is_bare && !is_parameter && !is_reference;
        vec![Variable { name: tokens.text(name), kind: Type { levels, base: base.base }, is_unset }]
    }

    fn pointers(self, mut at: usize) -> (Vec<Level>, usize) {
        let mut levels = Vec::new();
        while self.tokens.is_any(at, "* & &&") || self.tokens.is_any(at, QUALIFIERS) {
            levels.extend(self.tokens.is(at, "*").then_some(Level::Pointer));
            at += 1;
        }
        (levels, at)
    }

    /// Tells the function `int f(int)` from the variable `vector<int> a(n)`.
    fn are_parameters(self, range: Range<usize>) -> bool {
        let (tokens, first) = (self.tokens, range.start);
        let end = self.next_comma(range.clone());
        let Some((_, after_type)) = self.specifiers(first..end) else { return range.is_empty() };
        let is_known_type = tokens.is_any(first, BUILT_IN_TYPES)
            || tokens.is_any(first, QUALIFIERS)
            || tokens.is_any(after_type - 1, "string >")
            || self.names.types.contains_key(tokens.text(first));
        let (_, name) = self.pointers(after_type);
        let is_plainly_declared = after_type < end && (name >= end || tokens.is_word(after_type));
        is_plainly_declared || (is_known_type && !tokens.is_any(after_type, "( {"))
    }
}
