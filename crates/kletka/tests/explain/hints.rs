//! Named mistakes get their hint, and programs that only resemble them get none.

use crate::{READ_TABLE, judged};

/// A Pascal program that reads `N M` and a table, and then does `body`, which starts on line 4.
fn with_table(body: &str) -> String {
    format!(
        "var a: array[1..100, 1..100] of longint; n, m, i, j, s: longint; f: text;
begin
  read(n, m); for i := 1 to n do for j := 1 to m do begin read(a[i, j]); s := s + a[i, j] end;
  {body}
end."
    )
}

/// For `transpose`: prints `cell` for each place of the answer.
fn printing(cell: &str) -> String {
    with_table(&format!("for j := 1 to m do begin for i := 1 to n do write({cell}); writeln end"))
}

#[test]
fn a_prompt_is_named_with_its_line() {
    let python =
        READ_TABLE.replacen("input()", "input('Введите n: ')", 1) + "print(sum(map(sum, a)))";
    judged("matrixsum", "a.py", &python).hints(&[("prompt-in-output", Some(1))]).says("Введите n:");
    judged("matrixsum", "a.pas", &with_table("writeln('Ответ: ', s)"))
        .hints(&[("prompt-in-output", Some(4))]);
}

#[test]
fn a_prompt_is_named_though_it_prints_numbers_or_a_full_stop() {
    let python = format!("{READ_TABLE}print(f'Сумма равна {{sum(map(sum, a))}}.')");
    judged("matrixsum", "a.py", &python).hints(&[("prompt-in-output", Some(3))]);
    let pascal = with_table("writeln(s)")
        .replace("read(a[i, j])", "write('a[', i, ',', j, ']='); read(a[i, j])");
    judged("matrixsum", "a.pas", &pascal).hints(&[("prompt-in-output", Some(3))]);
}

#[test]
fn read_is_told_from_readln() {
    let numbers = with_table("writeln(s)").replace("read(a[", "readln(a[");
    judged("matrixsum", "a.pas", &numbers).hints(&[("read-needed", Some(3))]);
    let rows = "var n, k, i, j, r: longint; s: string;
begin read(n, k);
for i := 1 to n do begin readln(s); for r := 1 to k do begin
for j := 0 to length(s) * k - 1 do write(s[j div k + 1]); writeln end end end.";
    judged("enlarge", "a.pas", rows).hints(&[("readln-needed", Some(2))]);
}

#[test]
fn a_whole_number_printed_as_a_fraction_is_called_so() {
    judged("matrixsum", "a.pas", &with_table("writeln(s / 1)"))
        .hints(&[("fraction-printed", None)])
        .says("div");
}

#[test]
fn a_closing_pause_is_named_with_its_line() {
    let python = format!("{READ_TABLE}print(sum(map(sum, a)))\ninput('Нажмите Enter')\n");
    judged("matrixsum", "a.py", &python).gets("RE").hints(&[("closing-input", Some(4))]);
    for ending in ["close(input); readln", "readkey"] {
        let pascal = with_table(&format!("writeln(s);\n{ending}"));
        judged("matrixsum", "a.pas", &pascal).hints(&[("closing-pause", Some(5))]);
    }
}

#[test]
fn reading_too_many_lines_is_not_a_closing_pause() {
    let source =
        READ_TABLE.replace("range(n)", "range(n + 1)") + "print(sum(map(sum, a)))\ninput()";
    judged("matrixsum", "a.py", &source).gets("RE").at_line(2).hints(&[]);
}

#[test]
fn a_file_left_open_is_named() {
    let source = with_table("assign(f, 'output.txt'); rewrite(f); writeln(f, s)");
    judged("matrixsum", "a.pas", &source).hints(&[("unclosed-file", Some(4))]).says("close(f)");
}

#[test]
fn a_line_of_two_numbers_needs_split() {
    judged("matrixsum", "a.py", "n = int(input())")
        .hints(&[("split-line", Some(1))])
        .says("split()");
}

#[test]
fn a_row_is_not_a_list_and_needs_spaces() {
    let source = format!("{READ_TABLE}for row in zip(*a):\n    print(list(row))");
    judged("transpose", "a.py", &source).hints(&[("list-printed", None)]).says("print(*row)");
    judged("transpose", "a.pas", &printing("a[i, j]")).hints(&[("no-spaces", None)]);
}

#[test]
fn a_cyrillic_letter_is_pointed_at() {
    let python = format!("{READ_TABLE}count = sum(map(sum, a))\nprint(сount)");
    judged("matrixsum", "a.py", &python)
        .hints(&[("cyrillic-letter", Some(4))])
        .says("“с” (character 7");
    judged("matrixsum", "a.pas", &with_table("writeln(а[1, 1])"))
        .gets("CE")
        .hints(&[("cyrillic-letter", Some(4))]);
}

#[test]
fn a_russian_letter_in_a_char_is_not_blamed_for_a_later_error() {
    for statement in ["c := 'я'", "case c of 'б'..'ю': ; 'Ё': end", "if c in ['д', 'Д'] then"]
    {
        let source = format!("var c: char;\nbegin\n{statement};\nwrite(unknown) end.");
        judged("matrixsum", "a.pas", &source).gets("CE").hints(&[]).at_line(4);
    }
}

#[test]
fn pascal_abc_gets_its_free_pascal_form() {
    let source =
        "begin\n  var s := 0;\n  s := ReadInteger;\n  for var i := 1 to s do writeln(i)\nend.";
    let kletka = kletka_testing::Kletka::new();
    kletka
        .file("kletka-data/languages/pascalabc.toml", "like = 'pascalabc'\ncompiler = '/nowhere'");
    crate::judged_in(&kletka, "matrixsum", "a.pas", source)
        .gets("CE")
        .hints(&[("pascal-abc", Some(2)), ("pascal-abc", Some(3)), ("pascal-abc", Some(4))])
        .says("read(n)");
}

#[test]
fn a_reflected_answer_is_called_so() {
    for (cell, code, words) in [
        ("a[n + 1 - i, j], ' '", "mirrored", "left to right"),
        ("a[i, m + 1 - j], ' '", "mirrored", "top to bottom"),
        ("a[n + 1 - i, m + 1 - j], ' '", "turned", "180°"),
    ] {
        judged("transpose", "a.pas", &printing(cell)).says(code).says(words);
    }
    let copy =
        with_table("for i := 1 to n do begin for j := 1 to m do write(a[i, j], ' '); writeln end");
    judged("transpose", "a.pas", &copy).says("right answer transposed");
}

#[test]
fn indices_from_zero_are_called_so() {
    let source = format!(
        "{READ_TABLE}low, high = [min(r) for r in a], [max(c) for c in zip(*a)]
cells = [(i, j) for i in range(n) for j in range(m) if low[i] == a[i][j] == high[j]]
print('\\n'.join(f'{{i}} {{j}}' for i, j in cells) or 0)"
    );
    judged("saddle", "a.py", &source).says("indices-from-zero");
}

#[test]
fn the_mistake_of_a_wrong_solution_is_recognised_in_another_language() {
    let source = "var a, b: array[0..9, 0..9] of longint; n, t, i, j, x, y, s: longint;
begin
  read(n, t); for i := 0 to n - 1 do for j := 0 to n - 1 do read(a[i, j]);
  for t := t downto 1 do begin
    for i := 0 to n - 1 do for j := 0 to n - 1 do begin
      s := -a[i, j];
      for x := i - 1 to i + 1 do for y := j - 1 to j + 1 do
        if (x < n) and (y < n) then s := s + a[(x + n) mod n, (y + n) mod n];
      b[i, j] := ord((s = 3) or (s + a[i, j] = 3))
    end;
    a := b
  end;
  for i := 0 to n - 1 do begin for j := 0 to n - 1 do write(a[i, j], ' '); writeln end
end.";
    judged("life", "a.pas", source).hints(&[("negative-index", None)]);
}

#[test]
fn a_mistake_that_only_overlaps_a_known_one_is_not_given_its_name() {
    // It never looks at the first move, so it too lets some equal numbers pass.
    let source = "h, w, k = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(h)]
s = sorted((a[i][j], i, j) for i in range(h) for j in range(w) if a[i][j])
def is_move(v, i, j, u, x, y): return v < u and (i == x or j == y or abs(i - x) == abs(j - y))
if len(s) != k + 1 or not all(is_move(*p, *q) for p, q in zip(s[1:], s[2:])):
    print('Wrong Board')
    exit()
for place, (v, i, j) in enumerate(s, 1): a[i][j] = place
for row in a: print(*row)";
    judged("queen", "a.py", source).gets("WA").hints(&[]);
}

#[test]
fn unrelated_programs_get_no_hint() {
    for (problem, source) in [
        ("matrixsum", "begin end.".to_owned()),
        ("matrixsum", with_table("writeln(s * s mod 1009)")),
        ("transpose", printing("a[i, j] + i - 1, ' '")),
        ("transpose", printing("1, ' '")),
        ("matrixsum", "begin writeln('Hello, world!') end.".to_owned()),
        ("saddle", "begin writeln(0) end.".to_owned()),
        ("dominoes", "begin writeln('NO') end.".to_owned()),
        ("dominoes", "begin writeln('Yes') end.".to_owned()),
        ("queen", "begin writeln('Wrong Board') end.".to_owned()),
        ("life", "begin halt(1) end.".to_owned()),
    ] {
        let report = judged(problem, "a.pas", &source);
        assert!(report.hints(&[]).explanation()["counterexample"].is_object(), "{source}");
    }
}

#[test]
fn a_missing_file_is_named() {
    judged("matrixsum", "a.py", "print(open('17.txt').read())")
        .at_line(1)
        .hints(&[])
        .says("17.txt");
    let pascal =
        with_table("write(s)").replace("read(n", "assign(input, '17.txt'); reset(input); read(n");
    judged("matrixsum", "a.pas", &pascal).hints(&[("missing-file", Some(3))]).says("17.txt");
    let c = "#include <stdio.h>\nint main() {\n  freopen(\"17.txt\", \"r\", stdin);
             long x, s = 0; scanf(\"%*d %*d\"); while (scanf(\"%ld\", &x) > 0) s += x;
             printf(\"%ld\", s); }";
    judged("matrixsum", "a.c", c).hints(&[("missing-file", Some(3))]).says("17.txt");
}

#[test]
fn an_invisible_character_in_a_string_is_named() {
    let source = READ_TABLE.replacen("split()", "split('\u{a0}')", 1) + "print(sum(map(sum, a)))";
    judged("matrixsum", "a.py", &source).says("invisible-character").says("U+00A0");
}

#[test]
fn python_sent_as_pascal_is_not_taken_for_pascal_abc() {
    judged("matrixsum", "a.pas", "print(input())").gets("CE").hints(&[]);
}
