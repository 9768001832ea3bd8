var
  a: array[0..999] of longint;
  n, i, j, count: longint;
begin
  read(n);
  for i := 0 to n - 1 do
    read(a[i]);
  count := 0;
  for i := 0 to n - 1 do
    for j := i + 1 to n - 1 do
      if a[i] = a[j] then
        count := count + 1;
  writeln(count);
end.
