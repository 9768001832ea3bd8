var
  n, i, x, total: longint;
begin
  read(n);
  total := 0;
  for i := 1 to n do
    total := total + i;
  for i := 1 to n - 1 do
  begin
    read(x);
    total := total - x;
  end;
  writeln(total);
end.
