//! Advice on a beginner's slips, and "Show me where".

use kletka_testing::Kletka;
use serde_json::Value;

/// Reads `a` and `b` from two lines, and prints the sum of the numbers from `a` to `b`.
fn with_problem() -> Kletka {
    let kletka = Kletka::new().with_env("LC_ALL", "ru_RU.UTF-8");
    let settings = "solution: solution.py\ninput: |\n  a: 1..9\n  b: a..12\n";
    kletka.file("sum/judge.yaml", settings);
    kletka.file("sum/solution.py", "print(sum(range(int(input()), int(input()) + 1)))");
    kletka
}

/// Each piece of advice in an explanation, as `LINE: TEXT`.
fn advice(explanation: &Value) -> Vec<String> {
    let line = explanation["line_message"].as_str().map(|text| (&explanation["line"], text));
    let hints = explanation["hints"].as_array().into_iter().flatten();
    let hints = hints.map(|hint| (&hint["line"], hint["text"].as_str().unwrap()));
    line.into_iter().chain(hints).map(|(line, text)| format!("{line}: {text}")).collect()
}

#[track_caller]
fn assert_advises(reply: &Value, source: &str, line: u32, words: &str) {
    let advice = advice(&reply["explanation"]);
    let fits = |text: &String| text.starts_with(&format!("{line}: ")) && text.contains(words);
    assert!(advice.iter().any(fits), "{source}\n{advice:#?}");
    assert!(!advice.concat().contains("массив"), "{source}\n{advice:#?}");
}

fn pascal(body: &str) -> String {
    format!("var a, b, i, s: integer;\nbegin\n  read(a, b);\n{body}\nend.")
}

#[test]
fn a_program_that_expects_a_list_with_no_count_is_told_so() {
    let kletka = Kletka::new().with_env("LC_ALL", "ru_RU.UTF-8");
    let source = "def show(numbers):\n    print(len(set(numbers)))\nunused = show(input().split())";
    kletka.file("a.py", source);
    let reply = kletka.run(&["judge", "count-distinct", "a.py", "--json"]).json();
    assert_advises(&reply, source, 3, "Сначала прочитайте первую строку");

    // A result that nobody reads is no sign of a missing `return`.
    let reply = kletka.run_with_input(&["run", "a.py", "--json"], "1 2").json();
    assert_eq!(advice(&reply["explanation"]), [""; 0]);
}

#[test]
fn a_run_with_no_problem_gets_advice_in_russian() {
    let kletka = Kletka::new().with_env("LC_ALL", "ru_RU.UTF-8");
    let c = |body: &str| format!("#include <stdio.h>\nint main() {{\n  int n = 2;\n{body}\n}}");
    for (file, source, line, words) in [
        ("a.py", "n = input()\nprint(n % 2)".to_owned(), 1, "n = int(input())"),
        ("a.py", "n = 5\nfor i in n:\n    print(i)".into(), 2, "for i in range(n):"),
        ("a.py", "if 1:\n    pass\nelse n % 2 == 1:\n    pass".into(), 3, "elif n % 2 == 1:"),
        ("a.py", "total = 1\npritn(total)".into(), 2, "«print»"),
        ("a.py", "print(input()[5])".into(), 1, "В строке нет символа"),
        ("a.py", "def f(x):\n    x * 2\nprint(f(1))".into(), 2, "но не используется"),
        ("a.py", "n = 1\nwhile n > 0:\n    print('-' * 9999)".into(), 2, "никогда не закончится"),
        ("a.py", "raise OSError('in English')".into(), 1, "остановилась с ошибкой в этой строке"),
        ("a.pas", pascal("  writeln(max(a, b))"), 4, "uses math"),
        ("a.pas", pascal("  writeln(a div b)"), 4, "Деление на ноль"),
        ("a.pas", pascal("  writeln(a + s)"), 4, "нигде не получает значения"),
        ("a.pas", pascal("  if a > 0 and b > 0 then write(1)"), 4, "if (a > 0) and (b > 0) then"),
        (
            "a.pas",
            pascal("  if a > 0 then\n    s := 1;\n    i := 2\n  else s := 2"),
            4,
            "begin и end",
        ),
        ("a.c", c("  if (n = 3) puts(\"yes\");"), 4, "if (n == 3)"),
        ("a.c", c("  for (int i = 0; i < n; i++);\n    puts(\"a\");"), 4, "пустой оператор"),
        ("a.c", c("  prinf(\"a\");"), 4, "«printf»"),
        (
            "a.cpp",
            "#include <iostream>\nint main() {\n  cout << 1;\n}".into(),
            3,
            "using namespace std;",
        ),
    ] {
        kletka.file(file, &source);
        let reply = kletka.run_with_input(&["run", file, "--json"], "7\n0\n").json();
        assert_advises(&reply, &source, line, words);
    }
    kletka.file("a.pas", pascal("  s := 0;\n  while a > b do dec(a);\n  writeln(a + s)"));
    let right = kletka.run_with_input(&["run", "a.pas", "--json"], "7\n0\n").json();
    assert_eq!((&right["output"], &right["explanation"]), (&"0\n".into(), &Value::Null));
}

#[test]
fn a_slip_of_logic_is_confirmed_and_a_small_one_is_located() {
    let kletka = with_problem();
    let python =
        |body: &str| format!("a = int(input())\nb = int(input())\ns = 0\n{body}\nprint(s)");
    let cpp = "#include <cstdio>\nint main() {\n  int a, b, s = 0; scanf(\"%d %d\", &a, &b);
  for (int i = a; i < b; i++) s += i;\n  printf(\"%d\", s);\n}";
    let judged = |file, source: &str, options: &[&str]| {
        kletka.file(file, source);
        kletka.run(&[&["judge", "./sum", file, "--json"], options].concat()).json()
    };
    for (file, source, line, words) in [
        ("a.py", python("for i in range(a, b + 1):\n    s + i"), 5, "s = s + i"),
        (
            "a.pas",
            pascal("  for i := a to b do;\n    s := s + i;\n  write(s)"),
            4,
            "пустой оператор",
        ),
    ] {
        assert_advises(&judged(file, &source, &[]), &source, line, words);
    }
    for (file, source, line) in [
        ("a.py", python("for i in range(a, b + 1):\n    s += a"), 5),
        ("a.pas", pascal("  s := 0;\n  for i := a to b - 1 do\n    s := s + i;\n  write(s)"), 5),
        ("a.cpp", cpp.to_owned(), 4),
    ] {
        let reply = judged(file, &source, &["--locate"]);
        assert_advises(&reply, &source, line, "после одной небольшой правки");
        assert_eq!(advice(&reply["explanation"]).len(), 1, "the edit must not be given away");
    }
    // Without its block, the loop adds only the last number, as the author's mistake does.
    let blockless = "var n, i, x, s: longint;\nbegin\n  read(n); s := 0;\n  for i := 1 to n do
    read(x);\n    s := s + x;\n  write(s)\nend.";
    crate::judged("sum-of-n", "a.pas", blockless).hints(&[("needs-begin-end", Some(4))]);
    let hopeless = &judged("a.py", "print(1)", &["--locate"])["explanation"];
    assert!(hopeless["line"].is_null() && hopeless["search"].to_string().contains("не получилось"));
}
