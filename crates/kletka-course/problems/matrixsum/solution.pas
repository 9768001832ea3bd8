var
  a: array[1..100, 1..100] of longint;
  n, m, i, j, total: longint;
begin
  read(n, m);
  for i := 1 to n do
    for j := 1 to m do
      read(a[i, j]);

  total := 0;
  for i := 1 to n do
    for j := 1 to m do
      total := total + a[i, j];
  writeln(total);
end.
