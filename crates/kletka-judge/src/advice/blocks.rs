//! Repairs for misplaced statements in Pascal, C and C++: a block that is missing or not closed, a
//! stray semicolon, or a statement in the wrong place. A position is the index of a token.

use std::ops::Range;

use super::outline::{Control, Outline};
use super::repair::{Repair, Symptom};
use crate::faults::Fault;

const MAX_REPAIRS_PER_KIND: usize = 6;

pub(super) fn for_compile_error(outline: &Outline, error: &Fault) -> Vec<Repair> {
    let mut repairs = Vec::new();
    if error.original.to_ascii_lowercase().contains("else") {
        repairs.extend(empty_bodies(outline));
        let ifs = outline.controls().filter(|control| outline.is(control.keyword, "if"));
        repairs.extend(
            ifs.filter_map(|it| missing_block_before_else(outline, &it)).take(MAX_REPAIRS_PER_KIND),
        );
    }
    repairs.extend(unclosed_block(outline, error));
    repairs
}

pub(super) fn for_failed_run(outline: &Outline) -> Vec<Repair> {
    let finders: [fn(&Outline, &Control) -> Option<Repair>; 4] =
        [missing_block, answer_in_loop, reset_in_loop, missing_else];
    let repairs_from = |find: fn(&Outline, &Control) -> Option<Repair>| {
        outline
            .controls()
            .filter_map(move |control| find(outline, &control))
            .take(MAX_REPAIRS_PER_KIND)
    };
    let reads = outline.all("read readln cin scanf").take(MAX_REPAIRS_PER_KIND);
    let late_reads = reads.filter_map(|read| used_before_read(outline, read));
    finders.into_iter().flat_map(repairs_from).chain(late_reads).collect()
}

/// `s := a + b; read(a, b)`: moves the assignment after the read whose variable it uses.
fn used_before_read(outline: &Outline, read: usize) -> Option<Repair> {
    let semicolon = read.checked_sub(1).filter(|&at| outline.is(at, ";"))?;
    let start = (0..semicolon).rfind(|&at| outline.is(at, "; { } begin end"))? + 1;
    let end = outline.next(read, ";");
    let right_side = outline.tokens.get(outline.next(start, ":= =")..semicolon)?;
    let is_read = |name: &str| outline.tokens[read..end].iter().any(|it| it.text == name);
    if !right_side.iter().any(|token| token.is_word() && is_read(&token.text)) {
        return None;
    }
    let after = outline.tokens.get(end)?.bytes.end;
    Some(move_statement(outline, "used-before-read", start..semicolon, after))
}

/// `while (x);` or `if x then;`: removes the semicolon, which is taken as the whole body.
pub(super) fn empty_bodies(outline: &Outline) -> Vec<Repair> {
    let repair = |Control { keyword, body }| {
        let (semicolon, next) = (&outline.tokens[body.start], body.start + 1);
        let next_looks_like_body =
            outline.opens_block(next) || outline.indent(next) > outline.indent(keyword);
        let repair = Repair::new("empty-body", semicolon.line, &outline.tokens[keyword].text)
            .with_edits(outline.code, &[(semicolon.bytes.clone(), "")])
            .for_symptom(Symptom::Hang);
        if next_looks_like_body { repair.shown_even_if_unconfirmed() } else { repair }
    };
    let empty = outline.controls().filter(|control| outline.is(control.body.start, ";"));
    empty.map(repair).take(MAX_REPAIRS_PER_KIND).collect()
}

/// Puts `begin` and `end`, or braces, around the body and all that follows it before `end`.
fn wrap_in_block(outline: &Outline, control: &Control, end: usize) -> Repair {
    let (hint_code, open, close) = match outline.is_pascal {
        true => ("needs-begin-end", "begin ", " end "),
        false => ("needs-braces", "{ ", " } "),
    };
    let Range { start, end } = outline.bytes(control.body.start..end);
    let keyword = &outline.tokens[control.keyword];
    Repair::new(hint_code, keyword.line, &keyword.text)
        .with_edits(outline.code, &[(start..start, open), (end..end, close)])
        .hiding_repaired_line()
}

/// Several statements between an `if` and its `else`, with no block around them.
fn missing_block_before_else(outline: &Outline, control: &Control) -> Option<Repair> {
    let last = outline.statements(control.body.end).last()?;
    let end = last.end + usize::from(outline.is(last.end, ";"));
    let is_stray = outline.is(end, "else") && !outline.is(control.body.end, "else");
    is_stray.then(|| wrap_in_block(outline, control, end))
}

/// A body of one statement that was meant to be longer. Adds to it the following statements that
/// are indented under the keyword, or else just the next one.
fn missing_block(outline: &Outline, control: &Control) -> Option<Repair> {
    if outline.opens_block(control.body.start) || outline.is(control.body.start, ";") {
        return None;
    }
    let is_indented =
        |it: &Range<usize>| outline.indent(it.start) > outline.indent(control.keyword);
    let following = || outline.statements(control.body.end);
    Some(match following().take_while(is_indented).last() {
        // A loop hangs if the statement that advances it is left outside.
        Some(last) => wrap_in_block(outline, control, last.end).for_symptom(Symptom::Hang),
        None => wrap_in_block(outline, control, following().next()?.end),
    })
}

/// The statements in a loop's block. Empty if `control` is not a loop with a block.
fn loop_statements(outline: &Outline, control: &Control) -> Vec<Range<usize>> {
    let is_loop =
        outline.is(control.keyword, "for while") && outline.opens_block(control.body.start);
    if is_loop { outline.statements(control.body.start + 1).collect() } else { Vec::new() }
}

fn move_statement(
    outline: &Outline,
    hint_code: &str,
    statement: Range<usize>,
    to_byte: usize,
) -> Repair {
    let (first, bytes) = (&outline.tokens[statement.start], outline.bytes(statement));
    let text = format!("; {}; ", &outline.code.text[bytes.clone()]);
    Repair::new(hint_code, first.line, &outline.code.text[first.bytes.clone()])
        .with_edits(outline.code, &[(bytes, ""), (to_byte..to_byte, &text)])
        .hiding_repaired_line()
}

/// A loop that ends by printing or returning: moves that statement after the loop.
fn answer_in_loop(outline: &Outline, control: &Control) -> Option<Repair> {
    let last = loop_statements(outline, control).pop()?;
    let after = outline.bytes(control.body.clone()).end;
    let gives_answer = outline.is(last.start, "write writeln cout printf std return");
    gives_answer.then(|| move_statement(outline, "inside-block", last, after))
}

/// `s := 0` or `p := 1` inside a loop: moves it before the loop.
fn reset_in_loop(outline: &Outline, control: &Control) -> Option<Repair> {
    let is_reset =
        |it: &Range<usize>| outline.is(it.start + 1, ":= =") && outline.is(it.start + 2, "0 1");
    let reset = loop_statements(outline, control).into_iter().find(is_reset)?;
    Some(move_statement(
        outline,
        "reset-in-loop",
        reset,
        outline.tokens[control.keyword].bytes.start,
    ))
}

/// Two `if`s in a row: puts `else` before the second.
fn missing_else(outline: &Outline, control: &Control) -> Option<Repair> {
    let next = outline.statements(control.body.end).next()?.start;
    if !outline.is(control.keyword, "if") || !outline.is(next, "if") {
        return None;
    }
    let semicolon = outline.bytes(control.body.end..next);
    let edits = [(semicolon, ""), (outline.bytes(next..next), "else ")];
    Some(
        Repair::new("if-for-else-if", outline.tokens[next].line, "")
            .with_edits(outline.code, &edits),
    )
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
        let dedent = (open + 1..outline.closer(open) + 1)
            .take_while(|&at| at < tokens.len())
            .find(|&at| starts_line(at) && outline.indent(at) <= indent)?;
        if outline.is(dedent, closers) && outline.indent(dedent) == indent {
            return None;
        }
        let (hint_code, close) = match (outline.is_pascal, outline.is(dedent, "else")) {
            (true, true) => ("begin-not-closed", "end "),
            (true, false) => ("begin-not-closed", "end; "),
            (false, _) => ("brace-not-closed", "} "),
        };
        let repair = Repair::new(hint_code, error.line?, &tokens[open].line.to_string())
            .hiding_repaired_line();
        Some(repair.with_edits(outline.code, &[(outline.bytes(dedent..dedent), close)]))
    })
}
