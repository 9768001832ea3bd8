uses math;
var
  a: array[1..50] of longint;
  best: array[1..50, 1..50] of longint;
  n, l, r, k, total: longint;
begin
  read(n);
  for l := 1 to n do
    read(a[l]);
  for l := n downto 1 do
  begin
    total := a[l];
    for r := l + 1 to n do
    begin
      total := total + a[r];
      best[l, r] := 1000000000;
      for k := l to r - 1 do
        best[l, r] := min(best[l, r], best[l, k] + best[k + 1, r] + total);
    end;
  end;
  writeln(best[1, n]);
end.
