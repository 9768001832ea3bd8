{ What the System unit of Delphi or Turbo Pascal has and Free Pascal's lacks. It is loaded before
  the program's own units, so the program's own routines of these names come first. }
unit borland;

{$mode objfpc}{$H+}

interface

var
  ReportMemoryLeaksOnShutdown: Boolean;

procedure Reset(var F: Text; const Name: string); overload;
procedure Rewrite(var F: Text; const Name: string); overload;
procedure Append(var F: Text; const Name: string); overload;
{ Programs ask only to see whether there is room for more, and the memory limit answers that. }
function MemAvail: LongInt;
function MaxAvail: LongInt;

implementation

{ A file that cannot be opened is reported by IOResult, or by the next read or write. }
{$I-}

procedure Reset(var F: Text; const Name: string);
begin
  Assign(F, Name);
  System.Reset(F)
end;

procedure Rewrite(var F: Text; const Name: string);
begin
  Assign(F, Name);
  System.Rewrite(F)
end;

procedure Append(var F: Text; const Name: string);
begin
  Assign(F, Name);
  System.Append(F)
end;

function MemAvail: LongInt; begin Result := MaxLongInt end;
function MaxAvail: LongInt; begin Result := MaxLongInt end;

end.
