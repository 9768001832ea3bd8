var
  t: array[0..99] of longint;
  n, m, i, k, total: longint;
begin
  read(n);
  for i := 0 to n - 1 do
    read(t[i]);
  read(m);
  total := 0;
  for i := 1 to m do
  begin
    read(k);
    total := total + t[k - 1];
  end;
  writeln(total);
end.
