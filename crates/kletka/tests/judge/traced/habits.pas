{ Statements and types that a trace must survive. }
program habits(input, output);
{$R+}
uses crt;
label 1;
const
  Size = 2;
  Steps: array[1..2] of integer = (-1, 1);
type
  Colour = (Red, Green);
  Point = record x, y: real; name: string[5] end;
  Table = array[1..Size, 0..1] of longint;
  Link = ^Node;
  Node = record value: integer; next: Link end;
var
  n, low, i: integer;
  grid: Table;
  rows: array of array of byte;
  counts: array['a'..'b'] of cardinal;
  points: array of Point;
  letters: set of char;
  paint: Colour;
  word: string;
  head: Link;
  source: text;
  {$ifdef DEBUG} absent: integer; {$endif}

function factorial(size: integer): int64; forward;

function total(const items: array of integer; var calls: integer): integer;
var
  k, never: integer;
  procedure count;
  begin
    inc(calls)
  end;
begin
  result := 0;
  for k := 0 to high(items) do
  begin
    if items[k] < 0 then continue;
    count;
    result := result + items[k]
  end
end;

function factorial(size: integer): int64;
begin
  if size < 2 then exit(1);
  factorial := size * factorial(size - 1)
end;

var late: boolean;
begin
  assign(source, 'input.txt'); reset(source);
  readln(source, n, word);
  setlength(rows, n, n);
  setlength(points, 1);
  with points[0] do begin x := -0.025; y := 1e20; name := 'it''s' end;
  if n > 5 then if n > 6 then n := 0 else n := 1;
  case n of
    0, 1: ;
    2: if late then n := 3 else grid[2, 1] := 7;
    3..4: begin end
  else
    n := 0; n := 1
  end;
  repeat inc(i) until i >= 2;
1: inc(low); if low < 2 then goto 1;
  try
    counts['b'] := 4000000000; letters := ['a', 'z']
  finally
    paint := Green
  end;
  while i > 0 do dec(i);
  writeln(factorial(2) + factorial(3), ' ', total(Steps, i))
end.
