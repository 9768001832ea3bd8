var
  a: array[0..999] of longint;
  n, i, count: longint;
begin
  read(n);
  for i := 0 to n - 1 do
    read(a[i]);
  count := 0;
  for i := 1 to n - 2 do
    if (a[i] > a[i - 1]) and (a[i] > a[i + 1]) then
      count := count + 1;
  writeln(count);
end.
