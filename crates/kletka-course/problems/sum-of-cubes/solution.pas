var
  n, i: longint;
  edge, total: int64;
begin
  read(n);
  total := 0;
  for i := 1 to n do
  begin
    edge := i;
    total := total + edge * edge * edge;
  end;
  writeln(total);
end.
