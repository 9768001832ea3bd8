uses math;
var
  n, i, best: longint;
  a, p: array[0..1000] of longint;
begin
  read(n);
  for i := 0 to n - 1 do
    read(a[i]);
  for i := 0 to n - 1 do
    p[i + 1] := p[i] + a[i];
  best := p[n];
  for i := 1 to n - 1 do
    best := min(best, abs(p[i] - (p[n] - p[i])));
  writeln(best);
end.
