//! Interactive problems: the blame goes by cause, whichever process ends first.

use crate::fixture::Sum;

/// Sends the two numbers and expects their sum. It is slow to reject, so that a solution which
/// fails at the same moment always ends before it.
const INTERACTOR: &str = "import sys, time
a, b = map(int, open(sys.argv[1]).read().split())
print(a, b, flush=True)
reply = sys.stdin.readline().strip()
if reply == 'break': sys.exit(1)
if reply == str(a + b): sys.exit(42)
time.sleep(0.05)
sys.exit(43)
";

fn dialogue() -> Sum {
    Sum::bare("type: interactive\nlimits: {time_limit: 0.3, time_resolution: 0.1}")
        .test("secret/1", 2, 3)
        .file("output_validator/interactor.py", INTERACTOR)
}

fn replying(reply: &str, then: &str) -> String {
    format!("var a, b: integer; begin readln(a, b); writeln({reply}); flush(output); {then} end.")
}

#[test]
fn a_right_dialogue_passes_and_a_wrong_one_does_not() {
    let sum = dialogue();
    sum.judge("a.pas", replying("a + b", "")).is("AC");
    sum.judge("a.pas", replying("a - b", "")).is("WA");
    sum.judge("a.pas", "begin end.").is("WA");
    sum.judge("a.pas", replying("'break'", "")).is("JE");
}

#[test]
fn a_wrong_reply_is_wa_whatever_follows() {
    let sum = dialogue();
    sum.judge("a.pas", replying("a - b", "halt(1)")).is("WA");
    sum.judge("a.pas", replying("a - b", "readln; halt(1)")).is("WA");
    sum.judge("a.pas", replying("a - b", "while true do writeln(a)")).is("WA");
}

#[test]
fn a_failure_without_a_wrong_reply_is_the_solutions_own() {
    let sum = dialogue();
    sum.judge("a.pas", "begin halt(1) end.").is("RE");
    sum.judge("a.pas", replying("a + b", "readln; halt(1)")).is("RE");
    sum.judge("a.pas", "begin readln; readln end.").is("TLE");
}

#[test]
fn the_interactors_input_is_no_file_of_the_solutions() {
    let peeks = "var f: text; begin assign(f, 'input.txt'); reset(f); writeln(5) end.";
    dialogue().judge("a.pas", peeks).is("RE");
}
