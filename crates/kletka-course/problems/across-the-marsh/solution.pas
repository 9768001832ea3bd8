uses math;

var
  f: text;
  paths, best: array[0..15, 0..15] of longint;
  k, i, j, x: longint;
begin
  read(k);
  assign(f, 'marsh.txt');
  reset(f);
  paths[0, 1] := 1;
  for i := 1 to 15 do
    for j := 1 to 15 do
    begin
      read(f, x);
      if x mod k <> 0 then
        paths[i, j] := paths[i - 1, j] + paths[i, j - 1];
      if paths[i, j] > 0 then
        best[i, j] := x + max(best[i - 1, j], best[i, j - 1]);
    end;
  if paths[15, 15] > 0 then
  begin
    writeln(paths[15, 15]);
    writeln(best[15, 15]);
  end;
end.
