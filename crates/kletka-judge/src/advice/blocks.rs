//! Statements of Pascal, C and C++ that lie on the wrong side of a block's edge.

use std::ops::Range;

use super::outline::{Control, Outline};
use super::repair::{Cure, Repair};
use crate::faults::Fault;

const MAX_OF_A_KIND: usize = 6;

pub(super) fn for_compile_error(outline: &Outline, error: &Fault) -> Vec<Repair> {
    let mut repairs = Vec::new();
    if error.original.to_ascii_lowercase().contains("else") {
        repairs.extend(empty_bodies(outline));
        let before_else = |control: &Control| outline.is(control.keyword, "if");
        let ifs = outline.controls().filter(before_else);
        repairs.extend(ifs.filter_map(|it| block_before_else(outline, &it)).take(MAX_OF_A_KIND));
    }
    repairs.extend(unclosed_block(outline, error));
    repairs
}

pub(super) fn for_failed_run(outline: &Outline) -> Vec<Repair> {
    let finders: [fn(&Outline, &Control) -> Option<Repair>; 4] =
        [missing_block, answer_in_loop, reset_in_loop, if_for_else_if];
    let found = |find: fn(&Outline, &Control) -> Option<Repair>| {
        outline.controls().filter_map(move |control| find(outline, &control)).take(MAX_OF_A_KIND)
    };
    let reads = outline.all("read readln cin scanf").take(MAX_OF_A_KIND);
    let late_reads = reads.filter_map(|read| used_before_read(outline, read));
    finders.into_iter().flat_map(found).chain(late_reads).collect()
}

/// The statement just before a read already uses a variable that it reads.
fn used_before_read(outline: &Outline, read: usize) -> Option<Repair> {
    let semicolon = read.checked_sub(1).filter(|&at| outline.is(at, ";"))?;
    let start = (0..semicolon).rfind(|&at| outline.is(at, "; { } begin end"))? + 1;
    let end = outline.next(read, ";");
    let assigned = outline.tokens.get(outline.next(start, ":= =")..semicolon)?;
    let is_read = |name: &str| outline.tokens[read..end].iter().any(|it| it.text == name);
    if !assigned.iter().any(|token| token.is_word() && is_read(&token.text)) {
        return None;
    }
    let after = outline.tokens.get(end)?.bytes.end;
    Some(moving(outline, "used-before-read", start..semicolon, after))
}

/// A semicolon right after a heading is the whole body.
pub(super) fn empty_bodies(outline: &Outline) -> Vec<Repair> {
    let repair = |Control { keyword, body }| {
        let (semicolon, next) = (&outline.tokens[body.start], body.start + 1);
        let looks_governed =
            outline.opens_block(next) || outline.indent(next) > outline.indent(keyword);
        Repair::new("empty-body", semicolon.line, &outline.tokens[keyword].text)
            .editing(outline.code, &[(semicolon.bytes.clone(), "")])
            .curing(Cure::Hang)
            .sure_if(looks_governed)
    };
    let empty = outline.controls().filter(|control| outline.is(control.body.start, ";"));
    empty.map(repair).take(MAX_OF_A_KIND).collect()
}

fn enclosed(outline: &Outline, control: &Control, end: usize) -> Repair {
    let (say, open, close) = match outline.is_pascal {
        true => ("needs-begin-end", "begin ", " end "),
        false => ("needs-braces", "{ ", " } "),
    };
    let Range { start, end } = outline.bytes(control.body.start..end);
    let keyword = &outline.tokens[control.keyword];
    Repair::new(say, keyword.line, &keyword.text)
        .editing(outline.code, &[(start..start, open), (end..end, close)])
        .without_example()
}

fn block_before_else(outline: &Outline, control: &Control) -> Option<Repair> {
    let last = outline.statements(control.body.end).last()?;
    let end = last.end + usize::from(outline.is(last.end, ";"));
    let is_stray = outline.is(end, "else") && !outline.is(control.body.end, "else");
    is_stray.then(|| enclosed(outline, control, end))
}

/// Encloses the statements that are indented like the body, or else just the next one.
fn missing_block(outline: &Outline, control: &Control) -> Option<Repair> {
    if outline.opens_block(control.body.start) || outline.is(control.body.start, ";") {
        return None;
    }
    let is_indented =
        |it: &Range<usize>| outline.indent(it.start) > outline.indent(control.keyword);
    let following = || outline.statements(control.body.end);
    Some(match following().take_while(is_indented).last() {
        Some(last) => enclosed(outline, control, last.end).curing(Cure::Hang),
        None => enclosed(outline, control, following().next()?.end),
    })
}

fn loop_statements(outline: &Outline, control: &Control) -> Vec<Range<usize>> {
    let is_loop =
        outline.is(control.keyword, "for while") && outline.opens_block(control.body.start);
    if is_loop { outline.statements(control.body.start + 1).collect() } else { Vec::new() }
}

/// Moves a statement to the byte `to`.
fn moving(outline: &Outline, say: &str, statement: Range<usize>, to: usize) -> Repair {
    let (first, bytes) = (&outline.tokens[statement.start], outline.bytes(statement));
    let text = format!("; {}; ", &outline.code.text[bytes.clone()]);
    Repair::new(say, first.line, &outline.code.text[first.bytes.clone()])
        .editing(outline.code, &[(bytes, ""), (to..to, &text)])
        .without_example()
}

fn answer_in_loop(outline: &Outline, control: &Control) -> Option<Repair> {
    let last = loop_statements(outline, control).pop()?;
    let after = outline.bytes(control.body.clone()).end;
    let is_answer = outline.is(last.start, "write writeln cout printf std return");
    is_answer.then(|| moving(outline, "inside-block", last, after))
}

fn reset_in_loop(outline: &Outline, control: &Control) -> Option<Repair> {
    let is_reset =
        |it: &Range<usize>| outline.is(it.start + 1, ":= =") && outline.is(it.start + 2, "0 1");
    let reset = loop_statements(outline, control).into_iter().find(is_reset)?;
    Some(moving(outline, "reset-in-loop", reset, outline.tokens[control.keyword].bytes.start))
}

fn if_for_else_if(outline: &Outline, control: &Control) -> Option<Repair> {
    let next = outline.statements(control.body.end).next()?.start;
    if !outline.is(control.keyword, "if") || !outline.is(next, "if") {
        return None;
    }
    let semicolon = outline.bytes(control.body.end..next);
    let edits = [(semicolon, ""), (outline.bytes(next..next), "else ")];
    Some(Repair::new("if-for-else-if", outline.tokens[next].line, "").editing(outline.code, &edits))
}

/// Finds by the indents where a block was meant to end. A compiler notices only much later.
fn unclosed_block(outline: &Outline, error: &Fault) -> Option<Repair> {
    let (openers, closers) =
        if outline.is_pascal { ("begin case record try", "end") } else { ("{", "}") };
    if outline.all(openers).count() <= outline.all(closers).count() {
        return None;
    }
    let tokens = &outline.tokens;
    let starts_line = |at: usize| tokens[at - 1].line < tokens[at].line;
    outline.all(if outline.is_pascal { "begin" } else { "{" }).find_map(|open| {
        let indent = outline.indent(open);
        let after = (open + 1..outline.closer(open) + 1)
            .take_while(|&at| at < tokens.len())
            .find(|&at| starts_line(at) && outline.indent(at) <= indent)?;
        if outline.is(after, closers) && outline.indent(after) == indent {
            return None;
        }
        let (say, close) = match (outline.is_pascal, outline.is(after, "else")) {
            (true, true) => ("begin-not-closed", "end "),
            (true, false) => ("begin-not-closed", "end; "),
            (false, _) => ("brace-not-closed", "} "),
        };
        let repair =
            Repair::new(say, error.line?, &tokens[open].line.to_string()).without_example();
        Some(repair.editing(outline.code, &[(outline.bytes(after..after), close)]))
    })
}
