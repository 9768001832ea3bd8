var
  n, k, i, best, start, total: longint;
  a, p: array[0..50000] of longint;
begin
  read(n, k);
  for i := 0 to n - 1 do
    read(a[i]);
  for i := 0 to n - 1 do
    p[i + 1] := p[i] + a[i];
  best := -1;
  start := 0;
  for i := 0 to n - k do
  begin
    total := p[i + k] - p[i];
    if total > best then
    begin
      best := total;
      start := i + 1;
    end;
  end;
  writeln(start, ' ', best);
end.
