//! Instruments Pascal. This file walks the declarations; [`statements`] walks a routine's body.

mod shapes;
mod statements;

use std::ops::Range;

use kletka_problem::{Syntax, Trace};

use self::shapes::{MAX_NAME_BYTES, Shape, Types, end_of_type};
use self::statements::Walker;
use super::tokens::{Insertions, MAX_NESTING, Tokens};

const ROUTINE_STARTS: &str = "procedure function constructor destructor operator";
const SECTION_STARTS: &str = "var threadvar const type label resourcestring begin asm class";
const DIRECTIVES: &str = "forward external inline overload assembler far near register cdecl \
    stdcall pascal static virtual override nostackframe";
/// The limit on the inserted code that watches the variables of one routine.
const MAX_WATCH_BYTES: usize = 256 << 10;

pub fn instrument(source: &str) -> Option<String> {
    let tokens = &Tokens::new(Syntax::named("pascal")?, source);
    let mut program = Program {
        tokens,
        insertions: Insertions::default(),
        types: Types::default(),
        nesting: 0,
        has_variable_named_result: false,
    };
    let mut at = 0;
    if tokens.is(at, "program") {
        at = tokens.find(at..tokens.len(), ";") + 1;
    }
    if tokens.is(at, "uses") {
        program.insertions.add(tokens.end(at), " kletka_trace,");
        at = tokens.find(at..tokens.len(), ";") + 1;
    } else {
        // After the comments, which may hold a `{$mode}`.
        program.insertions.add(tokens.start(at), "uses kletka_trace; ");
    }
    let (variables, begin) = program.declarations(at)?;
    let start = format!(
        " kletka_start('{}', {}, {}); {}",
        Trace::FILE_NAME,
        Trace::MAX_STEPS,
        Trace::MAX_BYTES,
        watches("kletka_globals", &variables, false)
    );
    program.body(begin, start)?;
    program.insertions.applied_to(source)
}

struct Variable<'a> {
    /// What the trace calls it.
    label: &'a str,
    name: &'a str,
    shape: Shape<'a>,
    has_value: bool,
}

/// Its methods return `None` if the source ends too soon or is nested too deeply.
struct Program<'t, 'a> {
    tokens: &'t Tokens<'a>,
    insertions: Insertions,
    types: Types<'a>,
    nesting: usize,
    /// If so, `Result` in a function may mean that variable and not the function's result.
    has_variable_named_result: bool,
}

impl<'a> Program<'_, 'a> {
    /// Walks a block's declarations. Returns its variables, and the index of its `begin`.
    fn declarations(&mut self, mut at: usize) -> Option<(Vec<Variable<'a>>, usize)> {
        let tokens = self.tokens;
        self.nesting = Some(self.nesting + 1).filter(|&nesting| nesting < MAX_NESTING)?;
        let (mut variables, mut type_names, mut section) = (Vec::new(), Vec::new(), at);
        while !tokens.is_any(at, "begin asm") {
            if at >= tokens.len() || self.insertions.is_too_large() {
                return None;
            } else if tokens.is_any(at, ROUTINE_STARTS) {
                at = self.routine(at)?;
            } else if tokens.is_any(at, SECTION_STARTS) {
                (section, at) = (at, at + 1);
            } else if tokens.is(section, "type") {
                let start = tokens.find(at..tokens.len(), "= ;") + 1;
                let end = if tokens.is(start - 1, "=") { end_of_type(tokens, start) } else { at };
                self.types.declare(tokens.text(at), self.types.read(tokens, start..end));
                type_names.push(tokens.text(at));
                at = end + 1;
            } else {
                let (declared, end) = self.variables(at..tokens.len(), false);
                variables.extend(declared);
                at = tokens.find(end..tokens.len(), ";") + 1;
            }
        }
        type_names.into_iter().for_each(|name| self.types.forget(name));
        self.nesting -= 1;
        Some((variables, at))
    }

    /// Reads `a, b: T`, and returns the index after the type. A constant without a type gives none.
    fn variables(
        &mut self,
        range: Range<usize>,
        are_parameters: bool,
    ) -> (Vec<Variable<'a>>, usize) {
        let tokens = self.tokens;
        let colon = tokens.find(range.clone(), ": = ;");
        if !tokens.is(colon, ":") {
            return (Vec::new(), colon);
        }
        let end = end_of_type(tokens, colon + 1);
        let shape = match self.types.read(tokens, colon + 1..end) {
            Shape::DynamicArray(item) if are_parameters && tokens.is(colon + 1, "array") => {
                Shape::Array(item)
            }
            shape => shape,
        };
        let has_value = are_parameters || !tokens.is(end, ";");
        let names = (range.start..colon).filter(|&name| tokens.is_any(name + 1, ", :"));
        let variable = |at| {
            self.has_variable_named_result |= tokens.is(at, "result");
            let name = tokens.text(at);
            Variable { label: name, name, shape: shape.clone(), has_value }
        };
        (names.map(variable).collect(), end)
    }

    /// Walks a procedure or a function, and returns the index after it.
    fn routine(&mut self, start: usize) -> Option<usize> {
        let tokens = self.tokens;
        let bracket = tokens.find(start..tokens.len(), "( : ;");
        let name: String = (start + 1..bracket).map(|part| tokens.text(part)).collect();
        let (mut variables, parameters) = (Vec::new(), tokens.inside(bracket));
        let mut at = parameters.start;
        while at < parameters.end {
            let (declared, end) = self.variables(at..parameters.end, true);
            variables.extend(declared);
            at = tokens.find(end..parameters.end, ";") + 1;
        }
        let colon = tokens.find(bracket..tokens.len(), ": ;");
        let mut at = tokens.find(colon..tokens.len(), ";") + 1;
        let result = self.types.read(tokens, colon + 1..at - 1);
        let mut has_body = true;
        while tokens.is_any(at, DIRECTIVES) {
            has_body &= !tokens.is_any(at, "forward external");
            at = tokens.find(at..tokens.len(), ";") + 1;
        }
        if !has_body {
            return Some(at);
        }
        let (locals, begin) = self.declarations(at)?;
        if tokens.is(begin, "asm") {
            return Some(tokens.find(begin..tokens.len(), "end") + 2);
        }
        variables.extend(locals);
        self.insertions.add(tokens.start(begin), " var kletka_call: system.longint; ");
        if tokens.is(start, "function") && !self.has_variable_named_result {
            let mut body =
                (begin..tokens.len()).take_while(|&at| !tokens.is_any(at, ROUTINE_STARTS));
            let spelling = body.find(|&at| tokens.is(at, "result"));
            let label = tokens.text(spelling.unwrap_or(bracket - 1));
            variables.push(Variable { label, name: "Result", shape: result, has_value: false });
        }
        let name: String = name.chars().filter(|c| !"'\"\\".contains(*c)).take(64).collect();
        let watches = watches("kletka_call", &variables, true);
        let enter = format!(" kletka_call := kletka_enter('{name}', system.get_frame); {watches}");
        Some(self.body(begin, enter)? + 1)
    }

    fn body(&mut self, begin: usize, first: String) -> Option<usize> {
        self.insertions.add(self.tokens.end(begin), first);
        let insertions = &mut self.insertions;
        Walker { tokens: self.tokens, insertions, nesting: 0, iteration_step: None }
            .routine_body(begin)
    }
}

/// A declaration may lie under `{$ifdef}`, and some dialects have no `Result`, so the compiler is
/// asked whether each name exists.
fn watches(call: &str, variables: &[Variable], are_local: bool) -> String {
    let watch = |Variable { label, name, shape, has_value }: &Variable| {
        let (shape, is_unset) = (shape.code(name), u8::from(are_local && !has_value));
        format!(
            "{{$if declared({name})}}kletka_watch({call}, '{label}', {name}, {shape}, \
             {is_unset} = 1);{{$endif}}"
        )
    };
    let shown =
        variables.iter().filter(|it| !it.shape.is_opaque() && it.name.len() <= MAX_NAME_BYTES);
    let mut code = String::new();
    for variable in shown.take(Trace::MAX_VARIABLES) {
        if code.len() < MAX_WATCH_BYTES {
            code += &watch(variable);
        }
    }
    // The first item of an empty dynamic array is named, which a range check would refuse.
    format!("{{$push}}{{$R-}}{code}{{$pop}} ")
}
