{ What checkers from St Petersburg take from their `symbols` unit. It cannot be part of
  `testlib`, where its Str would hide the standard one from every checker. }
unit symbols;

{$mode delphi}

interface

{ Without the spaces at either end. Tabs stay, and so do the spaces inside. }
function Compress(const Text: string): string;
{ Latin letters and, in UTF-8, Russian ones. }
function UpStr(const Text: string): string;
function Str(Number: int64; Width: longint): string;

implementation

uses
  SysUtils;

function Compress(const Text: string): string;
begin
  Result := Text.Trim([' ']);
end;

function UpStr(const Text: string): string;
var
  Index: sizeint;
begin
  Result := UpperCase(Text);
  for Index := 2 to Length(Text) do
    if (Text[Index - 1] = #$D0) and (Text[Index] in [#$B0..#$BF]) then
      Dec(Result[Index], $20)
    else if (Text[Index - 1] = #$D1) and (Text[Index] in [#$80..#$8F]) then
    begin
      Result[Index - 1] := #$D0;
      Inc(Result[Index], $20);
    end;
end;

function Str(Number: int64; Width: longint): string;
begin
  System.Str(Number:Width, Result);
end;

end.
