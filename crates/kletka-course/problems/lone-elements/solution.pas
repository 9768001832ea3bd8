var
  a: array[0..999] of longint;
  n, i, j, count: longint;
begin
  read(n);
  for i := 0 to n - 1 do
    read(a[i]);
  for i := 0 to n - 1 do
  begin
    count := 0;
    for j := 0 to n - 1 do
      if a[j] = a[i] then
        count := count + 1;
    if count = 1 then
      write(a[i], ' ');
  end;
  writeln;
end.
