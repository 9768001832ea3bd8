//! Checkers in Pascal, on our `testlib` unit.

use kletka_testing::package::{Fixture, RIGHT, assert_holds, of_tests};
use serde_json::Value;

/// The input's first line picks what is tried on the output.
const CHECKER: &str = r#"--- testlib.pas
unit testlib; interface uses windows; implementation end.
--- check.dpr
{$APPTYPE CONSOLE}
uses SysUtils, TestLib;
var word: string; first: char;
begin
  case inf.ReadInteger of
    1: if ouf.ReadLongint <> ans.ReadLongint then Quit(_WA, Format('not %d', [2]));
    2: if abs(ouf.ReadReal - 1.5) > 1e-3 then Quit(_WA, 'far');
    3: begin
      ouf.Skip(Blanks);
      first := ouf.NextChar;
      if (first <> '(') or (ouf.CurChar <> 'a') or (ouf.cur <> 'a') then Quit(_WA, 'start');
      word := ouf.ReadWord([], [')'] + EolnChar);
      ouf.SkipChar;
      if (word <> 'ab') or not ouf.SeekEoln then Quit(_WA, 'word');
      ouf.NextLine;
      if (ouf.ReadString <> 'x y') or not ouf.Eof then Quit(_WA, 'line');
      ouf.Reset;
      while not ouf.SeekEof do ouf.ReadWord(NumberBefore, NumberAfter);
    end;
    4: ouf.ReadIntegerRange(1, 5);
    5: inf.ReadInt64;
  end;
  Quit(_OK, 'fine');
end."#;

/// Each case is what to try, the output and its verdict. Kind 5 gets an input that ends there.
#[track_caller]
fn judge_cases(checker: &str, cases: &[(i32, &str, &str)]) -> Value {
    let fixture = Fixture::new(checker);
    for (index, (kind, ..)) in cases.iter().enumerate() {
        let input = if *kind == 5 { "5".to_owned() } else { format!("{kind} {index}") };
        fixture.put(&format!("tests/{index}"), input).put(&format!("tests/{index}.a"), "2\n");
    }
    let outputs: Vec<_> = cases.iter().map(|(_, output, _)| *output).collect();
    let outputs = serde_json::to_string(&outputs).unwrap();
    fixture
        .kletka
        .file("a.py", format!("print({outputs}[int((input() + ' -1').split()[1])], end='')"));
    let report =
        fixture.run(&["judge", "./p", "a.py", "--all-tests", "--no-explain", "--json"]).json();
    let verdicts: Vec<_> = cases.iter().map(|(.., verdict)| *verdict).collect();
    assert_eq!(of_tests(&report, "verdict"), verdicts.join(" "), "{report:#}");
    report
}

#[test]
fn the_unit_reads_numbers_words_and_characters() {
    let cases = [
        (1, " 2\r\n\r\n", "AC"),
        (1, "3", "WA"),
        (1, "2 2", "WA"),
        (1, "2\x1a2", "WA"),
        (1, "$2", "WA"),
        (1, "4294967298", "WA"),
        (1, "", "WA"),
        (2, "15.001e-1", "AC"),
        (2, "nan", "WA"),
        (2, "inf", "WA"),
        (2, "1e99999999999", "WA"),
        (3, "  (ab) \r\nx y\n", "AC"),
        (3, "(ab)\nx  y\n", "WA"),
        (4, "5", "AC"),
        (4, "6", "WA"),
        // The input ends too early, which is the jury's fault.
        (5, "", "JE"),
    ];
    let report = judge_cases(CHECKER, &cases);
    assert_holds(report["tests"][1]["message"].as_str().unwrap(), &["not 2"]);
}

/// `Math` comes first, so that our `Min` and `Max` could hide its own.
const DIALECT_CHECKER: &str = r"--- check.dpr
{$I trans.inc}
uses Math, testlib, symbols;
var seen: array[1..2] of boolean; f: text; n: integer;
begin
  DisablePE;
  case inf.getintr(1, 9) of
    1: begin
      ouf.reqstr('at ');
      ouf.test(ouf.roi = -7);
      ouf.reqstr(';');
      ouf.reql(Reject);
      ouf.noeoln;
      ouf.sp;
      n := ouf.getlong;
      if n <> 2 then Quit(_WA, i2s(n) + str(n, 2) + ' at ' + ouf.spp + mp(#9) + r2s(Min(0.5, n)));
      ouf.reql(Accept);
    end;
    2: ouf.test(UpStr(Compress(ouf.ReadWord([], [','], Reject))) = 'YES ПРО');
    3: ouf.test(StripSpaces(ouf.ReadString) = IntToStr(Max(1, 5000000000)));
    4: seen[ouf.getint] := true;
    5: inf.noeoln;
    6: Quit(TResult(ouf.getint), 'a cast');
    7: QuitWithPC('a part', ouf.getint);
    8: begin reset(f, ParamStr(3)); read(f, n); ouf.test(ouf.getint = n) end;
  end;
  Quit(_OK, 'fine');
end.";

#[test]
fn the_unit_speaks_the_dialect_of_st_petersburg() {
    let cases = [
        (1, "at -7;\r\n 2", "AC"),
        (1, "at -7;\n  3\n", "WA"),
        (1, "at -7; \n2\n", "WA"),
        (1, "at  -7;\n2\n", "WA"),
        (1, "at 4294967289;\n2\n", "WA"),
        (1, "at -7;\n\n2\n", "WA"),
        (1, "at", "WA"),
        (2, " yes про ", "AC"),
        (2, ",", "WA"),
        (3, "\t5000000000 \n", "AC"),
        (3, "5000000000\x01", "WA"),
        (4, "2", "AC"),
        (4, "3", "JE"),
        (5, "", "JE"),
        (6, "200", "JE"),
        (7, "100", "AC"),
        (7, "50", "WA"),
        (7, "0", "WA"),
        (7, "-50", "JE"),
        (8, "2", "AC"),
    ];
    let report = judge_cases(DIALECT_CHECKER, &cases);
    assert_holds(report["tests"][1]["message"].as_str().unwrap(), &["3 3 at (2, 3)#90.500000"]);
}

#[test]
fn a_checker_finds_its_own_units_wherever_it_looked_for_them() {
    let fixture = Fixture::new(
        r"--- lib/MyJudge.pas
unit MyJudge; interface procedure Accept; implementation procedure Accept; begin halt(0) end; end.
--- solutions/math.pas
begin end.
--- check.pas
uses math,
{$IFDEF MSWINDOWS}
  myJudge in '..\utils\myJudge.pas';
{$ELSE}
  myJudge in '../utils/myJudge.pas';
{$ENDIF}
begin Accept end.",
    );
    fixture.with_pairs("#.in", "#.out", &[1]).gives(RIGHT, "AC 100/100");
}

#[test]
fn the_unit_speaks_the_dialect_of_ije() {
    let checker = r"--- check.pas
{$mode delphi}
uses SysUtils, itestlib, IJEconsts;
var found: longint; padded: string;
begin
  found := ouf.ReadLongint;
  str(found:3, padded);
  case inf.ReadInteger of
    1: if found <> 2 then Quit(_wa, 'not ' + Str(ans.ReadInt64) + ' but' + padded + cutHelp('!'));
    2: Quit(_fl, 'the jury is wrong: ' + str(found));
    3: QuitPC(1, 'partly');
  end;
  Quit(_ok, 'str(x)');
end.";
    let cases = [(1, "2", "AC"), (1, "7", "WA"), (3, "2", "WA"), (2, "2", "JE")];
    let report = judge_cases(checker, &cases);
    assert_holds(report["tests"][1]["message"].as_str().unwrap(), &["not 2 but", " 7!"]);
}
