var
  a: array[0..999] of longint;
  n, i, total, count: longint;
begin
  read(n);
  for i := 0 to n - 1 do
    read(a[i]);
  total := 0;
  for i := 0 to n - 1 do
    total := total + a[i];
  count := 0;
  for i := 0 to n - 1 do
    if a[i] * n < total then
      count := count + 1;
  writeln(count);
end.
