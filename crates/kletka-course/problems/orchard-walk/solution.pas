uses math;

var
  f: text;
  most, least: array[0..15, 0..15] of longint;
  i, j, x: longint;
begin
  assign(f, 'orchard.txt');
  reset(f);
  for i := 0 to 15 do
  begin
    most[i, 0] := 0;
    most[0, i] := 0;
    least[i, 0] := 1000000;
    least[0, i] := 1000000;
  end;
  least[0, 1] := 0;
  for i := 1 to 15 do
    for j := 1 to 15 do
    begin
      read(f, x);
      most[i, j] := x + max(most[i - 1, j], most[i, j - 1]);
      least[i, j] := x + min(least[i - 1, j], least[i, j - 1]);
    end;
  writeln(most[15, 15]);
  writeln(least[15, 15]);
end.
