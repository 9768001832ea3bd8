{ Stands in for the screen unit, which breaks lines at 80 columns and prints escape codes.
  Here output is left alone, nothing waits, and the key that is pressed is Enter. }
unit crt;

{$mode fpc}

interface

const
  Black = 0; Blue = 1; Green = 2; Cyan = 3; Red = 4; Magenta = 5; Brown = 6; LightGray = 7;
  DarkGray = 8; LightBlue = 9; LightGreen = 10; LightCyan = 11; LightRed = 12;
  LightMagenta = 13; Yellow = 14; White = 15; Blink = 128;
  BW40 = 0; CO40 = 1; BW80 = 2; CO80 = 3; C40 = 1; C80 = 3; Mono = 7; Font8x8 = 256;

var
  CheckBreak, CheckEOF, CheckSnow, DirectVideo: Boolean;
  LastMode, WindMin, WindMax: Word;
  TextAttr: Byte;

procedure ClrScr;
procedure ClrEol;
procedure InsLine;
procedure DelLine;
procedure GotoXY(X, Y: LongInt);
procedure Window(Left, Top, Right, Bottom: LongInt);
procedure TextMode(Mode: LongInt);
procedure TextColor(Color: LongInt);
procedure TextBackground(Color: LongInt);
procedure HighVideo;
procedure LowVideo;
procedure NormVideo;
procedure CursorOn;
procedure CursorOff;
procedure CursorBig;
procedure Delay(Milliseconds: LongInt);
procedure Sound(Hertz: LongInt);
procedure NoSound;
procedure AssignCrt(var F: Text);
function WhereX: Byte;
function WhereY: Byte;
function KeyPressed: Boolean;
function ReadKey: Char;

implementation

procedure ClrScr; begin end;
procedure ClrEol; begin end;
procedure InsLine; begin end;
procedure DelLine; begin end;
procedure GotoXY(X, Y: LongInt); begin end;
procedure Window(Left, Top, Right, Bottom: LongInt); begin end;
procedure TextMode(Mode: LongInt); begin end;
procedure TextColor(Color: LongInt); begin end;
procedure TextBackground(Color: LongInt); begin end;
procedure HighVideo; begin end;
procedure LowVideo; begin end;
procedure NormVideo; begin end;
procedure CursorOn; begin end;
procedure CursorOff; begin end;
procedure CursorBig; begin end;
procedure Delay(Milliseconds: LongInt); begin end;
procedure Sound(Hertz: LongInt); begin end;
procedure NoSound; begin end;
procedure AssignCrt(var F: Text); begin Assign(F, '') end;
function WhereX: Byte; begin WhereX := 1 end;
function WhereY: Byte; begin WhereY := 1 end;
function KeyPressed: Boolean; begin KeyPressed := True end;

function ReadKey: Char;
var
  Key: Char;
begin
  Key := #13;
  { The program may have closed its input by now. }
  {$I-}
  if not Eof(Input) then Read(Input, Key);
  {$I+}
  if (IOResult <> 0) or (Key = #10) then Key := #13;
  ReadKey := Key
end;

end.
