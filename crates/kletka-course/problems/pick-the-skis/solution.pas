var
  a: array[0..999] of longint;
  n, i, x, best: longint;
begin
  read(n);
  for i := 0 to n - 1 do
    read(a[i]);
  read(x);
  best := 0;
  for i := 1 to n - 1 do
    if abs(a[i] - x) < abs(a[best] - x) then
      best := i;
  writeln(best + 1);
end.
