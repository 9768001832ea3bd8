//! Every verdict, at both levels of isolation.

use crate::fixture::{PASCAL_SUM, Sum};

pub fn at_each_level(seconds: f64, mib: u32, test: impl Fn(&Sum)) {
    for level in ["namespaces", "landlock"] {
        test(&Sum::with_limits(seconds, mib).with_env("KLETKA_ISOLATION", level));
    }
}

fn c(body: &str) -> String {
    format!("#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n{body}\n")
}

#[test]
fn right_wrong_and_not_compiling() {
    at_each_level(5.0, 64, |sum| {
        sum.judge("a.pas", PASCAL_SUM).is("AC").scores(100.0);
        sum.judge("a.pas", "begin writeln(6) end.").is("WA").scores(0.0);
        sum.judge("a.pas", "begin writeln(x) end.").is("CE").says("solution.pas(1,");
        sum.judge("a.pas", "unit solution; interface implementation end.").is("CE").says("no main");
        sum.judge("a.py", "print(5").is("CE").says("SyntaxError");
    });
}

#[test]
fn a_crash_is_re_even_after_the_right_output() {
    at_each_level(5.0, 64, |sum| {
        sum.judge("a.pas", "begin writeln(5); halt(3) end.").is("RE").says("exit code 3");
        sum.judge("a.py", "print(5)\n[][0]").is("RE");
        sum.judge("a.c", c("int main() { abort(); }")).is("RE").says("aborted");
        sum.judge("a.c", c("int main() { return *(volatile int *)0; }"))
            .is("RE")
            .says("not its own");
    });
}

#[test]
fn looping_and_sleeping_are_tle() {
    at_each_level(0.2, 64, |sum| {
        sum.judge("a.pas", "begin while true do end.").is("TLE").says("200 ms");
        sum.judge("a.c", c("int main() { sleep(30); }")).is("TLE").says("slept");
    });
}

#[test]
fn printing_for_ever_is_ole() {
    at_each_level(10.0, 64, |sum| {
        sum.judge("a.py", "while True: print('5' * 10000)").is("OLE");
        let to_a_file = "var s: string; begin assign(output, 'output.txt'); rewrite(output);
                         s := stringofchar('5', 9999); while true do writeln(s) end.";
        sum.judge("a.pas", to_a_file).is("OLE");
    });
}

#[test]
fn using_too_much_memory_is_mle() {
    at_each_level(10.0, 48, |sum| {
        let fills = "var a: array[1..800000000] of byte; begin fillchar(a, sizeof(a), 1) end.";
        sum.judge("a.pas", fills).is("MLE");
        sum.judge("a.py", "a = []\nwhile True: a.append('x' * 1000 + str(len(a)))").is("MLE");
    });
}

#[test]
fn being_refused_memory_is_mle_too() {
    at_each_level(10.0, 48, |sum| {
        sum.judge("a.py", "a = [0] * 10**12").is("MLE");
        sum.judge("a.pas", "var a: array of int64; begin setlength(a, 9000000000) end.").is("MLE");
        let huge = "int a[2000000000], b[2000000000];
                    int main() { scanf(\"%d\", a); b[a[0]] = 5; printf(\"%d\", b[2]); }";
        sum.judge("a.c", c(huge)).is("MLE");
    });
    let huge = "#include <iostream>\nint a[2000000000], b[2000000000];
                int main() { std::cin >> a[0]; b[a[0]] = 5; std::cout << b[2]; }";
    Sum::new().judge("a.cpp", huge).is("MLE");
    let bad_alloc = "char *volatile p; int main() { p = new char[1LL << 40]; }";
    Sum::new().judge("a.cpp", bad_alloc).is("MLE");
}

#[test]
fn a_large_array_that_is_hardly_touched_passes() {
    at_each_level(5.0, 48, |sum| {
        let source = "var a: array[1..200000000] of longint;
                      begin read(a[1], a[200000000]); writeln(a[1] + a[200000000]) end.";
        sum.judge("a.pas", source).is("AC");
    });
}

#[test]
fn waiting_for_more_input_meets_the_end_of_the_file() {
    at_each_level(5.0, 64, |sum| {
        sum.judge("a.pas", "begin readln; readln; readln; writeln(5); readln end.").is("AC");
        sum.judge("a.py", "import sys\nprint(sum(map(int, sys.stdin.read().split())))").is("AC");
    });
}

#[test]
fn an_answer_file_cannot_be_included_or_read() {
    at_each_level(5.0, 64, |sum| {
        let canary = sum.kletka.file("sum/attachments/canary.ans", "canary_word\n");
        let path = canary.display();
        sum.judge("a.c", format!("#include \"{path}\"\n")).is("CE").never_says("canary_word");
        sum.judge("a.pas", format!("begin {{$I '{path}'}} end."))
            .is("CE")
            .never_says("canary_word");
        sum.judge("a.py", format!("open('{path}')\nprint(5)")).is("RE");
        // The control: the same programs do reach a file that lies in their box.
        sum.judge("a.py", "open('input.txt')\nprint(5)").is("AC");
    });
}

#[test]
fn including_an_endless_device_is_ce() {
    Sum::new().judge("a.c", "#include \"/dev/zero\"\n").is("CE");
    let endless = "template <int N> struct A : A<N + 1> {};\nA<0> a;\nint main() {}";
    Sum::new().judge("a.cpp", endless).is("CE").says("depth");
}
