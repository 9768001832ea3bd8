{ What console programs take from Delphi's Windows unit. Calls that set the console up do nothing. }
unit windows;

{$mode objfpc}

interface

type
  BOOL = LongBool;
  UINT = LongWord;
  ULONG = LongWord;
  LONGLONG = Int64;
  TLargeInteger = Int64;
  HWND = THandle;
  TPoint = record X, Y: LongInt end;
  TRect = record Left, Top, Right, Bottom: LongInt end;
  TCoord = record X, Y: SmallInt end;
  COORD = TCoord;

const
  MAX_PATH = 260;
  MAXBYTE = 255; MAXWORD = 65535; MAXSHORT = 32767; MAXLONG = MaxLongInt; MAXDWORD = High(LongWord);
  CP_ACP = 0; CP_OEMCP = 1; CP_UTF8 = 65001;
  STD_INPUT_HANDLE = LongWord(-10); STD_OUTPUT_HANDLE = LongWord(-11); STD_ERROR_HANDLE = LongWord(-12);
  FOREGROUND_BLUE = 1; FOREGROUND_GREEN = 2; FOREGROUND_RED = 4; FOREGROUND_INTENSITY = 8;
  BACKGROUND_BLUE = 16; BACKGROUND_GREEN = 32; BACKGROUND_RED = 64; BACKGROUND_INTENSITY = 128;

function SetConsoleCP(Page: UINT): BOOL;
function SetConsoleOutputCP(Page: UINT): BOOL;
function GetConsoleCP: UINT;
function GetConsoleOutputCP: UINT;
function GetStdHandle(Which: LongWord): THandle;
function SetConsoleTextAttribute(Console: THandle; Colours: Word): BOOL;
function SetConsoleCursorPosition(Console: THandle; Place: TCoord): BOOL;
function SetConsoleTitle(Title: PChar): BOOL;
function Beep(Hertz, Milliseconds: LongWord): BOOL;
procedure Sleep(Milliseconds: LongWord);

{ The console and the program share one encoding here, so converting is copying. }
function CharToOem(Source, Target: PChar): BOOL;
function CharToOemA(Source, Target: PChar): BOOL;
function AnsiToOem(Source, Target: PChar): BOOL;
function OemToChar(Source, Target: PChar): BOOL;
function OemToCharA(Source, Target: PChar): BOOL;
function OemToAnsi(Source, Target: PChar): BOOL;

procedure ZeroMemory(Place: Pointer; Size: SizeUInt);
procedure FillMemory(Place: Pointer; Size: SizeUInt; Value: Byte);
procedure CopyMemory(Target, Source: Pointer; Size: SizeUInt);
procedure MoveMemory(Target, Source: Pointer; Size: SizeUInt);

function GetTickCount: LongWord;
function GetTickCount64: QWord;
function QueryPerformanceCounter(out Ticks: Int64): BOOL;
function QueryPerformanceFrequency(out Ticks: Int64): BOOL;

implementation

uses
  Linux, UnixType;

function SetConsoleCP(Page: UINT): BOOL; begin Result := True end;
function SetConsoleOutputCP(Page: UINT): BOOL; begin Result := True end;
function GetConsoleCP: UINT; begin Result := 1251 end;
function GetConsoleOutputCP: UINT; begin Result := 1251 end;
function GetStdHandle(Which: LongWord): THandle; begin Result := STD_INPUT_HANDLE - Which end;
function SetConsoleTextAttribute(Console: THandle; Colours: Word): BOOL; begin Result := True end;
function SetConsoleCursorPosition(Console: THandle; Place: TCoord): BOOL; begin Result := True end;
function SetConsoleTitle(Title: PChar): BOOL; begin Result := True end;
function Beep(Hertz, Milliseconds: LongWord): BOOL; begin Result := True end;
procedure Sleep(Milliseconds: LongWord); begin end;

function CharToOem(Source, Target: PChar): BOOL;
begin
  { PChar of an empty string points to a constant, which must not be written to. }
  if (Source^ <> #0) or (Target^ <> #0) then Move(Source^, Target^, StrLen(Source) + 1);
  Result := True
end;

function CharToOemA(Source, Target: PChar): BOOL; begin Result := CharToOem(Source, Target) end;
function AnsiToOem(Source, Target: PChar): BOOL; begin Result := CharToOem(Source, Target) end;
function OemToChar(Source, Target: PChar): BOOL; begin Result := CharToOem(Source, Target) end;
function OemToCharA(Source, Target: PChar): BOOL; begin Result := CharToOem(Source, Target) end;
function OemToAnsi(Source, Target: PChar): BOOL; begin Result := CharToOem(Source, Target) end;

procedure ZeroMemory(Place: Pointer; Size: SizeUInt); begin FillChar(Place^, Size, 0) end;
procedure FillMemory(Place: Pointer; Size: SizeUInt; Value: Byte); begin FillChar(Place^, Size, Value) end;
procedure CopyMemory(Target, Source: Pointer; Size: SizeUInt); begin Move(Source^, Target^, Size) end;
procedure MoveMemory(Target, Source: Pointer; Size: SizeUInt); begin Move(Source^, Target^, Size) end;

function Microseconds: Int64;
var
  Now: TTimeSpec;
begin
  clock_gettime(CLOCK_MONOTONIC, @Now);
  Result := Int64(Now.tv_sec) * 1000000 + Now.tv_nsec div 1000
end;

function GetTickCount: LongWord; begin Result := LongWord(GetTickCount64) end;
function GetTickCount64: QWord; begin Result := Microseconds div 1000 end;
function QueryPerformanceCounter(out Ticks: Int64): BOOL; begin Ticks := Microseconds; Result := True end;
function QueryPerformanceFrequency(out Ticks: Int64): BOOL; begin Ticks := 1000000; Result := True end;

end.
