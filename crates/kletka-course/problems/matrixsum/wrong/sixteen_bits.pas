var
  n, m, i, x: longint;
  total: smallint;
begin
  read(n, m);
  total := 0;
  for i := 1 to n * m do
  begin
    read(x);
    total := total + x;
  end;
  writeln(total);
end.
