//! Tests with Russian text, however they were saved, and programs that take a letter for one byte
//! or for two.

use encoding_rs::{Encoding, IBM866, UTF_8, WINDOWS_1251};
use kletka_testing::package::{Fixture, assert_holds, summary};
use serde_json::Value;

const PASCAL_LENGTH: &str = "var s: string; begin readln(s); writeln(length(s)) end.";
const CPP_REVERSE: &str = "#include <algorithm>\n#include <iostream>\nusing namespace std;
int main() { string s; cin >> s; reverse(s.begin(), s.end()); cout << s; }";
/// Nothing in its text shows that it was written for UTF-8.
const PASCAL_HALF_LENGTH: &str = "var s: string; begin readln(s); writeln(length(s) div 2) end.";

/// A plain folder with these inputs and answers.
fn package(encoding: &'static Encoding, tests: &[(&str, &str)]) -> Fixture {
    let fixture = Fixture::new("");
    for (number, (input, answer)) in (1..).zip(tests) {
        fixture.put(&format!("{number}.in"), encoding.encode(&format!("{input}\r\n")).0);
        fixture.put(&format!("{number}.out"), encoding.encode(&format!("{answer}\r\n")).0);
    }
    fixture
}

fn report(fixture: &Fixture, file: &str, source: impl AsRef<[u8]>) -> Value {
    fixture.kletka.file(file, source);
    fixture.run(&["judge", "./p", file, "--json"]).json()
}

#[track_caller]
fn assert_gets(fixture: &Fixture, file: &str, source: impl AsRef<[u8]>, expected: &str) {
    let report = report(fixture, file, source);
    assert_eq!(summary(&report), expected, "{report:#}");
}

#[test]
fn letters_that_spell_a_bom_in_cp1251_stay_letters() {
    let fixture = package(WINDOWS_1251, &[("эюя", "яюэ"), ("юя", "яю"), ("эяю", "юяэ")]);
    assert_gets(&fixture, "a.cpp", CPP_REVERSE, "AC 100/100");
    fixture.gives("print(input()[::-1])", "AC 100/100");
}

#[test]
fn tests_in_a_code_page_are_judged_as_their_utf8_twins() {
    let pascal = "var s: string; i, n: integer; seen: array['а'..'я'] of boolean;
        begin readln(s); for i := 1 to length(s) do if s[i] = 'а' then inc(n); writeln(n) end.";
    for encoding in [UTF_8, WINDOWS_1251, IBM866] {
        let fixture = package(encoding, &[("мама мыла раму", "4"), ("а", "1"), ("сад", "1")]);
        fixture.gives("print(input().count('а'))", "AC 100/100");
        assert_gets(&fixture, "a.pas", pascal, "AC 100/100");
        assert_gets(&fixture, "a.pas", WINDOWS_1251.encode(pascal).0, "AC 100/100");
        assert_eq!(fixture.faults().1.contains(encoding.name()), encoding != UTF_8);
    }
}

#[test]
fn the_stated_encoding_wins_over_the_guess() {
    let fixture = package(IBM866, &[("а", "1072")]);
    fixture.gives("print(ord(input()))", "WA 0/100");
    fixture.put("judge.yaml", "encoding: cp866").gives("print(ord(input()))", "AC 100/100");
    fixture.put("judge.yaml", "encoding: русская").is_refused("“encoding” cannot be");
}

#[test]
fn a_program_may_take_a_letter_for_one_byte_or_for_two() {
    let lengths = package(UTF_8, &[("мама", "4"), ("ёж", "2")]);
    assert_gets(&lengths, "a.pas", PASCAL_LENGTH, "AC 100/100");
    assert_gets(&lengths, "a.pas", PASCAL_HALF_LENGTH, "AC 100/100");
    let from_file = "#include <stdio.h>\n#include <string.h>\nchar s[99];
        int main() { fscanf(fopen(\"input.txt\", \"r\"), \"%s\", s); printf(\"%d\", (int) strlen(s)); }";
    assert_gets(&lengths, "a.c", from_file, "AC 100/100");

    let reversal = package(UTF_8, &[("cat", "tac"), ("кот", "ток")]);
    assert_gets(&reversal, "a.cpp", CPP_REVERSE, "AC 100/100");
    let by_lead_byte = "#include <iostream>\nint main() { std::string s, r; std::cin >> s;
        for (size_t i = 0, n; i < s.size(); i += n) n = s[i] < 0 ? 2 : 1, r = s.substr(i, n) + r;
        std::cout << r; }";
    assert_gets(&reversal, "a.cpp", by_lead_byte, "AC 100/100");
}

#[test]
fn constants_count_where_the_tests_are_ascii() {
    let fixture = package(UTF_8, &[("1", "3")]);
    assert_gets(&fixture, "a.pas", "begin writeln(length('май')) end.", "AC 100/100");
    assert_gets(&fixture, "a.pas", "begin writeln(length('май') div 2) end.", "AC 100/100");
    let russian_names = "#include <cstdio>\nint main() { auto &месяц = \"май\";
        std::printf(\"%zu\", sizeof месяц - 1); }";
    assert_gets(&fixture, "a.cpp", russian_names, "AC 100/100");
}

#[test]
fn one_way_counts_for_all_tests_and_the_better_stands() {
    let fixture = package(UTF_8, &[("да", "2"), ("да", "4"), ("нет", "6")]);
    fixture.put("judge.yaml", "groups: {all: {tests: 1-3, points: 30, each_test: true}}");
    assert_gets(&fixture, "a.pas", PASCAL_LENGTH, "WA 20/30");
}

#[test]
fn the_explanation_runs_the_program_as_the_verdict_did() {
    let fixture = package(UTF_8, &[("кот", "ток"), ("крокодил", "лидокорк")]);
    fixture.put("judge.yaml", "samples: 2");
    let at_most_five = "var s: string[5]; i: integer;
        begin readln(s); for i := length(s) downto 1 do write(s[i]) end.";
    let found = &report(&fixture, "a.pas", at_most_five)["explanation"]["counterexample"];
    assert_eq!([&found["input"], &found["actual"]], ["крокодил\n", "окорк"]);
}

#[test]
fn a_model_solution_makes_answers_in_letters() {
    for (model, tests) in [(PASCAL_LENGTH, &[][..]), (PASCAL_HALF_LENGTH, &[("да", "2")])] {
        let fixture = package(UTF_8, tests).with("5.in", "мама\n").with("model.pas", model);
        fixture.put("judge.yaml", "solution: model.pas");
        fixture.gives("print(len(input()))", "AC 100/100");
        assert_eq!(fixture.faults().0, "");
    }
}

#[test]
fn a_checker_gets_the_code_page_that_it_was_written_for() {
    let any_word_of_that_length = "uses testlib; var s: string;
        begin s := ouf.ReadString;
          if not (s[1] in ['а'..'я']) then Quit(_wa, 'Не слово: ' + s);
          if length(s) <> inf.ReadInteger then Quit(_wa, 'Не та длина: ' + s);
          Quit(_ok, '') end.";
    let fixture = package(IBM866, &[("4", "мама"), ("8", "крокодил")]);
    fixture.put("check.pas", IBM866.encode(any_word_of_that_length).0);
    let right = "print('я' * int(input()))";
    fixture.gives(right, "AC 100/100");
    assert_holds(&fixture.report("print('да')").to_string(), &["Не та длина: да"]);
    fixture.run(&["export", "./p", "out"]).succeeds();
    assert_eq!(summary(&fixture.judge_at("./out/p", right).json()), "AC 100/100");
}

#[test]
fn binary_tests_pass_byte_for_byte() {
    let fixture = Fixture::new("");
    for (name, bytes) in [("1", &b"\x01\0\x02\0\x03\0\x04\0"[..]), ("2", b"1\x002\0\r\xff\xe0\x1a")]
    {
        fixture.put(&format!("{name}.in"), bytes).put(&format!("{name}.out"), bytes);
    }
    let echo = "import sys\ndata = sys.stdin.buffer.read()\nassert len(data) == 8
sys.stdout.buffer.write(data)";
    fixture.gives(echo, "AC 100/100");
    let echo =
        "#include <stdio.h>\nint main() { for (int c; (c = getchar()) != EOF;) putchar(c); }";
    assert_gets(&fixture, "a.c", echo, "AC 100/100");
    assert_holds(&fixture.faults().1, &["1.in: The file holds zero bytes"]);
}

#[test]
fn an_input_ends_with_a_line_break() {
    let fixture = Fixture::new("").with("1.in", "abc").with("1.out", "3");
    let source = "#include <stdio.h>
        int main() { int n = 0; while (getchar() != 10) n++; printf(\"%d\", n); }";
    assert_gets(&fixture, "a.c", source, "AC 100/100");
}
