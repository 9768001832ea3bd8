uses math;
var
  a, best: array[0..100] of longint;
  n, i: longint;
begin
  read(n);
  for i := 1 to n do
    read(a[i]);
  best[1] := a[1];
  for i := 2 to n do
    best[i] := max(best[i - 1], best[i - 2] + a[i]);
  writeln(best[n]);
end.
