var
  n, m, i, j, x, total: longint;
begin
  read(n, m);
  total := 0;
  for i := 1 to n do
    for j := 1 to n do
    begin
      read(x);
      total := total + x;
    end;
  writeln(total);
end.
