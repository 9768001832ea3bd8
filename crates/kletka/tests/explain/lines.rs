//! The line where a program crashes, overflows or fails to compile.

use kletka_testing::Kletka;

use crate::{READ_TABLE, judged, judged_in};

/// A C or C++ program for `matrixsum` whose line 6 is `statement`.
fn sum_in_c(includes: &str, statement: &str) -> String {
    format!(
        "#include <stdio.h>
{includes}
int main() {{
    int n, m, x, s = 0; scanf(\"%d %d\", &n, &m);
    for (int i = 0; i < n * m; i++) {{ scanf(\"%d\", &x); s += x; }}
    {statement}
    printf(\"%d\\n\", s);
}}"
    )
}

#[test]
fn a_python_traceback_is_put_plainly_in_russian_too() {
    let source = format!("{READ_TABLE}print(sum(a[j][i] for i in range(n) for j in range(m)))");
    let kletka = Kletka::new().with_env("LC_ALL", "ru_RU.UTF-8");
    let report = judged_in(&kletka, "matrixsum", "a.py", &source);
    report.gets("RE").at_line(3).says("Индекс выходит за границы массива");
    report.says("j = 1, i = 0").says("len(a) = 1");
}

#[test]
fn a_pascal_index_is_caught_behind_a_wrong_answer() {
    let source = "var a: array[1..100, 1..100] of longint; n, m, i, j, s: longint;
begin
  read(n, m);
  for i := 1 to n do for j := 1 to m do read(a[i, j]);
  for i := 1 to n do for j := 0 to m - 1 do
    if a[i, j] > 0 then
      s := s + a[i, j];
  writeln(s)
end.";
    judged("matrixsum", "a.pas", source)
        .gets("WA")
        .fails_on("1 1\n1\n")
        .at_line(6)
        .says("An index is outside");
}

#[test]
fn pascal_tells_an_overflow_from_an_index_on_one_line() {
    for (kind, cell, words) in [
        ("word", "a[i]", "Overflow: a number"),
        ("longint", "a[i - 1]", "An index is outside the array. Compare"),
    ] {
        let source = format!(
            "var a: array[1..10000] of longint; n, m, i: longint; s: {kind};
begin read(n, m); for i := 1 to n * m do read(a[i]);
for i := 1 to n * m do s := s + {cell};
writeln(s) end."
        );
        judged("matrixsum", "a.pas", &source).at_line(3).says(words);
    }
}

#[test]
fn c_faults_get_their_line_and_values() {
    for (statement, words) in [
        ("int a[1] = {0}; s += 1 + a[n];", "The index 1 is outside an array of 1 element."),
        ("s += 2147483647;", "1 + 2147483647 does not fit the type int"),
        ("int *volatile p = 0; s += *p;", "null pointer"),
        ("int *p = malloc(4 * n); p[n] = 1; s++;", "An index is outside"),
    ] {
        judged("matrixsum", "a.c", &sum_in_c("#include <stdlib.h>", statement))
            .at_line(6)
            .says(words);
    }
}

#[test]
fn a_vector_index_is_traced_out_of_the_library() {
    let source = sum_in_c("#include <vector>", "std::vector<int> v(n); v[n] = 1; s++;");
    judged("matrixsum", "a.cpp", &source).at_line(6).says("An index is outside");
}

#[test]
fn compile_errors_get_their_line() {
    for (file, source, line, words) in [
        (
            "a.pas",
            "var x: integer;\nbegin\n  if x = 0 then x := 1;\n  else x := 2\nend.",
            4,
            "before else",
        ),
        ("a.pas", "var x: integer;\nbegin\n  x := x / 2\nend.", 3, "Divide with div"),
        ("a.pas", "begin\n  begin\n  writeln\nend.", 4, "has no end"),
        ("a.pas", "var x: integer;\nbegin\n  if x > 0 and x < 5 then\nend.", 3, "in brackets"),
        ("a.pas", "var x: integer;\nbegin\n  x = 1;\nend.", 3, ":= assigns"),
        ("a.py", "print(“да”)", 1, "typographic"),
        ("a.c", "int main() {\n  y = 1;\n}", 2, "“y” is not declared"),
        ("a.py", "x = 1\nif x\n    print(x)", 2, "colon"),
    ] {
        judged("matrixsum", file, source).gets("CE").at_line(line).says(words).hints(&[]);
    }
}
