//! Repairs for values that a Pascal, C or C++ program never sets, changes, returns or prints.

use std::ops::Range;

use super::outline::Outline;
use super::repair::{Repair, Symptom};
use super::tokens::Token;

const C_TYPES: &str = "int long double float short unsigned bool char";
const PASCAL_TYPES: &str = "integer longint int64 real double extended word byte boolean char";
const ASSIGNMENTS: &str = ":= += -= *= /= %= ++ -- <<= >>=";
/// What may stand before a bracket without changing the variables inside it.
const READ_ONLY_CALLEES: &str =
    "write writeln printf abs sqr sqrt pow odd min max round trunc if while until and or not";
/// The most variables, loops or assignments that one search examines.
const MAX_CANDIDATES: usize = 30;

pub(super) fn repairs(outline: &Outline) -> Vec<Repair> {
    let mut repairs = functions_without_result(outline);
    for declaration in declared_without_value(outline).into_iter().take(MAX_CANDIDATES) {
        repairs.extend(unset_variable(outline, declaration));
    }
    repairs.extend(stuck_loops(outline));
    repairs.extend(overwritten_totals(outline));
    let prints =
        outline.all("write writeln cout printf puts putchar fprintf ofstream fstream fwrite wcout");
    if prints.count() == 0 && outline.all("read readln cin scanf").count() > 0 {
        let last_line = outline.tokens.last().map_or(1, |token| token.line);
        repairs.push(Repair::new("nothing-printed", last_line, "").shown_even_if_unconfirmed());
    }
    repairs
}

/// The innermost bracket that is open at `at`.
fn enclosing_bracket(outline: &Outline, at: usize) -> Option<usize> {
    let mut closed = 0;
    (0..at).rev().find(|&before| {
        closed += i32::from(outline.is(before, ")")) - i32::from(outline.is(before, "("));
        closed < 0
    })
}

/// Whether this use of a variable may give it a value.
fn may_change(outline: &Outline, at: usize) -> bool {
    let is_argument = outline.follows(at, "( ,") && outline.is(at + 1, ") ,");
    let callee = is_argument.then(|| enclosing_bracket(outline, at)?.checked_sub(1)).flatten();
    outline.is(at + 1, ASSIGNMENTS)
        || outline.is(at + 1, if outline.is_pascal { "in" } else { "= | & ^" })
        || outline.follows(at, "++ -- & >> @")
        || callee
            .is_some_and(|it| outline.tokens[it].is_word() && !outline.is(it, READ_ONLY_CALLEES))
}

/// The variables of simple types that are declared with no value, except parameters and fields.
fn declared_without_value(outline: &Outline) -> Vec<usize> {
    let mut found = Vec::new();
    if outline.all("struct class record").next().is_some() {
        return found;
    }
    for type_at in outline.all(if outline.is_pascal { PASCAL_TYPES } else { C_TYPES }) {
        if !outline.is_pascal {
            let is_name = |&at: &usize| {
                (at == type_at + 1 || outline.follows(at, ",")) && outline.is(at + 1, ", ;")
            };
            found.extend((type_at + 1..outline.next(type_at, "; ( {")).filter(is_name));
        } else if outline.follows(type_at, ":") && outline.is(type_at + 1, ";") {
            let names = (0..type_at - 1).rev().step_by(2);
            found.extend(names.take_while(|&at| at == type_at - 2 || outline.is(at + 1, ",")));
        }
        if found.len() > MAX_CANDIDATES {
            break;
        }
    }
    found.retain(|&at| outline.tokens[at].is_word() && enclosing_bracket(outline, at).is_none());
    found.retain(|&at| !outline.follows(at, "function typedef"));
    found.sort_unstable();
    found
}

/// Repairs for a variable that is never set, or that may be used before it is set.
fn unset_variable(outline: &Outline, declaration: usize) -> Vec<Repair> {
    let variable = &outline.tokens[declaration];
    let name = &outline.code.text[variable.bytes.clone()];
    let is_use = |&at: &usize| outline.tokens[at].text == variable.text;
    let uses: Vec<usize> = (declaration + 1..outline.tokens.len()).filter(is_use).collect();
    let Some(&first) = uses.first() else { return Vec::new() };
    let line = outline.tokens[first].line;
    if !uses.iter().any(|&at| may_change(outline, at)) {
        return vec![Repair::new("never-set", line, name).shown_even_if_unconfirmed()];
    }
    let is_read_in = may_change(outline, first) && outline.follows(first, ">> & ( , for");
    if is_read_in && !(outline.follows(first, "(") && outline.follows(first - 1, "inc dec")) {
        return Vec::new();
    }
    let with_value = |value| {
        let repair = Repair::new("no-first-value", line, name).hiding_repaired_line();
        if !outline.is_pascal {
            let end = variable.bytes.end;
            return Some(repair.with_edits(outline.code, &[(end..end, &format!(" = {value}"))]));
        }
        let block =
            outline.all("begin").find(|&open| (open..outline.closer(open)).contains(&first))?;
        let end = outline.tokens[block].bytes.end;
        Some(repair.with_edits(outline.code, &[(end..end, &format!(" {name} := {value};"))]))
    };
    [0, 1].into_iter().filter_map(with_value).collect()
}

/// Each function's name and body.
fn functions(outline: &Outline) -> Vec<(usize, Range<usize>)> {
    let body = |open| open..outline.closer(open);
    if outline.is_pascal {
        let headings = outline
            .all("function")
            .map(|at| (at + 1, outline.next(at + 1, "begin function procedure")));
        let plain = headings.filter(|&(_, open)| outline.is(open, "begin"));
        return plain.map(|(name, open)| (name, body(open))).collect();
    }
    let names =
        outline.all(C_TYPES).map(|type_at| type_at + 1).filter(|&name| outline.is(name + 1, "("));
    let headings = names.map(|name| (name, outline.closer(name + 1) + 1));
    let defined =
        headings.filter(|&(name, open)| outline.is(open, "{") && !outline.is(name, "main"));
    defined.map(|(name, open)| (name, body(open))).collect()
}

fn functions_without_result(outline: &Outline) -> Vec<Repair> {
    let repair = |(name, mut body): (usize, Range<usize>)| {
        let function = &outline.tokens[name];
        let gives_result = body.any(|at| {
            outline.is(at, "return result exit")
                || outline.is(at, &function.text) && outline.is(at + 1, ":=")
        });
        let hint_code = if outline.is_pascal { "pascal-no-result" } else { "no-return" };
        let name = &outline.code.text[function.bytes.clone()];
        (!gives_result)
            .then(|| Repair::new(hint_code, function.line, name).shown_even_if_unconfirmed())
    };
    functions(outline).into_iter().filter_map(repair).collect()
}

/// Loops whose condition is of plain variables that nothing in the loop changes.
fn stuck_loops(outline: &Outline) -> Vec<Repair> {
    let whiles = outline.controls().filter(|control| outline.is(control.keyword, "while"));
    let mut loops: Vec<_> =
        whiles.map(|it| (it.keyword + 1..it.body.start, it.keyword..it.body.end)).collect();
    for repeat in outline.all("repeat").filter(|_| outline.is_pascal) {
        let until = outline.closer(repeat);
        let end = outline.next(until, "; end");
        loops.push((until + 1..end, repeat..end));
    }
    let stuck = |(condition, whole): (Range<usize>, Range<usize>)| {
        let tokens = outline.tokens.get(condition)?;
        let is_variable =
            |it: &&Token| it.is_word() && !it.is_any("do and or not div mod true false");
        let mut names: Vec<&str> =
            tokens.iter().filter(is_variable).map(|it| it.text.as_str()).collect();
        names.sort_unstable();
        names.dedup();
        let may_end_loop = |at: usize| {
            let token = &outline.tokens[at];
            let is_call =
                token.is_word() && outline.is(at + 1, if outline.is_pascal { "( ;" } else { "(" });
            let is_own_call = is_call && is_routine(outline, &token.text);
            is_own_call
                || token.is_any("break exit return halt goto")
                || names.contains(&token.text.as_str())
                    && (may_change(outline, at) || outline.is(at + 1, "[ . ("))
        };
        let is_stuck =
            !names.is_empty() && !names.contains(&"cin") && !whole.clone().any(may_end_loop);
        let repair = Repair::new("loop-never-changes", tokens.first()?.line, &names.join(", "));
        is_stuck.then(|| repair.for_symptom(Symptom::Hang).shown_even_if_unconfirmed())
    };
    loops.into_iter().take(MAX_CANDIDATES).filter_map(stuck).collect()
}

/// Whether the program defines a routine by this name, which could change a global variable.
fn is_routine(outline: &Outline, name: &str) -> bool {
    outline.all("procedure function void int bool long").any(|at| outline.is(at + 1, name))
}

/// `s := x` in a loop, where `s` began as zero.
fn overwritten_totals(outline: &Outline) -> Vec<Repair> {
    let assigns = if outline.is_pascal { ":=" } else { "=" };
    let loops: Vec<_> =
        outline.controls().filter(|it| outline.is(it.keyword, "for while")).collect();
    let repair = |sign: usize| {
        let variable = &outline.tokens[sign.checked_sub(1)?];
        let is_same = |at: usize| outline.tokens[at].text == variable.text;
        let began_as_zero = (0..sign - 1)
            .any(|at| is_same(at) && outline.is(at + 1, assigns) && outline.is(at + 2, "0"));
        let is_overwritten = loops.iter().any(|it| it.body.contains(&sign))
            && !(sign..outline.next(sign, "; end else")).any(is_same);
        let (name, end) =
            (&outline.code.text[variable.bytes.clone()], outline.tokens[sign].bytes.end);
        let repair = Repair::new("total-overwritten", variable.line, name);
        (began_as_zero && is_overwritten)
            .then(|| repair.with_edits(outline.code, &[(end..end, &format!(" {name} +"))]))
    };
    outline.all(assigns).take(MAX_CANDIDATES).filter_map(repair).collect()
}
