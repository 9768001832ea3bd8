//! Programs as pupils really write and save them.

use std::fs;

use kletka_testing::{Kletka, course_file};

use crate::fixture::{PASCAL_SUM, Report, Sum};

/// For the letters from `А` to `я` only.
fn in_code_page(text: &str, byte_of: fn(u8) -> u8) -> Vec<u8> {
    let encode = |c: char| if c.is_ascii() { c as u8 } else { byte_of((c as u32 - 0x410) as u8) };
    text.replace('\n', "\r\n").chars().map(encode).collect()
}

fn cp1251(text: &str) -> Vec<u8> {
    in_code_page(text, |letter| 0xc0 + letter)
}

fn cp866(text: &str) -> Vec<u8> {
    in_code_page(text, |letter| if letter < 48 { 0x80 + letter } else { 0xb0 + letter })
}

#[test]
fn a_source_in_any_encoding_is_judged_like_its_utf8_twin() {
    let sum = Sum::new().file("data/secret/1.ans", "Ответ равен пяти\n");
    let utf16 =
        |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let with_bom = |text: &str| format!("\u{feff}{text}").into_bytes();
    let pascal = "{$codepage cp1251}\n{ выводим ответ }\nbegin writeln('Ответ равен пяти') end.\n";
    let python = "# coding: cp1251\nслово = 'Ответ равен пяти'\nprint(слово[:16])\n";
    for save in [cp1251, cp866, utf16, with_bom] {
        sum.judge("a.pas", save(pascal)).is("AC");
        sum.judge("a.py", save(python)).is("AC");
    }
}

#[test]
fn any_usual_file_name_is_recognised() {
    let sum = Sum::new();
    let project =
        "program Project1;\n{$APPTYPE CONSOLE}\n{$R *.res}\nuses SysUtils;\nbegin Write(5) end.";
    sum.judge("SOL.PAS", PASCAL_SUM).is("AC");
    sum.judge("моя задача.pp", PASCAL_SUM).is("AC");
    sum.judge("a.dpr", project).is("AC");
}

#[test]
fn files_in_any_letter_case_work_like_the_standard_streams() {
    let sum = Sum::new().file("judge.yaml", "input_file: sum.in\noutput_file: sum.out\n");
    for (input, output) in
        [("input.txt", "OUTPUT.TXT"), ("InPut.Txt", "Output.txt"), ("SUM.IN", "sum.out")]
    {
        let source = format!(
            "var f, g: text; a, b: integer;
             begin assign(f, '{input}'); reset(f); read(f, a, b); writeln('debugging');
             assign(g, '{output}'); rewrite(g); write(g, a + b); close(g) end."
        );
        sum.judge("a.pas", source).is("AC");
    }
    let unclosed = "f = open('output.txt', 'w')\nf.write(str(sum(map(int, open('input.txt').read().split()))))\nexit()";
    sum.judge("a.py", unclosed).is("AC");
    sum.judge("a.py", "open('output.txt', 'w')\nprint(5)").is("AC");
    sum.judge("a.py", "print(6, file=open('output.txt', 'w'))\nprint(5)").is("WA");
}

#[test]
fn the_crt_unit_leaves_long_lines_whole() {
    let plain = fs::read_to_string(course_file("enlarge/solution.pas")).unwrap();
    let body = plain.replacen("begin", "begin clrscr; textcolor(Yellow);", 1);
    let body = body.replace("end.", "; readkey; repeat until keypressed end.");
    let source = body.replacen("var", "uses CRT;\nvar", 1);
    Report::of(&Kletka::new(), "enlarge", "a.pas", source, &[]).is("AC");
}

#[test]
fn gets_works_in_cpp() {
    let source = "#include <cstdio>\nchar s[9];\nint main() { gets(s); putchar(s[0] + 3); }";
    Sum::new().judge("a.cpp", source).is("AC");
}

#[test]
fn wincrt_is_crt() {
    Sum::new().judge("a.pas", "uses WinCrt; begin clrscr; write(5) end.").is("AC");
}

#[test]
fn turbo_pascal_is_the_fallback_and_is_named() {
    let sum = Sum::new();
    let old = "var i: integer; s: string; begin s := 'hello'; for i := 1 to 2 do i := 2; write(ord(s[0])) end.";
    sum.judge("a.pas", old).is("AC").says("Turbo Pascal");
    let wide = "var i: integer; begin i := 50000; write(i div 10000) end.";
    sum.judge("a.pas", wide).is("AC").never_says("Turbo Pascal");
}

#[test]
fn long_numbers_work_as_on_windows() {
    let sum = Sum::new().file("data/secret/1.ans", "5000000000\n");
    let source = "#include <stdio.h>\nint main() { __int64 a, b; scanf(\"%I64d %I64d\", &a, &b);
                  printf(\"%I64d\", (a + b) * 1000000000); }";
    sum.judge("a.c", source).is("AC");
    sum.judge("a.cpp", source).is("AC");
    sum.judge("a.cpp", format!("typedef long long __int64;\n{source}")).is("AC");
}

#[test]
fn a_closing_pause_passes() {
    let source = "#include <stdio.h>\n#include <stdlib.h>\n#include <conio.h>
                  int main() { clrscr(); puts(\"5\"); system(\"pause\"); getch(); _getch(); }";
    let sum = Sum::new();
    sum.judge("a.c", source).is("AC");
    sum.judge("a.cxx", source).is("AC");
    sum.judge("a.py", "import os\nprint(5)\nos.system('pause')").is("AC");
}

#[test]
fn harmless_differences_in_the_output_pass() {
    let sum = Sum::new();
    let noisy = "import sys\nsys.stderr.write('debug')\nsys.stdout.buffer.write(b'\\xef\\xbb\\xbf5  \\r\\n\\r\\n')";
    sum.judge("a.py", noisy).is("AC");
    sum.judge("a.py", "import sys\nsys.stdout.buffer.write(b'5\\0\\xff')").is("WA");
    sum.judge("a.c", "#error \x1b[31m\nint x = \"\\xff\0\" \0;")
        .is("CE")
        .never_says("\\u0000")
        .never_says("\\u001b");
}

#[test]
fn python_sets_come_in_the_same_order_every_time() {
    let source = "import sys\nprint(5 + sys.flags.hash_randomization)";
    Sum::new().judge("a.py", source).is("AC");
}

#[test]
fn what_is_no_program_is_refused_by_name() {
    let sum = Sum::new();
    let refusals: [(&[u8], _); 4] = [
        (b"MZ\x90\0\x03\0\0\0", "compiled program"),
        (b"PK\x03\x04[Content_Types].xml", "document"),
        (b"\r\n", "empty"),
        (b">>> print(5)\n5\n", "console"),
    ];
    for (content, cause) in refusals {
        sum.kletka.file("a.py", content);
        sum.kletka.run(&["judge", "./sum", "a.py"]).exits(2).complains(cause);
    }
}

#[test]
fn python_with_functions_keeps_an_unclosed_output_file() {
    let source = "out = open('output.txt', 'w')\ndef main():\n    out.write('5')\n";
    let sum = Sum::new();
    sum.judge("a.py", format!("{source}main()")).is("AC");
    sum.judge("a.py", format!("{source}    exit()\nmain()")).is("AC");
}

#[test]
fn a_stack_check_does_not_cut_recursion_short() {
    let source = "{$R+,S+}
                  function f(n: longint): longint;
                  begin if n = 0 then f := 0 else f := f(n - 1) + 1 end;
                  begin write(f(1000000) div 200000) end.";
    Sum::new().judge("a.pas", source).is("AC");
}

#[test]
fn asking_for_an_endless_stack_succeeds_and_changes_nothing() {
    let python = "from resource import *\nbefore = getrlimit(RLIMIT_STACK)
setrlimit(RLIMIT_STACK, (RLIM_INFINITY, RLIM_INFINITY))
print(5 * (getrlimit(RLIMIT_STACK) == before and before[0] > 0))";
    let c = "#include <stdio.h>\n#include <sys/resource.h>
             int main() { struct rlimit all = {1L << 40, RLIM_INFINITY};
                          puts(\"5\"); return setrlimit(RLIMIT_STACK, &all); }";
    let sum = Sum::new();
    sum.judge("a.py", python).is("AC");
    sum.judge("a.c", c).is("AC");
}

#[test]
fn void_main_ends_well() {
    let source = "#include <stdio.h>\nvoid main()\n{ if (printf(\"%d\\n\", 5)) return; }";
    let sum = Sum::new();
    sum.judge("a.c", source).is("AC");
    sum.judge("a.cpp", source).is("AC");
}

#[test]
fn setting_the_windows_console_up_passes() {
    let source = "#include <stdio.h>\n#include <Windows.h>
                  int main() { SetConsoleCP(1251); SetConsoleOutputCP(1251); puts(\"5\"); }";
    let sum = Sum::new();
    sum.judge("a.c", source).is("AC");
    sum.judge("a.cpp", source).is("AC");
}

#[test]
fn delphi_units_may_have_their_full_names() {
    let source = "uses System.SysUtils, System.Math; begin write(IntToStr(Max(5, 1))) end.";
    Sum::new().judge("a.dpr", source).is("AC");
}

#[test]
fn pascal_opens_a_file_by_name_as_in_delphi() {
    let source = "var a, b: integer;
                  begin reset(input, 'input.txt'); Rewrite(output, 'output.txt');
                  read(a, b); write(a + b) end.";
    Sum::new().judge("a.pas", source).is("AC");
}
