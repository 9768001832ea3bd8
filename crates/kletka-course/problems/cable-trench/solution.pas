uses math;
var
  a, best: array[0..30, 0..30] of longint;
  n, m, i, j, step: longint;
begin
  read(n, m);
  for i := 0 to n - 1 do
    for j := 0 to m - 1 do
      read(a[i, j]);
  for i := 0 to n do
    for j := 0 to m do
      best[i, j] := 1000000000;
  best[n, m - 1] := 0;
  for i := n - 1 downto 0 do
    for j := m - 1 downto 0 do
      best[i, j] := a[i, j] + min(best[i + 1, j], best[i, j + 1]);
  writeln(best[0, 0]);
  i := 0;
  j := 0;
  for step := 1 to n + m - 2 do
    if best[i + 1, j] <= best[i, j + 1] then
    begin
      write('D');
      i := i + 1;
    end
    else
    begin
      write('R');
      j := j + 1;
    end;
  writeln;
end.
