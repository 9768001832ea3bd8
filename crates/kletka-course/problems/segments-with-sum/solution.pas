var
  n, s, i, l, count, r: longint;
  a: array[0..100000] of longint;
  total: int64;
begin
  read(n, s);
  for i := 0 to n - 1 do
    read(a[i]);
  l := 0;
  total := 0;
  count := 0;
  for r := 0 to n - 1 do
  begin
    total := total + a[r];
    while total > s do
    begin
      total := total - a[l];
      l := l + 1;
    end;
    if total = s then
      count := count + 1;
  end;
  writeln(count);
end.
