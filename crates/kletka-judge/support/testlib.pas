{ The `testlib` unit that Pascal checkers are written against, for Free Pascal on Linux.

  A checker is called as CHECK INPUT OUTPUT ANSWER [REPORT [-appes]]. It says why on standard
  error and exits with 0 (accepted), 1 (wrong answer), 2 (wrong format), 3 (the jury's fault)
  or 7 (points).

  The output is hostile: whatever is wrong with it is the contestant's fault, while the same
  thing in the input or the answer is the jury's. }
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

type
  CharSet = set of char;
  TMode = (_Input, _Output, _Answer);
  TResult = (_OK, _WA, _PE, _Fail, _Dirt, _Points, _PC);

  InStream = object
  private
    Data: ansistring;
    Position: sizeint;
    function Token(const Expected: string): string;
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

    { Like the unit's Quit, but only the output can earn anything other than _Fail. }
    procedure Quit(Res: TResult; const Msg: string);
  end;

procedure Quit(Res: TResult; const Msg: string); overload;
procedure Quit(Res: TResult; const Msg: string; const Args: array of const); overload;
procedure QuitP(Points: extended; const Msg: string = '');

var
  Inf, Ouf, Ans: InStream;
  ResultName: string;
  AppesMode: boolean;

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

function Quoted(const Text: string): string;
begin
  Result := '"' + Copy(Text, 1, QuotedLength);
  if Length(Text) > QuotedLength then
    Result := Result + '...';
  Result := Result + '"';
end;

procedure WriteReport(Res: TResult; const Msg: string);
var
  Report: TextFile;
  Letter: char;
begin
  Assign(Report, ResultName);
  Rewrite(Report);
  if AppesMode then
  begin
    Write(Report, '<?xml version="1.0"?><result outcome="', Outcomes[Res], '">');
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

procedure Quit(Res: TResult; const Msg: string);
begin
  if (Res in [_OK, _Points]) and Ouf.Opened and not Ouf.SeekEof then
    Quit(_Dirt, 'extra text after the answer');
  { An unchecked error of the checker's own would swallow the message. }
  InOutRes := 0;
  if ResultName <> '' then
    WriteReport(Res, Msg);
  WriteLn(StdErr, Words[Res], ' ', Msg);
  Flush(StdErr);
  Halt(ExitCodes[Res]);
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
  SkipChar;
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
    Quit(_PE, 'the file ends too early');
  Start := Position;
  Skip([#0..#255] - After);
  Result := Copy(Data, Start, Position - Start);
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
function InStream.ReadInt64: int64;
var
  Text: string;
  Index, Code: integer;
begin
  Text := Token('an integer');
  Index := 1;
  Code := 1;
  Result := 0;
  if (SkipDigits(Text, Index, true) > 0) and (Index > Length(Text)) then
    Val(Text, Result, Code);
  if Code <> 0 then
    Quit(_PE, 'an integer should be where ' + Quoted(Text) + ' is');
end;

function InStream.ReadLong: int64;
begin
  Result := ReadInt64;
end;

function InStream.ReadLongint: longint;
var
  Number: int64;
begin
  Number := ReadInt64;
  if (Number < Low(longint)) or (Number > High(longint)) then
    Quit(_PE, IntToStr(Number) + ' does not fit in 32 bits');
  Result := Number;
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
