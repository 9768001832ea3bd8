//! Each language reads, writes, recurses deeply and runs out of memory.

use crate::fixture::Sum;

#[test]
fn pascal() {
    let source = "function depth(n: integer): integer;
                  begin if n = 0 then depth := 0 else depth := depth(n - 1) + 1 end;
                  var a, b: integer;
                  begin readln(a, b); writeln(a + b + depth(1000000) - 1000000) end.";
    Sum::new().judge("a.pas", source).is("AC");
}

fn python_recursion(depth: &str) -> String {
    format!(
        "def depth(n):\n    return depth(n - 1) + 1 if n else 0\n\
         print(sum(map(int, input().split())) + depth({depth}) - {depth})\nexit()\nprint(0)"
    )
}

#[test]
fn python() {
    // Before 3.11 a call also takes a few hundred bytes of the C stack.
    Sum::with_limits(10.0, 1024).judge("a.py", python_recursion("10**6")).is("AC");
}

#[test]
fn python_takes_long_literals_and_sums_at_both_isolation_levels() {
    let source = format!("a = {}\nprint(5{})", "7".repeat(5000), "+0".repeat(4000));
    for level in ["namespaces", "landlock"] {
        let sum = Sum::new().with_env("KLETKA_ISOLATION", level);
        sum.judge("a.py", &source).is("AC");
        sum.judge("a.py", format!("print(5{}", "+0".repeat(100_000))).is("CE");
    }
}

#[test]
fn pypy() {
    let sum = Sum::new();
    sum.judge_with("a.py", python_recursion("10**5"), &["--language", "pypy"])
        .is("AC")
        .says("pypy");
    sum.judge_with("a.py", "a = [0] * 10**12", &["--language", "pypy"]).is("MLE");
}

const C_RECURSION: &str =
    "int depth(int n) { volatile int here = 1; return n ? depth(n - 1) + here : 0; }";

#[test]
fn c() {
    let main = "int main() { int a, b; scanf(\"%d %d\", &a, &b);
                printf(\"%.0f\", cbrt(pow(a + b, 3)) + depth(1000000) - 1000000); }";
    Sum::new()
        .judge("a.c", format!("#include <math.h>\n#include <stdio.h>\n{C_RECURSION}\n{main}"))
        .is("AC");
}

#[test]
fn cpp() {
    let main = "int main() { std::fstream in(\"input.txt\"); int a, b; in >> a >> b;
                std::cout << a + b + depth(1000000) - 1000000; }";
    let sum = Sum::new();
    sum.judge("a.cc", format!("#include <bits/stdc++.h>\n{C_RECURSION}\n{main}")).is("AC");
    let old = "#include <cstdio>\nint main() { int requires = 5; printf(\"%d\", requires); }";
    sum.judge("a.cpp", old).is("AC").says("C++14");
}

#[test]
fn the_precompiled_header_is_right_however_it_is_included() {
    let (sum, header) = (Sum::new(), "#include <bits/stdc++.h>\n");
    sum.judge("a.cpp", format!("{header}{header}int main() {{ std::cout << 5; }}")).is("AC");
    let asserts = "int main() { assert(false); std::cout << 5; }";
    sum.judge("a.cpp", format!("#define NDEBUG\n{header}{asserts}")).is("AC");
    // The abridged header lacks these, and the verdict is still that of the whole one.
    for (code, verdict) in [
        ("int main() { mt19937 random; cout << 5 + random() % 1; }", "AC"),
        ("double norm(double) { return 0; } int main() { cout << norm(2) + 1; }", "AC"),
        ("int ratio = 5; int main() { cout << ratio; }", "CE"),
        ("int giga = 5; int main() { cout << giga; }", "CE"),
        ("int SIGINT = 5; int main() { cout << SIGINT; }", "CE"),
        ("int revoke[] = {5}; int main() { cout << revoke[0]; }", "CE"),
        ("int main() {\n#ifdef SIGINT\ncout << 5;\n#endif\n}", "AC"),
    ] {
        sum.judge("a.cpp", format!("{header}using namespace std; {code}")).is(verdict);
    }
    // Each of these gets a precompiled set, which must hold all that it asks for and nothing more.
    for (headers, code) in [
        ("iostream", "int vector = 5; int main() { cout << vector; }"),
        ("vector iostream cmath", "int sort = 25; int main() { cout << vector{sqrt(sort)}[0]; }"),
        ("algorithm iostream vector iostream", "int main() { cout << ranges::max(vector{1, 5}); }"),
    ] {
        let includes = headers.split(' ').map(|name| format!("#include <{name}>\n"));
        let includes: String = includes.collect();
        sum.judge("a.cpp", format!("{includes}using namespace std; {code}")).is("AC");
    }
}

#[test]
fn java() {
    let source = "package ru.school;
        class Helper { static int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; } }
        // public class Main
        public class Задача {
            public static void main(String[] args) {
                java.util.Scanner in = new java.util.Scanner(System.in);
                System.out.println(in.nextInt() + in.nextInt() + Helper.depth(1000000) - 1000000);
            }
        }";
    let sum = Sum::new();
    sum.judge("a.java", source).is("AC");
    let greedy =
        "class Any { public static void main(String[] a) { long[] b = new long[1 << 30]; } }";
    sum.judge("a.java", greedy).is("MLE");
}

#[test]
fn rust() {
    let source = "fn depth(n: u32) -> u32 { if n == 0 { 0 } else { std::hint::black_box(depth(n - 1)) + 1 } }
        fn main() {
            let mut line = String::new();
            std::io::stdin().read_line(&mut line).unwrap();
            if line.starts_with('0') { std::hint::black_box(vec![1_u8; 1 << 40]); }
            println!(\"{}\", depth(1_000_000) - 999_995);
        }";
    Sum::new().test("secret/2", 0, 5).judge("a.rs", source).has_tests("AC MLE");
}

#[test]
fn javascript() {
    let source = "const depth = n => n ? depth(n - 1) + 1 : 0;
        const [a, b] = require('fs').readFileSync('/dev/stdin', 'utf8').split(' ').map(Number);
        for (const kept = []; a === 0; ) kept.push(new Array(1e6).fill(1.5));
        console.log(a + b + depth(1e6) - 1e6);";
    let sum = Sum::new().test("secret/2", 0, 5);
    sum.judge("a.js", source).has_tests("AC MLE");
    sum.judge("a.js", "console.log(").is("CE");
}

#[test]
fn kumir() {
    let program = |body: &str| {
        format!(
            "алг\nнач\nцел a, b; ввод a, b\n{body}\nкон
             алг цел глубина(цел n); нач знач := 0; если n > 0 то знач := глубина(n - 1) + 1 все кон"
        )
    };
    let sum = Sum::new();
    let right = "целтаб т[1:100000000]; т[5] := a + b; вывод т[5] + глубина(1000000) - 1000000";
    sum.judge("a.kum", program(right)).is("AC");
    let kletka = env!("CARGO_BIN_EXE_kletka");
    sum.judge(
        "a.kum",
        program(&format!("утв не можно открыть на чтение('{kletka}'); вывод a + b")),
    )
    .is("AC");
    sum.judge("a.kum", program("лит с = 'ой'; нц; с := с + с кц")).is("MLE");
    sum.judge("a.kum", program("вывод div(a, 0)")).is("RE");
    sum.judge("a.kum", program("вывод a + c")).is("CE").says("Строка 4: имя «c» не описано");
}

#[test]
fn csharp_at_both_isolation_levels() {
    let source = r#"using System; using System.Linq;
        class Sum {
            static int Depth(int n) { return n == 0 ? 0 : Depth(n - 1) + 1; }
            static void Main() {
                var terms = Console.ReadLine().Split().Select(int.Parse).ToArray();
                if (terms[0] == 0) Console.WriteLine(Enumerable.Range(0, 200).Select(i => new string('я', 1000000)).ToList().Count);
                if (terms[0] == 1) System.IO.File.ReadAllText("/proc/self/maps");
                Console.WriteLine(terms.Sum() + Depth(1000000) - 1000000);
            }
        }"#;
    for level in ["namespaces", "landlock"] {
        let sum = Sum::with_limits(10.0, 128).with_env("KLETKA_ISOLATION", level);
        let sum = sum.test("secret/2", 0, 5);
        sum.judge("a.cs", source).has_tests("AC MLE");
        sum.test("secret/2", 1, 4).judge("a.cs", source).has_tests("AC RE");
    }
}
