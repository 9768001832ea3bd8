//! Instruments C and C++. This file walks what lies outside functions; [`statements`] walks a
//! function's body.

mod declarations;
mod directives;
mod statements;
mod watches;

use std::ops::Range;

use kletka_problem::{Syntax, Trace};

use self::declarations::{ATTRIBUTES, Base, CLASS_KEYS, Reader, Type, Variable};
use self::statements::Walker;
use self::watches::Watches;
use super::tokens::{MAX_NESTING, Tokens};

pub fn instrument(source: &str, is_cpp: bool) -> Option<String> {
    let syntax = Syntax::named("cpp")?;
    let tokens = &Tokens::new(syntax, source);
    let mut walker = Walker::new(tokens, is_cpp, directives::loop_macros(syntax, tokens));
    let type_macros = directives::type_macros(syntax, tokens).into_iter();
    walker.names.types.extend(type_macros.map(|name| (name, Type::default())));
    let place = directives::place_for_header(tokens);
    let header = format!(
        "#include \"kletka_trace.h\"\n\
         const struct kletka_settings kletka_settings = {{\"{}\", {}, {}}};\n#line {}\n",
        Trace::FILE_NAME,
        Trace::MAX_STEPS,
        Trace::MAX_BYTES,
        source[..place].matches('\n').count() + 1
    );
    walker.insertions.add(place, header);
    definitions(&mut walker, 0..tokens.len(), Place::File)?;
    if is_cpp {
        walker.insertions.add(source.len(), Watches::standard_streams(walker.names.globals.len()));
    }
    walker.insertions.applied_to(source)
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    File,
    Class,
}

/// Where one definition ends, and what it is.
enum Definition {
    Function {
        name: Range<usize>,
        parameters: usize,
        body: usize,
    },
    /// Ends at a `;`. `class_body` is the `{` of a class that it defines.
    Declaration {
        class_body: Option<usize>,
        end: usize,
    },
}

/// Instruments a file, a namespace or a class, and returns a class's fields.
fn definitions<'a>(
    walker: &mut Walker<'_, 'a>,
    range: Range<usize>,
    place: Place,
) -> Option<Vec<Variable<'a>>> {
    let tokens = walker.tokens;
    walker.nesting = Some(walker.nesting + 1).filter(|&nesting| nesting < MAX_NESTING)?;
    let (mut fields, mut at) = (Vec::new(), range.start);
    while at < range.end {
        if tokens.is_any(at, "public private protected") && tokens.is(at + 1, ":") {
            at += 2;
        } else if tokens.is(at, "namespace") || (tokens.is(at, "extern") && tokens.is(at + 2, "{"))
        {
            let brace = tokens.find(at..range.end, "{ ;");
            definitions(walker, tokens.inside(brace), place)?;
            at = tokens.skip(brace);
        } else {
            match definition(walker.reader(), at..range.end) {
                Definition::Function { name, parameters, body } => {
                    // What may run while the program is being compiled cannot write steps.
                    if tokens.find(at..parameters, "constexpr consteval") == parameters {
                        let name: String = name.map(|part| tokens.text(part)).collect();
                        walker.function(&name, tokens.inside(parameters), body)?;
                    }
                    at = tokens.skip(body);
                }
                Definition::Declaration { class_body, end } => {
                    fields.extend(declaration(walker, at..end, class_body, place)?);
                    at = end + 1;
                }
            }
        }
    }
    walker.nesting -= 1;
    Some(fields)
}

fn definition(reader: Reader, range: Range<usize>) -> Definition {
    let tokens = reader.tokens;
    let (mut signature, mut class_body) = (None, None);
    let (mut is_class, mut has_value, mut is_initialising_members) = (false, false, false);
    let mut at = range.start;
    while at < range.end && !tokens.is(at, ";") {
        let may_start_signature = signature.is_none() && !has_value;
        match tokens.text(at) {
            "operator" if may_start_signature => {
                let parameters = tokens.find(tokens.skip(at + 1)..range.end, "( ;");
                signature = Some((at..parameters, parameters));
                at = parameters;
                continue;
            }
            "(" if may_start_signature
                && at > range.start
                && !tokens.is_any(at - 1, ATTRIBUTES) =>
            {
                signature = Some((at - 1..at, at));
            }
            "=" | "," if !is_initialising_members => (signature, has_value) = (None, true),
            ":" => is_initialising_members = signature.is_some(),
            // In `Point() : x{0} {`, the first brace is not the body.
            "{" if is_initialising_members && !tokens.is_any(at - 1, ") }") => {}
            "{" => match signature {
                Some((name, parameters)) => {
                    return Definition::Function { name, parameters, body: at };
                }
                None if is_class && class_body.is_none() => class_body = Some(at),
                None => {}
            },
            _ if may_start_signature && tokens.is_any(at, CLASS_KEYS) && !tokens.is(at, "enum") => {
                let after_name = if tokens.is_word(at + 1) { reader.skip(at + 1) } else { at + 1 };
                is_class = tokens.is_any(after_name, "{ : final")
                    && !(at > range.start && tokens.is(at - 1, "enum"));
            }
            _ => {}
        }
        at = reader.skip(at);
    }
    Definition::Declaration { class_body, end: at.min(range.end) }
}

/// Instruments a declaration outside functions. In a class, returns the fields that it declares.
fn declaration<'a>(
    walker: &mut Walker<'_, 'a>,
    range: Range<usize>,
    class_body: Option<usize>,
    place: Place,
) -> Option<Vec<Variable<'a>>> {
    let tokens = walker.tokens;
    match class_body {
        Some(brace) => class(walker, range.clone(), brace, place)?,
        None => walker.lambdas(range.clone())?,
    }
    let is_static = tokens.find(range.clone(), "static") < range.end;
    let variables = walker.declare(range.clone());
    if tokens.is(range.start, "template") || (place == Place::Class && is_static) {
        return Some(Vec::new());
    }
    if place == Place::Class {
        return Some(variables);
    }
    for variable in variables {
        let slot = walker.names.globals.len();
        if slot < Trace::MAX_VARIABLES {
            walker.names.globals.push(variable.name);
            walker.insertions.add(tokens.end(range.end), walker.watches.global(slot, variable));
        }
    }
    Some(Vec::new())
}

/// Instruments a class's functions, and adds code that describes its fields.
fn class(walker: &mut Walker, range: Range<usize>, brace: usize, place: Place) -> Option<()> {
    let tokens = walker.tokens;
    let key = (range.start..brace).rfind(|&at| tokens.is_any(at, CLASS_KEYS))?;
    let tag = tokens.is_word(key + 1).then(|| tokens.text(key + 1));
    let kind = Type { levels: Vec::new(), base: Base::Structure(brace) };
    walker.names.types.extend(tag.map(|tag| (tag, kind.clone())));
    // `typedef struct node Node;` may have come first.
    for (alias, _) in walker.early_aliases.iter().filter(|(_, of)| Some(*of) == tag) {
        walker.names.types.entry(alias).and_modify(|known| known.base = kind.base);
    }
    let fields = definitions(walker, tokens.inside(brace), Place::Class)?;
    let after = tokens.skip(brace);
    let is_plain_alias = tokens.is(range.start, "typedef") && tokens.is_any(after + 1, "; ,");
    if fields.is_empty() || tokens.is(key, "union") {
        return Some(());
    }
    if walker.names.is_cpp {
        // A class without a name may not have functions.
        if tag.is_some() {
            walker.insertions.add(tokens.start(after - 1), walker.watches.class_describer(&fields));
        }
    } else if place == Place::File {
        let alias = || is_plain_alias.then(|| tokens.text(after).to_owned());
        if let Some(name) = tag.map(|tag| format!("struct {tag}")).or_else(alias) {
            let describer = walker.watches.structure_describer(brace, &name, &fields);
            walker.insertions.add(tokens.end(range.end), describer);
        }
    }
    Some(())
}
