var
  n, i, x, total: longint;
begin
  read(n);
  total := 0;
  for i := 1 to n do
  begin
    read(x);
    total := total + x;
  end;
  writeln(total);
end.
