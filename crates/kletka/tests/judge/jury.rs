//! Checkers, graders, generators and included files.

use crate::fixture::{PASCAL_SUM, PYTHON_SUM, Sum};

/// A Kattis checker that has `output` and `feedback`, and then does `body`.
fn with_checker(sum: Sum, body: &str) -> Sum {
    let head = "import sys\noutput = sys.stdin.read().strip()\nanswer = open(sys.argv[2]).read().strip()\n\
                def feedback(name, text): open(sys.argv[3] + name, 'w').write(text)\n";
    sum.file("output_validator/check.py", format!("{head}{body}\n"))
}

/// A plain folder of one test, checked by this Pascal program.
fn with_testlib(checker: impl AsRef<[u8]>) -> Sum {
    let sum = Sum { kletka: kletka_testing::Kletka::new() };
    sum.file("tests/01", "2 3\n").file("tests/01.a", "5\n").file("check.dpr", checker)
}

#[test]
fn a_kattis_checker_decides_and_gives_its_reason() {
    let body = "if abs(int(output)) == int(answer): sys.exit(42)\nfeedback('judgemessage.txt', 'far off')\nsys.exit(43)";
    let sum = with_checker(Sum::new(), body);
    sum.judge("a.py", "print(-5)").is("AC");
    sum.judge("a.py", "print(6)").is("WA").says("far off");
}

#[test]
fn partial_points_are_wa_with_a_score() {
    let sum = Sum::bare("type: scoring\nlimits: {time_limit: 5}")
        .test("secret/1", 2, 3)
        .test("secret/2", 5, 5);
    let body = "feedback('score_multiplier.txt', str(int(output) / int(answer)))\nsys.exit(42)";
    with_checker(sum, body)
        .judge("a.pas", "begin write(5) end.")
        .is("WA")
        .scores(75.0)
        .has_tests("AC WA");
}

#[test]
fn a_checker_that_crashes_or_hangs_is_je() {
    let body =
        "import time\nif output == '1': 1 / 0\nif output == '2': time.sleep(60)\nsys.exit(42)";
    let sum = with_checker(Sum::with_limits(0.2, 64), body);
    sum.judge("a.pas", "begin write(1) end.").is("JE").says("ZeroDivisionError");
    sum.judge("a.pas", "begin write(2) end.").is("JE").says("slept");
    sum.judge("a.pas", PASCAL_SUM).is("AC");
}

#[test]
fn a_checker_that_does_not_compile_is_je() {
    with_testlib("begin nonsense end.")
        .judge("a.pas", PASCAL_SUM)
        .is("JE")
        .says("does not compile");
}

#[test]
fn a_pascal_checker_finds_testlib_and_may_answer_in_cp1251() {
    // The comment is «Неверный ответ на тест», written as CP1251 bytes at run time.
    let comment =
        "#205#229#226#229#240#237#251#233' '#238#242#226#229#242' '#237#224' '#242#229#241#242";
    let sum = with_testlib(format!(
        "uses testlib; begin if ouf.readlongint <> ans.readlongint then quit(_wa, {comment}); quit(_ok, '') end."
    ));
    sum.judge("a.pas", PASCAL_SUM).is("AC");
    sum.judge("a.pas", "begin write(6) end.").is("WA").says("Неверный ответ на тест");
    sum.judge("a.pas", "begin write('five') end.").is("WA");
}

#[test]
fn a_checker_may_bring_build_and_run_scripts() {
    let checker =
        "#include <stdio.h>\nint main() { int x = 0; scanf(\"%d\", &x); return x % 5 ? 43 : 42; }";
    let sum = Sum::new()
        .file("output_validator/check.c", checker)
        .file("output_validator/build", "#!/bin/sh\r\nset -e\r\ncd \"$(dirname \"$0\")\"\r\ngcc -o check check.c\r\nchmod +x check\r\n")
        .file("output_validator/run", "#!/bin/sh\nexec \"$(dirname \"$0\")/check\" \"$@\"\n");
    sum.judge("a.pas", "begin write(10) end.").is("AC");
    sum.judge("a.pas", "begin write(11) end.").is("WA");
}

#[test]
fn a_tolerance_takes_near_numbers_but_not_nan() {
    let sum = Sum::new()
        .file("data/secret/test_group.yaml", "output_validator_args: [float_tolerance, '0.01']");
    sum.judge("a.pas", "begin write('5.001') end.").is("AC");
    sum.judge("a.pas", "begin write('nan') end.").is("WA");
    sum.judge("a.pas", "begin write('inf') end.").is("WA");
}

#[test]
fn a_legacy_grader_gives_the_score() {
    let grader = "import sys\nprint('AC', 7 * sum(line.startswith('AC') for line in sys.stdin))";
    let sum = Sum::bare("")
        .file("problem.yaml", "name: Sum\ntype: scoring\n")
        .file("problem_statement/problem.en.tex", "\\problemname{Sum}\nAdd.\n")
        .file("submissions/accepted/sum.pas", PASCAL_SUM)
        .file("graders/sevens.py", grader)
        .file("data/secret/testdata.yaml", "grading: custom\non_reject: continue\nrange: 0 21\n");
    let sum = sum.test("secret/1", 2, 3).test("secret/2", 1, 1).test("secret/3", 1, 4);
    sum.judge("a.pas", "begin write(5) end.").has_tests("AC WA AC").scores(14.0);
}

#[test]
fn included_files_are_compiled_with_the_submission() {
    let driver = "#include <stdio.h>\nint add(int, int);
                  int main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\", add(a, b)); }";
    let sum = Sum::new().file("include/c/driver.c", driver).file(
        "include/python3/main.py",
        "from solution import add\nprint(add(*map(int, input().split())))",
    );
    sum.judge("a.c", "int add(int a, int b) { return a + b; }").is("AC");
    sum.judge("a.py", "def add(a, b): return a + b").is("AC");
}

#[test]
fn a_time_limit_is_inferred_from_the_accepted_solutions() {
    let sum = Sum::bare("limits: {time_resolution: 0.3}").test("secret/1", 2, 3);
    let endless = "begin while true do end.";
    sum.judge("a.pas", endless).is("TLE").says("2000 ms");
    sum.file("submissions/accepted/sum.pas", PASCAL_SUM)
        .judge("a.pas", endless)
        .is("TLE")
        .says("300 ms");
}

#[test]
fn a_standard_polygon_package_is_completed() {
    let xml = r#"<problem short-name="sum">
      <names><name language="english" value="Sum"/></names>
      <judging input-file="" output-file=""><testset name="tests">
        <time-limit>5000</time-limit><memory-limit>268435456</memory-limit><test-count>2</test-count>
        <input-path-pattern>tests/%02d</input-path-pattern>
        <answer-path-pattern>tests/%02d.a</answer-path-pattern>
        <tests><test method="manual" sample="true"/><test method="generated" cmd="gen 40 2"/></tests>
      </testset></judging>
      <files><executables><executable><source path="files/gen.py" type="python.3"/></executable></executables></files>
      <assets>
        <checker name="std::ncmp.cpp" type="testlib"/>
        <solutions><solution tag="main"><source path="solutions/sum.py" type="python.3"/></solution></solutions>
      </assets>
    </problem>"#;
    let sum = Sum { kletka: kletka_testing::Kletka::new() }
        .file("problem.xml", xml)
        .file("tests/01", "2 3\r\n")
        .file("files/gen.py", "import sys\nprint(*sys.argv[1:])")
        .file("solutions/sum.py", PYTHON_SUM);
    sum.judge("a.pas", PASCAL_SUM).has_tests("AC AC");
    sum.judge("a.pas", "begin write(5) end.").has_tests("AC WA").says("expected “42”");
    sum.kletka.run_with_input(&["solve", "./sum"], "20 3\n").succeeds().prints("23");
}
