//! Programs that were written in Visual Studio or Delphi, or copied from a web page.

use crate::fixture::{PASCAL_SUM, PYTHON_SUM, Sum};

/// Prints the sum, then `%I64d`. Every line needs something that GCC lacks.
pub const VISUAL_CPP: &str = r#"#include "StdAfx.h"
#include <iostream>
#include <Windows.h>
#include <conio.h>
using namespace std;
void _tmain(int argc, _TCHAR* argv[]) {
    locale::global(locale("Russian"));
    SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), FOREGROUND_RED);
    char line[99], word[9], text[30];
    unsigned __int64 a = -1;
    int b;
    gets(line);
    sscanf_s(line, "%s %d", word, 9, &b);
    sscanf(word, "%I64u", &a);
    _itoa_s(min(b, INT_MAX), word, 10);
    strcpy_s(text, strrev(itoa(pow(atoi(word), 1), line, 10)));
    printf_s("%I64d ", max(a, 0) + atoi(text));
    cout << "%I64d";
    _getch();
}"#;

/// The same in C.
pub const VISUAL_C: &str = r#"#include "pch.h"
#include <Stdlib.h>
void
main(int argc, char *argv[]) {
    char word[9], text[30];
    __int64 a = -1;
    FILE *file;
    errno_t error = fopen_s(&file, "input.txt", "r");
    scanf_s("%I64d %s", &a, word, 9);
    itoa(min(atoi(word), INT_MAX), text, 10);
    printf("%I64d ", a + atoi(text) + error);
    puts("%I64d");
}"#;

pub fn sum_and_format() -> Sum {
    Sum::new().file("data/secret/1.ans", "5 %I64d\n")
}

#[test]
fn all_of_visual_studio_works_at_once() {
    sum_and_format().judge("a.cpp", VISUAL_CPP).is("AC").never_says("C++14");
    sum_and_format().judge("a.c", VISUAL_C).is("AC");
}

#[test]
fn a_program_keeps_its_own_function_of_a_windows_name() {
    let source = "#include <stdio.h>\nint itoa(int n) { return n; }
                  int main() { int a, b; scanf_s(\"%d %d\", &a, &b); printf(\"%d\", itoa(a + b)); }";
    Sum::new().judge("a.cpp", source).is("AC");
}

#[test]
fn the_log_shows_the_real_mistake_and_not_what_windows_allows() {
    let source = "#include <stdio.h>\nvoid main() {\n  int a;\n  scanf_s(\"%d\", &a);\n  oops;\n}";
    Sum::new().judge("a.cpp", source).is("CE").says("oops").never_says("must return");
}

#[test]
fn void_main_in_a_comment_hides_no_exit_code() {
    let source = "#include <stdio.h>\n// void main()\nint main() { puts(\"5\"); return 1; }";
    Sum::new().judge("a.c", source).is("RE");
}

#[test]
fn all_of_delphi_works_at_once_and_strings_stay_as_they_are() {
    let printed = "System.Math uses wincrt {$S+} {$R *.res}";
    let source = format!(
        "program Project1;\n{{$APPTYPE CONSOLE}}\n{{$R *.res}}
         uses Winapi.Windows, System.SysUtils, System.Math, WinCrt;
         const name = 'input.txt';
         var a, b: integer; start: DWORD;
         begin
           SetConsoleOutputCP(1251); start := GetTickCount; ReportMemoryLeaksOnShutdown := true;
           reset(input, name); read(a, b); a := a * 40000;
           writeln(Max(a div 40000 + b, 0), ' {printed}')
         end."
    );
    let sum = Sum::new().file("data/secret/1.ans", format!("5 {printed}\n"));
    sum.judge("a.dpr", source).is("AC").never_says("Turbo Pascal");
}

#[test]
fn a_pascal_array_that_is_too_large_is_named() {
    let sum = Sum::new();
    let variables = "var n: integer; Table: array[1..30000, 1..30000] of integer; m: integer;";
    let body = "begin read(n, m); Table[n, m] := n + m; write(Table[n, m]) end";
    sum.judge("a.pas", format!("{variables}\n{body}.")).is("CE").says("“Table” takes 3433 MiB");
    let local = format!("procedure solve;\n{variables}\n{body};\nbegin solve end.");
    sum.judge("a.pas", local).is("CE").says("function (Table) take");
}

#[test]
fn invisible_characters_are_dropped_from_code_and_kept_in_strings() {
    let sum = Sum::new().file("data/secret/1.ans", "a\u{200b}b\n");
    for (name, source) in [
        ("a.py", "if 1:\n    pri|nt('a|b')\n|"),
        ("a.pas", "|uses System.Math; begin wri|te('a|b') end."),
        ("a.c", "#include <stdio.h>\n|void main() { pu|ts(\"a|b\"); }"),
    ] {
        sum.judge(name, source.replace(' ', "\u{a0}").replace('|', "\u{200b}")).is("AC");
    }
}

#[test]
fn a_program_in_another_language_is_told_which() {
    let sum = Sum::new();
    sum.judge("a.py", PASCAL_SUM).is("CE").says("sent as Python 3, but it looks like Free Pascal");
    sum.judge("a.pas", PYTHON_SUM).is("CE").says("looks like Python 3");
    sum.judge("a.py", "print(5").is("CE").never_says("looks like");
}
