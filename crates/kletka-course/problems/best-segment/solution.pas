uses math;
var
  n, i: longint;
  a: array[0..100000] of longint;
  best, prefix, lowest: int64;
begin
  read(n);
  for i := 0 to n - 1 do
    read(a[i]);
  best := a[0];
  prefix := 0;
  lowest := 0;
  for i := 0 to n - 1 do
  begin
    prefix := prefix + a[i];
    best := max(best, prefix - lowest);
    lowest := min(lowest, prefix);
  end;
  writeln(best);
end.
