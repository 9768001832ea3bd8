{ The `testlib` unit that Pascal checkers are written against, for Free Pascal on Linux.

  A checker is called as CHECK INPUT OUTPUT ANSWER [REPORT [-appes]]. It says why on standard
  error and exits with 0 (accepted), 1 (wrong answer), 2 (wrong format), 3 (the jury's fault),
  7 (points) or 50 and more (partly right).

  The output is hostile: whatever is wrong with it is the contestant's fault, while the same
  thing in the input or the answer is the jury's.

  The dialects of St Petersburg and of IJE are here only as far as checkers are known to use
  them: each name may hide one from a checker's other units, or one of its own inside `with`. }
unit testlib;

{$mode delphi}{$I-}{$Q-}{$R-}

interface

const
  EofChar = #26;
  EofRemap = ' ';
  Blanks = [#9, #10, #13, ' '];
  NumberBefore = Blanks;
  NumberAfter = Blanks + [EofChar];
  EolnChar = [#10, #13, EofChar];
  LineAfter = EolnChar;
  BUFFER_SIZE = 1048576;
  { For the arguments MayBeEmpty and MayBeEof. }
  Accept = true;
  Reject = false;
  Accept_Empty = true;
  Reject_Empty = false;
  Accept_Eof = true;
  Reject_Eof = false;

type
  CharSet = set of char;
  TMode = (_Input, _Output, _Answer);
  TResult = (_OK, _WA, _PE, _Fail, _Dirt, _Points, _PC);

  InStream = object
  private
    Data: ansistring;
    Position, Line, LineStart, SavedLine, SavedColumn: sizeint;
    function Token(const Expected: string): string;
    function AsInt64(const Text: string): int64;
    function AsLongint(const Text: string): longint;
  public
    { The character that the stream stands at; EofChar at its end. }
    Cur: char;
    Name: string;
    Mode: TMode;
    Opened: boolean;

    constructor Init(const FileName: string; AMode: TMode);
    { Goes back to the start. }
    procedure Reset;
    procedure Reopen;
    procedure Close;

    function CurChar: char;
    procedure SkipChar;
    { Gives the current character and moves past it. }
    function NextChar: char;
    function ReadChar: char;
    procedure Skip(Chars: CharSet);

    function Eof: boolean;
    function SeekEof: boolean;
    function Eoln: boolean;
    function SeekEoln: boolean;
    { Moves past the end of the current line. }
    procedure NextLine;

    { Skips what is in Before, then reads up to what is in After. }
    function ReadWord(Before, After: CharSet): string; overload;
    function ReadWord(Before, After: CharSet; MayBeEmpty: boolean): string; overload;
    function ReadWord: string; overload;
    function ReadToken: string;
    { The rest of the line; the stream moves to the next one. }
    function ReadString: string;
    function ReadLine: string;
    function ReadInt64: int64;
    function ReadLong: int64;
    function ReadLongint: longint;
    function ReadInteger: longint;
    function ReadInt: longint;
    function ReadIntegerRange(Least, Most: longint): longint;
    function ReadReal: extended;
    function ReadDouble: extended;
    procedure RequireEoln;
    procedure RequireEof;

    { The St Petersburg dialect. These three skip no blanks. }
    function ReadOnlyInteger: longint;
    procedure RequireString(const Text: string);
    procedure RequireNewLine(MayBeEof: boolean);
    { Requires more than blanks on the rest of the line. }
    procedure NoNewLine;
    procedure UnexpectedEof;
    procedure Test(Holds: boolean);
    { Places for messages: a line's number, or `(line, column)`. }
    procedure SavePosition;
    function GetLineCountStr: string;
    function GetSavedLineCountStr: string;
    function GetPosPair: string;
    function GetSavedPosPair: string;
    { Its short names. }
    function GetInt: longint;
    function GetLong: longint;
    function GetIntR(Least, Most: longint): longint;
    function Roi: longint;
    procedure ReqStr(const Text: string);
    procedure ReqL(MayBeEof: boolean);
    procedure NewL(MayBeEof: boolean);
    procedure ReqEof;
    procedure NoEoln;
    procedure Sp;
    function Spp: string;

    { Like the unit's Quit, but only the output can earn anything other than _Fail. }
    procedure Quit(Res: TResult; const Msg: string);
  end;

const
  { IJE's name. }
  _FL = _Fail;

procedure Quit(Res: TResult; const Msg: string); overload;
procedure Quit(Res: TResult; const Msg: string; const Args: array of const); overload;
procedure QuitP(Points: extended; const Msg: string = '');
{ The output need not be read to its end. }
procedure QuitWithPC(const Msg: string; Percent: longint);

{ The St Petersburg dialect. From this call on, a wrong format is called a wrong answer. }
procedure DisablePE;
function StripLeftSpaces(const Text: string): string;
function StripRightSpaces(const Text: string): string;
function StripSpaces(const Text: string): string;
function IntToString(Number: int64): string;
function I2s(Number: int64): string;
function RealToString(Number: extended): string;
function R2s(Number: extended): string;
{ For a whole number that is kept in a real. }
function CompToString(Number: extended): string;
function Cp2s(Number: extended): string;
function SymbolToString(Letter: char): string;
function MakePrintable(const Text: string): string;
function Mp(const Text: string): string;
{ The form of a Russian noun that goes with Count, out of those for 1, 2 and 5. }
function RussianEnding(Count: int64; const One, Two, Five: string): string;

{ IJE's dialect. Its partial results are numbered grades, whose points the checker does not know,
  so they count as wrong answers. }
procedure Quit(Res: TResult; Grade: longint; const Msg: string); overload;
procedure QuitPC(Grade: longint; const Msg: string);
{ Shortens a quotation for a message. }
function CutHelp(const Text: string; const Ending: string = '...'): string;
{ The judge recognises a message's code page by itself, so this changes nothing. }
function ConvertEncoding(FromPage, ToPage: longint; const Text: string): string;
{ What the package's reader puts in place of `str(x)`. A function called Str would hide the
  procedure `Str(x, s)` from every checker. }
function StrFunction(Number: int64): string; overload;
function StrFunction(Number: qword): string; overload;
function StrFunction(Number: extended): string; overload;

{ SysUtils and Math have these very signatures, and `overload` keeps their others in sight, so
  the order of `uses` changes nothing. }
function IntToStr(Number: longint): string; overload;
function IntToStr(Number: int64): string; overload;
function IntToStr(Number: qword): string; overload;
function Min(A, B: longint): longint; overload;
function Min(A, B: int64): int64; overload;
function Max(A, B: longint): longint; overload;
function Max(A, B: int64): int64; overload;

var
  Inf, Ouf, Ans: InStream;
  ResultName: string;
  AppesMode: boolean;
  { IJE's checkers may set these, to no effect. }
  XmlMode: boolean;
  WorkingEncoding: longint = 1251;

implementation

uses
  SysUtils;

const
  Words: array[TResult] of string = ('ok', 'wrong answer', 'wrong output format', 'FAIL',
    'wrong output format', 'points', 'wrong answer');
  Outcomes: array[TResult] of string = ('accepted', 'wrong-answer', 'presentation-error', 'fail',
    'presentation-error', 'points', 'wrong-answer');
  ExitCodes: array[TResult] of byte = (0, 1, 2, 3, 2, 7, 1);
  Digits = ['0'..'9'];
  QuotedLength = 64;
  PrintedLength = 1000;
  { Added to a percentage, so that it looks like no other exit code. }
  PartialBase = 50;

var
  IsPEDisabled: boolean;

function Quoted(const Text: string): string;
begin
  Result := '"' + Copy(Text, 1, QuotedLength);
  if Length(Text) > QuotedLength then
    Result := Result + '...';
  Result := Result + '"';
end;

procedure WriteReport(const Outcome, Msg: string);
var
  Report: TextFile;
  Letter: char;
begin
  Assign(Report, ResultName);
  Rewrite(Report);
  if AppesMode then
  begin
    Write(Report, '<?xml version="1.0"?><result outcome="', Outcome, '">');
    for Letter in Msg do
      if Letter in ['<', '>', '&', '"'] then
        Write(Report, '&#', Ord(Letter), ';')
      else if Letter >= ' ' then
        Write(Report, Letter);
    WriteLn(Report, '</result>');
  end
  else
    WriteLn(Report, Msg);
  CloseFile(Report);
  InOutRes := 0;
end;

procedure Finish(const Verdict, Outcome, Msg: string; Code: byte);
begin
  { An unchecked error of the checker's own would swallow the message. }
  InOutRes := 0;
  if ResultName <> '' then
    WriteReport(Outcome, Msg);
  WriteLn(StdErr, Verdict, ' ', Msg);
  Flush(StdErr);
  Halt(Code);
end;

procedure Quit(Res: TResult; const Msg: string);
begin
  { Some checkers cast a score to TResult. The compiler would drop a comparison of Res itself. }
  if PByte(@Res)^ > Ord(High(TResult)) then
    Quit(_Fail, 'the checker gives an unknown result: ' + Msg);
  if (Res in [_OK, _Points]) and Ouf.Opened and not Ouf.SeekEof then
    Quit(_Dirt, 'extra text after the answer');
  if IsPEDisabled and (Res in [_PE, _Dirt]) then
    Res := _WA;
  Finish(Words[Res], Outcomes[Res], Msg, ExitCodes[Res]);
end;

procedure Quit(Res: TResult; const Msg: string; const Args: array of const);
begin
  Quit(Res, Format(Msg, Args));
end;

procedure QuitP(Points: extended; const Msg: string);
var
  Number: string;
begin
  Str(Points:0:10, Number);
  Quit(_Points, Number + ' ' + Msg);
end;

procedure QuitWithPC(const Msg: string; Percent: longint);
begin
  if (Percent < 0) or (Percent > 100) then
    Quit(_Fail, Format('%d is not a percentage: %s', [Percent, Msg]));
  Finish(Format('partially correct (%d)', [Percent]), 'partially-correct', Msg,
    PartialBase + Percent);
end;

procedure DisablePE;
begin
  IsPEDisabled := true;
end;

{ Trim would also drop control characters, which are no blanks. }
function StripLeftSpaces(const Text: string): string;
begin
  Result := Text.TrimLeft([#9, #10, #13, ' ']);
end;

function StripRightSpaces(const Text: string): string;
begin
  Result := Text.TrimRight([#9, #10, #13, ' ']);
end;

function StripSpaces(const Text: string): string;
begin
  Result := StripRightSpaces(StripLeftSpaces(Text));
end;

function IntToString(Number: int64): string;
begin
  Str(Number, Result);
end;

function I2s(Number: int64): string;
begin
  Result := IntToString(Number);
end;

function RealToString(Number: extended): string;
begin
  Str(Number:0:6, Result);
end;

function R2s(Number: extended): string;
begin
  Result := RealToString(Number);
end;

function CompToString(Number: extended): string;
begin
  Str(Number:0:0, Result);
end;

function Cp2s(Number: extended): string;
begin
  Result := CompToString(Number);
end;

function SymbolToString(Letter: char): string;
begin
  if Letter in [#0..' ', #127] then
    Result := '#' + IntToString(Ord(Letter))
  else
    Result := '''' + Letter + '''';
end;

function MakePrintable(const Text: string): string;
var
  Letter: char;
begin
  Result := '';
  for Letter in Copy(Text, 1, PrintedLength) do
    if Letter < ' ' then
      Result := Result + SymbolToString(Letter)
    else
      Result := Result + Letter;
end;

function Mp(const Text: string): string;
begin
  Result := MakePrintable(Text);
end;

function RussianEnding(Count: int64; const One, Two, Five: string): string;
begin
  Result := Five;
  if Abs(Count mod 100) div 10 <> 1 then
    case Abs(Count mod 10) of
      1: Result := One;
      2..4: Result := Two;
    end;
end;

procedure Quit(Res: TResult; Grade: longint; const Msg: string);
begin
  Quit(Res, Msg);
end;

procedure QuitPC(Grade: longint; const Msg: string);
begin
  Quit(_PC, Msg);
end;

function CutHelp(const Text: string; const Ending: string): string;
const
  KeptLength = 30;
begin
  Result := Copy(Text, 1, KeptLength);
  if Length(Text) > KeptLength then
    Result := Result + Ending;
end;

function ConvertEncoding(FromPage, ToPage: longint; const Text: string): string;
begin
  Result := Text;
end;

function StrFunction(Number: int64): string;
begin
  Str(Number, Result);
end;

function StrFunction(Number: qword): string;
begin
  Str(Number, Result);
end;

function StrFunction(Number: extended): string;
begin
  Result := RealToString(Number);
end;

function IntToStr(Number: longint): string;
begin
  Str(Number, Result);
end;

function IntToStr(Number: int64): string;
begin
  Str(Number, Result);
end;

function IntToStr(Number: qword): string;
begin
  Str(Number, Result);
end;

function Min(A, B: longint): longint;
begin
  if A < B then Result := A else Result := B;
end;

function Min(A, B: int64): int64;
begin
  if A < B then Result := A else Result := B;
end;

function Max(A, B: longint): longint;
begin
  if A > B then Result := A else Result := B;
end;

function Max(A, B: int64): int64;
begin
  if A > B then Result := A else Result := B;
end;

constructor InStream.Init(const FileName: string; AMode: TMode);
var
  Source: file;
  OldMode: byte;
  Index: sizeint;
begin
  Name := FileName;
  Mode := AMode;
  Opened := false;
  OldMode := FileMode;
  FileMode := fmOpenRead;
  Assign(Source, FileName);
  System.Reset(Source, 1);
  FileMode := OldMode;
  SetLength(Data, FileSize(Source));
  if Data <> '' then
    BlockRead(Source, Data[1], Length(Data));
  System.Close(Source);
  if IOResult <> 0 then
    Quit(_PE, 'cannot read the file');
  if Copy(Data, 1, 3) = #$EF#$BB#$BF then
    Delete(Data, 1, 3);
  { A Ctrl-Z inside the text must not hide what follows it. }
  for Index := 1 to Length(Data) do
    if Data[Index] = EofChar then
      Data[Index] := EofRemap;
  Reset;
end;

procedure InStream.Reset;
begin
  Opened := true;
  Position := 0;
  Cur := ' ';
  Line := 1;
  LineStart := 1;
  SkipChar;
  SavePosition;
end;

procedure InStream.Reopen;
begin
  Reset;
end;

procedure InStream.Close;
begin
  Opened := false;
end;

function InStream.CurChar: char;
begin
  Result := Cur;
end;

procedure InStream.SkipChar;
begin
  if Cur = #10 then
  begin
    Inc(Line);
    LineStart := Position + 1;
  end;
  if Position <= Length(Data) then
    Inc(Position);
  if Position <= Length(Data) then
    Cur := Data[Position]
  else
    Cur := EofChar;
end;

function InStream.NextChar: char;
begin
  Result := Cur;
  SkipChar;
end;

function InStream.ReadChar: char;
begin
  Result := NextChar;
end;

procedure InStream.Skip(Chars: CharSet);
begin
  while (Cur in Chars) and not Eof do
    SkipChar;
end;

function InStream.Eof: boolean;
begin
  Result := Cur = EofChar;
end;

function InStream.SeekEof: boolean;
begin
  Skip(Blanks);
  Result := Eof;
end;

function InStream.Eoln: boolean;
begin
  Result := Cur in EolnChar;
end;

function InStream.SeekEoln: boolean;
begin
  Skip([' ', #9]);
  Result := Eoln;
end;

procedure InStream.NextLine;
begin
  Skip([#0..#255] - EolnChar);
  if Cur = #13 then
    SkipChar;
  if Cur = #10 then
    SkipChar;
end;

function InStream.ReadWord(Before, After: CharSet): string;
var
  Start: sizeint;
begin
  Skip(Before);
  if Eof and not (EofChar in After) then
    UnexpectedEof;
  Start := Position;
  Skip([#0..#255] - After);
  Result := Copy(Data, Start, Position - Start);
end;

function InStream.ReadWord(Before, After: CharSet; MayBeEmpty: boolean): string;
begin
  { The dialect's NumberAfter has no EofChar, so there a missing word is not an empty one. }
  if After = NumberAfter then
    After := Blanks;
  Result := ReadWord(Before, After);
  if (Result = '') and not MayBeEmpty then
    Quit(_PE, 'a word should be at ' + GetPosPair);
end;

function InStream.ReadWord: string;
begin
  Result := Token('a word');
end;

function InStream.ReadToken: string;
begin
  Result := Token('a word');
end;

function InStream.Token(const Expected: string): string;
begin
  Result := ReadWord(NumberBefore, NumberAfter);
  if Result = '' then
    Quit(_PE, 'the file ends where ' + Expected + ' should be');
end;

function InStream.ReadString: string;
begin
  Result := ReadWord([], LineAfter);
  NextLine;
end;

function InStream.ReadLine: string;
begin
  Result := ReadString;
end;

{ Moves Index past a sign, if Signed, and then past digits, and says how many there were. }
function SkipDigits(const Text: string; var Index: integer; Signed: boolean): integer;
begin
  if Signed and (Index <= Length(Text)) and (Text[Index] in ['+', '-']) then
    Inc(Index);
  Result := 0;
  while (Index <= Length(Text)) and (Text[Index] in Digits) do
  begin
    Inc(Index);
    Inc(Result);
  end;
end;

{ Val alone would take $FF, and would stop at a zero byte. }
function InStream.AsInt64(const Text: string): int64;
var
  Index, Code: integer;
begin
  Index := 1;
  Code := 1;
  Result := 0;
  if (SkipDigits(Text, Index, true) > 0) and (Index > Length(Text)) then
    Val(Text, Result, Code);
  if Code <> 0 then
    Quit(_PE, 'an integer should be where ' + Quoted(Text) + ' is');
end;

function InStream.ReadInt64: int64;
begin
  Result := AsInt64(Token('an integer'));
end;

function InStream.ReadLong: int64;
begin
  Result := ReadInt64;
end;

function InStream.AsLongint(const Text: string): longint;
var
  Number: int64;
begin
  Number := AsInt64(Text);
  if (Number < Low(longint)) or (Number > High(longint)) then
    Quit(_PE, IntToStr(Number) + ' does not fit in 32 bits');
  Result := Number;
end;

function InStream.ReadLongint: longint;
begin
  Result := AsLongint(Token('an integer'));
end;

function InStream.ReadInteger: longint;
begin
  Result := ReadLongint;
end;

function InStream.ReadInt: longint;
begin
  Result := ReadLongint;
end;

function InStream.ReadIntegerRange(Least, Most: longint): longint;
begin
  Result := ReadLongint;
  if (Result < Least) or (Result > Most) then
    Quit(_PE, Format('%d is not between %d and %d', [Result, Least, Most]));
end;

{ Val alone would take NaN and Inf, which pass every test of the form `abs(a - b) > eps`. }
function InStream.ReadReal: extended;
const
  { Val takes no more than 255 characters, and these are beyond any precision. }
  KeptLength = 200;
  MaxExponent = 400;
var
  Text, Mantissa: string;
  Index, Whole, Count, Exponent, Code: integer;
begin
  Text := Token('a number');
  Index := 1;
  Whole := SkipDigits(Text, Index, true);
  Count := Whole;
  if Copy(Text, Index, 1) = '.' then
  begin
    Inc(Index);
    Inc(Count, SkipDigits(Text, Index, false));
  end;
  Mantissa := Copy(Text, 1, Index - 1);
  Exponent := 0;
  if UpperCase(Copy(Text, Index, 1)) = 'E' then
  begin
    Inc(Index);
    Exponent := StrToIntDef(Copy(Text, Index, 6), MaxInt);
    if (SkipDigits(Text, Index, true) = 0) or (Length(Text) > Length(Mantissa) + 7) then
      Count := 0;
  end;
  if Exponent < -MaxExponent then
    Exponent := -MaxExponent;
  Code := 1;
  Result := 0;
  if (Count > 0) and (Index > Length(Text)) and (Whole < KeptLength) and (Exponent <= MaxExponent) then
    Val(Copy(Mantissa, 1, KeptLength) + 'e' + IntToStr(Exponent), Result, Code);
  if (Code <> 0) or (Abs(Result) > 1e300) then
    Quit(_PE, 'a number should be where ' + Quoted(Text) + ' is');
end;

function InStream.ReadDouble: extended;
begin
  Result := ReadReal;
end;

procedure InStream.RequireEoln;
begin
  if not SeekEoln then
    Quit(_PE, 'the line should end here');
  NextLine;
end;

procedure InStream.RequireEof;
begin
  if not SeekEof then
    Quit(_PE, 'the file should end here');
end;

function InStream.ReadOnlyInteger: longint;
begin
  Result := AsLongint(ReadWord([], [#0..#255] - Digits - ['-'], Reject_Empty));
end;

procedure InStream.RequireString(const Text: string);
var
  Letter: char;
begin
  SavePosition;
  for Letter in Text do
    if Eof or (NextChar <> Letter) then
      Quit(_PE, Quoted(Text) + ' should be at ' + GetSavedPosPair);
end;

procedure InStream.RequireNewLine(MayBeEof: boolean);
begin
  SavePosition;
  if Eof and MayBeEof then
    Exit;
  if Cur = #13 then
    SkipChar;
  if NextChar <> #10 then
    Quit(_PE, 'a line break should be at ' + GetSavedPosPair);
end;

procedure InStream.NoNewLine;
begin
  if SeekEoln then
    Quit(_PE, 'the line ends too early at ' + GetPosPair);
end;

procedure InStream.UnexpectedEof;
begin
  Quit(_PE, 'the file ends too early');
end;

procedure InStream.Test(Holds: boolean);
begin
  if not Holds then
    Quit(_PE, 'something is wrong before ' + GetPosPair);
end;

procedure InStream.SavePosition;
begin
  SavedLine := Line;
  SavedColumn := Position - LineStart + 1;
end;

function InStream.GetLineCountStr: string;
begin
  Result := IntToString(Line);
end;

function InStream.GetSavedLineCountStr: string;
begin
  Result := IntToString(SavedLine);
end;

function InStream.GetPosPair: string;
begin
  Result := Format('(%d, %d)', [Line, Position - LineStart + 1]);
end;

function InStream.GetSavedPosPair: string;
begin
  Result := Format('(%d, %d)', [SavedLine, SavedColumn]);
end;

function InStream.GetInt: longint;
begin
  Result := ReadLongint;
end;

function InStream.GetLong: longint;
begin
  Result := ReadLongint;
end;

function InStream.GetIntR(Least, Most: longint): longint;
begin
  Result := ReadIntegerRange(Least, Most);
end;

function InStream.Roi: longint;
begin
  Result := ReadOnlyInteger;
end;

procedure InStream.ReqStr(const Text: string);
begin
  RequireString(Text);
end;

procedure InStream.ReqL(MayBeEof: boolean);
begin
  RequireNewLine(MayBeEof);
end;

procedure InStream.NewL(MayBeEof: boolean);
begin
  RequireNewLine(MayBeEof);
end;

procedure InStream.ReqEof;
begin
  RequireEof;
end;

procedure InStream.NoEoln;
begin
  NoNewLine;
end;

procedure InStream.Sp;
begin
  SavePosition;
end;

function InStream.Spp: string;
begin
  Result := GetSavedPosPair;
end;

procedure InStream.Quit(Res: TResult; const Msg: string);
begin
  if Mode = _Output then
    testlib.Quit(Res, Msg)
  else
    testlib.Quit(_Fail, Msg + ' (' + Name + ')');
end;

initialization
  if (ParamCount < 3) or (ParamCount > 5) then
    Quit(_Fail, 'usage: CHECK INPUT OUTPUT ANSWER [REPORT [-appes]]');
  ResultName := ParamStr(4);
  AppesMode := SameText(ParamStr(5), '-appes') or SameText(ParamStr(5), '-xml');
  Inf.Init(ParamStr(1), _Input);
  Ouf.Init(ParamStr(2), _Output);
  Ans.Init(ParamStr(3), _Answer);
end.
