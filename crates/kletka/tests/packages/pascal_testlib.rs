//! Checkers in Pascal, on our `testlib` unit.

use crate::fixture::{Fixture, RIGHT, assert_holds, of_tests};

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
    let fixture = Fixture::new(CHECKER);
    for (index, (kind, ..)) in cases.iter().enumerate() {
        let input = if *kind == 5 { "5".to_owned() } else { format!("{kind} {index}") };
        fixture.put(&format!("tests/{index}"), input).put(&format!("tests/{index}.a"), "2\n");
    }
    let outputs = serde_json::to_string(&cases.map(|(_, output, _)| output)).unwrap();
    fixture
        .kletka
        .file("a.py", format!("print({outputs}[int((input() + ' -1').split()[1])], end='')"));
    let report =
        fixture.run(&["judge", "./p", "a.py", "--all-tests", "--no-explain", "--json"]).json();
    assert_eq!(
        of_tests(&report, "verdict"),
        cases.map(|(.., verdict)| verdict).join(" "),
        "{report:#}"
    );
    assert_holds(report["tests"][1]["message"].as_str().unwrap(), &["not 2"]);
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
