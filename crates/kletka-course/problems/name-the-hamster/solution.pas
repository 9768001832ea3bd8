var
  count: array[1..100] of longint;
  m, n, i, v, best: longint;
begin
  read(m, n);
  for v := 1 to m do
    count[v] := 0;
  for i := 1 to n do
  begin
    read(v);
    count[v] := count[v] + 1;
  end;
  best := 0;
  for v := 1 to m do
    if count[v] > best then
      best := count[v];
  for v := 1 to m do
    if count[v] = best then
      write(v, ' ');
  writeln;
end.
